knightshift_cli = executable(
  'knightshift-cli',
  'ks-cli.c',
  'ks-input.c',
  'ks-json.c',
  'ks-output.c',
  'ks-ticker.c',
  'ks-solve-command.c',
  'main.c',
  locale_source,
  dependencies: [solver_dep, dependency('gio-unix-2.0', include_type: 'system')],
  install: true,
)

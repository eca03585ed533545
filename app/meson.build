locale_source = files('ks-locale.c')

subdir('cli')

knightshift = executable(
  'knightshift',
  'ks-application.c',
  'ks-help.c',
  'main.c',
  locale_source,
  dependencies: widgets_dep,
  link_depends: compiled_schemas,
  install: true,
)

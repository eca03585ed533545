locale_source = files('ks-locale.c')

subdir('cli')

knightshift = executable(
  'knightshift',
  'ks-application.c',
  'main.c',
  locale_source,
  dependencies: widgets_dep,
  link_depends: compiled_schemas,
  install: true,
)

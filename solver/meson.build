solver_sources = files(
  'edit/ks-paint.c',
  'edit/ks-transform.c',
  'ks-board.c',
  'ks-error.c',
  'ks-pack.c',
  'ks-route.c',
  'play/ks-aim.c',
  'rules/ks-knight.c',
  'rules/ks-rules.c',
  'rules/ks-tank.c',
)

subdir('judge')
subdir('analysis')
subdir('design')
subdir('generate')
subdir('search')
subdir('text')

solver_lib = static_library(
  'ks-solver',
  solver_sources,
  include_directories: root_include,
  dependencies: [gio_dep, dependency('gio-unix-2.0', include_type: 'system'), math_dep],
)

solver_dep = declare_dependency(
  link_with: solver_lib,
  include_directories: root_include,
  dependencies: [gio_dep, math_dep],
)

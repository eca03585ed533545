# The model and the drawing have no GTK include path, so the command line can link them.
headless_sources = files()
subdir('draw')
subdir('export')
subdir('model')

headless_lib = static_library(
  'ks-headless',
  headless_sources,
  dependencies: [solver_dep, pangocairo_dep],
)

headless_dep = declare_dependency(
  link_with: headless_lib,
  dependencies: [solver_dep, pangocairo_dep],
)

subdir('widgets')

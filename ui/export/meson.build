export_lib = static_library(
  'ks-export',
  'ks-board-figure.c',
  'ks-booklet.c',
  'ks-export.c',
  'ks-figure-text.c',
  'ks-legend.c',
  'ks-route-parts.c',
  'ks-rules-figure.c',
  'ks-solution-figure.c',
  dependencies: [solver_dep, pangocairo_dep],
)

export_dep = declare_dependency(link_whole: export_lib, dependencies: draw_dep)

shared_lib = static_library(
  'ks-shared',
  'ks-export-format.c',
  'ks-json.c',
  'ks-legend-entries.c',
  'ks-mask.c',
  'ks-phrases.c',
  'ks-piece-phrases.c',
  'ks-play-phrases.c',
  'ks-program.c',
  'ks-route-mask.c',
  'ks-rule-phrases.c',
  'ks-sentences.c',
  'ks-shading.c',
  'ks-step-events.c',
  'ks-step-phrases.c',
  dependencies: solver_dep,
)

shared_dep = declare_dependency(link_whole: shared_lib, dependencies: solver_dep)

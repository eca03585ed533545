solver_sources += files(
  'ks-generate.c',
  'ks-longest.c',
  'ks-shape.c',
  'ks-terrain.c',
  'ks-traits.c',
  'ks-wording.c',
)

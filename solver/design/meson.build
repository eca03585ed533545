solver_sources += files(
  'ks-carve.c',
  'ks-climb.c',
  'ks-difficulty.c',
  'ks-improve.c',
  'ks-tidy.c',
  'ks-trial.c',
)

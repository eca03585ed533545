headless_sources += files(
  'ks-document.c',
  'ks-history.c',
  'ks-job.c',
  'ks-live-solver.c',
  'ks-patch.c',
  'ks-phrases.c',
  'ks-storage.c',
  'ks-toolbox.c',
)

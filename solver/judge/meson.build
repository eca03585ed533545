solver_sources += files(
  'ks-faulty.c',
  'ks-strict.c',
  'ks-test-boards.c',
  'ks-test-plan.c',
  'ks-test-report.c',
  'ks-test-set.c',
  'ks-validator.c',
)

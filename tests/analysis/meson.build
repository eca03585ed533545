test(
  'analysis',
  executable('test-analysis', 'test-analysis.c', dependencies: test_support_dep),
  suite: 'analysis',
  kwargs: glib_test,
)

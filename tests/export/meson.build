test(
  'export',
  executable('test-export', 'test-export.c', dependencies: [export_dep, test_support_dep]),
  suite: 'export',
  kwargs: glib_test,
)

test(
  'cli',
  executable('test-cli', 'test-cli.c', dependencies: test_support_dep),
  depends: knightshift_cli,
  suite: 'cli',
  kwargs: glib_test,
)

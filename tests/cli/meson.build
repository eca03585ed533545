test(
  'cli',
  executable('test-cli', 'test-cli.c', dependencies: test_support_dep),
  depends: knightshift_cli,
  suite: 'cli',
  kwargs: glib_test,
)

test(
  'strict',
  executable('test-strict', 'test-strict.c', dependencies: test_support_dep),
  suite: 'cli',
  kwargs: glib_test,
)

test(
  'test-set',
  executable('test-test-set', 'test-test-set.c', dependencies: test_support_dep),
  suite: 'cli',
  kwargs: glib_test,
)

test(
  'cli-user-rules',
  find_program('python3'),
  args: [files('test_user_rules.py'), knightshift_cli, meson.project_source_root() / 'tests/rules/cases'],
  suite: 'cli',
  kwargs: glib_test + {'protocol': 'exitcode'},
)

console_examples = files('test_docs.py')

test(
  'docs',
  find_program('python3'),
  args: [console_examples, meson.project_source_root() / 'docs', knightshift_cli, 'cli.md', 'format.md', 'rules.md'],
  suite: 'cli',
  kwargs: glib_test,
)

test(
  'cli',
  executable('test-cli', 'test-cli.c', dependencies: test_support_dep),
  depends: knightshift_cli,
  suite: 'cli',
  kwargs: glib_test,
)

foreach name : ['shrink', 'strict', 'test-set']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: test_support_dep),
    suite: 'cli',
    kwargs: glib_test,
  )
endforeach

test(
  'judge',
  find_program('python3'),
  args: [files('test_judge.py'), knightshift_cli, executable('contestant', 'contestant.c')],
  suite: 'cli',
  priority: 1,
  kwargs: glib_test + {'protocol': 'exitcode', 'timeout': 600},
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
  args: [console_examples, meson.project_source_root() / 'docs', knightshift_cli, 'cli.md', 'format.md', 'judging.md', 'rules.md'],
  suite: 'cli',
  kwargs: glib_test,
)

test(
  'pinned',
  executable('test-pinned', 'test-pinned.c', dependencies: [export_dep, model_dep, test_support_dep]),
  suite: 'pinned',
  kwargs: glib_test,
)

pinned_env = test_env
pinned_env.set('LIBRARY', meson.current_source_dir() / 'library.txt')

test(
  'pinned-commands',
  find_program('python3'),
  args: [console_examples, meson.current_source_dir(), knightshift_cli, 'commands.md'],
  suite: 'pinned',
  kwargs: glib_test + {'env': pinned_env},
)

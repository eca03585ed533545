test(
  'replay',
  executable('test-replay', 'test-replay.c', 'fuzz-reader.c', dependencies: solver_dep),
  suite: 'fuzz',
  kwargs: glib_test,
)

if get_option('fuzzer')
  executable('fuzz-reader', 'fuzz-reader.c', dependencies: solver_dep, link_args: '-fsanitize=fuzzer')
endif

# Every build declares it, so that clang-tidy knows how to compile it.
tsan_lib = static_library('ks-tsan', 'ks-tsan.c', dependencies: gio_dep, build_by_default: false)
tsan_dep = []
if get_option('b_sanitize') == 'thread'
  tsan_dep = declare_dependency(
    link_whole: tsan_lib,
    link_args: [
      '-Wl,--wrap=g_atomic_rc_box_release_full',
      '-Wl,--wrap=g_close',
      '-Wl,--wrap=g_task_propagate_boolean',
      '-Wl,--wrap=g_task_run_in_thread',
      '-Wl,--wrap=g_thread_pool_free',
      '-Wl,--wrap=g_thread_pool_new',
      '-Wl,--wrap=g_thread_pool_push',
    ],
  )
endif

test_support_dep = declare_dependency(
  link_with: static_library(
    'ks-test-support',
    files('ks-families.c', 'ks-king.c', 'ks-naive.c', 'ks-one-way.c', 'ks-plain-search.c', 'ks-replay.c', 'ks-test.c'),
    files('ks-naive-board.c', 'ks-naive-graph.c', 'ks-naive-notation.c'),
    files('ks-extreme-rules.c', 'ks-random-definition.c', 'ks-random-game.c', 'ks-random-rules.c'),
    dependencies: solver_dep,
  ),
  dependencies: [solver_dep, tsan_dep],
)

polls_dep = declare_dependency(
  sources: files('ks-polls.c'),
  link_args: [
    '-Wl,--wrap=g_cancellable_is_cancelled',
    '-Wl,--wrap=g_cancellable_set_error_if_cancelled',
    '-Wl,--wrap=g_get_monotonic_time',
  ],
)

fixed_seeds_dep = declare_dependency(
  sources: files('ks-fixed-seeds.c'),
  link_args: ['-Wl,--wrap=g_random_int', '-Wl,--wrap=g_date_time_new_now_local'],
)

test_env = environment(
  {
    'G_DEBUG': 'fatal-warnings,gc-friendly',
    'G_SLICE': 'always-malloc',
    'G_TEST_SRCDIR': meson.project_source_root() / 'tests',
    'G_TEST_BUILDDIR': meson.project_build_root() / 'tests',
    'GIO_USE_VFS': 'local',
    'LANGUAGE': '',
    'LC_ALL': 'C.UTF-8',
    'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'lsan.supp',
    'TSAN_OPTIONS': 'halt_on_error=1',
    'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  },
)

# What every GLib suite passes to test().
glib_test = {'env': test_env, 'protocol': 'tap', 'timeout': 300}

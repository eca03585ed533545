test_support_dep = declare_dependency(
  link_with: static_library(
    'ks-test-support',
    files('ks-families.c', 'ks-king.c', 'ks-naive.c', 'ks-plain-search.c', 'ks-replay.c', 'ks-test.c'),
    dependencies: solver_dep,
  ),
  dependencies: solver_dep,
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
    'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  },
)

# What every GLib suite passes to test().
glib_test = {'env': test_env, 'protocol': 'tap', 'timeout': 300}

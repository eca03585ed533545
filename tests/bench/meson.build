# These are built with the tests, so that they keep compiling. Only "./dev bench" runs them.
bench_lib = static_library('ks-bench', 'ks-baseline.c', 'ks-bench.c', dependencies: [model_dep, pangocairo_dep])

empty_gio = executable('empty-gio', 'empty-gio.c', dependencies: gio_dep)

foreach part : ['frames', 'generate', 'history', 'latency', 'process', 'rules', 'search', 'what-if']
  executable(
    'bench-' + part,
    'bench-' + part + '.c',
    c_args: '-DKS_EXAMPLES_DIR="@0@"'.format(meson.project_source_root() / 'tests/rules/cases'),
    link_with: bench_lib,
    link_depends: empty_gio,
    dependencies: [export_dep, model_dep, test_support_dep],
  )
endforeach

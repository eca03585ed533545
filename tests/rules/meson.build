sample_dep = declare_dependency(
  link_with: static_library('ks-sample', 'ks-sample.c', dependencies: test_support_dep),
  dependencies: test_support_dep,
)

foreach name : ['examples', 'figures', 'limits', 'moves', 'searches']
  program = executable(
    'test-' + name,
    'test-' + name + '.c',
    dependencies: [sample_dep, name == 'limits' ? polls_dep : []],
  )
  test('rules-' + name, program, suite: 'rules', kwargs: glib_test)
endforeach

foreach name : ['analysis', 'decoys', 'difficulty']
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: test_support_dep)
  test(name, program, suite: 'analysis', kwargs: glib_test)
endforeach

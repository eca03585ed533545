foreach name : ['difficulty', 'improve']
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: test_support_dep)
  test(name, program, suite: 'design', kwargs: glib_test)
endforeach

foreach name : ['board', 'flood', 'route', 'rules', 'solve']
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: test_support_dep)
  test(name, program, suite: 'solver', kwargs: glib_test)
endforeach

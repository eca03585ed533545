foreach name : ['board', 'flood', 'notation', 'route', 'rules', 'solve']
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: test_support_dep)
  test(name, program, suite: 'solver', kwargs: glib_test)
endforeach

program = executable('test-cancel', 'test-cancel.c', dependencies: [test_support_dep, polls_dep])

# The rest has one thread, and takes minutes under ThreadSanitizer.
paths = get_option('b_sanitize') == 'thread' ? ['-p', '/cancel/generate'] : []
test('cancel', program, args: paths, suite: ['solver', 'threads'], kwargs: glib_test)

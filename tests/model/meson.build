names = ['document', 'document-file', 'game', 'insight', 'job', 'playlist', 'progress', 'recovery', 'toolbox']
if get_option('b_sanitize') == 'thread'
  names += 'tsan'
endif

foreach name : names
  program = executable(
    'test-' + name,
    'test-' + name + '.c',
    dependencies: [model_dep, test_support_dep, fixed_seeds_dep],
  )
  test(name, program, suite: 'model', kwargs: glib_test)
endforeach

names = ['course', 'document', 'game', 'insight', 'job', 'progress', 'recovery', 'storage', 'toolbox']

foreach name : names
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [headless_dep, test_support_dep]),
    suite: 'model',
    kwargs: glib_test,
  )
endforeach

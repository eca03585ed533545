names = ['document', 'document-file', 'game', 'insight', 'job', 'playlist', 'progress', 'recovery', 'toolbox']

foreach name : names
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [model_dep, test_support_dep]),
    suite: 'model',
    kwargs: glib_test,
  )
endforeach

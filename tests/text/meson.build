foreach name : ['cases', 'habits', 'pipes', 'played', 'reader', 'remote', 'replace', 'streams', 'user-rules', 'writer']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: test_support_dep),
    suite: 'text',
    kwargs: glib_test,
  )
endforeach

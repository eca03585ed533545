foreach name : ['export', 'rule-phrases', 'users-export', 'web-page']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: [export_dep, test_support_dep]),
    suite: 'export',
    kwargs: glib_test,
  )
endforeach

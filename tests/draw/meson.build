foreach name : ['art', 'looks', 'painter', 'play-marks', 'step-phrases', 'users-routes', 'viewport']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: [draw_dep, test_support_dep]),
    suite: 'draw',
    kwargs: glib_test,
  )
endforeach

# The tests here need a browser, so ./dev test-web runs them, and Meson only builds their helper.
executable('write-games', 'write-games.c', dependencies: [shared_dep, test_support_dep])

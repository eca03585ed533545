if not get_option('window_tests')
  message('Leaving out the tests that drive the real window.')
  subdir_done()
endif

run_headless = find_program('run-headless')

# Each test has a desktop of its own, so they run side by side. Being the longest, they start first.
# Debian installs pyatspi for the system's Python, which need not be the first on the path.
names = [
  'accessibility',
  'editing',
  'files',
  'input',
  'insights',
  'inventing',
  'japanese',
  'library',
  'own_rules',
  'played',
  'playing',
  'printing',
  'recovery',
  'route',
  'rules_text',
  'shown',
  'start',
  'user_rules',
  'view',
]
foreach name : names
  test(
    name,
    run_headless,
    args: ['/usr/bin/python3', files('test_' + name + '.py'), '--verbose'],
    env: {'KNIGHTSHIFT': knightshift.full_path(), 'LANGUAGE': ''},
    depends: [knightshift, knightshift_cli, catalogues, manual],
    suite: 'window',
    priority: 1,
    timeout: 300,
  )
endforeach

foreach name : ['pinch', 'stress']
  test(
    name,
    run_headless,
    args: executable(
      'test-' + name,
      'test-@0@.c'.format(name),
      'ks-first-quarks.c',
      dependencies: [widgets_dep, test_support_dep, fixed_seeds_dep],
      link_depends: compiled_schemas,
    ),
    env: {'G_TEST_SRCDIR': meson.project_source_root() / 'tests', 'LANGUAGE': ''},
    protocol: 'tap',
    suite: 'window',
    priority: 1,
    timeout: 300,
  )
endforeach

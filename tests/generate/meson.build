foreach name : ['generate', 'improve', 'packs']
  program = executable(
    'test-' + name,
    'test-' + name + '.c',
    c_args: '-DKS_PACKS_DIR="@0@"'.format(meson.project_source_root() / 'data/packs'),
    dependencies: [test_support_dep, name == 'generate' ? polls_dep : []],
  )
  test(name, program, suite: 'generate', kwargs: glib_test)

  # Asking for a difficulty starts the same threads, and takes many minutes under ThreadSanitizer.
  if name == 'generate'
    test(
      'generate-threads',
      program,
      args: ['-p', '/generate/threads'],
      suite: 'threads',
      kwargs: glib_test,
    )
  endif
endforeach

test(
  'improve-rules',
  executable('test-improve-rules', 'test-improve-rules.c', dependencies: sample_dep),
  suite: 'generate',
  kwargs: glib_test,
)

test(
  'generate-user-rules',
  executable('test-user-rules', 'test-user-rules.c', dependencies: [test_support_dep, polls_dep]),
  suite: 'generate',
  kwargs: glib_test,
)

test(
  'shipped-rules',
  executable(
    'test-shipped-rules',
    'test-shipped-rules.c',
    c_args: '-DKS_DATA_DIR="@0@"'.format(meson.project_source_root() / 'data'),
    dependencies: sample_dep,
  ),
  suite: 'generate',
  kwargs: glib_test,
)

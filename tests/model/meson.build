names = [
  'candidates',
  'daily',
  'document',
  'document-file',
  'draft',
  'editing-rules',
  'game',
  'game-rules',
  'insight',
  'insight-rules',
  'job',
  'locks',
  'playback',
  'playlist',
  'progress',
  'progress-rules',
  'record',
  'recovery',
  'rules-editor',
  'toolbox',
]

foreach name : names
  program = executable(
    'test-' + name,
    'test-' + name + '.c',
    dependencies: [model_dep, test_support_dep, fixed_seeds_dep],
  )
  test(name, program, suite: 'model', kwargs: glib_test)
endforeach

program = executable(
  'test-tsan',
  'test-tsan.c',
  dependencies: [model_dep, test_support_dep],
  build_by_default: false,
)
if get_option('b_sanitize') == 'thread'
  test('tsan', program, suite: 'model', kwargs: glib_test)
endif

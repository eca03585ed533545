solver_sources += files(
  'ks-field.c',
  'ks-flood-blocks.c',
  'ks-flood-queue.c',
  'ks-flood-setup.c',
  'ks-flood.c',
  'ks-memory.c',
  'ks-solve.c',
  'ks-word-search.c',
)

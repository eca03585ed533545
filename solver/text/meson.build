solver_sources += files(
  'ks-comments.c',
  'ks-files.c',
  'ks-grid.c',
  'ks-lines.c',
  'ks-metadata.c',
  'ks-reader.c',
  'ks-replace.c',
  'ks-rows.c',
  'ks-scan.c',
  'ks-temporary.c',
  'ks-text-error.c',
  'ks-writer.c',
)

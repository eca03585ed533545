headless_sources += files(
  'ks-curve.c',
  'ks-digits.c',
  'ks-mask.c',
  'ks-overlay.c',
  'ks-overview.c',
  'ks-painter.c',
  'ks-play-marks.c',
  'ks-raster.c',
  'ks-route-line.c',
  'ks-rulers.c',
  'ks-shading.c',
  'ks-sprites.c',
  'ks-step-marks.c',
  'ks-terrain.c',
  'ks-theme.c',
  'ks-trace.c',
  'ks-viewport.c',
)

subdir('art')

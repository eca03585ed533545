draw_lib = static_library(
  'ks-draw',
  'art/ks-pen.c',
  'art/ks-piece-art.c',
  'art/ks-tile-art.c',
  'board/ks-mipmap.c',
  'board/ks-raster.c',
  'board/ks-rulers.c',
  'board/ks-shading-painter.c',
  'board/ks-sprites.c',
  'board/ks-tiles.c',
  'ks-digits.c',
  'ks-painter.c',
  'ks-theme.c',
  'ks-viewport.c',
  'route/ks-curve.c',
  'route/ks-play-marks.c',
  'route/ks-route-layout.c',
  'route/ks-route-line.c',
  'route/ks-step-marks.c',
  dependencies: [solver_dep, pangocairo_dep],
)

draw_dep = declare_dependency(link_whole: draw_lib, dependencies: [shared_dep, pangocairo_dep])

web_resources = gnome.compile_resources(
  'ks-web-resources',
  'web/web.gresource.xml',
  source_dir: meson.project_source_root() / 'data' / 'web',
  c_name: 'ks_web',
)

export_lib = static_library(
  'ks-export',
  'ks-board-figure.c',
  'ks-booklet.c',
  'ks-export.c',
  'ks-figure-text.c',
  'ks-legend.c',
  'ks-route-parts.c',
  'ks-rules-figure.c',
  'ks-solution-figure.c',
  'ks-surface.c',
  'web/ks-web-art.c',
  'web/ks-web-data.c',
  'web/ks-web-page.c',
  'web/ks-web-rules.c',
  'web/ks-web-words.c',
  web_resources,
  dependencies: [solver_dep, pangocairo_dep],
)

export_dep = declare_dependency(link_whole: export_lib, dependencies: draw_dep)

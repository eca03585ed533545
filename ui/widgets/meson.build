widget_sources = files(
  'common/ks-board-form.c',
  'common/ks-canvas-navigation.c',
  'common/ks-canvas.c',
  'common/ks-dialog.c',
  'common/ks-drawer.c',
  'common/ks-file-chooser.c',
  'common/ks-index-list.c',
  'common/ks-minimap.c',
  'common/ks-notice.c',
  'common/ks-scrubber.c',
  'common/ks-settings.c',
  'common/ks-step-list.c',
  'common/ks-step-row.c',
  'common/ks-swatch.c',
  'common/ks-thumbnail.c',
  'common/ks-widget-utils.c',
  'common/ks-wrap-box.c',
  'editor/ks-easel.c',
  'editor/ks-edit-actions.c',
  'editor/ks-edit-dialogs.c',
  'editor/ks-editor.c',
  'editor/ks-ghost.c',
  'editor/ks-insight-panel.c',
  'editor/ks-palette.c',
  'editor/ks-result.c',
  'library/ks-library.c',
  'library/ks-puzzle-card.c',
  'player/ks-game-view.c',
  'player/ks-player.c',
  'player/ks-rules-card.c',
  'player/ks-status.c',
  'shell/ks-clipboard.c',
  'shell/ks-export-dialog.c',
  'shell/ks-file-flow.c',
  'shell/ks-generate-dialog.c',
  'shell/ks-modes.c',
  'shell/ks-pack-row.c',
  'shell/ks-pack-sidebar.c',
  'shell/ks-recent.c',
  'shell/ks-test-set-flow.c',
  'shell/ks-window.c',
)

resources = gnome.compile_resources(
  'ks-resources',
  'knightshift.gresource.xml',
  source_dir: ['.', meson.project_source_root() / 'data'],
  c_name: 'ks',
)

widgets_lib = static_library(
  'ks-widgets',
  widget_sources,
  resources,
  dependencies: [headless_dep, gtk_dep, adwaita_dep],
)

# Linked whole, because nothing refers to the resources by name.
widgets_dep = declare_dependency(
  link_whole: widgets_lib,
  dependencies: [headless_dep, gtk_dep, adwaita_dep],
)

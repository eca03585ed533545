<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/knightshift/Knightshift">
    <file>sample.kshift</file>
    <file>packs/1-first-steps.kshift</file>
    <file>packs/2-judges-knights.kshift</file>
    <file>packs/3-knight-labyrinths.kshift</file>
    <file>packs/4-tank-missions.kshift</file>
    <file>packs/5-expert.kshift</file>
    <file>packs/6-keys.kshift</file>
    <file>packs/7-ice.kshift</file>
    <file>packs/8-portals.kshift</file>
    <file>packs/9-stars.kshift</file>
    <file>packs/10-levers.kshift</file>
    <file>packs/11-chess.kshift</file>
    <file>packs/12-vault.kshift</file>
    <file>packs/13-siege.kshift</file>
    <file>packs/14-medley.kshift</file>
    <file>style.css</file>
    <file preprocess="xml-stripblanks">common/ks-status.ui</file>
    <file preprocess="xml-stripblanks">dialogs/ks-board-form.ui</file>
    <file preprocess="xml-stripblanks">dialogs/ks-booklet-preview.ui</file>
    <file preprocess="xml-stripblanks">dialogs/ks-export-dialog.ui</file>
    <file preprocess="xml-stripblanks">dialogs/ks-generate-dialog.ui</file>
    <file preprocess="xml-stripblanks">dialogs/ks-test-set-form.ui</file>
    <file preprocess="xml-stripblanks">editor/ks-draft-button.ui</file>
    <file preprocess="xml-stripblanks">editor/ks-edit-dialogs.ui</file>
    <file preprocess="xml-stripblanks">editor/ks-editor.ui</file>
    <file preprocess="xml-stripblanks">editor/ks-insight-panel.ui</file>
    <file preprocess="xml-stripblanks">library/ks-daily-group.ui</file>
    <file preprocess="xml-stripblanks">library/ks-endless-group.ui</file>
    <file preprocess="xml-stripblanks">library/ks-library-row.ui</file>
    <file preprocess="xml-stripblanks">library/ks-library.ui</file>
    <file preprocess="xml-stripblanks">library/ks-pack-page.ui</file>
    <file preprocess="xml-stripblanks">library/ks-puzzle-card.ui</file>
    <file preprocess="xml-stripblanks">player/ks-player.ui</file>
    <file preprocess="xml-stripblanks">player/ks-review-bar.ui</file>
    <file preprocess="xml-stripblanks">player/ks-review-window.ui</file>
    <file preprocess="xml-stripblanks">player/ks-rules-card.ui</file>
    <file preprocess="xml-stripblanks">rules/ks-rules-panel.ui</file>
    <file preprocess="xml-stripblanks">rules/ks-rules-text-view.ui</file>
    <file preprocess="xml-stripblanks">steps/ks-step-list.ui</file>
    <file preprocess="xml-stripblanks">steps/ks-step-row.ui</file>
    <file preprocess="xml-stripblanks">steps/ks-step-slider.ui</file>
    <file preprocess="xml-stripblanks">window/ks-modes.ui</file>
    <file preprocess="xml-stripblanks">window/ks-notice.ui</file>
    <file preprocess="xml-stripblanks">window/ks-pack-row.ui</file>
    <file preprocess="xml-stripblanks">window/ks-pack-sidebar.ui</file>
    <file preprocess="xml-stripblanks">window/ks-shortcuts.ui</file>
    <file preprocess="xml-stripblanks">window/ks-window.ui</file>
    <file alias="icons/scalable/apps/org.knightshift.Knightshift.svg">icons/hicolor/scalable/apps/org.knightshift.Knightshift.svg</file>
    <file>icons/scalable/actions/ks-brush-symbolic.svg</file>
    <file>icons/scalable/actions/ks-check-symbolic.svg</file>
    <file>icons/scalable/actions/ks-fill-symbolic.svg</file>
    <file>icons/scalable/actions/ks-hint-symbolic.svg</file>
    <file>icons/scalable/actions/ks-library-symbolic.svg</file>
    <file>icons/scalable/actions/ks-line-symbolic.svg</file>
    <file>icons/scalable/actions/ks-lock-symbolic.svg</file>
    <file>icons/scalable/actions/ks-picker-symbolic.svg</file>
    <file>icons/scalable/actions/ks-play-symbolic.svg</file>
    <file>icons/scalable/actions/ks-rectangle-symbolic.svg</file>
    <file>icons/scalable/actions/ks-route-symbolic.svg</file>
    <file>icons/scalable/actions/ks-select-symbolic.svg</file>
    <file>icons/scalable/actions/ks-sidebar-left-symbolic.svg</file>
    <file>icons/scalable/actions/ks-sidebar-right-symbolic.svg</file>
    <file>icons/scalable/actions/ks-star-symbolic.svg</file>
  </gresource>
</gresources>

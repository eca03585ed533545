/* What painting a tile would do on every square, filled in by a worker a batch at a time, the
 * visible squares first. Emits "progressed" after each batch. */

#pragma once

#include "ui/shared/ks-shading.h"

#define KS_TYPE_WHAT_IF_MAP (ks_what_if_map_get_type ())
G_DECLARE_FINAL_TYPE (KsWhatIfMap, ks_what_if_map, KS, WHAT_IF_MAP, GObject)

KsWhatIfMap *ks_what_if_map_new (const KsBoard *board, KsTile tile, KsArea visible);
void ks_what_if_map_set_visible_area (KsWhatIfMap *self, KsArea visible);

/* NULL until the first batch is in. */
KsShading *ks_what_if_map_get_shading (KsWhatIfMap *self);
gboolean ks_what_if_map_is_complete (KsWhatIfMap *self);

/* Whether a square is blank because painting it would make a draft, or pass a limit. */
gboolean ks_what_if_map_has_drafts (KsWhatIfMap *self);

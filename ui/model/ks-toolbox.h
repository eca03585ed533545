/* Turns strokes into edits of a document. A stroke is previewed while it lasts, and becomes one
 * step of the history when it ends. Emits "changed" when its own state does. */

#pragma once

#include "ui/model/ks-document.h"

typedef enum
{
  KS_STROKE_ERASES = 1 << 0,
} KsStrokeFlags;

#define KS_TYPE_TOOLBOX (ks_toolbox_get_type ())
G_DECLARE_FINAL_TYPE (KsToolbox, ks_toolbox, KS, TOOLBOX, GObject)

KsToolbox *ks_toolbox_new (KsDocument *document);

KsTile ks_toolbox_get_tile (KsToolbox *self);

/* Does nothing if the shown board's puzzle has no such tile. */
void ks_toolbox_set_tile (KsToolbox *self, int tile);

/* The squares of a stroke may be off the board. */
void ks_toolbox_begin (KsToolbox *self, KsSquare square, KsStrokeFlags flags);
void ks_toolbox_extend (KsToolbox *self, KsSquare square);
void ks_toolbox_end (KsToolbox *self);
void ks_toolbox_abandon (KsToolbox *self);

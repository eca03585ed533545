/* Turns strokes into edits of a document. A stroke is previewed while it lasts, and becomes one
 * step of the history when it ends.
 *
 * Properties, read-only: "state", a const KsToolState *, and "stroking".
 * Emits "chosen" for each choice of a tool or a tile, even of the same one. */

#pragma once

#include "solver/board/ks-paint.h"
#include "ui/model/document/ks-document.h"

typedef enum
{
  KS_TOOL_BRUSH, /* also drags the start and the goal */
  KS_TOOL_LINE,
  KS_TOOL_RECTANGLE,
  KS_TOOL_FILL,
  KS_TOOL_PICK,
  KS_TOOL_SELECT,
  KS_TOOL_LOCK, /* unlocks if it begins on a locked square */
  KS_N_TOOLS,
} KsTool;

typedef enum
{
  KS_STROKE_ERASES = 1 << 0,
  KS_STROKE_JOINS = 1 << 1,  /* begins with a line from where the last stroke ended */
  KS_STROKE_COPIES = 1 << 2, /* copies a selection instead of moving it; with other tools, picks */
  KS_STROKE_KEEPS_MARKERS = 1 << 3, /* never paints over the start or the goal */
} KsStrokeFlags;

typedef struct
{
  KsTool tool;
  KsBrush brush;    /* Its tile may be the start or the goal, which every tool simply places. */
  KsArea selection; /* of no rows if there is none */
} KsToolState;

#define KS_TYPE_TOOLBOX (ks_toolbox_get_type ())
G_DECLARE_FINAL_TYPE (KsToolbox, ks_toolbox, KS, TOOLBOX, GObject)

KsToolbox *ks_toolbox_new (KsDocument *document);
KsDocument *ks_toolbox_get_document (KsToolbox *self);
const KsToolState *ks_toolbox_get_state (KsToolbox *self);

void ks_toolbox_set_tool (KsToolbox *self, KsTool tool);
void ks_toolbox_set_mirror (KsToolbox *self, KsMirror mirror);

/* Does nothing if the shown board's puzzle has no such tile. */
void ks_toolbox_set_tile (KsToolbox *self, int tile);

/* Selects the part of @area that is on the board, and chooses the Select tool unless that part is
 * empty. */
void ks_toolbox_select (KsToolbox *self, KsArea area);

/* The squares of a stroke may be off the board. */
void ks_toolbox_begin (KsToolbox *self, KsSquare square, KsStrokeFlags flags);
void ks_toolbox_extend (KsToolbox *self, KsSquare square);
void ks_toolbox_end (KsToolbox *self);
void ks_toolbox_abandon (KsToolbox *self);
gboolean ks_toolbox_is_stroking (KsToolbox *self);

/* The shown board's locks as the stroke has them so far. May be NULL. */
const KsBoard *ks_toolbox_get_locks (KsToolbox *self);

/* The board as a click on @square would leave it, or NULL if that would not paint. On a huge board
 * a fill is shown only around @square. */
KsBoard *ks_toolbox_predict (KsToolbox *self, KsSquare square, KsStrokeFlags flags);

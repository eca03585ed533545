/* One press, drag and release of a tool, as a function from squares to a board. */

#pragma once

#include "ui/model/document/ks-toolbox.h"

typedef enum
{
  KS_STROKE_FREEHAND,
  KS_STROKE_LINE,
  KS_STROKE_RECTANGLE,
  KS_STROKE_FILL,
  KS_STROKE_MARKER, /* carries the start or the goal */
  KS_STROKE_PICK,
  KS_STROKE_LOCK,
  KS_STROKE_SELECT,
  KS_STROKE_MOVE_SELECTION,
  KS_STROKE_COPY_SELECTION,
} KsStrokeKind;

typedef struct
{
  KsStrokeKind kind;
  KsBoard *base;       /* the board before the stroke */
  KsBoard *board;      /* and as the stroke has it so far */
  KsBoard *base_locks; /* likewise; either may be NULL */
  KsBoard *locks;
  KsBrush brush;
  KsTile carried;
  KsArea fill_bounds;
  KsArea first_selection;
  KsArea selection;
  KsSquare first;
  KsSquare last;
  gboolean is_click; /* It has not left its first square. */
} KsStroke;

/* Sets a stroke up, to be taken to @square by a first ks_stroke_extend(). @previous is where the
 * stroke before it ended, or KS_NO_SQUARE. */
void ks_stroke_init (KsStroke *self, const KsEntry *entry, const KsToolState *state,
                     KsSquare square, KsSquare previous, KsStrokeFlags flags);
void ks_stroke_extend (KsStroke *self, KsSquare square);

/* The board if the stroke ends here. */
KsBoard *ks_stroke_finish (const KsStroke *self);
void ks_stroke_clear (KsStroke *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (KsStroke, ks_stroke_clear)

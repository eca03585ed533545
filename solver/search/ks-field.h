/* The fewest moves between one end of a board and every position. The game ends on the goal, so no
 * way leads through it. Immutable; the board must be complete. */

#pragma once

#include "solver/search/ks-solve.h"

typedef enum
{
  KS_FIELD_FROM_START,
  KS_FIELD_TO_GOAL,
} KsFieldKind;

typedef struct KsField KsField;

/* If it is cancelled, the field is only good for freeing. */
KsField *ks_field_new (const KsBoard *board, KsFieldKind kind, GCancellable *cancellable);
void ks_field_free (KsField *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KsField, ks_field_free)

/* KS_NO_ROUTE for a position that is blocked or has no way. @piece must be on the board. */
int ks_field_get (const KsField *self, KsPiece piece);

/* What the search says of a position, in the form that the window shows it. */

#pragma once

#include "solver/search/ks-solve.h"
#include "ui/shared/ks-route-mask.h"

typedef enum
{
  KS_ANSWER_INCOMPLETE, /* The board is a draft, or passes a limit. */
  KS_ANSWER_PENDING,
  KS_ANSWER_NO_ROUTE,
  KS_ANSWER_ROUTE,
} KsAnswerKind;

typedef struct
{
  KsAnswerKind kind;
  KsRoute *route;
  KsRouteMask *route_mask; /* of the route */
} KsAnswer;

/* Searches, so call it on a worker. */
KsAnswer ks_answer_find (const KsBoard *board, KsPosition position, GCancellable *cancellable);
KsAnswer ks_answer_copy (const KsAnswer *self);
void ks_answer_clear (KsAnswer *self);

/* The moves, or that the search goes on, or what @board lacks, or which limit it passes. */
char *ks_phrase_answer (const KsBoard *board, const KsAnswer *answer);

/* "Draft" or "Too Large", for an @error of ks_board_check_complete(). */
const char *ks_name_incomplete (const GError *error);

static inline int
ks_answer_get_moves (const KsAnswer *self)
{
  return self->kind == KS_ANSWER_ROUTE ? ks_route_get_moves (self->route) : KS_NO_ROUTE;
}

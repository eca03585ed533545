/* Keeps the answer to a board that keeps changing, and emits "changed" when there is news. */

#pragma once

#include "solver/search/ks-solve.h"
#include "ui/draw/ks-trace.h"

typedef enum
{
  KS_ANSWER_INCOMPLETE, /* The board is a draft. */
  KS_ANSWER_PENDING,
  KS_ANSWER_NO_ROUTE,
  KS_ANSWER_ROUTE,
} KsAnswerKind;

typedef struct
{
  KsAnswerKind kind;
  KsRoute *route; /* While pending, that of an earlier board of the same shape, or NULL. */
  KsTrace *trace; /* of the route */
} KsAnswer;

typedef enum
{
  KS_SOLVE_NOW,  /* Cancels the search under way. */
  KS_SOLVE_NEXT, /* Lets it finish, so that a long stroke on a huge board still shows routes. */
} KsSolveWhen;

#define KS_TYPE_LIVE_SOLVER (ks_live_solver_get_type ())
G_DECLARE_FINAL_TYPE (KsLiveSolver, ks_live_solver, KS, LIVE_SOLVER, GObject)

KsLiveSolver *ks_live_solver_new (void);
void ks_live_solver_set_board (KsLiveSolver *self, const KsBoard *board, KsSolveWhen when);
const KsAnswer *ks_live_solver_get_answer (KsLiveSolver *self);

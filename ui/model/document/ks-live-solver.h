/* Keeps the answer to a board that keeps changing, and emits "solved" when a search ends. */

#pragma once

#include "ui/model/ks-answer.h"

typedef enum
{
  KS_SOLVE_NOW,  /* Cancels the search under way. */
  KS_SOLVE_NEXT, /* Lets it finish, so that a long stroke on a huge board still shows routes. */
} KsSolveWhen;

#define KS_TYPE_LIVE_SOLVER (ks_live_solver_get_type ())
G_DECLARE_FINAL_TYPE (KsLiveSolver, ks_live_solver, KS, LIVE_SOLVER, GObject)

KsLiveSolver *ks_live_solver_new (void);

/* Returns whether @board is another than before. */
gboolean ks_live_solver_set_board (KsLiveSolver *self, const KsBoard *board, KsSolveWhen when);

/* While it is pending, its route is that of an earlier board of the same shape, or NULL. */
const KsAnswer *ks_live_solver_get_answer (KsLiveSolver *self);

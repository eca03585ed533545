/* Runs the wrong solutions that a rule set lists. The boards here must be complete. */

#pragma once

#include "solver/board/ks-pack.h"

#include <gio/gio.h>

/* What a program with @mistake answers, if it tries moves in the order of the rule set. */
int ks_wrong_solution_run (const KsBoard *board, const KsMistake *mistake);

/* Whether it fails on an input of these boards. */
gboolean ks_wrong_solution_fails_input (const KsPack *boards, const KsMistake *mistake);

/* Whether it gives @answer in any of many orders of trying moves. */
gboolean ks_wrong_solution_may_answer (const KsBoard *board, const KsMistake *mistake, int answer);

/* Whether it misses @optimum whichever move it tries first, and whichever way round it goes on. */
gboolean ks_wrong_solution_always_fails (const KsBoard *board, const KsMistake *mistake,
                                         int optimum);

/* The ids of the wrong solutions that miss @optimum. Each is a slow search of its own, so for a
 * board that is larger than the judge allows this is NULL. */
GStrv ks_wrong_solution_list_caught (const KsBoard *board, int optimum, GCancellable *cancellable);

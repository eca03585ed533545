#include "solver/generate/improve/ks-improve.h"

#include "solver/board/ks-locks.h"
#include "solver/generate/improve/ks-improve-context.h"
#include "solver/ks-error.h"

#include <glib/gi18n-lib.h>

/* In the scratch board's work. A small board has only so many changes worth trying. */
#define BUDGET_PER_CELL 100000
#define BUDGET_PER_STATE 4000
#define MAX_BUDGET 80000000

#define MAX_NEW_STARS 2

/* Work counts states, each of which takes longer where the moves are many or not simple. */
static gint64
choose_budget (const KsMoveTable *table)
{
  const KsRules *rules = table->board->rules;
  gint64 wanted = MAX ((gint64) table->board->n_cells * BUDGET_PER_CELL,
                       (gint64) table->n_states * BUDGET_PER_STATE);
  int most_leaps = 1;
  int weight = rules->is_simple ? 1 : 2;

  for (const KsTableMove *move = table->moves; move < table->moves + table->n_moves; move++)
    {
      most_leaps = MAX (most_leaps, move->index + 1);
      weight = move->range > 1 ? 6 : weight;
    }

  return MIN (wanted, MAX_BUDGET / (weight * ((most_leaps + 7) / 8)));
}

static gboolean
is_in_palette (const KsImproveContext *context, KsTile tile)
{
  for (int i = 0; i < context->n_palette; i++)
    if (ks_improve_tiles_act_alike (context->scratch->rules, context->palette[i], tile))
      return TRUE;

  return FALSE;
}

static void
fill_palette (KsImproveContext *context, const KsBoard *board, gboolean allows_extensions)
{
  const KsRules *rules = board->rules;

  context->palette[context->n_palette++] = context->repaint.ground;
  for (int i = 0; i < rules->n_tiles; i++)
    {
      KsTile tile = rules->listed_tiles[i];

      if (!ks_tile_is_marker (tile) && !is_in_palette (context, tile) &&
          (!rules->tiles[tile].is_extension || allows_extensions ||
           ks_board_contains (board, tile)))
        context->palette[context->n_palette++] = tile;
    }
}

static gboolean
withholds_obstacles (const KsImproveContext *context)
{
  const KsRules *rules = context->scratch->rules;

  for (int tile = 0; tile < rules->n_tiles; tile++)
    if (rules->tiles[tile].is_extension && !is_in_palette (context, (KsTile) tile))
      return TRUE;

  return FALSE;
}

static gboolean
is_locked (int cell, const void *data)
{
  const KsImproveContext *context = data;

  return ks_locks_contain (context->locks, ks_scratch_board_square (context->scratch, cell));
}

/* A sentence on why there is nothing to search for, or NULL. */
static const char *
check_applies (KsImproveContext *context, KsImprovement kind)
{
  guint64 n_routes = ks_scratch_solver_find_routes (context->solver);

  if (kind == KS_IMPROVE_SOLVABLE)
    return n_routes > 0 ? _ ("The board is already solvable") : NULL;
  if (n_routes == 0)
    return _ ("Make the board solvable first");
  if (kind == KS_IMPROVE_UNIQUE && n_routes == 1)
    return _ ("The board already has a single optimal route");

  return NULL;
}

/* Like the next three, it returns NULL, or a sentence on what it did not find. */
static const char *
make_solvable (KsImproveContext *context)
{
  if (ks_improve_make_solvable (context))
    return NULL;

  return _ ("Found no way to make the board solvable. Try moving the start or the goal.");
}

static const char *
make_unique (KsImproveContext *context)
{
  if (ks_improve_make_unique (context))
    return NULL;

  return withholds_obstacles (context)
             ? _ ("Found no way to leave a single optimal route. Allowing holes may help.")
             : _ ("Found no way to leave a single optimal route");
}

static const char *
make_harder (KsImproveContext *context)
{
  if (ks_improve_make_harder (context))
    return NULL;

  return withholds_obstacles (context)
             ? _ ("Found no small change that makes the board harder. Allowing holes may help.")
             : _ ("Found no small change that makes the board harder");
}

static const char *
tidy (KsImproveContext *context)
{
  if (ks_improve_tidy (context))
    return NULL;
  if (!ks_improve_may_go_on (context, 100))
    return _ ("Found no useless squares, but the board is too large to try them all");

  return context->locks != NULL ? _ ("Found no useless squares to remove")
                                : _ ("There are no useless squares");
}

/* NULL, or why the board stays as it is. */
static char *
run (KsImproveContext *context, KsImprovement kind)
{
  static const char *(*const searches[]) (KsImproveContext * context) = {
    [KS_IMPROVE_SOLVABLE] = make_solvable,
    [KS_IMPROVE_UNIQUE] = make_unique,
    [KS_IMPROVE_HARDER] = make_harder,
    [KS_IMPROVE_TIDY] = tidy,
  };
  const char *failure = check_applies (context, kind);

  if (failure != NULL)
    return g_strdup (failure);

  failure = searches[kind](context);
  if (failure == NULL || context->locks == NULL)
    return g_strdup (failure);

  return g_strjoin ("\n", failure, _ ("Locked squares were left alone. Unlocking some may help."),
                    NULL);
}

static KsBoard *
improve_complete (const KsBoard *board, const KsImproveRequest *request, GCancellable *cancellable,
                  GError **error)
{
  g_autoptr (KsScratchSolver) solver = ks_scratch_solver_new (board, cancellable);
  KsScratchBoard *scratch = solver->board;
  g_autofree KsTile *original = g_memdup2 (scratch->tiles, scratch->n_cells);
  KsImproveContext context = {
    .solver = solver,
    .scratch = scratch,
    .original = original,
    .rng = { request->seed },
    .permille = request->permille,
    .locks = request->locks,
  };
  g_autofree char *failure = NULL;

  ks_move_table_update (&solver->search->table);
  context.budget = choose_budget (&solver->search->table);

  /* Each star doubles what every later search takes. */
  ks_repaint_init (&context.repaint, scratch, &context.rng);
  context.repaint.max_stars =
      MIN (context.repaint.max_stars, ks_board_count_stars (board) + MAX_NEW_STARS);
  context.repaint.is_locked = request->locks != NULL ? is_locked : NULL;
  context.repaint.data = &context;

  fill_palette (&context, board, request->allows_extensions);
  failure = run (&context, request->kind);

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  if (request->permille != NULL)
    g_atomic_int_set (request->permille, 1000);
  if (failure != NULL)
    {
      g_set_error_literal (error, KS_ERROR, KS_ERROR_NOT_FOUND, failure);
      return NULL;
    }

  return ks_scratch_board_to_board (scratch, board->rules);
}

KsBoard *
ks_improve (const KsBoard *board, const KsImproveRequest *request, GCancellable *cancellable,
            GError **error)
{
  return ks_board_check_complete (board, error)
             ? improve_complete (board, request, cancellable, error)
             : NULL;
}

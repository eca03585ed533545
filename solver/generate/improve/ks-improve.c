#include "solver/generate/improve/ks-improve.h"

#include "solver/generate/improve/ks-workshop.h"
#include "solver/ks-error.h"

#include <glib/gi18n-lib.h>

/* In the trial's work. A small board has only so many changes worth trying. */
#define BUDGET_PER_CELL 100000
#define MAX_BUDGET 80000000

/* Adds the first obstacle that may be used: the others would do just the same. */
static void
fill_palette (KsWorkshop *shop, const KsBoard *board, gboolean allows_extensions)
{
  shop->palette[shop->n_palette++] = KS_TILE_PLAIN;
  shop->palette[shop->n_palette++] = KS_TILE_SPECIAL;

  for (int tile = KS_N_COMMON_TILES; tile < board->rules->n_tiles; tile++)
    if (!board->rules->tiles[tile].is_extension || allows_extensions ||
        ks_board_contains (board, tile))
      {
        shop->palette[shop->n_palette++] = tile;
        return;
      }
}

static gboolean
withholds_obstacles (const KsWorkshop *shop)
{
  return shop->palette[shop->n_palette - 1] == KS_TILE_SPECIAL &&
         shop->trial->rules->n_tiles > KS_N_COMMON_TILES;
}

/* Like the next three, it returns NULL, or a sentence on why the board stays as it is. */
static const char *
make_solvable (KsWorkshop *shop)
{
  if (shop->trial->moves != KS_NO_ROUTE)
    return _ ("The board is already solvable");
  if (ks_workshop_carve (shop))
    return NULL;

  return _ ("Found no way to make the board solvable. Try moving the start or the goal.");
}

static const char *
make_unique (KsWorkshop *shop)
{
  if (shop->trial->routes == 1)
    return _ ("The board already has a single optimal route");
  if (ks_workshop_make_unique (shop))
    return NULL;

  return withholds_obstacles (shop)
             ? _ ("Found no way to leave a single optimal route. Allowing holes may help.")
             : _ ("Found no way to leave a single optimal route");
}

static const char *
make_harder (KsWorkshop *shop)
{
  if (ks_workshop_make_harder (shop))
    return NULL;

  return withholds_obstacles (shop)
             ? _ ("Found no small change that makes the board harder. Allowing holes may help.")
             : _ ("Found no small change that makes the board harder");
}

static const char *
tidy (KsWorkshop *shop)
{
  if (ks_workshop_tidy (shop))
    return NULL;

  return ks_workshop_may_go_on (shop, 100)
             ? _ ("There are no useless squares")
             : _ ("Found no useless squares, but the board is too large to try them all");
}

static const char *
run (KsWorkshop *shop, KsImprovement kind)
{
  ks_trial_find_routes (shop->trial);
  if (kind == KS_IMPROVE_SOLVABLE)
    return make_solvable (shop);

  if (shop->trial->routes == 0 || g_cancellable_is_cancelled (shop->trial->cancellable))
    return _ ("Make the board solvable first");

  if (kind == KS_IMPROVE_UNIQUE)
    return make_unique (shop);
  return kind == KS_IMPROVE_HARDER ? make_harder (shop) : tidy (shop);
}

KsBoard *
ks_improve (const KsBoard *board, const KsImproveRequest *request, GCancellable *cancellable,
            GError **error)
{
  g_autoptr (KsTrial) trial = ks_trial_new (board);
  g_autoptr (GRand) rand = g_rand_new_with_seed (request->seed);
  g_autofree KsTile *original = g_memdup2 (trial->tiles, trial->n_cells);
  KsWorkshop shop = {
    .trial = trial,
    .original = original,
    .rand = rand,
    .budget = MIN ((gint64) trial->n_cells * BUDGET_PER_CELL, MAX_BUDGET),
    .permille = request->permille,
  };
  const char *failure;

  trial->cancellable = cancellable;
  fill_palette (&shop, board, request->allows_extensions);
  failure = run (&shop, request->kind);

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  if (request->permille != NULL)
    g_atomic_int_set (request->permille, 1000);
  if (failure != NULL)
    {
      g_set_error_literal (error, KS_ERROR, KS_ERROR_NOT_FOUND, failure);
      return NULL;
    }

  return ks_trial_to_board (trial);
}

/* Make Unique and Make Harder: repaints one square at a time, mostly on or beside an optimal route,
 * and keeps what is no worse. Then it takes back the changes that turn out not to be needed. */

#include "solver/analysis/ks-difficulty.h"
#include "solver/generate/improve/ks-improve-context.h"

#define WORST G_MININT64
#define MAX_CHANGES_FOR_HARDER 10
#define MAX_CHANGES_FOR_UNIQUE 64

typedef struct Climber Climber;

struct Climber
{
  KsImproveContext *context;
  gint64 (*rate) (const Climber *self); /* a solvable board whose routes have been counted */
  gboolean stays_unique;
  guint max_changes;
  gint64 rating;
  GArray *route;   /* the positions of an optimal route, from the goal back to the start */
  GArray *sample;  /* the same, for the board that was measured last */
  GArray *changes; /* the cells that differ from the original */
};

static void
climber_clear (Climber *self)
{
  g_array_unref (self->route);
  g_array_unref (self->sample);
  g_array_unref (self->changes);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Climber, climber_clear)

static int
roll (const Climber *self, guint sides)
{
  return g_rand_int_range (self->context->rand, 0, (int) sides);
}

static gint64
rate_solvable (const Climber *self)
{
  return 0;
}

/* 0 for a single route. The links show progress where the routes are too many to count. */
static gint64
rate_uniqueness (const Climber *self)
{
  const KsScratchBoard *scratch = self->context->scratch;

  return 1 - (gint64) scratch->routes - (scratch->routes == G_MAXUINT32 ? scratch->links : 0);
}

static gint64
rate_difficulty (const Climber *self)
{
  KsScratchBoard *scratch = self->context->scratch;

  return self->stays_unique && scratch->routes > 1 ? WORST : ks_difficulty_score (scratch, NULL);
}

static void
sample_route (Climber *self)
{
  const KsScratchBoard *scratch = self->context->scratch;
  int position = scratch->goal + (scratch->ways_on[scratch->goal] > 0 ? 0 : scratch->n_cells);
  int sources[KS_MAX_MOVES];
  int count;

  g_array_set_size (self->sample, 0);
  g_array_append_val (self->sample, position);
  while ((count = ks_scratch_board_list_sources (scratch, position, sources)) > 0)
    {
      position = sources[roll (self, count)];
      g_array_append_val (self->sample, position);
    }
}

static gint64
measure (Climber *self)
{
  KsScratchBoard *scratch = self->context->scratch;

  if (ks_scratch_board_find_routes (scratch) == 0 ||
      g_cancellable_is_cancelled (scratch->cancellable))
    return WORST;

  sample_route (self);
  return self->rate (self);
}

static void
keep (Climber *self, gint64 rating)
{
  GArray *route = self->sample;

  self->sample = self->route;
  self->route = route;
  self->rating = rating;
}

static Climber
climber_of (KsImproveContext *context, gint64 (*rate) (const Climber *self), guint max_changes)
{
  return (Climber){
    .context = context,
    .rate = rate,
    .max_changes = max_changes,
    .route = g_array_new (FALSE, FALSE, sizeof (int)),
    .sample = g_array_new (FALSE, FALSE, sizeof (int)),
    .changes = g_array_new (FALSE, FALSE, sizeof (int)),
  };
}

/* May be a cell of the padding. */
static int
pick_cell (const Climber *self)
{
  const KsScratchBoard *scratch = self->context->scratch;
  int position = g_array_index (self->route, int, roll (self, self->route->len));
  int form = ks_scratch_board_form_of (scratch, position);
  int cell = ks_scratch_board_cell_of (scratch, position);
  int kind = roll (self, 8);

  if (kind == 0)
    return roll (self, scratch->n_cells);
  if (kind < 4)
    return cell + scratch->steps[form][roll (self, scratch->rules->forms[form].n_moves)];
  return cell;
}

static void
note_change (Climber *self, int cell)
{
  for (guint i = 0; i < self->changes->len; i++)
    if (g_array_index (self->changes, int, i) == cell)
      g_array_remove_index_fast (self->changes, i);

  if (self->context->scratch->tiles[cell] != self->context->original[cell])
    g_array_append_val (self->changes, cell);
}

static void
try_change (Climber *self)
{
  KsImproveContext *context = self->context;
  KsTile *tiles = context->scratch->tiles;
  int cell = pick_cell (self);
  KsTile old = tiles[cell];
  KsTile tile = context->palette[roll (self, context->n_palette)];
  int undone = cell; /* At the limit, a new change takes the place of an old one. */
  KsTile undone_tile;
  gint64 rating;

  context->scratch->work++;
  if (old == KS_SCRATCH_BOARD_EDGE || ks_tile_is_marker (old) ||
      context->scratch->passages[old] == context->scratch->passages[tile])
    return;

  if (self->changes->len >= self->max_changes)
    undone = g_array_index (self->changes, int, roll (self, self->changes->len));
  undone_tile = tiles[undone];
  tiles[undone] = context->original[undone];
  tiles[cell] = tile;

  rating = measure (self);
  if (rating < self->rating)
    {
      tiles[undone] = undone_tile;
      tiles[cell] = old;
      return;
    }

  keep (self, rating);
  note_change (self, undone);
  note_change (self, cell);
}

static void
climb (Climber *self, gint64 target, int percent)
{
  while (self->rating < target && ks_improve_may_go_on (self->context, percent))
    try_change (self);
}

/* Takes back changes for as long as the rating stays at @least. */
static void
prune (Climber *self, gint64 least)
{
  KsImproveContext *context = self->context;
  KsTile *tiles = context->scratch->tiles;

  for (gboolean again = TRUE; again;)
    {
      again = FALSE;
      for (int cell = 0; cell < context->scratch->n_cells; cell++)
        {
          KsTile tile = tiles[cell];

          if (tile == context->original[cell])
            continue;
          if (!ks_improve_may_go_on (context, 100))
            return;

          tiles[cell] = context->original[cell];
          if (measure (self) >= least)
            again = TRUE;
          else
            tiles[cell] = tile;
        }
    }
}

void
ks_improve_revert_needless (KsImproveContext *self)
{
  g_auto (Climber) climber = climber_of (self, rate_solvable, 0);

  prune (&climber, 0);
}

/* Every other optimal route must join the sampled one somewhere, so this blocks the squares that
 * they join it from. It takes one pass, however many they are. */
static void
fence_route (Climber *self, KsTile obstacle)
{
  KsScratchBoard *scratch = self->context->scratch;
  g_autofree guint8 *on_route = g_malloc0 (scratch->n_cells);
  g_autoptr (GArray) fence = g_array_new (FALSE, FALSE, sizeof (int));

  for (guint i = 0; i < self->sample->len; i++)
    {
      int position = g_array_index (self->sample, int, i);
      int sources[KS_MAX_MOVES];

      on_route[ks_scratch_board_cell_of (scratch, position)] = TRUE;
      g_array_append_vals (fence, sources,
                           ks_scratch_board_list_sources (scratch, position, sources));
    }

  /* Or it reaches the goal in the other form. */
  for (int end = scratch->goal; end < scratch->n_positions; end += scratch->n_cells)
    if (scratch->ways_on[end] > 0)
      {
        int sources[KS_MAX_MOVES];

        g_array_append_vals (fence, sources, ks_scratch_board_list_sources (scratch, end, sources));
      }

  for (guint i = 0; i < fence->len; i++)
    {
      int cell = ks_scratch_board_cell_of (scratch, g_array_index (fence, int, i));

      if (!on_route[cell])
        scratch->tiles[cell] = obstacle;
    }
}

gboolean
ks_improve_make_unique (KsImproveContext *self)
{
  g_auto (Climber) climber = climber_of (self, rate_uniqueness, MAX_CHANGES_FOR_UNIQUE);
  KsTile last = self->palette[self->n_palette - 1];

  sample_route (&climber);
  keep (&climber, rate_uniqueness (&climber));
  climb (&climber, 0, 50);

  if (climber.rating < 0 && self->scratch->passages[last] == KS_PASSAGE_BLOCKED &&
      measure (&climber) != WORST)
    {
      fence_route (&climber, last);
      climber.rating = measure (&climber);
    }

  if (climber.rating < 0)
    return FALSE;

  prune (&climber, 0);
  return TRUE;
}

/* The next grade, and at least a quarter more than @score. */
static gint64
choose_target (int score)
{
  KsDifficulty next = MIN (ks_difficulty_from_score (score) + 1, KS_DIFFICULTY_EXPERT);

  return MAX (ks_difficulty_get_threshold (next), score + score / 4);
}

gboolean
ks_improve_make_harder (KsImproveContext *self)
{
  g_auto (Climber) climber = climber_of (self, rate_difficulty, MAX_CHANGES_FOR_HARDER);
  int before;
  gint64 target;

  climber.stays_unique = self->scratch->routes == 1;
  sample_route (&climber);
  before = ks_difficulty_score (self->scratch, NULL);
  target = choose_target (before);
  keep (&climber, before);

  climb (&climber, target, 75);
  if (climber.rating <= before)
    return FALSE;

  prune (&climber, MIN (climber.rating, target));
  return TRUE;
}

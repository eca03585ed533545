/* Make Unique and Make Harder: repaints one square at a time, mostly on or beside an optimal route,
 * and keeps what is no worse. Then it takes back the changes that turn out not to be needed. */

#include "solver/analysis/ks-difficulty.h"
#include "solver/generate/improve/ks-workshop.h"

#define WORST G_MININT64
#define MAX_CHANGES_FOR_HARDER 10
#define MAX_CHANGES_FOR_UNIQUE 64

typedef struct Climber Climber;

struct Climber
{
  KsWorkshop *shop;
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
  return g_rand_int_range (self->shop->rand, 0, (int) sides);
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
  const KsTrial *trial = self->shop->trial;

  return 1 - (gint64) trial->routes - (trial->routes == G_MAXUINT32 ? trial->links : 0);
}

static gint64
rate_difficulty (const Climber *self)
{
  KsTrial *trial = self->shop->trial;

  return self->stays_unique && trial->routes > 1 ? WORST : ks_difficulty_score (trial, NULL);
}

static void
sample_route (Climber *self)
{
  const KsTrial *trial = self->shop->trial;
  int position = trial->goal + (trial->ways_on[trial->goal] > 0 ? 0 : trial->n_cells);
  int sources[KS_MAX_MOVES];
  int count;

  g_array_set_size (self->sample, 0);
  g_array_append_val (self->sample, position);
  while ((count = ks_trial_list_sources (trial, position, sources)) > 0)
    {
      position = sources[roll (self, count)];
      g_array_append_val (self->sample, position);
    }
}

static gint64
measure (Climber *self)
{
  KsTrial *trial = self->shop->trial;

  if (ks_trial_find_routes (trial) == 0 || g_cancellable_is_cancelled (trial->cancellable))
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
climber_of (KsWorkshop *shop, gint64 (*rate) (const Climber *self), guint max_changes)
{
  return (Climber){
    .shop = shop,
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
  const KsTrial *trial = self->shop->trial;
  int position = g_array_index (self->route, int, roll (self, self->route->len));
  int form = ks_trial_form_of (trial, position);
  int cell = ks_trial_cell_of (trial, position);
  int kind = roll (self, 8);

  if (kind == 0)
    return roll (self, trial->n_cells);
  if (kind < 4)
    return cell + trial->steps[form][roll (self, trial->rules->forms[form].n_moves)];
  return cell;
}

static void
note_change (Climber *self, int cell)
{
  for (guint i = 0; i < self->changes->len; i++)
    if (g_array_index (self->changes, int, i) == cell)
      g_array_remove_index_fast (self->changes, i);

  if (self->shop->trial->tiles[cell] != self->shop->original[cell])
    g_array_append_val (self->changes, cell);
}

static void
try_change (Climber *self)
{
  KsWorkshop *shop = self->shop;
  KsTile *tiles = shop->trial->tiles;
  int cell = pick_cell (self);
  KsTile old = tiles[cell];
  KsTile tile = shop->palette[roll (self, shop->n_palette)];
  int undone = cell; /* At the limit, a new change takes the place of an old one. */
  KsTile undone_tile;
  gint64 rating;

  shop->trial->work++;
  if (old == KS_TRIAL_EDGE || ks_tile_is_marker (old) ||
      shop->trial->passages[old] == shop->trial->passages[tile])
    return;

  if (self->changes->len >= self->max_changes)
    undone = g_array_index (self->changes, int, roll (self, self->changes->len));
  undone_tile = tiles[undone];
  tiles[undone] = shop->original[undone];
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
  while (self->rating < target && ks_workshop_may_go_on (self->shop, percent))
    try_change (self);
}

/* Takes back changes for as long as the rating stays at @least. */
static void
prune (Climber *self, gint64 least)
{
  KsWorkshop *shop = self->shop;
  KsTile *tiles = shop->trial->tiles;

  for (gboolean again = TRUE; again;)
    {
      again = FALSE;
      for (int cell = 0; cell < shop->trial->n_cells; cell++)
        {
          KsTile tile = tiles[cell];

          if (tile == shop->original[cell])
            continue;
          if (!ks_workshop_may_go_on (shop, 100))
            return;

          tiles[cell] = shop->original[cell];
          if (measure (self) >= least)
            again = TRUE;
          else
            tiles[cell] = tile;
        }
    }
}

void
ks_workshop_revert_needless (KsWorkshop *self)
{
  g_auto (Climber) climber = climber_of (self, rate_solvable, 0);

  prune (&climber, 0);
}

/* Every other optimal route must join the sampled one somewhere, so this blocks the squares that
 * they join it from. It takes one pass, however many they are. */
static void
fence_route (Climber *self, KsTile obstacle)
{
  KsTrial *trial = self->shop->trial;
  g_autofree guint8 *on_route = g_malloc0 (trial->n_cells);
  g_autoptr (GArray) fence = g_array_new (FALSE, FALSE, sizeof (int));

  for (guint i = 0; i < self->sample->len; i++)
    {
      int position = g_array_index (self->sample, int, i);
      int sources[KS_MAX_MOVES];

      on_route[ks_trial_cell_of (trial, position)] = TRUE;
      g_array_append_vals (fence, sources, ks_trial_list_sources (trial, position, sources));
    }

  /* Or it reaches the goal in the other form. */
  for (int end = trial->goal; end < trial->n_positions; end += trial->n_cells)
    if (trial->ways_on[end] > 0)
      {
        int sources[KS_MAX_MOVES];

        g_array_append_vals (fence, sources, ks_trial_list_sources (trial, end, sources));
      }

  for (guint i = 0; i < fence->len; i++)
    {
      int cell = ks_trial_cell_of (trial, g_array_index (fence, int, i));

      if (!on_route[cell])
        trial->tiles[cell] = obstacle;
    }
}

gboolean
ks_workshop_make_unique (KsWorkshop *self)
{
  g_auto (Climber) climber = climber_of (self, rate_uniqueness, MAX_CHANGES_FOR_UNIQUE);
  KsTile last = self->palette[self->n_palette - 1];

  sample_route (&climber);
  keep (&climber, rate_uniqueness (&climber));
  climb (&climber, 0, 50);

  if (climber.rating < 0 && self->trial->passages[last] == KS_PASSAGE_BLOCKED &&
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
ks_workshop_make_harder (KsWorkshop *self)
{
  g_auto (Climber) climber = climber_of (self, rate_difficulty, MAX_CHANGES_FOR_HARDER);
  int before;
  gint64 target;

  climber.stays_unique = self->trial->routes == 1;
  sample_route (&climber);
  before = ks_difficulty_score (self->trial, NULL);
  target = choose_target (before);
  keep (&climber, before);

  climb (&climber, target, 75);
  if (climber.rating <= before)
    return FALSE;

  prune (&climber, MIN (climber.rating, target));
  return TRUE;
}

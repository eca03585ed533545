#include "solver/generate/ks-bounds.h"

#include "solver/generate/ks-repaint.h"

/* What the piece may come to be and to have, on some board. */
typedef struct
{
  const KsRules *rules;
  int rows;
  int columns;
  guint forms; /* a bit for each */
  guint8 counts[KS_MAX_ITEMS][KS_MAX_ITEM_COUNT + 1];
  gboolean has_grown;
} Reach;

/* What a change can do within a Reach. Each has a bit for each item, and FORM_BIT. */
typedef struct
{
  guint refuses;
  guint alters;
  gboolean is_possible;
} Effects;

#define FORM_BIT (1U << KS_MAX_ITEMS)

static Effects
find_effects (const Reach *self, const KsChange *change, guint forms)
{
  Effects effects = { 0 };
  guint allows = 0;

  for (guint64 left = forms; left != 0;)
    {
      int form = ks_take_bit (&left);
      gboolean refuses = change->form_after[form] == KS_REFUSED;

      *(refuses ? &effects.refuses : &allows) |= FORM_BIT;
      effects.alters |= !refuses && change->form_after[form] != form ? FORM_BIT : 0;
    }

  for (guint64 left = change->items; left != 0;)
    for (int item = ks_take_bit (&left), count = 0; count <= self->rules->items[item].most; count++)
      if (self->counts[item][count])
        {
          gboolean refuses = change->count_after[item][count] == KS_REFUSED;

          *(refuses ? &effects.refuses : &allows) |= 1U << item;
          effects.alters |= (guint) (!refuses && change->count_after[item][count] != count) << item;
        }

  effects.is_possible = allows == (FORM_BIT | change->items);
  return effects;
}

static void
extend (Reach *self, const KsChange *change, guint forms)
{
  guint former_forms = self->forms;

  if (change == NULL || !find_effects (self, change, forms).is_possible)
    return;

  for (guint64 left = forms; left != 0;)
    {
      int form = ks_take_bit (&left);

      if (change->form_after[form] != KS_REFUSED)
        self->forms |= 1U << change->form_after[form];
    }
  self->has_grown |= self->forms != former_forms;

  for (guint64 left = change->items; left != 0;)
    for (int item = ks_take_bit (&left), count = self->rules->items[item].most; count >= 0; count--)
      if (self->counts[item][count] && change->count_after[item][count] != KS_REFUSED)
        {
          guint8 *after = &self->counts[item][(guint8) change->count_after[item][count]];

          self->has_grown |= !*after;
          *after = TRUE;
        }
}

static gboolean
fits (const Reach *self, int form, int move)
{
  KsOffset leap = self->rules->forms[form].moves[move];

  return ABS (leap.rows) < self->rows && ABS (leap.columns) < self->columns;
}

static gboolean
has_first_move (const Reach *self)
{
  const KsFormInfo *form = &self->rules->forms[0];

  for (int i = 0; i < form->n_moves; i++)
    if (fits (self, 0, i) && (form->details[i].change == NULL ||
                              find_effects (self, form->details[i].change, 1).is_possible))
      return TRUE;

  return FALSE;
}

/* Returns what the moves depend on, as in Effects. */
static guint
extend_fully (Reach *self)
{
  const KsRules *rules = self->rules;
  guint tested = FORM_BIT;

  do
    {
      self->has_grown = FALSE;
      for (int tile = 0; tile < rules->n_tiles; tile++)
        {
          tested |= find_effects (self, &rules->tiles[tile].change, self->forms).refuses;
          extend (self, &rules->tiles[tile].change, self->forms);
        }

      for (guint64 left = self->forms; left != 0;)
        for (int form = ks_take_bit (&left), i = 0; i < rules->forms[form].n_moves; i++)
          {
            const KsChange *change = rules->forms[form].details[i].change;

            if (change != NULL && fits (self, form, i))
              {
                tested |= change->items;
                extend (self, change, 1U << form);
              }
          }
    }
  while (self->has_grown);

  return tested;
}

/* An optimal route repeats no position, and has a stretch before each star and one after. */
static int
count_most_moves (const Reach *self, guint32 enterable)
{
  const KsRules *rules = self->rules;
  guint32 stars = ks_rules_list_tiles_with (rules, KS_WORD_BIT (KS_WORD_STAR));
  guint32 ice = ks_rules_list_tiles_with (rules, KS_WORD_BIT (KS_WORD_ICE));
  gint64 n_squares = (gint64) self->rows * self->columns;
  gint64 n_positions = __builtin_popcount (self->forms);
  gint64 extra_cost = 0;

  /* A square between the two ends takes two turns at most: one in each form, or a shot and a step.
   */
  if (rules->is_built_in)
    return (int) (2 * n_squares - 2);

  for (int item = 0; item < rules->n_items; item++)
    {
      int n_counts = 0;

      for (int count = 0; count <= rules->items[item].most; count++)
        n_counts += self->counts[item][count];
      n_positions *= n_counts;
    }

  if (enterable & stars)
    n_positions *= 1 + MIN (KS_MAX_STARS, n_squares - 2);
  if ((enterable & ~(1U << KS_TILE_START | 1U << KS_TILE_GOAL)) == 0)
    n_squares = 2;

  for (guint64 left = enterable; left != 0;)
    {
      int tile = ks_take_bit (&left);

      extra_cost = MAX (extra_cost, rules->tiles[tile].extra_cost);
    }
  if (enterable & ice)
    extra_cost *= MAX (self->rows, self->columns);

  return (int) MIN ((n_positions * n_squares - 1) * (1 + extra_cost), G_MAXINT);
}

gboolean
ks_bounds_choose_portals (const KsRules *rules, int rows, int columns, guint32 *portals)
{
  guint32 stars = ks_rules_list_tiles_with (rules, KS_WORD_BIT (KS_WORD_STAR));
  guint32 all = ks_rules_list_tiles_with (rules, KS_WORD_BIT (KS_WORD_PORTAL));
  const guint32 choices[] = { all & ~stars, all & stars };
  int stars_left = ks_rules_get_max_stars (rules, rows, columns);
  int squares_left = rows * columns - 2;

  *portals = 0;
  for (int is_star = 0; is_star < 2; is_star++)
    for (guint64 left = choices[is_star]; left != 0 && squares_left >= 2; squares_left -= 2)
      {
        *portals |= 1U << ks_take_bit (&left);
        stars_left -= 2 * is_star;
      }

  return stars_left >= squares_left && (squares_left == 0 || (stars & ~all) != 0);
}

KsBounds
ks_bounds_find (const KsRules *rules, int rows, int columns)
{
  const guint32 own_words =
      KS_COUNTED_WORDS | KS_WORD_BIT (KS_WORD_ICE) | KS_WORD_BIT (KS_WORD_COSTS);
  Reach reach = { rules, rows, columns, .forms = 1 };
  KsBounds bounds = { .least_moves = 1 + rules->tiles[KS_TILE_GOAL].extra_cost };
  guint32 enterable = 0;
  guint32 portals;
  guint tested;

  for (int item = 0; item < rules->n_items; item++)
    reach.counts[item][rules->items[item].at_start] = TRUE;
  bounds.can_move = has_first_move (&reach);
  tested = extend_fully (&reach);

  for (int tile = 0; tile < rules->n_tiles; tile++)
    {
      const KsTileInfo *info = &rules->tiles[tile];
      Effects effects = find_effects (&reach, &info->change, reach.forms);

      enterable |= (guint32) effects.is_possible << tile;
      if (ks_tile_is_special (info) &&
          (info->words & own_words || effects.refuses != 0 || effects.alters & tested))
        bounds.may_matter |= 1U << tile;
    }

  bounds.can_win = (enterable & 1U << KS_TILE_GOAL) != 0;
  bounds.can_fill = !(rules->tiles[ks_rules_find_ground (rules)].words & KS_COUNTED_WORDS) ||
                    ks_bounds_choose_portals (rules, rows, columns, &portals);
  bounds.most_moves = count_most_moves (&reach, enterable);

  return bounds;
}

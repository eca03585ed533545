#include "solver/generate/ks-likeness.h"

#include "solver/generate/ks-random.h"

/* One after another, these take a board through its eight orientations and back. */
static const KsTransform tour[] = {
  KS_TURN_CLOCKWISE, KS_TURN_CLOCKWISE, KS_TURN_CLOCKWISE, KS_FLIP_LEFT_RIGHT,
  KS_TURN_CLOCKWISE, KS_TURN_CLOCKWISE, KS_TURN_CLOCKWISE, KS_FLIP_LEFT_RIGHT,
};

static KsOffset
transform_leap (KsOffset leap, const KsTransform *transforms, int n_transforms)
{
  for (int i = 0; i < n_transforms; i++)
    switch (transforms[i])
      {
      case KS_TURN_CLOCKWISE:
        leap = (KsOffset){ leap.columns, -leap.rows };
        break;
      case KS_TURN_ANTICLOCKWISE:
        leap = (KsOffset){ -leap.columns, leap.rows };
        break;
      case KS_FLIP_LEFT_RIGHT:
        leap.columns = -leap.columns;
        break;
      default:
        leap.rows = -leap.rows;
      }

  return leap;
}

/* The first move from @move on that goes the same way as @leap, or the number of moves. */
static int
find_along (const KsFormInfo *form, int move, KsOffset leap)
{
  for (; move < form->n_moves; move++)
    {
      KsOffset other = form->moves[move];

      if (leap.rows * other.columns == leap.columns * other.rows &&
          leap.rows * other.rows + leap.columns * other.columns > 0)
        break;
    }

  return move;
}

static gboolean
have_same_effect (const KsRules *rules, int form, int a, int b)
{
  const KsMoveDetails *details = rules->forms[form].details;
  const KsMoveGroup *groups = rules->definition->pieces[form].groups;

  return details[a].range == details[b].range &&
         groups[details[a].group].spends == groups[details[b].group].spends &&
         groups[details[a].group].becomes == groups[details[b].group].becomes;
}

/* Of moves that aim at one square the earlier counts, so those along a line keep their order. */
static gboolean
keep_moves (const KsTransform *transforms, int n_transforms, const KsRules *rules)
{
  for (int form = 0; form < rules->n_forms; form++)
    for (int move = 0; move < rules->forms[form].n_moves; move++)
      {
        const KsFormInfo *info = &rules->forms[form];
        KsOffset leap = info->moves[move];
        KsOffset image = transform_leap (leap, transforms, n_transforms);
        int match = find_along (info, 0, image);

        for (int i = find_along (info, 0, leap); i < move; i = find_along (info, i + 1, leap))
          match = find_along (info, match + 1, image);

        if (match >= info->n_moves || !ks_offset_equal (info->moves[match], image) ||
            !have_same_effect (rules, form, move, match))
          return FALSE;
      }

  return TRUE;
}

gboolean
ks_transform_keeps_moves (KsTransform transform, const KsRules *rules)
{
  return keep_moves (&transform, 1, rules);
}

guint
ks_board_hash_alike (gconstpointer board)
{
  const KsBoard *self = board;
  guint hash = 0;

  for (int row = 0; row < self->rows; row++)
    for (int column = 0; column < self->columns; column++)
      {
        guint64 down = MIN (row, self->rows - 1 - row);
        guint64 across = MIN (column, self->columns - 1 - column);
        KsRandom rng = { (MIN (down, across) * KS_MAX_SIDE + MAX (down, across)) * KS_MAX_TILES +
                         ks_board_row (self, row)[column] };

        hash += (guint) ks_random_next (&rng);
      }

  return hash;
}

gboolean
ks_boards_are_alike (gconstpointer a, gconstpointer b)
{
  g_autoptr (KsBoard) image = ks_board_ref (a);

  for (int i = 0; i < (int) G_N_ELEMENTS (tour); i++)
    {
      g_autoptr (KsBoard) next = NULL;

      if (ks_board_equal (image, b) && keep_moves (tour, i, image->rules))
        return TRUE;

      next = ks_board_transform (image, tour[i]);
      ks_board_set (&image, next);
    }

  return FALSE;
}

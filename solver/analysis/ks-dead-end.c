#include "solver/analysis/ks-dead-end.h"

#include "solver/search/ks-solve.h"

/* A player waits for the answer, which may take a dozen searches. */
#define MAX_POSITIONS (1 << 20)

static gboolean
has_move (const KsBoard *board, KsPosition position)
{
  g_autoptr (GArray) aims = ks_list_aims (board, position);

  return aims->len > 0 || board->rules->can_fire;
}

static gboolean
count_helps (const KsBoard *board, KsPosition position, int item, int count,
             GCancellable *cancellable)
{
  if (position.items[item] == count)
    return FALSE;

  position.items[item] = (guint8) count;
  return ks_solve_moves (board, position, cancellable) != KS_NO_ROUTE;
}

KsDeadEnd
ks_dead_end_find (const KsBoard *board, KsPosition position, GCancellable *cancellable)
{
  const KsRules *rules = board->rules;
  int n_stars = ks_board_count_stars (board);
  gboolean is_small =
      ks_count_positions (rules, board->rows, board->columns, n_stars) <= MAX_POSITIONS;

  /* An item comes first, as it may also be why there is no move. */
  for (int item = 0; is_small && item < rules->n_items; item++)
    if (count_helps (board, position, item, rules->items[item].most, cancellable))
      return (KsDeadEnd){ KS_DEAD_END_TOO_FEW, item };
    else if (count_helps (board, position, item, 0, cancellable))
      return (KsDeadEnd){ KS_DEAD_END_TOO_MANY, item };

  if (!has_move (board, position))
    return (KsDeadEnd){ KS_DEAD_END_NO_MOVE, KS_NO_ITEM };

  if (is_small && ks_board_count_stars_left (board, position) > 0)
    {
      position.collected = (guint16) ((1U << n_stars) - 1);
      if (ks_solve_moves (board, position, cancellable) != KS_NO_ROUTE)
        return (KsDeadEnd){ KS_DEAD_END_STARS, KS_NO_ITEM };
    }

  return (KsDeadEnd){ KS_DEAD_END_OTHER, KS_NO_ITEM };
}

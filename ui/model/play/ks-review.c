#include "ui/model/play/ks-review.h"

/* More moves than these, and the two ways can no longer be told apart. */
#define MOVES_APART 3
#define MOST_MOVES_TO_MEET 6

gboolean
ks_game_is_mistake (KsGame *game, int number)
{
  int loss =
      number > 0 && number <= ks_game_get_length (game) ? ks_game_get_loss (game, number) : 0;

  return loss > 0 || loss == KS_NO_ROUTE;
}

int
ks_game_find_mistake (KsGame *game, int number, int direction)
{
  for (number += direction; number > 0 && number <= ks_game_get_length (game); number += direction)
    if (ks_game_is_mistake (game, number))
      return number;

  return 0;
}

int
ks_game_count_mistakes (KsGame *game, int number)
{
  int count = 0;

  for (; number > 0; number--)
    count += ks_game_is_mistake (game, number);

  return count;
}

/* Whether step @number moves to a square that the game has stood on since step @first. */
static gboolean
comes_back (KsGame *game, int first, int number)
{
  const KsStep *step = &ks_game_get_turn (game, number)->step;

  for (int i = first; step->action.kind == KS_ACTION_MOVE && i < number; i++)
    if (ks_square_equal (ks_game_get_turn (game, i)->step.position.square, step->position.square))
      return TRUE;

  return FALSE;
}

/* The last step that is worth drawing. Past the first few, doubling back would make a tangle. */
static int
find_last_to_compare (KsGame *game, int mistake)
{
  int limit = MIN (mistake - 1 + MOST_MOVES_TO_MEET, ks_game_get_length (game));
  int last = MIN (mistake - 1 + MOVES_APART, limit);

  while (last < limit && !comes_back (game, mistake - 1, last + 1))
    last++;

  return last;
}

KsComparison
ks_game_compare (KsGame *game, int mistake)
{
  const KsTurn *fork = ks_game_get_turn (game, mistake - 1);
  int last = find_last_to_compare (game, mistake);

  for (int count = 1; count <= fork->n_best; count++)
    {
      const KsStep *better = &fork->best[count - 1];

      for (int number = mistake; number <= last; number++)
        {
          const KsStep *played = &ks_game_get_turn (game, number)->step;

          if (better->action.kind == KS_ACTION_MOVE &&
              played->moves > fork->step.moves + better->moves &&
              ks_position_equal (better->position, played->position))
            return (KsComparison){ number, fork->best, count };
        }
    }

  return (KsComparison){ MIN (mistake - 1 + MOVES_APART, last), fork->best,
                         MIN (fork->n_best, MOVES_APART) };
}

#include "solver/analysis/ks-difficulty.h"

#include <glib/gi18n-lib.h>

#define BIT 256 /* the unit of scores */

/* How much the imagined player likes a move. One that needs a shot is liked half as much. */
#define WEIGHT_NEARER 16
#define WEIGHT_OTHER 4
#define WEIGHT_BACK 1

#define CERTAIN ((KsChance){ 1U << 31, -31 })

static const struct
{
  const char *id;
  const char *name;
  int threshold;
} grades[] = {
  [KS_DIFFICULTY_NONE] = { NULL, N_ ("Unsolvable"), KS_NO_ROUTE },
  [KS_DIFFICULTY_EASY] = { "easy", N_ ("Easy"), 0 },
  [KS_DIFFICULTY_MEDIUM] = { "medium", N_ ("Medium"), 5 * BIT },
  [KS_DIFFICULTY_HARD] = { "hard", N_ ("Hard"), 12 * BIT },
  [KS_DIFFICULTY_EXPERT] = { "expert", N_ ("Expert"), 22 * BIT },
};

/* The moves open to the player in one position. */
typedef struct
{
  int targets[KS_MAX_MOVES];
  int weights[KS_MAX_MOVES];
  int count;
  int total;
} Choices;

/* @mantissa is not 0. */
static KsChance
normalize (guint64 mantissa, int exponent)
{
  int zeros = __builtin_clzll (mantissa);

  return (KsChance){ (mantissa << zeros) >> 32, exponent + 32 - zeros };
}

static KsChance
scale (KsChance chance, int numerator, int denominator)
{
  g_assert (denominator > 0);

  return normalize (((guint64) chance.mantissa << 16) * numerator / denominator,
                    chance.exponent - 16);
}

static KsChance
add (KsChance a, KsChance b)
{
  int exponent = MAX (a.exponent, b.exponent);

  return normalize (((guint64) a.mantissa >> MIN (exponent - a.exponent, 32)) +
                        ((guint64) b.mantissa >> MIN (exponent - b.exponent, 32)),
                    exponent);
}

/* -log2 (chance) in BITs. Each squaring of the mantissa gives one binary place. */
static gint64
to_surprise (KsChance chance)
{
  gint64 logarithm = (gint64) (chance.exponent + 31) * BIT;
  guint64 mantissa = chance.mantissa;

  for (int place = BIT / 2; place > 0; place /= 2)
    {
      int carry;

      mantissa = (mantissa * mantissa) >> 31;
      carry = (int) (mantissa >> 32);
      mantissa >>= carry;
      logarithm += (gint64) carry * place;
    }

  return MAX (-logarithm, 0);
}

static KsOffset
offset_to_goal (const KsScratchBoard *scratch, int cell)
{
  KsSquare square = ks_scratch_board_square (scratch, cell);
  KsSquare goal = ks_scratch_board_square (scratch, scratch->goal);

  return (KsOffset){ goal.row - square.row, goal.column - square.column };
}

static void
list_choices (const KsScratchBoard *scratch, int position, Choices *choices)
{
  int form = ks_scratch_board_form_of (scratch, position);
  int cell = ks_scratch_board_cell_of (scratch, position);
  const KsFormInfo *info = &scratch->rules->forms[form];
  KsOffset way = offset_to_goal (scratch, cell);

  choices->count = 0;
  choices->total = 0;
  for (int i = 0; i < info->n_moves; i++)
    {
      KsOffset move = info->moves[i];
      int target = cell + scratch->steps[form][i];
      KsPassage passage = ks_scratch_board_passage (scratch, target);
      /* How much less the square of the straight distance to the goal becomes. */
      int gain =
          move.rows * (2 * way.rows - move.rows) + move.columns * (2 * way.columns - move.columns);
      int weight = (gain > 0 ? WEIGHT_NEARER : WEIGHT_OTHER) >> (passage == KS_PASSAGE_NEEDS_SHOT);

      if (passage == KS_PASSAGE_BLOCKED)
        continue;

      choices->targets[choices->count] =
          ks_passage_form (passage, form) * scratch->n_cells + target;
      choices->weights[choices->count++] = weight;
      choices->total += weight;
    }
}

/* The weight of all the choices of a player who came from @source. With a single way on, nobody
 * turns back. */
static int
total_after (const Choices *choices, int source)
{
  for (int i = 0; i < choices->count; i++)
    if (choices->targets[i] == source)
      return choices->total - choices->weights[i] + (choices->count == 2 ? 0 : WEIGHT_BACK);

  return choices->total;
}

/* The chance of playing on optimally from @next, after arriving from @source. What is stored
 * for a position is that chance times total_after(), which is the same for every source. */
static KsChance
chance_after (const KsScratchBoard *scratch, int next, int source, int weight)
{
  Choices choices;

  if (ks_scratch_board_cell_of (scratch, next) == scratch->goal)
    return scale (CERTAIN, weight, 1);

  list_choices (scratch, next, &choices);
  return scale (scratch->chances[next], weight, total_after (&choices, source));
}

static KsChance
sum_optimal_choices (const KsScratchBoard *scratch, int position)
{
  KsChance sum = { 0, G_MININT32 / 2 };
  Choices choices;

  list_choices (scratch, position, &choices);
  for (int i = 0; i < choices.count; i++)
    {
      int next = choices.targets[i];
      int cost = ks_passage_cost (
          ks_scratch_board_passage (scratch, ks_scratch_board_cell_of (scratch, next)));

      if (scratch->ways_on[next] > 0 && scratch->levels[next] == scratch->levels[position] + cost)
        sum = add (sum, chance_after (scratch, next, position, choices.weights[i]));
    }

  return sum;
}

/* How unlikely the player is to play an optimal route, in BITs. */
static gint64
find_surprise (KsScratchBoard *scratch)
{
  for (int i = scratch->n_order - 1; i >= 0; i--)
    {
      int position = scratch->order[i];

      if (ks_scratch_board_should_stop (scratch, i))
        return 0;
      if (position < 0 || scratch->ways_on[position] == 0)
        continue;

      scratch->chances[position] = sum_optimal_choices (scratch, position);
      scratch->work += 8;
    }

  return to_surprise (chance_after (scratch, scratch->start, -1, 1));
}

/* The moves that the mere distance from the start to the goal calls for. */
static int
count_direct_moves (const KsScratchBoard *scratch)
{
  const KsFormInfo *form = &scratch->rules->forms[0];
  KsOffset way = offset_to_goal (scratch, scratch->start);
  int reach = 1;
  int span = 1;

  for (int i = 0; i < form->n_moves; i++)
    {
      reach = MAX (reach, form->moves[i].rows);
      span = MAX (span, form->moves[i].rows + form->moves[i].columns);
    }

  return MAX ((MAX (ABS (way.rows), ABS (way.columns)) + reach - 1) / reach,
              (ABS (way.rows) + ABS (way.columns) + span - 1) / span);
}

/* In eighths. */
static int
weigh_specials (int moves, int moves_plain)
{
  if (moves_plain == moves)
    return 4;

  return moves_plain == KS_NO_ROUTE ? 12 : MIN (7 + ABS (moves - moves_plain), 12);
}

int
ks_difficulty_score (KsScratchBoard *scratch, int *moves_plain)
{
  int moves = scratch->moves;
  int counted_moves;
  int plain;
  gint64 surprise;

  if (moves == KS_NO_ROUTE || g_cancellable_is_cancelled (scratch->cancellable))
    return KS_NO_ROUTE;

  /* Slips add up over any long way, but crossing open ground is no puzzle. */
  counted_moves = MAX (2 + 2 * (moves - count_direct_moves (scratch)), 2);
  surprise = find_surprise (scratch) * MIN (counted_moves, moves) / moves;

  plain = ks_scratch_board_solve_plain (scratch);
  if (moves_plain != NULL)
    *moves_plain = plain;

  return (int) MIN (surprise * weigh_specials (moves, plain) / 8, G_MAXINT / 2);
}

KsDifficulty
ks_difficulty_from_score (int score)
{
  KsDifficulty difficulty = KS_DIFFICULTY_EXPERT;

  while (difficulty > KS_DIFFICULTY_NONE && score < grades[difficulty].threshold)
    difficulty--;

  return difficulty;
}

int
ks_difficulty_get_threshold (KsDifficulty difficulty)
{
  return grades[difficulty].threshold;
}

KsDifficulty
ks_difficulty_estimate (const KsBoard *board, GCancellable *cancellable)
{
  g_autoptr (KsScratchBoard) scratch = ks_scratch_board_new (board);

  scratch->cancellable = cancellable;
  ks_scratch_board_find_routes (scratch);

  return ks_difficulty_from_score (ks_difficulty_score (scratch, NULL));
}

const char *
ks_difficulty_get_id (KsDifficulty difficulty)
{
  return grades[difficulty].id;
}

const char *
ks_difficulty_get_name (KsDifficulty difficulty)
{
  return _ (grades[difficulty].name);
}

gboolean
ks_difficulty_parse (const char *id, KsDifficulty *difficulty)
{
  for (KsDifficulty grade = KS_DIFFICULTY_EASY; grade <= KS_DIFFICULTY_EXPERT; grade++)
    if (g_strcmp0 (grades[grade].id, id) == 0)
      {
        *difficulty = grade;
        return TRUE;
      }

  return FALSE;
}

#include "solver/analysis/ks-difficulty.h"

#include <glib/gi18n-lib.h>

#define BIT 256 /* the unit of scores */

/* How much the imagined player likes a move. One that needs a shot is liked half as much. */
#define WEIGHT_NEARER 16
#define WEIGHT_OTHER 4
#define WEIGHT_BACK 1

/* mantissa * 2^exponent, since the chance of playing a long route is too small for fixed point. */
typedef struct
{
  guint32 mantissa;
  gint32 exponent;
} Chance;

#define CERTAIN ((Chance){ 1U << 31, -31 })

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
  int targets[KS_MAX_MOVES]; /* by move, like the weights */
  int weights[KS_MAX_MOVES]; /* 0 for a blocked one */
  int count;
  int total;
} Choices;

/* @mantissa is not 0. */
static Chance
normalize (guint64 mantissa, int exponent)
{
  int zeros = __builtin_clzll (mantissa);

  return (Chance){ (mantissa << zeros) >> 32, exponent + 32 - zeros };
}

static Chance
scale (Chance chance, int numerator, int denominator)
{
  g_assert (denominator > 0);

  return normalize (((guint64) chance.mantissa << 16) * numerator / denominator,
                    chance.exponent - 16);
}

static Chance
add (Chance a, Chance b)
{
  int exponent = MAX (a.exponent, b.exponent);

  return normalize (((guint64) a.mantissa >> MIN (exponent - a.exponent, 32)) +
                        ((guint64) b.mantissa >> MIN (exponent - b.exponent, 32)),
                    exponent);
}

/* -log2 (chance) in BITs. Each squaring of the mantissa gives one binary place. */
static gint64
to_surprise (Chance chance)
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
offset_to_goal (const KsScratchBoard *board, int cell)
{
  return ks_offset_between (ks_scratch_board_square (board, cell),
                            ks_scratch_board_square (board, board->goal));
}

static Choices
list_choices (const KsSearch *search, int state)
{
  const KsScratchBoard *board = search->board;
  const KsFormInfo *form = &board->rules->forms[ks_scratch_board_form_of (board, state)];
  KsOffset way = offset_to_goal (board, ks_scratch_board_cell_of (board, state));
  Choices choices = { 0 };

  for (int i = 0; i < form->n_moves; i++)
    {
      KsOffset move = form->moves[i];
      int cost = ks_search_step (search, state, i, &choices.targets[i]);
      /* How much less the square of the straight distance to the goal becomes. */
      int gain =
          move.rows * (2 * way.rows - move.rows) + move.columns * (2 * way.columns - move.columns);

      choices.weights[i] = cost > 0 ? (gain > 0 ? WEIGHT_NEARER : WEIGHT_OTHER) >> (cost - 1) : 0;
      choices.total += choices.weights[i];
      choices.count += cost > 0;
    }

  return choices;
}

/* The weight of all the choices of a player who came from @source. With a single way on, nobody
 * turns back. */
static int
total_after (const Choices *choices, int source)
{
  for (int i = 0; i < KS_MAX_MOVES; i++)
    if (choices->targets[i] == source && choices->weights[i] > 0)
      return choices->total - choices->weights[i] + (choices->count == 2 ? 0 : WEIGHT_BACK);

  return choices->total;
}

/* @weight times the chance of playing on optimally from the node at @index, after arriving from the
 * state @source. @sums has for each node that chance times total_after(), which is the same for
 * every source. */
static Chance
chance_after (const KsRouteGraph *routes, const Chance *sums, int index, int source, int weight)
{
  Choices choices;

  if (routes->nodes[index].optimal_moves == 0)
    return scale (CERTAIN, weight, 1);

  choices = list_choices (routes->search, routes->nodes[index].state);
  return scale (sums[index], weight, total_after (&choices, source));
}

/* How unlikely the player is to play an optimal route, in BITs. */
static gint64
find_surprise (const KsRouteGraph *routes)
{
  KsScratchBoard *board = routes->search->board;
  g_autofree Chance *sums = g_new (Chance, routes->n_nodes);

  for (int i = 0; i < routes->n_nodes; i++)
    {
      const KsRouteNode *node = &routes->nodes[i];
      Choices choices = list_choices (routes->search, node->state);

      if (ks_scratch_board_should_stop (board, i))
        return 0;

      sums[i] = (Chance){ 0, G_MININT32 / 2 };
      for (guint moves = node->optimal_moves; moves != 0;)
        {
          int move = ks_take_move (&moves);

          sums[i] =
              add (sums[i], chance_after (routes, sums, ks_route_graph_follow (routes, i, move),
                                          node->state, choices.weights[move]));
        }
    }

  board->work += 8L * routes->n_nodes;
  return to_surprise (chance_after (routes, sums, routes->n_nodes - 1, -1, 1));
}

/* The moves that the mere distance from the start to the goal calls for. */
static int
count_direct_moves (const KsScratchBoard *board)
{
  const KsFormInfo *form = &board->rules->forms[0];
  KsOffset way = offset_to_goal (board, board->start);
  int reach = 1;
  int span = 1;

  for (int i = 0; i < form->n_moves; i++)
    {
      reach = MAX (reach, MAX (ABS (form->moves[i].rows), ABS (form->moves[i].columns)));
      span = MAX (span, ABS (form->moves[i].rows) + ABS (form->moves[i].columns));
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
ks_difficulty_score (const KsRouteGraph *routes, int moves_plain)
{
  int moves = routes->moves;
  int counted_moves;
  gint64 surprise;

  if (routes->n_routes == 0)
    return KS_NO_ROUTE;

  /* Slips add up over any long way, but crossing open ground is no puzzle. */
  counted_moves = MAX (2 + 2 * (moves - count_direct_moves (routes->search->board)), 2);
  surprise = find_surprise (routes) * MIN (counted_moves, moves) / moves;

  return (int) MIN (surprise * weigh_specials (moves, moves_plain) / 8, G_MAXINT / 2);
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
  g_autoptr (KsScratchSolver) solver = ks_scratch_solver_new (board, cancellable);

  if (ks_scratch_solver_find_routes (solver) == 0)
    return KS_DIFFICULTY_NONE;

  return ks_difficulty_from_score (
      ks_difficulty_score (solver->routes, ks_scratch_solver_solve_plain (solver)));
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

#include "solver/generate/ks-surprise.h"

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

/* @way leads from the piece to the goal. The built-in moves are single leaps. */
static int
weigh (const KsFormInfo *form, KsOffset way, KsStateMove move)
{
  KsOffset leap = form->moves[move.move];
  gboolean is_nearer = leap.rows * leap.rows + leap.columns * leap.columns <
                       2 * (leap.rows * way.rows + leap.columns * way.columns);

  return (is_nearer ? WEIGHT_NEARER : WEIGHT_OTHER) >> (move.cost > 1);
}

/* @weight times the chance of playing on optimally from the node at @index, after arriving from the
 * state @source. @sums has for each node that chance times the weight of all the player's choices,
 * which is the same for every source. With a single way on, nobody turns back. */
static Chance
chance_after (const KsRouteGraph *routes, const Chance *sums, int index, int source, int weight)
{
  KsStateMove *moves = routes->search->moves;
  int n_moves = ks_route_graph_list_moves (routes, index, moves);
  const KsScratchBoard *board = routes->search->board;
  int state = routes->nodes[index].state;
  const KsFormInfo *form = &board->rules->forms[ks_scratch_board_form_of (board, state)];
  KsOffset way = offset_to_goal (board, ks_scratch_board_cell_of (board, state));
  int total = 0;

  if (n_moves == 0)
    return scale (CERTAIN, weight, 1);

  for (int i = 0; i < n_moves; i++)
    total += moves[i].state != source ? weigh (form, way, moves[i])
             : n_moves == 2           ? 0
                                      : WEIGHT_BACK;

  return scale (sums[index], weight, total);
}

/* How unlikely the player is to play an optimal route, in BITs. */
static gint64
find_surprise (const KsRouteGraph *routes)
{
  KsScratchBoard *board = routes->search->board;
  g_autofree Chance *sums = g_new0 (Chance, routes->n_nodes);
  g_autofree KsStateMove *moves = ks_state_moves_new (&routes->search->table);

  for (int i = 0; i < routes->n_nodes; i++)
    {
      int state = routes->nodes[i].state;
      int n_moves = ks_route_graph_list_moves (routes, i, moves);
      const KsFormInfo *form = &board->rules->forms[ks_scratch_board_form_of (board, state)];
      KsOffset way = offset_to_goal (board, ks_scratch_board_cell_of (board, state));

      if (ks_scratch_board_should_stop (board, i))
        return 0;

      sums[i] = (Chance){ 0, G_MININT32 / 2 };
      for (int move = 0; move < n_moves; move++)
        {
          int next = ks_route_graph_follow (routes, i, moves[move]);

          if (next >= 0)
            sums[i] = add (
                sums[i], chance_after (routes, sums, next, state, weigh (form, way, moves[move])));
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
ks_surprise_score (const KsRouteGraph *routes, int moves_plain)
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

/* Make Unique's last resort. Every other optimal route must leave the chosen one somewhere, so this
 * blocks the squares that they leave it for. It takes one pass, however many they are. */

#include "solver/generate/improve/ks-improve-context.h"

/* Marks the squares that @move passes or enters, on its way from @cell. */
static void
mark_move (const KsMoveTable *table, int cell, int step, KsStateMove move, guint8 *on_route)
{
  int end = ks_scratch_board_cell_of (table->board, move.state);

  for (int leaps = 0;
       leaps < move.leaps || (cell != end && ks_move_table_has_word (table, cell, KS_WORD_ICE));
       leaps++)
    {
      cell += step;
      on_route[cell] = TRUE;
    }
  on_route[end] = TRUE;
}

/* The cells that the other optimal moves from @route aim at. */
static GArray *
list_exits (const KsRouteGraph *routes, const GArray *route, guint8 *on_route)
{
  const KsMoveTable *table = &routes->search->table;
  KsStateMove *moves = routes->search->moves;
  GArray *exits = g_array_new (FALSE, FALSE, sizeof (int));

  for (guint i = 0; i + 1 < route->len; i++)
    {
      int state = g_array_index (route, KsRouteNode, i).state;
      KsMovingPiece piece = ks_move_table_get_piece (table, state);
      int index = routes->numbers[state] - 1;
      int n_moves = ks_route_graph_list_moves (routes, index, moves);

      for (const KsStateMove *move = moves; move < moves + n_moves; move++)
        {
          int step = table->board->steps[piece.form][move->move];
          int aim = piece.cell + move->leaps * step;

          if (move->state == g_array_index (route, KsRouteNode, i + 1).state)
            mark_move (table, piece.cell, step, *move, on_route);
          else if (ks_route_graph_follow (routes, index, *move) >= 0)
            g_array_append_val (exits, aim);
        }
    }

  return exits;
}

gboolean
ks_improve_wall_in (KsImproveContext *self, const GArray *route)
{
  const KsTile *obstacle = self->palette;
  const KsTile *end = self->palette + self->n_palette;
  g_autofree guint8 *on_route = NULL;
  g_autoptr (GArray) exits = NULL;

  while (obstacle < end && !ks_move_table_is_blocked (&self->solver->search->table, *obstacle))
    obstacle++;
  if (obstacle == end)
    return FALSE;

  on_route = g_malloc0 (self->scratch->n_cells);
  exits = list_exits (self->solver->routes, route, on_route);
  for (guint i = 0; i < exits->len; i++)
    if (!on_route[g_array_index (exits, int, i)])
      {
        ks_repaint_begin (&self->repaint);
        ks_repaint_paint (&self->repaint, g_array_index (exits, int, i), *obstacle);
      }

  return TRUE;
}

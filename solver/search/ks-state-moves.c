#include "solver/search/ks-state-moves.h"

#include <stdlib.h>

gboolean
ks_state_moves_has_rival (const KsMoveTable *table, KsMovingPiece piece, const KsTableMove *move,
                          int leaps, KsRivalry *rivalry)
{
  int way = leaps * move->step;

  for (guint64 rivals = move->rivals; rivals != 0;)
    {
      const KsTableMove *rival = &table->forms[move->form][ks_take_bit (&rivals)];
      guint16 *n_passed = &rivalry->n_passed[rival->index];
      int count = way / rival->step;
      KsMovingPiece rider = piece;

      if (count == 0 || way % rival->step != 0 || count > rival->range ||
          !ks_move_table_apply (table, rival->change, &rider))
        continue;

      while (*n_passed < count - 1 &&
             ks_move_table_can_pass (
                 table, rivalry->cell + rivalry->sign * (*n_passed + 1) * rival->step, rider))
        ++*n_passed;
      if (*n_passed >= count - 1 && ks_move_table_enter (table, piece.cell + way, &rider))
        return TRUE;
    }

  return FALSE;
}

/* Returns FALSE if an earlier skid has shown where it ends. */
static inline gboolean
skid (const KsMoveTable *table, const KsTableMove *move, guint32 *marks, KsMovingPiece *piece)
{
  while (ks_move_table_has_word (table, piece->cell, KS_WORD_ICE))
    {
      if (marks != NULL && ks_mark_passed (&marks[ks_move_table_get_state (table, *piece)],
                                           move->skid_mark, piece->cost == 1))
        return FALSE;
      if (!ks_move_table_enter (table, piece->cell + move->step, piece))
        break;
    }

  return TRUE;
}

int
ks_state_moves_make (const KsMoveTable *table, KsMovingPiece piece, const KsTableMove *move,
                     guint32 *marks, KsStateMove *moves)
{
  const KsTile *tiles = table->board->tiles;
  guint32 *ride_marks = marks != NULL && move->ride_mark != 0
                            ? &marks[piece.layer * (gsize) table->board->n_cells]
                            : NULL;
  KsMovingPiece rider = piece;
  KsRivalry rivalry;
  int n_moves = 0;

  if (!ks_move_table_apply (table, move->change, &rider))
    return 0;
  if (move->rivals != 0)
    rivalry = (KsRivalry){ .cell = piece.cell, .sign = 1 };

  for (int leaps = 1, cell = piece.cell + move->step;
       leaps <= move->range && tiles[cell] != KS_TILE_PADDING; leaps++, cell += move->step)
    {
      KsMovingPiece end = rider;

      if (ride_marks != NULL &&
          ks_mark_passed (&ride_marks[cell], move->ride_mark, leaps > move->contested))
        break;

      if (!ks_move_table_enter (table, cell, &end))
        {
          if (!ks_move_table_has_word (table, cell, KS_WORD_HOLE))
            break;
        }
      else if ((leaps > move->contested ||
                !ks_state_moves_has_rival (table, piece, move, leaps, &rivalry)) &&
               skid (table, move, marks, &end))
        moves[n_moves++] =
            (KsStateMove){ ks_move_table_get_state (table, end), end.cost, leaps, move->index,
                           table->tiles[rider.form][tiles[cell]].is_special };
    }

  return n_moves;
}

static int
compare_moves (const void *first, const void *second)
{
  const KsStateMove *a = first;
  const KsStateMove *b = second;

  return (a->state - b->state) ?: (a->cost - b->cost) ?: (a->is_special - b->is_special) ?: (a->move - b->move) ?: a->leaps - b->leaps;
}

static int
remove_repeats (KsStateMove *moves, int n_moves)
{
  int n_kept = 0;

  qsort (moves, n_moves, sizeof *moves, compare_moves);
  for (int i = 0; i < n_moves; i++)
    if (n_kept == 0 || moves[i].state != moves[n_kept - 1].state)
      moves[n_kept++] = moves[i];

  return n_kept;
}

int
ks_state_moves_list (const KsMoveTable *table, int state, KsStateMove *moves)
{
  const KsRules *rules = table->board->rules;
  KsMovingPiece piece = ks_move_table_get_piece (table, state);
  const KsTableMove *move = table->forms[piece.form];
  int n_moves = 0;

  if (ks_move_table_is_won (table, piece))
    return 0;

  for (const KsTableMove *end = move + rules->forms[piece.form].n_moves; move < end; move++)
    {
      const KsTableTile *entry =
          &table->tiles[piece.form][table->board->tiles[piece.cell + move->step]];

      if (!move->is_plain || !entry->is_simple)
        n_moves += ks_state_moves_make (table, piece, move, NULL, &moves[n_moves]);
      else
        {
          /* Without a branch, which would be unpredictable. */
          moves[n_moves] = (KsStateMove){ state + move->step + entry->state_change, entry->cost, 1,
                                          move->index, entry->is_special };
          n_moves += entry->cost != 0;
        }
    }

  /* Only ice brings moves that aim at different squares to the same one. */
  return ks_rules_have (rules, KS_WORD_ICE) ? remove_repeats (moves, n_moves) : n_moves;
}

#include "solver/search/kernel/ks-word-search.h"

#include "solver/search/kernel/ks-bits.h"
#include "solver/search/ks-search.h"

#define SIDE 8
#define EACH_ROW G_GUINT64_CONSTANT (0x0101010101010101)

static guint64
get_bit (KsSquare square)
{
  return G_GUINT64_CONSTANT (1) << (square.row * SIDE + square.column);
}

/* Fills @squares, by passage, with the squares that have it. Those off the board are blocked. */
static void
pack (const KsBoard *board, guint64 squares[KS_N_PASSAGES])
{
  const KsTile *source = ks_board_row (board, 0);
  KsTile tiles[SIDE * SIDE] = { 0 };

  if (board->columns == SIDE && board->rows == SIDE)
    memcpy (tiles, source, sizeof tiles);
  else
    for (gsize row = 0; row < (gsize) board->rows; row++)
      memcpy (tiles + row * SIDE, source + row * board->columns, board->columns);

  squares[KS_PASSAGE_BLOCKED] =
      ~(EACH_ROW * (0xff >> (SIDE - board->columns)) >> SIDE * (SIDE - board->rows));
  for (int tile = 0; tile < board->rules->n_tiles; tile++)
    if (board->rules->tiles[tile].passage != KS_PASSAGE_OPEN)
      for (int i = 0; i < SIDE * SIDE; i += KS_BLOCK_SIDE)
        squares[board->rules->tiles[tile].passage] |=
            (guint64) ks_bits_match (tiles + i, (KsTile) tile) << i;
}

KS_ALWAYS_INLINE guint64
spread (guint64 from, const KsOffset *moves, int n_moves)
{
  guint64 reached = 0;

  KS_UNROLLED
  for (int i = 0; i < n_moves; i++)
    if (ks_move_is_leap (moves[i]))
      {
        guint64 moved = from << moves[i].rows * SIDE | from >> moves[i].rows * SIDE;
        guint64 with_room = EACH_ROW * (0xff >> moves[i].columns);

        reached |=
            (moved & with_room) << moves[i].columns | (moved >> moves[i].columns & with_room);
      }

  return reached;
}

KS_ALWAYS_INLINE int
search (const guint64 squares[KS_N_PASSAGES], guint64 start, int first_form, guint64 goal,
        KsMotion motion)
{
  const int n_forms = ks_motion_count_forms (motion);
  const guint64 needs_shot = motion.has_shots ? squares[KS_PASSAGE_NEEDS_SHOT] : 0;
  guint64 front[KS_KERNEL_FORMS] = { first_form == 0 ? start : 0,
                                     n_forms > 1 && first_form == 1 ? start : 0 };
  guint64 open[KS_KERNEL_FORMS] = { ~(squares[KS_PASSAGE_BLOCKED] | front[0]),
                                    ~(squares[KS_PASSAGE_BLOCKED] | front[1]) };
  guint64 waiting[KS_KERNEL_FORMS] = { 0 };

  for (int level = 0; front[0] | front[1] | waiting[0] | waiting[1]; level++)
    {
      guint64 reached[KS_KERNEL_FORMS] = { spread (front[0], motion.moves[0], motion.n_moves[0]),
                                           spread (front[1], motion.moves[1], motion.n_moves[1]) };
      guint64 changing =
          n_forms > 1 ? (reached[0] ^ reached[1]) & squares[KS_PASSAGE_TRANSFORMS] : 0;

      if ((front[0] | front[1]) & goal)
        return level;

      KS_UNROLLED
      for (int form = 0; form < n_forms; form++)
        {
          guint64 fresh = (reached[form] ^ changing) & open[form];

          open[form] ^= fresh;
          front[form] = (fresh & ~needs_shot) | waiting[form];
          waiting[form] = fresh & needs_shot;
        }
    }

  return KS_NO_ROUTE;
}

int
ks_word_search (const KsBoard *board, KsPosition position)
{
  guint64 squares[KS_N_PASSAGES] = { 0 };

  pack (board, squares);

  return KS_WITH_MOTION (board->rules, search, squares, get_bit (position.square), position.form,
                         get_bit (board->goal));
}

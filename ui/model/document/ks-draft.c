#include "ui/model/document/ks-draft.h"

#include <glib/gi18n-lib.h>

static gboolean
has_markers (const KsBoard *board)
{
  return ks_square_exists (board->start) && ks_square_exists (board->goal);
}

/* A bit for each portal of which the board has some, but no pair. */
static guint32
list_unpaired_portals (const KsBoard *board)
{
  guint32 tiles = 0;

  for (int tile = 0; board->index != NULL && tile < board->rules->n_tiles; tile++)
    if (board->index->n_portals[tile] != 0 && board->index->n_portals[tile] != 2)
      tiles |= 1U << tile;

  return tiles;
}

/* How many stars must go for the board to be within the limits; 0 also if that would not do. */
static int
count_spare_stars (const KsBoard *board)
{
  int n_stars = ks_board_count_stars (board);

  for (int n_kept = MIN (n_stars, KS_MAX_STARS); n_kept >= 0; n_kept--)
    if (ks_count_positions (board->rules, board->rows, board->columns, n_kept) <= KS_MAX_POSITIONS)
      return n_stars - n_kept;

  return 0;
}

KsDraftFault
ks_draft_find_fault (const KsBoard *board)
{
  KsDraftFault fault = { 0, KS_NO_SQUARE };
  guint32 portals = list_unpaired_portals (board);

  if (!has_markers (board))
    return fault;
  if (portals != 0)
    return (KsDraftFault){ portals, board->index->portals[g_bit_nth_lsf (portals, -1)][0] };
  if (count_spare_stars (board) == 0)
    return fault;

  for (int tile = 0; tile < board->rules->n_tiles; tile++)
    if (ks_tile_has (&board->rules->tiles[tile], KS_WORD_STAR))
      fault.tiles |= 1U << tile;
  fault.square = board->index->stars[0];

  return fault;
}

static char *
advise_on_limits (const KsBoard *board)
{
  int n_spare = count_spare_stars (board);
  int n_squares = (int) (KS_MAX_POSITIONS / ks_count_positions (board->rules, 1, 1, 0));

  if (MAX (board->rows, board->columns) > board->rules->max_side)
    return g_strdup (_ ("Make the board smaller."));
  if (n_spare > 0 && ks_board_count_stars (board) > KS_MAX_STARS)
    return g_strdup_printf (ngettext ("Erase %d star.", "Erase %d stars.", n_spare), n_spare);
  if (n_spare > 0)
    return g_strdup_printf (ngettext ("Erase %d star, or make the board smaller.",
                                      "Erase %d stars, or make the board smaller.", n_spare),
                            n_spare);
  if (n_squares < 2)
    return g_strdup (_ ("Give the rules fewer items, or let them hold less."));

  return g_strdup_printf (_ ("These rules allow %d squares at most, and each star halves that."),
                          n_squares);
}

char *
ks_draft_advise (const KsBoard *board)
{
  guint32 portals = list_unpaired_portals (board);

  if (!has_markers (board) || ks_board_check_complete (board, NULL))
    return NULL;
  if (portals == 0)
    return advise_on_limits (board);

  return g_strdup (board->index->n_portals[g_bit_nth_lsf (portals, -1)] == 1
                       ? _ ("Paint a second one, where the piece is to come out.")
                       : _ ("Erase all but two of them."));
}

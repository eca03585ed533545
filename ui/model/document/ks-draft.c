#include "ui/model/document/ks-draft.h"

#include <glib/gi18n-lib.h>

/* The first portal of which the board has no pair, or -1. */
static int
find_unpaired_portal (const KsBoard *board)
{
  for (int tile = 0; board->index != NULL && tile < board->rules->n_tiles; tile++)
    if (board->index->n_portals[tile] != 0 && board->index->n_portals[tile] != 2)
      return tile;

  return -1;
}

KsDraftFault
ks_draft_find_fault (const KsBoard *board)
{
  KsDraftFault fault = { 0, KS_NO_SQUARE };
  int portal = find_unpaired_portal (board);

  if (!ks_square_exists (board->start) || !ks_square_exists (board->goal))
    return fault;
  if (portal >= 0)
    return (KsDraftFault){ 1U << portal, board->index->portals[portal][0] };
  if (ks_board_count_stars (board) <= KS_MAX_STARS)
    return fault;

  for (int tile = 0; tile < board->rules->n_tiles; tile++)
    if (ks_tile_has (&board->rules->tiles[tile], KS_WORD_STAR))
      fault.tiles |= 1U << tile;
  fault.square = board->index->stars[0];

  return fault;
}

/* The most stars that keep the board within the limits, or -1 if none would not do either. */
static int
count_allowed_stars (const KsBoard *board)
{
  int n_stars = MIN (ks_board_count_stars (board), KS_MAX_STARS);

  while (n_stars >= 0 &&
         ks_count_positions (board->rules, board->rows, board->columns, n_stars) > KS_MAX_POSITIONS)
    n_stars--;

  return n_stars;
}

static char *
advise_on_limits (const KsBoard *board)
{
  int n_stars = count_allowed_stars (board);
  int n_spare = ks_board_count_stars (board) - n_stars;
  int n_squares = (int) (KS_MAX_POSITIONS / ks_count_positions (board->rules, 1, 1, 0));

  if (n_stars >= 0)
    return g_strdup_printf (ngettext ("Erase %d star.", "Erase %d stars.", n_spare), n_spare);
  if (n_squares < 2)
    return g_strdup (_ ("Give the rules fewer items, or let them hold less."));

  return g_strdup_printf (_ ("These rules allow %d squares at most, and each star halves that."),
                          n_squares);
}

char *
ks_draft_advise (const KsBoard *board)
{
  int portal = find_unpaired_portal (board);

  if (ks_board_check_complete (board, NULL) || !ks_square_exists (board->start) ||
      !ks_square_exists (board->goal))
    return NULL;
  if (portal >= 0)
    return g_strdup (board->index->n_portals[portal] == 1
                         ? _ ("Paint a second one, where the piece is to come out.")
                         : _ ("Erase all but two of them."));

  return MAX (board->rows, board->columns) > board->rules->max_side
             ? g_strdup (_ ("Make the board smaller."))
             : advise_on_limits (board);
}

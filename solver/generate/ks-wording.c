#include "solver/generate/ks-wording.h"

#include "solver/generate/ks-bounds.h"
#include "solver/generate/ks-repaint.h"
#include "solver/ks-error.h"

#include <glib/gi18n-lib.h>

/* So that the pack can be read again. */
#define MAX_SQUARES_IN_ALL (1 << 28)

/* The two lengths share no factor, so stepping through both lists at once meets every pair. */
static const char *const qualities[] = {
  "Amber",  "Autumn", "Bright", "Copper",  "Crooked", "Distant", "Drowsy",  "Emerald",
  "Frosty", "Golden", "Hidden", "Ivory",   "Lonely",  "Misty",   "Moonlit", "Mossy",
  "Quiet",  "Rainy",  "Silver", "Starlit", "Sunken",  "Velvet",  "Winding",
};
static const char *const places[] = {
  "Orchard", "Bridge", "Meadow", "Harbour", "Garden", "Tower", "Valley",  "Crossing",
  "Grove",   "Market", "Ridge",  "Terrace", "Ford",   "Abbey", "Hollow",  "Quarry",
  "Lane",    "Island", "Mill",   "Canyon",  "Gate",   "Moor",  "Passage", "Courtyard",
};

char *
ks_make_title (guint64 seed, int index)
{
  const int n_pairs = G_N_ELEMENTS (qualities) * G_N_ELEMENTS (places);
  KsRandom rng = { seed };
  gsize pair = ks_random_below (&rng, n_pairs) + (gsize) index * 7;
  const char *quality = qualities[pair % G_N_ELEMENTS (qualities)];
  const char *place = places[pair % G_N_ELEMENTS (places)];

  if (index < n_pairs)
    return g_strdup_printf ("%s %s", quality, place);

  return g_strdup_printf ("%s %s %d", quality, place, 1 + index / n_pairs);
}

static gboolean
check_size (const KsGenerateRequest *request, GError **error)
{
  const KsRules *rules = request->rules;

  if (MAX (request->rows, request->columns) > rules->max_side)
    g_set_error (
        error, KS_ERROR, KS_ERROR_NOT_FOUND,
        _ ("A board under these rules has at most %d squares a side. Try a smaller board."),
        rules->max_side);
  else if (ks_rules_get_max_stars (rules, request->rows, request->columns) < 0)
    g_set_error (error, KS_ERROR, KS_ERROR_NOT_FOUND,
                 _ ("With these pieces and items, a %d×%d board passes the limit of %d positions. "
                    "Try a smaller board, or items that hold less."),
                 request->rows, request->columns, KS_MAX_POSITIONS);
  else if ((gint64) request->rows * request->columns * request->count > MAX_SQUARES_IN_ALL)
    g_set_error_literal (error, KS_ERROR, KS_ERROR_NOT_FOUND,
                         _ ("That is too much for one pack. Try fewer or smaller boards."));
  else
    return TRUE;

  return FALSE;
}

gboolean
ks_check_request (const KsGenerateRequest *request, GError **error)
{
  KsBounds bounds;

  if (!check_size (request, error))
    return FALSE;

  bounds = ks_bounds_find (request->rules, request->rows, request->columns);
  if (!bounds.can_move)
    g_set_error (error, KS_ERROR, KS_ERROR_NOT_FOUND,
                 _ ("The piece cannot move on a %d×%d board. Try a larger board."), request->rows,
                 request->columns);
  else if (!bounds.can_win)
    g_set_error_literal (error, KS_ERROR, KS_ERROR_NOT_FOUND,
                         _ ("The piece can never enter the goal. Add a tile or a move that gives "
                            "it the form or the item that the goal needs."));
  else if (!bounds.can_fill)
    g_set_error (error, KS_ERROR, KS_ERROR_NOT_FOUND,
                 _ ("Stars and portals alone cannot fill a %d×%d board. Add a plain tile."),
                 request->rows, request->columns);
  else if (request->min_moves > bounds.most_moves)
    g_set_error (error, KS_ERROR, KS_ERROR_NOT_FOUND,
                 _ ("No %d×%d board can take that many moves: it has too few squares for more than "
                    "%d. Try fewer moves or a larger board."),
                 request->rows, request->columns, bounds.most_moves);
  else if (request->max_moves > 0 && request->max_moves < bounds.least_moves)
    g_set_error (error, KS_ERROR, KS_ERROR_NOT_FOUND,
                 _ ("Entering the goal alone costs %d. Allow more moves."), bounds.least_moves);
  else if (request->max_moves > 0 && request->min_moves > request->max_moves)
    g_set_error_literal (error, KS_ERROR, KS_ERROR_NOT_FOUND,
                         _ ("The least number of moves is above the greatest."));
  else
    return TRUE;

  return FALSE;
}

static gboolean
could_allow_extensions (const KsGenerateRequest *request)
{
  for (int tile = 0; tile < request->rules->n_tiles; tile++)
    if (request->rules->tiles[tile].is_extension)
      return !request->allows_extensions;

  return FALSE;
}

static void
add_sentence (GString *text, const char *sentence)
{
  g_string_append_printf (text, " %s", sentence);
}

static void
advise (GString *text, const KsGenerateRequest *request, KsTraits nearest)
{
  KsDifficulty grade = ks_difficulty_from_score (nearest.score);
  gboolean is_shallow = nearest.moves < request->min_moves || grade < request->difficulty;

  if (nearest.moves < request->min_moves)
    add_sentence (text, _ ("Ask for fewer moves."));
  else if (request->max_moves > 0 &&
           (nearest.moves > request->max_moves || grade < request->difficulty))
    add_sentence (text, _ ("Allow more moves."));
  if (request->difficulty != KS_DIFFICULTY_NONE && grade != request->difficulty)
    add_sentence (text, _ ("Ask for another difficulty."));
  if (request->unique && !nearest.is_unique)
    add_sentence (text, _ ("Allow more than one route."));
  if (is_shallow && could_allow_extensions (request))
    add_sentence (text, _ ("Allow holes, which make boards much deeper."));

  add_sentence (text, is_shallow || !nearest.specials_matter
                          ? _ ("A larger board or more time may help.")
                          : _ ("More time may help."));
}

void
ks_explain_failure (const KsGenerateRequest *request, int n_found, KsTraits nearest, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);

  if (n_found > 0)
    g_string_printf (text,
                     ngettext ("Only %d different board of %d was found in time. Ask for fewer "
                               "boards, or allow more time.",
                               "Only %d different boards of %d were found in time. Ask for fewer "
                               "boards, or allow more time.",
                               n_found),
                     n_found, request->count);
  else if (nearest.moves == KS_NO_ROUTE || ks_traits_get_shortfall (nearest, request) == 0)
    g_string_assign (text, _ ("The time was up before a board was finished. Allow more time, or "
                              "try a smaller board."));
  else
    {
      g_string_printf (text,
                       ngettext ("No such board was found in time. The best takes %d move (%s).",
                                 "No such board was found in time. The best takes %d moves (%s).",
                                 nearest.moves),
                       nearest.moves,
                       ks_difficulty_get_name (ks_difficulty_from_score (nearest.score)));
      if (!nearest.specials_matter)
        add_sentence (text, _ ("Its special squares do not matter."));
      advise (text, request, nearest);
    }

  g_set_error_literal (error, KS_ERROR, KS_ERROR_NOT_FOUND, text->str);
}

#include "solver/rules/ks-notation-look.h"

#include <glib/gi18n-lib.h>

static gboolean
is_color (KsToken keyword)
{
  return ks_token_is (keyword, "colour") || ks_token_is (keyword, "color");
}

gboolean
ks_notation_is_at_look (const KsNotationLine *line)
{
  KsNotationLine ahead = *line;
  KsToken keyword = ks_notation_line_take_word (&ahead);

  return ks_token_is (keyword, "looks") || is_color (keyword);
}

static void
refuse_choice (const KsNotationLine *line, KsToken token, KsLookList list)
{
  g_autofree const char **words = g_new0 (const char *, ks_look_list_count (list));

  for (int choice = 1; choice < ks_look_list_count (list); choice++)
    words[choice - 1] = ks_look_list_get_word (list, choice);
  ks_notation_line_refuse_word (line, token, words);
}

/* Takes the choice after @keyword, which is refused if one was made @before. 0 is failure. */
static int
take_choice (KsNotationLine *line, KsToken keyword, KsLookList list, int before)
{
  KsToken token = ks_notation_line_take_word (line);

  if (before != 0)
    return ks_notation_line_refuse (line, keyword, _ ("This line has “%.*s” already; remove one"),
                                    KS_TOKEN_ARGS (keyword));

  for (int choice = 1; choice < ks_look_list_count (list); choice++)
    if (ks_token_is (token, ks_look_list_get_word (list, choice)))
      return choice;

  refuse_choice (line, token, list);
  return 0;
}

gboolean
ks_notation_read_tile_look (KsNotationLine *line, KsTileDefinition *tile)
{
  KsToken keyword = ks_notation_line_take_word (line);

  if (is_color (keyword))
    {
      tile->hue = take_choice (line, keyword, KS_LOOK_LIST_HUES, tile->hue);
      return tile->hue != KS_HUE_AUTOMATIC;
    }

  tile->picture = take_choice (line, keyword, KS_LOOK_LIST_TILE_PICTURES, tile->picture);
  return tile->picture != KS_TILE_PICTURE_AUTOMATIC;
}

gboolean
ks_notation_read_piece_look (KsNotationLine *line, KsPieceDefinition *piece)
{
  KsToken keyword = ks_notation_line_take_word (line);

  if (is_color (keyword))
    return ks_notation_line_refuse (
        line, keyword, _ ("A piece’s colour follows from its place in the list; remove “%.*s”"),
        KS_TOKEN_ARGS (keyword));

  piece->picture = take_choice (line, keyword, KS_LOOK_LIST_PIECE_PICTURES, piece->picture);
  if (piece->picture == KS_PIECE_ART_AUTOMATIC)
    return FALSE;

  return strchr (",", ks_notation_line_peek (line)) != NULL ||
         ks_notation_line_refuse (line, ks_notation_line_take_word (line),
                                  _ ("Write a comma after the picture, or end the line here"));
}

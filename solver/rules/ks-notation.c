/* Reads a definition in two passes, so that a line may name a piece or an item further down. */

#include "solver/rules/ks-notation.h"

#include "solver/rules/ks-betza.h"
#include "solver/rules/ks-notation-look.h"
#include "solver/rules/ks-notation-tile.h"

#include <glib/gi18n-lib.h>

static gboolean
is_keyword (KsToken token)
{
  return ks_token_is (token, "piece") || ks_token_is (token, "item") || ks_token_is (token, "tile");
}

gboolean
ks_notation_is_line (const char *line)
{
  return g_utf8_validate (line, -1, NULL) &&
         is_keyword (ks_notation_line_take_word (&(KsNotationLine){ .text = line, .at = line }));
}

static gboolean
check_characters (const KsNotationLine *line)
{
  const char *end;

  g_utf8_validate (line->text, -1, &end);
  for (const char *at = line->text; *at != '\0'; at = g_utf8_next_char (at))
    if (at == end || (*at != '\t' && g_unichar_iscntrl (g_utf8_get_char (at))))
      return ks_notation_line_refuse (line, (KsToken){ at, 0 },
                                      _ ("This is no printable character; remove it"));

  return TRUE;
}

/* For a line that must have a colon. */
static gboolean
check_colon (const KsNotationLine *line)
{
  const char *wide = strstr (line->text, "：");

  return wide == NULL || strchr (line->text, ':') != NULL ||
         ks_notation_line_refuse (line, (KsToken){ wide, strlen ("：") },
                                  _ ("This colon is a full-width one; write “:”"));
}

static gboolean
declare_piece (KsNotationLine *line, KsToken keyword)
{
  KsDefinition *definition = line->definition;
  KsToken name = ks_notation_line_take_word (line);

  if (definition->n_pieces == KS_MAX_FORMS)
    return ks_notation_line_refuse (
        line, keyword, _ ("A rule set has at most %d pieces; remove this one"), KS_MAX_FORMS);
  if (name.length == 0 || !ks_notation_line_take_mark (line, ':'))
    return ks_notation_line_refuse (
        line, name.length == 0 ? name : ks_notation_line_take_word (line),
        _ ("Write a name of one word, a colon and moves, as in “piece mini-bishop: F”"));
  if (ks_token_find_piece (name, definition) >= 0)
    return ks_notation_line_refuse (
        line, name, _ ("Another piece has this name; choose a new one, or join the two lines"));

  definition->pieces[definition->n_pieces++].name = ks_token_dup (name);

  return TRUE;
}

/* Reads "2 of 3". */
static gboolean
read_counts (KsNotationLine *line, KsItem *item)
{
  KsToken at_start = ks_notation_line_take_word (line);
  KsToken of = ks_notation_line_take_word (line);
  KsToken most = ks_notation_line_take_word (line);

  item->at_start = ks_token_get_number (at_start);
  item->most = ks_token_get_number (most);
  if (item->at_start < 0 || !ks_token_is (of, "of") || item->most < 0 ||
      ks_notation_line_peek (line) != '\0')
    return ks_notation_line_refuse (
        line, at_start, _ ("Write the count at the start and the most, as in “item key: 2 of 3”"));
  if (item->most < 1 || item->most > KS_MAX_ITEM_COUNT)
    return ks_notation_line_refuse (line, most, _ ("Write an item’s most from 1 to %d"),
                                    KS_MAX_ITEM_COUNT);
  if (item->at_start > item->most)
    return ks_notation_line_refuse (
        line, at_start, _ ("This is more than the item holds; write 0 to %d"), item->most);

  return TRUE;
}

static gboolean
read_item (KsNotationLine *line, KsToken keyword)
{
  KsDefinition *definition = line->definition;
  KsToken name = ks_notation_line_take_word (line);
  KsItem item = { .most = 1 };

  if (definition->n_items == KS_MAX_ITEMS)
    return ks_notation_line_refuse (
        line, keyword, _ ("A rule set has at most %d items; remove this one"), KS_MAX_ITEMS);
  if (name.length == 0 || strchr (":", ks_notation_line_peek (line)) == NULL)
    return ks_notation_line_refuse (
        line, name.length == 0 ? name : ks_notation_line_take_word (line),
        _ ("Write a name of one word, as in “item red-key” or “item red-key: 2 of 3”"));
  if (ks_token_find_item (name, definition) >= 0)
    return ks_notation_line_refuse (line, name, _ ("Another item has this name; choose a new one"));
  if (ks_notation_line_take_mark (line, ':') && !read_counts (line, &item))
    return FALSE;

  item.name = ks_token_dup (name);
  definition->items[definition->n_items++] = item;

  return TRUE;
}

static gboolean
read_effect (KsNotationLine *line, KsMoveGroup *group)
{
  static const char *const effects[] = { "spends", "becomes", NULL };
  KsToken word = ks_notation_line_take_word (line);
  const char *nearest = ks_token_find_nearest (word, effects);

  if (ks_token_is (word, "spends") && group->spends == KS_NO_ITEM)
    return ks_notation_line_take_item (line, word, &group->spends);
  if (ks_token_is (word, "becomes") && group->becomes == KS_SAME_FORM)
    return ks_notation_line_take_piece (line, word, &group->becomes);

  if (nearest == NULL)
    return ks_notation_line_refuse (
        line, word,
        _ ("Only “spends” or “becomes” can follow moves; write more moves with no space, or after "
           "a comma"));
  if (ks_token_is (word, nearest))
    return ks_notation_line_refuse (line, word, _ ("These moves have “%s” already; remove one"),
                                    nearest);

  return ks_notation_line_refuse (line, word, _ ("“%.*s” is unknown; write “%s”"),
                                  KS_TOKEN_ARGS (word), nearest);
}

/* @n_leaps counts those of all the groups of @piece. */
static gboolean
read_group (KsNotationLine *line, KsPieceDefinition *piece, int *n_leaps)
{
  KsToken token = ks_notation_line_take_moves (line);
  g_autofree char *moves = ks_token_dup (token);
  g_autoptr (GError) error = NULL;
  KsLeap leaps[KS_MAX_MOVES];
  KsMoveGroup *group;
  int fault = 0;

  if (token.length == 0)
    return ks_notation_line_refuse (line, token,
                                    _ ("Moves are missing here; write some, such as N or (-2,1)"));

  *n_leaps += ks_betza_parse (moves, leaps, &fault, &error);
  if (error != NULL)
    return ks_notation_line_refuse (line, (KsToken){ token.start + fault, token.length - fault },
                                    "%s", error->message);
  if (*n_leaps > KS_MAX_MOVES)
    return ks_notation_line_refuse (line, token, _ ("A piece has at most %d leaps; remove some"),
                                    KS_MAX_MOVES);

  group = &piece->groups[piece->n_groups++];
  *group = (KsMoveGroup){ g_steal_pointer (&moves), KS_NO_ITEM, KS_SAME_FORM };
  while (strchr (",", ks_notation_line_peek (line)) == NULL)
    if (ks_notation_is_at_look (line) ? !ks_notation_read_piece_look (line, piece)
                                      : !read_effect (line, group))
      return FALSE;

  return TRUE;
}

static gboolean
read_piece (KsNotationLine *line)
{
  int index = ks_token_find_piece (ks_notation_line_take_word (line), line->definition);
  KsPieceDefinition *piece = &line->definition->pieces[index];
  int n_leaps = 0;

  ks_notation_line_take_mark (line, ':');
  do
    if (ks_notation_is_at_look (line) ? !ks_notation_read_piece_look (line, piece)
                                      : !read_group (line, piece, &n_leaps))
      return FALSE;
  while (ks_notation_line_take_mark (line, ','));

  /* A picture alone is refused for the moves that should follow it. */
  return piece->n_groups > 0 || read_group (line, piece, &n_leaps);
}

static gboolean
read_names (KsNotationLine *line)
{
  KsToken keyword;

  if (!check_characters (line))
    return FALSE;

  keyword = ks_notation_line_take_word (line);
  if (ks_token_is (keyword, "item"))
    return read_item (line, keyword);
  if (!check_colon (line))
    return FALSE;
  if (ks_token_is (keyword, "piece"))
    return declare_piece (line, keyword);

  return is_keyword (keyword) ||
         ks_notation_line_refuse (line, keyword,
                                  _ ("Begin this line with “piece”, “item” or “tile”"));
}

static gboolean
read_rest (KsNotationLine *line)
{
  KsToken keyword = ks_notation_line_take_word (line);

  if (ks_token_is (keyword, "piece"))
    return read_piece (line);

  return !ks_token_is (keyword, "tile") || ks_notation_read_tile (line, keyword);
}

/* An example of a line that @definition lacks, or NULL. */
static const char *
find_missing_line (const KsDefinition *definition)
{
  if (definition->n_pieces == 0)
    return "piece knight: N";
  if (ks_notation_find_tile (definition, KS_WORD_START) < 0)
    return "tile S: start";
  if (ks_notation_find_tile (definition, KS_WORD_GOAL) < 0)
    return "tile G: goal";

  return definition->n_tiles < 3 ? "tile .: plain" : NULL;
}

static gboolean
read_each (KsNotationLine line, const char *const *lines, gboolean (*read) (KsNotationLine *line))
{
  for (line.index = 0; lines[line.index] != NULL; line.index++)
    {
      line.text = line.at = lines[line.index];
      if (!read (&line))
        return FALSE;
    }

  return TRUE;
}

KsDefinition *
ks_notation_parse (const char *name, const char *const *lines, KsNotationPlace *place,
                   GError **error)
{
  g_autoptr (KsDefinition) definition = ks_definition_new (name);
  const KsNotationLine whole = { name, name, -1, definition, place, error };
  const char *missing;

  if (*name == '\0')
    {
      ks_notation_line_refuse (&whole, (KsToken){ name, 0 }, _ ("Write a name for these rules"));
      return NULL;
    }
  if (!check_characters (&whole) || !read_each (whole, lines, read_names) ||
      !read_each (whole, lines, read_rest))
    return NULL;

  missing = find_missing_line (definition);
  if (missing == NULL)
    return g_steal_pointer (&definition);

  ks_notation_line_refuse (
      &whole, (KsToken){ name, 0 },
      _ ("Rules need a piece, a start, a goal and one more tile; add a line such as “%s”"),
      missing);

  return NULL;
}

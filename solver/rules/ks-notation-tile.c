#include "solver/rules/ks-notation-tile.h"

#include "solver/rules/ks-notation-look.h"

#include <glib/gi18n-lib.h>

#define MIN_COST 2
#define MAX_COST 9

/* The two after the kinds are here to be suggested. */
static const char *const word_texts[KS_N_WORD_KINDS + 3] = {
  [KS_WORD_PLAIN] = "plain",        [KS_WORD_START] = "start",       [KS_WORD_GOAL] = "goal",
  [KS_WORD_WALL] = "wall",          [KS_WORD_HOLE] = "hole",         [KS_WORD_ONLY] = "only",
  [KS_WORD_NEEDS] = "needs",        [KS_WORD_NEEDS_NO] = "needs no", [KS_WORD_SPENDS] = "spends",
  [KS_WORD_GIVES] = "gives",        [KS_WORD_TOGGLES] = "toggles",   [KS_WORD_BECOMES] = "becomes",
  [KS_WORD_SWAPS] = "swaps",        [KS_WORD_COSTS] = "costs",       [KS_WORD_STAR] = "star",
  [KS_WORD_PORTAL] = "portal",      [KS_WORD_ICE] = "ice",           [KS_N_WORD_KINDS] = "looks",
  [KS_N_WORD_KINDS + 1] = "colour",
};

const char *
ks_word_kind_get_text (KsWordKind kind)
{
  return word_texts[kind];
}

int
ks_notation_find_tile (const KsDefinition *definition, KsWordKind kind)
{
  for (int i = 0; i < definition->n_tiles; i++)
    for (int word = 0; word < definition->tiles[i].n_words; word++)
      if (definition->tiles[i].words[word].kind == kind)
        return i;

  return -1;
}

static gboolean
stands_alone (KsWordKind kind)
{
  return kind == KS_WORD_PLAIN || kind == KS_WORD_WALL || kind == KS_WORD_HOLE;
}

/* Whether a tile with @word cannot have @second too. Ask both ways round. */
static gboolean
excludes (KsWordKind word, KsWordKind second)
{
  switch ((int) word)
    {
    case KS_WORD_GOAL:
      return second != KS_WORD_ONLY && second != KS_WORD_NEEDS && second != KS_WORD_NEEDS_NO &&
             second != KS_WORD_COSTS;
    case KS_WORD_START:
      return second == word || second == KS_WORD_STAR || second == KS_WORD_PORTAL;
    case KS_WORD_PORTAL:
      return second == word || second == KS_WORD_ICE;
    case KS_WORD_COSTS:
      return second == word;
    default:
      return stands_alone (word);
    }
}

/* Refuses a word of @kind, at @token, that @tile cannot have beside those that it has. */
static gboolean
check_word (const KsNotationLine *line, const KsTileDefinition *tile, KsWordKind kind,
            KsToken token)
{
  int marker = kind == KS_WORD_START || kind == KS_WORD_GOAL
                   ? ks_notation_find_tile (line->definition, kind)
                   : -1;

  for (int i = 0; i < tile->n_words; i++)
    {
      KsWordKind other = tile->words[i].kind;

      if (!excludes (kind, other) && !excludes (other, kind))
        continue;
      if (kind == other)
        return ks_notation_line_refuse (line, token, _ ("This tile has “%s” already; remove one"),
                                        word_texts[kind]);
      if (stands_alone (kind) || stands_alone (other))
        return ks_notation_line_refuse (line, token,
                                        _ ("“%s” stands alone; remove it or the other words"),
                                        word_texts[stands_alone (other) ? other : kind]);
      if (kind == KS_WORD_GOAL || other == KS_WORD_GOAL)
        return ks_notation_line_refuse (
            line, token,
            _ ("“goal” goes only with “only”, “needs” and “costs”; move “%s” to another tile"),
            word_texts[kind == KS_WORD_GOAL ? other : kind]);

      return ks_notation_line_refuse (line, token,
                                      _ ("“%s” does not go with “%s”; move it to another tile"),
                                      word_texts[kind], word_texts[other]);
    }

  if (marker >= 0)
    return ks_notation_line_refuse (line, token,
                                    _ ("Only one tile has “%s”; remove it here or from tile “%c”"),
                                    word_texts[kind], line->definition->tiles[marker].letter);
  if (tile->n_words == KS_MAX_WORDS)
    return ks_notation_line_refuse (line, token, _ ("A tile has at most %d words; remove some"),
                                    KS_MAX_WORDS);

  return TRUE;
}

static gboolean
refuse_word (const KsNotationLine *line, const KsTileDefinition *tile, KsToken token)
{
  g_autofree char *text = ks_token_dup (token);
  int picture = ks_look_list_find (KS_LOOK_LIST_TILE_PICTURES, text);

  if (tile->n_words > 0 && tile->words[tile->n_words - 1].kind == KS_WORD_ONLY &&
      ks_token_find_piece (token, line->definition) >= 0)
    return ks_notation_line_refuse (line, token,
                                    _ ("Write the pieces after “only” with no comma between them"));
  if (picture != 0 && ks_token_find_nearest (token, word_texts) == NULL)
    return ks_notation_line_refuse (
        line, token, _ ("“%s” is only a picture; write what the tile does, and then “looks %s”"),
        text, ks_look_list_get_word (KS_LOOK_LIST_TILE_PICTURES, picture));

  return ks_notation_line_refuse_word (line, token, word_texts);
}

static gboolean
is_at_word (KsNotationLine *line)
{
  return strchr (",:", ks_notation_line_peek (line)) == NULL;
}

/* Takes the "no" after "needs", unless it is the item's name. */
static gboolean
take_no (KsNotationLine *line)
{
  KsNotationLine ahead = *line;
  KsToken no = ks_notation_line_take_word (&ahead);

  if (!ks_token_is (no, "no") ||
      (!is_at_word (&ahead) && ks_token_find_item (no, line->definition) >= 0))
    return FALSE;

  *line = ahead;

  return TRUE;
}

static gboolean
read_pieces (KsNotationLine *line, KsToken keyword, int *forms)
{
  do
    {
      int piece;

      if (!ks_notation_line_take_piece (line, keyword, &piece))
        return FALSE;
      *forms |= 1 << piece;
    }
  while (is_at_word (line));

  return TRUE;
}

static gboolean
read_cost (KsNotationLine *line, int *cost)
{
  KsToken number = ks_notation_line_take_word (line);

  *cost = ks_token_get_number (number);

  return (*cost >= MIN_COST && *cost <= MAX_COST) ||
         ks_notation_line_refuse (line, number, _ ("Write a cost from %d to %d"), MIN_COST,
                                  MAX_COST);
}

static gboolean
read_value (KsNotationLine *line, KsToken keyword, KsWord *word)
{
  switch ((int) word->kind)
    {
    case KS_WORD_ONLY:
      return read_pieces (line, keyword, &word->value);
    case KS_WORD_NEEDS:
    case KS_WORD_NEEDS_NO:
    case KS_WORD_SPENDS:
    case KS_WORD_GIVES:
    case KS_WORD_TOGGLES:
      return ks_notation_line_take_item (line, keyword, &word->value);
    case KS_WORD_BECOMES:
      return ks_notation_line_take_piece (line, keyword, &word->value);
    case KS_WORD_COSTS:
      return read_cost (line, &word->value);
    default:
      return TRUE;
    }
}

static gboolean
read_word (KsNotationLine *line, KsTileDefinition *tile)
{
  KsToken token = ks_notation_line_take_word (line);
  KsWord word = { 0 };

  while (word.kind < KS_N_WORD_KINDS && !ks_token_is (token, word_texts[word.kind]))
    word.kind++;
  if (word.kind == KS_N_WORD_KINDS)
    return refuse_word (line, tile, token);

  if (word.kind == KS_WORD_NEEDS && take_no (line))
    {
      word.kind = KS_WORD_NEEDS_NO;
      token.length = (int) (line->at - token.start);
    }
  if (!check_word (line, tile, word.kind, token) || !read_value (line, token, &word))
    return FALSE;

  tile->words[tile->n_words++] = word;

  return TRUE;
}

static gboolean
check_letter (const KsNotationLine *line, KsToken letter)
{
  if (!g_ascii_isgraph (*letter.start) || strchr (",;:\"", *letter.start) != NULL)
    return ks_notation_line_refuse (
        line, letter, _ ("Write the tile’s letter: any printable ASCII character but , ; : \""));
  if (letter.length > 1)
    return ks_notation_line_refuse (
        line, letter,
        _ ("A tile’s letter is one character; write a name after it, as in “tile k Key: star”"));

  for (int i = 0; i < line->definition->n_tiles; i++)
    if (line->definition->tiles[i].letter == *letter.start)
      return ks_notation_line_refuse (
          line, letter, _ ("Another tile has the letter “%c”; choose a new one"), *letter.start);

  return TRUE;
}

/* The words before the colon, with one space between them, or NULL. */
static char *
take_name (KsNotationLine *line)
{
  g_autoptr (GString) name = g_string_new (NULL);

  for (const char *end = line->at; strchr (":", ks_notation_line_peek (line)) == NULL;
       end = line->at)
    {
      const char *start = line->at;

      if (start > end && name->len > 0)
        g_string_append_c (name, ' ');
      if (!ks_notation_line_take_mark (line, ','))
        ks_notation_line_take_word (line);
      g_string_append_len (name, start, line->at - start);
    }

  return name->len > 0 ? g_strdup (name->str) : NULL;
}

gboolean
ks_notation_read_tile (KsNotationLine *line, KsToken keyword)
{
  KsDefinition *definition = line->definition;
  KsToken letter = ks_notation_line_take_word (line);
  KsTileDefinition *tile;

  if (definition->n_tiles == KS_MAX_TILES)
    return ks_notation_line_refuse (
        line, keyword, _ ("A rule set has at most %d tiles; remove this one"), KS_MAX_TILES);
  if (!check_letter (line, letter))
    return FALSE;

  tile = &definition->tiles[definition->n_tiles++];
  tile->letter = *letter.start;
  tile->name = take_name (line);
  if (!ks_notation_line_take_mark (line, ':'))
    return ks_notation_line_refuse (
        line, (KsToken){ letter.start + 1, 0 },
        _ ("Write a colon before the tile’s words, as in “tile %c: wall”"), tile->letter);

  do
    if (!(ks_notation_is_at_look (line) ? ks_notation_read_tile_look : read_word) (line, tile))
      return FALSE;
  while (ks_notation_line_take_mark (line, ','));

  if (ks_notation_line_peek (line) != '\0')
    return ks_notation_line_refuse (
        line, ks_notation_line_take_word (line),
        _ ("Write a comma between a tile’s words, or end the line here"));

  return tile->n_words > 0 ||
         ks_notation_line_refuse (
             line, letter,
             _ ("A look does not say what the tile does; add a word such as “plain” or “wall”"));
}

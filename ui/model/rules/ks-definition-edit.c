#include "ui/model/rules/ks-definition-edit.h"

#include "solver/ks-error.h"
#include "solver/rules/ks-notation.h"
#include "solver/rules/ks-shipped-rules.h"
#include "solver/text/ks-definitions.h"
#include "ui/model/rules/ks-leap-set.h"

#include <glib/gi18n-lib.h>

#define SPARE_LETTERS "abcdefghijklmnopqrstuvwxyz"

#define set_error(error, ...) g_set_error (error, KS_ERROR, KS_ERROR_INVALID_RULES, __VA_ARGS__)
#define refuse(error, ...) (set_error (error, __VA_ARGS__), FALSE)

/* Closes the gap that an element leaves in an array. */
#define remove_at(array, count, index)                                                             \
  memmove (&(array)[index], &(array)[(index) + 1], (--(count) - (index)) * sizeof *(array))

static char **
get_name (KsDefinition *self, KsNameKind kind, int index)
{
  return kind == KS_NAME_OF_PIECE  ? &self->pieces[index].name
         : kind == KS_NAME_OF_ITEM ? &self->items[index].name
         : kind == KS_NAME_OF_TILE ? &self->tiles[index].name
                                   : &self->name;
}

static int
count_names (const KsDefinition *self, KsNameKind kind)
{
  return (int[]){ 1, self->n_pieces, self->n_items, self->n_tiles }[kind];
}

static gboolean
is_one_word (KsNameKind kind)
{
  return kind == KS_NAME_OF_PIECE || kind == KS_NAME_OF_ITEM;
}

static gboolean
is_taken (KsDefinition *self, KsNameKind kind, int index, const char *name)
{
  for (int i = 0; i < count_names (self, kind); i++)
    if (i != index && g_strcmp0 (*get_name (self, kind, i), name) == 0)
      return TRUE;

  return FALSE;
}

static char *
tidy_name (const char *text, KsNameKind kind)
{
  g_auto (GStrv) words = g_regex_split_simple ("\\s+", text, 0, 0);
  g_autofree char *joined = g_strjoinv (" ", words);

  return g_strdelimit (g_strdup (g_strstrip (joined)), " ", is_one_word (kind) ? '-' : ' ');
}

static void
give_free_name (KsDefinition *self, KsNameKind kind, int index, const char *text)
{
  g_autofree char *stem = tidy_name (text, kind);
  char *name = g_strdup (stem);

  for (int number = 2; is_taken (self, kind, index, name); number++)
    {
      g_free (name);
      name = g_strdup_printf ("%s%c%d", stem, is_one_word (kind) ? '-' : ' ', number);
    }
  g_free (*get_name (self, kind, index));
  *get_name (self, kind, index) = name;
}

void
ks_piece_keep_picture (KsPieceDefinition *self, const char *name, const char *english_name)
{
  if (self->picture == 0 && !g_str_equal (name, english_name))
    self->picture = (KsPieceArt) ks_look_list_find (KS_LOOK_LIST_PIECE_PICTURES, english_name);
}

static void
translate_names (KsDefinition *self, const KsRules *rules)
{
  for (int i = 0; i < self->n_pieces; i++)
    {
      g_autofree char *name = g_utf8_strdown (ks_rules_translate (rules, rules->forms[i].name), -1);

      ks_piece_keep_picture (&self->pieces[i], name, self->pieces[i].name);
      give_free_name (self, KS_NAME_OF_PIECE, i, name);
    }
  for (int i = 0; i < self->n_items; i++)
    give_free_name (self, KS_NAME_OF_ITEM, i, ks_rules_translate (rules, rules->items[i].name));
  for (int i = 0; i < self->n_tiles; i++)
    {
      const KsTileInfo *tile = &rules->tiles[rules->listed_tiles[i]];

      /* The built-in rules keep their names outside the definition. */
      if (self->tiles[i].name != NULL || rules->can_fire ||
          (rules->is_built_in && ks_tile_is_special (tile)))
        give_free_name (self, KS_NAME_OF_TILE, i, ks_rules_translate (rules, tile->name));
    }
}

KsDefinition *
ks_definition_new_editable (const KsRules *rules)
{
  KsDefinition *self = ks_definition_copy (rules->definition);

  if (ks_shipped_rules_get_index (rules) < 0)
    return self;

  g_free (self->name);
  /* Translators: the name of a user's copy of a rule set. */
  self->name = g_strdup_printf (_ ("My %s"), ks_rules_translate (rules, rules->name));
  translate_names (self, rules);

  /* Without shots a brick would look like mud, and under another name the tank like a walker. */
  if (rules->can_fire)
    {
      int brick = ks_rules_find_listed_tile (rules, KS_TILE_SPECIAL);

      self->tiles[brick].picture = KS_TILE_PICTURE_BRICK;
      self->pieces[0].picture = KS_PIECE_ART_TANK;
    }

  return self;
}

gboolean
ks_definition_equal (const KsDefinition *a, const KsDefinition *b)
{
  g_autofree char *first = ks_notation_write (a);
  g_autofree char *second = ks_notation_write (b);

  return g_str_equal (a->name, b->name) && g_str_equal (first, second);
}

gboolean
ks_definition_check (const KsDefinition *self, GError **error)
{
  g_autofree char *text = ks_notation_write (self);
  g_auto (GStrv) lines = g_strsplit (g_strchomp (text), "\n", -1);
  g_autoptr (KsDefinition) read = NULL;

  if (ks_definitions_find_built_in (self->name) != NULL)
    return refuse (error, _ ("“%s” is the name of built-in rules; choose another"), self->name);

  read = ks_notation_parse (self->name, (const char *const *) lines, NULL, error);

  return read != NULL &&
         (ks_definition_equal (read, self) ||
          refuse (error, _ ("A name would be taken for a word of the notation; choose another")));
}

int
ks_definition_add_piece (KsDefinition *self, const char *name, const char *moves, GError **error)
{
  if (self->n_pieces == KS_MAX_FORMS)
    {
      set_error (error, _ ("A rule set has at most %d pieces"), KS_MAX_FORMS);
      return -1;
    }

  self->pieces[self->n_pieces++] = (KsPieceDefinition){ 0 };
  ks_definition_replace_piece (self, self->n_pieces - 1, name, moves);

  return self->n_pieces - 1;
}

int
ks_definition_add_item (KsDefinition *self, const char *name, GError **error)
{
  if (self->n_items == KS_MAX_ITEMS)
    {
      set_error (error, _ ("A rule set has at most %d items"), KS_MAX_ITEMS);
      return -1;
    }

  self->items[self->n_items++] = (KsItem){ .most = 1 };
  give_free_name (self, KS_NAME_OF_ITEM, self->n_items - 1, name);

  return self->n_items - 1;
}

static gboolean
has_letter (const KsDefinition *self, char letter)
{
  for (int i = 0; i < self->n_tiles; i++)
    if (self->tiles[i].letter == letter)
      return TRUE;

  return FALSE;
}

int
ks_definition_add_tile (KsDefinition *self, char letter, const char *name, GError **error)
{
  G_STATIC_ASSERT (sizeof SPARE_LETTERS > KS_MAX_TILES);

  if (self->n_tiles == KS_MAX_TILES)
    {
      set_error (error, _ ("A rule set has at most %d tiles"), KS_MAX_TILES);
      return -1;
    }

  for (const char *spare = SPARE_LETTERS; has_letter (self, letter); spare++)
    letter = *spare;
  self->tiles[self->n_tiles++] = (KsTileDefinition){ .letter = letter, .n_words = 1 };
  if (name != NULL)
    give_free_name (self, KS_NAME_OF_TILE, self->n_tiles - 1, name);

  return self->n_tiles - 1;
}

/* Returns whether the word still means something. */
static gboolean
renumber_word (KsWord *word, const int map[KS_MAX_FORMS])
{
  int forms = 0;

  if (word->kind == KS_WORD_BECOMES)
    {
      word->value = map[word->value];
      return word->value != KS_SAME_FORM;
    }
  if (word->kind != KS_WORD_ONLY)
    return TRUE;

  for (int form = 0; form < KS_MAX_FORMS; form++)
    if (word->value >> form & 1 && map[form] != KS_SAME_FORM)
      forms |= 1 << map[form];
  word->value = forms;

  return forms != 0;
}

/* @map has each form's new number, or KS_SAME_FORM for one that is gone. */
static void
renumber_forms (KsDefinition *self, const int map[KS_MAX_FORMS])
{
  for (KsPieceDefinition *piece = self->pieces; piece < self->pieces + self->n_pieces; piece++)
    for (KsMoveGroup *group = piece->groups; group < piece->groups + piece->n_groups; group++)
      if (group->becomes != KS_SAME_FORM)
        group->becomes = map[group->becomes];

  for (KsTileDefinition *tile = self->tiles; tile < self->tiles + self->n_tiles; tile++)
    for (int i = tile->n_words - 1; i >= 0; i--)
      if (!renumber_word (&tile->words[i], map))
        ks_tile_remove_word (tile, i);
}

static void
clear_groups (KsPieceDefinition *piece)
{
  while (piece->n_groups > 0)
    ks_piece_remove_group (piece, piece->n_groups - 1);
}

void
ks_definition_remove_piece (KsDefinition *self, int piece)
{
  int map[KS_MAX_FORMS];

  clear_groups (&self->pieces[piece]);
  g_free (self->pieces[piece].name);
  remove_at (self->pieces, self->n_pieces, piece);

  for (int form = 0; form < KS_MAX_FORMS; form++)
    map[form] = form == piece ? KS_SAME_FORM : form - (form > piece);
  renumber_forms (self, map);
}

void
ks_definition_move_piece_first (KsDefinition *self, int piece)
{
  KsPieceDefinition moved = self->pieces[piece];
  int map[KS_MAX_FORMS];

  memmove (self->pieces + 1, self->pieces, piece * sizeof moved);
  self->pieces[0] = moved;

  for (int form = 0; form < KS_MAX_FORMS; form++)
    map[form] = form == piece ? 0 : form + (form < piece);
  renumber_forms (self, map);
}

void
ks_definition_remove_item (KsDefinition *self, int item)
{
  g_free (self->items[item].name);
  remove_at (self->items, self->n_items, item);

  for (KsPieceDefinition *piece = self->pieces; piece < self->pieces + self->n_pieces; piece++)
    for (KsMoveGroup *group = piece->groups; group < piece->groups + piece->n_groups; group++)
      group->spends = group->spends == item ? KS_NO_ITEM : group->spends - (group->spends > item);

  for (KsTileDefinition *tile = self->tiles; tile < self->tiles + self->n_tiles; tile++)
    for (int i = tile->n_words - 1; i >= 0; i--)
      if (ks_word_get_item (tile->words[i]) == KS_NO_ITEM)
        continue;
      else if (tile->words[i].value == item)
        ks_tile_remove_word (tile, i);
      else
        tile->words[i].value -= tile->words[i].value > item;
}

void
ks_definition_remove_tile (KsDefinition *self, int tile)
{
  g_free (self->tiles[tile].name);
  remove_at (self->tiles, self->n_tiles, tile);
}

void
ks_definition_replace_piece (KsDefinition *self, int piece, const char *name, const char *moves)
{
  clear_groups (&self->pieces[piece]);
  self->pieces[piece] = (KsPieceDefinition){
    .name = self->pieces[piece].name,
    .groups = { { g_strdup (moves), KS_NO_ITEM, KS_SAME_FORM } },
    .n_groups = 1,
  };
  give_free_name (self, KS_NAME_OF_PIECE, piece, name);
}

static gboolean
has_leap (const KsPieceDefinition *piece, KsOffset leap)
{
  for (int i = 0; i < piece->n_groups; i++)
    {
      KsLeapSet leaps = ks_leap_set_parse (piece->groups[i].moves);

      if (ks_leap_set_get (&leaps, leap) > 0)
        return TRUE;
    }

  return FALSE;
}

gboolean
ks_piece_add_group (KsPieceDefinition *self, GError **error)
{
  for (int rows = 1; rows <= KS_MAX_REACH && self->n_groups < KS_MAX_MOVES; rows++)
    for (int columns = 0; columns <= rows; columns++)
      if (!has_leap (self, (KsOffset){ -rows, columns }))
        {
          KsLeapSet leaps = { 0 };

          ks_leap_set_toggle (&leaps, (KsOffset){ rows, columns }, TRUE);
          self->groups[self->n_groups++] =
              (KsMoveGroup){ ks_leap_set_write (&leaps), KS_NO_ITEM, KS_SAME_FORM };
          return TRUE;
        }

  return refuse (error, _ ("A piece has at most %d leaps"), KS_MAX_MOVES);
}

gboolean
ks_move_group_toggle_leap (KsMoveGroup *self, KsOffset leap, gboolean all_ways, GError **error)
{
  KsLeapSet leaps = ks_leap_set_parse (self->moves);

  ks_leap_set_toggle (&leaps, leap, all_ways);
  if (ks_leap_set_get_reach (&leaps) == 0)
    return refuse (error, _ ("That would leave no move; click another square first"));

  g_free (self->moves);
  self->moves = ks_leap_set_write (&leaps);

  return TRUE;
}

void
ks_move_group_set_range (KsMoveGroup *self, int range)
{
  KsLeapSet leaps = ks_leap_set_parse (self->moves);

  ks_leap_set_set_range (&leaps, range);
  g_free (self->moves);
  self->moves = ks_leap_set_write (&leaps);
}

void
ks_piece_remove_group (KsPieceDefinition *self, int group)
{
  g_free (self->groups[group].moves);
  remove_at (self->groups, self->n_groups, group);
}

gboolean
ks_definition_rename (KsDefinition *self, KsNameKind kind, int index, const char *text,
                      GError **error)
{
  g_autofree char *name = tidy_name (text, kind);
  const char *mark = strpbrk (name, is_one_word (kind) ? ":," : kind == KS_NAME_OF_TILE ? ":" : "");

  if (*name == '\0' && kind != KS_NAME_OF_TILE)
    return refuse (error, _ ("Write a name"));
  if (mark != NULL)
    return refuse (error, _ ("This name cannot have “%c” in it"), *mark);
  if (is_one_word (kind) && is_taken (self, kind, index, name))
    return refuse (error, _ ("“%s” is taken; choose another name"), name);

  g_free (*get_name (self, kind, index));
  *get_name (self, kind, index) = *name != '\0' ? g_steal_pointer (&name) : NULL;

  return TRUE;
}

gboolean
ks_definition_set_letter (KsDefinition *self, int tile, const char *text, GError **error)
{
  g_autofree char *letter = tidy_name (text, KS_NAME_OF_TILE);

  if (strlen (letter) != 1)
    return refuse (error,
                   _ ("Write the tile’s letter: any printable ASCII character but , ; : \""));

  /* The notation refuses the other wrong ones. */
  self->tiles[tile].letter = *letter;

  return TRUE;
}

static gboolean
stands_alone (KsWord word)
{
  return word.kind == KS_WORD_PLAIN || word.kind == KS_WORD_WALL || word.kind == KS_WORD_HOLE;
}

gboolean
ks_tile_add_word (KsTileDefinition *self, KsWord word, GError **error)
{
  if (stands_alone (word) || stands_alone (self->words[0]))
    self->n_words = 0;
  if (self->n_words == KS_MAX_WORDS)
    return refuse (error, _ ("A tile has at most %d words; remove some"), KS_MAX_WORDS);

  self->words[self->n_words++] = word;

  return TRUE;
}

void
ks_tile_remove_word (KsTileDefinition *self, int index)
{
  remove_at (self->words, self->n_words, index);
  if (self->n_words == 0)
    self->words[self->n_words++] = (KsWord){ KS_WORD_PLAIN, 0 };
}

gboolean
ks_tile_set_icy (KsTileDefinition *self, gboolean is_icy, GError **error)
{
  int index = ks_tile_find_word (self, KS_WORD_ICE);

  self->picture = KS_TILE_PICTURE_AUTOMATIC;
  if (index >= 0)
    ks_tile_remove_word (self, index);

  return !is_icy || ks_tile_add_word (self, (KsWord){ KS_WORD_ICE, 0 }, error);
}

int
ks_tile_find_word (const KsTileDefinition *self, KsWordKind kind)
{
  for (int i = 0; i < self->n_words; i++)
    if (self->words[i].kind == kind)
      return i;

  return -1;
}

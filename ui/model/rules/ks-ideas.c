#include "ui/model/rules/ks-ideas.h"

#include "solver/rules/ks-notation-tile.h"
#include "ui/model/rules/ks-definition-edit.h"

#include <glib/gi18n-lib.h>

#define MUD_COST 3
#define MAX_IDEA_TILES 3

typedef struct
{
  const char *title;
  const char *moves;
} Piece;

static const Piece catalogue[] = {
  { N_ ("Knight"), "N" },
  { N_ ("King"), "K" },
  { N_ ("Rook"), "R" },
  { N_ ("Bishop"), "B" },
  { N_ ("Queen"), "Q" },
  { N_ ("Walker"), "W" },
  { N_ ("Pawn"), "fWfF" },
  { N_ ("Mini-bishop"), "F" },
  { N_ ("Camel"), "C" },
  { N_ ("Zebra"), "Z" },
  { N_ ("Giraffe"), "(-4,-1)(-4,1)(-1,-4)(-1,4)(1,-4)(1,4)(4,-1)(4,1)" },
  { N_ ("Elephant"), "A" },
  { N_ ("Frog"), "FH" },
  { N_ ("Nightrider"), "N0" },
  { N_ ("Archbishop"), "BN" },
  { N_ ("Chancellor"), "RN" },
};

typedef struct
{
  char letter; /* 0 ends the list */
  const char *name;
  KsWordKind word;
} IdeaTile;

typedef struct
{
  const char *title;
  const char *summary;
  IdeaTile tiles[MAX_IDEA_TILES + 1];
  const char *item;
  int supply; /* of the item at the start, and its most; 0 for an item that is held or not */
  gboolean locks_goal;
} Idea;

static const Idea ideas[] = {
  { N_ ("Key and Door"),
    N_ ("The door is shut until you have fetched the key"),
    { { 'k', N_ ("Key"), KS_WORD_GIVES }, { 'D', N_ ("Door"), KS_WORD_NEEDS } },
    .item = N_ ("key") },
  { N_ ("Key and Locked Goal"),
    N_ ("The goal is shut until you have fetched the key"),
    { { 'k', N_ ("Key"), KS_WORD_GIVES } },
    .item = N_ ("key"),
    .locks_goal = TRUE },
  { N_ ("Ice"), N_ ("The piece skids on until something stops it"),
    .tiles = { { '~', NULL, KS_WORD_ICE } } },
  { N_ ("Lever and Gates"),
    N_ ("The lever opens the gates and shuts the bars, or the reverse"),
    { { 'L', N_ ("Lever"), KS_WORD_TOGGLES },
      { 'A', N_ ("Gate"), KS_WORD_NEEDS },
      { 'a', N_ ("Bars"), KS_WORD_NEEDS_NO } },
    .item = N_ ("power") },
  { N_ ("Portal"), N_ ("Paint two: step on one and come out of the other"),
    .tiles = { { '@', NULL, KS_WORD_PORTAL } } },
  { N_ ("Star"), N_ ("Every star must be collected before the goal counts"),
    .tiles = { { '*', NULL, KS_WORD_STAR } } },
  { N_ ("Mud"), N_ ("A move into it counts as three"),
    .tiles = { { 'm', N_ ("Mud"), KS_WORD_COSTS } } },
  { N_ ("Change of Piece"), N_ ("Turns the piece into the next one"),
    .tiles = { { 'R', N_ ("Change of piece"), KS_WORD_SWAPS } } },
  { N_ ("Toll and Purse"),
    N_ ("Each toll takes one of two coins, and the purse refills them"),
    { { '$', N_ ("Toll"), KS_WORD_SPENDS }, { 'p', N_ ("Purse"), KS_WORD_GIVES } },
    .item = N_ ("coin"),
    .supply = 2 },
  { N_ ("Wall"), N_ ("Nothing enters it, and a piece that slides stops before it"),
    .tiles = { { '#', NULL, KS_WORD_WALL } } },
  { N_ ("Hole"), N_ ("Nothing enters it, but a piece that slides passes over it"),
    .tiles = { { 'X', NULL, KS_WORD_HOLE } } },
  { N_ ("Your Own Tile"), N_ ("Plain ground, until you put its words together"),
    .tiles = { { 'o', N_ ("New tile"), KS_WORD_PLAIN } } },
};

static const KsWordChoice words[] = {
  { KS_WORD_GIVES, N_ ("Gives"), N_ ("Entering gives you an item, or refills a supply") },
  { KS_WORD_NEEDS, N_ ("Needs"), N_ ("It is shut without an item") },
  { KS_WORD_NEEDS_NO, N_ ("Forbids"), N_ ("It is shut while you have an item") },
  { KS_WORD_SPENDS, N_ ("Spends"), N_ ("It is shut without an item, and entering takes one") },
  { KS_WORD_TOGGLES, N_ ("Toggles"), N_ ("Entering switches an item on or off") },
  { KS_WORD_ONLY, N_ ("Only For"), N_ ("It is shut for the other pieces") },
  { KS_WORD_BECOMES, N_ ("Becomes"), N_ ("Turns the piece into the one that you choose") },
  { KS_WORD_SWAPS, N_ ("Swaps"), N_ ("Turns the piece into the next one") },
  { KS_WORD_COSTS, N_ ("Costs"), N_ ("A move into it counts as several") },
  { KS_WORD_ICE, N_ ("Ice"), N_ ("The piece skids on until something stops it") },
  { KS_WORD_STAR, N_ ("Star"), N_ ("Every star must be collected before the goal counts") },
  { KS_WORD_PORTAL, N_ ("Portal"), N_ ("Paint two: step on one and come out of the other") },
  { KS_WORD_WALL, N_ ("Wall"), N_ ("Nothing enters it, and a piece that slides stops before it") },
  { KS_WORD_HOLE, N_ ("Hole"), N_ ("Nothing enters it, but a piece that slides passes over it") },
};

static KsDefinition *
new_smallest_definition (void)
{
  static const char *const lines[] = { "piece knight: N", "tile .: plain", "tile S: start",
                                       "tile G: goal", NULL };

  return ks_notation_parse ("Example", lines, NULL, NULL);
}

static char *
dup_piece_name (const Piece *piece)
{
  return g_utf8_strdown (_ (piece->title), -1);
}

static void
keep_picture (KsPieceDefinition *definition, const Piece *piece)
{
  g_autofree char *name = dup_piece_name (piece);
  g_autofree char *english_name = g_ascii_strdown (piece->title, -1);

  ks_piece_keep_picture (definition, name, english_name);
}

int
ks_catalogue_count (void)
{
  return G_N_ELEMENTS (catalogue);
}

const char *
ks_catalogue_get_title (int index)
{
  return _ (catalogue[index].title);
}

const KsRules *
ks_catalogue_get_example (int index)
{
  g_autoptr (KsDefinition) definition = new_smallest_definition ();

  ks_catalogue_replace (index, definition, 0);

  return ks_rules_intern (definition, NULL);
}

void
ks_catalogue_replace (int index, KsDefinition *definition, int piece)
{
  g_autofree char *name = dup_piece_name (&catalogue[index]);

  ks_definition_replace_piece (definition, piece, name, catalogue[index].moves);
  keep_picture (&definition->pieces[piece], &catalogue[index]);
}

static int
add_piece (KsDefinition *definition, const Piece *piece, GError **error)
{
  g_autofree char *name = dup_piece_name (piece);
  int index = ks_definition_add_piece (definition, name, piece->moves, error);

  if (index >= 0)
    keep_picture (&definition->pieces[index], piece);

  return index;
}

static gboolean
add_tile (KsDefinition *definition, char letter, const char *name, KsWord word, GError **error)
{
  int tile = ks_definition_add_tile (definition, letter, name, error);

  return tile >= 0 && ks_tile_add_word (&definition->tiles[tile], word, error);
}

gboolean
ks_catalogue_add (int index, KsDefinition *definition, GError **error)
{
  int piece = add_piece (definition, &catalogue[index], error);
  /* Translators: the name of a tile that changes the piece into a %s, such as a rook. */
  g_autofree char *name = g_strdup_printf (_ ("%s square"), ks_catalogue_get_title (index));

  if (piece < 0)
    return FALSE;

  return ks_notation_find_tile (definition, KS_WORD_SWAPS) >= 0 ||
         definition->n_tiles == KS_MAX_TILES ||
         add_tile (definition, catalogue[index].title[0], name, (KsWord){ KS_WORD_BECOMES, piece },
                   error);
}

int
ks_tile_idea_count (void)
{
  return G_N_ELEMENTS (ideas);
}

const char *
ks_tile_idea_get_title (int index)
{
  return _ (ideas[index].title);
}

const char *
ks_tile_idea_get_summary (int index)
{
  return _ (ideas[index].summary);
}

const KsRules *
ks_tile_idea_get_example (int index, guint64 *tiles)
{
  g_autoptr (KsDefinition) definition = new_smallest_definition ();

  ks_tile_idea_add (index, definition, NULL);
  *tiles = (1U << definition->n_tiles) - (1U << KS_N_COMMON_TILES);
  if (ideas[index].locks_goal)
    *tiles |= 1U << KS_TILE_GOAL;

  return ks_rules_intern (definition, NULL);
}

/* A change of piece needs a second one, which should move in another way than the first. */
static void
ensure_two_pieces (KsDefinition *definition)
{
  gboolean is_knight = g_str_equal (definition->pieces[0].groups[0].moves, catalogue[0].moves);

  if (definition->n_pieces == 1)
    add_piece (definition, &catalogue[is_knight ? 1 : 0], NULL);
}

gboolean
ks_tile_idea_add (int index, KsDefinition *definition, GError **error)
{
  const Idea *idea = &ideas[index];
  int item = idea->item != NULL ? ks_definition_add_item (definition, _ (idea->item), error) : 0;

  if (item < 0)
    return FALSE;
  if (idea->supply > 0)
    definition->items[item].at_start = definition->items[item].most = idea->supply;

  for (const IdeaTile *tile = idea->tiles; tile->letter != 0; tile++)
    {
      KsWord word = { tile->word, tile->word == KS_WORD_COSTS ? MUD_COST : item };

      if (word.kind == KS_WORD_SWAPS)
        ensure_two_pieces (definition);
      if (!add_tile (definition, tile->letter, tile->name != NULL ? _ (tile->name) : NULL, word,
                     error))
        return FALSE;
    }

  return !idea->locks_goal ||
         ks_tile_add_word (&definition->tiles[ks_notation_find_tile (definition, KS_WORD_GOAL)],
                           (KsWord){ KS_WORD_NEEDS, item }, error);
}

int
ks_word_choice_count (void)
{
  return G_N_ELEMENTS (words);
}

const KsWordChoice *
ks_word_choice_get (int index)
{
  return &words[index];
}

const KsWordChoice *
ks_word_choice_find (KsWordKind kind)
{
  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    if (words[i].kind == kind)
      return &words[i];

  return NULL;
}

static gboolean
takes_item (const KsWordChoice *choice)
{
  return ks_word_get_item ((KsWord){ choice->kind, 0 }) != KS_NO_ITEM;
}

gboolean
ks_word_choice_add (const KsWordChoice *self, KsDefinition *definition, int tile, GError **error)
{
  KsWord word = { self->kind, 0 };

  if (takes_item (self) && definition->n_items == 0)
    ks_definition_add_item (definition, _ ("key"), NULL);

  /* The latest item or piece is the likeliest to be meant. */
  if (takes_item (self))
    word.value = definition->n_items - 1;
  else if (word.kind == KS_WORD_BECOMES)
    word.value = definition->n_pieces - 1;
  else if (word.kind == KS_WORD_ONLY)
    word.value = 1 << (definition->n_pieces - 1);
  else if (word.kind == KS_WORD_COSTS)
    word.value = MUD_COST;

  return ks_tile_add_word (&definition->tiles[tile], word, error);
}

gboolean
ks_word_choice_fits (const KsWordChoice *self, const KsDefinition *definition, int tile)
{
  g_autoptr (KsDefinition) trial = ks_definition_copy (definition);

  return (takes_item (self) || ks_tile_find_word (&definition->tiles[tile], self->kind) < 0) &&
         ks_word_choice_add (self, trial, tile, NULL) && ks_definition_check (trial, NULL);
}

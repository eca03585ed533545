/* What the rules editor offers ready-made: pieces by name, and tiles that work together. */

#pragma once

#include "solver/rules/ks-rules.h"

int ks_catalogue_count (void);

/* Translated, as a title: "Camel". */
const char *ks_catalogue_get_title (int index);

/* Rules whose only piece is this one, for its picture and its sentence. NULL if the process can
 * hold no more rules. */
const KsRules *ks_catalogue_get_example (int index);

/* Makes @piece the catalogue's. */
void ks_catalogue_replace (int index, KsDefinition *definition, int piece);

/* Adds it as another form, and unless a tile swaps forms, a tile that changes to it. */
gboolean ks_catalogue_add (int index, KsDefinition *definition, GError **error);

int ks_tile_idea_count (void);

/* Both are translated. */
const char *ks_tile_idea_get_title (int index);
const char *ks_tile_idea_get_summary (int index);

/* Rules with the idea's @tiles, a bit for each, for its pictures. NULL as above. */
const KsRules *ks_tile_idea_get_example (int index, guint64 *tiles);

/* Adds its tiles at the end, with the item or the piece that they need. */
gboolean ks_tile_idea_add (int index, KsDefinition *definition, GError **error);

/* The words that a designer can give a tile, in the order in which they are offered. */
typedef struct
{
  KsWordKind kind;
  const char *title; /* These two are not translated yet. */
  const char *summary;
} KsWordChoice;

int ks_word_choice_count (void);
const KsWordChoice *ks_word_choice_get (int index);

/* NULL for plain, start and goal, which are not chosen. */
const KsWordChoice *ks_word_choice_find (KsWordKind kind);

/* Gives @tile the word with a value to begin with. If it takes an item and there is none, adds one.
 */
gboolean ks_word_choice_add (const KsWordChoice *self, KsDefinition *definition, int tile,
                             GError **error);

/* Whether @tile lacks the word, or can have it twice, and its other words go with it. */
gboolean ks_word_choice_fits (const KsWordChoice *self, const KsDefinition *definition, int tile);

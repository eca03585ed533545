/* Changes to a definition that keep its references right. One that fails, with
 * KS_ERROR_INVALID_RULES, may leave the definition half changed, so work on a copy. */

#pragma once

#include "solver/rules/ks-rules.h"

/* What the editor starts from. That of shipped rules has a name of its own, and is translated. */
KsDefinition *ks_definition_new_editable (const KsRules *rules);

/* Whether the names and the notation are the same. */
gboolean ks_definition_equal (const KsDefinition *a, const KsDefinition *b);

/* Whether it is valid, and a file would give it back as it is. */
gboolean ks_definition_check (const KsDefinition *self, GError **error);

/* A name that is taken gets a number. These return the new index, or -1 at the limit. A new tile is
 * plain, and has @letter if that is free. @name may be NULL for a tile. */
int ks_definition_add_piece (KsDefinition *self, const char *name, const char *moves,
                             GError **error);
int ks_definition_add_item (KsDefinition *self, const char *name, GError **error);
int ks_definition_add_tile (KsDefinition *self, char letter, const char *name, GError **error);

/* Words that name the piece or the item go with it. */
void ks_definition_remove_piece (KsDefinition *self, int piece);
void ks_definition_remove_item (KsDefinition *self, int item);
void ks_definition_remove_tile (KsDefinition *self, int tile);

/* Makes it another piece altogether, with one group of moves. */
void ks_definition_replace_piece (KsDefinition *self, int piece, const char *name,
                                  const char *moves);

/* A picture follows only from an English name. If @name is a translation, this chooses the picture
 * of @english_name, unless one is chosen already. */
void ks_piece_keep_picture (KsPieceDefinition *self, const char *name, const char *english_name);

/* Makes @piece the one to start as. */
void ks_definition_move_piece_first (KsDefinition *self, int piece);

/* The new group has the simplest leaps that the piece lacks. */
gboolean ks_piece_add_group (KsPieceDefinition *self, GError **error);
void ks_piece_remove_group (KsPieceDefinition *self, int group);

/* Adds or removes @leap, and with @all_ways its rotations and mirror images too. */
gboolean ks_move_group_toggle_leap (KsMoveGroup *self, KsOffset leap, gboolean all_ways,
                                    GError **error);

/* Gives all its leaps this @range, as in KsLeap. */
void ks_move_group_set_range (KsMoveGroup *self, int range);

typedef enum
{
  KS_NAME_OF_RULES,
  KS_NAME_OF_PIECE,
  KS_NAME_OF_ITEM,
  KS_NAME_OF_TILE,
} KsNameKind;

/* Takes @text as typed: blanks are tidied, and become hyphens where a name is one word. */
gboolean ks_definition_rename (KsDefinition *self, KsNameKind kind, int index, const char *text,
                               GError **error);
gboolean ks_definition_set_letter (KsDefinition *self, int tile, const char *text, GError **error);

/* Plain, wall and hole take the place of all other words, and give way to any. */
gboolean ks_tile_add_word (KsTileDefinition *self, KsWord word, GError **error);

/* A tile without words becomes plain. */
void ks_tile_remove_word (KsTileDefinition *self, int index);

/* Adds or removes the word, and a chosen picture, which would hide the change. */
gboolean ks_tile_set_icy (KsTileDefinition *self, gboolean is_icy, GError **error);

/* The index of its first word of @kind, or -1. */
int ks_tile_find_word (const KsTileDefinition *self, KsWordKind kind);

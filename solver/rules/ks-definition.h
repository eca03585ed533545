/* A rule set as its author wrote it: plain data that may be edited. ks-notation.h reads and writes
 * it, ks-rules.h compiles it, and docs/rules.md says what it means. */

#pragma once

#include "solver/board/ks-square.h"
#include "solver/rules/ks-look-names.h"

#define KS_MAX_TILES 24
#define KS_MAX_FORMS 8
#define KS_MAX_MOVES 64 /* the leaps of one form */
#define KS_MAX_REACH 7  /* rows or columns that one leap can cross */
#define KS_MAX_ITEMS 6
#define KS_MAX_ITEM_COUNT 99
#define KS_MAX_WORDS 32 /* of one tile */

#define KS_NO_ITEM (-1)
#define KS_SAME_FORM (-1)

/* Moves that share their effects, such as "N spends pole". */
typedef struct
{
  char *moves; /* in Betza's notation; see ks-betza.h */
  int spends;  /* an item, or KS_NO_ITEM */
  int becomes; /* a form, or KS_SAME_FORM */
} KsMoveGroup;

typedef struct
{
  char *name;
  KsMoveGroup groups[KS_MAX_MOVES];
  int n_groups;
  KsPieceArt picture;
} KsPieceDefinition;

typedef struct
{
  char *name;
  int at_start;
  int most;
} KsItem;

typedef enum
{
  KS_WORD_PLAIN,
  KS_WORD_START,
  KS_WORD_GOAL,
  KS_WORD_WALL,
  KS_WORD_HOLE,
  KS_WORD_ONLY,  /* The value has a bit for each form. */
  KS_WORD_NEEDS, /* The value of these five is an item. */
  KS_WORD_NEEDS_NO,
  KS_WORD_SPENDS,
  KS_WORD_GIVES,
  KS_WORD_TOGGLES,
  KS_WORD_BECOMES, /* The value is a form. */
  KS_WORD_SWAPS,
  KS_WORD_COSTS, /* The value is from 2 to 9. */
  KS_WORD_STAR,
  KS_WORD_PORTAL,
  KS_WORD_ICE,
  KS_N_WORD_KINDS,
} KsWordKind;

typedef struct
{
  KsWordKind kind;
  int value;
} KsWord;

/* The item that @word tests or changes, or KS_NO_ITEM. */
static inline int
ks_word_get_item (KsWord word)
{
  return word.kind >= KS_WORD_NEEDS && word.kind <= KS_WORD_TOGGLES ? word.value : KS_NO_ITEM;
}

typedef struct
{
  char letter;
  char *name; /* or NULL */
  KsWord words[KS_MAX_WORDS];
  int n_words;
  KsTilePicture picture;
  KsHue hue;
} KsTileDefinition;

/* It owns its strings. Each list is in the order written. */
typedef struct
{
  char *name;
  KsPieceDefinition pieces[KS_MAX_FORMS];
  int n_pieces;
  KsItem items[KS_MAX_ITEMS];
  int n_items;
  KsTileDefinition tiles[KS_MAX_TILES];
  int n_tiles;
} KsDefinition;

/* With no pieces, items or tiles yet. */
KsDefinition *ks_definition_new (const char *name);
KsDefinition *ks_definition_copy (const KsDefinition *self);
void ks_definition_free (KsDefinition *self);

/* Whether any tile has @word, with the same value. */
gboolean ks_definition_has_word (const KsDefinition *self, KsWord word);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KsDefinition, ks_definition_free)

/* A rule set is one constant table, compiled from a definition, that says all there is to know
 * about a puzzle. Rule sets are never freed, and are compared by pointer. Pass their strings
 * through ks_rules_translate() to show them. Those of users' rules are users' text. */

#pragma once

#include "solver/rules/ks-definition.h"
#include "solver/rules/ks-looks.h"
#include "solver/rules/ks-mistake.h"

/* Of a board under users' rules. */
#define KS_MAX_USER_SIDE 512
#define KS_MAX_STARS 12
#define KS_MAX_POSITIONS (1 << 24)

/* An index into a rule set's tiles. Every table begins with the first three. */
typedef guint8 KsTile;
enum
{
  KS_TILE_PLAIN, /* what erasing paints, which under users' rules may have any words */
  KS_TILE_START,
  KS_TILE_GOAL,
  KS_N_COMMON_TILES,

  /* The built-in rules go on with red or brick, and then with their obstacles. */
  KS_TILE_SPECIAL = KS_N_COMMON_TILES,
  KS_TILE_FIRST_OBSTACLE,
};

/* The few kinds of tile that the judges' puzzles have, and that the kernel knows. */
typedef enum
{
  KS_PASSAGE_OPEN,
  KS_PASSAGE_TRANSFORMS, /* The piece takes the other of two forms. */
  KS_PASSAGE_NEEDS_SHOT, /* One shot clears the tile, so entering costs two turns. */
  KS_PASSAGE_BLOCKED,    /* for every piece */
  KS_PASSAGE_OTHER,
  KS_N_PASSAGES,
} KsPassage;

#define KS_REFUSED (-1)

/* What entering a tile, or using a group of moves, does to the piece. It is allowed if no entry
 * that it looks up is KS_REFUSED. The form and each item change independently of the others. */
typedef struct
{
  gint8 form_after[KS_MAX_FORMS];
  guint8 items;                           /* a bit for each that is tested or changed */
  const gint8 *count_after[KS_MAX_ITEMS]; /* for those, by the count before */
} KsChange;

#define KS_NO_CHANGE                                                                               \
  {                                                                                                \
    .form_after = { 0, 1, 2, 3, 4, 5, 6, 7 }                                                       \
  }

#define KS_WORD_BIT(kind) (1U << (kind))
#define KS_ORDINARY_WORDS (KS_WORD_BIT (KS_WORD_HOLE + 1) - 1)

typedef struct
{
  char letter;
  const char *name; /* as a label: "Goal" */
  const char *noun; /* within a sentence: "goal" */
  KsTileArt art;
  KsTileVariant variant;

  guint32 words; /* a KS_WORD_BIT() for each kind that it has */
  KsChange change;
  int extra_cost; /* that entering adds to a move, counting a shot that clears the tile */
  KsPassage passage;

  const char *refusal;   /* of the built-in rules: why a move cannot end here */
  gboolean stops_shots;  /* though they do not clear it */
  gboolean is_extension; /* The judge has no such tile. */
} KsTileInfo;

typedef struct
{
  int range;              /* the most leaps in a line */
  int group;              /* an index into those of the piece's definition */
  const KsChange *change; /* what the group does first, or NULL */
} KsMoveDetails;

typedef struct
{
  const char *id; /* as in JSON */
  const char *name;
  KsPieceArt art;
  KsInitials initials;

  /* The single leaps, group after group, and clockwise within each. Of two moves that aim at one
   * square the earlier counts. They are also the directions of shots. */
  const KsOffset *moves;
  const KsMoveDetails *details;
  int n_moves;
  const char *refusal; /* of any other move */
} KsFormInfo;

/* All that changes in a game, except for the tank's bricks. */
typedef struct
{
  KsSquare square;
  int form;
  guint8 items[KS_MAX_ITEMS];
  guint16 collected; /* a bit for each of the board's stars */
} KsPosition;

typedef enum
{
  KS_ACTION_START, /* what the first step of a route has in place of an action */
  KS_ACTION_MOVE,
  KS_ACTION_FIRE,
} KsActionKind;

typedef struct
{
  KsActionKind kind;
  KsOffset offset; /* From the piece to the square aimed at, or a shot's direction. */
} KsAction;

/* A board that every test set has. */
typedef struct
{
  const char *name;  /* as in file names */
  const char *board; /* its rows, a line each */
} KsKnownTest;

typedef struct
{
  const char *name; /* NULL if there is no judge */
  int min_side;
  int max_side;
  gboolean takes_many; /* An input has any number of boards, closed by "0 0". */

  /* For test sets. Each list may be empty. */
  const KsKnownTest *samples; /* from the statement */
  int n_samples;
  const KsKnownTest *corners;
  int n_corners;
  const KsMistake *mistakes;
  int n_mistakes;
  int n_early_mistakes; /* The tests against these come before the random ones, as seeds promise. */
  const char *slow_strip; /* rows whose repetition makes a long route, or NULL */
} KsJudge;

/* One rule, shown by the optimal route of a tiny board. */
typedef struct
{
  const char *board; /* its rows, a line each */
  const char *text;
} KsLesson;

typedef struct
{
  const char *id; /* as in files, JSON and --rules */
  const char *name;
  const char *summary;  /* of a shipped rule set, in a line; else NULL */
  const char *specials; /* the special tiles within a sentence: "bricks" */
  gboolean is_built_in; /* the knight or the tank, which files name without defining them */
  const KsDefinition *definition;
  int max_side;

  KsTileInfo tiles[KS_MAX_TILES];
  KsTile listed_tiles[KS_MAX_TILES]; /* in the order of the definition, which users see */
  int n_tiles;
  KsFormInfo forms[KS_MAX_FORMS]; /* The piece starts in the first. */
  int n_forms;
  const KsItem *items;
  KsSign item_signs[KS_MAX_ITEMS];
  int n_items;

  /* These follow from the tiles and the forms. */
  guint32 words;         /* those of all tiles */
  gboolean moves_mirror; /* Every move comes with its mirror images. */
  gboolean is_simple;    /* It has no items, only single leaps, and no KS_PASSAGE_OTHER. */

  gboolean can_fire;        /* exactly if a tile needs a shot */
  const char *shot_refusal; /* of a shot in no direction of the piece's */
  KsJudge judge;
  const KsLesson *lessons;
  int n_lessons;
} KsRules;

const KsRules *ks_rules_knight (void);
const KsRules *ks_rules_tank (void);

/* The built-in rule sets, the default one first. */
int ks_rules_count (void);
const KsRules *ks_rules_get (int index);

/* The built-in rule set called @id, or NULL. */
const KsRules *ks_rules_find (const char *id);

/* The rules that a valid @definition means. Equal definitions give the same pointer. Fails with
 * KS_ERROR_TOO_LARGE once the process holds some tens of thousands. Any thread may call it. */
const KsRules *ks_rules_intern (const KsDefinition *definition, GError **error);

/* For the fuzzer, which would reach that bound. Nothing may still use any of them. */
void ks_rules_forget_interned (void);

/* One of the rule set's strings, as it is to be shown. */
const char *ks_rules_translate (const KsRules *self, const char *text);

/* Finds the tile that @letter stands for. Case matters. */
gboolean ks_rules_find_tile (const KsRules *self, char letter, KsTile *tile);

/* The index of @tile in listed_tiles. */
int ks_rules_find_listed_tile (const KsRules *self, KsTile tile);

/* The index of the first move of @form whose single leap is @offset, or -1. */
int ks_rules_find_move (const KsRules *self, int form, KsOffset offset);

/* Whether every leap is one square along a row or a column. */
gboolean ks_rules_moves_straight (const KsRules *self);

/* Whether @item is on or off, like a lever, in place of being held. */
gboolean ks_rules_item_is_switch (const KsRules *self, int item);

/* A bit for each special tile. */
guint32 ks_rules_get_specials (const KsRules *self);

/* The same puzzle without the special words of @tiles, a bit for each. The result is @room. */
const KsRules *ks_rules_without_words (const KsRules *self, guint32 tiles, KsRules *room);

/* Whether any tile has the word. */
static inline gboolean
ks_rules_have (const KsRules *self, KsWordKind kind)
{
  return (self->words & KS_WORD_BIT (kind)) != 0;
}

static inline gboolean
ks_tile_has (const KsTileInfo *tile, KsWordKind kind)
{
  return (tile->words & KS_WORD_BIT (kind)) != 0;
}

/* Whether it has any word but plain, start, goal, wall and hole. */
static inline gboolean
ks_tile_is_special (const KsTileInfo *tile)
{
  return (tile->words & ~KS_ORDINARY_WORDS) != 0;
}

/* Whether it is the start or the goal, of which a board has one. */
static inline gboolean
ks_tile_is_marker (KsTile tile)
{
  return tile == KS_TILE_START || tile == KS_TILE_GOAL;
}

/* With no items and no stars. */
static inline KsPosition
ks_position_at (KsSquare square, int form)
{
  return (KsPosition){ .square = square, .form = form };
}

static inline gboolean
ks_position_equal (KsPosition a, KsPosition b)
{
  return ks_square_equal (a.square, b.square) && a.form == b.form && a.collected == b.collected &&
         memcmp (a.items, b.items, sizeof a.items) == 0;
}

/* Removes the lowest from a set of bits, and returns its number. */
static inline int
ks_take_bit (guint64 *bits)
{
  int bit = __builtin_ctzll (*bits);

  *bits &= *bits - 1;
  return bit;
}

/* A rule set is one constant table that says all there is to know about a puzzle. Nothing outside
 * this folder asks which puzzle it has. Strings for people are marked for gettext, and whoever
 * shows one translates it. */

#pragma once

#include "solver/board/ks-square.h"
#include "solver/rules/ks-mistake.h"

#define KS_MAX_TILES 8
#define KS_MAX_FORMS 2
#define KS_MAX_MOVES 8 /* of one form */
#define KS_MAX_REACH 2 /* rows or columns that one move can cross */

/* An index into a rule set's tiles. Every table begins with these four; any others are obstacles.
 */
typedef guint8 KsTile;
enum
{
  KS_TILE_PLAIN,
  KS_TILE_SPECIAL, /* the one that the puzzle is about: red, or brick */
  KS_TILE_START,
  KS_TILE_GOAL,
  KS_N_COMMON_TILES,
};

typedef enum
{
  KS_TILE_ART_CHECKER,
  KS_TILE_ART_RED,
  KS_TILE_ART_START,
  KS_TILE_ART_FLAG,
  KS_TILE_ART_HOLE,
  KS_TILE_ART_GROUND,
  KS_TILE_ART_BRICK,
  KS_TILE_ART_DEPOT,
  KS_TILE_ART_TARGET,
  KS_TILE_ART_STEEL,
  KS_TILE_ART_RIVER,
  KS_N_TILE_ARTS,
} KsTileArt;

typedef enum
{
  KS_PIECE_ART_KNIGHT,
  KS_PIECE_ART_BISHOP,
  KS_PIECE_ART_TANK,
  KS_N_PIECE_ARTS,
} KsPieceArt;

/* What it takes to end a move on a tile. The searches know a puzzle by this and by its moves. */
typedef enum
{
  KS_PASSAGE_OPEN,
  KS_PASSAGE_TRANSFORMS, /* The piece takes its other form. */
  KS_PASSAGE_NEEDS_SHOT, /* One shot clears the tile, so entering costs two turns. */
  KS_PASSAGE_BLOCKED,
  KS_N_PASSAGES,
} KsPassage;

typedef struct
{
  char letter;
  const char *name; /* as a label: "Goal" */
  const char *noun; /* within a sentence: "goal" */
  KsTileArt art;
  KsPassage passage;
  const char *refusal;   /* why a move cannot end here, if it is blocked or needs a shot */
  gboolean stops_shots;  /* though they do not clear it */
  gboolean is_extension; /* The judge has no such tile. */
} KsTileInfo;

typedef struct
{
  const char *id; /* as in JSON */
  const char *name;
  KsPieceArt art;

  const KsOffset *moves; /* clockwise; also the directions of shots */
  int n_moves;
  const char *refusal; /* of any other move */
} KsFormInfo;

/* Where the piece stands, and an index into the rule set's forms. */
typedef struct
{
  KsSquare square;
  int form;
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
  KsOffset offset; /* A move's jump, or a shot's direction. */
} KsAction;

/* A board that every test set has. */
typedef struct
{
  const char *name;  /* as in file names */
  const char *board; /* its rows, a line each */
} KsKnownTest;

typedef struct
{
  const char *name;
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
  const char *summary;  /* the rules in a line */
  const char *specials; /* the special tiles within a sentence: "bricks" */
  const KsTileInfo *tiles;
  int n_tiles;
  const KsFormInfo *forms;  /* The piece starts in the first. They share no move. */
  int n_forms;              /* two if a tile transforms, and else one */
  gboolean can_fire;        /* exactly if a tile needs a shot */
  const char *shot_refusal; /* of a shot in no direction of the piece's */
  KsJudge judge;
  const KsLesson *lessons;
  int n_lessons;
} KsRules;

extern const KsRules ks_knight_rules;
extern const KsRules ks_tank_rules;

/* Adds a rule set. Call it before anything else uses them. */
void ks_rules_register (const KsRules *rules);

/* The known rule sets, the default one first. */
int ks_rules_count (void);
const KsRules *ks_rules_get (int index);

/* The rule set called @id, or NULL. */
const KsRules *ks_rules_find (const char *id);

/* Finds the tile that @letter, in upper case, stands for. */
gboolean ks_rules_find_tile (const KsRules *self, char letter, KsTile *tile);

/* The index of @offset among the moves of @form, or -1. */
int ks_rules_find_move (const KsRules *self, int form, KsOffset offset);

/* Whether every move is one square along a row or a column, so that the arrow keys name them. */
gboolean ks_rules_moves_straight (const KsRules *self);

/* Whether every move comes with its mirror images, and so can be taken back. */
gboolean ks_rules_moves_mirror (const KsRules *self);

/* Room for a rule set that is made of another. */
typedef struct
{
  KsRules rules;
  KsTileInfo tiles[KS_MAX_TILES];
} KsDerivedRules;

/* The same puzzle with special squares that do nothing. The result lives in @room. */
const KsRules *ks_rules_without_specials (const KsRules *self, KsDerivedRules *room);

/* Whether it is the start or the goal, of which a board has one. */
static inline gboolean
ks_tile_is_marker (KsTile tile)
{
  return tile == KS_TILE_START || tile == KS_TILE_GOAL;
}

static inline gboolean
ks_position_equal (KsPosition a, KsPosition b)
{
  return ks_square_equal (a.square, b.square) && a.form == b.form;
}

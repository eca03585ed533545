/* Which pictures stand for a rule set's tiles and pieces. A look is a picture and a variant;
 * ui/draw/art/ draws them. */

#pragma once

#include "solver/rules/ks-definition.h"

/* What fills a tile's square. */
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
  KS_TILE_ART_WALL,
  KS_TILE_ART_ICE,
  KS_TILE_ART_MUD,
  KS_TILE_ART_TINTED, /* in the colour of its first sign */
  KS_N_TILE_ARTS,
} KsTileArt;

/* Whether it is that of a start or a goal, which has signs only in its corners. */
static inline gboolean
ks_tile_art_is_marker (KsTileArt art)
{
  return art == KS_TILE_ART_START || art == KS_TILE_ART_FLAG;
}

/* What stands on a tile for one of its words. Of several, the earliest here is drawn largest. */
typedef enum
{
  KS_SIGN_PORTAL, /* The value counts the portals before it. */
  KS_SIGN_STAR,
  KS_SIGN_LEVER, /* The value of these seven is an item, which has a shape and a colour. */
  KS_SIGN_KEY,
  KS_SIGN_SUPPLY,
  KS_SIGN_TOLL,
  KS_SIGN_DOOR,
  KS_SIGN_GATE,
  KS_SIGN_BAN,
  KS_SIGN_BECOMES, /* The value is a form. */
  KS_SIGN_SWAPS,
  KS_SIGN_ONLY,   /* The value has a bit for each form. */
  KS_SIGN_WEIGHT, /* The value is the extra cost. */
  KS_SIGN_SNOWFLAKE,
  KS_N_SIGN_ARTS,
} KsSignArt;

typedef struct
{
  KsSignArt art;
  int value;
} KsSign;

#define KS_MAX_SIGNS 3

/* What tells apart the tiles that have one picture. The built-in rules leave it zero. */
typedef struct
{
  KsSign signs[KS_MAX_SIGNS];
  int n_signs;
  int shade; /* If it is not 0, an earlier tile looks much the same, and this one is coloured. */
  gboolean shows_letter;
} KsTileVariant;

typedef enum
{
  KS_PIECE_ART_KNIGHT,
  KS_PIECE_ART_BISHOP,
  KS_PIECE_ART_TANK,
  KS_PIECE_ART_ROOK,
  KS_PIECE_ART_QUEEN,
  KS_PIECE_ART_KING,
  KS_PIECE_ART_TOKEN, /* a disc with the piece's initials */
  KS_N_PIECE_ARTS,
} KsPieceArt;

/* Two characters of UTF-8. */
typedef struct
{
  char text[12];
} KsInitials;

typedef struct
{
  KsTileArt art;
  KsTileVariant variant;
} KsTileLook;

typedef struct
{
  KsPieceArt art;
  KsInitials initials;
} KsPieceLook;

/* These fill @looks in the order of a valid @definition. No two are alike, even without colour. */
void ks_looks_choose_for_tiles (const KsDefinition *definition, KsTileLook *looks);
void ks_looks_choose_for_pieces (const KsDefinition *definition, KsPieceLook *looks);

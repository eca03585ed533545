/* Which pictures stand for a rule set's tiles, items and pieces: those that its definition chooses,
 * or else those that follow from its words. ui/draw/art/ draws them. */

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
  KS_TILE_ART_BASE, /* where a tank starts */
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
  return art == KS_TILE_ART_START || art == KS_TILE_ART_FLAG || art == KS_TILE_ART_BASE ||
         art == KS_TILE_ART_TARGET;
}

/* What stands on a tile for one of its words. Of several, the earliest here is drawn largest. */
typedef enum
{
  KS_SIGN_PORTAL,
  KS_SIGN_STAR,
  KS_SIGN_LEVER, /* From here to the bridge, they show the shape of their word's item. */
  KS_SIGN_KEY,
  KS_SIGN_SUPPLY,
  KS_SIGN_DEPOT,
  KS_SIGN_TOLL,
  KS_SIGN_DOOR,
  KS_SIGN_GATE,
  KS_SIGN_BAN,
  KS_SIGN_BRIDGE,
  KS_SIGN_BECOMES,
  KS_SIGN_SWAPS,
  KS_SIGN_ONLY,
  KS_SIGN_COST,
  KS_SIGN_SNOWFLAKE,
  KS_N_SIGN_ARTS,
} KsSignArt;

typedef struct
{
  KsSignArt art;
  KsWord word; /* that it stands for, or else "plain" or "wall" */
  KsHue hue;   /* or 0 for the sign's own colour */
} KsSign;

#define KS_MAX_SIGNS 3

/* What tells apart the tiles that have one picture. The built-in rules leave it zero. */
typedef struct
{
  KsSign signs[KS_MAX_SIGNS];
  int n_signs;
  KsHue hue; /* of the ground: chosen, or because an earlier tile looks much the same */
  gboolean shows_letter;
} KsTileVariant;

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
  KsInitials initials; /* empty if the picture is enough */
} KsPieceLook;

/* Each list is in the order of the definition. */
typedef struct
{
  KsTileLook tiles[KS_MAX_TILES];
  KsPieceLook pieces[KS_MAX_FORMS];
  KsSign items[KS_MAX_ITEMS]; /* a lever, a key or a supply */
} KsLooks;

/* @definition must be valid. No two looks are alike, even without colour, but for tiles that act
 * alike and were given their look. */
KsLooks ks_looks_choose (const KsDefinition *definition);

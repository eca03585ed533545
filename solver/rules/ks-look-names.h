/* The pictures and colours that a definition may choose with "looks" and "colour". They never
 * change play. In each list 0 is no choice, which leaves the look to ks-looks.h. */

#pragma once

typedef enum
{
  KS_TILE_PICTURE_AUTOMATIC,
  KS_TILE_PICTURE_FLOOR, /* These four lie under the signs of the tile's words. */
  KS_TILE_PICTURE_GROUND,
  KS_TILE_PICTURE_ICE,
  KS_TILE_PICTURE_MUD,
  KS_TILE_PICTURE_WALL, /* These six hide them, but for a star or a portal. */
  KS_TILE_PICTURE_BRICK,
  KS_TILE_PICTURE_STEEL,
  KS_TILE_PICTURE_HOLE,
  KS_TILE_PICTURE_RIVER,
  KS_TILE_PICTURE_RED,
  KS_TILE_PICTURE_FLAG, /* These two have them in their corners. */
  KS_TILE_PICTURE_TARGET,
  KS_TILE_PICTURE_KEY, /* The rest take the place of one. */
  KS_TILE_PICTURE_DOOR,
  KS_TILE_PICTURE_LEVER,
  KS_TILE_PICTURE_GATE,
  KS_TILE_PICTURE_BRIDGE,
  KS_TILE_PICTURE_SUPPLY,
  KS_TILE_PICTURE_DEPOT,
  KS_TILE_PICTURE_STAR,
  KS_TILE_PICTURE_PORTAL,
  KS_N_TILE_PICTURES,
} KsTilePicture;

typedef enum
{
  KS_PIECE_ART_AUTOMATIC,
  KS_PIECE_ART_KNIGHT,
  KS_PIECE_ART_BISHOP,
  KS_PIECE_ART_MINI_BISHOP,
  KS_PIECE_ART_ROOK,
  KS_PIECE_ART_QUEEN,
  KS_PIECE_ART_KING,
  KS_PIECE_ART_PAWN,
  KS_PIECE_ART_WALKER,
  KS_PIECE_ART_TANK,
  KS_PIECE_ART_TOKEN, /* a counter with the piece's initials */
  KS_N_PIECE_ARTS,
} KsPieceArt;

typedef enum
{
  KS_HUE_AUTOMATIC,
  KS_HUE_RED,
  KS_HUE_ORANGE,
  KS_HUE_GOLD,
  KS_HUE_GREEN,
  KS_HUE_JADE,
  KS_HUE_BLUE,
  KS_HUE_PURPLE,
  KS_HUE_PINK,
  KS_HUE_BROWN,
  KS_HUE_SILVER,
  KS_N_HUES,
} KsHue;

typedef enum
{
  KS_LOOK_LIST_TILE_PICTURES,  /* of KsTilePicture */
  KS_LOOK_LIST_PIECE_PICTURES, /* of KsPieceArt */
  KS_LOOK_LIST_HUES,           /* of KsHue */
} KsLookList;

/* The number of choices, counting 0. */
int ks_look_list_count (KsLookList list);

/* How @choice is written: "brick". NULL for 0. */
const char *ks_look_list_get_word (KsLookList list, int choice);

/* Translated, for a menu: "Brick", and "Automatic" for 0. */
const char *ks_look_list_get_label (KsLookList list, int choice);

/* The choice that is written @word, in any case, or 0. */
int ks_look_list_find (KsLookList list, const char *word);

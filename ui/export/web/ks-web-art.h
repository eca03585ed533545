/* The pictures that a web page needs, and the style sheet that draws them in light and dark. */

#pragma once

#include "ui/draw/art/ks-art.h"

#include <gio/gio.h>

typedef enum
{
  KS_WEB_PICTURE_TILE, /* without its corners, or it would need a picture for each mix of items */
  KS_WEB_PICTURE_CORNER,
  KS_WEB_PICTURE_PIECE,
  KS_WEB_PICTURE_MOVES, /* the diagram of a piece's */
  KS_WEB_PICTURE_ITEM,
  KS_WEB_PICTURE_STAR,
  KS_WEB_PICTURE_SHELL,
  KS_WEB_PICTURE_BURST,
} KsWebPictureKind;

typedef struct
{
  KsWebPictureKind kind;
  const KsRules *rules;
  int index; /* of the tile, the form or the item */

  /* Of a tile or a corner. */
  int sign;
  KsTileState state;
  gboolean is_shaded;
  gboolean is_occupied; /* It is the goal, with the piece on it. */
} KsWebPicture;

/* The number of @picture in @pictures, an array of them, which gains it if it is new. */
int ks_web_art_add (GArray *pictures, KsWebPicture picture);

/* The theme's colours as custom properties, and for each of @pictures a class "picture-N" that sets
 * --art or --corner-SIGN. It is in gzip and Base64. */
char *ks_web_art_write (const GArray *pictures, GCancellable *cancellable, GError **error);

/* The pictures that a web page needs, and the style sheet that draws them in light and dark. */

#pragma once

#include "ui/draw/art/ks-art.h"

#include <gio/gio.h>

typedef enum
{
  KS_WEB_PICTURE_TILE,
  KS_WEB_PICTURE_SWATCH,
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

  /* Of a tile. */
  KsTileState state;
  gboolean is_shaded;
  gboolean is_occupied; /* It is the goal, with the piece on it. */
} KsWebPicture;

/* The number of @picture in @pictures, an array of them, which gains it if it is new. */
int ks_web_art_add (GArray *pictures, KsWebPicture picture);

/* The theme's colours as custom properties, and a class "picture-N" for each of @pictures. It is in
 * gzip and Base64, as the many states of a tile differ little. */
char *ks_web_art_write (const GArray *pictures, GCancellable *cancellable, GError **error);

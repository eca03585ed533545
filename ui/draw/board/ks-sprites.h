/* The art, rendered once for each size in which it is needed. */

#pragma once

#include "ui/draw/art/ks-art.h"

typedef struct KsSprites KsSprites;

/* @held is as in a KsTileState. */
KsSprites *ks_sprites_new (const KsTheme *theme, const KsRules *rules, guint held);
void ks_sprites_free (KsSprites *self);

/* @size lines of @size opaque pixels, valid until another size is asked for. */
const guint32 *ks_sprites_get_tile (KsSprites *self, KsTile tile, gboolean shaded, int size);

/* The average pixel of each tile. */
const guint32 *ks_sprites_get_palette (const KsSprites *self);

/* These two draw from the art itself where @cr is a vector surface's. */
void ks_sprites_draw_tile (KsSprites *self, cairo_t *cr, const KsViewport *viewport, KsTile tile,
                           gboolean shaded, KsSquare square);
void ks_sprites_draw_small_piece (KsSprites *self, cairo_t *cr, const KsViewport *viewport,
                                  int form, KsPoint center, double size);

static inline gboolean
ks_square_is_shaded (KsSquare square)
{
  return (square.row + square.column) % 2 != 0;
}

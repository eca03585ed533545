#include "ui/draw/board/ks-sprites.h"

#define SAMPLE_SIZE 16

struct KsSprites
{
  const KsTheme *theme;
  const KsRules *rules;
  KsTileState state;
  cairo_surface_t *tiles[KS_MAX_TILES][2];
  cairo_surface_t *pieces[KS_MAX_FORMS];
  guint32 palette[KS_MAX_TILES];
};

static guint32
average_tile (KsSprites *self, KsTile tile)
{
  guint32 average = 0xff000000;

  for (int shift = 0; shift < 24; shift += 8)
    {
      guint32 sum = 0;

      for (int shaded = 0; shaded < 2; shaded++)
        {
          const guint32 *pixels = ks_sprites_get_tile (self, tile, shaded, SAMPLE_SIZE);

          for (int i = 0; i < SAMPLE_SIZE * SAMPLE_SIZE; i++)
            sum += pixels[i] >> shift & 0xff;
        }
      average |= sum / (2 * SAMPLE_SIZE * SAMPLE_SIZE) << shift;
    }

  return average;
}

KsSprites *
ks_sprites_new (const KsTheme *theme, const KsRules *rules, guint held)
{
  KsSprites *self = g_new0 (KsSprites, 1);

  self->theme = theme;
  self->rules = rules;
  self->state.held = held;
  for (int tile = 0; tile < rules->n_tiles; tile++)
    self->palette[tile] = average_tile (self, (KsTile) tile);

  return self;
}

void
ks_sprites_free (KsSprites *self)
{
  for (int tile = 0; tile < KS_MAX_TILES; tile++)
    for (int shaded = 0; shaded < 2; shaded++)
      cairo_surface_destroy (self->tiles[tile][shaded]);
  for (int form = 0; form < KS_MAX_FORMS; form++)
    cairo_surface_destroy (self->pieces[form]);
  g_free (self);
}

/* NULL if *@sprite has this size. Else replaces it, and returns a context for drawing the art. */
static cairo_t *
renew (cairo_surface_t **sprite, int size)
{
  cairo_t *cr;

  if (*sprite != NULL && cairo_image_surface_get_width (*sprite) == size)
    return NULL;

  cairo_surface_destroy (*sprite);
  *sprite = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, size, size);
  cr = cairo_create (*sprite);
  cairo_scale (cr, size, size);

  return cr;
}

static cairo_surface_t *
get_tile (KsSprites *self, KsTile tile, gboolean shaded, int size)
{
  cairo_surface_t **sprite = &self->tiles[tile][shaded];
  cairo_t *cr = renew (sprite, size);

  if (cr != NULL)
    {
      ks_art_draw_tile_in_state (cr, self->theme, self->rules, tile, shaded, self->state);
      cairo_destroy (cr);
      cairo_surface_flush (*sprite);
    }

  return *sprite;
}

static cairo_surface_t *
get_piece (KsSprites *self, int form, int size)
{
  cairo_t *cr = renew (&self->pieces[form], size);

  if (cr != NULL)
    {
      ks_art_draw_piece (cr, self->theme, self->rules, form, (KsOffset){ 0, 0 });
      cairo_destroy (cr);
    }

  return self->pieces[form];
}

const guint32 *
ks_sprites_get_tile (KsSprites *self, KsTile tile, gboolean shaded, int size)
{
  return (const guint32 *) cairo_image_surface_get_data (get_tile (self, tile, shaded, size));
}

const guint32 *
ks_sprites_get_palette (const KsSprites *self)
{
  return self->palette;
}

static void
stamp (cairo_t *cr, cairo_surface_t *sprite, KsPoint center, double scale)
{
  double half = cairo_image_surface_get_width (sprite) / 2.0;

  cairo_save (cr);
  cairo_scale (cr, 1 / scale, 1 / scale);
  cairo_set_source_surface (cr, sprite, round (center.x * scale - half),
                            round (center.y * scale - half));
  cairo_paint (cr);
  cairo_restore (cr);
}

void
ks_sprites_draw_tile (KsSprites *self, cairo_t *cr, const KsViewport *viewport, KsTile tile,
                      gboolean shaded, KsSquare square)
{
  KsPoint center = ks_viewport_get_center (viewport, square);

  if (!ks_cairo_is_vector (cr))
    {
      int size = (int) MAX (1, round (viewport->square * viewport->scale));

      stamp (cr, get_tile (self, tile, shaded, size), center, viewport->scale);
      return;
    }

  ks_cairo_enter_square (cr, center, viewport->square);
  ks_art_draw_tile_in_state (cr, self->theme, self->rules, tile, shaded, self->state);
  cairo_restore (cr);
}

void
ks_sprites_draw_small_piece (KsSprites *self, cairo_t *cr, const KsViewport *viewport, int form,
                             KsPoint center, double size)
{
  if (!ks_cairo_is_vector (cr))
    {
      stamp (cr, get_piece (self, form, (int) ceil (size * viewport->scale)), center,
             viewport->scale);
      return;
    }

  ks_cairo_enter_square (cr, center, size);
  ks_art_draw_piece (cr, self->theme, self->rules, form, (KsOffset){ 0, 0 });
  cairo_restore (cr);
}

#include "ui/widgets/editor/ks-paint-preview.h"

#include "ui/draw/art/ks-art.h"
#include "ui/draw/board/ks-raster.h"
#include "ui/draw/board/ks-sprites.h"

#define OPACITY 0.5

/* More squares than this are tinted rather than drawn as tiles. */
#define MAX_TILES 100

struct KsPaintPreview
{
  KsBoard *after;
  GArray *squares;
  KsArea area;
  KsMask *mask; /* of that area, if there are many squares */
  KsRaster raster;
};

static void
find_differences (KsPaintPreview *self, const KsBoard *before)
{
  KsSquare low = { before->rows, before->columns };
  KsSquare high = { 0, 0 };

  for (int row = 0; row < before->rows; row++)
    {
      const KsTile *a = ks_board_row (before, row);
      const KsTile *b = ks_board_row (self->after, row);

      if (a == b || memcmp (a, b, before->columns) == 0)
        continue;

      for (int column = 0; column < before->columns; column++)
        if (a[column] != b[column])
          {
            g_array_append_vals (self->squares, &(KsSquare){ row, column }, 1);
            low = (KsSquare){ MIN (low.row, row), MIN (low.column, column) };
            high = (KsSquare){ row, MAX (high.column, column) };
          }
    }

  self->area = ks_area_spanning (low, high);
}

KsPaintPreview *
ks_paint_preview_new (const KsBoard *before, const KsBoard *after)
{
  KsPaintPreview *self;

  if (ks_board_equal (before, after))
    return NULL;

  self = g_new0 (KsPaintPreview, 1);
  self->after = ks_board_ref (after);
  self->squares = g_array_new (FALSE, FALSE, sizeof (KsSquare));
  find_differences (self, before);

  if (self->squares->len > MAX_TILES)
    self->mask = ks_mask_new (self->area.rows, self->area.columns);
  for (guint i = 0; self->mask != NULL && i < self->squares->len; i++)
    ks_mask_raise (self->mask,
                   ks_square_subtract (g_array_index (self->squares, KsSquare, i),
                                       (KsOffset){ self->area.row, self->area.column }),
                   1);

  return self;
}

void
ks_paint_preview_free (KsPaintPreview *self)
{
  ks_board_unref (self->after);
  g_array_unref (self->squares);
  g_clear_pointer (&self->mask, ks_mask_free);
  ks_raster_clear (&self->raster);
  g_free (self);
}

static void
draw_tint (KsPaintPreview *self, const KsDrawContext *context)
{
  const KsColor palette[] = {
    { 0 }, ks_color_fade (ks_theme_get_form_color (context->theme, 0), OPACITY / 2)
  };
  KsViewport shifted = *context->viewport;

  shifted.x = ks_viewport_snap (&shifted, shifted.x + self->area.column * shifted.square);
  shifted.y = ks_viewport_snap (&shifted, shifted.y + self->area.row * shifted.square);
  ks_raster_draw_mask (&self->raster, context->cr, &shifted, self->mask, palette,
                       G_N_ELEMENTS (palette));
}

void
ks_paint_preview_draw (KsPaintPreview *self, const KsDrawContext *context)
{
  cairo_t *cr = context->cr;

  if (self->mask != NULL)
    {
      draw_tint (self, context);
      return;
    }

  for (guint i = 0; i < self->squares->len; i++)
    {
      KsSquare square = g_array_index (self->squares, KsSquare, i);

      ks_cairo_enter_square (cr, ks_viewport_get_center (context->viewport, square),
                             context->viewport->square);
      cairo_rectangle (cr, 0, 0, 1, 1);
      cairo_clip (cr);
      cairo_push_group (cr);
      ks_art_draw_tile (cr, context->theme, self->after->rules, ks_board_get (self->after, square),
                        FALSE);
      cairo_pop_group_to_source (cr);
      cairo_paint_with_alpha (cr, OPACITY);
      cairo_restore (cr);
    }
}

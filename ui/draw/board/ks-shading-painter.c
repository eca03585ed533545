#include "ui/draw/board/ks-shading-painter.h"

#include "ui/shared/ks-phrases.h"

#include <glib/gi18n-lib.h>

#define OPACITY 0.62
#define SMALLEST_LABELLED_SQUARE 24.0
#define MAX_LABELS 1200

/* From the palettes of Okabe and Ito, and from viridis, which colour-blind people can read. */
#define BLUE 0x0072b2
#define ORANGE 0xe69f00
#define GREEN 0x009e73
#define YELLOW 0xf0e442
#define GREY 0x5e5c64
static const guint32 ramp[] = { 0xfde725, 0x5ec962, 0x21918c, 0x3b528b, 0x440154 };

/* Each is like the colour of the form's piece, and none is like the green for several. */
static const guint32 form_tints[KS_MAX_FORMS] = { BLUE,     ORANGE, 0x9141ac, 0x56b4e9,
                                                  0xe0508c, YELLOW, 0x7a4f2b, GREY };

/* A colour for each value of a layer. */
#define N_COLORS (G_MAXUINT8 + 1)

static KsColor
tint (guint32 rgb)
{
  return ks_color_fade (ks_color_from_rgb (rgb), OPACITY);
}

static KsColor
get_shade (int shade)
{
  double place = (shade - 1.0) / (KS_LAYER_SHADES - 1) * (G_N_ELEMENTS (ramp) - 1);
  int below = MIN ((int) place, (int) G_N_ELEMENTS (ramp) - 2);

  return ks_color_mix (tint (ramp[below]), ramp[below + 1], place - below);
}

static void
fill_palette (const KsShading *self, KsColor palette[static N_COLORS])
{
  palette[1] = tint (BLUE);
  palette[2] = tint (ORANGE);
  palette[3] = tint (self->is_what_if ? GREY : GREEN);
  if (self->is_what_if)
    return;

  for (int forms = 1; self->kind == KS_LAYER_ROUTES && forms < 1 << self->rules->n_forms; forms++)
    palette[forms] =
        tint (__builtin_popcount (forms) > 1 ? GREEN : form_tints[__builtin_ctz (forms)]);
  if (self->kind == KS_LAYER_UNREACHABLE || self->kind == KS_LAYER_USELESS)
    palette[1] = tint (self->kind == KS_LAYER_USELESS ? YELLOW : GREY);
  for (int shade = 1; self->layer->distances != NULL && shade <= KS_LAYER_SHADES; shade++)
    palette[shade] = get_shade (shade);
}

/* A small piece for each of @forms, in rows. */
static void
draw_forms (const KsDrawContext *context, guint64 forms, KsPoint center)
{
  int count = __builtin_popcountll (forms);
  int n_columns = (int) ceil (sqrt (count));
  int n_rows = (count + n_columns - 1) / n_columns;
  double size = MIN (0.5, 1.0 / n_columns);
  double spacing = 0.88 * size * context->viewport->square;

  for (int i = 0; i < count; i++)
    {
      int row = i / n_columns;

      ks_draw_piece_at (context, ks_take_bit (&forms), (KsOffset){ 0, 0 },
                        (KsPoint){ center.x + (i % n_columns - (n_columns - 1) / 2.0) * spacing,
                                   center.y + (row - (n_rows - 1) / 2.0) * spacing },
                        size);
    }
}

static void
draw_label (const KsShading *self, const KsDrawContext *context, const KsDigits *digits,
            const KsColor *palette, KsSquare square)
{
  gsize index = (gsize) square.row * self->layer->columns + square.column;
  int value = self->layer->values[index];
  int number = self->layer->distances != NULL ? self->layer->distances[index] : KS_NO_ROUTE;
  KsColor under = palette[value];
  KsPoint center = ks_viewport_get_center (context->viewport, square);
  double side = context->viewport->square;
  double size = MIN (side * 0.42, 22);

  if (value == 0)
    return;

  if (!self->is_what_if && self->kind == KS_LAYER_ROUTES)
    {
      draw_forms (context, value, center);
      return;
    }

  ks_cairo_set_color (
      context->cr,
      ks_color_from_rgb (0.3 * under.red + 0.6 * under.green + 0.1 * under.blue > 0.42 ? 0x000000
                                                                                       : 0xffffff));
  if (number != KS_NO_ROUTE)
    {
      ks_digits_draw (digits, context->cr, number,
                      size * MIN (1, 0.85 * side / ks_digits_measure (digits, number, size)),
                      center);
      return;
    }

  for (int slant = -1; slant <= 1; slant += 2)
    {
      cairo_move_to (context->cr, center.x - size / 3, center.y - slant * size / 3);
      cairo_line_to (context->cr, center.x + size / 3, center.y + slant * size / 3);
    }
  cairo_set_line_width (context->cr, size / 7);
  cairo_stroke (context->cr);
}

void
ks_shading_draw (const KsShading *self, const KsDrawContext *context, const KsDigits *digits,
                 KsRaster *raster)
{
  KsArea area = ks_viewport_get_visible (context->viewport, context->board);
  KsColor palette[N_COLORS] = { 0 };

  fill_palette (self, palette);
  ks_raster_draw_mask (raster, context->cr, context->viewport, self->mask, palette,
                       G_N_ELEMENTS (palette));
  if (context->viewport->square < SMALLEST_LABELLED_SQUARE || area.rows * area.columns > MAX_LABELS)
    return;

  for (int row = area.row; row < area.row + area.rows; row++)
    for (int column = area.column; column < area.column + area.columns; column++)
      draw_label (self, context, digits, palette, (KsSquare){ row, column });
}

static void
append_key (GString *legend, guint32 rgb, const char *text)
{
  g_autofree char *markup = g_markup_printf_escaped ("%s<span foreground='#%06x'>■</span>\u00a0%s",
                                                     legend->len > 0 ? "   " : "", rgb, text);

  g_string_append (legend, markup);
}

static void
describe_distances (const KsShading *self, GString *legend)
{
  int last = G_N_ELEMENTS (ramp) - 1;
  int greatest = self->layer->greatest;

  for (int i = 0; i <= last; i += greatest >= last ? 1 : last)
    {
      g_autofree char *text =
          i < last ? g_strdup_printf ("%d", greatest * i / last)
                   : g_strdup_printf (ngettext ("%d move", "%d moves", greatest), greatest);

      append_key (legend, ramp[i], text);
    }
}

char *
ks_shading_describe (const KsShading *self)
{
  GString *legend = g_string_new (NULL);

  if (self->is_what_if)
    {
      append_key (legend, BLUE, _ ("Shorter"));
      append_key (legend, ORANGE, _ ("Longer"));
      append_key (legend, GREY, _ ("No route"));
    }
  else if (self->layer->distances != NULL)
    {
      describe_distances (self, legend);
    }
  else if (self->kind == KS_LAYER_ROUTES)
    {
      for (int form = 0; form < self->rules->n_forms; form++)
        {
          g_autofree char *name = ks_phrase_name (self->rules, self->rules->forms[form].name);

          append_key (legend, form_tints[form], name);
        }
      if (self->rules->n_forms > 1)
        append_key (legend, GREEN,
                    self->rules->n_forms == 2 ? _ ("Both forms") : _ ("Several forms"));
    }
  else
    {
      append_key (legend, self->kind == KS_LAYER_USELESS ? YELLOW : GREY,
                  self->kind == KS_LAYER_USELESS ? _ ("Makes no difference")
                                                 : _ ("Cannot be reached"));
    }

  return g_string_free (legend, FALSE);
}

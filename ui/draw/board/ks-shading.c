#include "ui/draw/board/ks-shading.h"

#include "ui/draw/board/ks-mask.h"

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

typedef enum
{
  WHAT_IF_SHORTER = 1,
  WHAT_IF_LONGER,
  WHAT_IF_NO_ROUTE,
} WhatIfValue;

struct KsShading
{
  const KsRules *rules;
  KsLayer *layer;
  KsLayerKind kind;
  gboolean is_what_if;
  int moves;
  KsMask *mask;
  KsColor palette[KS_LAYER_SHADES + 1];
  KsRaster raster;
};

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
  double share = place - below;
  KsColor a = tint (ramp[below]);
  KsColor b = tint (ramp[below + 1]);

  return (KsColor){ a.red + (b.red - a.red) * share, a.green + (b.green - a.green) * share,
                    a.blue + (b.blue - a.blue) * share, OPACITY };
}

static KsShading *
new_shading (const KsRules *rules, KsLayer *layer)
{
  KsShading *self = g_new0 (KsShading, 1);

  self->rules = rules;
  self->layer = layer;
  self->mask = ks_mask_new (layer->rows, layer->columns);
  self->palette[1] = tint (BLUE);
  self->palette[2] = tint (ORANGE);

  return self;
}

KsShading *
ks_shading_new_for_layer (const KsRules *rules, KsLayer *layer, KsLayerKind kind)
{
  KsShading *self = new_shading (rules, layer);
  const guint8 *value = layer->values;

  self->kind = kind;
  self->palette[3] = tint (GREEN);
  if (kind == KS_LAYER_UNREACHABLE || kind == KS_LAYER_USELESS)
    self->palette[1] = tint (kind == KS_LAYER_USELESS ? YELLOW : GREY);
  for (int shade = 1; layer->distances != NULL && shade <= KS_LAYER_SHADES; shade++)
    self->palette[shade] = get_shade (shade);

  for (int row = 0; row < layer->rows; row++)
    for (int column = 0; column < layer->columns; column++, value++)
      if (*value != 0)
        ks_mask_raise (self->mask, (KsSquare){ row, column }, *value);

  return self;
}

KsShading *
ks_shading_new_what_if (const KsBoard *board, int moves)
{
  gsize area = (gsize) board->rows * board->columns;
  KsLayer *layer = g_new (KsLayer, 1);
  KsShading *self;

  *layer = (KsLayer){ board->rows, board->columns, g_malloc0 (area), 0, g_new0 (int, area), 0 };
  self = new_shading (board->rules, layer);
  self->is_what_if = TRUE;
  self->moves = moves;
  self->palette[WHAT_IF_NO_ROUTE] = tint (GREY);

  return self;
}

void
ks_shading_put_what_if (KsShading *self, KsSquare square, int moves)
{
  gsize index = (gsize) square.row * self->layer->columns + square.column;
  WhatIfValue value = moves == KS_NO_ROUTE                  ? WHAT_IF_NO_ROUTE
                      : (guint) moves < (guint) self->moves ? WHAT_IF_SHORTER
                                                            : WHAT_IF_LONGER;

  self->layer->values[index] = value;
  self->layer->distances[index] = moves;
  ks_mask_raise (self->mask, square, value);
}

void
ks_shading_free (KsShading *self)
{
  ks_layer_free (self->layer);
  ks_mask_free (self->mask);
  ks_raster_clear (&self->raster);
  g_free (self);
}

static void
draw_label (const KsShading *self, const KsDrawContext *context, const KsDigits *digits,
            KsSquare square)
{
  gsize index = (gsize) square.row * self->layer->columns + square.column;
  int value = self->layer->values[index];
  int number = self->layer->distances != NULL ? self->layer->distances[index] : KS_NO_ROUTE;
  KsColor under = self->palette[value];
  KsPoint center = ks_viewport_get_center (context->viewport, square);
  double side = context->viewport->square;
  double size = MIN (side * 0.42, 22);

  if (value == 0)
    return;

  if (!self->is_what_if && self->kind == KS_LAYER_ROUTES)
    {
      for (int form = 0; form < self->rules->n_forms; form++)
        if (value >> form & 1)
          ks_draw_piece_at (
              context, form, (KsOffset){ 0, 0 },
              (KsPoint){ center.x + (value == 3 ? (form - 0.5) * 0.44 * side : 0), center.y }, 0.5);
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
ks_shading_draw (KsShading *self, const KsDrawContext *context, const KsDigits *digits)
{
  KsArea area = ks_viewport_get_visible (context->viewport, context->board);

  ks_mask_draw (self->mask, context->cr, context->viewport, &self->raster, self->palette,
                G_N_ELEMENTS (self->palette));
  if (context->viewport->square < SMALLEST_LABELLED_SQUARE || area.rows * area.columns > MAX_LABELS)
    return;

  for (int row = area.row; row < area.row + area.rows; row++)
    for (int column = area.column; column < area.column + area.columns; column++)
      draw_label (self, context, digits, (KsSquare){ row, column });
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
  else if (self->layer->count == 0)
    {
      g_string_append (legend, _ ("There are no such squares"));
    }
  else if (self->layer->distances != NULL)
    {
      describe_distances (self, legend);
    }
  else if (self->kind == KS_LAYER_ROUTES)
    {
      for (int form = 0; form < self->rules->n_forms; form++)
        append_key (legend, form == 0 ? BLUE : ORANGE, _ (self->rules->forms[form].name));
      if (self->rules->n_forms > 1)
        append_key (legend, GREEN, _ ("Both forms"));
    }
  else
    {
      append_key (legend, self->kind == KS_LAYER_USELESS ? YELLOW : GREY,
                  self->kind == KS_LAYER_USELESS ? _ ("Makes no difference")
                                                 : _ ("Cannot be reached"));
    }

  return g_string_free (legend, FALSE);
}

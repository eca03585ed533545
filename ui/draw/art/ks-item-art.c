/* Keys, doors, levers and gates. Those of one item are matched by its shape and its colour. */

#include "ui/draw/art/ks-art.h"
#include "ui/draw/art/ks-figures.h"
#include "ui/draw/art/ks-pen.h"

#define METAL 0x8d929c
#define DARK_SHARE 0.2

/* Each shape lies around (0, 0), and reaches about 100 from it. */
static const struct
{
  guint32 color;
  const char *shape;
} items[KS_MAX_ITEMS] = {
  { 0xe09b00, "M0 -90 C50 -90 90 -50 90 0 C90 50 50 90 0 90 C-50 90 -90 50 -90 0 "
              "C-90 -50 -50 -90 0 -90 Z" },
  { 0x1a9aa8, "M0 -105 L105 75 L-105 75 Z" },
  { 0xd6569b, "M-78 -78 L78 -78 L78 78 L-78 78 Z" },
  { 0x4c9f38, "M-32 -98 L32 -98 L32 -32 L98 -32 L98 32 L32 32 L32 98 L-32 98 L-32 32 L-98 32 "
              "L-98 -32 L-32 -32 Z" },
  { 0xe0403c, "M0 98 C-45 58 -100 20 -100 -35 C-100 -98 -22 -105 0 -45 C22 -105 100 -98 100 -35 "
              "C100 20 45 58 0 98 Z" },
  { 0x8a63d2, "M0 -112 L80 0 L0 112 L-80 0 Z" },
};

typedef struct
{
  cairo_t *cr;
  int item;
  KsTint tint;
  KsTint metal;
} Figure;

static void
add_shape (const Figure *self, double x, double y, double radius)
{
  cairo_save (self->cr);
  cairo_translate (self->cr, x, y);
  cairo_scale (self->cr, radius / 100, radius / 100);
  ks_pen_path (self->cr, items[self->item].shape);
  cairo_restore (self->cr);
}

static void
fill (const Figure *self, KsColor color)
{
  ks_fill_outlined (self->cr, color, self->tint.outline, self->tint.outline_width);
}

static void
draw_key (const Figure *self)
{
  ks_pen_path (self->cr, "M64 36 L22 78 M25 75 L34 84 M37 63 L45 71");
  ks_stroke_outlined (self->cr, &self->tint, self->tint.body, 8);
  add_shape (self, 65, 35, 21);
  fill (self, self->tint.body);
  ks_pen_circle (self->cr, 65, 35, 5.5);
  ks_cairo_fill (self->cr, self->tint.outline);
}

static void
draw_supply (const Figure *self)
{
  add_shape (self, 50, 50, 30);
  fill (self, self->tint.body);
  ks_pen_path (self->cr, "M50 41 L50 61 M40 51 L60 51");
  ks_cairo_stroke (self->cr, self->tint.outline, 5.5);
}

static void
draw_door (const Figure *self)
{
  ks_pen_path (self->cr, "M21 88 L21 40 C21 22 34 11 50 11 C66 11 79 22 79 40 L79 88 Z");
  fill (self, self->tint.body);
  ks_pen_path (self->cr, "M40 62 L40 86 M60 62 L60 86");
  ks_cairo_stroke (self->cr, self->tint.shade, 3);
  add_shape (self, 50, 36, 15);
  fill (self, ks_color_from_rgb (KS_WHITE));
}

/* A door that keeps the key. */
static void
draw_toll (const Figure *self)
{
  draw_door (self);
  ks_pen_box (self->cr, 29, 59, 42, 25, 6);
  ks_cairo_fill (self->cr, self->tint.outline);
  ks_cairo_set_color (self->cr, ks_color_from_rgb (KS_WHITE));
  ks_pen_text (self->cr, "−1", KS_FONT_SANS, (KsPoint){ 50, 71.5 }, 25, 36);
}

static void
draw_lever (const Figure *self)
{
  ks_pen_path (self->cr, "M44 74 L66 32");
  ks_stroke_outlined (self->cr, &self->metal, self->metal.light, 6);
  ks_pen_path (self->cr, "M16 86 L16 80 L25 80 C25 56 63 56 63 80 L72 80 L72 86 Z");
  ks_fill_outlined (self->cr, self->metal.body, self->metal.outline, self->metal.outline_width);
  add_shape (self, 68, 28, 17);
  fill (self, self->tint.body);
}

static void
draw_gate (const Figure *self)
{
  ks_pen_path (self->cr, "M17 14 L17 86 M39 14 L39 86 M61 14 L61 86 M83 14 L83 86 "
                         "M17 24 L83 24 M17 74 L83 74");
  ks_stroke_outlined (self->cr, &self->tint, self->tint.body, 5);
  add_shape (self, 50, 40, 21);
  fill (self, self->tint.body);
}

/* The opposite of a gate: pale, with level bars, and the shape crossed out. */
static void
draw_ban (const Figure *self)
{
  KsColor white = ks_color_from_rgb (KS_WHITE);

  ks_pen_path (self->cr, "M14 18 L86 18 M14 50 L86 50 M14 82 L86 82");
  ks_stroke_outlined (self->cr, &self->tint, white, 5);
  add_shape (self, 50, 48, 22);
  fill (self, white);
  ks_pen_path (self->cr, "M28 70 L72 26");
  ks_cairo_stroke (self->cr, self->tint.outline, 6);
}

static Figure
new_figure (cairo_t *cr, const KsTheme *theme, KsSign sign)
{
  return (Figure){ cr, sign.word.value, ks_tint_new (theme, ks_figure_get_sign_color (theme, sign)),
                   ks_tint_new (theme, ks_color_from_rgb (METAL)) };
}

void
ks_figure_draw_item_sign (cairo_t *cr, const KsTheme *theme, KsSign sign)
{
  static void (*const draw[KS_N_SIGN_ARTS]) (const Figure *) = {
    [KS_SIGN_LEVER] = draw_lever, [KS_SIGN_KEY] = draw_key,      [KS_SIGN_SUPPLY] = draw_supply,
    [KS_SIGN_TOLL] = draw_toll,   [KS_SIGN_DOOR] = draw_door,    [KS_SIGN_GATE] = draw_gate,
    [KS_SIGN_BAN] = draw_ban,     [KS_SIGN_DEPOT] = draw_supply, [KS_SIGN_BRIDGE] = draw_gate,
  };
  Figure figure = new_figure (cr, theme, sign);

  draw[sign.art](&figure);
}

void
ks_art_draw_item (cairo_t *cr, const KsTheme *theme, const KsRules *rules, int item)
{
  Figure figure = new_figure (cr, theme, rules->item_signs[item]);

  ks_pen_begin (cr);
  add_shape (&figure, 50, 50, 30);
  ks_fill_silhouette (cr, &figure.tint, figure.tint.body);
  ks_pen_end (cr);
}

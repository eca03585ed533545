/* Keys, doors, levers and gates. Those of one item are matched by its shape and its colour. The
 * shape is pale where it stands for the item's absence: on a lever that is off, and on what is
 * open only then. */

#include "ui/draw/art/ks-art.h"
#include "ui/draw/art/ks-figures.h"
#include "ui/draw/art/ks-pen.h"

#define METAL 0x8d929c
#define BAN 0xc01c28
#define WOOD 0xb5854f
#define DECK 0xdfc49b
#define DARK_DECK 0x75593a

#define ARCH "M19 92 L19 44 C19 24 33 13 50 13 C67 13 81 24 81 44 L81 92"

/* Each lies around (0, 0), and reaches about 100 from it. */
static const char *const shapes[KS_MAX_ITEMS] = {
  "M0 -90 C50 -90 90 -50 90 0 C90 50 50 90 0 90 C-50 90 -90 50 -90 0 C-90 -50 -50 -90 0 -90 Z",
  "M0 -105 L105 75 L-105 75 Z",
  "M-78 -78 L78 -78 L78 78 L-78 78 Z",
  ("M-36 -98 L36 -98 L36 -36 L98 -36 L98 36 L36 36 L36 98 L-36 98 L-36 36 L-98 36 L-98 -36 L-36 "
   "-36 Z"),
  ("M0 98 C-45 58 -100 20 -100 -35 C-100 -98 -22 -105 0 -45 C22 -105 100 -98 100 -35 "
   "C100 20 45 58 0 98 Z"),
  "M0 -112 L80 0 L0 112 L-80 0 Z",
};

/* An item with one of these names has a shape of its own, which is tall. */
static const struct
{
  const char *name;
  const char *shape;
} named_shapes[] = {
  { "shell", "M0 -112 C30 -95 46 -60 46 -20 L46 70 L56 76 L56 104 L-56 104 L-56 76 L-46 70 "
             "L-46 -20 C-46 -60 -30 -95 0 -112 Z" },
  { "pole", "M18 -102 C23 -117 46 -110 42 -94 L-18 102 C-23 117 -46 110 -42 94 Z" },
  { "fuel", "M0 -112 C25 -65 68 -20 68 35 C68 125 -68 125 -68 35 C-68 -20 -25 -65 0 -112 Z" },
};

typedef struct
{
  cairo_t *cr;
  const KsRules *rules;
  KsWord word;
  gboolean is_held;
  gboolean is_shut;
  KsTint tint;
  KsTint metal;
  KsTint wood;
  KsColor deck;
} Figure;

static gboolean
is_held (KsWord word, KsTileState state)
{
  return ks_word_get_item (word) != KS_NO_ITEM && state.held >> word.value & 1;
}

gboolean
ks_figure_is_shut (KsSign sign, KsTileState state)
{
  if (sign.word.kind == KS_WORD_WALL)
    return TRUE;
  if (sign.word.kind == KS_WORD_NEEDS_NO)
    return is_held (sign.word, state);

  return (sign.word.kind == KS_WORD_NEEDS || sign.word.kind == KS_WORD_SPENDS) &&
         !is_held (sign.word, state);
}

gboolean
ks_figure_is_taken (const KsRules *rules, KsSign sign, KsTileState state)
{
  if (sign.word.kind == KS_WORD_STAR)
    return state.is_collected;

  /* A key that the piece starts with would never be seen, and more of several can still be had. */
  return sign.art == KS_SIGN_KEY && sign.word.kind == KS_WORD_GIVES && is_held (sign.word, state) &&
         rules->items[sign.word.value].at_start == 0 && rules->items[sign.word.value].most == 1;
}

static void
fill (const Figure *self, KsColor color)
{
  ks_fill_outlined (self->cr, color, self->tint.outline, self->tint.outline_width);
}

/* NULL if the item has none. */
static const char *
find_named_shape (const Figure *self)
{
  int item = ks_word_get_item (self->word);

  for (gsize i = 0; i < G_N_ELEMENTS (named_shapes) && item != KS_NO_ITEM; i++)
    if (g_str_equal (self->rules->items[item].name, named_shapes[i].name))
      return named_shapes[i].shape;

  return NULL;
}

/* A picture that was chosen for a tile with no item has a disc. */
static void
add_shape (const Figure *self, double x, double y, double radius)
{
  cairo_save (self->cr);
  cairo_translate (self->cr, x, y);
  cairo_scale (self->cr, radius / 100, radius / 100);
  ks_pen_path (self->cr, find_named_shape (self) ?: shapes[MAX (ks_word_get_item (self->word), 0)]);
  cairo_restore (self->cr);
}

/* What a barrier asks for. An item that is carried, and must not be, is crossed out on a disc. */
static void
draw_badge (const Figure *self, double x, double y, double radius)
{
  gboolean is_ban = self->word.kind == KS_WORD_NEEDS_NO;

  if (!is_ban || self->rules->item_signs[self->word.value].art == KS_SIGN_LEVER)
    {
      /* The rim sets it off from a barrier in the same colour. */
      add_shape (self, x, y, radius);
      ks_fill_outlined (self->cr, self->tint.face, self->tint.face,
                        self->is_shut ? self->tint.outline_width + 2.5 : 0);
      add_shape (self, x, y, radius);
      fill (self, is_ban ? ks_color_from_rgb (KS_WHITE) : self->tint.body);
      return;
    }

  ks_pen_circle (self->cr, x, y, radius * 1.1);
  ks_fill_outlined (self->cr, ks_color_from_rgb (KS_WHITE), ks_color_from_rgb (BAN), radius / 4);
  add_shape (self, x, y, radius * 0.7);
  ks_fill_outlined (self->cr, self->tint.body, self->tint.outline, 1.5);
  cairo_move_to (self->cr, x - radius * 0.8, y - radius * 0.8);
  cairo_line_to (self->cr, x + radius * 0.8, y + radius * 0.8);
  ks_cairo_stroke (self->cr, ks_color_from_rgb (BAN), radius / 4);
}

/* "−1" on a plate, if entering uses up the item. */
static void
draw_price (const Figure *self)
{
  if (self->word.kind != KS_WORD_SPENDS)
    return;

  ks_pen_box (self->cr, 61, 72, 36, 25, 7);
  ks_cairo_fill (self->cr, self->tint.outline);
  ks_pen_path (self->cr, "M67 85 L76 85 M83 81 L88 78 L88 91");
  ks_cairo_stroke (self->cr, ks_color_from_rgb (KS_WHITE), 3.5);
}

static void
draw_key (const Figure *self)
{
  ks_pen_path (self->cr, "M63 37 L23 77 M26 74 L35 83 M38 62 L46 70");
  ks_stroke_outlined (self->cr, &self->tint, self->tint.body, 8);
  add_shape (self, 64, 36, 21);
  fill (self, self->tint.body);
  add_shape (self, 64, 36, 8);
  ks_cairo_fill (self->cr, self->tint.outline);
  ks_pen_path (self->cr, "M43 55 L24 74");
  ks_cairo_stroke (self->cr, self->tint.light, 2.4);
}

/* Three of the item, in a heap or else side by side. */
static void
draw_supply (const Figure *self)
{
  static const KsPoint heap[] = { { 50, 33 }, { 30, 66 }, { 70, 66 } };
  static const KsPoint row[] = { { 25, 54 }, { 75, 54 }, { 50, 47 } };
  gboolean is_tall = find_named_shape (self) != NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (heap); i++)
    {
      KsPoint center = is_tall ? row[i] : heap[i];

      add_shape (self, center.x, center.y, is_tall ? 27 : 17);
      fill (self, self->tint.body);
      add_shape (self, center.x, center.y, is_tall ? 10 : 7);
      ks_cairo_fill (self->cr, self->tint.light);
    }
}

static void
draw_depot (const Figure *self)
{
  ks_pen_box (self->cr, 14, 14, 72, 72, 4);
  ks_fill_outlined (self->cr, self->wood.body, self->wood.outline, self->wood.outline_width);
  cairo_rectangle (self->cr, 23, 23, 54, 54);
  ks_fill_outlined (self->cr, self->wood.shade, self->wood.outline, 1.5);
  ks_pen_path (self->cr, "M41 23 L41 77 M59 23 L59 77");
  ks_cairo_stroke (self->cr, self->wood.outline, 1.5);
  draw_badge (self, 50, 50, 20);
}

static void
draw_door (const Figure *self)
{
  if (self->is_shut)
    {
      ks_pen_path (self->cr, ARCH " Z");
      fill (self, self->tint.body);
      ks_pen_path (self->cr, "M39 16 L39 90 M61 16 L61 90");
      ks_cairo_stroke (self->cr, self->tint.shade, 2.5);
    }
  else
    {
      /* The leaf has swung towards the viewer. */
      ks_pen_path (self->cr, "M22 90 L22 40 C24 34 29 31 36 32 L36 94 Z");
      fill (self, self->tint.body);
    }

  ks_pen_path (self->cr, ARCH);
  ks_stroke_outlined (self->cr, &self->tint, self->tint.shade, 6);
  if (self->is_shut && self->word.kind != KS_WORD_NEEDS_NO)
    {
      add_shape (self, 50, 54, 19);
      ks_fill_outlined (self->cr, self->tint.face, self->tint.outline, 2.5);
      ks_pen_circle (self->cr, 50, 51, 4.5);
      ks_pen_path (self->cr, "M48 52 L52 52 L54 63 L46 63 Z");
      ks_cairo_fill (self->cr, self->tint.outline);
    }
  else
    draw_badge (self, 50, 19, 13);
  draw_price (self);
}

static void
draw_lever (const Figure *self)
{
  double knob = self->is_held ? 73 : 27;

  cairo_move_to (self->cr, 50, 76);
  cairo_line_to (self->cr, knob, 31);
  ks_stroke_outlined (self->cr, &self->metal, self->metal.light, 6);
  ks_pen_path (self->cr, "M19 86 L19 79 L29 79 C29 55 71 55 71 79 L81 79 L81 86 Z");
  ks_fill_outlined (self->cr, self->metal.body, self->metal.outline, self->metal.outline_width);
  ks_pen_circle (self->cr, 50, 75, 6);
  ks_fill_outlined (self->cr, self->tint.body, self->tint.outline, 1.5);
  add_shape (self, knob, 30, 17);
  fill (self, self->is_held ? self->tint.body : ks_color_from_rgb (KS_WHITE));
}

/* Level rails, which slide into their posts when they are open. */
static void
draw_bars (const Figure *self)
{
  for (int y = 38; y <= 74; y += 18)
    if (self->is_shut)
      {
        ks_pen_box (self->cr, 16, y, 68, 9, 3);
      }
    else
      {
        ks_pen_box (self->cr, 18, y, 15, 9, 4);
        ks_pen_box (self->cr, 67, y, 15, 9, 4);
      }
  ks_fill_outlined (self->cr, ks_color_from_rgb (KS_WHITE), self->tint.outline,
                    self->tint.outline_width - 1);

  for (int x = 20; x <= 80; x += 60)
    {
      ks_pen_box (self->cr, x - 5, 26, 10, 67, 3);
      fill (self, self->tint.body);
      draw_badge (self, x, 21, 11);
    }
}

/* A portcullis, which is drawn up into its frame when it is open. */
static void
draw_portcullis (const Figure *self)
{
  int foot = self->is_shut ? 83 : 36;

  if (self->is_shut)
    ks_pen_path (self->cr, "M14 48 L86 48 L86 53 L14 53 Z M14 68 L86 68 L86 73 L14 73 Z");
  for (int x = 32; x <= 68; x += 18)
    {
      cairo_move_to (self->cr, x - 3, 20);
      cairo_line_to (self->cr, x + 3, 20);
      cairo_line_to (self->cr, x + 3, foot);
      cairo_line_to (self->cr, x, foot + 8);
      cairo_line_to (self->cr, x - 3, foot);
      cairo_close_path (self->cr);
    }
  ks_fill_outlined (self->cr, self->tint.light, self->tint.outline, self->tint.outline_width - 1);

  ks_pen_path (self->cr, "M8 24 L17 24 L17 86 L20 86 L20 94 L5 94 L5 86 L8 86 Z "
                         "M83 24 L92 24 L92 86 L95 86 L95 94 L80 94 L80 86 L83 86 Z");
  fill (self, self->tint.body);
  ks_pen_box (self->cr, 5, 10, 90, 14, 2);
  fill (self, self->tint.shade);
  draw_badge (self, 50, 25, 16);
  draw_price (self);
}

/* The two opposite kinds differ in outline, whether open or shut. */
static void
draw_gate (const Figure *self)
{
  if (self->word.kind == KS_WORD_NEEDS_NO)
    draw_bars (self);
  else
    draw_portcullis (self);
}

/* It has no direction, as it can be crossed either way. Shut, it is only piles and an outline. */
static void
draw_bridge (const Figure *self)
{
  if (!self->is_shut)
    {
      ks_pen_box (self->cr, 4, 4, 92, 92, 3);
      ks_fill_outlined (self->cr, self->deck, self->wood.shade, 2);
      ks_pen_path (self->cr, "M4 27 L96 27 M4 50 L96 50 M4 73 L96 73");
      ks_cairo_stroke (self->cr, self->wood.body, 2.5);
    }
  else
    {
      ks_pen_path (self->cr, "M27 11 L43 11 M57 11 L73 11 M27 89 L43 89 M57 89 L73 89 "
                             "M11 27 L11 43 M11 57 L11 73 M89 27 L89 43 M89 57 L89 73");
      ks_cairo_stroke (self->cr, self->wood.body, 4);
    }

  for (int i = 0; i < 4; i++)
    ks_pen_box (self->cr, i % 2 ? 83 : 5, i < 2 ? 5 : 83, 12, 12, 3);
  ks_fill_outlined (self->cr, self->wood.body, self->wood.outline, 2);
  if (ks_word_get_item (self->word) != KS_NO_ITEM)
    draw_badge (self, 50, 50, 14);
  draw_price (self);
}

/* In a corner there is room only for this, in place of any barrier. */
static void
draw_padlock (const Figure *self)
{
  ks_pen_path (self->cr, self->is_shut ? "M33 46 L33 32 C33 10 67 10 67 32 L67 46"
                                       : "M33 46 L33 24 C33 4 65 4 67 22");
  ks_cairo_stroke (self->cr, self->metal.body, 10);
  ks_pen_box (self->cr, 17, 41, 66, 50, 8);
  fill (self, self->metal.shade);
  draw_badge (self, 50, 67, 21);
}

static Figure
new_figure (cairo_t *cr, const KsTheme *theme, const KsRules *rules, KsSign sign, KsTileState state)
{
  return (Figure){
    .cr = cr,
    .rules = rules,
    .word = sign.word,
    .is_held = is_held (sign.word, state),
    .is_shut = ks_figure_is_shut (sign, state),
    .tint = ks_figure_get_sign_tint (theme, rules, sign, state),
    .metal = ks_tint_new (theme, ks_color_from_rgb (METAL)),
    .wood = ks_tint_new (theme, ks_color_from_rgb (WOOD)),
    .deck = ks_color_from_rgb (ks_theme_is_dark (theme) ? DARK_DECK : DECK),
  };
}

void
ks_figure_draw_item_sign (cairo_t *cr, const KsTheme *theme, const KsRules *rules, KsSign sign,
                          KsTileState state, gboolean is_small)
{
  static void (*const draw[KS_N_SIGN_ARTS]) (const Figure *) = {
    [KS_SIGN_LEVER] = draw_lever, [KS_SIGN_KEY] = draw_key,   [KS_SIGN_SUPPLY] = draw_supply,
    [KS_SIGN_DEPOT] = draw_depot, [KS_SIGN_TOLL] = draw_door, [KS_SIGN_DOOR] = draw_door,
    [KS_SIGN_GATE] = draw_gate,   [KS_SIGN_BAN] = draw_gate,  [KS_SIGN_BRIDGE] = draw_bridge,
  };
  Figure figure = new_figure (cr, theme, rules, sign, state);

  if (is_small && ks_sign_is_barrier (sign))
    draw_padlock (&figure);
  else
    draw[sign.art](&figure);
}

void
ks_art_draw_item (cairo_t *cr, const KsTheme *theme, const KsRules *rules, int item)
{
  Figure figure = new_figure (cr, theme, rules, rules->item_signs[item], (KsTileState){ 0 });

  ks_pen_begin (cr);
  if (rules->item_signs[item].art == KS_SIGN_KEY)
    draw_key (&figure);
  else
    {
      add_shape (&figure, 50, 50, 30);
      ks_fill_silhouette (cr, &figure.tint, figure.tint.body);
    }
  ks_pen_end (cr);
}

/* The signs on the tiles of users' rules: a large one, smaller ones in the corners, and a letter.
 */

#include "ui/draw/art/ks-art.h"
#include "ui/draw/art/ks-figures.h"
#include "ui/draw/art/ks-pen.h"

#define GOLD 0xf6c915
#define RED 0xd9534c
#define MUD 0x7d5d38
#define DARK_MUD 0x4d3920
#define FROST 0x62aecb

#define CORNER_SIZE 38.0
#define CORNER 21.0 /* from the edges to the middle of what is in a corner */
#define LETTER 17.0 /* the same for the letter */

typedef struct
{
  cairo_t *cr;
  const KsTheme *theme;
  const KsRules *rules;
  KsTile tile;
  KsTileState state;
} Signs;

KsColor
ks_figure_get_sign_color (const KsTheme *theme, KsSign sign)
{
  if (sign.hue != KS_HUE_AUTOMATIC)
    return ks_theme_get_hue (theme, sign.hue);

  switch ((int) sign.art)
    {
    case KS_SIGN_STAR:
      return ks_color_from_rgb (GOLD);
    case KS_SIGN_BECOMES:
      return ks_theme_get_form_color (theme, sign.word.value);
    case KS_SIGN_SWAPS:
      return ks_color_from_rgb (RED);
    case KS_SIGN_ONLY:
      return __builtin_popcount (sign.word.value) == 1
                 ? ks_theme_get_form_color (theme, __builtin_ctz (sign.word.value))
                 : ks_theme_get_color (theme, KS_INK_TEXT);
    case KS_SIGN_COST:
      return ks_color_from_rgb (ks_theme_is_dark (theme) ? DARK_MUD : MUD);
    case KS_SIGN_SNOWFLAKE:
      return ks_color_from_rgb (FROST);
    default:
      return ks_theme_get_hue (theme, KS_HUE_GOLD);
    }
}

KsTint
ks_figure_get_sign_tint (const KsTheme *theme, const KsRules *rules, KsSign sign, KsTileState state)
{
  KsColor color = ks_figure_get_sign_color (theme, sign);

  return ks_figure_is_taken (rules, sign, state) ? ks_tint_new_faint (theme, color)
                                                 : ks_tint_new (theme, color);
}

/* Makes the grid a square of @size around (@x, @y). Pair it with cairo_restore(). */
static void
enter_grid (cairo_t *cr, double x, double y, double size)
{
  ks_cairo_enter_square (cr, (KsPoint){ x, y }, size);
  cairo_scale (cr, 1 / KS_PEN_GRID, 1 / KS_PEN_GRID);
}

/* Each pair of portals has its own rim, which still shows when its letter is too small to read. */
static void
add_portal_rim (cairo_t *cr, int number)
{
  static const struct
  {
    int n_points;
    double outer;
    double inner;
  } rims[] = { { 4, 45, 36 }, { 12, 43, 34 }, { 6, 42, 36.4 }, { 8, 45, 34 }, { 5, 45, 36.4 } };
  int rim = number % (int) (G_N_ELEMENTS (rims) + 1) - 1;

  if (rim < 0)
    ks_pen_circle (cr, 50, 50, 37);
  else
    ks_pen_star (cr, rims[rim].n_points, rims[rim].outer, rims[rim].inner);
}

static int
count_earlier_portals (const KsRules *rules, KsTile tile)
{
  int count = 0;

  for (int i = 0; rules->listed_tiles[i] != tile; i++)
    count += ks_tile_has (&rules->tiles[rules->listed_tiles[i]], KS_WORD_PORTAL);

  return count;
}

static void
draw_portal (cairo_t *cr, const KsTint *tint, int number)
{
  const int n_arms = 3;

  add_portal_rim (cr, number);
  ks_fill_outlined (cr, tint->body, tint->outline, tint->outline_width);
  ks_pen_circle (cr, 50, 50, 29);
  ks_cairo_fill (cr, tint->outline);

  cairo_save (cr);
  cairo_translate (cr, 50, 50);
  for (int i = 0; i < n_arms; i++)
    {
      ks_pen_path (cr, "M3 -2 C2 -14 -14 -17 -22 -6 C-27 2 -26 12 -20 22 C-22 10 -20 2 -14 -3 C-8 "
                       "-8 0 -7 3 -2 Z");
      cairo_rotate (cr, 2 * G_PI / n_arms);
    }
  cairo_restore (cr);
  ks_cairo_fill (cr, tint->light);
}

static void
draw_star (cairo_t *cr, const KsTint *tint)
{
  ks_pen_path (cr, "M50 14 L61 39 L87 41 L67 59 L73 85 L50 71 L27 85 L33 59 L13 41 L39 39 Z");
  ks_fill_outlined (cr, tint->body, tint->outline, tint->outline_width);
  ks_pen_path (cr, "M50 27 L44 43 L30 45");
  ks_cairo_stroke (cr, tint->light, 3);
}

static void
draw_pale_piece (const Signs *self, int form, double x, double y, double size)
{
  KsTint tint = ks_tint_new_pale (self->theme, ks_theme_get_form_color (self->theme, form));

  enter_grid (self->cr, x, y, size);
  ks_figure_draw_piece (self->cr, &tint, self->rules, form, (KsOffset){ 0, 0 });
  cairo_restore (self->cr);
}

/* With the sparkles that a route has where the piece changes. */
static void
draw_becomes (const Signs *self, int form, KsColor color)
{
  draw_pale_piece (self, form, 50, 50, 76);
  ks_pen_path (self->cr, "M85 4 L88 12 L96 15 L88 18 L85 26 L82 18 L74 15 L82 12 Z "
                         "M13 76 L16 83 L23 86 L16 89 L13 96 L10 89 L3 86 L10 83 Z");
  ks_cairo_fill (self->cr, color);
}

static void
draw_swaps (cairo_t *cr, const KsTint *tint)
{
  ks_pen_path (cr, "M50 15 L85 50 L50 85 L15 50 Z");
  ks_fill_outlined (cr, tint->body, tint->outline, tint->outline_width);
  ks_pen_path (cr, "M50 36 L64 50 L50 64 L36 50 Z");
  ks_cairo_fill (cr, tint->light);
}

/* A fence around the pieces that may enter. */
static void
draw_only (const Signs *self, guint64 forms, KsColor color)
{
  int count = __builtin_popcountll (forms);
  int n_columns = (int) ceil (sqrt (count));
  int n_rows = (count + n_columns - 1) / n_columns;
  double size = count == 1 ? 64 : 74.0 / n_columns;

  ks_pen_box (self->cr, 9, 9, 82, 82, 4);
  ks_cairo_stroke (self->cr, color, 5);
  for (int i = 0; i < 4; i++)
    ks_pen_box (self->cr, i % 2 ? 82 : 3, i < 2 ? 3 : 82, 15, 15, 3);
  ks_cairo_fill (self->cr, color);

  for (int i = 0; i < count; i++)
    {
      int row = i / n_columns;

      draw_pale_piece (self, ks_take_bit (&forms),
                       50 + (i % n_columns - (n_columns - 1) / 2.0) * size,
                       50 + (row - (n_rows - 1) / 2.0) * size, size * (count == 1 ? 1 : 1.1));
    }
}

/* A puddle with the number that the notation has. Mud comes in patches, so it has no outline. */
static void
draw_cost (cairo_t *cr, KsColor color, int cost, gboolean is_small)
{
  static const char *const digits[] = {
    [2] = "M-8 -9 C-6 -18 9 -17 9 -7 C9 0 -2 6 -9 15 L10 15",
    [3] = "M-8 -11 C-1 -19 9 -14 8 -8 C8 -3 3 -1 -2 -1 C13 -1 13 15 0 15 C-4 15 -7 14 -9 11",
    [4] = "M5 15 L5 -15 L-11 7 L11 7",
    [5] = "M8 -15 L-6 -15 L-8 -1 C13 -10 15 15 0 15 C-4 15 -7 14 -9 11",
    [6] = "M6 -15 C-5 -15 -9 -5 -9 5 C-9 19 9 19 9 6 C9 -6 -7 -5 -9 4",
    [7] = "M-10 -15 L10 -15 L-3 15",
    [8] = "M0 -1 C-11 -4 -10 -15 0 -15 C10 -15 11 -4 0 -1 C-13 3 -12 15 0 15 C12 15 13 3 0 -1",
    [9] = "M-6 15 C5 15 9 5 9 -5 C9 -19 -9 -19 -9 -6 C-9 6 7 5 9 -4",
  };
  double scale = is_small ? 1.6 : 1;

  ks_pen_path (cr, "M20 46 C18 30 34 22 47 25 C58 18 78 24 78 39 C90 48 86 66 73 70 C66 84 46 80 "
                   "39 76 C22 80 10 60 20 46 Z");
  ks_fill_outlined (cr, color, color, is_small ? 10 : 1);

  cairo_save (cr);
  cairo_translate (cr, 51, 50);
  cairo_scale (cr, scale, scale);
  ks_pen_path (cr, digits[cost]);
  ks_cairo_stroke (cr, ks_color_mix (color, KS_WHITE, 0.9), 5.5);
  cairo_restore (cr);
}

static void
draw_snowflake (cairo_t *cr, KsColor color, double width)
{
  const int n_arms = 6;

  cairo_save (cr);
  cairo_translate (cr, 50, 50);
  for (int i = 0; i < n_arms; i++)
    {
      ks_pen_path (cr, "M0 0 L0 -29 M-8 -25 L0 -17 L8 -25");
      cairo_rotate (cr, 2 * G_PI / n_arms);
    }
  cairo_restore (cr);
  ks_cairo_stroke (cr, color, width);
}

static void
draw_sign (const Signs *self, KsSign sign, double x, double y, double size)
{
  cairo_t *cr = self->cr;
  KsColor color = ks_figure_get_sign_color (self->theme, sign);
  KsTint tint = ks_figure_get_sign_tint (self->theme, self->rules, sign, self->state);
  gboolean is_small = size <= CORNER_SIZE;

  enter_grid (cr, x, y, size);
  switch ((int) sign.art)
    {
    case KS_SIGN_PORTAL:
      draw_portal (cr, &tint, count_earlier_portals (self->rules, self->tile));
      break;
    case KS_SIGN_STAR:
      draw_star (cr, &tint);
      break;
    case KS_SIGN_BECOMES:
      draw_becomes (self, sign.word.value, color);
      break;
    case KS_SIGN_SWAPS:
      draw_swaps (cr, &tint);
      break;
    case KS_SIGN_ONLY:
      if (is_small && __builtin_popcount (sign.word.value) == 1)
        ks_figure_draw_piece (cr, &tint, self->rules, __builtin_ctz (sign.word.value),
                              (KsOffset){ 0, 0 });
      else
        draw_only (self, sign.word.value, color);
      break;
    case KS_SIGN_COST:
      draw_cost (cr, color, sign.word.value, is_small);
      break;
    case KS_SIGN_SNOWFLAKE:
      draw_snowflake (cr, color, is_small ? 7 : 3.5);
      break;
    default:
      ks_figure_draw_item_sign (cr, self->theme, self->rules, sign, self->state, is_small);
    }
  cairo_restore (cr);
}

/* What is in a corner lies on a card, which sets it off from the large sign. */
static void
draw_card (const Signs *self, double x, double y, double size, KsColor color)
{
  ks_pen_box (self->cr, x - size / 2, y - size / 2, size, size, 7);
  ks_fill_outlined (self->cr, color, ks_theme_get_color (self->theme, KS_INK_TEXT), 1);
}

static void
draw_letter (const Signs *self, char letter)
{
  draw_card (self, LETTER, LETTER, 28, ks_color_from_rgb (KS_WHITE));
  ks_cairo_set_color (self->cr, ks_color_from_rgb (KS_NEAR_BLACK));

  /* Such a font tells 0 from O, and l from I. */
  ks_pen_text (self->cr, (const char[]){ letter, '\0' }, "Monospace", (KsPoint){ LETTER, LETTER },
               28, 25);
}

int
ks_art_find_first_corner (const KsTileInfo *tile)
{
  return tile->variant.n_signs > 0 && !ks_tile_art_is_marker (tile->art) ? 1 : 0;
}

static void
draw_corner (const Signs *self, int sign)
{
  const KsTileInfo *tile = &self->rules->tiles[self->tile];
  KsColor card = ks_color_mix (ks_theme_get_color (self->theme, KS_INK_PAPER), KS_WHITE, 0.2);
  double x = sign == ks_art_find_first_corner (tile) ? KS_PEN_GRID - CORNER : CORNER;

  draw_card (self, x, KS_PEN_GRID - CORNER, CORNER_SIZE, card);
  draw_sign (self, tile->variant.signs[sign], x, KS_PEN_GRID - CORNER, CORNER_SIZE);
}

void
ks_art_draw_corner (cairo_t *cr, const KsTheme *theme, const KsRules *rules, KsTile tile, int sign,
                    KsTileState state)
{
  ks_pen_begin (cr);
  draw_corner (&(Signs){ cr, theme, rules, tile, state }, sign);
  ks_pen_end (cr);
}

void
ks_figure_draw_variant (cairo_t *cr, const KsTheme *theme, const KsRules *rules, KsTile tile,
                        KsTileState state)
{
  const Signs self = { cr, theme, rules, tile, state };
  const KsTileVariant *variant = &rules->tiles[tile].variant;
  int n_large = ks_art_find_first_corner (&rules->tiles[tile]);
  gboolean is_barrier = ks_sign_is_barrier (variant->signs[0]);

  /* A barrier fills its square, and the corners may cover some of it. */
  if (n_large > 0 && (variant->n_signs == 1 || is_barrier))
    draw_sign (&self, variant->signs[0], 50, 50, KS_PEN_GRID);
  else if (n_large > 0)
    draw_sign (&self, variant->signs[0], variant->shows_letter ? 56 : 50, 42, 80);

  for (int i = n_large; i < variant->n_signs && !state.hides_corners; i++)
    draw_corner (&self, i);

  if (variant->shows_letter)
    draw_letter (&self, rules->tiles[tile].letter);
}

void
ks_art_draw_star (cairo_t *cr, const KsTheme *theme)
{
  ks_pen_begin (cr);
  draw_sign (&(Signs){ .cr = cr, .theme = theme }, (KsSign){ .art = KS_SIGN_STAR }, KS_PEN_CENTER,
             KS_PEN_CENTER, KS_PEN_GRID);
  ks_pen_end (cr);
}

KsColor
ks_art_get_sign_color (const KsTheme *theme, const KsRules *rules, KsTile tile)
{
  return ks_figure_get_sign_color (theme, rules->tiles[tile].variant.signs[0]);
}

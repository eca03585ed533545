/* What moves over the board: the pieces and their shots. */

#include "ui/draw/art/ks-art.h"
#include "ui/draw/art/ks-pen.h"

#define WHITE 0xffffff
#define BLACK 0x000000
#define INK 0x14121f
#define FLAME 0xff7800
#define SPARK 0xf9f06b

#define OUTLINE_WIDTH 3.0
#define HALO_WIDTH 2.5

/* The shades of one figure. */
typedef struct
{
  KsColor body;
  KsColor light;
  KsColor shade;
  KsColor outline;
  KsColor halo; /* sets the figure off from a route in its own colour */
  double outline_width;
} Tint;

static Tint
make_tint (const KsTheme *theme, KsColor color)
{
  gboolean high_contrast = ks_theme_is_high_contrast (theme);
  gboolean dark = ks_theme_is_dark (theme);
  KsColor outline =
      high_contrast ? ks_color_from_rgb (BLACK) : ks_color_mix (color, INK, dark ? 0.92 : 0.75);

  return (Tint){
    .body = ks_color_mix (color, WHITE, 0.12),
    .light = ks_color_mix (color, WHITE, 0.6),
    .shade = ks_color_mix (color, INK, 0.3),
    .outline = outline,
    .halo = dark && !high_contrast ? outline : ks_color_from_rgb (WHITE),
    .outline_width = high_contrast ? OUTLINE_WIDTH + 1 : OUTLINE_WIDTH,
  };
}

/* The outline lies outside the path, so shapes that overlap become one. */
static void
fill_outlined (cairo_t *cr, KsColor color, KsColor outline, double width)
{
  ks_cairo_set_color (cr, outline);
  cairo_set_line_width (cr, 2 * width);
  cairo_stroke_preserve (cr);
  ks_cairo_fill (cr, color);
}

/* Takes the path as a figure's silhouette, and paints it with a halo and an outline around it. */
static void
fill_silhouette (cairo_t *cr, const Tint *tint, KsColor color)
{
  ks_cairo_set_color (cr, tint->halo);
  cairo_set_line_width (cr, 2 * (tint->outline_width + HALO_WIDTH));
  cairo_stroke_preserve (cr);
  fill_outlined (cr, color, tint->outline, tint->outline_width);
}

/* Turns a picture that is drawn facing right. */
static void
turn_to (cairo_t *cr, KsOffset heading)
{
  gboolean at_rest = heading.rows == 0 && heading.columns == 0;

  cairo_translate (cr, KS_PEN_CENTER, KS_PEN_CENTER);
  cairo_rotate (cr, at_rest ? -G_PI_2 : atan2 (heading.rows, heading.columns));
  cairo_translate (cr, -KS_PEN_CENTER, -KS_PEN_CENTER);
}

static void
draw_knight (cairo_t *cr, const Tint *tint, KsOffset heading)
{
  static const char head[] = "M32 77 C31 65 43 60 48 49 C45 52 40 53 36 53 C32 54 31 59 26 59 "
                             "C21 59 16 55 16 50 C16 46 22 40 25 34 C28 27 32 23 38 20 L38 10 "
                             "C43 11 47 14 50 18 C70 18 81 36 79 55 C78 64 74 70 74 77 Z";
  static const char mane[] = "M50 18 C70 18 81 36 79 55 C78 64 74 70 74 77 L64 77 "
                             "C64 68 69 62 69 51 C69 38 63 28 52 25 Z";
  static const char foot[] = "M24 89 L24 85 C24 80 27 77 32 77 L74 77 C79 77 82 80 82 85 L82 89 Z";

  ks_pen_path (cr, head);
  ks_pen_path (cr, foot);
  fill_silhouette (cr, tint, tint->body);

  ks_pen_path (cr, mane);
  ks_cairo_fill (cr, tint->shade);
  ks_pen_path (cr, "M64 30 L68 26 M70 41 L76 38 M71 53 L78 53 M68 64 L75 66");
  ks_cairo_stroke (cr, tint->outline, 1.6);
  ks_pen_path (cr, "M48 49 C51 46 52 42 52 39");
  ks_cairo_stroke (cr, tint->outline, 2.4);
  ks_pen_path (cr, "M31 76 L75 76");
  ks_cairo_stroke (cr, tint->outline, tint->outline_width);
  ks_pen_path (cr, "M31 83 L48 83");
  ks_cairo_stroke (cr, tint->light, 2.6);

  ks_pen_circle (cr, 37, 34, 3.2);
  ks_pen_circle (cr, 22.5, 50, 1.8);
  ks_cairo_fill (cr, tint->outline);
}

static void
draw_bishop (cairo_t *cr, const Tint *tint, KsOffset heading)
{
  ks_pen_circle (cr, 50, 21, 4.5);
  ks_pen_path (cr, "M50 27 C58 33 65 40 65 48 C65 53 62 57 59 59 L41 59 C38 57 35 53 35 48 "
                   "C35 40 42 33 50 27 Z "
                   "M57 64 C57 71 59 76 63 79 C68 79 71 82 71 86 L71 88 L29 88 L29 86 "
                   "C29 82 32 79 37 79 C41 76 43 71 43 64 Z");
  ks_pen_box (cr, 35, 59, 30, 6, 3);
  fill_silhouette (cr, tint, tint->body);

  ks_pen_path (cr, "M43 65 L57 65 C57 71 59 76 63 79 L37 79 C41 76 43 71 43 65 Z");
  ks_cairo_fill (cr, tint->shade);
  ks_pen_path (cr, "M40 58 L60 58 M42 66 L58 66 M37 78 L63 78");
  ks_cairo_stroke (cr, tint->outline, 2.4);
  ks_pen_path (cr, "M59 35 L51 46");
  ks_cairo_stroke (cr, tint->outline, 3.6);
  ks_pen_path (cr, "M40 48 C40 44 42 41 45 38 M35 84 L47 84");
  ks_cairo_stroke (cr, tint->light, 2.6);
}

static void
add_turret (cairo_t *cr)
{
  ks_pen_circle (cr, 44, 50, 12);
  ks_pen_box (cr, 50, 46, 38, 8, 1);
  ks_pen_box (cr, 83, 44, 8, 12, 2);
}

static void
draw_tank (cairo_t *cr, const Tint *tint, KsOffset heading)
{
  turn_to (cr, heading);

  ks_pen_box (cr, 16, 19, 60, 15, 6);
  ks_pen_box (cr, 16, 66, 60, 15, 6);
  ks_pen_box (cr, 20, 30, 51, 40, 5);
  add_turret (cr);
  fill_silhouette (cr, tint, tint->shade);

  for (int x = 26; x <= 66; x += 10)
    cairo_rectangle (cr, x - 1, 18, 2, 64);
  ks_cairo_fill (cr, tint->outline);

  ks_pen_box (cr, 20, 32, 51, 36, 5);
  fill_outlined (cr, tint->body, tint->outline, 2.5);

  add_turret (cr);
  fill_outlined (cr, tint->light, tint->outline, 2.5);

  ks_pen_circle (cr, 43, 50, 5);
  ks_cairo_fill (cr, tint->shade);
}

void
ks_art_draw_piece (cairo_t *cr, const KsTheme *theme, const KsRules *rules, int form,
                   KsOffset heading)
{
  static void (*const draw[KS_N_PIECE_ARTS]) (cairo_t *, const Tint *, KsOffset) = {
    [KS_PIECE_ART_KNIGHT] = draw_knight,
    [KS_PIECE_ART_BISHOP] = draw_bishop,
    [KS_PIECE_ART_TANK] = draw_tank,
  };
  Tint tint = make_tint (theme, ks_theme_get_form_color (theme, form));

  ks_pen_begin (cr);
  draw[rules->forms[form].art](cr, &tint, heading);
  ks_pen_end (cr);
}

void
ks_art_draw_shell (cairo_t *cr, const KsTheme *theme, KsOffset heading)
{
  Tint tint = make_tint (theme, ks_color_from_rgb (FLAME));

  ks_pen_begin (cr);
  turn_to (cr, heading);
  ks_pen_path (cr, "M14 50 L28 50 M21 41 L29 41 M21 59 L29 59");
  ks_cairo_stroke (cr, tint.body, 4);
  ks_pen_path (cr, "M39 42 L56 42 C63 42 69 46 72 50 C69 54 63 58 56 58 L39 58 Z");
  fill_silhouette (cr, &tint, ks_color_from_rgb (SPARK));
  cairo_rectangle (cr, 39, 42, 8, 16);
  ks_cairo_fill (cr, tint.body);
  ks_pen_end (cr);
}

static void
add_star (cairo_t *cr, double radius)
{
  static const double reaches[] = { 1, 0.52, 0.8, 0.52 };
  const int n_corners = 20;

  for (int i = 0; i < n_corners; i++)
    {
      double angle = 2 * G_PI * i / n_corners;
      double reach = radius * reaches[i % G_N_ELEMENTS (reaches)];

      cairo_line_to (cr, KS_PEN_CENTER + reach * sin (angle), KS_PEN_CENTER - reach * cos (angle));
    }
  cairo_close_path (cr);
}

void
ks_art_draw_burst (cairo_t *cr, const KsTheme *theme)
{
  Tint tint = make_tint (theme, ks_color_from_rgb (FLAME));

  ks_pen_begin (cr);
  add_star (cr, 38);
  fill_silhouette (cr, &tint, tint.body);
  add_star (cr, 22);
  ks_cairo_fill (cr, ks_color_from_rgb (SPARK));
  ks_pen_end (cr);
}

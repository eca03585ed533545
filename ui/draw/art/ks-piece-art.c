/* What moves over the board: the pieces and their shots. */

#include "ui/draw/art/ks-art.h"
#include "ui/draw/art/ks-figures.h"
#include "ui/draw/art/ks-pen.h"

#define FLAME 0xff7800
#define SPARK 0xf9f06b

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
draw_knight (cairo_t *cr, const KsTint *tint)
{
  static const char head[] = "M32 77 C31 65 43 60 48 49 C45 52 40 53 36 53 C32 54 31 59 26 59 "
                             "C21 59 16 55 16 50 C16 46 22 40 25 34 C28 27 32 23 38 20 L38 10 "
                             "C43 11 47 14 50 18 C70 18 81 36 79 55 C78 64 74 70 74 77 Z";
  static const char mane[] = "M50 18 C70 18 81 36 79 55 C78 64 74 70 74 77 L64 77 "
                             "C64 68 69 62 69 51 C69 38 63 28 52 25 Z";
  static const char foot[] = "M24 89 L24 85 C24 80 27 77 32 77 L74 77 C79 77 82 80 82 85 L82 89 Z";

  ks_pen_path (cr, head);
  ks_pen_path (cr, foot);
  ks_fill_silhouette (cr, tint, tint->body);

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
draw_mini_bishop (cairo_t *cr, const KsTint *tint)
{
  ks_pen_circle (cr, 50, 21, 4.5);
  ks_pen_path (cr, "M50 27 C58 33 65 40 65 48 C65 53 62 57 59 59 L41 59 C38 57 35 53 35 48 "
                   "C35 40 42 33 50 27 Z "
                   "M57 64 C57 71 59 76 63 79 C68 79 71 82 71 86 L71 88 L29 88 L29 86 "
                   "C29 82 32 79 37 79 C41 76 43 71 43 64 Z");
  ks_pen_box (cr, 35, 59, 30, 6, 3);
  ks_fill_silhouette (cr, tint, tint->body);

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
draw_tank (cairo_t *cr, const KsTint *tint)
{
  ks_pen_box (cr, 16, 19, 60, 15, 6);
  ks_pen_box (cr, 16, 66, 60, 15, 6);
  ks_pen_box (cr, 20, 30, 51, 40, 5);
  add_turret (cr);
  ks_fill_silhouette (cr, tint, tint->shade);

  for (int x = 26; x <= 66; x += 10)
    cairo_rectangle (cr, x - 1, 18, 2, 64);
  ks_cairo_fill (cr, tint->outline);

  ks_pen_box (cr, 20, 32, 51, 36, 5);
  ks_fill_outlined (cr, tint->body, tint->outline, 2.5);

  add_turret (cr);
  ks_fill_outlined (cr, tint->light, tint->outline, 2.5);

  ks_pen_circle (cr, 43, 50, 5);
  ks_cairo_fill (cr, tint->shade);
}

/* Takes the path as the upper part of a chess piece. */
static void
draw_on_foot (cairo_t *cr, const KsTint *tint)
{
  ks_pen_path (cr, "M21 89 L21 85 C21 80 24 77 29 77 L71 77 C76 77 79 80 79 85 L79 89 Z");
  ks_fill_silhouette (cr, tint, tint->body);
  ks_pen_path (cr, "M30 76 L70 76");
  ks_cairo_stroke (cr, tint->outline, tint->outline_width);
  ks_pen_path (cr, "M28 83 L45 83");
  ks_cairo_stroke (cr, tint->light, 2.6);
}

static void
draw_bishop (cairo_t *cr, const KsTint *tint)
{
  ks_pen_circle (cr, 50, 13, 5);
  ks_pen_path (cr, "M50 19 C62 27 72 36 72 47 C72 54 67 59 62 62 L66 77 L34 77 L38 62 "
                   "C33 59 28 54 28 47 C28 36 38 27 50 19 Z");
  ks_pen_box (cr, 30, 62, 40, 6, 3);
  draw_on_foot (cr, tint);

  ks_pen_path (cr, "M37 69 L63 69 L65 74 L35 74 Z");
  ks_cairo_fill (cr, tint->shade);
  ks_pen_path (cr, "M37 61 L63 61 M36 69 L64 69");
  ks_cairo_stroke (cr, tint->outline, 2.4);
  ks_pen_path (cr, "M63 30 L51 46");
  ks_cairo_stroke (cr, tint->outline, 4.4);
  ks_pen_path (cr, "M34 47 C34 41 38 36 43 32");
  ks_cairo_stroke (cr, tint->light, 2.6);
}

static void
draw_pawn (cairo_t *cr, const KsTint *tint)
{
  ks_pen_circle (cr, 50, 31, 14);
  ks_pen_box (cr, 34, 46, 32, 7, 3);
  ks_pen_path (cr, "M42 52 L58 52 C58 63 61 71 68 77 L32 77 C39 71 42 63 42 52 Z");
  draw_on_foot (cr, tint);

  ks_pen_path (cr, "M52 54 L58 54 C58 63 61 70 65 74 L56 74 C53 68 52 62 52 54 Z");
  ks_cairo_fill (cr, tint->shade);
  ks_pen_path (cr, "M42 45 L58 45 M41 54 L59 54");
  ks_cairo_stroke (cr, tint->outline, 2.4);
  ks_pen_path (cr, "M41 31 C41 26 44 23 48 22");
  ks_cairo_stroke (cr, tint->light, 2.6);
}

static void
draw_rook (cairo_t *cr, const KsTint *tint)
{
  ks_pen_path (cr, "M27 15 L37 15 L37 24 L45 24 L45 15 L55 15 L55 24 L63 24 L63 15 L73 15 L73 34 "
                   "L65 41 L68 77 L32 77 L35 41 L27 34 Z");
  draw_on_foot (cr, tint);

  ks_pen_path (cr, "M57 42 L65 42 L68 74 L59 74 Z");
  ks_cairo_fill (cr, tint->shade);
  ks_pen_path (cr, "M35 41 L65 41");
  ks_cairo_stroke (cr, tint->outline, 2.4);
  ks_pen_path (cr, "M41 49 L40 67");
  ks_cairo_stroke (cr, tint->light, 2.6);
}

static void
draw_queen (cairo_t *cr, const KsTint *tint)
{
  ks_pen_path (cr, "M17 32 L35 52 L37 21 L50 49 L63 21 L65 52 L83 32 L69 77 L31 77 Z");
  for (int side = -1; side <= 1; side += 2)
    {
      ks_pen_circle (cr, 50 + side * 33, 30, 4.5);
      ks_pen_circle (cr, 50 + side * 13, 18, 4.5);
    }
  draw_on_foot (cr, tint);

  ks_pen_path (cr, "M28 66 L72 66 L70 74 L30 74 Z");
  ks_cairo_fill (cr, tint->shade);
  ks_pen_path (cr, "M28 65 L72 65");
  ks_cairo_stroke (cr, tint->outline, 2.4);
}

static void
draw_king (cairo_t *cr, const KsTint *tint)
{
  ks_pen_path (cr, "M47 9 L53 9 L53 16 L60 16 L60 22 L53 22 L53 39 C64 27 83 32 83 47 "
                   "C83 58 72 64 69 77 L31 77 C28 64 17 58 17 47 C17 32 36 27 47 39 L47 22 L40 22 "
                   "L40 16 L47 16 Z");
  draw_on_foot (cr, tint);

  ks_pen_path (cr, "M27 66 L73 66 L70 74 L30 74 Z");
  ks_cairo_fill (cr, tint->shade);
  ks_pen_path (cr, "M27 65 L73 65 M50 43 L50 65");
  ks_cairo_stroke (cr, tint->outline, 2.4);
  ks_pen_path (cr, "M24 48 C24 42 29 39 34 39");
  ks_cairo_stroke (cr, tint->light, 2.6);
}

/* In a cap, with a pack on its back, striding to the left as the knight faces. */
static void
draw_walker (cairo_t *cr, const KsTint *tint)
{
  static const char legs[] = "M41 68 L52 72 L43 85 L43 89 L25 89 C25 84 29 82 34 81 Z "
                             "M49 72 L60 68 L72 82 L72 89 L55 89 C55 86 57 84 59 83 Z";
  static const char coat[] = "M41 47 L57 47 C62 54 64 63 64 72 L35 72 C35 63 37 54 41 47 Z";
  static const char cap[] = "M31 23 C31 5 66 4 66 28 L20 28 C20 25 25 23 31 23 Z";

  ks_pen_path (cr, legs);
  ks_pen_box (cr, 58, 48, 18, 19, 6);
  ks_pen_path (cr, coat);
  ks_pen_circle (cr, 48, 32, 17);
  ks_pen_path (cr, cap);
  ks_fill_silhouette (cr, tint, tint->shade);

  ks_pen_path (cr, coat);
  ks_fill_outlined (cr, tint->body, tint->outline, 2.4);
  ks_pen_circle (cr, 48, 32, 17);
  ks_fill_outlined (cr, tint->face, tint->outline, 2.4);
  ks_pen_path (cr, cap);
  ks_fill_outlined (cr, tint->body, tint->outline, 2.4);

  ks_pen_path (cr, "M38 35 L38 37 M50 35 L50 37");
  ks_cairo_stroke (cr, tint->outline, 3.8);
  ks_pen_path (cr, "M41 42 C43 45 47 45 49 42 M56 56 C55 61 53 64 49 66");
  ks_cairo_stroke (cr, tint->outline, 2);
  ks_pen_path (cr, "M37 20 C38 17 41 15 45 14 M42 57 L40 66");
  ks_cairo_stroke (cr, tint->light, 2.6);
}

/* Tokens differ in outline too, which is all that shows of a small one. */
static void
draw_token (cairo_t *cr, const KsTint *tint, int number, const char *initials)
{
  static const char *const outlines[] = {
    "M50 13 C68 13 83 28 83 46 C83 64 68 79 50 79 C32 79 17 64 17 46 C17 28 32 13 50 13 Z",
    ("M28 15 L72 15 C77 15 81 19 81 24 L81 68 C81 73 77 77 72 77 L28 77 C23 77 19 73 19 68 L19 24 "
     "C19 19 23 15 28 15 Z"),
    "M32 14 L68 14 L87 46 L68 78 L32 78 L13 46 Z",
    "M18 15 L82 15 L82 46 C82 64 66 75 50 82 C34 75 18 64 18 46 Z",
    "M50 9 L78 22 L85 79 L15 79 L22 22 Z",
    "M50 8 L89 46 L50 83 L11 46 Z",
    "M12 17 L88 17 L73 79 L27 79 Z",
    "M17 11 L36 20 L50 10 L64 20 L83 11 L83 78 L17 78 Z",
  };
  G_STATIC_ASSERT (G_N_ELEMENTS (outlines) == KS_MAX_FORMS);

  cairo_save (cr);
  cairo_translate (cr, 0, 8);
  ks_pen_path (cr, outlines[number]);
  cairo_restore (cr);
  ks_pen_path (cr, outlines[number]);
  ks_fill_silhouette (cr, tint, tint->shade);
  ks_pen_path (cr, outlines[number]);
  ks_fill_outlined (cr, tint->body, tint->outline, 1.5);

  ks_cairo_set_color (cr, tint->text);
  ks_pen_text (cr, initials, KS_FONT_SANS, (KsPoint){ 50, 47 }, 48, 48);
}

/* For a piece whose picture an earlier one has. */
static void
draw_initials (cairo_t *cr, const KsTint *tint, const char *initials)
{
  ks_pen_circle (cr, 73, 73, 20);
  ks_fill_silhouette (cr, tint, tint->body);
  ks_cairo_set_color (cr, tint->text);
  ks_pen_text (cr, initials, KS_FONT_SANS, (KsPoint){ 73, 73 }, 34, 32);
}

void
ks_figure_draw_piece (cairo_t *cr, const KsTint *tint, const KsRules *rules, int form,
                      KsOffset heading)
{
  static void (*const draw[KS_N_PIECE_ARTS]) (cairo_t *, const KsTint *) = {
    [KS_PIECE_ART_KNIGHT] = draw_knight,
    [KS_PIECE_ART_BISHOP] = draw_bishop,
    [KS_PIECE_ART_MINI_BISHOP] = draw_mini_bishop,
    [KS_PIECE_ART_ROOK] = draw_rook,
    [KS_PIECE_ART_QUEEN] = draw_queen,
    [KS_PIECE_ART_KING] = draw_king,
    [KS_PIECE_ART_PAWN] = draw_pawn,
    [KS_PIECE_ART_WALKER] = draw_walker,
    [KS_PIECE_ART_TANK] = draw_tank,
  };
  const KsFormInfo *info = &rules->forms[form];
  int n_alike = 0;

  for (int earlier = 0; earlier < form; earlier++)
    n_alike += rules->forms[earlier].art == info->art;

  if (info->art == KS_PIECE_ART_TOKEN)
    {
      draw_token (cr, tint, n_alike, info->initials.text);
      return;
    }

  cairo_save (cr);
  if (info->art == KS_PIECE_ART_TANK)
    turn_to (cr, heading);
  draw[info->art](cr, tint);
  cairo_restore (cr);
  if (n_alike > 0)
    draw_initials (cr, tint, info->initials.text);
}

void
ks_art_draw_piece (cairo_t *cr, const KsTheme *theme, const KsRules *rules, int form,
                   KsOffset heading)
{
  KsTint tint = ks_tint_new (theme, ks_theme_get_form_color (theme, form));

  ks_pen_begin (cr);
  ks_figure_draw_piece (cr, &tint, rules, form, heading);
  ks_pen_end (cr);
}

void
ks_art_draw_shell (cairo_t *cr, const KsTheme *theme, KsOffset heading)
{
  KsTint tint = ks_tint_new (theme, ks_color_from_rgb (FLAME));

  ks_pen_begin (cr);
  turn_to (cr, heading);
  ks_pen_path (cr, "M14 50 L28 50 M21 41 L29 41 M21 59 L29 59");
  ks_cairo_stroke (cr, tint.body, 4);
  ks_pen_path (cr, "M39 42 L56 42 C63 42 69 46 72 50 C69 54 63 58 56 58 L39 58 Z");
  ks_fill_silhouette (cr, &tint, ks_color_from_rgb (SPARK));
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
  KsTint tint = ks_tint_new (theme, ks_color_from_rgb (FLAME));

  ks_pen_begin (cr);
  add_star (cr, 38);
  ks_fill_silhouette (cr, &tint, tint.body);
  add_star (cr, 22);
  ks_cairo_fill (cr, ks_color_from_rgb (SPARK));
  ks_pen_end (cr);
}

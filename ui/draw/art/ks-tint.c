#include "ui/draw/art/ks-tint.h"

#define OUTLINE_WIDTH 3.0
#define HALO_WIDTH 2.5

KsTint
ks_tint_new (const KsTheme *theme, KsColor color)
{
  gboolean high_contrast = ks_theme_is_high_contrast (theme);
  gboolean dark = ks_theme_is_dark (theme);
  KsColor outline = high_contrast ? ks_color_from_rgb (KS_BLACK)
                                  : ks_color_mix (color, KS_NEAR_BLACK, dark ? 0.92 : 0.75);

  return (KsTint){
    .body = ks_color_mix (color, KS_WHITE, 0.12),
    .light = ks_color_mix (color, KS_WHITE, 0.6),
    .face = ks_color_mix (color, KS_WHITE, 0.88),
    .shade = ks_color_mix (color, KS_NEAR_BLACK, 0.3),
    .outline = outline,
    .halo = dark && !high_contrast ? outline : ks_color_from_rgb (KS_WHITE),
    .text = dark ? outline : ks_color_from_rgb (KS_WHITE),
    .outline_width = high_contrast ? OUTLINE_WIDTH + 1 : OUTLINE_WIDTH,
  };
}

KsTint
ks_tint_new_pale (const KsTheme *theme, KsColor color)
{
  guint32 paper = ks_theme_is_dark (theme) ? KS_NEAR_BLACK : KS_WHITE;
  KsColor body = ks_color_mix (color, paper, 0.9);

  return (KsTint){
    .body = body,
    .light = body,
    .face = body,
    .shade = ks_color_mix (color, paper, 0.65),
    .outline = color,
    .text = color,
    .outline_width = OUTLINE_WIDTH + 1,
  };
}

KsTint
ks_tint_new_faint (const KsTheme *theme, KsColor color)
{
  gboolean dark = ks_theme_is_dark (theme);
  KsColor body = ks_color_mix (color, dark ? 0x434854 : 0xfaf6ee, 0.88);

  return (KsTint){
    .body = body,
    .light = body,
    .face = body,
    .shade = body,
    .outline = ks_color_mix (color, dark ? 0x6a6f7b : 0xa9a59c,
                             ks_theme_is_high_contrast (theme) ? 0.2 : 0.7),
    .outline_width = OUTLINE_WIDTH - 1,
  };
}

void
ks_fill_outlined (cairo_t *cr, KsColor color, KsColor outline, double width)
{
  ks_cairo_set_color (cr, outline);
  cairo_set_line_width (cr, 2 * width);
  cairo_stroke_preserve (cr);
  ks_cairo_fill (cr, color);
}

void
ks_fill_silhouette (cairo_t *cr, const KsTint *tint, KsColor color)
{
  ks_cairo_set_color (cr, tint->halo);
  cairo_set_line_width (cr, 2 * (tint->outline_width + HALO_WIDTH));
  cairo_stroke_preserve (cr);
  ks_fill_outlined (cr, color, tint->outline, tint->outline_width);
}

void
ks_stroke_outlined (cairo_t *cr, const KsTint *tint, KsColor color, double width)
{
  ks_cairo_set_color (cr, tint->outline);
  cairo_set_line_width (cr, width + 2 * tint->outline_width);
  cairo_stroke_preserve (cr);
  ks_cairo_stroke (cr, color, width);
}

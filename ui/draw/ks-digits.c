#include "ui/draw/ks-digits.h"

#include "ui/draw/ks-font.h"

#define SHAPED_SIZE 64.0
#define MAX_DIGITS 10

struct KsDigits
{
  PangoFontMap *font_map; /* A font does not keep its map alive. */
  PangoFont *font;
  PangoGlyphInfo glyphs[10];
  double middle; /* of a digit, from the baseline */
};

static void
shape (KsDigits *self, PangoLayout *layout, int digit)
{
  const PangoGlyphItem *run;

  pango_layout_set_text (layout, &"0123456789"[digit], 1);
  run = pango_layout_get_line_readonly (layout, 0)->runs->data;
  self->glyphs[digit] = run->glyphs->glyphs[0];
  g_set_object (&self->font, run->item->analysis.font);
}

KsDigits *
ks_digits_new (PangoWeight weight)
{
  KsDigits *self = g_new0 (KsDigits, 1);
  g_autoptr (PangoLayout) layout = ks_font_new_layout (KS_FONT_SANS, weight, SHAPED_SIZE);
  PangoRectangle ink;

  self->font_map = g_object_ref (pango_cairo_font_map_get_default ());
  for (int digit = 0; digit < 10; digit++)
    shape (self, layout, digit);

  pango_font_get_glyph_extents (self->font, self->glyphs[0].glyph, &ink, NULL);
  self->middle = (ink.y + ink.height / 2.0) / PANGO_SCALE;

  return self;
}

void
ks_digits_free (KsDigits *self)
{
  g_clear_object (&self->font);
  g_object_unref (self->font_map);
  g_free (self);
}

/* The result points into @glyphs. */
static PangoGlyphString
spell (const KsDigits *self, int number, PangoGlyphInfo glyphs[MAX_DIGITS])
{
  int first = MAX_DIGITS;

  do
    {
      glyphs[--first] = self->glyphs[number % 10];
      number /= 10;
    }
  while (number > 0);

  return (PangoGlyphString){ .num_glyphs = MAX_DIGITS - first, .glyphs = glyphs + first };
}

double
ks_digits_measure (const KsDigits *self, int number, double size)
{
  PangoGlyphInfo glyphs[MAX_DIGITS];
  PangoGlyphString text = spell (self, number, glyphs);

  return pango_units_to_double (pango_glyph_string_get_width (&text)) * size / SHAPED_SIZE;
}

void
ks_digits_draw (const KsDigits *self, cairo_t *cr, int number, double size, KsPoint center)
{
  PangoGlyphInfo glyphs[MAX_DIGITS];
  PangoGlyphString text = spell (self, number, glyphs);

  cairo_save (cr);
  cairo_translate (cr, center.x, center.y);
  cairo_scale (cr, size / SHAPED_SIZE, size / SHAPED_SIZE);
  cairo_move_to (cr, -ks_digits_measure (self, number, SHAPED_SIZE) / 2, -self->middle);
  pango_cairo_show_glyph_string (cr, self->font, &text);
  cairo_new_path (cr);
  cairo_restore (cr);
}

int
ks_round_interval (double least)
{
  int interval = 1;

  for (int i = 0; interval < least && interval < G_MAXINT / 5; i++)
    interval *= i % 2 == 0 ? 5 : 2;

  return interval;
}

#include "ui/export/ks-figure-text.h"

#include "ui/draw/ks-font.h"

#define FAMILIES "Cantarell, Sans"
#define SMALLEST_SIZE 9

/* More than any box shows. Laying out a title of megabytes would take minutes. */
#define MAX_TEXT_CHARS 400
#define MAX_ENTRY_CHARS 8000

#define REPLACEMENT_CHARACTER 0xfffd

static gboolean
is_noncharacter (gunichar c)
{
  return (c >= 0xfdd0 && c <= 0xfdef) || (c & 0xfffe) == 0xfffe;
}

/* Cairo 1.16 takes a noncharacter for invalid text, and fails the whole document. */
static char *
make_drawable (const char *text, int max_chars)
{
  GString *drawable = g_string_new (NULL);

  for (int i = 0; i < max_chars && *text != '\0'; i++, text = g_utf8_next_char (text))
    {
      gunichar c = g_utf8_get_char (text);

      g_string_append_unichar (drawable, is_noncharacter (c) ? REPLACEMENT_CHARACTER : c);
    }

  return g_strdelimit (g_string_free (drawable, FALSE), "\r\n\t", ' ');
}

void
ks_figure_text_draw (cairo_t *cr, const char *text, double size, gboolean is_bold,
                     cairo_rectangle_t box)
{
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (FAMILIES);
  g_autofree char *drawable = make_drawable (text, MAX_TEXT_CHARS);

  pango_font_description_set_absolute_size (font, size * PANGO_SCALE);
  pango_font_description_set_weight (font, is_bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, drawable, -1);
  pango_layout_set_width (layout, pango_units_from_double (box.width));
  pango_layout_set_height (layout, pango_units_from_double (box.height));
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);

  for (int smaller = (int) size - 1;
       smaller >= SMALLEST_SIZE && pango_layout_is_ellipsized (layout); smaller--)
    {
      pango_font_description_set_absolute_size (font, smaller * PANGO_SCALE);
      pango_layout_set_font_description (layout, font);
    }

  ks_figure_text_show (cr, layout, box.x, box.y);
}

PangoLayout *
ks_figure_text_new_entry (const char *name, const char *text, double size, double width,
                          double max_height)
{
  PangoLayout *layout = ks_font_new_layout (FAMILIES, PANGO_WEIGHT_NORMAL, size);
  g_autofree char *heading = make_drawable (name ?: "", MAX_TEXT_CHARS);
  g_autofree char *body = make_drawable (text, MAX_ENTRY_CHARS);
  g_autofree char *whole = g_strconcat (heading, name != NULL ? "\n" : "", body, NULL);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  PangoAttribute *bold = pango_attr_weight_new (PANGO_WEIGHT_BOLD);

  bold->end_index = (guint) strlen (heading);
  pango_attr_list_insert (attributes, bold);
  pango_context_set_round_glyph_positions (pango_layout_get_context (layout), FALSE);
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_text (layout, whole, -1);
  pango_layout_set_width (layout, pango_units_from_double (width));
  pango_layout_set_height (layout, pango_units_from_double (max_height));
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);

  return layout;
}

void
ks_figure_text_show (cairo_t *cr, PangoLayout *layout, double x, double y)
{
  cairo_set_source_rgb (cr, 0.14, 0.12, 0.19);
  cairo_move_to (cr, x, y);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

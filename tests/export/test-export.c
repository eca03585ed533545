#include "tests/support/ks-test.h"
#include "ui/export/ks-export.h"

#include <cairo.h>

#define AWKWARD_TITLE "</title><b>a & b</b> (\\ %s \x01"

static GBytes *
export_copies (const KsBoard *board, int n_copies, KsExportFormat format, gboolean with_solution)
{
  g_autoptr (KsEntry) entry =
      ks_entry_new (&(KsEntry){ .board = (KsBoard *) board, .title = (char *) AWKWARD_TITLE });
  g_autoptr (KsPack) pack = ks_pack_new ();
  g_autoptr (GError) error = NULL;
  GBytes *bytes;

  while (n_copies-- > 0)
    ks_pack_append (pack, entry);
  bytes = ks_export (pack, (KsExportOptions){ format, with_solution }, NULL, NULL, &error);
  g_assert_no_error (error);

  return bytes;
}

static cairo_status_t
read_cb (void *stream, unsigned char *data, unsigned int length)
{
  return g_input_stream_read (stream, data, length, NULL, NULL) == length ? CAIRO_STATUS_SUCCESS
                                                                          : CAIRO_STATUS_READ_ERROR;
}

static cairo_surface_t *
export_png (const KsBoard *board, gboolean with_solution)
{
  g_autoptr (GBytes) bytes = export_copies (board, 1, KS_EXPORT_PNG, with_solution);
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);
  cairo_surface_t *image = cairo_image_surface_create_from_png_stream (read_cb, stream);

  g_assert_cmpint (cairo_surface_status (image), ==, CAIRO_STATUS_SUCCESS);

  return image;
}

/* Pixels in the colour of the mini-bishop's part of a route. */
static int
count_amber (cairo_surface_t *image)
{
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (image);
  int count = 0;

  for (int i = 0;
       i < cairo_image_surface_get_width (image) * cairo_image_surface_get_height (image); i++)
    count += (pixels[i] & 0xffffff) == 0xc85f00;
  cairo_surface_destroy (image);

  return count;
}

static void
test_solution_only_when_asked (void)
{
  g_autoptr (KsBoard) board = ks_test_board ("...G/.RR./.RR./S...");

  g_assert_cmpint (count_amber (export_png (board, FALSE)), ==, 0);
  g_assert_cmpint (count_amber (export_png (board, TRUE)), >, 50);
}

static void
test_size_is_bounded (void)
{
  const KsOffset sizes[] = { { 4096, 4096 }, { 1, 4096 }, { 4096, 1 }, { 1, 1 } };

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (KsBoard) board = ks_board_new (&ks_tank_rules, sizes[i].rows, sizes[i].columns);
      cairo_surface_t *image = export_png (board, TRUE);

      g_assert_cmpint (cairo_image_surface_get_width (image), <, 2400);
      g_assert_cmpint (cairo_image_surface_get_height (image), <, 2400);
      cairo_surface_destroy (image);
    }
}

static void
text_cb (GMarkupParseContext *context, const char *text, gsize length, gpointer title,
         GError **error)
{
  if (g_str_equal (g_markup_parse_context_get_element (context), "title"))
    g_string_append_len (title, text, (gssize) length);
}

static void
test_svg_title_is_text (void)
{
  static const GMarkupParser parser = { .text = text_cb };
  g_autoptr (KsBoard) board = ks_test_board ("YBT");
  g_autoptr (GBytes) svg = export_copies (board, 1, KS_EXPORT_SVG, TRUE);
  g_autoptr (GString) title = g_string_new (NULL);
  g_autoptr (GMarkupParseContext) context = g_markup_parse_context_new (&parser, 0, title, NULL);

  g_assert_true (g_markup_parse_context_parse (context, g_bytes_get_data (svg, NULL),
                                               (gssize) g_bytes_get_size (svg), NULL));
  g_assert_true (g_markup_parse_context_end_parse (context, NULL));
  g_assert_cmpstr (title->str, ==, "</title><b>a & b</b> (\\ %s  ");
}

static GBytes *
export_text (gunichar c, KsExportFormat format)
{
  g_autoptr (GString) text = g_string_append_unichar (g_string_new ("a"), c);
  g_autoptr (KsBoard) board = ks_test_board ("YBT");
  g_autoptr (KsEntry) entry = ks_entry_new (
      &(KsEntry){ .board = board, .title = text->str, .author = text->str, .notes = text->str });
  g_autoptr (KsPack) pack = ks_pack_new_for_entry (entry);
  g_autoptr (GError) error = NULL;
  GBytes *bytes;

  pack->title = g_strdup (text->str);
  bytes = ks_export (pack, (KsExportOptions){ format, TRUE }, NULL, NULL, &error);
  g_assert_no_error (error);

  return bytes;
}

static void
test_noncharacters (void)
{
  const gunichar noncharacters[] = { 0xfdd0, 0xfdef, 0xfffe, 0xffff, 0x1fffe, 0x10ffff };
  g_autoptr (GBytes) replaced = export_text (0xfffd, KS_EXPORT_PNG);

  for (gsize i = 0; i < G_N_ELEMENTS (noncharacters); i++)
    {
      g_autoptr (GBytes) png = export_text (noncharacters[i], KS_EXPORT_PNG);
      g_autoptr (GBytes) svg = export_text (noncharacters[i], KS_EXPORT_SVG);
      g_autoptr (GBytes) pdf = export_text (noncharacters[i], KS_EXPORT_PDF);
      const char *svg_end = (const char *) g_bytes_get_data (svg, NULL) + g_bytes_get_size (svg);
      const char *pdf_end = (const char *) g_bytes_get_data (pdf, NULL) + g_bytes_get_size (pdf);

      g_assert_true (g_bytes_equal (png, replaced));
      g_assert_cmpmem (svg_end - 7, 7, "</svg>\n", 7);
      g_assert_cmpmem (pdf_end - 6, 6, "%%EOF\n", 6);
    }
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/export/solution-only-when-asked", test_solution_only_when_asked);
  g_test_add_func ("/export/size-is-bounded", test_size_is_bounded);
  g_test_add_func ("/export/svg-title-is-text", test_svg_title_is_text);
  g_test_add_func ("/export/noncharacters", test_noncharacters);

  return g_test_run ();
}

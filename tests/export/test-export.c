#include "tests/support/ks-test.h"
#include "ui/export/ks-booklet.h"
#include "ui/export/ks-export.h"
#include "ui/export/ks-solution-figure.h"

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
      g_autoptr (KsBoard) board = ks_board_new (ks_rules_tank (), sizes[i].rows, sizes[i].columns);
      cairo_surface_t *image = export_png (board, TRUE);

      g_assert_cmpint (cairo_image_surface_get_width (image), <, 2400);
      g_assert_cmpint (cairo_image_surface_get_height (image), <, 2400);
      cairo_surface_destroy (image);
    }
}

/* A straight road, which takes @moves. */
static KsBoard *
new_road (int moves)
{
  g_autofree char *empty = g_strnfill (moves - 1, 'E');
  g_autofree char *row = g_strconcat ("Y", empty, "T", NULL);

  return ks_test_board (row);
}

static KsSolutionFigure *
solve (KsBoard *board)
{
  return ks_solution_figure_new (&(KsEntry){ .board = board }, NULL);
}

/* Twelve squares with a margin hold nine moves. */
static void
test_split_limits (void)
{
  const struct
  {
    int moves;
    int n_parts;
    int n_panels;
    int first_moves;
  } cases[] = { { 20, 1, 0, 20 }, { 21, 3, 4, 7 }, { 324, 36, 37, 9 }, { 325, 0, 0, 0 } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (KsBoard) board = new_road (cases[i].moves);
      g_autoptr (KsSolutionFigure) solution = solve (board);

      g_assert_cmpint (solution->n_parts, ==, cases[i].n_parts);
      g_assert_cmpint (ks_solution_figure_count_panels (solution), ==, cases[i].n_panels);
      g_assert_cmpint (ks_solution_figure_get_whole (solution, NULL).note != NULL, ==,
                       cases[i].n_parts == 0);
      if (solution->n_parts > 0)
        g_assert_cmpint (solution->parts[0].steps.last, ==, cases[i].first_moves);
    }
}

static KsBoard *
new_random_board (GRand *rand, const KsRules *rules)
{
  int rows = g_rand_int_range (rand, 3, 30);
  int columns = g_rand_int_range (rand, 20, 60);
  KsBoardBuilder *builder = ks_board_builder_new (rules, rows, columns);
  const KsTile tiles[] = { KS_TILE_PLAIN, KS_TILE_SPECIAL, KS_TILE_SPECIAL,
                           KS_TILE_FIRST_OBSTACLE };

  for (int row = 0; row < rows; row++)
    for (int column = 0; column < columns; column++)
      ks_board_builder_edit_row (builder, row)[column] =
          tiles[g_rand_int_range (rand, 0, G_N_ELEMENTS (tiles))];
  ks_board_builder_edit_row (builder, 0)[0] = KS_TILE_START;
  ks_board_builder_edit_row (builder, rows - 1)[columns - 1] = KS_TILE_GOAL;

  return ks_board_builder_end (builder);
}

static void
test_parts_show_every_move_once (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  int n_split = 0;

  for (int i = 0; i < 200; i++)
    {
      g_autoptr (KsBoard) board =
          new_random_board (rand, i % 2 ? ks_rules_tank () : ks_rules_knight ());
      g_autoptr (KsSolutionFigure) solution = solve (board);
      KsArea all = { 0, 0, board->rows, board->columns };
      int shown = 0;

      if (solution->n_parts < 2)
        continue;

      for (int p = 0; p < solution->n_parts; p++)
        {
          KsRoutePart part = solution->parts[p];

          g_assert_cmpint (part.steps.first, ==, shown);
          g_assert_cmpint (part.steps.last, >, shown);
          g_assert_true (ks_area_equal (ks_area_intersect (part.area, all), part.area));
          while (shown < part.steps.last)
            {
              KsStep step = ks_route_get_step (solution->route, ++shown);

              g_assert_true (ks_area_contains (part.area, step.before.square));
              g_assert_true (ks_area_contains (part.area, ks_step_get_impact (&step)));
            }
        }
      g_assert_cmpint (shown, ==, ks_route_get_moves (solution->route));
      n_split++;
    }

  g_assert_cmpint (n_split, >, 40);
}

static void
test_long_answer_takes_more_room (void)
{
  g_autoptr (KsBoard) board = new_road (72);
  g_autoptr (KsEntry) entry = ks_entry_new (&(KsEntry){ .board = board });
  g_autoptr (KsPack) pack = ks_pack_new_for_entry (entry);
  g_autoptr (KsBooklet) puzzle = ks_booklet_new (pack, FALSE, NULL);
  g_autoptr (KsBooklet) answered = ks_booklet_new (pack, TRUE, NULL);
  g_autoptr (GBytes) pdf = export_copies (board, 2, KS_EXPORT_PDF, TRUE);
  cairo_surface_t *image = export_png (board, TRUE);

  /* The whole board and eight parts: four panels a page, or three rows of three. */
  g_assert_cmpuint (ks_booklet_count_pages (puzzle), ==, 1);
  g_assert_cmpuint (ks_booklet_count_pages (answered), ==, 1 + 3);
  g_assert_cmpuint (g_bytes_get_size (pdf), >, 0);
  g_assert_cmpint (cairo_image_surface_get_width (image), ==, 2712);
  cairo_surface_destroy (image);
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
  g_test_add_func ("/export/split-limits", test_split_limits);
  g_test_add_func ("/export/parts-show-every-move-once", test_parts_show_every_move_once);
  g_test_add_func ("/export/long-answer-takes-more-room", test_long_answer_takes_more_room);
  g_test_add_func ("/export/svg-title-is-text", test_svg_title_is_text);
  g_test_add_func ("/export/noncharacters", test_noncharacters);

  return g_test_run ();
}

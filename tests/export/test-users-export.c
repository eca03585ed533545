/* Pictures and booklets under users' rules. */

#include "tests/support/ks-random-rules.h"
#include "tests/support/ks-test.h"
#include "ui/draw/route/ks-step-path.h"
#include "ui/export/ks-booklet.h"
#include "ui/export/ks-export.h"
#include "ui/export/ks-legend.h"
#include "ui/export/ks-solution-figure.h"

#define N_SEEDS 12
#define MAX_POSITIONS 20000

#define PNG_ENDING "IEND\xae\x42\x60\x82"
#define TILES "\ntile .: plain\ntile S: start\ntile G: goal\ntile #: wall"

static KsPack *
new_pack (KsBoard *board)
{
  g_autoptr (KsEntry) entry = ks_entry_new (&(KsEntry){ .board = board });

  return ks_pack_new_for_entry (entry);
}

static void
assert_exports (const KsPack *pack, KsExportFormat format, const char *ending)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes =
      ks_export (pack, (KsExportOptions){ format, TRUE }, NULL, NULL, &error);
  gsize length = strlen (ending);
  const char *end;

  g_assert_no_error (error);
  end = (const char *) g_bytes_get_data (bytes, NULL) + g_bytes_get_size (bytes);
  g_assert_cmpmem (end - length, length, ending, length);
}

static void
assert_exports_all (KsBoard *board)
{
  g_autoptr (KsPack) pack = new_pack (board);

  assert_exports (pack, KS_EXPORT_PNG, PNG_ENDING);
  assert_exports (pack, KS_EXPORT_SVG, "</svg>\n");
  assert_exports (pack, KS_EXPORT_PDF, "%%EOF\n");
}

/* Not as a PDF: Cairo 1.16 leaks when it embeds a font for the Japanese names. */
static void
assert_booklet_draws (const KsPack *pack)
{
  g_autoptr (KsBooklet) booklet = ks_booklet_new (pack, TRUE, NULL);
  g_autoptr (KsPainter) painter = ks_painter_new ();
  cairo_surface_t *surface = cairo_recording_surface_create (CAIRO_CONTENT_COLOR, NULL);
  cairo_t *cr = cairo_create (surface);

  for (guint page = 0; page < ks_booklet_count_pages (booklet); page++)
    ks_booklet_draw_page (booklet, page, painter, cr, NULL);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

static void
test_random_rules (void)
{
  for (guint32 seed = 0; seed < N_SEEDS; seed++)
    {
      g_autoptr (KsRandomPuzzle) puzzle = ks_random_puzzle_new (seed, MAX_POSITIONS);
      g_autoptr (KsPack) pack = new_pack (puzzle->board);

      assert_exports (pack, KS_EXPORT_PNG, PNG_ENDING);
      assert_exports (pack, KS_EXPORT_SVG, "</svg>\n");
      assert_booklet_draws (pack);
    }
}

static void
test_awkward_names (void)
{
  const KsRules *rules =
      ks_test_rules ("</svg>%s\xef\xb7\x90",
                     "piece \xef\xb7\x90: W\npiece 🐴: W\npiece \u0301a: W\nitem <%n>" TILES
                     "\ntile < \xef\xbf\xbf (\\: swaps, gives <%n>\ntile &: swaps, gives <%n>");
  g_autoptr (KsBoard) board = ks_test_board_of (rules, "S<&G");

  assert_exports_all (board);
}

static void
test_long_legend_spans_pages (void)
{
  g_autoptr (GString) definition = g_string_new ("piece walker: W\nitem key" TILES);
  g_autoptr (KsBoard) board = NULL;
  g_autoptr (KsPack) pack = NULL;
  g_autoptr (KsBooklet) booklet = NULL;
  double height = 0;

  for (int tile = 4; tile < KS_MAX_TILES; tile++)
    {
      g_string_append_printf (definition, "\ntile %c: star", 'a' + tile);
      for (int word = 1; word < KS_MAX_WORDS; word++)
        g_string_append (definition, ", spends key");
    }
  board = ks_test_board_of (ks_test_rules ("Wordy", definition->str), "SG");
  pack = new_pack (board);
  booklet = ks_booklet_new (pack, FALSE, NULL);

  for (int row = 0; row < ks_legend_count_rows (board->rules); row++)
    height += ks_legend_get_row_height (board->rules, row, KS_PAGE_WIDTH);
  g_assert_cmpfloat (height, >, 3 * KS_PAGE_HEIGHT);
  g_assert_cmpfloat (ks_booklet_count_pages (booklet) * KS_PAGE_HEIGHT, >, height);
  assert_exports (pack, KS_EXPORT_PDF, "%%EOF\n");
}

static KsBoard *
new_maze (GRand *rand, const KsRules *rules, int side)
{
  KsBoardBuilder *builder = ks_board_builder_new (rules, side, side);
  KsTile tiles[4];

  for (int i = 0; i < 4; i++)
    g_assert_true (ks_rules_find_tile (rules, "#~m@"[i], &tiles[i]));
  for (int row = 0; row < side; row++)
    for (int column = 0; column < side; column++)
      if (ks_chance (rand, 55))
        ks_board_builder_edit_row (builder, row)[column] = tiles[ks_below (rand, 3)];
  ks_board_builder_edit_row (builder, 0)[0] = KS_TILE_START;
  ks_board_builder_edit_row (builder, side / 4)[side / 4] = tiles[3];
  ks_board_builder_edit_row (builder, side / 2)[side / 2] = tiles[3];
  ks_board_builder_edit_row (builder, side - 1)[side - 1] = KS_TILE_GOAL;

  return ks_board_builder_end (builder);
}

static void
test_parts_hold_their_steps (void)
{
  static const char *const moves[] = { "W", "R", "(7,1)(1,-7)(-2,7)(1,1)" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  int n_split = 0;
  int n_jumps = 0;

  for (int i = 0; i < 30; i++)
    {
      g_autofree char *definition = g_strdup_printf (
          "piece a: %s" TILES "\ntile ~: ice\ntile m: costs 3\ntile @: portal", moves[i % 3]);
      g_autoptr (KsBoard) board = new_maze (rand, ks_test_rules ("Maze", definition), 90);
      g_autoptr (KsSolutionFigure) solution =
          ks_solution_figure_new (&(KsEntry){ .board = board }, NULL);
      int shown = 0;

      if (solution->n_parts < 2)
        continue;

      for (KsRoutePart *part = solution->parts; part < solution->parts + solution->n_parts; part++)
        while (shown < part->steps.last)
          {
            KsStep step = ks_route_get_step (solution->route, ++shown);
            KsArea area = ks_step_get_area (&step);

            g_assert_cmpint (shown, >, part->steps.first);
            g_assert_true (ks_area_equal (ks_area_intersect (area, part->area), area));
            n_jumps += ks_step_jumps (&step);
          }
      g_assert_cmpint (shown, ==, ks_route_get_length (solution->route));
      n_split++;
    }

  g_assert_cmpint (n_split, >, 10);
  g_assert_cmpint (n_jumps, >, 3);
}

static void
test_too_large_is_no_draft (void)
{
  g_autoptr (KsBoard) board = ks_test_board_of (
      ks_test_rules ("Stars", "piece walker: W" TILES "\ntile *: star"), "S*************G");
  g_autoptr (KsPack) pack = new_pack (board);
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);

  ks_booklet_warn_of_drafts (pack, warnings);
  g_assert_cmpuint (warnings->len, ==, 1);
  g_assert_cmpstr (warnings->pdata[0], ==, "Board 1 is too large to solve, so it has no par");
  assert_exports_all (board);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/users-export/random", test_random_rules);
  g_test_add_func ("/users-export/names", test_awkward_names);
  g_test_add_func ("/users-export/long-legend", test_long_legend_spans_pages);
  g_test_add_func ("/users-export/parts", test_parts_hold_their_steps);
  g_test_add_func ("/users-export/too-large", test_too_large_is_no_draft);

  return g_test_run ();
}

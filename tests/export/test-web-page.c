/* What can be checked of a web page without a browser. The rest is in tests/web/. */

#include "solver/ks-error.h"
#include "solver/text/file/ks-files.h"
#include "tests/support/ks-extreme-rules.h"
#include "tests/support/ks-random-rules.h"
#include "tests/support/ks-test.h"
#include "ui/export/ks-export.h"

#define MAX_SMALL_PAGE 200000
#define N_SEEDS 12
#define STARS "# rules: Stars\n"

static GBytes *
export_text (const char *text, GPtrArray *warnings, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (KsLoaded) loaded = ks_load_bytes (bytes, NULL, NULL, NULL);

  g_assert_nonnull (loaded);
  return ks_export (loaded->pack, (KsExportOptions){ KS_EXPORT_HTML, FALSE }, warnings, NULL,
                    error);
}

static void
assert_is_small (KsBoard *board)
{
  g_autoptr (KsEntry) entry = ks_entry_new_for_board (board);
  g_autoptr (KsPack) pack = ks_pack_new_for_entry (entry);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) page =
      ks_export (pack, (KsExportOptions){ KS_EXPORT_HTML, FALSE }, NULL, NULL, &error);

  g_assert_no_error (error);
  g_test_message ("%zu bytes", g_bytes_get_size (page));
  g_assert_cmpuint (g_bytes_get_size (page), <, MAX_SMALL_PAGE);
}

/* Every tile shows three items, and so has the most pictures that a tile can have. */
static KsBoard *
make_most_pictures (void)
{
  g_autoptr (GString) lines = g_string_new ("piece walker: W\nitem a\nitem b\nitem c\nitem d\n"
                                            "tile .: plain\ntile S: start\ntile G: goal");

  for (int i = 0; i < KS_MAX_TILES - KS_N_COMMON_TILES; i++)
    g_string_append_printf (lines, "\ntile %c: needs %c, toggles %c, gives %c", 'a' + i,
                            'a' + i % 4, 'a' + (i + 1) % 4, 'a' + (i + 2) % 4);

  return ks_test_board_of (ks_test_rules ("Busy", lines->str), "S.abcd/efghij/klmnop/qrstuG");
}

static void
test_size (void)
{
  g_autoptr (KsBoard) most_parts = ks_test_board_of (ks_rules_most (), KS_MOST_ROWS);
  g_autoptr (KsBoard) most_pictures = make_most_pictures ();

  assert_is_small (most_parts);
  assert_is_small (most_pictures);
  for (guint32 seed = 0; seed < N_SEEDS; seed++)
    {
      g_autoptr (KsRandomPuzzle) puzzle = ks_random_puzzle_new (seed, 20000);

      assert_is_small (puzzle->board);
    }
}

/* A board of one row, which begins with @first. */
static char *
write_row (const char *heading, const char *first, int columns)
{
  g_autofree char *rest = g_strnfill (columns - strlen (first), '.');

  return g_strdup_printf ("1 2\nSG\n%s1 %d\n%s%s\n", heading, columns, first, rest);
}

static void
assert_refused (const char *text, int code, const char *message)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (export_text (text, NULL, &error));
  g_assert_error (error, KS_ERROR, code);
  g_assert_cmpstr (error->message, ==, message);
}

static void
test_limits (void)
{
  g_autofree char *at_limit = write_row (STARS, "SG************", 256);
  g_autofree char *past_limit = write_row (STARS, "SG************", 257);
  g_autofree char *squares = g_strnfill (73, '.');
  g_autoptr (GString) large = g_string_new (NULL);
  g_autoptr (GBytes) page = export_text (at_limit, NULL, NULL);

  g_assert_nonnull (page);
  assert_refused (past_limit, KS_ERROR_TOO_LARGE,
                  "Board 2 is too large for a web page: its squares, pieces, items and stars make "
                  "1052672 positions, and the limit is 1048576");

  g_string_printf (large, "137 73\nSG%s\n", squares + 2);
  for (int row = 1; row < 137; row++)
    g_string_append_printf (large, "%s\n", squares);
  assert_refused (
      large->str, KS_ERROR_TOO_LARGE,
      "Board 1 is too large for a web page: it has 10001 squares, and the limit is 10000");
}

static void
test_boards_that_cannot_be_won (void)
{
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GBytes) page = export_text ("1 2\nS.\n1 2\nSG\n1 2\nYT\n", warnings, NULL);

  g_assert_nonnull (page);
  g_assert_cmpuint (warnings->len, ==, 2);
  g_assert_cmpstr (warnings->pdata[0], ==, "Board 1 is a draft, which cannot be played");
  g_assert_cmpstr (warnings->pdata[1], ==, "Board 2 has no route");

  assert_refused ("1 2\nS.\n", KS_ERROR_INCOMPLETE,
                  "A web page needs a board that can be played. The board has no goal (G)");
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/web-page/size", test_size);
  g_test_add_func ("/web-page/limits", test_limits);
  g_test_add_func ("/web-page/cannot-be-won", test_boards_that_cannot_be_won);

  return g_test_run ();
}

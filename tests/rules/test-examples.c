/* Rule sets whose results are known from elsewhere: the files in cases/, and the knight. */

#include "solver/analysis/ks-facts.h"
#include "solver/search/kernel/ks-kernel.h"
#include "solver/text/ks-reader.h"
#include "tests/rules/ks-sample.h"
#include "tests/support/ks-naive.h"
#include "tests/support/ks-test.h"

/* The examples are a rules line, a definition, a size and rows, with nothing else. */
static KsSample *
read_naively (const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  g_autoptr (GString) definition = g_string_new (NULL);
  g_autofree char *rows = NULL;
  int line = 1;

  for (; lines[line][0] == '#'; line++)
    g_string_append_printf (definition, "%s\n", lines[line] + 1);
  rows = g_strjoinv ("/", lines + line + 1);

  return ks_sample_new (g_strchomp (definition->str), rows);
}

static KsEntry *
read_entry (const char *text)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (text, -1, NULL);
  g_autoptr (KsReader) reader = ks_reader_new (stream, NULL, NULL);
  g_autoptr (GError) error = NULL;
  KsEntry *entry = ks_reader_next (reader, &error);

  g_assert_no_error (error);
  return entry;
}

static void
assert_figure (GKeyFile *expected, const char *name, const char *key, int actual, int naive)
{
  g_autoptr (GError) error = NULL;
  int figure = g_key_file_get_integer (expected, name, key, &error);

  g_test_message ("%s: %s", name, key);
  g_assert_no_error (error);
  g_assert_cmpint (actual, ==, figure);
  g_assert_cmpint (naive, ==, figure);
}

static void
check_example (GKeyFile *expected, const char *name, const char *text)
{
  g_autoptr (KsEntry) entry = read_entry (text);
  g_autoptr (KsSample) sample = read_naively (text);
  const KsNaiveGraph *graph = sample->graph;
  g_autofree KsNaiveRules *room = g_new (KsNaiveRules, 1);
  g_autoptr (KsNaiveBoard) plain =
      ks_naive_board_without_words (sample->naive, sample->naive_rules->letters, room);
  g_autoptr (KsRoute) route = NULL;
  KsFacts facts;

  g_assert_true (ks_facts_find (entry->board, &facts, NULL));
  assert_figure (expected, name, "moves", facts.moves, graph->par);
  assert_figure (expected, name, "routes", (int) facts.routes, (int) graph->routes.count);
  assert_figure (expected, name, "reachable", facts.reachable, graph->reachable);
  assert_figure (expected, name, "moves_plain", facts.moves_plain, ks_naive_board_solve (plain));
  if (facts.moves != KS_NO_ROUTE)
    assert_figure (expected, name, "specials", facts.specials, graph->routes.specials);

  g_assert_cmpint (ks_solve_par (entry->board, &route, NULL), ==, facts.moves);
  ks_sample_assert_route (sample, graph->first, route);
}

static void
test_files (void)
{
  g_autoptr (GKeyFile) expected = g_key_file_new ();
  g_auto (GStrv) names = NULL;

  g_assert_true (g_key_file_load_from_file (
      expected, g_test_get_filename (G_TEST_DIST, "rules", "cases", "expected.ini", NULL),
      G_KEY_FILE_NONE, NULL));
  names = g_key_file_get_groups (expected, NULL);
  g_assert_nonnull (names[0]);

  for (int i = 0; names[i] != NULL; i++)
    {
      g_autofree char *text = NULL;

      g_assert_true (g_file_get_contents (
          g_test_get_filename (G_TEST_DIST, "rules", "cases", names[i], NULL), &text, NULL, NULL));
      check_example (expected, names[i], g_strchomp (text));
    }
}

static void
assert_same_facts (const KsBoard *a, const KsBoard *b)
{
  KsFacts first;
  KsFacts second;

  g_assert_true (ks_facts_find (a, &first, NULL));
  g_assert_true (ks_facts_find (b, &second, NULL));
  g_assert_cmpint (first.moves, ==, second.moves);
  g_assert_cmpint (first.moves_plain, ==, second.moves_plain);
  g_assert_cmpint (first.reachable, ==, second.reachable);
  g_assert_cmpuint (first.routes, ==, second.routes);
  g_assert_cmpint (first.specials, ==, second.specials);
  g_assert_cmpint (first.forks, ==, second.forks);
  g_assert_cmpint (first.detours, ==, second.detours);
}

static void
test_knight (void)
{
  static const char definition[] = "piece knight: N\n"
                                   "piece mini-bishop: F\n"
                                   "tile .: plain\n"
                                   "tile S: start\n"
                                   "tile G: goal\n"
                                   "tile X: hole\n"
                                   "tile R: swaps";
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  g_assert_true (ks_kernel_fits (ks_rules_knight ()));
  g_assert_true (ks_kernel_fits (ks_test_rules ("Sample", definition)));

  for (int i = 0; i < 500; i++)
    {
      int rows = 1 + ks_below (rand, 12);
      int columns = 2 + ks_below (rand, i % 10 == 0 ? 90 : 11);
      g_autoptr (KsBoard) built_in = ks_test_random_board (rand, ks_rules_knight (), rows, columns);
      g_autofree char *letters = ks_test_spell (built_in);
      g_autoptr (KsSample) sample = ks_sample_new (definition, letters);
      g_autoptr (KsRoute) route = NULL;
      g_autoptr (KsRoute) built_in_route = NULL;

      g_assert_cmpint (ks_solve_par (sample->board, &route, NULL), ==, ks_naive_solve (letters));
      ks_solve_par (built_in, &built_in_route, NULL);
      ks_sample_assert_route (sample, sample->graph->first, route);
      ks_sample_assert_route (sample, sample->graph->first, built_in_route);
      assert_same_facts (sample->board, built_in);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/examples/files", test_files);
  g_test_add_func ("/examples/knight", test_knight);

  return g_test_run ();
}

#include "solver/judge/ks-strict.h"
#include "solver/judge/ks-test-boards.h"
#include "solver/judge/ks-test-plan.h"
#include "solver/judge/ks-test-set.h"
#include "solver/judge/ks-wrong-solution.h"
#include "solver/ks-error.h"
#include "solver/search/ks-solve.h"
#include "solver/text/file/ks-files.h"
#include "tests/support/ks-naive.h"
#include "tests/support/ks-plain-search.h"
#include "tests/support/ks-test-folder.h"
#include "tests/support/ks-test.h"

#define MAX_NAIVE_SQUARES 1000

static const KsMistake *
find_mistake (const KsRules *rules, const char *id)
{
  for (int i = 0; i < rules->judge.n_mistakes; i++)
    if (g_str_equal (rules->judge.mistakes[i].id, id))
      return &rules->judge.mistakes[i];

  g_assert_not_reached ();
}

static void
test_wrong_answers (void)
{
  static const struct
  {
    const char *mistake;
    const char *board;
    int answer;
  } cases[] = {
    { "stands-still", "RGR/RRR/RSR", 4 },    { "stands-still", "...G/.RR./.RR./S...", 3 },
    { "stands-still", "...G/..../S...", 3 }, { "stands-still", ".R./RGR/SR.", -1 },
    { "forgets-form", "RRS./RRGR", -1 },     { "avoids-start", "RRS./RRGR", -1 },
    { "plain-queue", "YBBBT/EEEEE", 7 },     { "crosses-rivers", "YRT/ESE", 2 },
    { "crosses-steel", "YST/ERE", 2 },       { "shoots-steel", "YST/ERE", 3 },
    { "free-shots", "YBT/SSS", 2 },          { "never-shoots", "YBT/SSS", -1 },
    { "never-retreats", "YST/EEE", -1 },     { "wraps-rows", "ESY/TSS", 1 },
    { "zero-for-no-route", "YS/ST", 0 },     { "searches-backwards", "S.../..R./...G", 3 },
    { "backwards-any-form", "S./.G", 1 },    { "backwards-plain-queue", "TBBBY/EEEEE", 7 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (KsBoard) board = ks_test_board (cases[i].board);

      g_assert_cmpint (ks_wrong_solution_run (board, find_mistake (board->rules, cases[i].mistake)),
                       ==, cases[i].answer);
    }
}

static int
solve_slowly (const KsBoard *board)
{
  g_autofree char *letters = ks_test_spell (board);
  g_autofree int *distances = NULL;

  if (board->rows * board->columns <= MAX_NAIVE_SQUARES)
    return board->rules->can_fire
               ? ks_naive_tank_by_cost (letters, board->start.row, board->start.column)
               : ks_naive_solve (letters);

  distances = ks_plain_search (board);

  return distances[ks_position_index (board, ks_board_get_start_position (board))];
}

/* The search that carries the faults is right where its fault has no effect. */
static void
test_no_other_fault (gconstpointer rules)
{
  const KsMistake harmless = { .fault = KS_FAULT_OPENS_TILE, .tile = KS_TILE_PLAIN };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  KsTestGenerator generate_task = { rules, rand, NULL };

  for (int i = 0; i < 500; i++)
    {
      g_autoptr (KsBoard) board = ks_test_generator_make_small (&generate_task);

      g_assert_cmpint (ks_wrong_solution_run (board, &harmless), ==, solve_slowly (board));
    }
}

/* Checks the input @name and its answers. Returns a bit for each mistake that it
 * catches, beside those of @caught. */
static guint
take_test (const char *name, const KsRules *rules, guint caught)
{
  g_autofree char *answer_name = g_strdup_printf ("%.*s.out", (int) strcspn (name, "."), name);
  g_autoptr (GFile) file = g_file_new_for_path (name);
  g_autoptr (GBytes) input = g_file_load_bytes (file, NULL, NULL, NULL);
  g_autoptr (KsLoaded) loaded = ks_load_bytes (input, rules, NULL, NULL);
  g_autoptr (GString) expected = g_string_new (NULL);
  g_autofree char *answers = NULL;

  g_assert_true (ks_strict_check_bytes (input, NULL, NULL) == rules);
  for (guint i = 0; i < ks_pack_count (loaded->pack); i++)
    {
      g_string_append_printf (expected, "%d\n",
                              solve_slowly (ks_pack_get (loaded->pack, i)->board));
    }
  for (int m = 0; m < rules->judge.n_mistakes; m++)
    if ((caught >> m & 1) == 0 &&
        ks_wrong_solution_fails_input (loaded->pack, &rules->judge.mistakes[m]))
      caught |= 1U << m;
  g_assert_true (g_file_get_contents (answer_name, &answers, NULL, NULL));
  g_assert_cmpstr (answers, ==, expected->str);

  return caught;
}

static void
test_whole_set (KsTestFolder *fixture, gconstpointer data)
{
  const KsRules *rules = data;
  g_autoptr (GFile) folder = g_file_new_for_path (fixture->path);
  g_autofree char *report =
      ks_test_set_write (&(KsTestSetRequest){ .rules = rules }, folder, NULL, NULL);
  g_autoptr (GDir) files = g_dir_open (".", 0, NULL);
  guint caught = 0;

  for (const char *name; (name = g_dir_read_name (files)) != NULL;)
    if (g_str_has_suffix (name, ".in"))
      caught = take_test (name, rules, caught);

  g_assert_cmphex (caught, ==, (1U << rules->judge.n_mistakes) - 1);
  g_assert_null (strstr (report, "not caught"));
}

static GPtrArray *
make_plan (const KsRules *rules, guint64 seed)
{
  g_auto (KsTestGenerator) generator = ks_test_generator_begin (rules, seed, NULL);

  return ks_test_plan_new (&generator, NULL, NULL);
}

static gboolean
is_inside (const KsBoard *board, KsSquare square)
{
  return ks_area_contains ((KsArea){ 10, 10, board->rows - 20, board->columns - 20 }, square);
}

static int
sign (int value)
{
  return (value > 0) - (value < 0);
}

static void
test_blind_spots (gconstpointer data)
{
  const KsRules *rules = data;
  g_autoptr (GPtrArray) plan = make_plan (rules, 1);
  guint directions = 0;
  guint most_boards = 0;
  int most_largest = 0;
  int longest = 0;

  for (guint i = 0; i < plan->len; i++)
    {
      const KsPack *pack = ((const KsTestCase *) plan->pdata[i])->pack;
      int n_largest = 0;

      for (guint other = 0; other < i; other++)
        g_assert_false (ks_pack_equal (pack, ((const KsTestCase *) plan->pdata[other])->pack));
      for (guint j = 0; j < ks_pack_count (pack); j++)
        {
          const KsBoard *board = ks_pack_get (pack, j)->board;
          KsOffset way = ks_offset_between (board->start, board->goal);
          int moves = ks_solve_par (board, NULL, NULL);

          longest = MAX (longest, moves);
          if (MIN (board->rows, board->columns) < rules->judge.max_side)
            continue;
          n_largest++;
          if (is_inside (board, board->start) && is_inside (board, board->goal) && moves > 0)
            directions |= 1U << (3 * (sign (way.rows) + 1) + sign (way.columns) + 1);
        }
      most_largest = MAX (most_largest, n_largest);
      most_boards = MAX (most_boards, ks_pack_count (pack));
    }

  g_assert_cmpint (__builtin_popcount (directions), ==, 8);
  g_assert_cmpint (longest, ==, rules->can_fire ? 90297 : 418);
  g_assert_cmpint (most_largest, ==, rules->can_fire ? 3 : 1);
  g_assert_cmpuint (most_boards, ==, rules->can_fire ? 1000 : 1);
}

static gboolean
plans_equal (const GPtrArray *a, const GPtrArray *b)
{
  gboolean equal = a->len == b->len;

  for (guint i = 0; equal && i < a->len; i++)
    {
      const KsTestCase *tests[] = { g_ptr_array_index (a, i), g_ptr_array_index (b, i) };

      equal = ks_board_equal (ks_pack_get (tests[0]->pack, 0)->board,
                              ks_pack_get (tests[1]->pack, 0)->board);
    }

  return equal;
}

/* On rules that list no samples, corner cases or mistakes, as a new puzzle's may not. */
static void
test_seed (void)
{
  KsRules bare = *ks_rules_tank ();
  g_autoptr (GPtrArray) first = NULL;
  g_autoptr (GPtrArray) again = NULL;
  g_autoptr (GPtrArray) other = NULL;

  bare.judge = (KsJudge){ .name = "Bare", .min_side = 2, .max_side = 12 };
  first = make_plan (&bare, 7);
  again = make_plan (&bare, 7);
  other = make_plan (&bare, 7 + (G_GUINT64_CONSTANT (1) << 32));

  g_assert_true (plans_equal (first, again));
  g_assert_false (plans_equal (first, other));
}

static void
test_draft (void)
{
  g_autoptr (KsBoard) board = ks_test_board ("S.");
  g_autoptr (KsEntry) entry = ks_entry_new_for_board (board);
  g_autoptr (KsPack) pack = ks_pack_new_for_entry (entry);
  g_autoptr (GError) error = NULL;

  g_assert_null (ks_test_plan_new_for_pack (pack, &error));
  g_assert_error (error, KS_ERROR, KS_ERROR_INCOMPLETE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_setenv ("GIO_USE_VFS", "local", TRUE);

  g_test_add_func ("/test-set/wrong-answers", test_wrong_answers);
  g_test_add_func ("/test-set/seed", test_seed);
  g_test_add_func ("/test-set/draft", test_draft);
  for (int i = 0; i < ks_rules_count (); i++)
    {
      const KsRules *rules = ks_rules_get (i);
      g_autofree char *sound = g_strconcat ("/test-set/no-other-fault/", rules->id, NULL);
      g_autofree char *spots = g_strconcat ("/test-set/blind-spots/", rules->id, NULL);
      g_autofree char *whole = g_strconcat ("/test-set/whole/", rules->id, NULL);

      g_test_add_data_func (spots, rules, test_blind_spots);
      g_test_add_data_func (sound, rules, test_no_other_fault);
      ks_test_add_in_folder (whole, rules, test_whole_set);
    }

  return g_test_run ();
}

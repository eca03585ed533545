/* The generator, on the clock of ks-polls.h: its time limits are amounts of work. */

#include "solver/generate/ks-generate.h"
#include "solver/ks-error.h"
#include "tests/generate/ks-test-facts.h"
#include "tests/support/ks-polls.h"

#define KNIGHT (ks_rules_knight ())
#define TANK (ks_rules_tank ())
#define AMPLE 600 /* seconds */
#define POLLS(n) ((double) (n) / G_USEC_PER_SEC)

static KsPack *
run (const KsGenerateRequest *request, GError **error)
{
  ks_polls_reset (KS_POLLS_OF_WORKERS, (int) (request->seconds * G_USEC_PER_SEC), NULL);

  return ks_generate (request, NULL, error);
}

static void
assert_as_requested (const KsBoard *board, const KsGenerateRequest *request)
{
  KsFacts facts = ks_test_find_facts (board);

  g_assert_true (board->rules == request->rules);
  g_assert_cmpint (board->rows, ==, request->rows);
  g_assert_cmpint (board->columns, ==, request->columns);
  g_assert_cmpint (facts.moves, >=, request->min_moves);
  g_assert_cmpint (facts.moves, <=, request->max_moves ?: G_MAXINT);
  g_assert_true (facts.routes == 1 || !request->unique);
  g_assert_true (ks_test_specials_matter (facts) || request->max_moves == 1);
  g_assert_true (ks_board_check_judge_limits (board, NULL) || request->allows_extensions);
  if (request->difficulty != KS_DIFFICULTY_NONE)
    g_assert_cmpint (ks_difficulty_estimate (board, NULL), ==, request->difficulty);
}

/* Checks every promise, and returns the boards' letters, a line each. */
static char *
generate (KsGenerateRequest request)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (KsPack) pack = NULL;
  GString *text = g_string_new (NULL);
  int permille = 0;

  request.permille = &permille;
  request.seconds = request.seconds > 0 ? request.seconds : AMPLE;
  pack = run (&request, &error);
  g_assert_no_error (error);
  g_assert_cmpint (permille, ==, 1000);
  g_assert_cmpuint (ks_pack_count (pack), ==, request.count);

  for (int i = 0; i < request.count; i++)
    {
      const KsEntry *entry = ks_pack_get (pack, i);
      g_autofree char *letters = ks_test_spell (entry->board);

      assert_as_requested (entry->board, &request);
      ks_test_assert_new (seen, entry->board);
      g_assert_true (g_hash_table_add (seen, g_strdup (entry->title)));
      g_string_append_printf (text, "%s\n", letters);
    }

  return g_string_free (text, FALSE);
}

static void
test_promises (void)
{
  const KsGenerateRequest requests[] = {
    { KNIGHT, 8, 8, .count = 2, .unique = TRUE },
    { KNIGHT, 2, 9, .count = 1, .min_moves = 12, .max_moves = 15 },
    { KNIGHT, 6, 6, .count = 1, .min_moves = 24, .max_moves = 24, .allows_extensions = TRUE },
    { KNIGHT, 3, 3, .count = 1, .min_moves = 1, .max_moves = 1 },
    { TANK, 5, 7, .count = 2, .min_moves = 15, .max_moves = 15, .unique = TRUE },
    { TANK, 2, 2, .count = 2 },
    { KNIGHT, 220, 220, .count = 1, .allows_extensions = TRUE, .difficulty = KS_DIFFICULTY_MEDIUM },
    { TANK, 250, 250, .count = 1 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (requests); i++)
    g_free (generate (requests[i]));
}

static void
test_difficulties (void)
{
  for (int rules = 0; rules < ks_rules_count (); rules++)
    for (KsDifficulty grade = KS_DIFFICULTY_EASY; grade <= KS_DIFFICULTY_EXPERT; grade++)
      g_free (generate ((KsGenerateRequest){ ks_rules_get (rules), 8, 8, .count = 1, .unique = TRUE,
                                             .allows_extensions = TRUE, .difficulty = grade }));
}

/* Decoys add up over a board, which must not leave a large easy one with a move or two. */
static void
test_large_and_easy (void)
{
  for (int rules = 0; rules < ks_rules_count (); rules++)
    {
      g_autofree char *letters = generate (
          (KsGenerateRequest){ ks_rules_get (rules), 60, 60, .count = 1, .allows_extensions = TRUE,
                               .difficulty = KS_DIFFICULTY_EASY });

      g_assert_cmpint (ks_naive_solve (g_strchomp (letters)), >, 20);
    }
}

/* The tank's boards are so small that duplicates have to be replaced. */
static void
test_same_everywhere (void)
{
  for (int n_threads = 1; n_threads <= 5; n_threads += 2)
    {
      g_autofree char *knights = generate ((KsGenerateRequest){
          KNIGHT, 4, 5, .seed = 7, .count = 2, .allows_extensions = TRUE, .n_threads = n_threads });
      g_autofree char *tanks = generate (
          (KsGenerateRequest){ TANK, 2, 3, .seed = 7, .count = 4, .n_threads = n_threads });

      g_assert_cmpstr (knights, ==, "...../.X.X./..R../G..S.\nRR.GR/..R../.SR../R..RR\n");
      g_assert_cmpstr (tanks, ==, "EBY/TRE\nYBE/EBT\nTBB/EBY\nYBB/ERT\n");
    }
}

static int
generate_moves (KsGenerateRequest request)
{
  g_autofree char *letters = generate (request);

  return ks_naive_solve (g_strchomp (letters));
}

static void
test_most_moves (void)
{
  for (int rules = 0; rules < ks_rules_count (); rules++)
    {
      KsGenerateRequest request = {
        ks_rules_get (rules), 6, 6, .count = 1, .unique = TRUE, .allows_extensions = TRUE,
        .n_threads = 1,
      };
      int first_moves = generate_moves (request);
      int most_moves;

      /* The search begins with that same board, and then has 1000 polls to lengthen it. */
      request.wants_most_moves = TRUE;
      request.seconds = POLLS (ks_polls_get_count () + 1000);
      most_moves = generate_moves (request);
      g_test_message ("From %d moves to %d", first_moves, most_moves);
      g_assert_cmpint (most_moves, >, first_moves);
    }
}

static void
assert_fails (KsGenerateRequest request, const char *pattern)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (run (&request, &error));
  g_assert_error (error, KS_ERROR, KS_ERROR_NOT_FOUND);
  g_test_message ("%s", error->message);
  g_assert_true (g_pattern_match_simple (pattern, error->message));
}

static void
test_failures (void)
{
  assert_fails ((KsGenerateRequest){ KNIGHT, 1, 9, .count = 1, .seconds = AMPLE }, "*cannot move*");
  assert_fails ((KsGenerateRequest){ TANK, 3, 3, .count = 1, .min_moves = 40, .seconds = AMPLE },
                "*fewer moves*");
  assert_fails (
      (KsGenerateRequest){ KNIGHT, 5, 5, .count = 1, .min_moves = 20, .seconds = POLLS (50000) },
      "*The best takes ? moves*fewer moves*Allow holes*");
  assert_fails (
      (KsGenerateRequest){ TANK, 1, 3, .count = 2, .seconds = POLLS (50000), .n_threads = 1 },
      "Only 1 different board of 2*");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/generate/promises", test_promises);
  g_test_add_func ("/generate/difficulties", test_difficulties);
  g_test_add_func ("/generate/large-and-easy", test_large_and_easy);
  g_test_add_func ("/generate/threads/same-everywhere", test_same_everywhere);
  g_test_add_func ("/generate/threads/most-moves", test_most_moves);
  g_test_add_func ("/generate/threads/failures", test_failures);

  return g_test_run ();
}

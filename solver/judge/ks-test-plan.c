#include "solver/judge/ks-test-plan.h"

#include "solver/judge/ks-strict.h"
#include "solver/judge/ks-test-boards.h"
#include "solver/ks-error.h"
#include "solver/text/file/ks-files.h"

#include <glib/gi18n-lib.h>

#define N_RANDOM_TESTS 30
#define N_BOARDS_IN_RANDOM_TEST 20 /* where the judge takes many */
#define MAX_SLUG_LENGTH 40

static void
test_case_free (KsTestCase *self)
{
  g_free (self->name);
  ks_pack_free (self->pack);
  g_free (self);
}

static GPtrArray *
new_plan (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) test_case_free);
}

static void
add_board (KsTestCase *test, const KsBoard *board)
{
  g_autoptr (KsEntry) entry = ks_entry_new_for_board (board);

  ks_pack_append (test->pack, entry);
}

/* The number keeps names apart, and in order. */
static KsTestCase *
add_test (GPtrArray *plan, const char *label, const KsBoard *board)
{
  KsTestCase *test = g_new0 (KsTestCase, 1);

  test->name = g_strdup_printf ("%03u-%s", plan->len + 1, label);
  test->pack = ks_pack_new ();
  add_board (test, board);
  g_ptr_array_add (plan, test);

  return test;
}

static KsTestCase *
add_known_test (GPtrArray *plan, const KsRules *rules, const KsKnownTest *known)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (known->board, strlen (known->board));
  g_autoptr (KsLoaded) loaded = ks_load_bytes (bytes, rules, NULL, NULL);

  g_assert (loaded != NULL);

  return add_test (plan, known->name, ks_pack_get (loaded->pack, 0)->board);
}

static void
add_defeating_test (GPtrArray *plan, const KsTestGenerator *generator, const KsMistake *mistake)
{
  g_autoptr (KsBoard) board = ks_test_generator_defeat (generator, mistake);
  g_autofree char *label = g_strconcat ("against-", mistake->id, NULL);

  if (board != NULL)
    add_test (plan, label, board);
}

static void
add_random_test (GPtrArray *plan, const KsTestGenerator *generator)
{
  g_autoptr (KsBoard) first = ks_test_generator_make_small (generator);
  KsTestCase *test = add_test (plan, "random", first);

  while (generator->rules->judge.takes_many && ks_pack_count (test->pack) < N_BOARDS_IN_RANDOM_TEST)
    {
      g_autoptr (KsBoard) board = ks_test_generator_make_small (generator);

      add_board (test, board);
    }
}

GPtrArray *
ks_test_plan_new (const KsRules *rules, guint64 seed, GCancellable *cancellable)
{
  const KsJudge *judge = &rules->judge;
  const guint32 seeds[] = { (guint32) seed, (guint32) (seed >> 32) };
  g_autoptr (GRand) rand = g_rand_new_with_seed_array (seeds, G_N_ELEMENTS (seeds));
  KsTestGenerator generator = { rules, rand, cancellable };
  GPtrArray *plan = new_plan ();

  for (int i = 0; i < judge->n_samples; i++)
    add_known_test (plan, rules, &judge->samples[i])->is_sample = TRUE;
  for (int i = 0; i < judge->n_corners; i++)
    add_known_test (plan, rules, &judge->corners[i]);
  for (int i = 0; i < judge->n_mistakes; i++)
    add_defeating_test (plan, &generator, &judge->mistakes[i]);
  for (int i = 0; i < N_RANDOM_TESTS; i++)
    add_random_test (plan, &generator);
  for (int i = 0; i < KS_N_LARGE_TESTS; i++)
    {
      g_autoptr (KsBoard) board = ks_large_tests[i].make (&generator);

      if (board != NULL)
        add_test (plan, ks_large_tests[i].name, board);
    }

  return plan;
}

/* The ASCII words of @title, which may be NULL, with hyphens between them. */
static char *
make_slug (const char *title)
{
  g_autoptr (GString) slug = g_string_new (NULL);

  for (const char *at = title; at != NULL && *at != '\0' && slug->len < MAX_SLUG_LENGTH; at++)
    if (g_ascii_isalnum (*at))
      {
        if (slug->len > 0 && !g_ascii_isalnum (at[-1]))
          g_string_append_c (slug, '-');
        g_string_append_c (slug, g_ascii_tolower (*at));
      }

  return g_strdup (slug->len > 0 ? slug->str : "board");
}

static gboolean
check_board (const KsBoard *board, const KsRules *rules, GError **error)
{
  if (!ks_strict_check_has_judge (board->rules, error))
    return FALSE;
  if (board->rules == rules)
    return ks_board_check_complete (board, error) && ks_board_check_judge_limits (board, error);

  g_set_error_literal (error, KS_ERROR, KS_ERROR_OUTSIDE_JUDGE,
                       _ ("No judge takes boards of different puzzles"));

  return FALSE;
}

GPtrArray *
ks_test_plan_new_for_pack (const KsPack *pack, GError **error)
{
  g_autoptr (GPtrArray) plan = new_plan ();

  if (ks_pack_count (pack) == 0)
    {
      g_set_error_literal (error, KS_ERROR, KS_ERROR_INCOMPLETE,
                           _ ("There are no boards to make tests of"));
      return NULL;
    }

  for (guint i = 0; i < ks_pack_count (pack); i++)
    {
      const KsEntry *entry = ks_pack_get (pack, i);
      g_autofree char *slug = make_slug (entry->title);

      if (!check_board (entry->board, ks_pack_get (pack, 0)->board->rules, error))
        {
          g_prefix_error (error, _ ("Board %u: "), i + 1);
          return NULL;
        }
      add_test (plan, slug, entry->board);
    }

  return g_steal_pointer (&plan);
}

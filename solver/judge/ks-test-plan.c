#include "solver/judge/ks-test-plan.h"

#include "solver/board/ks-transform.h"
#include "solver/judge/ks-strict.h"
#include "solver/ks-error.h"
#include "solver/text/file/ks-files.h"

#include <glib/gi18n-lib.h>

#define N_RANDOM_TESTS 30
#define N_BOARDS_IN_RANDOM_TEST 20 /* where the judge takes many */
#define N_BOARDS_IN_LONG_TEST 1000
#define N_MEDIUM_BOARDS 20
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

typedef struct
{
  GPtrArray *plan;
  guint n_numbered;

  /* For a new set, which alone drops repeats. */
  const KsTestGenerator *generator;
  KsTestFunc func;
  gpointer user_data;
} Planner;

static gboolean
has_test (const GPtrArray *plan, const KsPack *pack)
{
  for (guint i = 0; i < plan->len; i++)
    if (ks_pack_equal (((const KsTestCase *) plan->pdata[i])->pack, pack))
      return TRUE;

  return FALSE;
}

/* Takes @pack. The number keeps names apart, and in order. A repeat that is dropped still uses one
 * up, so that a seed's other tests keep their names. */
static void
add_test (Planner *self, const char *label, KsPack *pack, gboolean is_sample)
{
  KsTestCase *test = g_new0 (KsTestCase, 1);

  *test = (KsTestCase){ g_strdup_printf ("%03u-%s", ++self->n_numbered, label), pack, is_sample };
  if (self->generator != NULL && has_test (self->plan, pack))
    {
      test_case_free (test);
      return;
    }

  g_ptr_array_add (self->plan, test);
  if (self->func != NULL)
    self->func (test, self->user_data);
}

/* Takes @board, which may be NULL for no test. */
static void
add_board_test (Planner *self, const char *label, KsBoard *board)
{
  if (board != NULL)
    add_test (self, label, ks_pack_take_board (ks_pack_new (), board), FALSE);
}

static gboolean
goes_on (const Planner *self)
{
  return !g_cancellable_is_cancelled (self->generator->cancellable);
}

static void
add_known_test (Planner *self, const KsKnownTest *known, gboolean is_sample)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (known->board, strlen (known->board));
  g_autoptr (KsLoaded) loaded = ks_load_bytes (bytes, self->generator->rules, NULL, NULL);

  g_assert (loaded != NULL);
  add_test (self, known->name, ks_pack_copy (loaded->pack), is_sample);
}

static void
add_defeating_tests (Planner *self, int first, int end)
{
  for (int i = first; i < end; i++)
    {
      const KsMistake *mistake = &self->generator->rules->judge.mistakes[i];
      g_autofree char *label = g_strconcat ("against-", mistake->id, NULL);

      add_board_test (self, label, ks_test_generator_defeat (self->generator, mistake));
    }
}

static void
add_random_test (Planner *self, const char *label, int n_boards)
{
  KsPack *pack = ks_pack_new ();

  for (int i = 0; i < (self->generator->rules->judge.takes_many ? n_boards : 1); i++)
    ks_pack_take_board (pack, ks_test_generator_make_small (self->generator));
  add_test (self, label, pack, FALSE);
}

/* What is long or slow from the start need not be so for a program that searches from the goal. */
static void
add_reversed_tests (Planner *self)
{
  static const char *const kinds[] = { "long-strip", "largest-slowest", "largest-serpentine",
                                       NULL };

  for (guint i = 0, count = self->plan->len; i < count; i++)
    {
      const KsTestCase *test = self->plan->pdata[i];
      const KsBoard *board = ks_pack_get (test->pack, 0)->board;
      const char *kind = strchr (test->name, '-') + 1;
      g_autofree char *label = g_strconcat (kind, "-reversed", NULL);

      if (g_strv_contains (kinds, kind))
        add_board_test (self, label, ks_board_paint (board, board->goal, KS_TILE_START));
    }
}

static void
add_inside_tests (Planner *self)
{
  static const struct
  {
    const char *label;
    KsOffset direction;
  } tests[] = {
    { "inside-up", { -1, 0 } },   { "inside-up-right", { -1, 1 } },
    { "inside-right", { 0, 1 } }, { "inside-down-right", { 1, 1 } },
    { "inside-down", { 1, 0 } },  { "inside-down-left", { 1, -1 } },
    { "inside-left", { 0, -1 } }, { "inside-up-left", { -1, -1 } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (tests) && goes_on (self); i++)
    add_board_test (self, tests[i].label,
                    ks_test_generator_make_inside (self->generator, tests[i].direction));
}

/* Each board crosses what the one before it has marked, or has left in a queue. */
static void
add_tests_of_several (Planner *self)
{
  const KsTestGenerator *generator = self->generator;
  const KsJudge *judge = &generator->rules->judge;
  int side = judge->max_side;
  int third = MAX (side / 3, judge->min_side);
  KsPack *largest = ks_pack_new ();
  KsPack *shapes = ks_pack_new ();
  KsPack *medium = ks_pack_new ();

  ks_pack_take_board (largest, ks_test_generator_make_inside (generator, (KsOffset){ 1, 1 }));
  ks_pack_take_board (largest, ks_test_generator_make_inside (generator, (KsOffset){ -1, -1 }));
  ks_pack_take_board (largest, ks_test_generator_make_inside (generator, (KsOffset){ 1, -1 }));
  add_test (self, "several-largest", largest, FALSE);

  ks_pack_take_board (shapes, ks_test_generator_make_random (generator, third, side));
  ks_pack_take_board (shapes, ks_test_generator_make_inside (generator, (KsOffset){ -1, 1 }));
  ks_pack_take_board (shapes, ks_test_generator_make_small (generator));
  ks_pack_take_board (shapes, ks_test_generator_make_random (generator, side, third));
  ks_pack_take_board (shapes, ks_test_generator_make_inside (generator, (KsOffset){ 0, -1 }));
  add_test (self, "several-shapes", shapes, FALSE);

  for (int i = 0; i < N_MEDIUM_BOARDS; i++)
    ks_pack_take_board (medium, ks_test_generator_make_random (generator, third + i * third / 40,
                                                               third + third / 2 - i * third / 40));
  add_test (self, "many-medium", medium, FALSE);
  add_random_test (self, "many-small", N_BOARDS_IN_LONG_TEST);
}

GPtrArray *
ks_test_plan_new (const KsTestGenerator *generator, KsTestFunc func, gpointer user_data)
{
  const KsJudge *judge = &generator->rules->judge;
  Planner self = { new_plan (), 0, generator, func, user_data };
  g_autoptr (KsBoard) strip = ks_test_generator_make_slow_strip (generator);

  /* A released seed depends on the order of all these, so new kinds of test go at the end. */
  for (int i = 0; i < judge->n_samples; i++)
    add_known_test (&self, &judge->samples[i], TRUE);
  for (int i = 0; i < judge->n_corners; i++)
    add_known_test (&self, &judge->corners[i], FALSE);
  add_defeating_tests (&self, 0, judge->n_early_mistakes);
  for (int i = 0; i < N_RANDOM_TESTS; i++)
    add_random_test (&self, "random", N_BOARDS_IN_RANDOM_TEST);
  for (int i = 0; i < KS_N_LARGE_TESTS && goes_on (&self); i++)
    add_board_test (&self, ks_large_tests[i].name, ks_large_tests[i].make (generator));

  add_reversed_tests (&self);
  add_defeating_tests (&self, judge->n_early_mistakes, judge->n_mistakes);
  if (strip != NULL)
    {
      add_board_test (&self, "longest-row", ks_board_ref (strip));
      add_board_test (&self, "longest-column", ks_board_transform (strip, KS_TURN_ANTICLOCKWISE));
    }
  add_inside_tests (&self);
  if (judge->takes_many && goes_on (&self))
    add_tests_of_several (&self);

  return self.plan;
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
  Planner self = { .plan = plan };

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
      add_board_test (&self, slug, ks_board_ref (entry->board));
    }

  return g_steal_pointer (&plan);
}

#include "solver/judge/ks-test-report.h"

#include "solver/judge/ks-wrong-solution.h"
#include "solver/search/ks-solve.h"

static void
describe_test (GString *text, const KsTestCase *test)
{
  const KsBoard *board = ks_pack_get (test->pack, 0)->board;

  if (ks_pack_count (test->pack) > 1)
    g_string_append_printf (text, "  %s: %u boards\n", test->name, ks_pack_count (test->pack));
  else
    g_string_append_printf (text, "  %s: %dx%d, answer %d\n", test->name, board->rows,
                            board->columns, ks_solve_par (board, NULL, NULL));
}

static void
describe_mistake (GString *text, const KsMistake *mistake, const GPtrArray *plan,
                  GCancellable *cancellable)
{
  int count = 0;

  g_string_append_printf (text, "  %s: %s\n   ", mistake->id, mistake->text);
  for (guint i = 0; i < plan->len && !g_cancellable_is_cancelled (cancellable); i++)
    {
      const KsTestCase *test = g_ptr_array_index (plan, i);

      if (ks_wrong_solution_fails_input (test->pack, mistake))
        g_string_append_printf (text, "%s %.*s", count++ > 0 ? "," : " caught by",
                                (int) strcspn (test->name, "-"), test->name);
    }
  g_string_append (text, count > 0 ? "\n" : " not caught\n");
}

char *
ks_test_report_new (const GPtrArray *plan, GCancellable *cancellable, GError **error)
{
  const KsTestCase *first = g_ptr_array_index (plan, 0);
  const KsJudge *judge = &ks_pack_get (first->pack, 0)->board->rules->judge;
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_append_printf (text, "%u %s for %s:\n", plan->len, plan->len == 1 ? "test" : "tests",
                          judge->name);
  for (guint i = 0; i < plan->len; i++)
    describe_test (text, g_ptr_array_index (plan, i));

  if (judge->n_mistakes > 0)
    g_string_append (text, "Wrong solutions:\n");
  for (int i = 0; i < judge->n_mistakes; i++)
    describe_mistake (text, &judge->mistakes[i], plan, cancellable);

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;

  return g_string_free (g_steal_pointer (&text), FALSE);
}

#include "tests/model/ks-test-document.h"

typedef struct
{
  int has_begun;
  int has_run;
  int moves;
  gboolean is_done;
  gboolean is_cleared;
} Record;

typedef struct
{
  KsJob job;
  Record *record;
  gboolean waits_for_cancel;
} SolveJob;

static void
run (KsJob *base, GCancellable *cancellable)
{
  SolveJob *job = (SolveJob *) base;
  g_autoptr (KsBoard) board = ks_test_board ("YBEB/EERE/SSTE");

  g_atomic_int_set (&job->record->has_begun, TRUE);
  while (job->waits_for_cancel && !g_cancellable_is_cancelled (cancellable))
    g_thread_yield ();
  job->record->moves = ks_solve_moves (board, ks_board_get_start_position (board), cancellable);
  g_atomic_int_set (&job->record->has_run, TRUE);
}

static void
done (KsJob *base, GObject *owner)
{
  ((SolveJob *) base)->record->is_done = TRUE;
}

static void
clear (KsJob *base)
{
  ((SolveJob *) base)->record->is_cleared = TRUE;
}

static const KsJobClass klass = { sizeof (SolveJob), run, done, clear };

static void
test_replaced (gconstpointer while_running)
{
  g_autoptr (GObject) owner = g_object_new (G_TYPE_OBJECT, NULL);
  GCancellable *slot = NULL;
  Record old = { 0 };
  Record new = { 0 };
  SolveJob old_job = { .record = &old, .waits_for_cancel = while_running != NULL };
  SolveJob new_job = { .record = &new };

  ks_job_start (&klass, &old_job.job, owner, &slot);
  while (!g_atomic_int_get (while_running != NULL ? &old.has_begun : &old.has_run))
    g_thread_yield ();
  ks_job_start (&klass, &new_job.job, owner, &slot);
  ks_job_wait_for_all ();

  g_assert_true (old.is_cleared && !old.is_done);
  g_assert_true (new.is_cleared &&new.is_done);
  g_assert_cmpint (new.moves, ==, 8);
  g_assert_null (slot);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/job/replaced-while-running", "yes", test_replaced);
  g_test_add_data_func ("/job/replaced-after-running", NULL, test_replaced);

  return ks_test_run_with_jobs ();
}

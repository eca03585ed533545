/* Shows that ThreadSanitizer, with the annotations of ks-tsan.c, still reports a race in a job. */

#include "ui/model/ks-job.h"

static int shared;
static int is_written; /* a relaxed atomic, which orders nothing */

static void
write_shared (KsJob *job, GCancellable *cancellable)
{
  shared = 1;
  __atomic_store_n (&is_written, TRUE, __ATOMIC_RELAXED);
}

static void
test_race_is_reported (void)
{
  static const KsJobClass klass = { sizeof (KsJob), .run = write_shared };

  if (g_test_subprocess ())
    {
      GCancellable *slot = NULL;

      ks_job_start (&klass, &(KsJob){ 0 }, NULL, &slot);
      while (!__atomic_load_n (&is_written, __ATOMIC_RELAXED))
        g_thread_yield ();
      g_assert_cmpint (shared, ==, 1);
      return;
    }

  g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_DEFAULT);
  g_test_trap_assert_failed ();
  g_test_trap_assert_stderr ("*data race*write_shared*");
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tsan/race-is-reported", test_race_is_reported);

  return g_test_run ();
}

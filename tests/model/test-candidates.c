#include "tests/support/ks-test.h"
#include "ui/model/ks-job.h"
#include "ui/model/library/ks-candidate-list.h"
#include "ui/model/library/ks-generate-task.h"

static KsGenerateRequest
small_request (guint64 seed)
{
  KsGenerateRequest request = ks_request_puzzle (ks_rules_tank (), KS_DIFFICULTY_NONE, seed);

  request.rows = request.columns = 5;
  request.seconds = 600;

  return request;
}

static void
generate (KsCandidateList *list, KsGenerateRequest request)
{
  ks_candidate_list_generate (list, request);
  ks_job_wait_for_all ();
  g_assert_false (ks_candidate_list_is_running (list));
}

static void
test_batches (void)
{
  g_autoptr (KsCandidateList) list = g_object_new (KS_TYPE_CANDIDATE_LIST, NULL);
  g_autoptr (KsEntry) first = NULL;

  generate (list, small_request (0));
  g_assert_cmpuint (ks_candidate_list_count (list), ==, KS_CANDIDATE_BATCH);
  g_assert_null (ks_candidate_list_get_message (list));
  first = ks_entry_ref (ks_candidate_list_get_entry (list, 0));

  generate (list, small_request (100));
  g_assert_true (ks_candidate_list_get_entry (list, KS_CANDIDATE_BATCH) == first);
  for (guint i = 0; i < 2 * KS_CANDIDATE_BATCH; i++)
    g_assert_cmpint (ks_candidate_list_get_grade (list, i), ==,
                     ks_difficulty_estimate (ks_candidate_list_get_entry (list, i)->board, NULL));

  generate (list, small_request (0));
  g_assert_cmpint (ks_candidate_list_count (list), ==, 2L * KS_CANDIDATE_BATCH);
  g_assert_nonnull (strstr (ks_candidate_list_get_message (list), "have already"));
}

static void
test_failing_and_stopping_keep_the_boards (void)
{
  g_autoptr (KsCandidateList) list = g_object_new (KS_TYPE_CANDIDATE_LIST, NULL);
  KsGenerateRequest impossible = small_request (0);

  generate (list, small_request (0));
  impossible.rows = impossible.columns = 1;
  generate (list, impossible);
  g_assert_nonnull (ks_candidate_list_get_message (list));

  ks_candidate_list_generate (list, small_request (100));
  ks_candidate_list_stop (list);
  ks_job_wait_for_all ();
  g_assert_null (ks_candidate_list_get_message (list));
  g_assert_cmpuint (ks_candidate_list_count (list), ==, KS_CANDIDATE_BATCH);
}

static void
test_oldest_are_dropped (void)
{
  g_autoptr (KsCandidateList) list = g_object_new (KS_TYPE_CANDIDATE_LIST, NULL);

  for (guint64 seed = 0; seed < KS_MAX_CANDIDATES + 2 * KS_CANDIDATE_BATCH;
       seed += KS_CANDIDATE_BATCH)
    generate (list, small_request (seed));
  g_assert_cmpuint (ks_candidate_list_count (list), ==, KS_MAX_CANDIDATES);

  /* The first batch is new again. */
  generate (list, small_request (0));
  g_assert_null (ks_candidate_list_get_message (list));
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/candidates/batches", test_batches);
  g_test_add_func ("/candidates/failing-and-stopping", test_failing_and_stopping_keep_the_boards);
  g_test_add_func ("/candidates/oldest-are-dropped", test_oldest_are_dropped);

  return g_test_run ();
}

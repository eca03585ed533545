#include "solver/judge/ks-judging.h"

#include "solver/judge/ks-diagnosis.h"
#include "solver/judge/ks-shrink.h"
#include "solver/judge/ks-strict.h"
#include "solver/judge/ks-test-plan.h"

#define N_RANDOM_INPUTS 200
#define MAX_RANDOM_BOARDS 8

/* Shrinking ends so long after the failing run began, or for a large input, ended. */
#define MAX_SMALL_SQUARES 2000
#define SMALL_SHRINK_TIME (6 * G_TIME_SPAN_SECOND)
#define LARGE_SHRINK_TIME (20 * G_TIME_SPAN_SECOND)
#define QUESTION_TIME G_TIME_SPAN_SECOND

/* On a small input, a run that takes far longer than any before is taken to hang. */
#define HANG_FACTOR 4
#define LEAST_HANG_TIME (G_TIME_SPAN_SECOND / 4)

/* A slow program is kept this far past the limit, or its smaller input might pass the next time. */
#define SLOWNESS_MARGIN 2

typedef struct
{
  const KsJudgingRequest *request;
  KsJudging *result;
  KsDiagnosis *diagnosis;
  GCancellable *testing;
  GError *error;
  GTimeSpan slowest_small; /* of the runs on small inputs that ended by themselves */
  gint64 deadline;
  KsTrial *unconfirmed; /* a smaller failure than the result's, but under a shorter time limit */
} Judge;

static gboolean
is_small (const KsPack *boards)
{
  return ks_pack_count_squares (boards) <= MAX_SMALL_SQUARES;
}

static KsTrial *
run (Judge *self, const KsPack *boards, GTimeSpan limit, GError **error)
{
  KsTrial *trial = ks_trial_new (self->request->command, boards, limit, error);

  if (trial != NULL && trial->verdict != KS_VERDICT_TIME_LIMIT)
    {
      ks_diagnosis_note (self->diagnosis, trial);
      if (is_small (boards))
        self->slowest_small = MAX (self->slowest_small, trial->run->duration);
    }

  return trial;
}

/* Returns whether it was run and passed. */
static gboolean
run_test (Judge *self, const char *name, const KsPack *boards)
{
  g_autoptr (KsTrial) trial = NULL;

  if (g_cancellable_is_cancelled (self->testing))
    return FALSE;

  trial = run (self, boards, self->request->time_limit, &self->error);
  if (trial == NULL || trial->verdict != KS_VERDICT_ACCEPTED)
    {
      self->result->test_name = g_strdup (name);
      self->result->first = g_steal_pointer (&trial);
      g_cancellable_cancel (self->testing);
      return FALSE;
    }

  self->result->slowest = MAX (self->result->slowest, trial->run->duration);
  for (guint i = 0; i < ks_pack_count (boards); i++)
    self->request->passed_board ();

  return TRUE;
}

static void
test_made_cb (const KsTestCase *test, gpointer user_data)
{
  Judge *self = user_data;

  self->result->n_tests += run_test (self, test->name, test->pack);
}

/* They grow with @number, and have sizes that no test has, the thinnest too. */
static KsPack *
make_random_input (const KsTestGenerator *generator, int number)
{
  const KsJudge *judge = &generator->rules->judge;
  int longest = 5 + number * number / 500;
  int count = judge->takes_many ? g_rand_int_range (generator->rand, 1, MAX_RANDOM_BOARDS + 1) : 1;
  KsPack *boards = ks_pack_new ();

  while ((int) ks_pack_count (boards) < count)
    {
      int rows = g_rand_int_range (generator->rand, judge->min_side, longest + 1);
      int columns = g_rand_int_range (generator->rand, judge->min_side, longest + 1);

      if (rows * columns > 1)
        ks_pack_take_board (boards, ks_test_generator_make_random (generator, rows, columns));
    }

  return boards;
}

static void
run_tests (Judge *self, const KsTestGenerator *generator)
{
  g_ptr_array_unref (ks_test_plan_new (generator, test_made_cb, self));

  for (int number = 1; number <= N_RANDOM_INPUTS && !g_cancellable_is_cancelled (self->testing);
       number++)
    {
      g_autoptr (KsPack) boards = make_random_input (generator, number);
      g_autofree char *name = g_strdup_printf ("random-input-%d", number);

      self->result->n_random += run_test (self, name, boards);
    }
}

static GTimeSpan
get_time_left (const Judge *self)
{
  return self->deadline - g_get_monotonic_time ();
}

static void
replace_trial (KsTrial **slot, KsTrial *trial)
{
  g_clear_pointer (slot, ks_trial_free);
  *slot = trial;
}

/* Only the same verdict counts, so that shrinking does not slip into another bug. */
static KsShrinkReply
try_smaller_cb (const KsPack *boards, gpointer user_data)
{
  Judge *self = user_data;
  KsVerdict wanted = self->result->first->verdict;
  GTimeSpan full = self->request->time_limit;
  GTimeSpan hang = MAX (LEAST_HANG_TIME, HANG_FACTOR * self->slowest_small);
  GTimeSpan limit = is_small (boards)                 ? MIN (hang, full)
                    : wanted == KS_VERDICT_TIME_LIMIT ? SLOWNESS_MARGIN * full
                                                      : full;
  gboolean must_confirm = wanted == KS_VERDICT_TIME_LIMIT && limit < full;
  GTimeSpan left = get_time_left (self) - (must_confirm ? full : 0);
  g_autoptr (KsTrial) trial = NULL;

  if (left <= 0 || (wanted == KS_VERDICT_TIME_LIMIT && left < limit))
    return KS_SHRINK_STOP;

  trial = run (self, boards, MIN (limit, left), NULL);
  if (trial == NULL)
    return KS_SHRINK_STOP;
  if (trial->verdict != wanted)
    return KS_SHRINK_PASSES;

  replace_trial (must_confirm ? &self->unconfirmed : &self->result->shrunk,
                 g_steal_pointer (&trial));
  return KS_SHRINK_FAILS;
}

static void
shrink (Judge *self, const KsTestGenerator *generator)
{
  KsJudging *result = self->result;
  g_autoptr (KsTrial) confirmed = NULL;

  self->deadline = g_get_monotonic_time () + (is_small (result->first->boards)
                                                  ? SMALL_SHRINK_TIME - result->first->run->duration
                                                  : LARGE_SHRINK_TIME);
  result->is_cut_short = !ks_shrink (result->first->boards, generator, try_smaller_cb, self);
  if (self->unconfirmed == NULL)
    return;

  confirmed = run (self, self->unconfirmed->boards, self->request->time_limit, NULL);
  if (confirmed != NULL && confirmed->verdict == KS_VERDICT_TIME_LIMIT)
    replace_trial (&result->shrunk, g_steal_pointer (&confirmed));
  else
    result->is_cut_short = TRUE;
  replace_trial (&self->unconfirmed, NULL);
}

/* Returns whether the program is right about @board by itself, within the time that is left. */
static gboolean
ask (Judge *self, const KsEntry *board)
{
  g_autoptr (KsPack) alone = ks_pack_new_for_entry (board);
  GTimeSpan limit = MIN (get_time_left (self), self->request->time_limit);
  g_autoptr (KsTrial) trial = limit > 0 ? run (self, alone, limit, NULL) : NULL;

  return trial != NULL && trial->verdict == KS_VERDICT_ACCEPTED;
}

static void
diagnose (Judge *self, const KsTestGenerator *generator)
{
  const KsTrial *failure = ks_judging_get_failure (self->result);
  g_autoptr (KsPack) questions = ks_diagnosis_make_questions (self->diagnosis, failure, generator);
  guint wrong = ks_trial_find_wrong (failure);
  gboolean is_right_alone;

  self->deadline = g_get_monotonic_time () + QUESTION_TIME + 2 * failure->run->duration;
  is_right_alone = wrong > 0 && wrong < ks_pack_count (failure->boards) &&
                   ask (self, ks_pack_get (failure->boards, wrong));
  for (guint i = 0; i < ks_pack_count (questions); i++)
    ask (self, ks_pack_get (questions, i));

  self->result->mistake = ks_diagnosis_find_mistake (self->diagnosis, failure, is_right_alone);
}

KsJudging *
ks_judging_new (const KsJudgingRequest *request, GError **error)
{
  g_autoptr (KsJudging) result = g_new0 (KsJudging, 1);
  g_autoptr (KsDiagnosis) diagnosis = ks_diagnosis_new ();
  g_autoptr (GCancellable) testing = g_cancellable_new ();
  g_auto (KsTestGenerator) generator =
      ks_test_generator_begin (request->rules, request->seed, testing);
  Judge self = { .request = request, .result = result, .diagnosis = diagnosis, .testing = testing };

  if (!ks_strict_check_has_judge (request->rules, error))
    return NULL;

  ks_run_prepare ();
  run_tests (&self, &generator);
  if (self.error != NULL)
    {
      g_propagate_error (error, self.error);
      return NULL;
    }

  if (result->first != NULL)
    {
      request->found_failure ();
      shrink (&self, &generator);
      if (result->first->verdict == KS_VERDICT_WRONG_ANSWER)
        diagnose (&self, &generator);
    }

  return g_steal_pointer (&result);
}

void
ks_judging_free (KsJudging *self)
{
  g_free (self->test_name);
  replace_trial (&self->first, NULL);
  replace_trial (&self->shrunk, NULL);
  g_free (self);
}

#include "solver/judge/ks-trial.h"

#include "solver/search/ks-solve.h"
#include "solver/text/ks-writer.h"

/* The judges compare words, so "03" and "+3" are not 3. */
static int
read_answer (const char *word, gsize length)
{
  char written[16];
  int value = (int) CLAMP (g_ascii_strtoll (word, NULL, 10), KS_NO_ANSWER, G_MAXINT);

  return (gsize) g_snprintf (written, sizeof written, "%d", value) == length &&
                 memcmp (written, word, length) == 0
             ? value
             : KS_NO_ANSWER;
}

static gboolean
is_space (char character)
{
  return g_ascii_isspace (character) || character == '\v';
}

static void
read_answers (KsTrial *self)
{
  const char *end = self->run->output->str + self->run->output->len;

  for (const char *at = self->run->output->str; at < end; at++)
    {
      const char *word = at;

      while (at < end && !is_space (*at))
        at++;
      if (at > word && self->n_words++ < ks_pack_count (self->boards))
        self->answers[self->n_words - 1] = read_answer (word, at - word);
    }
}

static KsVerdict
find_verdict (const KsTrial *self)
{
  guint count = ks_pack_count (self->boards);

  if (self->run->end == KS_RUN_FLOODED)
    return KS_VERDICT_WRONG_ANSWER;
  if (self->run->end == KS_RUN_TIMED_OUT)
    return KS_VERDICT_TIME_LIMIT;
  if (self->run->end == KS_RUN_KILLED || self->run->code != 0)
    return KS_VERDICT_CRASH;

  return self->n_words == count && ks_trial_find_wrong (self) == count ? KS_VERDICT_ACCEPTED
                                                                       : KS_VERDICT_WRONG_ANSWER;
}

KsTrial *
ks_trial_new (const char *const *command, const KsPack *boards, GTimeSpan limit, GError **error)
{
  g_autoptr (GBytes) input = ks_write_judge (boards, NULL, error);
  KsRun *run = input != NULL ? ks_run_new (command, input, limit, error) : NULL;
  guint count = ks_pack_count (boards);
  KsTrial *self;

  if (run == NULL)
    return NULL;

  self = g_new (KsTrial, 1);
  *self = (KsTrial){ ks_pack_copy (boards), g_steal_pointer (&input), run,
                     .expected = g_new (int, count), .answers = g_new (int, count) };
  for (guint i = 0; i < count; i++)
    {
      self->expected[i] = ks_solve_par (ks_pack_get (boards, i)->board, NULL, NULL);
      self->answers[i] = KS_NO_ANSWER;
    }
  read_answers (self);
  self->verdict = find_verdict (self);

  return self;
}

void
ks_trial_free (KsTrial *self)
{
  ks_pack_free (self->boards);
  g_bytes_unref (self->input);
  ks_run_free (self->run);
  g_free (self->expected);
  g_free (self->answers);
  g_free (self);
}

guint
ks_trial_find_wrong (const KsTrial *self)
{
  guint index = 0;

  while (index < ks_pack_count (self->boards) && self->answers[index] == self->expected[index])
    index++;

  return index;
}

const char *
ks_verdict_get_id (KsVerdict verdict)
{
  static const char *const ids[] = { "accepted", "wrong-answer", "time-limit", "crash" };

  return ids[verdict];
}

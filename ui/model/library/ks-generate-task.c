#include "ui/model/library/ks-generate-task.h"

#include "solver/rules/ks-shipped-rules.h"
#include "ui/model/ks-job-progress.h"
#include "ui/model/ks-job.h"
#include "ui/model/ks-signal.h"

#define SECONDS_ALLOWED 30

/* These take turns. The list is fixed, so that shipping another set changes no day's puzzle. */
static const char *const daily_rules[] = { "knight", "Ice",   "Keys",  "tank",  "Portals", "Levers",
                                           "Chess",  "Siege", "Stars", "Vault", "Medley" };

struct _KsGenerateTask
{
  GObject parent_instance;

  GCancellable *working;
  KsJobProgress job_progress;
  KsEntry *entry;
  KsDifficulty grade;
  char *message;
};

G_DEFINE_FINAL_TYPE (KsGenerateTask, ks_generate_task, G_TYPE_OBJECT)

static guint progressed_signal;
static guint finished_signal;

typedef struct
{
  KsJob job;
  KsGenerateRequest request;
  char *title;
  KsPack *pack;
  KsDifficulty grade;
  GError *error;
} GenerateJob;

KsGenerateRequest
ks_request_puzzle (const KsRules *rules, KsDifficulty difficulty, guint64 seed)
{
  int side = difficulty == KS_DIFFICULTY_EASY ? 6 : 8;

  return (KsGenerateRequest){ .rules = rules,
                              .rows = side,
                              .columns = side,
                              .seed = seed,
                              .count = 1,
                              .unique = TRUE,
                              .allows_extensions = TRUE,
                              .difficulty = difficulty,
                              .seconds = SECONDS_ALLOWED };
}

KsGenerateRequest
ks_request_daily_puzzle (KsDay day)
{
  g_autoptr (GDateTime) date = ks_day_to_date_time (day);
  int number = g_date_time_get_year (date) * 1000 + g_date_time_get_day_of_year (date);
  const KsRules *rules = ks_shipped_rules_find (daily_rules[day % G_N_ELEMENTS (daily_rules)]);

  return ks_request_puzzle (rules, KS_DIFFICULTY_HARD, number);
}

static void
generate_run (KsJob *base, GCancellable *cancellable)
{
  GenerateJob *job = (GenerateJob *) base;

  job->pack = ks_generate (&job->request, cancellable, &job->error);
  if (job->pack != NULL)
    job->grade = job->request.difficulty
                     ?: ks_difficulty_estimate (ks_pack_get (job->pack, 0)->board, cancellable);
}

static void
generate_done (KsJob *base, GObject *owner)
{
  GenerateJob *job = (GenerateJob *) base;
  KsGenerateTask *self = KS_GENERATE_TASK (owner);

  ks_job_progress_stop (&self->job_progress);
  if (job->pack != NULL)
    {
      KsEntry fields = *ks_pack_get (job->pack, 0);

      fields.title = job->title ?: fields.title;
      self->entry = ks_entry_new (&fields);
      self->grade = job->grade;
    }
  else
    {
      self->message = g_strdup (job->error->message);
    }

  g_signal_emit (self, finished_signal, 0);
}

static void
generate_clear (KsJob *base)
{
  GenerateJob *job = (GenerateJob *) base;

  g_atomic_rc_box_release (job->request.permille);
  g_free (job->title);
  g_clear_pointer (&job->pack, ks_pack_free);
  g_clear_error (&job->error);
}

static void
ks_generate_task_finalize (GObject *object)
{
  ks_generate_task_cancel (KS_GENERATE_TASK (object));

  G_OBJECT_CLASS (ks_generate_task_parent_class)->finalize (object);
}

static void
ks_generate_task_class_init (KsGenerateTaskClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ks_generate_task_finalize;

  progressed_signal = ks_signal_new (klass, "progressed", 0);
  finished_signal = ks_signal_new (klass, "finished", 0);
}

static void
ks_generate_task_init (KsGenerateTask *self)
{
}

void
ks_generate_task_start (KsGenerateTask *self, KsGenerateRequest request, const char *title)
{
  static const KsJobClass klass = { sizeof (GenerateJob), generate_run, generate_done,
                                    generate_clear };
  GenerateJob job = { .request = request, .title = g_strdup (title) };

  ks_generate_task_cancel (self);
  job.request.permille =
      ks_job_progress_start (&self->job_progress, G_OBJECT (self), progressed_signal);
  ks_job_start (&klass, &job.job, G_OBJECT (self), &self->working);
  g_signal_emit (self, progressed_signal, 0);
}

void
ks_generate_task_cancel (KsGenerateTask *self)
{
  ks_job_cancel (&self->working);
  ks_job_progress_stop (&self->job_progress);
  g_clear_pointer (&self->entry, ks_entry_unref);
  g_clear_pointer (&self->message, g_free);
}

gboolean
ks_generate_task_is_running (KsGenerateTask *self)
{
  return self->working != NULL;
}

double
ks_generate_task_get_fraction (KsGenerateTask *self)
{
  return ks_job_progress_get_fraction (&self->job_progress);
}

const KsEntry *
ks_generate_task_get_entry (KsGenerateTask *self)
{
  return self->entry;
}

KsDifficulty
ks_generate_task_get_grade (KsGenerateTask *self)
{
  return self->grade;
}

const char *
ks_generate_task_get_message (KsGenerateTask *self)
{
  return self->message;
}

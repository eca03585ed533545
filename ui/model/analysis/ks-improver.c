#include "ui/model/analysis/ks-improver.h"

#include "ui/model/ks-job-progress.h"
#include "ui/model/ks-job.h"
#include "ui/shared/ks-phrases.h"

#include <glib/gi18n-lib.h>

#define MAX_LISTED_SQUARES 500

struct _KsImprover
{
  GObject parent_instance;

  KsDocument *document;
  GCancellable *working;
  KsJobProgress job_progress;
  char *message;
  GArray *changed;
};

G_DEFINE_FINAL_TYPE (KsImprover, ks_improver, G_TYPE_OBJECT)

static guint changed_signal;

typedef struct
{
  KsJob job;
  KsBoard *board;
  KsImproveRequest request;
  KsBoard *result;
  GArray *changed;
  char *message;
} ImproveJob;

static void
improve_run (KsJob *base, GCancellable *cancellable)
{
  ImproveJob *job = (ImproveJob *) base;
  g_autoptr (GError) error = NULL;
  g_autofree char *change = NULL;
  int count = 0;

  job->result = ks_improve (job->board, &job->request, cancellable, &error);
  if (job->result == NULL)
    {
      job->message = g_strdup (error->message);
      return;
    }

  for (KsSquare square = { 0, 0 }; square.row < job->board->rows; square.row++)
    for (square.column = 0; square.column < job->board->columns; square.column++)
      if (ks_board_get (job->board, square) != ks_board_get (job->result, square) &&
          count++ < MAX_LISTED_SQUARES)
        g_array_append_val (job->changed, square);

  change = ks_phrase_change (ks_solve_par (job->board, NULL, cancellable),
                             ks_solve_par (job->result, NULL, cancellable));
  job->message = g_strdup_printf (
      ngettext ("Changed %d square: %s", "Changed %d squares: %s", count), count, change);
  if (job->request.kind == KS_IMPROVE_HARDER)
    {
      g_autofree char *changes = job->message;

      job->message =
          g_strjoin ("\n", changes, _ ("Harder means more misleading, not always longer."), NULL);
    }
}

static void
improve_done (KsJob *base, GObject *owner)
{
  ImproveJob *job = (ImproveJob *) base;
  KsImprover *self = KS_IMPROVER (owner);

  if (job->result != NULL)
    ks_document_set_board (self->document, job->result);

  ks_job_progress_stop (&self->job_progress);
  self->message = g_steal_pointer (&job->message);
  g_array_append_vals (self->changed, job->changed->data, job->changed->len);
  g_signal_emit (self, changed_signal, 0);
}

static void
improve_clear (KsJob *base)
{
  ImproveJob *job = (ImproveJob *) base;

  ks_board_unref (job->board);
  ks_board_set (&job->result, NULL);
  g_atomic_rc_box_release (job->request.permille);
  g_array_unref (job->changed);
  g_free (job->message);
}

static void
forget (KsImprover *self)
{
  ks_job_cancel (&self->working);
  ks_job_progress_stop (&self->job_progress);
  g_clear_pointer (&self->message, g_free);
  g_array_set_size (self->changed, 0);
}

static void
ks_improver_finalize (GObject *object)
{
  KsImprover *self = KS_IMPROVER (object);

  forget (self);
  g_array_unref (self->changed);
  g_clear_object (&self->document);

  G_OBJECT_CLASS (ks_improver_parent_class)->finalize (object);
}

static void
ks_improver_class_init (KsImproverClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ks_improver_finalize;

  changed_signal = g_signal_new ("changed", KS_TYPE_IMPROVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
ks_improver_init (KsImprover *self)
{
  self->changed = g_array_new (FALSE, FALSE, sizeof (KsSquare));
}

KsImprover *
ks_improver_new (KsDocument *document)
{
  KsImprover *self = g_object_new (KS_TYPE_IMPROVER, NULL);

  self->document = g_object_ref (document);
  g_signal_connect_object (document, "spliced", G_CALLBACK (ks_improver_cancel), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "switched", G_CALLBACK (ks_improver_cancel), self,
                           G_CONNECT_SWAPPED);

  return self;
}

void
ks_improver_start (KsImprover *self, KsImprovement kind, gboolean allows_extensions)
{
  static const KsJobClass klass = { sizeof (ImproveJob), improve_run, improve_done, improve_clear };
  ImproveJob job = { .board = ks_board_ref (ks_document_get_entry (self->document)->board),
                     .changed = g_array_new (FALSE, FALSE, sizeof (KsSquare)) };

  forget (self);
  job.request = (KsImproveRequest){ kind, allows_extensions, g_random_int (),
                                    ks_job_progress_start (&self->job_progress, G_OBJECT (self),
                                                           changed_signal) };
  ks_job_start (&klass, &job.job, G_OBJECT (self), &self->working);
  g_signal_emit (self, changed_signal, 0);
}

void
ks_improver_cancel (KsImprover *self)
{
  forget (self);
  g_signal_emit (self, changed_signal, 0);
}

gboolean
ks_improver_is_running (KsImprover *self)
{
  return self->working != NULL;
}

double
ks_improver_get_fraction (KsImprover *self)
{
  return ks_job_progress_get_fraction (&self->job_progress);
}

const char *
ks_improver_get_message (KsImprover *self)
{
  return self->message;
}

const GArray *
ks_improver_get_changed (KsImprover *self)
{
  return self->changed;
}

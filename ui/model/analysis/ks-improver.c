#include "ui/model/analysis/ks-improver.h"

#include "ui/model/ks-job-progress.h"
#include "ui/model/ks-job.h"
#include "ui/model/ks-property.h"
#include "ui/model/ks-signal.h"
#include "ui/shared/ks-phrases.h"

#include <glib/gi18n-lib.h>

#define MAX_LISTED_SQUARES 500

struct _KsImprover
{
  GObject parent_instance;

  KsDocument *document;
  GCancellable *working;
  KsJobProgress job_progress;
  GArray *changed;

  gboolean is_active;
  gboolean allows_extensions;
  gboolean can_start;
  gboolean is_running;
  double fraction;
  char *message;
  gboolean has_message;
};

G_DEFINE_FINAL_TYPE (KsImprover, ks_improver, G_TYPE_OBJECT)

static guint progressed_signal;

typedef struct
{
  KsJob job;
  KsBoard *board;
  KsBoard *locks;
  KsImproveRequest request;
  KsBoard *result;
  GArray *changed;
  char *message;
} ImproveJob;

static void
update_progress (KsImprover *self)
{
  ks_object_update (G_OBJECT (self), "fraction", ks_job_progress_get_fraction (&self->job_progress),
                    NULL);
}

static void
publish (KsImprover *self, const char *message)
{
  gboolean is_running = self->working != NULL;
  gboolean can_start =
      self->is_active && !is_running &&
      ks_board_check_complete (ks_document_get_entry (self->document)->board, NULL);

  update_progress (self);
  ks_object_update (G_OBJECT (self), "running", is_running, "can-start", can_start, "message",
                    message, "has-message", message != NULL, NULL);
}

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
  g_array_append_vals (self->changed, job->changed->data, job->changed->len);
  publish (self, job->message);
}

static void
improve_clear (KsJob *base)
{
  ImproveJob *job = (ImproveJob *) base;

  ks_board_unref (job->board);
  ks_board_set (&job->locks, NULL);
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
  g_array_set_size (self->changed, 0);
}

static void
ks_improver_finalize (GObject *object)
{
  KsImprover *self = KS_IMPROVER (object);

  forget (self);
  g_free (self->message);
  g_array_unref (self->changed);
  g_clear_object (&self->document);

  G_OBJECT_CLASS (ks_improver_parent_class)->finalize (object);
}

static void
ks_improver_class_init (KsImproverClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = ks_improver_finalize;

  ks_class_add_property (object_class, "active", G_TYPE_BOOLEAN, offsetof (KsImprover, is_active),
                         G_PARAM_READWRITE);
  ks_class_add_property (object_class, "allows-extensions", G_TYPE_BOOLEAN,
                         offsetof (KsImprover, allows_extensions), G_PARAM_READWRITE);
  ks_class_add_property (object_class, "can-start", G_TYPE_BOOLEAN,
                         offsetof (KsImprover, can_start), G_PARAM_READABLE);
  ks_class_add_property (object_class, "running", G_TYPE_BOOLEAN, offsetof (KsImprover, is_running),
                         G_PARAM_READABLE);
  ks_class_add_property (object_class, "fraction", G_TYPE_DOUBLE, offsetof (KsImprover, fraction),
                         G_PARAM_READABLE);
  ks_class_add_property (object_class, "message", G_TYPE_STRING, offsetof (KsImprover, message),
                         G_PARAM_READABLE);
  ks_class_add_property (object_class, "has-message", G_TYPE_BOOLEAN,
                         offsetof (KsImprover, has_message), G_PARAM_READABLE);

  progressed_signal =
      g_signal_new_class_handler ("progressed", KS_TYPE_IMPROVER, G_SIGNAL_RUN_LAST,
                                  G_CALLBACK (update_progress), NULL, NULL, NULL, G_TYPE_NONE, 0);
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
  ks_connect (document, "notify::entry", ks_improver_cancel, self);
  g_signal_connect (self, "notify::active", G_CALLBACK (ks_improver_cancel), NULL);

  return self;
}

void
ks_improver_start (KsImprover *self, KsImprovement kind)
{
  static const KsJobClass klass = { sizeof (ImproveJob), improve_run, improve_done, improve_clear };
  ImproveJob job = { .board = ks_board_ref (ks_document_get_entry (self->document)->board),
                     .changed = g_array_new (FALSE, FALSE, sizeof (KsSquare)) };

  forget (self);
  ks_board_set (&job.locks, ks_document_get_entry (self->document)->locks);
  job.request = (KsImproveRequest){
    kind, self->allows_extensions, g_random_int (),
    ks_job_progress_start (&self->job_progress, G_OBJECT (self), progressed_signal), job.locks
  };
  ks_job_start (&klass, &job.job, G_OBJECT (self), &self->working);
  publish (self, NULL);
}

void
ks_improver_cancel (KsImprover *self)
{
  forget (self);
  publish (self, NULL);
}

const char *
ks_improver_get_message (KsImprover *self)
{
  return self->message;
}

const GArray *
ks_improver_get_changed_squares (KsImprover *self)
{
  return self->changed;
}

#include "ui/model/analysis/ks-insight.h"

#include "solver/judge/ks-wrong-solution.h"
#include "ui/model/analysis/ks-what-if-map.h"
#include "ui/model/ks-job.h"
#include "ui/shared/ks-phrases.h"

struct _KsInsight
{
  GObject parent_instance;

  KsDocument *document;
  KsBoard *board; /* what the rest is about; NULL while there is no answer */
  KsInsightRequest request;
  KsArea visible;

  KsReport *report;
  GCancellable *reporting;
  KsShading *shading;
  GCancellable *shading_job;
  KsWhatIfMap *map;
  KsBoard *considered;
  gboolean knows_consequence;
  int considered_moves;
  GCancellable *considering;
};

G_DEFINE_FINAL_TYPE (KsInsight, ks_insight, G_TYPE_OBJECT)

static guint changed_signal;

typedef struct
{
  KsJob job;
  KsBoard *board;
  KsInsightRequest request;
  KsReport report;
  KsShading *shading;
} InsightJob;

static void
emit_changed (KsInsight *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
job_clear (KsJob *base)
{
  InsightJob *job = (InsightJob *) base;

  ks_board_unref (job->board);
  g_clear_pointer (&job->shading, ks_shading_free);
}

static void
start (KsInsight *self, const KsJobClass *klass, const KsBoard *board, GCancellable **slot)
{
  InsightJob job = { .board = ks_board_ref (board), .request = self->request };

  ks_job_start (klass, &job.job, G_OBJECT (self), slot);
}

static void
report_run (KsJob *base, GCancellable *cancellable)
{
  InsightJob *job = (InsightJob *) base;
  g_auto (GStrv) ids = NULL;
  g_autofree char *list = NULL;

  if (!ks_facts_find (job->board, &job->report.facts, cancellable))
    return;

  job->report.difficulty = job->report.facts.difficulty;
  ids = ks_wrong_solution_list_caught (job->board, job->report.facts.moves, cancellable);
  list = ids != NULL ? g_strjoinv (", ", ids) : NULL;
  job->report.caught = g_intern_string (list);
  job->report.n_caught = ids != NULL ? (int) g_strv_length (ids) : 0;
}

static void
report_done (KsJob *base, GObject *owner)
{
  KS_INSIGHT (owner)->report = g_memdup2 (&((InsightJob *) base)->report, sizeof (KsReport));
  emit_changed (KS_INSIGHT (owner));
}

static void
shading_run (KsJob *base, GCancellable *cancellable)
{
  InsightJob *job = (InsightJob *) base;
  KsLayer *layer =
      ks_layer_new (job->board, job->request.layer,
                    MIN (job->request.form, job->board->rules->n_forms - 1), cancellable);

  if (layer != NULL)
    job->shading = ks_shading_new_for_layer (job->board->rules, layer, job->request.layer);
}

static void
shading_done (KsJob *base, GObject *owner)
{
  KS_INSIGHT (owner)->shading = g_steal_pointer (&((InsightJob *) base)->shading);
  emit_changed (KS_INSIGHT (owner));
}

static void
consider_run (KsJob *base, GCancellable *cancellable)
{
  InsightJob *job = (InsightJob *) base;

  job->report.facts.moves =
      ks_solve_moves (job->board, ks_board_get_start_position (job->board), cancellable);
}

static void
consider_done (KsJob *base, GObject *owner)
{
  KsInsight *self = KS_INSIGHT (owner);

  self->considered_moves = ((InsightJob *) base)->report.facts.moves;
  self->knows_consequence = TRUE;
  emit_changed (self);
}

static void
forget_report (KsInsight *self)
{
  ks_job_cancel (&self->reporting);
  g_clear_pointer (&self->report, g_free);
}

static void
forget_shading (KsInsight *self)
{
  ks_job_cancel (&self->shading_job);
  g_clear_pointer (&self->shading, ks_shading_free);
  g_clear_object (&self->map);
}

static void
start_what_is_missing (KsInsight *self)
{
  static const KsJobClass report = { sizeof (InsightJob), report_run, report_done, job_clear };
  static const KsJobClass shading = { sizeof (InsightJob), shading_run, shading_done, job_clear };
  static const KsJobClass consider = { sizeof (InsightJob), consider_run, consider_done,
                                       job_clear };

  if (self->board == NULL)
    return;

  if (self->request.wants_facts && self->report == NULL && self->reporting == NULL)
    start (self, &report, self->board, &self->reporting);
  if (self->request.show == KS_SHOW_LAYER && self->shading == NULL && self->shading_job == NULL)
    start (self, &shading, self->board, &self->shading_job);
  if (self->considered != NULL && !self->knows_consequence && self->considering == NULL)
    start (self, &consider, self->considered, &self->considering);

  if (self->request.show == KS_SHOW_WHAT_IF && self->map == NULL &&
      self->request.tile < self->board->rules->n_tiles)
    {
      self->map = ks_what_if_map_new (self->board, self->request.tile, self->visible);
      g_signal_connect_object (self->map, "changed", G_CALLBACK (emit_changed), self,
                               G_CONNECT_SWAPPED);
    }
}

static void
document_changed_cb (KsInsight *self)
{
  KsAnswerKind kind = ks_document_get_answer (self->document)->kind;
  const KsBoard *board = kind == KS_ANSWER_ROUTE || kind == KS_ANSWER_NO_ROUTE
                             ? ks_document_get_board (self->document)
                             : NULL;

  if (board == self->board)
    return;

  ks_board_set (&self->board, board);
  forget_report (self);
  forget_shading (self);
  start_what_is_missing (self);
  emit_changed (self);
}

static void
ks_insight_finalize (GObject *object)
{
  KsInsight *self = KS_INSIGHT (object);

  forget_report (self);
  forget_shading (self);
  ks_job_cancel (&self->considering);
  ks_board_set (&self->considered, NULL);
  ks_board_set (&self->board, NULL);
  g_clear_object (&self->document);

  G_OBJECT_CLASS (ks_insight_parent_class)->finalize (object);
}

static void
ks_insight_class_init (KsInsightClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ks_insight_finalize;

  changed_signal = g_signal_new ("changed", KS_TYPE_INSIGHT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
ks_insight_init (KsInsight *self)
{
}

KsInsight *
ks_insight_new (KsDocument *document)
{
  KsInsight *self = g_object_new (KS_TYPE_INSIGHT, NULL);

  self->document = g_object_ref (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (document_changed_cb), self,
                           G_CONNECT_SWAPPED);
  document_changed_cb (self);

  return self;
}

void
ks_insight_request (KsInsight *self, KsInsightRequest request)
{
  KsInsightRequest before = self->request;
  gboolean shows_other = request.show != before.show || request.layer != before.layer ||
                         request.form != before.form ||
                         (request.show == KS_SHOW_WHAT_IF && request.tile != before.tile);

  self->request = request;
  if (!request.wants_facts)
    ks_job_cancel (&self->reporting);
  if (shows_other)
    forget_shading (self);

  start_what_is_missing (self);
  if (shows_other)
    emit_changed (self);
}

void
ks_insight_set_visible (KsInsight *self, KsArea visible)
{
  self->visible = visible;
  if (self->map != NULL)
    ks_what_if_map_set_visible (self->map, visible);
}

const KsReport *
ks_insight_get_report (KsInsight *self)
{
  return self->report;
}

KsShading *
ks_insight_get_shading (KsInsight *self)
{
  return self->map != NULL ? ks_what_if_map_get_shading (self->map) : self->shading;
}

gboolean
ks_insight_is_shading (KsInsight *self)
{
  return self->map != NULL ? !ks_what_if_map_is_complete (self->map) : self->shading_job != NULL;
}

void
ks_insight_consider (KsInsight *self, const KsBoard *board)
{
  if (board != NULL && !ks_board_check_complete (board, NULL))
    board = NULL;
  if (board == self->considered)
    return;

  ks_job_cancel (&self->considering);
  ks_board_set (&self->considered, board);
  self->knows_consequence = FALSE;
  start_what_is_missing (self);
}

char *
ks_insight_dup_consequence (KsInsight *self)
{
  int moves = ks_answer_get_moves (ks_document_get_answer (self->document));

  if (self->board == NULL || !self->knows_consequence || self->considered_moves == moves)
    return NULL;

  return ks_phrase_change (moves, self->considered_moves);
}

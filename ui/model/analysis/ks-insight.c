#include "ui/model/analysis/ks-insight.h"

#include "solver/judge/ks-wrong-solution.h"
#include "ui/model/analysis/ks-report-text.h"
#include "ui/model/analysis/ks-what-if-map.h"
#include "ui/model/ks-job.h"
#include "ui/model/ks-property.h"
#include "ui/model/ks-signal.h"
#include "ui/shared/ks-phrases.h"

#include <glib/gi18n-lib.h>

typedef enum
{
  SHOW_NOTHING,
  SHOW_LAYER,
  SHOW_WHAT_IF,
} Show;

/* What is drawn over the board. */
typedef struct
{
  Show show;
  KsLayerKind kind;
  int form;
  KsTile tile; /* for the what-if map */
} Request;

struct _KsInsight
{
  GObject parent_instance;

  gboolean is_active;
  gboolean wants_facts;
  gboolean wants_caught;
  guint layer;
  guint form;
  gboolean needs_form;
  gboolean shows_layer;
  char *consequence;

  KsToolbox *toolbox;
  KsBoard *board; /* what the rest is about; NULL while there is no answer */
  Request request;
  KsArea visible;

  KsReport *report;
  gboolean reports_caught; /* of the report that is there or under way */
  GCancellable *reporting;
  KsShading *shading; /* that of the layer or of the map */
  KsShading *layer_shading;
  GCancellable *shading_job;
  KsWhatIfMap *map;
  KsBoard *considered;
  gboolean knows_consequence;
  int considered_moves;
  GCancellable *considering;
};

G_DEFINE_FINAL_TYPE (KsInsight, ks_insight, G_TYPE_OBJECT)

static const struct
{
  const char *id;
  const char *name;
  Show show;
  KsLayerKind kind;
} layers[] = {
  { "none", N_ ("None"), SHOW_NOTHING, 0 },
  { "routes", N_ ("All Optimal Routes"), SHOW_LAYER, KS_LAYER_ROUTES },
  { "from-start", N_ ("Distance from Start"), SHOW_LAYER, KS_LAYER_FROM_START },
  { "to-goal", N_ ("Distance to Goal"), SHOW_LAYER, KS_LAYER_TO_GOAL },
  { "unreachable", N_ ("Unreachable Squares"), SHOW_LAYER, KS_LAYER_UNREACHABLE },
  { "useless", N_ ("Useless Squares"), SHOW_LAYER, KS_LAYER_USELESS },
  { "what-if", N_ ("What If"), SHOW_WHAT_IF, 0 },
};

typedef struct
{
  KsJob job;
  KsBoard *board;
  Request request;
  gboolean wants_caught;
  KsReport report;
  KsShading *shading;
} InsightJob;

/* A what-if map fills in the same shading, so this notifies even if the pointer stays. */
static void
publish_shading (KsInsight *self)
{
  self->shading = self->map != NULL ? ks_what_if_map_get_shading (self->map) : self->layer_shading;
  g_object_notify (G_OBJECT (self), "shading");
}

static void
publish_consequence (KsInsight *self)
{
  int moves = ks_answer_get_moves (ks_document_get_answer (ks_insight_get_document (self)));
  g_autofree char *consequence = NULL;

  if (self->board != NULL && self->knows_consequence && self->considered_moves != moves)
    consequence = ks_phrase_change (moves, self->considered_moves);
  ks_object_update (G_OBJECT (self), "consequence", consequence, NULL);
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
  InsightJob job = { .board = ks_board_ref (board),
                     .request = self->request,
                     .wants_caught = self->wants_caught };

  ks_job_start (klass, &job.job, G_OBJECT (self), slot);
}

/* Under users' rules it takes a search for each square, and the report must not wait for that. */
static gboolean
may_have_useless (const KsBoard *board, GCancellable *cancellable)
{
  double positions =
      ks_count_positions (board->rules, board->rows, board->columns, ks_board_count_stars (board));
  g_autoptr (KsLayer) layer = NULL;

  if (!board->rules->is_built_in && positions * board->rows * board->columns > KS_MAX_POSITIONS)
    return TRUE;

  layer = ks_layer_new (board, KS_LAYER_USELESS, 0, cancellable);
  return layer != NULL && layer->count > 0;
}

static void
report_run (KsJob *base, GCancellable *cancellable)
{
  InsightJob *job = (InsightJob *) base;
  g_auto (GStrv) ids = NULL;
  g_autofree char *list = NULL;

  if (!ks_facts_find (job->board, &job->report.facts, cancellable))
    return;

  if (job->report.facts.special_tiles && job->report.facts.moves != KS_NO_ROUTE)
    job->report.may_have_useless = may_have_useless (job->board, cancellable);
  if (!job->wants_caught || job->board->rules->judge.name == NULL)
    return;

  ids = ks_wrong_solution_list_caught (job->board, job->report.facts.moves, cancellable);
  list = ids != NULL ? g_strjoinv (", ", ids) : NULL;
  job->report.caught = g_intern_string (list);
  job->report.n_caught = ids != NULL ? (int) g_strv_length (ids) : 0;
}

static void
report_done (KsJob *base, GObject *owner)
{
  KS_INSIGHT (owner)->report = g_memdup2 (&((InsightJob *) base)->report, sizeof (KsReport));
  g_object_notify (owner, "report");
}

static void
shading_run (KsJob *base, GCancellable *cancellable)
{
  InsightJob *job = (InsightJob *) base;
  KsLayer *layer = ks_layer_new (job->board, job->request.kind, job->request.form, cancellable);

  if (layer != NULL)
    job->shading = ks_shading_new_for_layer (job->board->rules, layer, job->request.kind);
}

static void
shading_done (KsJob *base, GObject *owner)
{
  KS_INSIGHT (owner)->layer_shading = g_steal_pointer (&((InsightJob *) base)->shading);
  publish_shading (KS_INSIGHT (owner));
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
  publish_consequence (self);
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
  self->shading = NULL;
  g_clear_pointer (&self->layer_shading, ks_shading_free);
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

  if (self->wants_facts && self->report == NULL && self->reporting == NULL)
    {
      self->reports_caught = self->wants_caught;
      start (self, &report, self->board, &self->reporting);
    }
  if (self->request.show == SHOW_LAYER && self->layer_shading == NULL && self->shading_job == NULL)
    start (self, &shading, self->board, &self->shading_job);
  if (self->considered != NULL && !self->knows_consequence && self->considering == NULL)
    start (self, &consider, self->considered, &self->considering);

  if (self->request.show == SHOW_WHAT_IF && self->map == NULL &&
      self->request.tile < self->board->rules->n_tiles)
    {
      self->map = ks_what_if_map_new (self->board, self->request.tile, self->visible);
      ks_connect (self->map, "progressed", publish_shading, self);
    }
}

static Request
choose_request (KsInsight *self, const KsRules *rules, KsAnswerKind answer)
{
  Request request = { .show = self->is_active ? layers[self->layer].show : SHOW_NOTHING,
                      .kind = layers[self->layer].kind,
                      .form = self->form < (guint) rules->n_forms ? (int) self->form : 0 };

  if (request.show == SHOW_WHAT_IF)
    request.tile = ks_toolbox_get_state (self->toolbox)->brush.tile;

  /* With no route to show, show how far the piece gets. */
  if (self->wants_facts && request.show == SHOW_NOTHING && answer == KS_ANSWER_NO_ROUTE)
    {
      request.show = SHOW_LAYER;
      request.kind = KS_LAYER_UNREACHABLE;
    }

  return request;
}

/* Forgets what no longer holds or is no longer wanted, and starts on the rest. */
static void
update (KsInsight *self)
{
  const KsBoard *shown = ks_document_get_board (ks_insight_get_document (self));
  KsAnswerKind answer = ks_document_get_answer (ks_insight_get_document (self))->kind;
  const KsBoard *board = answer == KS_ANSWER_ROUTE || answer == KS_ANSWER_NO_ROUTE ? shown : NULL;
  KsLayerKind chosen = layers[self->layer].kind;
  Request before = self->request;
  Request now = choose_request (self, shown->rules, answer);
  gboolean shows_other = board != self->board || now.show != before.show ||
                         now.kind != before.kind || now.form != before.form ||
                         now.tile != before.tile;
  gboolean lacks_caught = self->wants_caught && !self->reports_caught &&
                          (self->report != NULL || self->reporting != NULL);

  if (board != self->board || lacks_caught)
    forget_report (self);
  if (!self->wants_facts)
    ks_job_cancel (&self->reporting);
  if (shows_other)
    forget_shading (self);
  ks_board_set (&self->board, board);
  self->request = now;
  start_what_is_missing (self);

  ks_object_update (G_OBJECT (self), "shows-layer",
                    now.show != SHOW_NOTHING && answer != KS_ANSWER_INCOMPLETE, "needs-form",
                    shown->rules->n_forms > 1 &&
                        (chosen == KS_LAYER_FROM_START || chosen == KS_LAYER_TO_GOAL),
                    NULL);
  if (shows_other)
    publish_shading (self);
  if (lacks_caught)
    g_object_notify (G_OBJECT (self), "report");
}

static void
answer_changed_cb (KsInsight *self)
{
  update (self);
  publish_consequence (self);
  g_object_notify (G_OBJECT (self), "report");
}

static void
ks_insight_notify (GObject *object, GParamSpec *pspec)
{
  if (pspec->flags & G_PARAM_WRITABLE)
    update (KS_INSIGHT (object));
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
  g_clear_object (&self->toolbox);
  g_free (self->consequence);

  G_OBJECT_CLASS (ks_insight_parent_class)->finalize (object);
}

static void
ks_insight_class_init (KsInsightClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = ks_insight_finalize;
  object_class->notify = ks_insight_notify;

  ks_class_add_property (object_class, "active", G_TYPE_BOOLEAN, offsetof (KsInsight, is_active),
                         G_PARAM_READWRITE);
  ks_class_add_property (object_class, "wants-facts", G_TYPE_BOOLEAN,
                         offsetof (KsInsight, wants_facts), G_PARAM_READWRITE);
  ks_class_add_property (object_class, "wants-caught", G_TYPE_BOOLEAN,
                         offsetof (KsInsight, wants_caught), G_PARAM_READWRITE);
  ks_class_add_property (object_class, "layer", G_TYPE_UINT, offsetof (KsInsight, layer),
                         G_PARAM_READWRITE);
  ks_class_add_property (object_class, "form", G_TYPE_UINT, offsetof (KsInsight, form),
                         G_PARAM_READWRITE);
  ks_class_add_property (object_class, "needs-form", G_TYPE_BOOLEAN,
                         offsetof (KsInsight, needs_form), G_PARAM_READABLE);
  ks_class_add_property (object_class, "shows-layer", G_TYPE_BOOLEAN,
                         offsetof (KsInsight, shows_layer), G_PARAM_READABLE);
  ks_class_add_property (object_class, "report", G_TYPE_POINTER, offsetof (KsInsight, report),
                         G_PARAM_READABLE);
  ks_class_add_property (object_class, "shading", G_TYPE_POINTER, offsetof (KsInsight, shading),
                         G_PARAM_READABLE);
  ks_class_add_property (object_class, "consequence", G_TYPE_STRING,
                         offsetof (KsInsight, consequence), G_PARAM_READABLE);
}

static void
ks_insight_init (KsInsight *self)
{
}

KsInsight *
ks_insight_new (KsToolbox *toolbox)
{
  KsInsight *self = g_object_new (KS_TYPE_INSIGHT, NULL);

  self->toolbox = g_object_ref (toolbox);
  ks_connect (toolbox, "notify::state", update, self);
  ks_connect (ks_insight_get_document (self), "notify::answer", answer_changed_cb, self);
  update (self);

  return self;
}

KsDocument *
ks_insight_get_document (KsInsight *self)
{
  return ks_toolbox_get_document (self->toolbox);
}

const char *
ks_insight_get_layer_name (guint layer)
{
  return layer < G_N_ELEMENTS (layers) ? _ (layers[layer].name) : NULL;
}

void
ks_insight_choose_layer (KsInsight *self, const char *id)
{
  for (guint i = 0; i < G_N_ELEMENTS (layers); i++)
    if (g_str_equal (layers[i].id, id))
      g_object_set (self, "layer", i, NULL);
}

gboolean
ks_insight_shows_layer (KsInsight *self)
{
  return self->shows_layer;
}

void
ks_insight_set_visible_area (KsInsight *self, KsArea visible)
{
  self->visible = visible;
  if (self->map != NULL)
    ks_what_if_map_set_visible_area (self->map, visible);
}

const KsReport *
ks_insight_get_report (KsInsight *self)
{
  return self->report;
}

gboolean
ks_report_offers (const KsReport *self, KsImprovement improvement)
{
  switch (improvement)
    {
    case KS_IMPROVE_SOLVABLE:
      return self->facts.routes == 0;
    case KS_IMPROVE_UNIQUE:
      return self->facts.routes > 1;
    case KS_IMPROVE_HARDER:
      return self->facts.routes > 0;
    default:
      return self->may_have_useless;
    }
}

KsShading *
ks_insight_get_shading (KsInsight *self)
{
  return self->shading;
}

gboolean
ks_insight_is_shading_pending (KsInsight *self)
{
  return self->map != NULL ? !ks_what_if_map_is_complete (self->map) : self->shading_job != NULL;
}

char *
ks_insight_explain_empty_shading (KsInsight *self)
{
  if (self->shading == NULL || self->shading->layer->count > 0 ||
      ks_insight_is_shading_pending (self))
    return NULL;

  return self->shading->is_what_if
             ? ks_explain_empty_what_if (self->board, self->request.tile, self->shading->moves,
                                         ks_what_if_map_has_drafts (self->map))
             : ks_explain_empty_layer (self->board, self->request.kind, self->request.form);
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
  publish_consequence (self);
}

const char *
ks_insight_get_consequence (KsInsight *self)
{
  return self->consequence;
}

#include "ui/model/analysis/ks-what-if-map.h"

#include "solver/analysis/ks-what-if.h"
#include "ui/model/ks-job.h"
#include "ui/model/ks-signal.h"

#define BATCH_MICROSECONDS 40000
#define MAX_BATCH_CHANGES 50000

/* A walk over an area, row after row. */
typedef struct
{
  KsArea area;
  int n_done;
} Sweep;

struct _KsWhatIfMap
{
  GObject parent_instance;

  KsBoard *board;
  KsTile tile;
  KsWhatIf *what_if;
  KsShading *shading;
  Sweep visible;
  Sweep whole;
  gboolean has_drafts;
  GCancellable *working;
};

G_DEFINE_FINAL_TYPE (KsWhatIfMap, ks_what_if_map, G_TYPE_OBJECT)

static guint progressed_signal;

typedef struct
{
  KsSquare square;
  int moves;
} Change;

typedef struct
{
  KsJob job;
  KsBoard *board;
  KsTile tile;
  KsWhatIf *what_if;
  gboolean is_whole;
  Sweep sweep;
  KsArea known;
  GArray *changes;
  gboolean has_drafts;
} BatchJob;

static void start_batch (KsWhatIfMap *self);

static gboolean
is_finished (Sweep sweep)
{
  return sweep.n_done >= sweep.area.rows * sweep.area.columns;
}

static void
batch_run (KsJob *base, GCancellable *cancellable)
{
  BatchJob *job = (BatchJob *) base;
  Sweep *sweep = &job->sweep;
  gint64 deadline = g_get_monotonic_time () + BATCH_MICROSECONDS;

  if (job->what_if == NULL)
    job->what_if = ks_what_if_new (job->board, cancellable);

  while (!g_cancellable_is_cancelled (cancellable) && !is_finished (*sweep) &&
         job->changes->len < MAX_BATCH_CHANGES && g_get_monotonic_time () < deadline)
    {
      Change change = { .square = { sweep->area.row + sweep->n_done / sweep->area.columns,
                                    sweep->area.column + sweep->n_done % sweep->area.columns } };

      sweep->n_done++;
      if (ks_area_contains (job->known, change.square))
        continue;

      change.moves = ks_what_if_paint (job->what_if, change.square, job->tile, cancellable);
      if (change.moves == KS_WHAT_IF_DRAFT)
        job->has_drafts = TRUE;
      else if (change.moves != ks_what_if_get_moves (job->what_if))
        g_array_append_val (job->changes, change);
    }
}

static void
batch_done (KsJob *base, GObject *owner)
{
  BatchJob *job = (BatchJob *) base;
  KsWhatIfMap *self = KS_WHAT_IF_MAP (owner);

  if (self->what_if == NULL)
    {
      self->what_if = ks_what_if_ref (job->what_if);
      self->shading = ks_shading_new_what_if (self->board, ks_what_if_get_moves (self->what_if));
    }

  for (guint i = 0; i < job->changes->len; i++)
    ks_shading_put_what_if (self->shading, g_array_index (job->changes, Change, i).square,
                            g_array_index (job->changes, Change, i).moves);

  self->has_drafts |= job->has_drafts;
  if (job->is_whole)
    self->whole = job->sweep;
  else if (ks_area_equal (job->sweep.area, self->visible.area))
    self->visible = job->sweep;

  start_batch (self);
  g_signal_emit (self, progressed_signal, 0);
}

static void
batch_clear (KsJob *base)
{
  BatchJob *job = (BatchJob *) base;

  ks_board_unref (job->board);
  g_clear_pointer (&job->what_if, ks_what_if_unref);
  g_array_unref (job->changes);
}

static void
start_batch (KsWhatIfMap *self)
{
  static const KsJobClass klass = { sizeof (BatchJob), batch_run, batch_done, batch_clear };
  BatchJob job = { .tile = self->tile, .is_whole = is_finished (self->visible) };

  if (is_finished (self->whole))
    return;

  job.board = ks_board_ref (self->board);
  job.what_if = self->what_if != NULL ? ks_what_if_ref (self->what_if) : NULL;
  job.sweep = job.is_whole ? self->whole : self->visible;
  job.known = job.is_whole ? self->visible.area : (KsArea){ 0 };
  job.changes = g_array_new (FALSE, FALSE, sizeof (Change));
  ks_job_start (&klass, &job.job, G_OBJECT (self), &self->working);
}

static void
ks_what_if_map_finalize (GObject *object)
{
  KsWhatIfMap *self = KS_WHAT_IF_MAP (object);

  ks_job_cancel (&self->working);
  ks_board_unref (self->board);
  g_clear_pointer (&self->what_if, ks_what_if_unref);
  g_clear_pointer (&self->shading, ks_shading_free);

  G_OBJECT_CLASS (ks_what_if_map_parent_class)->finalize (object);
}

static void
ks_what_if_map_class_init (KsWhatIfMapClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ks_what_if_map_finalize;

  progressed_signal = ks_signal_new (klass, "progressed", 0);
}

static void
ks_what_if_map_init (KsWhatIfMap *self)
{
}

KsWhatIfMap *
ks_what_if_map_new (const KsBoard *board, KsTile tile, KsArea visible)
{
  KsWhatIfMap *self = g_object_new (KS_TYPE_WHAT_IF_MAP, NULL);

  self->board = ks_board_ref (board);
  self->tile = tile;
  self->whole.area = ks_board_get_area (board);
  ks_what_if_map_set_visible_area (self, visible);
  start_batch (self);

  return self;
}

void
ks_what_if_map_set_visible_area (KsWhatIfMap *self, KsArea visible)
{
  visible = ks_area_intersect (visible, self->whole.area);
  if (!ks_area_equal (visible, self->visible.area))
    self->visible = (Sweep){ visible, 0 };
}

KsShading *
ks_what_if_map_get_shading (KsWhatIfMap *self)
{
  return self->shading;
}

gboolean
ks_what_if_map_is_complete (KsWhatIfMap *self)
{
  return is_finished (self->whole);
}

gboolean
ks_what_if_map_has_drafts (KsWhatIfMap *self)
{
  return self->has_drafts;
}

#include "ui/model/document/ks-live-solver.h"

#include "ui/model/ks-job.h"
#include "ui/model/ks-signal.h"

struct _KsLiveSolver
{
  GObject parent_instance;

  KsBoard *board;
  KsAnswer answer;
  GCancellable *solving;
};

G_DEFINE_FINAL_TYPE (KsLiveSolver, ks_live_solver, G_TYPE_OBJECT)

static guint solved_signal;

typedef struct
{
  KsJob job;
  KsBoard *board;
  KsAnswer answer;
} SolveJob;

static void solve (KsLiveSolver *self);

static void
solve_run (KsJob *base, GCancellable *cancellable)
{
  SolveJob *job = (SolveJob *) base;

  job->answer = ks_answer_find (job->board, ks_board_get_start_position (job->board), cancellable);
}

static void
solve_done (KsJob *base, GObject *owner)
{
  SolveJob *job = (SolveJob *) base;
  KsLiveSolver *self = KS_LIVE_SOLVER (owner);

  ks_answer_clear (&self->answer);
  self->answer = job->answer;
  job->answer = (KsAnswer){ 0 };

  if (job->board != self->board)
    solve (self);

  g_signal_emit (self, solved_signal, 0);
}

static void
solve_clear (KsJob *base)
{
  SolveJob *job = (SolveJob *) base;

  ks_board_unref (job->board);
  ks_answer_clear (&job->answer);
}

static void
solve (KsLiveSolver *self)
{
  static const KsJobClass klass = { sizeof (SolveJob), solve_run, solve_done, solve_clear };
  SolveJob job = { .board = ks_board_ref (self->board) };

  self->answer.kind = KS_ANSWER_PENDING;
  ks_job_start (&klass, &job.job, G_OBJECT (self), &self->solving);
}

static void
ks_live_solver_dispose (GObject *object)
{
  KsLiveSolver *self = KS_LIVE_SOLVER (object);

  ks_job_cancel (&self->solving);
  ks_board_set (&self->board, NULL);
  ks_answer_clear (&self->answer);

  G_OBJECT_CLASS (ks_live_solver_parent_class)->dispose (object);
}

static void
ks_live_solver_class_init (KsLiveSolverClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ks_live_solver_dispose;

  solved_signal = ks_signal_new (klass, "solved", 0);
}

static void
ks_live_solver_init (KsLiveSolver *self)
{
}

KsLiveSolver *
ks_live_solver_new (void)
{
  return g_object_new (KS_TYPE_LIVE_SOLVER, NULL);
}

gboolean
ks_live_solver_set_board (KsLiveSolver *self, const KsBoard *board, KsSolveWhen when)
{
  gboolean is_related = self->board != NULL && ks_board_same_shape (self->board, board);

  if (board == self->board)
    return FALSE;

  ks_board_set (&self->board, board);
  if (!is_related)
    ks_answer_clear (&self->answer);

  if (!ks_board_check_complete (board, NULL))
    {
      ks_job_cancel (&self->solving);
      ks_answer_clear (&self->answer);
      self->answer.kind = KS_ANSWER_INCOMPLETE;
    }
  else if (when == KS_SOLVE_NOW || self->solving == NULL || !is_related)
    {
      solve (self);
    }

  return TRUE;
}

const KsAnswer *
ks_live_solver_get_answer (KsLiveSolver *self)
{
  return &self->answer;
}

#include "solver/generate/ks-generate.h"

#include "solver/generate/design/ks-design-find.h"
#include "solver/generate/ks-likeness.h"
#include "solver/generate/ks-wording.h"

/* A search takes up to 64 bytes a square and layer, so large boards get fewer threads. */
#define MAX_SQUARES_AT_ONCE (1 << 24)
#define WATCH_INTERVAL (10 * G_TIME_SPAN_MILLISECOND)

typedef struct
{
  const KsGenerateRequest *request;
  GCancellable *cancellable; /* the caller's */
  GCancellable *stop;        /* cancelled by that, or when the time is up */
  gint64 begin;
  gint64 deadline;
  int n_threads;

  KsFind *finds;      /* one for each board asked for */
  GHashTable *boards; /* the same boards, to tell a duplicate */
  KsTraits nearest;   /* the best of what fell short */
  int n_done;         /* atomic: searches that ended with a board */
} Run;

typedef struct
{
  int index; /* of the board that it is for */
  int round;
  KsRandom rng;
  gint64 duration; /* of a search for the longest, or 0 */
  KsFind find;
} Job;

static void
search_built_in (const Run *run, Job *job)
{
  const KsGenerateRequest *request = run->request;
  g_autoptr (KsCandidate) candidate = ks_candidate_new (
      request->rules, request->rows, request->columns, request->allows_extensions, run->stop);

  candidate->rng = job->rng;
  if (job->duration == 0)
    job->find = ks_find_requested (candidate, request, job->round >= KS_POLISHED_ROUNDS);
  else
    {
      ks_candidate_load (candidate, run->finds[job->index].board);
      ks_find_longest (candidate, request, g_get_monotonic_time () + job->duration, &job->find);
    }
}

static void
search_design (const Run *run, Job *job)
{
  const KsGenerateRequest *request = run->request;
  g_autoptr (KsDesign) design =
      ks_design_new (request->rules, request->rows, request->columns, run->stop);

  design->rng = job->rng;
  if (job->duration == 0)
    job->find = ks_design_find_requested (design, request, job->round);
  else
    ks_design_find_longest (design, run->finds[job->index].board, request,
                            g_get_monotonic_time () + job->duration, &job->find);
}

static void
search (Run *run, Job *job)
{
  const KsGenerateRequest *request = run->request;

  if (job->duration > 0)
    job->find.traits = run->finds[job->index].traits;

  if (request->rules->is_built_in)
    search_built_in (run, job);
  else
    search_design (run, job);

  if (job->duration == 0 && job->find.board != NULL &&
      g_atomic_int_add (&run->n_done, 1) < request->count && request->found_func != NULL)
    request->found_func ();
}

typedef struct
{
  Run *run;
  GAsyncQueue *ended; /* of Job */
} Batch;

static void
work_cb (gpointer data, gpointer user_data)
{
  Batch *batch = user_data;

  if (!g_cancellable_is_cancelled (batch->run->stop))
    search (batch->run, data);
  g_async_queue_push (batch->ended, data);
}

/* Reports progress, and stops the searches when it is time. */
static void
watch (Run *run)
{
  const KsGenerateRequest *request = run->request;
  gint64 now = g_get_monotonic_time ();
  gint64 permille = (now - run->begin) * 1000 / MAX (run->deadline - run->begin, 1);

  if (!request->wants_most_moves)
    permille = MAX (permille, g_atomic_int_get (&run->n_done) * 1000L / request->count);
  if (request->permille != NULL)
    g_atomic_int_set (request->permille, (int) MIN (permille, 999));
  if (now >= run->deadline || g_cancellable_is_cancelled (run->cancellable))
    g_cancellable_cancel (run->stop);
}

/* Takes a job's board if it is new, in place of a shorter one. */
static void
collect (Run *run, KsFind find, KsFind *slot)
{
  g_autoptr (KsBoard) board = find.board;

  if (board == NULL)
    {
      if (ks_traits_get_shortfall (find.traits, run->request) <
          ks_traits_get_shortfall (run->nearest, run->request))
        run->nearest = find.traits;
    }
  else if (find.traits.moves > slot->traits.moves && !g_hash_table_contains (run->boards, board))
    {
      if (slot->board != NULL)
        g_hash_table_remove (run->boards, slot->board);
      g_hash_table_add (run->boards, g_steal_pointer (&board));
      *slot = find;
    }
}

/* The results are taken in the order of the jobs, so it does not matter which thread was first. */
static void
run_jobs (Run *run, GArray *jobs)
{
  g_autoptr (GAsyncQueue) ended = g_async_queue_new ();
  Batch batch = { run, ended };
  GThreadPool *pool = g_thread_pool_new (work_cb, &batch, run->n_threads, FALSE, NULL);

  for (guint i = 0; i < jobs->len; i++)
    g_thread_pool_push (pool, &g_array_index (jobs, Job, i), NULL);
  for (guint n_ended = 0; n_ended < jobs->len;)
    {
      watch (run);
      n_ended += g_async_queue_timeout_pop (ended, WATCH_INTERVAL) != NULL;
    }
  g_thread_pool_free (pool, FALSE, TRUE);

  for (guint i = 0; i < jobs->len; i++)
    {
      const Job *job = &g_array_index (jobs, Job, i);

      collect (run, job->find, &run->finds[job->index]);
    }
}

static void
add_job (GArray *jobs, const Run *run, int index, int round, gint64 duration)
{
  KsRandom rng = ks_random_fork (ks_random_fork ((KsRandom){ run->request->seed }, index), round);
  Job job = { index, round, rng, duration, .find.traits.moves = KS_NO_ROUTE };

  g_array_append_val (jobs, job);
}

static int
count_found (const Run *run)
{
  return (int) g_hash_table_size (run->boards);
}

/* Each round searches again for the boards that were duplicates. */
static void
find_all (Run *run)
{
  int count = run->request->count;

  for (int round = 0; count_found (run) < count && !g_cancellable_is_cancelled (run->stop); round++)
    {
      g_autoptr (GArray) jobs = g_array_new (FALSE, FALSE, sizeof (Job));

      for (int i = 0; i < count; i++)
        if (run->finds[i].board == NULL)
          add_job (jobs, run, i, round, 0);
      run_jobs (run, jobs);
    }
}

/* Shares out the time that is left. Spare threads make second tries. */
static void
lengthen_all (Run *run)
{
  g_autoptr (GArray) jobs = g_array_new (FALSE, FALSE, sizeof (Job));
  int count = run->request->count;
  int n_shifts = (count + run->n_threads - 1) / run->n_threads;
  gint64 duration = (run->deadline - g_get_monotonic_time ()) / n_shifts;

  for (int i = 0; i < n_shifts * run->n_threads && duration > 0; i++)
    add_job (jobs, run, i % count, -1 - i / count, duration);
  run_jobs (run, jobs);
}

static KsPack *
make_pack (const Run *run)
{
  KsPack *pack = ks_pack_new ();

  for (int i = 0; i < run->request->count; i++)
    {
      g_autofree char *title = ks_make_title (run->request->seed, i);
      g_autoptr (KsEntry) entry = ks_entry_new (&(KsEntry){ run->finds[i].board, .title = title });

      ks_pack_append (pack, entry);
    }

  return pack;
}

static int
count_threads (const KsGenerateRequest *request)
{
  int n_threads = request->n_threads > 0 ? request->n_threads : (int) g_get_num_processors ();
  const KsRules *rules = request->rules;
  int size = rules->is_built_in
                 ? request->rows * request->columns
                 : (int) ks_count_positions (
                       rules, request->rows, request->columns,
                       ks_design_get_max_stars (rules, request->rows, request->columns));

  return CLAMP (MAX_SQUARES_AT_ONCE / size, 1, n_threads);
}

KsPack *
ks_generate (const KsGenerateRequest *request, GCancellable *cancellable, GError **error)
{
  g_autoptr (GCancellable) stop = g_cancellable_new ();
  g_autoptr (GHashTable) boards = g_hash_table_new_full (ks_board_hash_alike, ks_boards_are_alike,
                                                         (GDestroyNotify) ks_board_unref, NULL);
  g_autofree KsFind *finds = NULL;
  Run run = { request, cancellable, stop, .boards = boards, .nearest.moves = KS_NO_ROUTE };

  g_return_val_if_fail (request->count > 0, NULL);

  if (!ks_check_request (request, error))
    return NULL;

  finds = g_new0 (KsFind, request->count);
  run.finds = finds;
  run.n_threads = count_threads (request);
  run.begin = g_get_monotonic_time ();
  run.deadline = run.begin + (gint64) (request->seconds * G_TIME_SPAN_SECOND);

  find_all (&run);
  if (request->wants_most_moves && count_found (&run) == request->count)
    lengthen_all (&run);

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  if (count_found (&run) < request->count)
    {
      ks_explain_failure (request, count_found (&run), run.nearest, error);
      return NULL;
    }

  if (request->permille != NULL)
    g_atomic_int_set (request->permille, 1000);
  return make_pack (&run);
}

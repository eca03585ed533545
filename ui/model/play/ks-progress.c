#include "ui/model/play/ks-progress.h"

#include "solver/text/ks-writer.h"
#include "ui/model/ks-job.h"
#include "ui/model/ks-signal.h"
#include "ui/model/play/ks-progress-file.h"

/* A larger board is not copied into the file. Its game still resumes when it is opened. */
#define MAX_KEPT_SQUARES (500 * 500)

/* After a write that failed. The wait doubles each time that it has passed. */
#define FIRST_RETRY_SECONDS 1
#define LONGEST_RETRY_SECONDS 60

struct _KsProgress
{
  GObject parent_instance;

  char *path;
  GKeyFile *keys;     /* the file as last read, with the changes since; NULL until it is loaded */
  GPtrArray *changes; /* of KsProgressChange: those yet to write, oldest first, one to a board */
  GList *waiting;     /* of Follower: those that have yet to resume their game */

  GCancellable *merging;
  guint n_merges_wanted;
  guint n_merges_done;
  guint retry_seconds; /* 0 unless the last merge failed */
  guint retry_source;

  KsBoard *marked_board;
  KsOrigin marked_origin;
};

G_DEFINE_FINAL_TYPE (KsProgress, ks_progress, G_TYPE_OBJECT)

static guint loaded_signal;
static guint results_changed_signal;
static guint game_loaded_signal;
static guint warning_signal;

/* Reference-counted. It outlives its game until what was played there is among the changes. */
typedef struct
{
  KsProgress *progress;
  KsGame *game;            /* NULL once it is gone */
  KsProgressChange *state; /* without a name and a board until a worker has made them */
  guint merge_to_wait_for;
  gboolean is_ready;
  GCancellable *naming;
} Follower;

typedef struct
{
  KsJob job;
  KsProgress *progress; /* kept alive, so that no write is dropped */
  char *path;
  GPtrArray *changes;
  char *known;
  GKeyFile *keys;
  gboolean has_new_keys; /* The file has more than was known. */
  char *notice;
  GError *error;
} MergeJob;

static void start_merge (KsProgress *self);
static void resume_ready_games (KsProgress *self);

static GPtrArray *
new_changes (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) ks_progress_change_free);
}

/* Appends a copy of @change, in place of any earlier one for its board. */
static void
add_change (GPtrArray *changes, const KsProgressChange *change)
{
  KsProgressChange *copy = ks_progress_change_copy (change);

  for (guint i = 0; i < changes->len; i++)
    {
      const KsProgressChange *earlier = changes->pdata[i];

      if (g_str_equal (earlier->name, copy->name))
        {
          if (ks_best_beats (earlier->win, copy->win))
            copy->win = earlier->win;
          if (!ks_origin_is_generated (copy->origin))
            copy->origin = earlier->origin;
          g_ptr_array_remove_index (changes, i);
          break;
        }
    }
  g_ptr_array_add (changes, copy);
}

/* Returns the number of a merge that begins no earlier than now. */
static guint
request_merge (KsProgress *self)
{
  self->n_merges_wanted = self->n_merges_done + (self->merging != NULL ? 2 : 1);
  start_merge (self);

  return self->n_merges_wanted;
}

static void
retry_cb (void *progress)
{
  KsProgress *self = progress;

  self->retry_source = 0;
  self->retry_seconds = MIN (2 * self->retry_seconds, LONGEST_RETRY_SECONDS);
  request_merge (self);
}

static void
merge_run (KsJob *base, GCancellable *cancellable)
{
  MergeJob *job = (MergeJob *) base;
  g_autofree char *text = NULL;

  job->keys =
      ks_progress_file_merge (job->path, job->changes, job->known, &job->notice, &job->error);
  if (job->keys != NULL)
    {
      text = g_key_file_to_data (job->keys, NULL, NULL);
      job->has_new_keys = g_strcmp0 (text, job->known) != 0;
    }
}

static void
take_merged_keys (KsProgress *self, MergeJob *job)
{
  g_clear_pointer (&self->keys, g_key_file_unref);
  self->keys = g_steal_pointer (&job->keys);
  for (guint i = 0; i < self->changes->len; i++)
    ks_progress_keys_apply (self->keys, self->changes->pdata[i]);
  self->retry_seconds = 0;
}

static void
retry_later (KsProgress *self, MergeJob *job)
{
  g_autoptr (GPtrArray) since = self->changes;

  self->changes = g_ptr_array_ref (job->changes);
  for (guint i = 0; i < since->len; i++)
    add_change (self->changes, since->pdata[i]);

  if (self->keys == NULL)
    self->keys = g_key_file_new ();
  self->retry_seconds = MAX (self->retry_seconds, FIRST_RETRY_SECONDS);
  self->retry_source = g_timeout_add_once (self->retry_seconds * 1000, retry_cb, self);
}

static void
merge_done (KsJob *base, GObject *owner)
{
  MergeJob *job = (MergeJob *) base;
  KsProgress *self = KS_PROGRESS (owner);
  gboolean was_loaded = self->keys != NULL;
  gboolean had_failed = self->retry_seconds > 0;

  self->n_merges_done++;
  if (job->error == NULL)
    take_merged_keys (self, job);
  else
    retry_later (self, job);

  if (job->notice != NULL)
    g_signal_emit (self, warning_signal, 0, job->notice);
  /* Once is enough to hear that the disk is full. */
  if (job->error != NULL && !had_failed)
    g_signal_emit (self, warning_signal, 0, job->error->message);
  if (!was_loaded)
    g_signal_emit (self, loaded_signal, 0);
  if (job->has_new_keys || !was_loaded)
    g_signal_emit (self, results_changed_signal, 0);

  resume_ready_games (self);
  start_merge (self);
}

static void
merge_clear (KsJob *base)
{
  MergeJob *job = (MergeJob *) base;

  g_free (job->path);
  g_free (job->known);
  g_free (job->notice);
  g_ptr_array_unref (job->changes);
  g_clear_pointer (&job->keys, g_key_file_unref);
  g_clear_error (&job->error);
  g_object_unref (job->progress);
}

/* Does nothing unless one is wanted and none is under way. */
static void
start_merge (KsProgress *self)
{
  static const KsJobClass klass = { sizeof (MergeJob), merge_run, merge_done, merge_clear };
  MergeJob job = { .changes = self->changes };

  if (self->merging != NULL || self->n_merges_done == self->n_merges_wanted)
    return;

  g_clear_handle_id (&self->retry_source, g_source_remove);
  self->changes = new_changes ();
  job.progress = g_object_ref (self);
  job.path = g_strdup (self->path);
  job.known = self->keys != NULL ? g_key_file_to_data (self->keys, NULL, NULL) : NULL;
  ks_job_start (&klass, &job.job, G_OBJECT (self), &self->merging);
}

static void
ks_progress_finalize (GObject *object)
{
  KsProgress *self = KS_PROGRESS (object);

  g_clear_handle_id (&self->retry_source, g_source_remove);
  g_clear_pointer (&self->keys, g_key_file_unref);
  g_ptr_array_unref (self->changes);
  ks_board_set (&self->marked_board, NULL);
  g_free (self->path);

  G_OBJECT_CLASS (ks_progress_parent_class)->finalize (object);
}

static void
ks_progress_class_init (KsProgressClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ks_progress_finalize;

  loaded_signal = ks_signal_new (klass, "loaded", 0);
  results_changed_signal = ks_signal_new (klass, "results-changed", 0);
  game_loaded_signal = ks_signal_new (klass, "game-loaded", 0);
  warning_signal = ks_signal_new (klass, "warning", 1, G_TYPE_STRING);
}

static void
ks_progress_init (KsProgress *self)
{
  self->changes = new_changes ();
}

KsProgress *
ks_progress_new (const char *path)
{
  KsProgress *self = g_object_new (KS_TYPE_PROGRESS, NULL);

  self->path = g_strdup (path);
  request_merge (self);

  return self;
}

void
ks_progress_flush (KsProgress *self)
{
  if (self->changes->len > 0 || self->merging != NULL)
    request_merge (self);
}

KsBest
ks_progress_get_best (KsProgress *self, const char *name)
{
  if (self->keys == NULL || name == NULL)
    return (KsBest){ 0 };

  return ks_progress_keys_get_best (self->keys, name);
}

gboolean
ks_progress_is_unfinished (KsProgress *self, const char *name)
{
  return self->keys != NULL && ks_progress_keys_is_unfinished (self->keys, name);
}

static void
follower_clear (Follower *follower)
{
  g_object_unref (follower->progress);
  ks_progress_change_free (follower->state);
}

static void
follower_unref (Follower *follower)
{
  g_rc_box_release_full (follower, (GDestroyNotify) follower_clear);
}

static void
record (KsProgress *self, const KsProgressChange *change)
{
  gboolean is_best = ks_best_beats (change->win, ks_progress_get_best (self, change->name));

  ks_progress_keys_apply (self->keys, change);
  add_change (self->changes, change);
  request_merge (self);
  if (is_best)
    g_signal_emit (self, results_changed_signal, 0);
}

/* Only a real change is recorded, or an idle game would erase another instance's on its board. */
static void
record_game (Follower *follower)
{
  KsGame *game = follower->game;
  KsProgressChange *state = follower->state;
  gboolean is_won = ks_game_is_won (game);
  KsBest win = { is_won ? ks_game_get_moves (game) : 0, ks_game_is_assisted (game) };
  gboolean is_better = ks_best_beats (win, state->win);
  g_autofree char *moves =
      !is_won && ks_game_get_moves (game) > 0 ? ks_game_write_moves (game) : NULL;
  gboolean is_assisted = moves != NULL && ks_game_is_assisted (game);

  if (!is_better && g_strcmp0 (moves, state->moves) == 0 && is_assisted == state->is_assisted)
    return;

  g_free (state->moves);
  state->moves = g_steal_pointer (&moves);
  state->is_assisted = is_assisted;
  if (is_better)
    state->win = win;
  if (follower->is_ready)
    record (follower->progress, state);
}

/* The first release stored a win on a daily puzzle without its day. */
static void
record_missing_day (KsProgress *self, const KsProgressChange *state)
{
  if (state->origin.day == KS_NO_DAY || ks_progress_get_best (self, state->name).moves == 0 ||
      ks_progress_get_day_state (self, state->origin.day) == KS_DAY_SOLVED)
    return;

  record (self, state);
  g_signal_emit (self, results_changed_signal, 0);
}

static void
resume (Follower *follower)
{
  GKeyFile *keys = follower->progress->keys;
  const KsProgressChange *state = follower->state;
  g_autoptr (KsGame) game = follower->game != NULL ? g_object_ref (follower->game) : NULL;
  g_autofree char *moves = ks_progress_keys_dup_moves (keys, state->name);
  gboolean is_assisted = g_key_file_get_boolean (keys, state->name, "assisted", NULL);

  follower->is_ready = TRUE;
  if (state->moves != NULL || state->win.moves > 0)
    record (follower->progress, state);

  if (game != NULL && moves != NULL && ks_game_get_moves (game) == 0)
    ks_game_resume (game, moves, is_assisted);
  if (moves == NULL)
    record_missing_day (follower->progress, state);
  g_signal_emit (follower->progress, game_loaded_signal, 0);
}

/* In the order in which they began, so that the latest game stays the latest. */
static void
resume_ready_games (KsProgress *self)
{
  while (self->waiting != NULL)
    {
      Follower *follower = self->waiting->data;

      if (follower->state->name == NULL || self->n_merges_done < follower->merge_to_wait_for)
        return;

      self->waiting = g_list_delete_link (self->waiting, self->waiting);
      resume (follower);
      follower_unref (follower);
    }
}

typedef struct
{
  KsJob job;
  Follower *follower;
  KsPack *pack;
  char *name;
  GRefString *text;
} NameJob;

static void
name_run (KsJob *base, GCancellable *cancellable)
{
  NameJob *job = (NameJob *) base;
  const KsBoard *board = ks_pack_get (job->pack, 0)->board;

  job->name = ks_progress_name_board (board);
  if (board->rows * board->columns <= MAX_KEPT_SQUARES)
    {
      g_autoptr (GBytes) text = ks_write_pack (job->pack);

      job->text =
          g_ref_string_new_len (g_bytes_get_data (text, NULL), (gssize) g_bytes_get_size (text));
    }
}

static void
name_done (KsJob *base, GObject *owner)
{
  NameJob *job = (NameJob *) base;

  job->follower->state->name = g_steal_pointer (&job->name);
  job->follower->state->board = g_steal_pointer (&job->text);
  resume_ready_games (KS_PROGRESS (owner));
}

static void
name_clear (KsJob *base)
{
  NameJob *job = (NameJob *) base;

  ks_pack_free (job->pack);
  g_free (job->name);
  g_clear_pointer (&job->text, g_ref_string_release);
}

static void
game_gone_cb (Follower *follower)
{
  follower->game = NULL;
  follower_unref (follower);
}

void
ks_progress_follow (KsProgress *self, KsGame *game, const KsEntry *entry)
{
  static const KsJobClass klass = { sizeof (NameJob), name_run, name_done, name_clear };
  Follower *follower = g_rc_box_new (Follower);
  NameJob job = { .follower = follower, .pack = ks_pack_new_for_entry (entry) };

  /* The file is read again first, as another instance may have played on this board. */
  *follower = (Follower){ .progress = g_object_ref (self),
                          .game = game,
                          .state = g_new0 (KsProgressChange, 1),
                          .merge_to_wait_for = request_merge (self) };
  if (self->marked_board != NULL && ks_board_equal (self->marked_board, entry->board))
    follower->state->origin = self->marked_origin;

  self->waiting = g_list_append (self->waiting, g_rc_box_acquire (follower));
  g_object_set_data_full (G_OBJECT (game), "ks-follower", follower, (GDestroyNotify) game_gone_cb);
  g_signal_connect_swapped (game, "notify::moves", G_CALLBACK (record_game), follower);
  g_signal_connect_swapped (game, "notify::hint", G_CALLBACK (record_game), follower);
  ks_job_start (&klass, &job.job, G_OBJECT (self), &follower->naming);
}

void
ks_progress_mark_origin (KsProgress *self, const KsBoard *board, KsOrigin origin)
{
  ks_board_set (&self->marked_board, board);
  self->marked_origin = origin;
}

KsDayState
ks_progress_get_day_state (KsProgress *self, KsDay day)
{
  return self->keys != NULL ? ks_progress_keys_get_day_state (self->keys, day) : KS_DAY_UNPLAYED;
}

guint
ks_progress_count_streak (KsProgress *self, KsDay today)
{
  KsDay last = ks_progress_get_day_state (self, today) == KS_DAY_SOLVED ? today : today - 1;
  guint count = 0;

  while (ks_progress_get_day_state (self, last - count) == KS_DAY_SOLVED)
    count++;

  return count;
}

char *
ks_progress_dup_endless_board (KsProgress *self, KsOrigin origin)
{
  return self->keys != NULL ? ks_progress_keys_dup_endless_board (self->keys, origin) : NULL;
}

guint
ks_progress_count_endless (KsProgress *self, KsOrigin origin)
{
  return self->keys != NULL ? ks_progress_keys_count_endless (self->keys, origin) : 0;
}

KsBest
ks_progress_get_best_for_game (KsProgress *self, KsGame *game)
{
  const Follower *follower = g_object_get_data (G_OBJECT (game), "ks-follower");

  return ks_progress_get_best (self, follower->state->name);
}

char *
ks_progress_dup_unfinished (KsProgress *self)
{
  return self->keys != NULL ? ks_progress_keys_dup_last_board (self->keys) : NULL;
}

gboolean
ks_progress_get_unfinished_difficulty (KsProgress *self, KsDifficulty *difficulty)
{
  *difficulty = KS_DIFFICULTY_NONE;

  return self->keys != NULL && ks_progress_keys_get_last_difficulty (self->keys, difficulty);
}

KsDay
ks_progress_get_unfinished_day (KsProgress *self)
{
  return self->keys != NULL ? ks_progress_keys_get_last_day (self->keys) : KS_NO_DAY;
}

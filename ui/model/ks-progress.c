#include "ui/model/ks-progress.h"

#include "solver/text/ks-writer.h"
#include "ui/model/ks-job.h"
#include "ui/model/ks-progress-file.h"

#include <glib/gi18n-lib.h>

/* A larger board is not copied into the file. Its game still resumes when it is opened. */
#define MAX_KEPT_SQUARES (500 * 500)

struct _KsProgress
{
  GObject parent_instance;

  char *path;
  GKeyFile *keys; /* NULL until it is loaded */
  gboolean may_write;
  gboolean is_dirty;
  gboolean has_failed;
  GCancellable *working;
};

G_DEFINE_FINAL_TYPE (KsProgress, ks_progress, G_TYPE_OBJECT)

static guint changed_signal;
static guint trouble_signal;

/* Belongs to the game that it follows. */
typedef struct
{
  KsProgress *progress;
  KsGame *game;
  char *name;
  char *text;
  gboolean has_resumed;
  GCancellable *naming;
} Follower;

typedef struct
{
  KsJob job;
  char *path;
  GBytes *contents; /* to save; NULL to load */
  GKeyFile *keys;
  gboolean may_write;
  char *message;
} FileJob;

static void start_file_job (KsProgress *self, GBytes *contents);

static void
file_run (KsJob *base, GCancellable *cancellable)
{
  FileJob *job = (FileJob *) base;
  g_autoptr (GError) error = NULL;

  if (job->contents == NULL)
    job->keys = ks_progress_file_load (job->path, &job->message, &job->may_write);
  else if (!ks_progress_file_save (job->path, job->contents, &error))
    job->message = g_strdup (error->message);
}

static void
save_if_dirty (KsProgress *self)
{
  gsize length;
  char *text;

  if (!self->is_dirty || !self->may_write || self->working != NULL)
    return;

  self->is_dirty = FALSE;
  text = g_key_file_to_data (self->keys, &length, NULL);
  start_file_job (self, g_bytes_new_take (text, length));
}

static void
file_done (KsJob *base, GObject *owner)
{
  FileJob *job = (FileJob *) base;
  KsProgress *self = KS_PROGRESS (owner);

  /* Once is enough to hear that the disk is full. */
  if (job->message != NULL && !self->has_failed)
    g_signal_emit (self, trouble_signal, 0, job->message);
  self->has_failed = job->message != NULL && job->contents != NULL;

  if (job->keys != NULL)
    {
      self->keys = g_steal_pointer (&job->keys);
      self->may_write = job->may_write;
      g_signal_emit (self, changed_signal, 0);
    }

  save_if_dirty (self);
}

static void
file_clear (KsJob *base)
{
  FileJob *job = (FileJob *) base;

  g_free (job->path);
  g_free (job->message);
  g_clear_pointer (&job->contents, g_bytes_unref);
  g_clear_pointer (&job->keys, g_key_file_unref);
}

static void
start_file_job (KsProgress *self, GBytes *contents)
{
  static const KsJobClass klass = { sizeof (FileJob), file_run, file_done, file_clear };
  FileJob job = { .path = g_strdup (self->path), .contents = contents };

  ks_job_start (&klass, &job.job, G_OBJECT (self), &self->working);
}

static void
ks_progress_finalize (GObject *object)
{
  KsProgress *self = KS_PROGRESS (object);

  ks_job_cancel (&self->working);
  g_clear_pointer (&self->keys, g_key_file_unref);
  g_free (self->path);

  G_OBJECT_CLASS (ks_progress_parent_class)->finalize (object);
}

static void
ks_progress_class_init (KsProgressClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ks_progress_finalize;

  changed_signal = g_signal_new ("changed", KS_TYPE_PROGRESS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  trouble_signal = g_signal_new ("trouble", KS_TYPE_PROGRESS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
ks_progress_init (KsProgress *self)
{
}

KsProgress *
ks_progress_new (const char *path)
{
  KsProgress *self = g_object_new (KS_TYPE_PROGRESS, NULL);

  self->path = g_strdup (path);
  start_file_job (self, NULL);

  return self;
}

void
ks_progress_flush (KsProgress *self)
{
  self->is_dirty |= self->has_failed;
  save_if_dirty (self);
}

gboolean
ks_progress_is_loaded (KsProgress *self)
{
  return self->keys != NULL;
}

KsBest
ks_progress_get_best (KsProgress *self, const char *name)
{
  if (self->keys == NULL || name == NULL)
    return (KsBest){ 0 };

  return (KsBest){ g_key_file_get_integer (self->keys, name, "best", NULL),
                   g_key_file_get_boolean (self->keys, name, "best-assisted", NULL) };
}

gboolean
ks_progress_is_unfinished (KsProgress *self, const char *name)
{
  return self->keys != NULL && g_key_file_has_key (self->keys, name, "moves", NULL);
}

/* Sets a key, or with NULL removes it. */
static void
put (KsProgress *self, const char *group, const char *key, const char *value)
{
  g_autofree char *before = g_key_file_get_string (self->keys, group, key, NULL);

  if (g_strcmp0 (value, before) == 0)
    return;

  if (value != NULL)
    g_key_file_set_string (self->keys, group, key, value);
  else
    g_key_file_remove_key (self->keys, group, key, NULL);
  self->is_dirty = TRUE;
}

/* Any win without hints beats any with. */
static void
record_win (KsProgress *self, const char *name, KsBest win)
{
  KsBest best = ks_progress_get_best (self, name);

  if (best.moves > 0 &&
      (best.is_assisted == win.is_assisted ? best.moves <= win.moves : win.is_assisted))
    return;

  g_key_file_set_integer (self->keys, name, "best", win.moves);
  g_key_file_set_boolean (self->keys, name, "best-assisted", win.is_assisted);
  self->is_dirty = TRUE;
  g_signal_emit (self, changed_signal, 0);
}

static void
record_cb (Follower *follower)
{
  KsProgress *self = follower->progress;
  KsGame *game = follower->game;
  g_autofree char *moves = ks_game_write_moves (game);
  g_autofree char *last = g_key_file_get_string (self->keys, KS_PROGRESS_GROUP, "last", NULL);
  gboolean is_unfinished = *moves != '\0' && !ks_game_is_won (game);

  put (self, follower->name, "moves", is_unfinished ? moves : NULL);
  put (self, follower->name, "assisted",
       is_unfinished && ks_game_is_assisted (game) ? "true" : NULL);
  if (is_unfinished != (g_strcmp0 (last, follower->name) == 0))
    {
      put (self, KS_PROGRESS_GROUP, "last", is_unfinished ? follower->name : NULL);
      put (self, KS_PROGRESS_GROUP, "last-board", is_unfinished ? follower->text : NULL);
    }

  if (ks_game_is_won (game))
    record_win (self, follower->name,
                (KsBest){ ks_game_get_moves (game), ks_game_is_assisted (game) });
  save_if_dirty (self);
}

static void
resume_when_ready_cb (Follower *follower)
{
  GKeyFile *keys = follower->progress->keys;
  g_autofree char *moves = NULL;

  if (follower->has_resumed || follower->name == NULL || keys == NULL)
    return;

  follower->has_resumed = TRUE;
  moves = g_key_file_get_string (keys, follower->name, "moves", NULL);
  g_signal_connect_swapped (follower->game, "changed", G_CALLBACK (record_cb), follower);

  if (moves != NULL && ks_game_get_moves (follower->game) == 0)
    ks_game_resume (follower->game, moves,
                    g_key_file_get_boolean (keys, follower->name, "assisted", NULL));
  else
    g_signal_emit_by_name (follower->game, "changed");
}

typedef struct
{
  KsJob job;
  Follower *follower;
  KsPack *pack;
  char *name;
  char *text;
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

      job->text = g_strndup (g_bytes_get_data (text, NULL), g_bytes_get_size (text));
    }
}

static void
name_done (KsJob *base, GObject *owner)
{
  NameJob *job = (NameJob *) base;

  job->follower->name = g_steal_pointer (&job->name);
  job->follower->text = g_steal_pointer (&job->text);
  resume_when_ready_cb (job->follower);
}

static void
name_clear (KsJob *base)
{
  NameJob *job = (NameJob *) base;

  ks_pack_free (job->pack);
  g_free (job->name);
  g_free (job->text);
}

static void
follower_free (Follower *follower)
{
  ks_job_cancel (&follower->naming);
  g_signal_handlers_disconnect_by_data (follower->progress, follower);
  g_object_unref (follower->progress);
  g_free (follower->name);
  g_free (follower->text);
  g_free (follower);
}

void
ks_progress_follow (KsProgress *self, KsGame *game, const KsEntry *entry)
{
  static const KsJobClass klass = { sizeof (NameJob), name_run, name_done, name_clear };
  Follower *follower = g_new (Follower, 1);
  NameJob job = { .follower = follower, .pack = ks_pack_new_for_entry (entry) };

  *follower = (Follower){ .progress = g_object_ref (self), .game = game };
  g_object_set_data_full (G_OBJECT (game), "ks-follower", follower, (GDestroyNotify) follower_free);
  g_signal_connect_swapped (self, "changed", G_CALLBACK (resume_when_ready_cb), follower);
  ks_job_start (&klass, &job.job, G_OBJECT (game), &follower->naming);
}

KsBest
ks_progress_get_best_for_game (KsProgress *self, KsGame *game)
{
  const Follower *follower = g_object_get_data (G_OBJECT (game), "ks-follower");

  return ks_progress_get_best (self, follower->name);
}

char *
ks_progress_dup_unfinished (KsProgress *self)
{
  return self->keys != NULL
             ? g_key_file_get_string (self->keys, KS_PROGRESS_GROUP, "last-board", NULL)
             : NULL;
}

#include "ui/model/library/ks-playlist.h"

#include "ui/model/ks-job.h"
#include "ui/model/ks-property.h"
#include "ui/model/ks-signal.h"
#include "ui/model/library/ks-generate-task.h"
#include "ui/model/library/ks-library-phrases.h"
#include "ui/model/library/ks-unfinished.h"

#include <glib/gi18n-lib.h>

typedef enum
{
  SOURCE_NONE,
  SOURCE_PACK,
  SOURCE_ENDLESS,
} Source;

struct _KsPlaylist
{
  GObject parent_instance;

  KsPackList *pack_list;
  KsProgress *progress;
  KsGenerateTask *generate_task;
  GCancellable *resuming;
  gboolean is_busy;

  Source source;
  KsPlace place;
  char *name;             /* of the board there */
  gboolean was_complete;  /* Every puzzle of that pack had been solved, when last looked at. */
  KsOrigin origin;        /* of the puzzle that was chosen last */
  KsOrigin coming_origin; /* of the one that is being made, or else was made last */
};

G_DEFINE_FINAL_TYPE (KsPlaylist, ks_playlist, G_TYPE_OBJECT)

static guint chosen_signal;
static guint completed_signal;
static guint failed_signal;

static const KsLibraryPack *
get_library_pack (KsPlaylist *self)
{
  return ks_pack_list_get (self->pack_list, self->place.pack_index);
}

static gboolean
is_complete (KsPlaylist *self)
{
  return ks_library_pack_count_solved (get_library_pack (self), self->progress) ==
         ks_pack_count (get_library_pack (self)->pack);
}

static void
results_changed_cb (KsPlaylist *self)
{
  if (self->source != SOURCE_PACK || self->was_complete || !is_complete (self))
    return;

  self->was_complete = TRUE;
  g_signal_emit (self, completed_signal, 0, get_library_pack (self));
}

/* The pack may have moved, or gone. */
static void
packs_loaded_cb (KsPlaylist *self)
{
  if (self->source == SOURCE_PACK && !ks_pack_list_find (self->pack_list, self->name, &self->place))
    self->source = SOURCE_NONE;
}

/* For a puzzle that is in no pack. */
static void
choose (KsPlaylist *self, const KsEntry *entry)
{
  self->origin = self->coming_origin;
  ks_progress_mark_origin (self->progress, entry->board, self->origin);
  g_signal_emit (self, chosen_signal, 0, entry);
}

static void
generated_cb (KsPlaylist *self)
{
  ks_object_update (G_OBJECT (self), "busy", FALSE, NULL);
  if (ks_generate_task_get_entry (self->generate_task) != NULL)
    choose (self, ks_generate_task_get_entry (self->generate_task));
  else
    g_signal_emit (self, failed_signal, 0, ks_generate_task_get_message (self->generate_task));
}

static void
ks_playlist_dispose (GObject *object)
{
  KsPlaylist *self = KS_PLAYLIST (object);

  ks_job_cancel (&self->resuming);
  g_clear_pointer (&self->name, g_free);
  g_clear_object (&self->generate_task);
  g_clear_object (&self->pack_list);
  g_clear_object (&self->progress);

  G_OBJECT_CLASS (ks_playlist_parent_class)->dispose (object);
}

static void
ks_playlist_class_init (KsPlaylistClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ks_playlist_dispose;

  ks_class_add_property (G_OBJECT_CLASS (klass), "busy", G_TYPE_BOOLEAN,
                         offsetof (KsPlaylist, is_busy), G_PARAM_READABLE);

  chosen_signal = ks_signal_new (klass, "chosen", 1, G_TYPE_POINTER);
  completed_signal = ks_signal_new (klass, "completed", 1, G_TYPE_POINTER);
  failed_signal = ks_signal_new (klass, "failed", 1, G_TYPE_STRING);
}

static void
ks_playlist_init (KsPlaylist *self)
{
  self->generate_task = g_object_new (KS_TYPE_GENERATE_TASK, NULL);
  g_signal_connect_swapped (self->generate_task, "finished", G_CALLBACK (generated_cb), self);
}

KsPlaylist *
ks_playlist_new (KsProgress *progress)
{
  KsPlaylist *self = g_object_new (KS_TYPE_PLAYLIST, NULL);

  self->pack_list = g_object_new (KS_TYPE_PACK_LIST, NULL);
  self->progress = g_object_ref (progress);
  ks_connect (self->pack_list, "loaded", packs_loaded_cb, self);
  ks_connect (progress, "results-changed", results_changed_cb, self);

  return self;
}

KsPackList *
ks_playlist_get_pack_list (KsPlaylist *self)
{
  return self->pack_list;
}

KsProgress *
ks_playlist_get_progress (KsPlaylist *self)
{
  return self->progress;
}

void
ks_playlist_go_to (KsPlaylist *self, KsPlace place)
{
  ks_playlist_leave (self);
  self->source = SOURCE_PACK;
  self->origin = (KsOrigin){ 0 };
  self->place = place;
  g_free (self->name);
  self->name = g_strdup (get_library_pack (self)->names[place.position]);
  self->was_complete = is_complete (self);
  g_signal_emit (self, chosen_signal, 0,
                 ks_pack_get (get_library_pack (self)->pack, place.position));
}

/* For a puzzle that is in no pack, and is about to be chosen. */
static void
prepare (KsPlaylist *self, KsOrigin origin)
{
  ks_playlist_leave (self);
  self->source = origin.endless != KS_DIFFICULTY_NONE ? SOURCE_ENDLESS : SOURCE_NONE;
  self->coming_origin = origin;
}

static void
generate (KsPlaylist *self, KsOrigin origin, KsGenerateRequest request, const char *title)
{
  prepare (self, origin);
  ks_generate_task_start (self->generate_task, request, title);
  ks_object_update (G_OBJECT (self), "busy", TRUE, NULL);
}

void
ks_playlist_make_daily (KsPlaylist *self, KsDay day)
{
  generate (self, (KsOrigin){ .day = day }, ks_request_daily_puzzle (day), _ ("Daily Puzzle"));
}

void
ks_playlist_make_endless (KsPlaylist *self, const KsRules *rules, KsDifficulty difficulty)
{
  generate (self, (KsOrigin){ .endless = difficulty, .rules = rules },
            ks_request_puzzle (rules, difficulty, g_random_int ()), _ ("Endless"));
}

static void
resume_cb (GObject *owner, const KsUnfinished *game)
{
  KsPlaylist *self = KS_PLAYLIST (owner);
  KsPlace place = self->place;

  if (game == NULL)
    return;

  if (ks_unfinished_find (game, self->pack_list, &place))
    {
      ks_playlist_go_to (self, place);
      return;
    }

  prepare (self, game->origin);
  choose (self, game->entry);
}

void
ks_playlist_resume (KsPlaylist *self)
{
  ks_unfinished_read (self->progress, resume_cb, G_OBJECT (self), &self->resuming);
}

static void
resume_endless_cb (GObject *owner, const KsUnfinished *game)
{
  KsPlaylist *self = KS_PLAYLIST (owner);

  if (game != NULL)
    choose (self, game->entry);
  else
    ks_playlist_go_to_next (self);
}

void
ks_playlist_resume_endless (KsPlaylist *self, KsOrigin origin)
{
  prepare (self, origin);
  ks_unfinished_read_endless (self->progress, origin, resume_endless_cb, G_OBJECT (self),
                              &self->resuming);
}

KsOrigin
ks_playlist_get_pending (KsPlaylist *self)
{
  return self->is_busy ? self->coming_origin : (KsOrigin){ 0 };
}

gboolean
ks_playlist_has_next (KsPlaylist *self)
{
  KsPlace next = self->place;

  return self->source == SOURCE_ENDLESS ||
         (self->source == SOURCE_PACK && ks_pack_list_advance (self->pack_list, &next));
}

void
ks_playlist_go_to_next (KsPlaylist *self)
{
  KsPlace next = self->place;

  if (self->source == SOURCE_ENDLESS)
    ks_playlist_make_endless (self, self->coming_origin.rules, self->coming_origin.endless);
  else if (self->source == SOURCE_PACK && ks_pack_list_advance (self->pack_list, &next))
    ks_playlist_go_to (self, next);
}

void
ks_playlist_leave (KsPlaylist *self)
{
  self->source = SOURCE_NONE;
  ks_job_cancel (&self->resuming);
  ks_generate_task_cancel (self->generate_task);
  ks_object_update (G_OBJECT (self), "busy", FALSE, NULL);
}

const KsPlace *
ks_playlist_get_place (KsPlaylist *self)
{
  return self->source == SOURCE_PACK ? &self->place : NULL;
}

const KsLibraryPack *
ks_playlist_get_library_pack (KsPlaylist *self)
{
  return self->source == SOURCE_PACK ? get_library_pack (self) : NULL;
}

char *
ks_playlist_dup_caption (KsPlaylist *self)
{
  return ks_phrase_origin (self->origin, self->progress, ks_day_get_today ());
}

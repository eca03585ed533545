#include "ui/model/library/ks-course.h"

#include "solver/text/file/ks-files.h"
#include "ui/model/ks-job.h"
#include "ui/model/library/ks-maker.h"
#include "ui/model/play/ks-progress-file.h"

#include <glib/gi18n-lib.h>

typedef enum
{
  SOURCE_NONE,
  SOURCE_SHELF,
  SOURCE_ENDLESS,
} Source;

struct _KsCourse
{
  GObject parent_instance;

  KsBookcase *bookcase;
  KsProgress *progress;
  KsMaker *maker;
  GCancellable *resuming;

  Source source;
  KsPlace place;
  char *name;            /* of the board there */
  gboolean was_complete; /* Every puzzle of that pack had been solved, when last looked at. */
  const KsRules *endless_rules;
  KsDifficulty endless_difficulty;
};

G_DEFINE_FINAL_TYPE (KsCourse, ks_course, G_TYPE_OBJECT)

static guint chosen_signal;
static guint completed_signal;
static guint failed_signal;
static guint busy_signal;

static const KsShelf *
get_shelf (KsCourse *self)
{
  return ks_bookcase_get (self->bookcase, self->place.shelf);
}

static gboolean
is_complete (KsCourse *self)
{
  return ks_shelf_count_solved (get_shelf (self), self->progress) ==
         ks_pack_count (get_shelf (self)->pack);
}

static void
progress_changed_cb (KsCourse *self)
{
  if (self->source != SOURCE_SHELF || self->was_complete || !is_complete (self))
    return;

  self->was_complete = TRUE;
  g_signal_emit (self, completed_signal, 0, get_shelf (self));
}

/* The pack may have moved, or gone. */
static void
shelves_loaded_cb (KsCourse *self)
{
  if (self->source == SOURCE_SHELF && !ks_bookcase_find (self->bookcase, self->name, &self->place))
    self->source = SOURCE_NONE;
}

/* For a puzzle that is in no pack. */
static void
choose (KsCourse *self, const KsEntry *entry)
{
  if (self->source == SOURCE_ENDLESS)
    ks_progress_mark_endless (self->progress, entry->board, self->endless_difficulty);
  g_signal_emit (self, chosen_signal, 0, entry);
}

static void
made_cb (KsCourse *self)
{
  g_signal_emit (self, busy_signal, 0, FALSE);
  if (ks_maker_get_entry (self->maker) != NULL)
    choose (self, ks_maker_get_entry (self->maker));
  else
    g_signal_emit (self, failed_signal, 0, ks_maker_get_message (self->maker));
}

static void
ks_course_dispose (GObject *object)
{
  KsCourse *self = KS_COURSE (object);

  ks_job_cancel (&self->resuming);
  g_clear_pointer (&self->name, g_free);
  g_clear_object (&self->maker);
  g_clear_object (&self->bookcase);
  g_clear_object (&self->progress);

  G_OBJECT_CLASS (ks_course_parent_class)->dispose (object);
}

static guint
new_signal (const char *name, GType parameter)
{
  return g_signal_new (name, KS_TYPE_COURSE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                       parameter);
}

static void
ks_course_class_init (KsCourseClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ks_course_dispose;

  chosen_signal = new_signal ("chosen", G_TYPE_POINTER);
  completed_signal = new_signal ("completed", G_TYPE_POINTER);
  failed_signal = new_signal ("failed", G_TYPE_STRING);
  busy_signal = new_signal ("busy", G_TYPE_BOOLEAN);
}

static void
ks_course_init (KsCourse *self)
{
  self->maker = g_object_new (KS_TYPE_MAKER, NULL);
  g_signal_connect_swapped (self->maker, "made", G_CALLBACK (made_cb), self);
}

KsCourse *
ks_course_new (KsBookcase *bookcase, KsProgress *progress)
{
  KsCourse *self = g_object_new (KS_TYPE_COURSE, NULL);

  self->bookcase = g_object_ref (bookcase);
  self->progress = g_object_ref (progress);
  g_signal_connect_object (bookcase, "loaded", G_CALLBACK (shelves_loaded_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (progress, "changed", G_CALLBACK (progress_changed_cb), self,
                           G_CONNECT_SWAPPED);

  return self;
}

void
ks_course_go_to (KsCourse *self, KsPlace place)
{
  ks_course_leave (self);
  self->source = SOURCE_SHELF;
  self->place = place;
  g_free (self->name);
  self->name = g_strdup (get_shelf (self)->names[place.position]);
  self->was_complete = is_complete (self);
  g_signal_emit (self, chosen_signal, 0, ks_pack_get (get_shelf (self)->pack, place.position));
}

static void
make (KsCourse *self, Source source, KsGenerateRequest request, const char *title)
{
  ks_course_leave (self);
  self->source = source;
  ks_maker_start (self->maker, request, title);
  g_signal_emit (self, busy_signal, 0, TRUE);
}

void
ks_course_make_daily (KsCourse *self)
{
  g_autoptr (GDateTime) today = g_date_time_new_now_local ();

  make (self, SOURCE_NONE, ks_request_daily_puzzle (today), _ ("Daily Puzzle"));
}

void
ks_course_make_endless (KsCourse *self, const KsRules *rules, KsDifficulty difficulty)
{
  self->endless_rules = rules;
  self->endless_difficulty = difficulty;
  make (self, SOURCE_ENDLESS, ks_request_puzzle (rules, difficulty, g_random_int ()),
        _ ("Endless"));
}

typedef struct
{
  KsJob job;
  GBytes *text;
  KsLoaded *loaded;
  char *name;
  KsDifficulty endless;
  gboolean must_guess; /* The first release did not store whether a game was endless. */
} ResumeJob;

/* By the title that the first release gave such a puzzle, in either of its languages. */
static KsDifficulty
guess_endless_difficulty (const KsEntry *entry, GCancellable *cancellable)
{
  static const char *const titles[] = { "Endless", "エンドレス", NULL };

  if (entry->title == NULL || !g_strv_contains (titles, entry->title) ||
      !ks_board_check_complete (entry->board, NULL))
    return KS_DIFFICULTY_NONE;

  return ks_difficulty_estimate (entry->board, cancellable);
}

static void
resume_run (KsJob *base, GCancellable *cancellable)
{
  ResumeJob *job = (ResumeJob *) base;
  const KsEntry *entry;

  job->loaded = ks_load_bytes (job->text, NULL, cancellable, NULL);
  if (job->loaded == NULL)
    return;

  entry = ks_pack_get (job->loaded->pack, 0);
  job->name = ks_progress_name_board (entry->board);
  if (job->must_guess)
    job->endless = guess_endless_difficulty (entry, cancellable);
}

static void
resume_done (KsJob *base, GObject *owner)
{
  ResumeJob *job = (ResumeJob *) base;
  KsCourse *self = KS_COURSE (owner);
  KsPlace place = self->place;
  const KsEntry *entry;

  if (job->loaded == NULL)
    return;

  if (job->endless == KS_DIFFICULTY_NONE && ks_bookcase_find (self->bookcase, job->name, &place))
    {
      ks_course_go_to (self, place);
      return;
    }

  ks_course_leave (self);
  entry = ks_pack_get (job->loaded->pack, 0);
  if (job->endless != KS_DIFFICULTY_NONE)
    {
      self->source = SOURCE_ENDLESS;
      self->endless_rules = entry->board->rules;
      self->endless_difficulty = job->endless;
    }
  choose (self, entry);
}

static void
resume_clear (KsJob *base)
{
  ResumeJob *job = (ResumeJob *) base;

  g_bytes_unref (job->text);
  g_clear_pointer (&job->loaded, ks_loaded_free);
  g_free (job->name);
}

void
ks_course_resume (KsCourse *self)
{
  static const KsJobClass klass = { sizeof (ResumeJob), resume_run, resume_done, resume_clear };
  char *text = ks_progress_dup_unfinished (self->progress);
  ResumeJob job = { .text = g_bytes_new_take (text, text != NULL ? strlen (text) : 0) };

  job.must_guess = !ks_progress_get_unfinished_difficulty (self->progress, &job.endless);
  ks_job_start (&klass, &job.job, G_OBJECT (self), &self->resuming);
}

gboolean
ks_course_has_next (KsCourse *self)
{
  KsPlace next = self->place;

  return self->source == SOURCE_ENDLESS ||
         (self->source == SOURCE_SHELF && ks_bookcase_advance (self->bookcase, &next));
}

void
ks_course_go_on (KsCourse *self)
{
  KsPlace next = self->place;

  if (self->source == SOURCE_ENDLESS)
    ks_course_make_endless (self, self->endless_rules, self->endless_difficulty);
  else if (self->source == SOURCE_SHELF && ks_bookcase_advance (self->bookcase, &next))
    ks_course_go_to (self, next);
}

void
ks_course_leave (KsCourse *self)
{
  self->source = SOURCE_NONE;
  ks_job_cancel (&self->resuming);
  ks_maker_cancel (self->maker);
  g_signal_emit (self, busy_signal, 0, FALSE);
}

const KsPlace *
ks_course_get_place (KsCourse *self)
{
  return self->source == SOURCE_SHELF ? &self->place : NULL;
}

const KsShelf *
ks_course_get_shelf (KsCourse *self)
{
  return self->source == SOURCE_SHELF ? get_shelf (self) : NULL;
}

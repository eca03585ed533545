#include "ui/model/library/ks-unfinished.h"

#include "solver/text/file/ks-files.h"
#include "ui/model/ks-job.h"
#include "ui/model/library/ks-library-phrases.h"
#include "ui/model/play/ks-progress-name.h"
#include "ui/shared/ks-phrases.h"

#include <glib/gi18n-lib.h>

typedef struct
{
  KsJob job;
  KsUnfinishedCallback callback;
  GBytes *text;
  KsLoaded *loaded;
  char *name;
  KsOrigin origin;
  gboolean must_guess; /* The first release did not store whether a game was endless. */
} ReadJob;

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
read_run (KsJob *base, GCancellable *cancellable)
{
  ReadJob *job = (ReadJob *) base;
  const KsEntry *entry;

  job->loaded = ks_load_bytes (job->text, NULL, cancellable, NULL);
  if (job->loaded == NULL)
    return;

  entry = ks_pack_get (job->loaded->pack, 0);
  job->name = ks_progress_name_board (entry->board);
  job->origin.rules = entry->board->rules;
  if (job->must_guess)
    job->origin.endless = guess_endless_difficulty (entry, cancellable);
}

static void
read_done (KsJob *base, GObject *owner)
{
  ReadJob *job = (ReadJob *) base;

  if (job->loaded == NULL)
    job->callback (owner, NULL);
  else
    job->callback (owner,
                   &(KsUnfinished){ ks_pack_get (job->loaded->pack, 0), job->name, job->origin });
}

static void
read_clear (KsJob *base)
{
  ReadJob *job = (ReadJob *) base;

  g_bytes_unref (job->text);
  g_clear_pointer (&job->loaded, ks_loaded_free);
  g_free (job->name);
}

/* Takes @text, which may be NULL. */
static void
start_reading (ReadJob job, char *text, GObject *owner, GCancellable **slot)
{
  static const KsJobClass klass = { sizeof (ReadJob), read_run, read_done, read_clear };

  job.text = g_bytes_new_take (text, text != NULL ? strlen (text) : 0);
  ks_job_start (&klass, &job.job, owner, slot);
}

void
ks_unfinished_read (KsProgress *progress, KsUnfinishedCallback callback, GObject *owner,
                    GCancellable **slot)
{
  ReadJob job = { .callback = callback, .origin.day = ks_progress_get_unfinished_day (progress) };

  job.must_guess = !ks_progress_get_unfinished_difficulty (progress, &job.origin.endless);
  start_reading (job, ks_progress_dup_unfinished (progress), owner, slot);
}

void
ks_unfinished_read_endless (KsProgress *progress, KsOrigin origin, KsUnfinishedCallback callback,
                            GObject *owner, GCancellable **slot)
{
  start_reading ((ReadJob){ .callback = callback, .origin = origin },
                 ks_progress_dup_endless_board (progress, origin), owner, slot);
}

gboolean
ks_unfinished_find (const KsUnfinished *self, KsPackList *pack_list, KsPlace *place)
{
  return !ks_origin_is_generated (self->origin) && ks_pack_list_find (pack_list, self->name, place);
}

char *
ks_unfinished_dup_title (const KsUnfinished *self, KsPackList *pack_list, KsPlace place)
{
  if (ks_unfinished_find (self, pack_list, &place))
    {
      const KsLibraryPack *library_pack = ks_pack_list_get (pack_list, place.pack_index);
      g_autofree char *title =
          ks_phrase_title (ks_pack_get (library_pack->pack, place.position), place.position);

      return g_strjoin (" · ", title, library_pack->title, NULL);
    }
  if (self->origin.day != KS_NO_DAY)
    {
      g_autofree char *date = ks_phrase_day_briefly (self->origin.day, ks_day_get_today ());

      return g_strjoin (" · ", _ ("Daily Puzzle"), date, NULL);
    }
  if (self->origin.endless != KS_DIFFICULTY_NONE)
    return g_strjoin (" · ", _ ("Endless"),
                      ks_rules_translate (self->origin.rules, self->origin.rules->name),
                      ks_difficulty_get_name (self->origin.endless), NULL);

  return ks_phrase_line (self->entry->title) ?: ks_phrase_board (self->entry->board);
}

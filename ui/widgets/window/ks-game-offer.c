#include "ui/widgets/window/ks-game-offer.h"

#include "ui/model/ks-job.h"
#include "ui/model/ks-signal.h"
#include "ui/widgets/common/ks-actions.h"
#include "ui/widgets/player/ks-review-window.h"

#include <glib/gi18n-lib.h>

struct _KsGameOffer
{
  GObject parent_instance;

  GtkWidget *window;
  KsShown *shown;
  KsRecord *record; /* NULL while nothing is on offer */
  gboolean is_pasted;
  GCancellable *reading;
};

G_DEFINE_FINAL_TYPE (KsGameOffer, ks_game_offer, G_TYPE_OBJECT)

static char *
phrase_offer (const KsRecord *record, gboolean is_pasted)
{
  int moves = record->moves;

  if (record->game == NULL)
    return g_strdup_printf (ngettext ("A game of %d move is too long to review.",
                                      "A game of %d moves is too long to review.", moves),
                            moves);
  if (is_pasted)
    return g_strdup_printf (
        ngettext ("You pasted a game of %d move.", "You pasted a game of %d moves.", moves), moves);

  return g_strdup_printf (ngettext ("Your pack has a recorded game of %d move.",
                                    "Your pack has a recorded game of %d moves.", moves),
                          moves);
}

/* Takes @record, which may be NULL. */
static void
offer (KsGameOffer *self, KsRecord *record, gboolean is_pasted)
{
  g_autofree char *text = record != NULL ? phrase_offer (record, is_pasted) : NULL;
  gboolean can_review = record != NULL && record->game != NULL;

  g_clear_pointer (&self->record, ks_record_free);
  self->record = record;
  self->is_pasted = is_pasted;
  ks_action_set_enabled (G_ACTION_MAP (self->window), "review-offered", can_review);
  ks_widget_post_notice (self->window, "game", text, can_review ? _ ("Review Game") : NULL,
                         "win.review-offered");
}

static void
review_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  KsGameOffer *self = user_data;

  ks_review_window_present (GTK_WINDOW (self->window), self->shown,
                            self->is_pasted ? _ ("Pasted Game") : _ ("Recorded Game"),
                            self->record);

  /* A text can be pasted again, but only the notice leads to the document's game. */
  offer (self, self->is_pasted ? NULL : g_steal_pointer (&self->record), FALSE);
}

typedef struct
{
  KsJob job;
  KsPack *pack;
  KsRecord *record;
} ReadJob;

static void
read_run (KsJob *base, GCancellable *cancellable)
{
  ReadJob *job = (ReadJob *) base;

  job->record = ks_record_read (job->pack);
}

static void
read_done (KsJob *base, GObject *owner)
{
  ReadJob *job = (ReadJob *) base;

  if (job->record != NULL)
    offer (KS_GAME_OFFER (owner), g_steal_pointer (&job->record), FALSE);
}

static void
read_clear (KsJob *base)
{
  ReadJob *job = (ReadJob *) base;

  ks_pack_free (job->pack);
  g_clear_pointer (&job->record, ks_record_free);
}

static void
board_switched_cb (KsGameOffer *self)
{
  static const KsJobClass klass = { sizeof (ReadJob), read_run, read_done, read_clear };
  KsDocument *document = ks_shown_get_document (self->shown);
  ReadJob job = { .pack = ks_pack_new_for_entry (ks_document_get_entry (document)) };

  if (!self->is_pasted)
    offer (self, NULL, FALSE);
  if (ks_document_get_position (document) == 0)
    job.pack->opening_comments = g_strdup (ks_document_get_pack (document)->opening_comments);
  ks_job_start (&klass, &job.job, G_OBJECT (self), &self->reading);
}

static void
ks_game_offer_finalize (GObject *object)
{
  KsGameOffer *self = KS_GAME_OFFER (object);

  ks_job_cancel (&self->reading);
  g_clear_pointer (&self->record, ks_record_free);

  G_OBJECT_CLASS (ks_game_offer_parent_class)->finalize (object);
}

static void
ks_game_offer_class_init (KsGameOfferClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ks_game_offer_finalize;
}

static void
ks_game_offer_init (KsGameOffer *self)
{
}

KsGameOffer *
ks_game_offer_new (GtkApplicationWindow *window, KsShown *shown)
{
  static const GActionEntry entries[] = { { .name = "review-offered", .activate = review_cb } };
  KsGameOffer *self = g_object_new (KS_TYPE_GAME_OFFER, NULL);

  self->window = GTK_WIDGET (window);
  self->shown = shown;
  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), self);
  offer (self, NULL, FALSE);
  ks_connect (ks_shown_get_document (shown), "switched", board_switched_cb, self);

  return self;
}

void
ks_game_offer_take_pasted (KsGameOffer *self, KsRecord *record)
{
  if (record != NULL)
    ks_job_cancel (&self->reading);
  if (record != NULL || self->is_pasted)
    offer (self, record, TRUE);
}

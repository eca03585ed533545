#include "ui/widgets/library/ks-welcome.h"

#include "ui/model/ks-job.h"
#include "ui/model/library/ks-unfinished.h"
#include "ui/widgets/common/ks-actions.h"
#include "ui/widgets/common/ks-settings.h"

#include <glib/gi18n-lib.h>

#define PACK_LIST_KEY "ks-welcome-pack-list"

static void
offer_to_continue_cb (GObject *window, const KsUnfinished *game)
{
  g_autofree char *title = NULL;
  g_autofree char *text = NULL;

  if (game == NULL)
    return;

  title = ks_unfinished_dup_title (game, g_object_get_data (window, PACK_LIST_KEY), (KsPlace){ 0 });
  text = g_strdup_printf (_ ("You left “%s” unfinished."), title);
  ks_widget_invite (GTK_WIDGET (window), text, _ ("Continue"), "win.continue-game");
}

void
ks_welcome (GtkWidget *window, KsPlaylist *playlist, gboolean with_files)
{
  static GCancellable *reading;
  KsProgress *progress = ks_playlist_get_progress (playlist);
  g_autofree char *board = ks_progress_dup_unfinished (progress);
  g_auto (GStrv) played = g_settings_get_strv (ks_get_settings (), "rules-seen");

  if (board != NULL)
    {
      g_object_set_data (G_OBJECT (window), PACK_LIST_KEY, ks_playlist_get_pack_list (playlist));
      g_signal_connect_swapped (window, "unrealize", G_CALLBACK (ks_job_cancel), &reading);
      ks_unfinished_read (progress, offer_to_continue_cb, G_OBJECT (window), &reading);
    }
  else if (played[0] == NULL && !with_files)
    {
      ks_widget_invite (window, _ ("Paint a board, or learn by playing."), _ ("First Puzzle"),
                        "win.first-puzzle");
    }
}

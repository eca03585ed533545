#include "ui/widgets/library/ks-welcome.h"

#include "ui/widgets/common/ks-actions.h"
#include "ui/widgets/common/ks-settings.h"

#include <glib/gi18n-lib.h>

void
ks_welcome (GtkWidget *window, KsProgress *progress, gboolean with_files)
{
  g_autofree char *board = ks_progress_dup_unfinished (progress);
  g_auto (GStrv) played = g_settings_get_strv (ks_get_settings (), "rules-seen");

  if (board != NULL)
    ks_widget_invite (window, _ ("You left a game unfinished."), _ ("Continue"),
                      "win.continue-game");
  else if (played[0] == NULL && !with_files)
    ks_widget_invite (window, _ ("Paint a board, or learn by playing."), _ ("First Puzzle"),
                      "win.first-puzzle");
}

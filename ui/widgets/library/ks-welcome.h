/* What the first window offers to play when the program starts. */

#pragma once

#include "ui/model/library/ks-playlist.h"

#include <gtk/gtk.h>

/* Offers to continue an unfinished game, by name. Failing that, offers the first puzzle to someone
 * who has never played, unless they came @with_files. Call it once, when the progress has loaded.
 */
void ks_welcome (GtkWidget *window, KsPlaylist *playlist, gboolean with_files);

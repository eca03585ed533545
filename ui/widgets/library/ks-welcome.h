/* What the first window offers to play when the program starts. */

#pragma once

#include "ui/model/play/ks-progress.h"

#include <gtk/gtk.h>

/* Offers to continue an unfinished game. Failing that, offers the first puzzle to someone who has
 * never played, unless they came @with_files. @progress has loaded. */
void ks_welcome (GtkWidget *window, KsProgress *progress, gboolean with_files);

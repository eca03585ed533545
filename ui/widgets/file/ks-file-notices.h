/* Tells of what happens to a window's file without being asked: a slow load, a change on disk, and
 * text that the reader left out. */

#pragma once

#include "ui/model/ks-shown.h"

#include <gtk/gtk.h>

#define KS_TYPE_FILE_NOTICES (ks_file_notices_get_type ())
G_DECLARE_FINAL_TYPE (KsFileNotices, ks_file_notices, KS, FILE_NOTICES, GObject)

/* Adds the commands of its notices to @window, which owns it. */
KsFileNotices *ks_file_notices_new (GtkApplicationWindow *window, KsShown *shown);

/* @warnings, which are GErrors, take the place of any earlier ones. */
void ks_file_notices_show_warnings (KsFileNotices *self, GPtrArray *warnings);

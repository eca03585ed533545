/* Notices when a file is no longer as it was known, and reads it again on a worker. Emits
 * "file-changed"
 * once for each new state of the file. */

#pragma once

#include "solver/text/file/ks-files.h"

#define KS_TYPE_FILE_WATCH (ks_file_watch_get_type ())
G_DECLARE_FINAL_TYPE (KsFileWatch, ks_file_watch, KS, FILE_WATCH, GObject)

/* From now on @file is known by @etag. If either is NULL, nothing is watched. */
void ks_file_watch_set (KsFileWatch *self, GFile *file, const char *etag);

/* Looks now. Some file systems do not report changes. */
void ks_file_watch_check (KsFileWatch *self);

/* What the file holds, or why it cannot be read. Both are NULL while it is as it was known. */
const KsLoaded *ks_file_watch_get_loaded (KsFileWatch *self);
const GError *ks_file_watch_get_error (KsFileWatch *self);

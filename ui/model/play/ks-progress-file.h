/* The file that a player's progress is kept in, which several instances may share. These block, so
 * they are for a worker. */

#pragma once

#include "ui/model/play/ks-progress-keys.h"
#include "ui/model/play/ks-progress-name.h"

#include <gio/gio.h>

/* Under a lock, reads the file, makes @changes (of KsProgressChange) to it, and writes it if there
 * are any. Returns what it then holds.
 *
 * @known is its text as this instance has it, or NULL. It stands in for a file that is missing or
 * damaged. A damaged file is set aside, and *@notice tells the user, even if this then fails. */
GKeyFile *ks_progress_file_merge (const char *path, const GPtrArray *changes, const char *known,
                                  char **notice, GError **error);

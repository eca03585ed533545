/* The file that a player's progress is kept in: a key file with a group for each board. These
 * block, so they are for a worker. */

#pragma once

#include "solver/ks-board.h"

#include <gio/gio.h>

#define KS_PROGRESS_GROUP "progress"

/* Names a board by its content: the group that it has in the file. */
char *ks_progress_name_board (const KsBoard *board);

/* Always returns a key file, empty if there was none to read. A damaged file is set aside, and
 * *@message tells the user. *@may_write is FALSE if something is still there that must be kept. */
GKeyFile *ks_progress_file_load (const char *path, char **message, gboolean *may_write);

gboolean ks_progress_file_save (const char *path, GBytes *contents, GError **error);

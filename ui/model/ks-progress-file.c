#include "ui/model/ks-progress-file.h"

#include "solver/text/ks-files.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#define FORMAT_VERSION 1

char *
ks_progress_name_board (const KsBoard *board)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  g_autofree char *heading =
      g_strdup_printf ("%s %d %d\n", board->rules->id, board->rows, board->columns);
  guchar letters[KS_MAX_SIDE];

  g_checksum_update (checksum, (const guchar *) heading, -1);
  for (int row = 0; row < board->rows; row++)
    {
      const KsTile *tiles = ks_board_row (board, row);

      for (int column = 0; column < board->columns; column++)
        letters[column] = board->rules->tiles[tiles[column]].letter;
      g_checksum_update (checksum, letters, board->columns);
    }

  return g_strdup (g_checksum_get_string (checksum));
}

static gboolean
has_sound_values (GKeyFile *keys)
{
  g_auto (GStrv) groups = g_key_file_get_groups (keys, NULL);

  for (int i = 0; groups[i] != NULL; i++)
    {
      g_autofree char *moves = g_key_file_get_string (keys, groups[i], "moves", NULL);

      if (g_key_file_has_key (keys, groups[i], "best", NULL) &&
          g_key_file_get_integer (keys, groups[i], "best", NULL) <= 0)
        return FALSE;
      if (g_key_file_has_key (keys, groups[i], "moves", NULL) &&
          (moves == NULL || !g_regex_match_simple ("^[a-hA-H]*$", moves, 0, 0)))
        return FALSE;
    }

  return TRUE;
}

/* Returns the name that the file now has, or NULL if it could not be moved. */
static char *
set_aside (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  for (int number = 1;; number++)
    {
      g_autofree char *new_path = g_strdup_printf ("%s.damaged-%d", path, number);
      g_autoptr (GFile) new_file = g_file_new_for_path (new_path);
      g_autoptr (GError) error = NULL;

      if (g_file_move (file, new_file, G_FILE_COPY_NONE, NULL, NULL, NULL, &error))
        return g_filename_display_name (new_path);
      if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_EXISTS))
        return NULL;
    }
}

static GKeyFile *
new_key_file (void)
{
  GKeyFile *keys = g_key_file_new ();

  g_key_file_set_integer (keys, KS_PROGRESS_GROUP, "version", FORMAT_VERSION);

  return keys;
}

GKeyFile *
ks_progress_file_load (const char *path, char **message, gboolean *may_write)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  g_autofree char *new_name = NULL;
  gsize length;
  int version = 0;

  if (!g_file_get_contents (path, &text, &length, &error))
    {
      *may_write = g_error_matches (error, G_FILE_ERROR, G_FILE_ERROR_NOENT);
      if (!*may_write)
        *message = g_strdup_printf (_ ("Your progress will not be saved: %s"), error->message);
      return new_key_file ();
    }

  if (g_utf8_validate_len (text, length, NULL) &&
      g_key_file_load_from_data (keys, text, length, G_KEY_FILE_NONE, NULL))
    version = g_key_file_get_integer (keys, KS_PROGRESS_GROUP, "version", NULL);

  *may_write = version == FORMAT_VERSION && has_sound_values (keys);
  if (*may_write)
    return g_steal_pointer (&keys);

  if (version > FORMAT_VERSION)
    {
      *message = g_strdup (_ ("Your progress is from a newer version, and is left as it is."));
      return new_key_file ();
    }

  new_name = set_aside (path);
  *may_write = new_name != NULL;
  *message = new_name != NULL
                 ? g_strdup_printf (_ ("Your progress file was damaged. It was set aside as %s."),
                                    new_name)
                 : g_strdup (_ ("Your progress file is damaged, and is left as it is."));

  return new_key_file ();
}

gboolean
ks_progress_file_save (const char *path, GBytes *contents, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GFile) file = g_file_new_for_path (path);

  /* If this fails, so does the write, which says why. */
  g_mkdir_with_parents (folder, 0700);

  return ks_replace_file (file, contents, NULL, NULL, NULL, error);
}

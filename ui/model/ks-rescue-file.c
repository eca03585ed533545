#include "ui/model/ks-rescue-file.h"

#include "solver/text/ks-files.h"
#include "solver/text/ks-writer.h"

#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#define SUFFIX ".kshift"

/* Then the position, the file's URI and its escaped etag, with a space between them. */
#define HEADING "# knightshift-recovery-1: "

struct KsRescueFile
{
  char *path;
  char *lock_path;
  int lock; /* a descriptor, or -1 */
};

void
ks_work_clear (KsWork *self)
{
  g_clear_pointer (&self->pack, ks_pack_free);
  g_clear_object (&self->file);
  g_clear_pointer (&self->etag, g_free);
}

static KsRescueFile *
new_named (const char *folder, const char *name)
{
  KsRescueFile *self = g_new (KsRescueFile, 1);

  self->path = g_build_filename (folder, name, NULL);
  self->lock_path = g_strconcat (self->path, ".lock", NULL);
  self->lock = -1;

  return self;
}

KsRescueFile *
ks_rescue_file_new (const char *folder)
{
  g_autofree char *id = g_uuid_string_random ();
  g_autofree char *name = g_strconcat (id, SUFFIX, NULL);

  return new_named (folder, name);
}

static void
unlock (KsRescueFile *self)
{
  if (self->lock >= 0)
    g_close (self->lock, NULL);
  self->lock = -1;
}

void
ks_rescue_file_free (KsRescueFile *self)
{
  unlock (self);
  g_free (self->path);
  g_free (self->lock_path);
  g_free (self);
}

/* FALSE only if someone else has the lock: a file system without locks must not hide the work. */
static gboolean
take_lock (KsRescueFile *self)
{
  if (self->lock < 0)
    self->lock = g_open (self->lock_path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);

  return self->lock < 0 || flock (self->lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

GPtrArray *
ks_rescue_file_claim_orphans (const char *folder)
{
  GPtrArray *orphans = g_ptr_array_new_with_free_func ((GDestroyNotify) ks_rescue_file_free);
  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);

  for (const char *name; files != NULL && (name = g_dir_read_name (files)) != NULL;)
    {
      KsRescueFile *file = new_named (folder, name);

      if (name[0] != '.' && g_str_has_suffix (name, SUFFIX) && take_lock (file))
        g_ptr_array_add (orphans, file);
      else
        ks_rescue_file_free (file);
    }

  return orphans;
}

gboolean
ks_rescue_file_read (KsRescueFile *self, KsWork *work, GError **error)
{
  g_autofree char *text = NULL;
  g_auto (GStrv) fields = NULL;
  g_autoptr (GBytes) body = NULL;
  g_autoptr (KsLoaded) loaded = NULL;
  char *line_end;
  gsize length;

  if (!g_file_get_contents (self->path, &text, &length, error))
    return FALSE;

  line_end = strchr (text, '\n');
  if (line_end != NULL && g_str_has_prefix (text, HEADING))
    {
      *line_end = '\0';
      fields = g_strsplit (text + strlen (HEADING), " ", 3);
    }
  if (fields == NULL || g_strv_length (fields) != 3)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _ ("The file is damaged"));
      return FALSE;
    }

  body = g_bytes_new_static (line_end + 1, text + length - line_end - 1);
  loaded = ks_load_bytes (body, NULL, NULL, error);
  if (loaded == NULL)
    return FALSE;

  work->pack = ks_pack_copy (loaded->pack);
  work->position = MIN (g_ascii_strtoull (fields[0], NULL, 10), ks_pack_count (work->pack) - 1);
  work->file = *fields[1] != '\0' ? g_file_new_for_uri (fields[1]) : NULL;
  work->etag = *fields[2] != '\0' ? g_uri_unescape_string (fields[2], NULL) : NULL;

  return TRUE;
}

gboolean
ks_rescue_file_write (KsRescueFile *self, const KsWork *work, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (self->path);
  g_autofree char *uri = work->file != NULL ? g_file_get_uri (work->file) : g_strdup ("");
  g_autofree char *etag = g_uri_escape_string (work->etag ?: "", NULL, FALSE);
  g_autoptr (GBytes) body = ks_write_pack (work->pack);
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text, HEADING "%u %s %s\n", work->position, uri, etag);
  g_string_append_len (text, g_bytes_get_data (body, NULL), (gssize) g_bytes_get_size (body));

  /* If these fail, so does the write, which says why. */
  g_mkdir_with_parents (folder, 0700);
  take_lock (self);

  return g_file_set_contents_full (self->path, text->str, (gssize) text->len,
                                   G_FILE_SET_CONTENTS_CONSISTENT, 0600, error);
}

void
ks_rescue_file_delete (KsRescueFile *self)
{
  g_unlink (self->path);
  g_unlink (self->lock_path);
  unlock (self);
}

char *
ks_rescue_file_set_aside (KsRescueFile *self)
{
  g_autofree char *new_path = g_strconcat (self->path, ".damaged", NULL);

  g_unlink (self->lock_path);

  return g_filename_display_name (g_rename (self->path, new_path) == 0 ? new_path : self->path);
}

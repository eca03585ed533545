#include "ui/model/file/ks-recovery-file.h"

#include "solver/text/file/ks-files.h"
#include "solver/text/file/ks-temporary.h"
#include "solver/text/ks-lines.h"
#include "solver/text/ks-writer.h"

#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#define SUFFIX ".kshift"
#define LOCK_SUFFIX ".lock"
#define FORMAT "# knightshift-recovery-"

/* Then the position, the file's URI and its escaped etag, with a space between them. */
#define HEADING FORMAT "1: "

struct KsRecoveryFile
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

static KsRecoveryFile *
new_named (const char *folder, const char *name)
{
  KsRecoveryFile *self = g_new (KsRecoveryFile, 1);

  self->path = g_build_filename (folder, name, NULL);
  self->lock_path = g_strconcat (self->path, LOCK_SUFFIX, NULL);
  self->lock = -1;

  return self;
}

KsRecoveryFile *
ks_recovery_file_new (const char *folder)
{
  g_autofree char *id = g_uuid_string_random ();
  g_autofree char *name = g_strconcat (id, SUFFIX, NULL);

  return new_named (folder, name);
}

static void
unlock (KsRecoveryFile *self)
{
  if (self->lock >= 0)
    g_close (self->lock, NULL);
  self->lock = -1;
}

void
ks_recovery_file_free (KsRecoveryFile *self)
{
  unlock (self);
  g_free (self->path);
  g_free (self->lock_path);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KsRecoveryFile, ks_recovery_file_free)

/* Returns 0, or an errno: EWOULDBLOCK if someone else has the lock. */
static int
take_lock (KsRecoveryFile *self, int operation)
{
  for (;;)
    {
      struct stat status;

      if (self->lock < 0)
        self->lock = g_open (self->lock_path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
      if (self->lock < 0 || flock (self->lock, operation) != 0 || fstat (self->lock, &status) != 0)
        return errno;

      /* Whoever had the lock before may have deleted its file. */
      if (status.st_nlink > 0)
        return 0;
      unlock (self);
    }
}

static void
delete_lock (KsRecoveryFile *self)
{
  if (self->lock >= 0)
    g_unlink (self->lock_path);
  unlock (self);
}

/* Deletes @name if it is the lock or the temporary file of an owner that is gone. */
static void
delete_if_abandoned (const char *folder, const char *name)
{
  const char *suffix = g_strrstr (name, SUFFIX ".");
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autofree char *owner_name = NULL;
  g_autoptr (KsRecoveryFile) owner = NULL;

  if (suffix == NULL ||
      !(g_str_equal (suffix, SUFFIX LOCK_SUFFIX) || ks_temporary_has_name (suffix, SUFFIX ".")))
    return;

  owner_name = g_strndup (name, suffix - name + strlen (SUFFIX));
  owner = new_named (folder, owner_name);
  if (take_lock (owner, LOCK_EX | LOCK_NB) != 0)
    return;

  if (!g_str_equal (path, owner->lock_path))
    g_unlink (path);
  if (!g_file_test (owner->path, G_FILE_TEST_EXISTS))
    delete_lock (owner);
}

GPtrArray *
ks_recovery_file_claim_orphans (const char *folder)
{
  GPtrArray *orphans = g_ptr_array_new_with_free_func ((GDestroyNotify) ks_recovery_file_free);
  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);

  if (files == NULL)
    return orphans;

  for (const char *name; (name = g_dir_read_name (files)) != NULL;)
    delete_if_abandoned (folder, name);

  g_dir_rewind (files);
  for (const char *name; (name = g_dir_read_name (files)) != NULL;)
    {
      g_autoptr (KsRecoveryFile) file = new_named (folder, name);

      /* A file system without locks must not hide the work. */
      if (name[0] == '.' || !g_str_has_suffix (name, SUFFIX) ||
          take_lock (file, LOCK_EX | LOCK_NB) == EWOULDBLOCK)
        continue;

      if (g_file_test (file->path, G_FILE_TEST_EXISTS))
        g_ptr_array_add (orphans, g_steal_pointer (&file));
      else
        delete_lock (file); /* Its owner has just finished with it. */
    }

  return orphans;
}

static gboolean
refuse_as_damaged (GError **error)
{
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _ ("The file is damaged"));
  return FALSE;
}

static gboolean
read_body (const char *text, gsize size, KsWork *work, GError **error)
{
  g_autoptr (GBytes) body = g_bytes_new_static (text, size);
  gboolean is_too_large = size > (gsize) KS_MAX_INPUT_MIB * 1024 * 1024;
  g_autoptr (KsLoaded) loaded = is_too_large ? NULL : ks_load_bytes (body, NULL, NULL, NULL);

  if (loaded != NULL)
    work->pack = ks_pack_copy (loaded->pack);
  else if (is_too_large)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
                 _ ("It is past the limit of %d MiB"), KS_MAX_INPUT_MIB);
  else if (ks_text_has_too_long_line (text, size))
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
                 _ ("It has a line past the limit of %d MiB"), KS_MAX_STRETCH_MIB);
  else
    refuse_as_damaged (error);

  return loaded != NULL;
}

gboolean
ks_recovery_file_read (KsRecoveryFile *self, KsWork *work, GError **error)
{
  g_autoptr (GMappedFile) mapped = g_mapped_file_new (self->path, FALSE, error);
  g_autofree char *heading = NULL;
  g_auto (GStrv) fields = NULL;
  const char *line_end;
  const char *text;
  gsize size;

  if (mapped == NULL)
    return FALSE;

  text = g_mapped_file_get_contents (mapped) ?: "";
  size = g_mapped_file_get_length (mapped);
  line_end = memchr (text, '\n', size);
  heading = g_strndup (text, line_end != NULL ? (gsize) (line_end - text) : size);
  if (g_str_has_prefix (heading, FORMAT) &&
      g_ascii_strtoull (heading + strlen (FORMAT), NULL, 10) > 1)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                           _ ("It is from a later version of Knightshift"));
      return FALSE;
    }

  if (line_end != NULL && g_str_has_prefix (heading, HEADING))
    fields = g_strsplit (heading + strlen (HEADING), " ", 3);
  if (fields == NULL || g_strv_length (fields) != 3)
    return refuse_as_damaged (error);
  if (!read_body (line_end + 1, text + size - line_end - 1, work, error))
    return FALSE;

  work->position = MIN (g_ascii_strtoull (fields[0], NULL, 10), ks_pack_count (work->pack) - 1);
  work->file = *fields[1] != '\0' ? g_file_new_for_uri (fields[1]) : NULL;
  work->etag = *fields[2] != '\0' ? g_uri_unescape_string (fields[2], NULL) : NULL;

  return TRUE;
}

gboolean
ks_recovery_file_write (KsRecoveryFile *self, const KsWork *work, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (self->path);
  g_autofree char *uri = work->file != NULL ? g_file_get_uri (work->file) : g_strdup ("");
  g_autofree char *etag = g_uri_escape_string (work->etag ?: "", NULL, FALSE);
  g_autoptr (GBytes) body = ks_write_pack_checked (work->pack, error);
  g_autoptr (GString) text = g_string_new (NULL);

  if (body == NULL)
    return FALSE;

  g_string_printf (text, HEADING "%u %s %s\n", work->position, uri, etag);
  g_string_append_len (text, g_bytes_get_data (body, NULL), (gssize) g_bytes_get_size (body));

  /* If these fail, so does the write, which says why. */
  g_mkdir_with_parents (folder, 0700);
  take_lock (self, LOCK_EX);

  return g_file_set_contents_full (self->path, text->str, (gssize) text->len,
                                   G_FILE_SET_CONTENTS_CONSISTENT, 0600, error);
}

void
ks_recovery_file_delete (KsRecoveryFile *self)
{
  g_unlink (self->path);
  delete_lock (self);
}

char *
ks_recovery_file_give_up (KsRecoveryFile *self, const GError *error)
{
  g_autofree char *new_path = g_strconcat (self->path, ".damaged", NULL);
  gboolean is_renamed = g_error_matches (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA) &&
                        g_rename (self->path, new_path) == 0;
  g_autofree char *name = g_filename_display_name (is_renamed ? new_path : self->path);

  delete_lock (self);

  /* Translators: the first %s is the cause, a sentence without its full stop. */
  return g_strdup_printf (_ ("Some unsaved work could not be read. %s. It is kept in %s."),
                          error->message, name);
}

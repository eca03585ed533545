#include "solver/text/file/ks-files.h"

#include "solver/text/ks-reader.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gunixinputstream.h>
#include <glib/gstdio.h>

#define SIZE_MARK ";size="

void
ks_loaded_free (KsLoaded *self)
{
  ks_pack_free (self->pack);
  g_ptr_array_unref (self->warnings);
  g_free (self->etag);
  g_free (self);
}

static KsLoaded *
load_stream (GInputStream *stream, const KsRules *fallback, GCancellable *cancellable,
             GError **error)
{
  g_autoptr (KsReader) reader = ks_reader_new (stream, fallback, cancellable);
  g_autoptr (GPtrArray) entries = g_ptr_array_new_with_free_func ((GDestroyNotify) ks_entry_unref);
  GError *failure = NULL;
  KsLoaded *self;

  for (KsEntry *entry; (entry = ks_reader_next (reader, &failure)) != NULL;)
    g_ptr_array_add (entries, entry);
  if (failure != NULL)
    {
      g_propagate_error (error, failure);
      return NULL;
    }

  self = g_new0 (KsLoaded, 1);
  self->pack = ks_pack_copy (ks_reader_get_pack (reader));
  self->warnings = g_ptr_array_ref (ks_reader_get_warnings (reader));
  g_ptr_array_extend_and_steal (self->pack->entries, g_steal_pointer (&entries));

  return self;
}

KsLoaded *
ks_load_bytes (GBytes *bytes, const KsRules *fallback, GCancellable *cancellable, GError **error)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);

  return load_stream (stream, fallback, cancellable, error);
}

/* g_file_read() cannot be cancelled while a pipe or a device keeps it waiting. */
static GInputStream *
open_file (GFile *file, GCancellable *cancellable, GError **error)
{
  int fd;

  if (!g_file_is_native (file) ||
      g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, cancellable) != G_FILE_TYPE_SPECIAL)
    return g_cancellable_set_error_if_cancelled (cancellable, error)
               ? NULL
               : G_INPUT_STREAM (g_file_read (file, cancellable, error));

  fd = g_open (g_file_peek_path (file), O_RDONLY | O_NONBLOCK | O_CLOEXEC | O_NOCTTY, 0);
  if (fd < 0)
    {
      int failure = errno;

      g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (failure),
                           g_strerror (failure));
      return NULL;
    }

  return g_unix_input_stream_new (fd, TRUE);
}

KsLoaded *
ks_load_file (GFile *file, const KsRules *fallback, GCancellable *cancellable, GError **error)
{
  /* Asked first, so that a change during the reading counts as one. */
  g_autofree char *etag = ks_file_query_etag (file, cancellable);
  g_autoptr (GInputStream) stream = open_file (file, cancellable, error);
  KsLoaded *self;

  if (stream == NULL)
    return NULL;

  self = load_stream (stream, fallback, cancellable, error);
  if (self != NULL)
    self->etag = g_steal_pointer (&etag);

  return self;
}

char *
ks_file_query_etag (GFile *file, GCancellable *cancellable)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (file,
                         G_FILE_ATTRIBUTE_STANDARD_TYPE "," G_FILE_ATTRIBUTE_STANDARD_SIZE
                                                        "," G_FILE_ATTRIBUTE_ETAG_VALUE,
                         G_FILE_QUERY_INFO_NONE, cancellable, NULL);

  if (info == NULL || g_file_info_get_attribute_uint32 (info, G_FILE_ATTRIBUTE_STANDARD_TYPE) !=
                          G_FILE_TYPE_REGULAR)
    return NULL;

  return g_strdup_printf ("%s" SIZE_MARK "%" G_GUINT64_FORMAT,
                          g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ETAG_VALUE)
                              ?: "",
                          g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE));
}

gboolean
ks_etag_matches (const char *known, const char *present)
{
  if (known == NULL || present == NULL)
    return known == present;

  /* A recovery file may hold GIO's etag alone, without the size. */
  return g_str_equal (known, present) || (g_str_has_prefix (present, known) &&
                                          g_str_has_prefix (present + strlen (known), SIZE_MARK));
}

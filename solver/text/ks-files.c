#include "solver/text/ks-files.h"

#include "solver/text/ks-reader.h"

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

KsLoaded *
ks_load_file (GFile *file, const KsRules *fallback, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);
  g_autoptr (GFileInfo) info = NULL;
  KsLoaded *self;

  if (stream == NULL)
    return NULL;

  info = g_file_input_stream_query_info (stream, G_FILE_ATTRIBUTE_ETAG_VALUE, cancellable, NULL);
  self = load_stream (G_INPUT_STREAM (stream), fallback, cancellable, error);
  if (self != NULL && info != NULL)
    self->etag = g_strdup (g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ETAG_VALUE));

  return self;
}

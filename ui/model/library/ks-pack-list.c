#include "ui/model/library/ks-pack-list.h"

#include "ui/model/ks-job.h"
#include "ui/model/ks-signal.h"

struct _KsPackList
{
  GObject parent_instance;

  GPtrArray *packs;
  guint n_built_in;
  GCancellable *loading;
};

G_DEFINE_FINAL_TYPE (KsPackList, ks_pack_list, G_TYPE_OBJECT)

static guint loaded_signal;

typedef struct
{
  KsJob job;
  GFile *built_in;
  GStrv own_uris;
  GPtrArray *packs;
  guint n_built_in;
  GError *error;
} LoadJob;

static int
compare_names (const void *a, const void *b)
{
  g_autofree char *a_key = g_utf8_collate_key_for_filename (*(char *const *) a, -1);
  g_autofree char *b_key = g_utf8_collate_key_for_filename (*(char *const *) b, -1);

  return strcmp (a_key, b_key);
}

static GPtrArray *
list_packs (GFile *folder, GCancellable *cancellable)
{
  g_autoptr (GFileEnumerator) children = g_file_enumerate_children (
      folder, G_FILE_ATTRIBUTE_STANDARD_NAME, G_FILE_QUERY_INFO_NONE, cancellable, NULL);
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);
  GFileInfo *info;

  while (children != NULL && g_file_enumerator_iterate (children, &info, NULL, cancellable, NULL) &&
         info != NULL)
    if (g_str_has_suffix (g_file_info_get_name (info), ".kshift"))
      g_ptr_array_add (names, g_strdup (g_file_info_get_name (info)));
  g_ptr_array_sort (names, compare_names);

  return names;
}

static void
add_library_pack (LoadJob *job, KsLibraryPack *library_pack)
{
  if (library_pack != NULL)
    g_ptr_array_add (job->packs, library_pack);
}

static void
load_run (KsJob *base, GCancellable *cancellable)
{
  LoadJob *job = (LoadJob *) base;
  g_autoptr (GPtrArray) names = list_packs (job->built_in, cancellable);

  for (guint i = 0; i < names->len; i++)
    {
      g_autoptr (GFile) file = g_file_get_child (job->built_in, names->pdata[i]);

      add_library_pack (job,
                        ks_library_pack_load (file, KS_LIBRARY_PACK_BUILT_IN, cancellable, NULL));
    }

  job->n_built_in = job->packs->len;
  for (int i = 0; job->own_uris[i] != NULL; i++)
    {
      g_autoptr (GFile) file = g_file_new_for_uri (job->own_uris[i]);

      add_library_pack (job, ks_library_pack_load (file, KS_LIBRARY_PACK_OWN, cancellable,
                                                   i == 0 ? &job->error : NULL));
    }
}

static void
load_done (KsJob *base, GObject *owner)
{
  LoadJob *job = (LoadJob *) base;
  KsPackList *self = KS_PACK_LIST (owner);

  g_ptr_array_unref (self->packs);
  self->packs = g_ptr_array_ref (job->packs);
  self->n_built_in = job->n_built_in;
  g_signal_emit (self, loaded_signal, 0, job->error);
}

static void
load_clear (KsJob *base)
{
  LoadJob *job = (LoadJob *) base;

  g_object_unref (job->built_in);
  g_strfreev (job->own_uris);
  g_ptr_array_unref (job->packs);
  g_clear_error (&job->error);
}

static void
ks_pack_list_dispose (GObject *object)
{
  KsPackList *self = KS_PACK_LIST (object);

  ks_job_cancel (&self->loading);
  g_clear_pointer (&self->packs, g_ptr_array_unref);

  G_OBJECT_CLASS (ks_pack_list_parent_class)->dispose (object);
}

static void
ks_pack_list_class_init (KsPackListClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ks_pack_list_dispose;

  loaded_signal = ks_signal_new (klass, "loaded", 1, G_TYPE_POINTER);
}

static void
ks_pack_list_init (KsPackList *self)
{
  self->packs = g_ptr_array_new ();
}

void
ks_pack_list_load (KsPackList *self, const char *built_in_uri, GStrv own_uris)
{
  static const KsJobClass klass = { sizeof (LoadJob), load_run, load_done, load_clear };
  LoadJob job = { .built_in = g_file_new_for_uri (built_in_uri),
                  .own_uris = g_strdupv (own_uris),
                  .packs = g_ptr_array_new_with_free_func ((GDestroyNotify) ks_library_pack_free) };

  ks_job_start (&klass, &job.job, G_OBJECT (self), &self->loading);
}

guint
ks_pack_list_count (KsPackList *self)
{
  return self->packs->len;
}

guint
ks_pack_list_count_built_in (KsPackList *self)
{
  return self->n_built_in;
}

const KsLibraryPack *
ks_pack_list_get (KsPackList *self, guint index)
{
  return g_ptr_array_index (self->packs, index);
}

gboolean
ks_pack_list_find (KsPackList *self, const char *name, KsPlace *place)
{
  if (place->pack_index < self->packs->len &&
      place->position < ks_pack_count (ks_pack_list_get (self, place->pack_index)->pack) &&
      g_str_equal (ks_pack_list_get (self, place->pack_index)->names[place->position], name))
    return TRUE;

  for (guint pack_index = 0; pack_index < self->packs->len; pack_index++)
    for (guint i = 0; ks_pack_list_get (self, pack_index)->names[i] != NULL; i++)
      if (g_str_equal (ks_pack_list_get (self, pack_index)->names[i], name))
        {
          *place = (KsPlace){ pack_index, i };
          return TRUE;
        }

  return FALSE;
}

gboolean
ks_pack_list_advance (KsPackList *self, KsPlace *place)
{
  if (place->position + 1 < ks_pack_count (ks_pack_list_get (self, place->pack_index)->pack))
    place->position++;
  else if (place->pack_index + 1 < self->packs->len)
    *place = (KsPlace){ place->pack_index + 1, 0 };
  else
    return FALSE;

  return TRUE;
}

#include "ui/model/library/ks-bookcase.h"

#include "ui/model/ks-job.h"

struct _KsBookcase
{
  GObject parent_instance;

  GPtrArray *shelves;
  guint n_built_in;
  GCancellable *loading;
};

G_DEFINE_FINAL_TYPE (KsBookcase, ks_bookcase, G_TYPE_OBJECT)

static guint loaded_signal;

typedef struct
{
  KsJob job;
  GFile *built_in;
  GStrv own_uris;
  GPtrArray *shelves;
  guint n_built_in;
  GError *error;
} LoadJob;

static int
compare_names (const void *a, const void *b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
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
add_shelf (LoadJob *job, KsShelf *shelf)
{
  if (shelf != NULL)
    g_ptr_array_add (job->shelves, shelf);
}

static void
load_run (KsJob *base, GCancellable *cancellable)
{
  LoadJob *job = (LoadJob *) base;
  g_autoptr (GPtrArray) names = list_packs (job->built_in, cancellable);

  for (guint i = 0; i < names->len; i++)
    {
      g_autoptr (GFile) file = g_file_get_child (job->built_in, names->pdata[i]);

      add_shelf (job, ks_shelf_load (file, KS_SHELF_BUILT_IN, cancellable, NULL));
    }

  job->n_built_in = job->shelves->len;
  for (int i = 0; job->own_uris[i] != NULL; i++)
    {
      g_autoptr (GFile) file = g_file_new_for_uri (job->own_uris[i]);

      add_shelf (job, ks_shelf_load (file, KS_SHELF_OWN, cancellable, i == 0 ? &job->error : NULL));
    }
}

static void
load_done (KsJob *base, GObject *owner)
{
  LoadJob *job = (LoadJob *) base;
  KsBookcase *self = KS_BOOKCASE (owner);

  g_ptr_array_unref (self->shelves);
  self->shelves = g_ptr_array_ref (job->shelves);
  self->n_built_in = job->n_built_in;
  g_signal_emit (self, loaded_signal, 0, job->error);
}

static void
load_clear (KsJob *base)
{
  LoadJob *job = (LoadJob *) base;

  g_object_unref (job->built_in);
  g_strfreev (job->own_uris);
  g_ptr_array_unref (job->shelves);
  g_clear_error (&job->error);
}

static void
ks_bookcase_dispose (GObject *object)
{
  KsBookcase *self = KS_BOOKCASE (object);

  ks_job_cancel (&self->loading);
  g_clear_pointer (&self->shelves, g_ptr_array_unref);

  G_OBJECT_CLASS (ks_bookcase_parent_class)->dispose (object);
}

static void
ks_bookcase_class_init (KsBookcaseClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ks_bookcase_dispose;

  loaded_signal = g_signal_new ("loaded", KS_TYPE_BOOKCASE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
ks_bookcase_init (KsBookcase *self)
{
  self->shelves = g_ptr_array_new ();
}

void
ks_bookcase_load (KsBookcase *self, const char *built_in_uri, GStrv own_uris)
{
  static const KsJobClass klass = { sizeof (LoadJob), load_run, load_done, load_clear };
  LoadJob job = { .built_in = g_file_new_for_uri (built_in_uri),
                  .own_uris = g_strdupv (own_uris),
                  .shelves = g_ptr_array_new_with_free_func ((GDestroyNotify) ks_shelf_free) };

  ks_job_start (&klass, &job.job, G_OBJECT (self), &self->loading);
}

guint
ks_bookcase_count (KsBookcase *self)
{
  return self->shelves->len;
}

guint
ks_bookcase_count_built_in (KsBookcase *self)
{
  return self->n_built_in;
}

const KsShelf *
ks_bookcase_get (KsBookcase *self, guint index)
{
  return g_ptr_array_index (self->shelves, index);
}

gboolean
ks_bookcase_find (KsBookcase *self, const char *name, KsPlace *place)
{
  if (place->shelf < self->shelves->len &&
      place->position < ks_pack_count (ks_bookcase_get (self, place->shelf)->pack) &&
      g_str_equal (ks_bookcase_get (self, place->shelf)->names[place->position], name))
    return TRUE;

  for (guint shelf = 0; shelf < self->shelves->len; shelf++)
    for (guint i = 0; ks_bookcase_get (self, shelf)->names[i] != NULL; i++)
      if (g_str_equal (ks_bookcase_get (self, shelf)->names[i], name))
        {
          *place = (KsPlace){ shelf, i };
          return TRUE;
        }

  return FALSE;
}

gboolean
ks_bookcase_advance (KsBookcase *self, KsPlace *place)
{
  if (place->position + 1 < ks_pack_count (ks_bookcase_get (self, place->shelf)->pack))
    place->position++;
  else if (place->shelf + 1 < self->shelves->len)
    *place = (KsPlace){ place->shelf + 1, 0 };
  else
    return FALSE;

  return TRUE;
}

#include "ui/model/ks-shelf.h"

#include "solver/text/ks-files.h"
#include "ui/model/ks-progress-file.h"

KsShelf *
ks_shelf_load (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (KsLoaded) loaded = ks_load_file (file, NULL, cancellable, error);
  g_autofree char *basename = g_file_get_basename (file);
  KsShelf *self;

  if (loaded == NULL)
    return NULL;

  self = g_atomic_rc_box_new (KsShelf);
  self->pack = ks_pack_copy (loaded->pack);
  self->title =
      self->pack->title != NULL ? g_strdup (self->pack->title) : g_filename_display_name (basename);
  self->names = g_new0 (char *, ks_pack_count (self->pack) + 1);
  for (guint i = 0; i < ks_pack_count (self->pack); i++)
    self->names[i] = ks_progress_name_board (ks_pack_get (self->pack, i)->board);

  return self;
}

KsShelf *
ks_shelf_ref (const KsShelf *self)
{
  return g_atomic_rc_box_acquire ((KsShelf *) self);
}

static void
clear_shelf (KsShelf *self)
{
  ks_pack_free (self->pack);
  g_free (self->title);
  g_strfreev (self->names);
}

void
ks_shelf_unref (KsShelf *self)
{
  g_atomic_rc_box_release_full (self, (GDestroyNotify) clear_shelf);
}

guint
ks_shelf_count_solved (const KsShelf *self, KsProgress *progress)
{
  guint count = 0;

  for (guint i = 0; self->names[i] != NULL; i++)
    count += ks_progress_get_best (progress, self->names[i]).moves > 0;

  return count;
}

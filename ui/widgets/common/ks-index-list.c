#include "ui/widgets/common/ks-index-list.h"

struct _KsIndexList
{
  GObject parent_instance;

  guint count;
};

static GType
get_item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
get_n_items (GListModel *model)
{
  return KS_INDEX_LIST (model)->count;
}

static gpointer
get_item (GListModel *model, guint position)
{
  return position < KS_INDEX_LIST (model)->count ? g_object_new (G_TYPE_OBJECT, NULL) : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (KsIndexList, ks_index_list, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
ks_index_list_class_init (KsIndexListClass *klass)
{
}

static void
ks_index_list_init (KsIndexList *self)
{
}

void
ks_index_list_splice (KsIndexList *self, guint position, guint n_removed, guint n_added)
{
  self->count += n_added - n_removed;
  if (n_removed > 0 || n_added > 0)
    g_list_model_items_changed (G_LIST_MODEL (self), position, n_removed, n_added);
}

void
ks_index_list_reset (KsIndexList *self, guint count)
{
  /* In two steps, or GTK would search all the new items for the old ones. */
  ks_index_list_splice (self, 0, self->count, 0);
  ks_index_list_splice (self, 0, 0, count);
}

#include "ui/widgets/window/ks-pack-sidebar.h"

#include "ui/model/ks-property.h"
#include "ui/model/ks-signal.h"
#include "ui/widgets/common/ks-index-list.h"
#include "ui/widgets/common/ks-widget-utils.h"
#include "ui/widgets/window/ks-pack-row.h"

struct _KsPackSidebar
{
  GtkBox parent_instance;

  GtkWidget *view;
  GtkSingleSelection *selection;
  KsIndexList *boards;

  KsShown *shown;
  KsDocument *document; /* These two are borrowed from it. */
  KsProgress *progress;
  gboolean is_syncing; /* The list is catching up with the document. */
};

G_DEFINE_FINAL_TYPE (KsPackSidebar, ks_pack_sidebar, GTK_TYPE_BOX)

static guint picked_signal;
static guint refresh_signal;

static void
refresh_item (GtkListItem *item, KsPackSidebar *self)
{
  const KsPack *pack = ks_document_get_pack (self->document);
  guint position = gtk_list_item_get_position (item);

  if (position < ks_pack_count (pack))
    ks_pack_row_show (KS_PACK_ROW (gtk_list_item_get_child (item)), ks_pack_get (pack, position),
                      position);
}

static KsPackSidebar *
get_sidebar (GtkListItem *item)
{
  return KS_PACK_SIDEBAR (
      gtk_widget_get_ancestor (gtk_list_item_get_child (item), KS_TYPE_PACK_SIDEBAR));
}

/* Picking may hide the list before it has seen the click itself. */
static void
clicked_cb (GtkListItem *item)
{
  KsPackSidebar *self = get_sidebar (item);

  gtk_single_selection_set_selected (self->selection, gtk_list_item_get_position (item));
  g_signal_emit (self, picked_signal, 0);
}

static GdkContentProvider *
drag_prepare_cb (GtkListItem *item)
{
  return gdk_content_provider_new_typed (GTK_TYPE_LIST_ITEM, item);
}

static gboolean
move_dragged (KsPackSidebar *self, const GValue *value, guint position)
{
  GtkListItem *dragged = g_value_get_object (value);
  int offset = (int) position - (int) gtk_list_item_get_position (dragged);

  if (gtk_list_item_get_child (dragged) == NULL ||
      !gtk_widget_is_ancestor (gtk_list_item_get_child (dragged), GTK_WIDGET (self)))
    return FALSE;

  gtk_single_selection_set_selected (self->selection, gtk_list_item_get_position (dragged));

  return gtk_widget_activate_action (GTK_WIDGET (self), "win.move-board", "i", offset);
}

static gboolean
drop_on_row_cb (GtkListItem *item, const GValue *value)
{
  return move_dragged (get_sidebar (item), value, gtk_list_item_get_position (item));
}

/* Below the rows means last. Between two of them means nothing. */
static gboolean
drop_on_list_cb (KsPackSidebar *self, const GValue *value, double x, double y)
{
  GtkWidget *last = gtk_widget_get_last_child (self->view);
  graphene_rect_t bounds;

  return last != NULL && gtk_widget_compute_bounds (last, self->view, &bounds) &&
         y > bounds.origin.y + bounds.size.height &&
         move_dragged (self, value, ks_pack_count (ks_document_get_pack (self->document)) - 1);
}

static void
add_reordering (GtkWidget *row, GtkListItem *item)
{
  g_autoptr (GdkPaintable) icon = gtk_widget_paintable_new (gtk_widget_get_first_child (row));
  GtkDragSource *source = gtk_drag_source_new ();
  GtkDropTarget *target = gtk_drop_target_new (GTK_TYPE_LIST_ITEM, GDK_ACTION_MOVE);

  gtk_drag_source_set_actions (source, GDK_ACTION_MOVE);
  gtk_drag_source_set_icon (source, icon, 0, 0);
  ks_connect (source, "prepare", drag_prepare_cb, item);
  ks_connect (target, "drop", drop_on_row_cb, item);
  gtk_widget_add_controller (row, GTK_EVENT_CONTROLLER (source));
  gtk_widget_add_controller (row, GTK_EVENT_CONTROLLER (target));
}

static void
setup_cb (KsPackSidebar *self, GtkListItem *item)
{
  GtkWidget *row = ks_pack_row_new (self->progress);
  GtkGesture *click = gtk_gesture_click_new ();

  ks_connect (click, "released", clicked_cb, item);
  gtk_widget_add_controller (row, GTK_EVENT_CONTROLLER (click));
  add_reordering (row, item);
  gtk_list_item_set_child (item, row);
  ks_connect (self, "refresh", refresh_item, item);
}

static void
bind_cb (KsPackSidebar *self, GtkListItem *item)
{
  refresh_item (item, self);
}

static void
selected_cb (KsPackSidebar *self)
{
  guint selected = gtk_single_selection_get_selected (self->selection);

  if (!self->is_syncing && selected != GTK_INVALID_LIST_POSITION)
    ks_document_set_position (self->document, selected);
}

static void
switched_cb (KsPackSidebar *self)
{
  guint position = ks_document_get_position (self->document);

  gtk_single_selection_set_selected (self->selection, position);
  gtk_widget_activate_action (self->view, "list.scroll-to-item", "u", position);
}

/* A row stands for a position, not for a board. So the list grows and shrinks only at its end,
 * and the rows, which keep their pictures meanwhile, show whichever board is now at their position.
 */
static void
spliced_cb (KsPackSidebar *self)
{
  guint listed = g_list_model_get_n_items (G_LIST_MODEL (self->boards));
  guint count = ks_pack_count (ks_document_get_pack (self->document));
  guint common = MIN (listed, count);

  self->is_syncing = TRUE;
  ks_index_list_splice (self->boards, common, listed - common, count - common);
  self->is_syncing = FALSE;
  g_signal_emit (self, refresh_signal, 0);
}

static void
shown_set_cb (KsPackSidebar *self)
{
  self->document = ks_shown_get_document (self->shown);
  self->progress = ks_playlist_get_progress (ks_shown_get_playlist (self->shown));
  ks_connect (self->document, "spliced", spliced_cb, self);
  ks_connect (self->document, "switched", switched_cb, self);
  spliced_cb (self);
  switched_cb (self);
}

static void
ks_pack_sidebar_dispose (GObject *object)
{
  KsPackSidebar *self = KS_PACK_SIDEBAR (object);

  self->is_syncing = TRUE;
  G_OBJECT_CLASS (ks_pack_sidebar_parent_class)->dispose (object);
  g_clear_object (&self->shown);
}

static void
ks_pack_sidebar_class_init (KsPackSidebarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ks_pack_sidebar_dispose;

  ks_class_add_property (G_OBJECT_CLASS (klass), "shown", KS_TYPE_SHOWN,
                         offsetof (KsPackSidebar, shown), G_PARAM_READWRITE);

  picked_signal = ks_signal_new (klass, "picked", 0);
  refresh_signal = ks_signal_new (klass, "refresh", 0);

  g_type_ensure (KS_TYPE_INDEX_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               KS_RESOURCE ("window/ks-pack-sidebar.ui"));
  gtk_widget_class_bind_template_child (widget_class, KsPackSidebar, view);
  gtk_widget_class_bind_template_child (widget_class, KsPackSidebar, selection);
  gtk_widget_class_bind_template_child (widget_class, KsPackSidebar, boards);
  gtk_widget_class_bind_template_callback (widget_class, setup_cb);
  gtk_widget_class_bind_template_callback (widget_class, bind_cb);
  gtk_widget_class_bind_template_callback (widget_class, selected_cb);
  gtk_widget_class_bind_template_callback (widget_class, shown_set_cb);
}

static void
ks_pack_sidebar_init (KsPackSidebar *self)
{
  GtkDropTarget *target = gtk_drop_target_new (GTK_TYPE_LIST_ITEM, GDK_ACTION_MOVE);

  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_swapped (target, "drop", G_CALLBACK (drop_on_list_cb), self);
  gtk_widget_add_controller (self->view, GTK_EVENT_CONTROLLER (target));
}

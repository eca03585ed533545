#include "ui/widgets/rules/ks-split-view.h"

#include "ui/model/ks-property.h"

#define PANEL_WIDTH 300
#define MIN_CONTENT_WIDTH 360

/* It is a box only for that to own the children. */
struct _KsSplitView
{
  GtkBox parent_instance;

  gboolean is_stacked;
  guint restack_id;
};

G_DEFINE_FINAL_TYPE (KsSplitView, ks_split_view, GTK_TYPE_BOX)

static int
get_minimum (GtkWidget *child, GtkOrientation orientation, int for_size)
{
  int minimum;

  gtk_widget_measure (child, orientation, for_size, &minimum, NULL, NULL, NULL);

  return minimum;
}

static int
get_min_width (GtkWidget *child)
{
  return get_minimum (child, GTK_ORIENTATION_HORIZONTAL, -1);
}

static int
get_min_height (GtkWidget *child, int width)
{
  return get_minimum (child, GTK_ORIENTATION_VERTICAL,
                      width < 0 ? -1 : MAX (width, get_min_width (child)));
}

/* The width of a panel that stands beside the content, or else 0. */
static int
get_side_width (GtkWidget *widget, int width)
{
  GtkWidget *panel = gtk_widget_get_last_child (widget);
  int side = MAX (PANEL_WIDTH, get_min_width (panel));
  int rest = MAX (MIN_CONTENT_WIDTH, get_min_width (gtk_widget_get_first_child (widget)));

  return gtk_widget_should_layout (panel) && width >= side + rest ? side : 0;
}

static gboolean
stacks (GtkWidget *widget, int width)
{
  return gtk_widget_should_layout (gtk_widget_get_last_child (widget)) &&
         get_side_width (widget, width) == 0;
}

static void
restack_cb (KsSplitView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->restack_id = 0;
  ks_object_update (G_OBJECT (self), "stacked", stacks (widget, gtk_widget_get_width (widget)),
                    NULL);
}

static GtkSizeRequestMode
ks_split_view_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
ks_split_view_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                       int *natural, int *minimum_baseline, int *natural_baseline)
{
  GtkWidget *content = gtk_widget_get_first_child (widget);
  GtkWidget *panel = gtk_widget_get_last_child (widget);
  int side = get_side_width (widget, for_size);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = MAX (get_min_width (content), get_min_width (panel));
  else if (for_size < 0)
    *minimum = MAX (get_min_height (content, -1), get_min_height (panel, -1));
  else if (side > 0)
    *minimum = MAX (get_min_height (content, for_size - side), get_min_height (panel, side));
  else
    *minimum = get_min_height (content, for_size) + get_min_height (panel, for_size);
  *natural = *minimum;
}

static void
ks_split_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  KsSplitView *self = KS_SPLIT_VIEW (widget);
  GtkWidget *content = gtk_widget_get_first_child (widget);
  GtkWidget *panel = gtk_widget_get_last_child (widget);
  int side = get_side_width (widget, width);
  GtkAllocation first = { 0, 0, width - side, height };
  GtkAllocation second = { first.width, 0, side, height };

  if (stacks (widget, width))
    {
      int least = get_min_height (content, width);
      int panel_least = get_min_height (panel, width);

      /* The share does not follow the panel's own size, so that the board stays still. */
      first.height = MAX (least, MIN (least + (height - least) / 4, height - panel_least));
      second = (GtkAllocation){ 0, first.height, width, MAX (height - first.height, panel_least) };
    }

  gtk_widget_size_allocate (content, &first, -1);
  if (gtk_widget_should_layout (panel))
    gtk_widget_size_allocate (panel, &second, -1);

  if (stacks (widget, width) != self->is_stacked && self->restack_id == 0)
    self->restack_id = g_idle_add_once ((GSourceOnceFunc) restack_cb, self);
}

static void
ks_split_view_dispose (GObject *object)
{
  g_clear_handle_id (&KS_SPLIT_VIEW (object)->restack_id, g_source_remove);

  G_OBJECT_CLASS (ks_split_view_parent_class)->dispose (object);
}

static void
ks_split_view_class_init (KsSplitViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ks_split_view_dispose;
  widget_class->get_request_mode = ks_split_view_get_request_mode;
  widget_class->measure = ks_split_view_measure;
  widget_class->size_allocate = ks_split_view_size_allocate;

  ks_class_add_property (G_OBJECT_CLASS (klass), "stacked", G_TYPE_BOOLEAN,
                         offsetof (KsSplitView, is_stacked), G_PARAM_READABLE);
}

static void
ks_split_view_init (KsSplitView *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
}

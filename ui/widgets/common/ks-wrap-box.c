#include "ui/widgets/common/ks-wrap-box.h"

#define SPACING 6
#define WRAP_BELOW 580

struct _KsWrapBox
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (KsWrapBox, ks_wrap_box, GTK_TYPE_WIDGET)

typedef struct
{
  int count;
  int n_expanding;
  int largest;
  int total; /* with the spacing between them */
} Sizes;

static int
get_minimum (GtkWidget *child, GtkOrientation orientation, int for_size)
{
  int minimum;

  gtk_widget_measure (child, orientation, for_size, &minimum, NULL, NULL, NULL);

  return minimum;
}

/* Their widths. */
static Sizes
measure_children (GtkWidget *widget)
{
  Sizes sizes = { 0 };

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_should_layout (child))
      {
        int size = get_minimum (child, GTK_ORIENTATION_HORIZONTAL, -1);

        sizes.n_expanding += gtk_widget_compute_expand (child, GTK_ORIENTATION_HORIZONTAL);
        sizes.largest = MAX (sizes.largest, size);
        sizes.total += size + (sizes.count++ > 0 ? SPACING : 0);
      }

  return sizes;
}

static int
get_unwrapped_width (GtkWidget *widget)
{
  return MAX (WRAP_BELOW, measure_children (widget).total);
}

static GtkSizeRequestMode
ks_wrap_box_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* What @child gets of the bar's @width. */
static int
get_width (GtkWidget *widget, GtkWidget *child, int width)
{
  Sizes widths = measure_children (widget);
  int share = (width - widths.total) / MAX (widths.n_expanding, 1);

  if (width < get_unwrapped_width (widget))
    return width;

  return get_minimum (child, GTK_ORIENTATION_HORIZONTAL, -1) +
         (gtk_widget_compute_expand (child, GTK_ORIENTATION_HORIZONTAL) ? share : 0);
}

static int
get_height (GtkWidget *widget, int width)
{
  gboolean wraps = width >= 0 && width < get_unwrapped_width (widget);
  int height = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_should_layout (child))
      {
        int size = get_minimum (child, GTK_ORIENTATION_VERTICAL,
                                width >= 0 ? get_width (widget, child, width) : -1);

        height = wraps ? height + (height > 0 ? SPACING : 0) + size : MAX (height, size);
      }

  return height;
}

static void
ks_wrap_box_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                     int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL
                            ? measure_children (widget).largest
                            : get_height (widget, for_size);
}

static void
ks_wrap_box_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  gboolean wraps = width < get_unwrapped_width (widget);
  GtkAllocation place = { 0, 0, width, height };

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      if (!gtk_widget_should_layout (child))
        continue;

      place.width = get_width (widget, child, width);
      if (wraps)
        place.height = get_minimum (child, GTK_ORIENTATION_VERTICAL, width);

      gtk_widget_size_allocate (child, &place, -1);

      if (wraps)
        place.y += place.height + SPACING;
      else
        place.x += place.width + SPACING;
    }
}

static void
ks_wrap_box_dispose (GObject *object)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL)
    gtk_widget_unparent (child);

  G_OBJECT_CLASS (ks_wrap_box_parent_class)->dispose (object);
}

static void
ks_wrap_box_class_init (KsWrapBoxClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ks_wrap_box_dispose;
  widget_class->get_request_mode = ks_wrap_box_get_request_mode;
  widget_class->measure = ks_wrap_box_measure;
  widget_class->size_allocate = ks_wrap_box_size_allocate;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
ks_wrap_box_init (KsWrapBox *self)
{
}

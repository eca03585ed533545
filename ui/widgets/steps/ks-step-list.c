#include "ui/widgets/steps/ks-step-list.h"

#include "ui/model/ks-signal.h"
#include "ui/widgets/common/ks-index-list.h"
#include "ui/widgets/common/ks-widget-utils.h"
#include "ui/widgets/steps/ks-step-row.h"

/* Filling the list costs more than a frame, so it waits for a pause in the editing. */
#define REFILL_DELAY_MS 120

#define ROWS_AHEAD 3

struct _KsStepList
{
  AdwBin parent_instance;

  GtkWidget *view;
  GtkSingleSelection *selection;
  KsIndexList *steps;

  GtkAdjustment *step;
  KsRoute *route;
  KsRoute *listed; /* the route that the rows show */
  guint refill_id;
  guint scroll_id;
};

G_DEFINE_FINAL_TYPE (KsStepList, ks_step_list, ADW_TYPE_BIN)

static guint remark_signal;
static guint pointed_signal;

static void
row_entered_cb (GtkListItem *item)
{
  GtkWidget *row = gtk_list_item_get_child (item);
  KsStepList *self = KS_STEP_LIST (gtk_widget_get_ancestor (row, KS_TYPE_STEP_LIST));

  if (self->listed == self->route)
    g_signal_emit (self, pointed_signal, 0, (int) gtk_list_item_get_position (item));
}

static void
left_cb (KsStepList *self)
{
  g_signal_emit (self, pointed_signal, 0, -1);
}

static void
setup_cb (KsStepList *self, GtkListItem *item)
{
  GtkWidget *row = g_object_new (KS_TYPE_STEP_ROW, NULL);
  GtkEventController *motion = gtk_event_controller_motion_new ();

  ks_connect (motion, "enter", row_entered_cb, item);
  gtk_widget_add_controller (row, motion);
  gtk_list_item_set_child (item, row);
}

static void
bind_cb (KsStepList *self, GtkListItem *item)
{
  int number = (int) gtk_list_item_get_position (item);
  g_autofree char *remark = NULL;

  g_signal_emit (self, remark_signal, 0, number, &remark);
  ks_step_row_show (KS_STEP_ROW (gtk_list_item_get_child (item)), self->listed, number, remark);
}

static void
selected_cb (KsStepList *self)
{
  guint selected = gtk_single_selection_get_selected (self->selection);

  if (selected != GTK_INVALID_LIST_POSITION)
    gtk_adjustment_set_value (self->step, selected);
}

/* The row to scroll to for @step and a few rows after it to be in view. It must be a single one,
 * since of two requests in a frame the list obeys only the last. */
static guint
choose_row_to_show (KsStepList *self, guint step)
{
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->view));
  guint last = (guint) ks_route_get_length (self->listed);
  double row_height = MAX (1, gtk_adjustment_get_upper (scroll) / (last + 1));
  double half_page = gtk_adjustment_get_page_size (scroll) / 2;

  if (step < gtk_single_selection_get_selected (self->selection) ||
      step * row_height < gtk_adjustment_get_value (scroll) + half_page)
    return step;

  return MIN (last, step + MIN (ROWS_AHEAD, (guint) (half_page / row_height)));
}

static void
step_changed_cb (KsStepList *self)
{
  guint step = (guint) gtk_adjustment_get_value (self->step);
  guint row;

  if (self->listed == NULL || self->listed != self->route)
    return;

  row = choose_row_to_show (self, step);
  gtk_single_selection_set_selected (self->selection, step);
  gtk_widget_activate_action (self->view, "list.scroll-to-item", "u", row);
}

static void
scroll_idle_cb (KsStepList *self)
{
  self->scroll_id = 0;
  step_changed_cb (self);
}

/* A list that has only just appeared had no height to scroll in. */
static void
height_changed_cb (KsStepList *self)
{
  if (self->scroll_id == 0 && self->step != NULL)
    self->scroll_id = g_idle_add_once ((GSourceOnceFunc) scroll_idle_cb, self);
}

static void
refill (KsStepList *self)
{
  g_clear_handle_id (&self->refill_id, g_source_remove);
  gtk_widget_remove_css_class (self->view, "stale");
  if (self->listed == self->route)
    return;

  ks_index_list_reset (self->steps, 0);
  ks_route_set (&self->listed, self->route);
  ks_index_list_reset (self->steps,
                       self->route != NULL ? ks_route_get_length (self->route) + 1 : 0);
  step_changed_cb (self);
}

static void
ks_step_list_map (GtkWidget *widget)
{
  refill (KS_STEP_LIST (widget));

  GTK_WIDGET_CLASS (ks_step_list_parent_class)->map (widget);
}

static void
ks_step_list_dispose (GObject *object)
{
  KsStepList *self = KS_STEP_LIST (object);

  g_clear_handle_id (&self->refill_id, g_source_remove);
  gtk_widget_dispose_template (GTK_WIDGET (self), KS_TYPE_STEP_LIST);
  g_clear_object (&self->step);
  g_clear_handle_id (&self->scroll_id, g_source_remove);
  ks_route_set (&self->route, NULL);
  ks_route_set (&self->listed, NULL);

  G_OBJECT_CLASS (ks_step_list_parent_class)->dispose (object);
}

static void
ks_step_list_class_init (KsStepListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ks_step_list_dispose;
  widget_class->map = ks_step_list_map;

  remark_signal = g_signal_new ("remark", KS_TYPE_STEP_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_STRING, 1, G_TYPE_INT);
  pointed_signal = ks_signal_new (klass, "pointed", 1, G_TYPE_INT);

  g_type_ensure (KS_TYPE_INDEX_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, KS_RESOURCE ("steps/ks-step-list.ui"));
  gtk_widget_class_bind_template_child (widget_class, KsStepList, view);
  gtk_widget_class_bind_template_child (widget_class, KsStepList, selection);
  gtk_widget_class_bind_template_child (widget_class, KsStepList, steps);
  gtk_widget_class_bind_template_callback (widget_class, setup_cb);
  gtk_widget_class_bind_template_callback (widget_class, bind_cb);
  gtk_widget_class_bind_template_callback (widget_class, selected_cb);
  gtk_widget_class_bind_template_callback (widget_class, left_cb);
}

static void
ks_step_list_init (KsStepList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ks_connect (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->view)), "notify::page-size",
              height_changed_cb, self);
}

void
ks_step_list_follow (KsStepList *self, GtkAdjustment *step)
{
  self->step = g_object_ref (step);
  ks_connect (step, "value-changed", step_changed_cb, self);
}

static void
refill_timeout_cb (KsStepList *self)
{
  self->refill_id = 0;
  refill (self);
}

void
ks_step_list_set_route (KsStepList *self, const KsRoute *route)
{
  if (route == self->route)
    return;

  ks_route_set (&self->route, route);
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  gtk_widget_add_css_class (self->view, "stale");
  g_clear_handle_id (&self->refill_id, g_source_remove);
  self->refill_id = g_timeout_add_once (REFILL_DELAY_MS, (GSourceOnceFunc) refill_timeout_cb, self);
}

void
ks_step_list_refresh (KsStepList *self)
{
  g_autoptr (KsRoute) route = g_steal_pointer (&self->route);

  refill (self);
  ks_step_list_set_route (self, route);
}

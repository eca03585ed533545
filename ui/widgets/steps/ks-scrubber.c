#include "ui/widgets/steps/ks-scrubber.h"

#include "ui/model/ks-phrases.h"
#include "ui/widgets/common/ks-widget-utils.h"

#include <glib/gi18n-lib.h>

struct _KsScrubber
{
  GtkBox parent_instance;

  GtkAdjustment *adjustment;
  GtkWidget *previous_button;
  GtkWidget *next_button;
  GtkLabel *step_label;
  GtkLabel *form_label;

  KsRoute *route;
};

G_DEFINE_FINAL_TYPE (KsScrubber, ks_scrubber, GTK_TYPE_BOX)

static void
update_cb (KsScrubber *self)
{
  int moves = self->route != NULL ? ks_route_get_moves (self->route) : 0;
  KsStep step;

  gtk_widget_set_sensitive (GTK_WIDGET (self), self->route != NULL);
  if (self->route == NULL)
    {
      ks_label_take_text (self->step_label, NULL);
      ks_label_take_text (self->form_label, NULL);
      return;
    }

  step = ks_route_get_step (self->route, ks_scrubber_get_step (self));
  gtk_widget_set_sensitive (self->previous_button, step.number > 0);
  gtk_widget_set_sensitive (self->next_button, step.number < moves);
  ks_label_take_text (self->step_label, step.number > 0
                                            ? g_strdup_printf (_ ("Step %d"), step.number)
                                            : g_strdup (_ ("At the start")));
  ks_label_take_text (
      self->form_label,
      step.action.kind == KS_ACTION_FIRE
          ? ks_phrase_action (&step)
          : g_strdup (_ (ks_route_get_rules (self->route)->forms[step.piece.form].name)));
}

static void
previous_cb (KsScrubber *self)
{
  ks_scrubber_advance (self, -1);
}

static void
next_cb (KsScrubber *self)
{
  ks_scrubber_advance (self, 1);
}

static void
ks_scrubber_finalize (GObject *object)
{
  ks_route_set (&KS_SCRUBBER (object)->route, NULL);

  G_OBJECT_CLASS (ks_scrubber_parent_class)->finalize (object);
}

static void
ks_scrubber_class_init (KsScrubberClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ks_scrubber_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, KS_RESOURCE ("steps/ks-scrubber.ui"));
  gtk_widget_class_bind_template_child (widget_class, KsScrubber, adjustment);
  gtk_widget_class_bind_template_child (widget_class, KsScrubber, previous_button);
  gtk_widget_class_bind_template_child (widget_class, KsScrubber, next_button);
  gtk_widget_class_bind_template_child (widget_class, KsScrubber, step_label);
  gtk_widget_class_bind_template_child (widget_class, KsScrubber, form_label);
  gtk_widget_class_bind_template_callback (widget_class, update_cb);
  gtk_widget_class_bind_template_callback (widget_class, previous_cb);
  gtk_widget_class_bind_template_callback (widget_class, next_cb);
}

static void
ks_scrubber_init (KsScrubber *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  update_cb (self);
}

void
ks_scrubber_set_route (KsScrubber *self, const KsRoute *route)
{
  if (route == self->route)
    return;

  ks_route_set (&self->route, route);
  gtk_adjustment_configure (self->adjustment, 0, 0, route != NULL ? ks_route_get_moves (route) : 1,
                            1, 10, 0);
  update_cb (self);
}

GtkAdjustment *
ks_scrubber_get_adjustment (KsScrubber *self)
{
  return self->adjustment;
}

int
ks_scrubber_get_step (KsScrubber *self)
{
  return (int) gtk_adjustment_get_value (self->adjustment);
}

void
ks_scrubber_advance (KsScrubber *self, int n_steps)
{
  if (self->route != NULL)
    gtk_adjustment_set_value (self->adjustment, (double) ks_scrubber_get_step (self) + n_steps);
}

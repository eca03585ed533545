#include "ui/widgets/steps/ks-step-slider.h"

#include "ui/shared/ks-phrases.h"
#include "ui/widgets/common/ks-widget-utils.h"

#include <glib/gi18n-lib.h>

struct _KsStepSlider
{
  GtkBox parent_instance;

  GtkAdjustment *adjustment;
  GtkWidget *previous_button;
  GtkWidget *next_button;
  GtkLabel *step_label;
  GtkLabel *form_label;

  KsRoute *route;
};

G_DEFINE_FINAL_TYPE (KsStepSlider, ks_step_slider, GTK_TYPE_BOX)

static void
update_cb (KsStepSlider *self)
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

  step = ks_route_get_step (self->route, ks_step_slider_get_step (self));
  gtk_widget_set_sensitive (self->previous_button, step.number > 0);
  gtk_widget_set_sensitive (self->next_button, step.number < moves);
  ks_label_take_text (self->step_label, step.number > 0
                                            ? g_strdup_printf (_ ("Step %d"), step.number)
                                            : g_strdup (_ ("At the start")));
  ks_label_take_text (
      self->form_label,
      step.action.kind == KS_ACTION_FIRE
          ? ks_phrase_action (&step)
          : g_strdup (_ (ks_route_get_rules (self->route)->forms[step.position.form].name)));
}

static void
previous_cb (KsStepSlider *self)
{
  ks_step_slider_advance (self, -1);
}

static void
next_cb (KsStepSlider *self)
{
  ks_step_slider_advance (self, 1);
}

static void
ks_step_slider_finalize (GObject *object)
{
  ks_route_set (&KS_STEP_SLIDER (object)->route, NULL);

  G_OBJECT_CLASS (ks_step_slider_parent_class)->finalize (object);
}

static void
ks_step_slider_class_init (KsStepSliderClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ks_step_slider_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               KS_RESOURCE ("steps/ks-step-slider.ui"));
  gtk_widget_class_bind_template_child (widget_class, KsStepSlider, adjustment);
  gtk_widget_class_bind_template_child (widget_class, KsStepSlider, previous_button);
  gtk_widget_class_bind_template_child (widget_class, KsStepSlider, next_button);
  gtk_widget_class_bind_template_child (widget_class, KsStepSlider, step_label);
  gtk_widget_class_bind_template_child (widget_class, KsStepSlider, form_label);
  gtk_widget_class_bind_template_callback (widget_class, update_cb);
  gtk_widget_class_bind_template_callback (widget_class, previous_cb);
  gtk_widget_class_bind_template_callback (widget_class, next_cb);
}

static void
ks_step_slider_init (KsStepSlider *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  update_cb (self);
}

void
ks_step_slider_set_route (KsStepSlider *self, const KsRoute *route)
{
  if (route == self->route)
    return;

  ks_route_set (&self->route, route);
  gtk_adjustment_configure (self->adjustment, 0, 0, route != NULL ? ks_route_get_moves (route) : 1,
                            1, 10, 0);
  update_cb (self);
}

GtkAdjustment *
ks_step_slider_get_adjustment (KsStepSlider *self)
{
  return self->adjustment;
}

int
ks_step_slider_get_step (KsStepSlider *self)
{
  return (int) gtk_adjustment_get_value (self->adjustment);
}

void
ks_step_slider_advance (KsStepSlider *self, int n_steps)
{
  if (self->route != NULL)
    gtk_adjustment_set_value (self->adjustment, (double) ks_step_slider_get_step (self) + n_steps);
}

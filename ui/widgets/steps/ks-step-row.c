#include "ui/widgets/steps/ks-step-row.h"

#include "ui/shared/ks-phrases.h"
#include "ui/shared/ks-step-phrases.h"
#include "ui/widgets/board/ks-swatch.h"
#include "ui/widgets/common/ks-widget-utils.h"
#include "ui/widgets/compat/ks-accessible.h"

struct _KsStepRow
{
  GtkBox parent_instance;

  GtkLabel *number;
  KsSwatch *piece;
  GtkLabel *action;
  GtkLabel *detail;
  GtkLabel *remark;
};

G_DEFINE_FINAL_TYPE (KsStepRow, ks_step_row, GTK_TYPE_BOX)

static void
ks_step_row_class_init (KsStepRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (KS_TYPE_SWATCH);
  gtk_widget_class_set_template_from_resource (widget_class, KS_RESOURCE ("steps/ks-step-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, KsStepRow, number);
  gtk_widget_class_bind_template_child (widget_class, KsStepRow, piece);
  gtk_widget_class_bind_template_child (widget_class, KsStepRow, action);
  gtk_widget_class_bind_template_child (widget_class, KsStepRow, detail);
  gtk_widget_class_bind_template_child (widget_class, KsStepRow, remark);
}

static void
ks_step_row_init (KsStepRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
ks_step_row_show (KsStepRow *self, const KsRoute *route, int number, const char *remark)
{
  const KsRules *rules = ks_route_get_rules (route);
  KsStep step = ks_route_get_step (route, number);
  g_autofree char *detail = ks_phrase_step (route, &step);

  gtk_label_set_width_chars (self->number,
                             MAX (2, g_snprintf (NULL, 0, "%d", ks_route_get_moves (route))));
  ks_label_take_text (self->number, g_strdup_printf ("%d", step.moves));
  ks_swatch_show_form (self->piece, rules, step.position.form);
  ks_label_take_text (self->action, ks_phrase_action (&step));
  ks_label_take_text (self->detail, g_strdup (detail));
  gtk_widget_set_visible (GTK_WIDGET (self->detail), detail != NULL);
  ks_label_take_text (self->remark, g_strdup (remark));
  gtk_widget_set_visible (GTK_WIDGET (self->remark), remark != NULL);
  ks_widget_name_list_item (GTK_WIDGET (self));
}

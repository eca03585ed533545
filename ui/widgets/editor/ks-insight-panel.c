#include "ui/widgets/editor/ks-insight-panel.h"

#include "ui/model/analysis/ks-improver.h"
#include "ui/model/analysis/ks-report-text.h"
#include "ui/model/ks-property.h"
#include "ui/model/ks-signal.h"
#include "ui/shared/ks-phrases.h"
#include "ui/widgets/common/ks-actions.h"
#include "ui/widgets/common/ks-widget-utils.h"
#include "ui/widgets/compat/ks-accessible.h"

#include <glib/gi18n-lib.h>

struct _KsInsightPanel
{
  AdwBin parent_instance;

  GtkLabel *difficulty;
  GtkWidget *summary;
  GtkLevelBar *level;
  GtkLabel *remark;
  GtkBox *figures;
  GtkWidget *controls;
  GtkWidget *commands;
  GtkWidget *judge_checks;
  GtkLabel *caught;
  GtkDropDown *layer;
  GtkDropDown *form;
  GtkCheckButton *extensions;

  KsInsight *insight;
  KsImprover *improver;
  const KsRules *rules; /* whose forms are listed */
};

G_DEFINE_FINAL_TYPE (KsInsightPanel, ks_insight_panel, ADW_TYPE_BIN)

static const char *const improvement_ids[] = { "solvable", "unique", "harder", "tidy" };

static void
set_rules (KsInsightPanel *self, const KsRules *rules)
{
  GtkStringList *forms = GTK_STRING_LIST (gtk_drop_down_get_model (self->form));

  if (rules == self->rules)
    return;

  self->rules = rules;
  gtk_string_list_splice (forms, 0, g_list_model_get_n_items (G_LIST_MODEL (forms)), NULL);
  for (int form = 0; form < rules->n_forms; form++)
    gtk_string_list_take (forms, ks_phrase_name (rules, rules->forms[form].name));
}

static GtkWidget *
new_figure_row (const KsFigure *figure)
{
  GtkWidget *row =
      g_object_new (GTK_TYPE_BOX, "spacing", 12, "tooltip-text", figure->meaning, NULL);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", figure->label, "xalign", 0.0, "hexpand",
                                   TRUE, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
  GtkWidget *value = g_object_new (GTK_TYPE_LABEL, "label", figure->value, "xalign", 1.0, "wrap",
                                   TRUE, "justify", GTK_JUSTIFY_RIGHT, "css-classes",
                                   (const char *[]){ "heading", "numeric", NULL }, NULL);

  gtk_box_append (GTK_BOX (row), label);
  gtk_box_append (GTK_BOX (row), value);

  return row;
}

static void
show_figures (KsInsightPanel *self, const KsReport *report, const KsBoard *board)
{
  g_autoptr (GArray) figures = ks_report_list_figures (report, board);
  GtkWidget *row;

  while ((row = gtk_widget_get_first_child (GTK_WIDGET (self->figures))) != NULL)
    gtk_box_remove (self->figures, row);
  for (guint i = 0; i < figures->len; i++)
    gtk_box_append (self->figures, new_figure_row (&g_array_index (figures, KsFigure, i)));
}

static void
offer_commands (KsInsightPanel *self, const KsReport *report, const KsBoard *board)
{
  GtkWidget *button = gtk_widget_get_first_child (self->commands);
  KsTile last = (KsTile) (board->rules->n_tiles - 1);

  for (guint i = 0; button != NULL; i++, button = gtk_widget_get_next_sibling (button))
    gtk_widget_set_visible (button, ks_report_offers (report, i));

  /* Make Solvable adds no obstacles, and a board that has them may always get more. */
  gtk_widget_set_visible (GTK_WIDGET (self->extensions),
                          ks_report_offers (report, KS_IMPROVE_HARDER) &&
                              board->rules->tiles[last].is_extension &&
                              !ks_board_contains (board, last));
}

static void
show_grade (KsInsightPanel *self, const char *name, KsDifficulty difficulty, const char *remark)
{
  gtk_label_set_text (self->difficulty, name);
  gtk_label_set_text (self->remark, remark);
  gtk_level_bar_set_value (self->level, difficulty);
  gtk_widget_set_visible (GTK_WIDGET (self->level), difficulty != KS_DIFFICULTY_NONE);
}

static void
update_judge_checks (KsInsightPanel *self)
{
  gboolean wants_caught;

  g_object_get (self->insight, "wants-caught", &wants_caught, NULL);
  gtk_widget_set_visible (self->judge_checks, wants_caught && self->rules->judge.name != NULL);
}

/* Until the new report is in, the last one stays, dimmed, so that nothing jumps during a stroke. */
static void
report_changed_cb (KsInsightPanel *self)
{
  const KsBoard *board = ks_document_get_board (ks_insight_get_document (self->insight));
  const KsReport *report = ks_insight_get_report (self->insight);
  g_autoptr (GError) error = NULL;
  gboolean is_complete = ks_board_check_complete (board, &error);
  g_autofree char *problem = is_complete ? NULL : ks_phrase_line (error->message);
  gboolean has_figures =
      is_complete && (report != NULL || gtk_widget_get_visible (GTK_WIDGET (self->figures)));

  set_rules (self, board->rules);
  update_judge_checks (self);
  ks_widget_set_css_class (self->summary, "stale", has_figures && report == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->figures), has_figures);
  gtk_widget_set_visible (self->controls, has_figures);
  ks_label_take_text (self->caught, report != NULL
                                        ? ks_report_describe_caught (report, board->rules)
                                        : g_strdup (_ ("Working…")));

  if (!is_complete)
    show_grade (self, ks_name_incomplete (error), KS_DIFFICULTY_NONE, problem);
  else if (!has_figures)
    show_grade (self, _ ("Working…"), KS_DIFFICULTY_NONE, "");
  else if (report == NULL)
    gtk_label_set_text (self->remark, _ ("Working…"));
  else if (report->facts.difficulty == KS_DIFFICULTY_NONE)
    show_grade (self, _ ("Unsolvable"), KS_DIFFICULTY_NONE, ks_explain_no_route (board));
  else
    show_grade (self, ks_difficulty_get_name (report->facts.difficulty), report->facts.difficulty,
                _ ("Estimated difficulty"));

  if (report != NULL)
    {
      show_figures (self, report, board);
      offer_commands (self, report, board);
    }
}

static void
mapped_changed_cb (KsInsightPanel *self)
{
  if (self->insight != NULL)
    g_object_set (self->insight, "wants-facts", gtk_widget_get_mapped (GTK_WIDGET (self)), NULL);
}

static void
layer_cb (GSimpleAction *action, GVariant *id, gpointer user_data)
{
  ks_insight_choose_layer (KS_INSIGHT_PANEL (user_data)->insight, g_variant_get_string (id, NULL));
}

static void
improve_cb (GSimpleAction *action, GVariant *id, gpointer user_data)
{
  KsInsightPanel *self = user_data;

  for (guint i = 0; i < G_N_ELEMENTS (improvement_ids); i++)
    if (g_str_equal (improvement_ids[i], g_variant_get_string (id, NULL)))
      ks_improver_start (self->improver, i);
}

static void
cancel_improve_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  ks_improver_cancel (KS_INSIGHT_PANEL (user_data)->improver);
}

static void
insight_set_cb (KsInsightPanel *self)
{
  static const GActionEntry entry = { .name = "layer",
                                      .activate = layer_cb,
                                      .parameter_type = "s" };

  g_action_map_add_action_entries (ks_widget_get_actions (GTK_WIDGET (self)), &entry, 1, self);
  g_object_bind_property (self->insight, "layer", self->layer, "selected", G_BINDING_BIDIRECTIONAL);
  g_object_bind_property (self->form, "selected", self->insight, "form", G_BINDING_DEFAULT);
  ks_connect (self->insight, "notify::report", report_changed_cb, self);
  report_changed_cb (self);
  ks_connect (self->insight, "notify::wants-caught", update_judge_checks, self);
}

/* Not a binding: the panel and the action can both outlive their window. */
static void
update_actions (KsInsightPanel *self)
{
  gboolean can_start;

  g_object_get (self->improver, "can-start", &can_start, NULL);
  ks_action_set_enabled (ks_widget_get_actions (GTK_WIDGET (self)), "improve", can_start);
}

static void
improver_set_cb (KsInsightPanel *self)
{
  static const GActionEntry entries[] = {
    { .name = "improve", .activate = improve_cb, .parameter_type = "s" },
    { .name = "cancel-improve", .activate = cancel_improve_cb },
  };
  GActionMap *actions = ks_widget_get_actions (GTK_WIDGET (self));

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), self);
  ks_connect (self->improver, "notify::can-start", update_actions, self);
  update_actions (self);
  g_object_bind_property (self->extensions, "active", self->improver, "allows-extensions",
                          G_BINDING_DEFAULT);
}

static void
ks_insight_panel_dispose (GObject *object)
{
  KsInsightPanel *self = KS_INSIGHT_PANEL (object);

  g_clear_object (&self->insight);
  g_clear_object (&self->improver);

  G_OBJECT_CLASS (ks_insight_panel_parent_class)->dispose (object);
}

static void
ks_insight_panel_class_init (KsInsightPanelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = ks_insight_panel_dispose;

  ks_class_add_property (object_class, "insight", KS_TYPE_INSIGHT,
                         offsetof (KsInsightPanel, insight), G_PARAM_READWRITE);
  ks_class_add_property (object_class, "improver", KS_TYPE_IMPROVER,
                         offsetof (KsInsightPanel, improver), G_PARAM_READWRITE);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               KS_RESOURCE ("editor/ks-insight-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, KsInsightPanel, difficulty);
  gtk_widget_class_bind_template_child (widget_class, KsInsightPanel, summary);
  gtk_widget_class_bind_template_child (widget_class, KsInsightPanel, level);
  gtk_widget_class_bind_template_child (widget_class, KsInsightPanel, remark);
  gtk_widget_class_bind_template_child (widget_class, KsInsightPanel, figures);
  gtk_widget_class_bind_template_child (widget_class, KsInsightPanel, controls);
  gtk_widget_class_bind_template_child (widget_class, KsInsightPanel, commands);
  gtk_widget_class_bind_template_child (widget_class, KsInsightPanel, judge_checks);
  gtk_widget_class_bind_template_child (widget_class, KsInsightPanel, caught);
  gtk_widget_class_bind_template_child (widget_class, KsInsightPanel, layer);
  gtk_widget_class_bind_template_child (widget_class, KsInsightPanel, form);
  gtk_widget_class_bind_template_child (widget_class, KsInsightPanel, extensions);
  gtk_widget_class_bind_template_callback (widget_class, insight_set_cb);
  gtk_widget_class_bind_template_callback (widget_class, improver_set_cb);
  gtk_widget_class_bind_template_callback (widget_class, mapped_changed_cb);
}

static void
ks_insight_panel_init (KsInsightPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (guint i = 0; ks_insight_get_layer_name (i) != NULL; i++)
    gtk_string_list_append (GTK_STRING_LIST (gtk_drop_down_get_model (self->layer)),
                            ks_insight_get_layer_name (i));

  /* GTK 4.8 gives the focus to a drop-down's button, and that has no name of its own. */
  ks_widget_set_accessible_name (gtk_widget_get_first_child (GTK_WIDGET (self->layer)),
                                 _ ("Layer"));
  ks_widget_set_accessible_name (gtk_widget_get_first_child (GTK_WIDGET (self->form)), _ ("Form"));
}

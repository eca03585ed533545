#include "ui/widgets/editor/ks-insight-panel.h"

#include "ui/draw/board/ks-shading-painter.h"
#include "ui/model/analysis/ks-improver.h"
#include "ui/model/analysis/ks-report-text.h"
#include "ui/widgets/board/ks-drawing.h"
#include "ui/widgets/common/ks-actions.h"
#include "ui/widgets/common/ks-widget-utils.h"
#include "ui/widgets/compat/ks-accessible.h"

#include <glib/gi18n-lib.h>

struct _KsInsightPanel
{
  AdwBin parent_instance;

  GtkLabel *difficulty;
  GtkLabel *facts;
  GtkLabel *caught;
  GtkDropDown *layer;
  GtkDropDown *form;
  GtkCheckButton *extensions;
  GtkWidget *progress_box;
  GtkProgressBar *progress;
  GtkLabel *outcome;

  KsToolbox *toolbox;
  KsDocument *document;
  KsCanvas *canvas;
  KsInsight *insight;
  KsImprover *improver;
  KsDigits *digits;
  KsRaster raster;
  const KsRules *rules;
  KsShow show;
  gboolean is_active;
};

G_DEFINE_FINAL_TYPE (KsInsightPanel, ks_insight_panel, ADW_TYPE_BIN)

static guint changed_signal;

static const struct
{
  const char *id;
  const char *name;
  KsShow show;
  KsLayerKind kind;
} layers[] = {
  { "none", N_ ("None"), KS_SHOW_NOTHING, 0 },
  { "routes", N_ ("All Optimal Routes"), KS_SHOW_LAYER, KS_LAYER_ROUTES },
  { "from-start", N_ ("Distance from Start"), KS_SHOW_LAYER, KS_LAYER_FROM_START },
  { "to-goal", N_ ("Distance to Goal"), KS_SHOW_LAYER, KS_LAYER_TO_GOAL },
  { "unreachable", N_ ("Unreachable Squares"), KS_SHOW_LAYER, KS_LAYER_UNREACHABLE },
  { "useless", N_ ("Useless Squares"), KS_SHOW_LAYER, KS_LAYER_USELESS },
  { "what-if", N_ ("What If"), KS_SHOW_WHAT_IF, 0 },
};

static void
update_request (KsInsightPanel *self)
{
  guint chosen = gtk_drop_down_get_selected (self->layer);
  KsInsightRequest request;

  if (self->insight == NULL || self->rules == NULL)
    return;

  request = (KsInsightRequest){ .wants_facts = gtk_widget_get_mapped (GTK_WIDGET (self)),
                                .show = self->is_active ? layers[chosen].show : KS_SHOW_NOTHING,
                                .layer = layers[chosen].kind,
                                .form = gtk_drop_down_get_selected (self->form) == 1,
                                .tile = ks_toolbox_get_state (self->toolbox)->brush.tile };
  gtk_widget_set_visible (GTK_WIDGET (self->form),
                          self->rules->n_forms > 1 && (request.layer == KS_LAYER_FROM_START ||
                                                       request.layer == KS_LAYER_TO_GOAL));

  /* With no route to show, show how far the piece gets. */
  if (request.wants_facts && request.show == KS_SHOW_NOTHING &&
      ks_document_get_answer (self->document)->kind == KS_ANSWER_NO_ROUTE)
    {
      request.show = KS_SHOW_LAYER;
      request.layer = KS_LAYER_UNREACHABLE;
    }

  self->show = request.show;
  ks_insight_request (self->insight, request);
}

static void
insight_changed_cb (KsInsightPanel *self)
{
  const KsReport *report = ks_insight_get_report (self->insight);
  g_autoptr (GError) error = NULL;

  if (!ks_board_check_complete (ks_document_get_board (self->document), &error))
    {
      gtk_label_set_text (self->difficulty, _ ("Draft"));
      gtk_label_set_text (self->facts, error->message);
    }
  else if (report == NULL)
    {
      gtk_label_set_text (self->difficulty, _ ("Working…"));
      gtk_label_set_text (self->facts, "");
    }
  else
    {
      ks_label_take_text (
          self->difficulty,
          report->difficulty == KS_DIFFICULTY_NONE
              ? g_strdup (_ ("Unsolvable"))
              : g_strdup_printf (_ ("%s (estimate)"), ks_difficulty_get_name (report->difficulty)));
      ks_label_take_text (
          self->facts, ks_report_describe (report, ks_document_get_board (self->document)->rules));
    }

  ks_label_take_text (self->caught, report != NULL
                                        ? ks_report_describe_caught (
                                              report, ks_document_get_board (self->document)->rules)
                                        : NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self->canvas));
  g_signal_emit (self, changed_signal, 0);
}

static void
improver_changed_cb (KsInsightPanel *self)
{
  gboolean is_running = ks_improver_is_running (self->improver);

  gtk_widget_set_visible (self->progress_box, is_running);
  gtk_progress_bar_set_fraction (self->progress, ks_improver_get_fraction (self->improver));
  ks_label_take_text (self->outcome, g_strdup (ks_improver_get_message (self->improver)));
  gtk_widget_set_visible (GTK_WIDGET (self->outcome),
                          ks_improver_get_message (self->improver) != NULL);
  ks_action_set_enabled (
      ks_widget_get_actions (GTK_WIDGET (self)), "improve",
      self->is_active && !is_running &&
          ks_board_check_complete (ks_document_get_entry (self->document)->board, NULL));
  gtk_widget_queue_draw (GTK_WIDGET (self->canvas));
}

static void
document_changed_cb (KsInsightPanel *self)
{
  const KsRules *rules = ks_document_get_board (self->document)->rules;
  GtkStringList *forms = GTK_STRING_LIST (gtk_drop_down_get_model (self->form));

  if (rules != self->rules)
    {
      self->rules = rules;
      gtk_string_list_splice (forms, 0, g_list_model_get_n_items (G_LIST_MODEL (forms)), NULL);
      for (int form = 0; form < rules->n_forms; form++)
        gtk_string_list_append (forms, _ (rules->forms[form].name));
      gtk_widget_set_visible (GTK_WIDGET (self->extensions),
                              rules->tiles[rules->n_tiles - 1].is_extension);
    }

  update_request (self);
  insight_changed_cb (self);
}

static void
decorate_cb (KsInsightPanel *self, cairo_t *cr)
{
  const KsDrawContext context = { cr, ks_canvas_get_viewport (self->canvas), ks_get_theme (),
                                  ks_document_get_board (self->document) };
  const KsReport *report = ks_insight_get_report (self->insight);
  const GArray *changed = ks_improver_get_changed (self->improver);
  KsShading *shading = ks_insight_get_shading (self->insight);

  ks_insight_set_visible (self->insight, ks_viewport_get_visible (context.viewport, context.board));
  if (shading != NULL)
    ks_shading_draw (shading, &context, self->digits, &self->raster);
  if (shading != NULL && report != NULL && report->facts.moves == KS_NO_ROUTE)
    ks_draw_frame (&context, ks_area_spanning (report->facts.nearest, report->facts.nearest),
                   FALSE);

  for (guint i = 0; i < changed->len; i++)
    ks_draw_frame (&context,
                   ks_area_spanning (g_array_index (changed, KsSquare, i),
                                     g_array_index (changed, KsSquare, i)),
                   FALSE);
}

static void
layer_cb (GSimpleAction *action, GVariant *id, gpointer user_data)
{
  for (guint i = 0; i < G_N_ELEMENTS (layers); i++)
    if (g_str_equal (layers[i].id, g_variant_get_string (id, NULL)))
      gtk_drop_down_set_selected (KS_INSIGHT_PANEL (user_data)->layer, i);
}

static void
improve_cb (GSimpleAction *action, GVariant *id, gpointer user_data)
{
  static const char *const ids[] = { "solvable", "unique", "harder", "tidy" };
  KsInsightPanel *self = user_data;

  for (guint i = 0; i < G_N_ELEMENTS (ids); i++)
    if (g_str_equal (ids[i], g_variant_get_string (id, NULL)))
      ks_improver_start (self->improver, i, gtk_check_button_get_active (self->extensions));
}

static void
cancel_improve_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  ks_improver_cancel (KS_INSIGHT_PANEL (user_data)->improver);
}

static void
ks_insight_panel_dispose (GObject *object)
{
  KsInsightPanel *self = KS_INSIGHT_PANEL (object);

  g_clear_object (&self->insight);
  g_clear_object (&self->improver);
  g_clear_object (&self->toolbox);
  g_clear_object (&self->canvas);
  g_clear_pointer (&self->digits, ks_digits_free);
  ks_raster_clear (&self->raster);

  G_OBJECT_CLASS (ks_insight_panel_parent_class)->dispose (object);
}

static void
ks_insight_panel_class_init (KsInsightPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ks_insight_panel_dispose;

  changed_signal = g_signal_new ("changed", KS_TYPE_INSIGHT_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               KS_RESOURCE ("editor/ks-insight-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, KsInsightPanel, difficulty);
  gtk_widget_class_bind_template_child (widget_class, KsInsightPanel, facts);
  gtk_widget_class_bind_template_child (widget_class, KsInsightPanel, caught);
  gtk_widget_class_bind_template_child (widget_class, KsInsightPanel, layer);
  gtk_widget_class_bind_template_child (widget_class, KsInsightPanel, form);
  gtk_widget_class_bind_template_child (widget_class, KsInsightPanel, extensions);
  gtk_widget_class_bind_template_child (widget_class, KsInsightPanel, progress_box);
  gtk_widget_class_bind_template_child (widget_class, KsInsightPanel, progress);
  gtk_widget_class_bind_template_child (widget_class, KsInsightPanel, outcome);
  gtk_widget_class_bind_template_callback (widget_class, update_request);
}

static void
ks_insight_panel_init (KsInsightPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->digits = ks_digits_new (PANGO_WEIGHT_BOLD);
  for (gsize i = 0; i < G_N_ELEMENTS (layers); i++)
    gtk_string_list_append (GTK_STRING_LIST (gtk_drop_down_get_model (self->layer)),
                            _ (layers[i].name));

  /* GTK 4.8 gives the focus to a drop-down's button, and that has no name of its own. */
  ks_widget_set_accessible_name (gtk_widget_get_first_child (GTK_WIDGET (self->layer)),
                                 _ ("Layer"));
  ks_widget_set_accessible_name (gtk_widget_get_first_child (GTK_WIDGET (self->form)), _ ("Form"));

  g_signal_connect_after (self, "map", G_CALLBACK (update_request), NULL);
  g_signal_connect_after (self, "unmap", G_CALLBACK (update_request), NULL);
}

void
ks_insight_panel_set_up (KsInsightPanel *self, KsToolbox *toolbox, KsCanvas *canvas,
                         GActionMap *actions)
{
  static const GActionEntry entries[] = {
    { .name = "layer", .activate = layer_cb, .parameter_type = "s" },
    { .name = "improve", .activate = improve_cb, .parameter_type = "s" },
    { .name = "cancel-improve", .activate = cancel_improve_cb },
  };

  self->toolbox = g_object_ref (toolbox);
  self->document = ks_toolbox_get_document (toolbox);
  self->canvas = g_object_ref (canvas);
  self->insight = ks_insight_new (self->document);
  self->improver = ks_improver_new (self->document);
  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), self);

  g_signal_connect_object (self->document, "changed", G_CALLBACK (document_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (toolbox, "changed", G_CALLBACK (update_request), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->insight, "changed", G_CALLBACK (insight_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->improver, "changed", G_CALLBACK (improver_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (canvas, "decorate", G_CALLBACK (decorate_cb), self, G_CONNECT_SWAPPED);
  document_changed_cb (self);
}

void
ks_insight_panel_set_active (KsInsightPanel *self, gboolean is_active)
{
  self->is_active = is_active;
  ks_improver_cancel (self->improver);
  update_request (self);
}

KsInsight *
ks_insight_panel_get_insight (KsInsightPanel *self)
{
  return self->insight;
}

char *
ks_insight_panel_dup_legend (KsInsightPanel *self)
{
  const KsShading *shading = ks_insight_get_shading (self->insight);
  KsTile tile = ks_toolbox_get_state (self->toolbox)->brush.tile;
  g_autofree char *heading = NULL;
  g_autofree char *keys = NULL;

  if (self->show == KS_SHOW_NOTHING ||
      ks_document_get_answer (self->document)->kind == KS_ANSWER_INCOMPLETE)
    return NULL;
  if (shading == NULL)
    return g_strdup (_ ("Working…"));

  if (self->show == KS_SHOW_WHAT_IF)
    heading = g_markup_printf_escaped (_ ("The moves if you paint %s here"),
                                       _ (self->rules->tiles[tile].name));
  keys = ks_shading_describe (shading);

  return g_strconcat (heading ?: "", heading != NULL ? "\n" : "", keys,
                      ks_insight_is_shading (self->insight) ? " …" : "", NULL);
}

#include "ui/widgets/editor/ks-editor.h"

#include "solver/board/ks-locks.h"
#include "ui/model/analysis/ks-improver.h"
#include "ui/model/analysis/ks-insight.h"
#include "ui/model/document/ks-tile-choice.h"
#include "ui/model/ks-property.h"
#include "ui/model/ks-signal.h"
#include "ui/model/rules/ks-closed-tiles.h"
#include "ui/model/rules/ks-rules-editor.h"
#include "ui/shared/ks-phrases.h"
#include "ui/shared/ks-rule-phrases.h"
#include "ui/widgets/common/ks-actions.h"
#include "ui/widgets/common/ks-settings.h"
#include "ui/widgets/common/ks-status.h"
#include "ui/widgets/common/ks-widget-utils.h"
#include "ui/widgets/common/ks-wrap-box.h"
#include "ui/widgets/compat/ks-accessible.h"
#include "ui/widgets/editor/ks-draft-button.h"
#include "ui/widgets/editor/ks-edit-actions.h"
#include "ui/widgets/editor/ks-edit-dialogs.h"
#include "ui/widgets/editor/ks-edit-view.h"
#include "ui/widgets/editor/ks-insight-panel.h"
#include "ui/widgets/editor/ks-palette.h"
#include "ui/widgets/rules/ks-split-view.h"
#include "ui/widgets/steps/ks-step-list.h"
#include "ui/widgets/steps/ks-step-slider.h"

#include <glib/gi18n-lib.h>

/* On a larger board the number of moves may need the room, so the limits mark is only an icon. */
#define MAX_SQUARES_FOR_WORDS 500

struct _KsEditor
{
  AdwBin parent_instance;

  KsDrawer *drawer;
  KsPalette *palette;
  KsEditView *edit_view;
  KsStatus *status;
  GtkWidget *limits_mark;
  GtkWidget *limits_words;
  GtkLabel *limits_reason;
  KsDraftButton *draft_button;
  KsStepSlider *step_slider;
  KsStepList *step_list;
  GtkToggleButton *route_button;
  GtkStack *steps_stack;
  GtkStack *panel_pages;
  GtkWidget *rules_panel;

  KsDocument *document;
  KsToolbox *toolbox;
  KsInsight *insight;
  KsImprover *improver;
  KsRulesEditor *rules_editor;
  gboolean is_active;
  gboolean show_route;
  gboolean hides_routes;
  gboolean show_judge_checks;

  KsCanvas *canvas;
  char *choice; /* the tool and the tile, to announce until the pointer or the board changes */
  KsSquare choice_square; /* what was pointed at then */
  char *obstacle;         /* a likely reason why there is no route, or NULL */
};

G_DEFINE_FINAL_TYPE (KsEditor, ks_editor, ADW_TYPE_BIN)

/* A layer takes the place of the route. */
static gboolean
wants_route (KsEditor *self)
{
  return self->show_route && !ks_insight_shows_layer (self->insight);
}

static void
update_scene (KsEditor *self)
{
  const KsAnswer *answer = ks_document_get_answer (self->document);
  KsScene scene = { .board = ks_document_get_board (self->document) };

  if (wants_route (self))
    {
      scene.route = answer->route;
      scene.route_mask = answer->route_mask;
      scene.route_is_stale = answer->kind == KS_ANSWER_PENDING;
      scene.step = ks_step_slider_get_step (self->step_slider);
    }

  ks_canvas_set_scene (self->canvas, &scene);
}

static char *
describe_square (KsEditor *self, KsSquare square)
{
  g_autofree char *place = ks_phrase_square (ks_document_get_board (self->document), square);

  if (!ks_locks_contain (ks_toolbox_get_locks (self->toolbox), square))
    return g_steal_pointer (&place);

  /* Translators: a square, as in "Row 2, column 3: Red". */
  return g_strdup_printf (_ ("%s, locked"), place);
}

/* Users' rules are new to whoever sees them: why there is no route, what the tile just chosen does,
 * or else what happens in the step. NULL if there is nothing to say. */
static char *
describe_choice (KsEditor *self, KsSquare hover)
{
  const KsRules *rules = ks_document_get_board (self->document)->rules;
  const KsToolState *state = ks_toolbox_get_state (self->toolbox);

  if (rules->is_built_in)
    return NULL;
  if (self->obstacle != NULL && !ks_square_exists (hover))
    return g_strdup (self->obstacle);
  if (self->choice != NULL && state->tool < KS_TOOL_PICK)
    {
      g_autofree char *name = ks_phrase_tile (rules, state->brush.tile);
      g_autofree char *rule = ks_phrase_tile_rule (rules, state->brush.tile);

      /* Below "No route", it must not read as the reason. */
      if (ks_document_get_answer (self->document)->kind == KS_ANSWER_NO_ROUTE)
        return g_strdup_printf (_ ("Brush: %s · %s"), name, rule);

      return g_strjoin (" · ", name, rule, NULL);
    }

  return ks_square_exists (hover) ? NULL : ks_step_slider_describe (self->step_slider);
}

static void
update_caption (KsEditor *self)
{
  const KsBoard *board = ks_document_get_board (self->document);
  KsSquare hover = ks_edit_view_get_square (self->edit_view);
  g_autofree char *place =
      ks_square_exists (hover) ? describe_square (self, hover) : ks_phrase_board (board);
  g_autofree char *result = ks_phrase_answer (board, ks_document_get_answer (self->document));
  const char *consequence = ks_insight_get_consequence (self->insight);
  g_autofree char *detail =
      consequence != NULL ? g_strconcat (consequence, " · ", place, NULL) : NULL;

  ks_step_slider_point_at (self->step_slider, hover);
  if (!ks_square_equal (hover, self->choice_square))
    g_clear_pointer (&self->choice, g_free);
  ks_widget_announce (GTK_WIDGET (self->canvas),
                      (const char *[]){ self->choice, place, result, self->obstacle }, 4);
  if (detail == NULL)
    detail = describe_choice (self, hover);
  ks_status_set_detail (self->status, detail ?: place);
}

static void
chosen_cb (KsEditor *self)
{
  static const char *const tools[KS_N_TOOLS] = { N_ ("Brush"),       N_ ("Line"),
                                                 N_ ("Rectangle"),   N_ ("Fill"),
                                                 N_ ("Pick a Tile"), N_ ("Select"),
                                                 N_ ("Lock Squares") };
  const KsToolState *state = ks_toolbox_get_state (self->toolbox);
  g_autofree char *tile =
      ks_phrase_tile (ks_document_get_board (self->document)->rules, state->brush.tile);

  g_free (self->choice);
  self->choice =
      g_strjoin (", ", _ (tools[state->tool]), state->tool < KS_TOOL_PICK ? tile : NULL, NULL);
  self->choice_square = ks_edit_view_get_square (self->edit_view);
  ks_widget_repeat_announcement (GTK_WIDGET (self->canvas));
  update_caption (self);
}

static void
update_status (KsEditor *self)
{
  const KsBoard *board = ks_document_get_board (self->document);
  const KsAnswer *answer = ks_document_get_answer (self->document);
  g_autofree char *headline = ks_phrase_answer (board, answer);
  gboolean checks_limits = self->show_judge_checks && board->rules->judge.name != NULL;
  g_autoptr (GError) error = NULL;

  /* What a draft lacks, or which limit it passes, may be too long for the bar. */
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->status),
                               answer->kind == KS_ANSWER_INCOMPLETE ? headline : self->obstacle);
  ks_status_set_headline (self->status, headline,
                          answer->kind == KS_ANSWER_PENDING      ? "dim-label"
                          : answer->kind == KS_ANSWER_INCOMPLETE ? "sentence"
                                                                 : NULL);
  gtk_widget_set_visible (self->limits_mark,
                          checks_limits && !ks_board_check_judge_limits (board, &error));
  gtk_widget_set_visible (self->limits_words,
                          answer->kind != KS_ANSWER_INCOMPLETE &&
                              board->rows * board->columns <= MAX_SQUARES_FOR_WORDS);
  if (error != NULL)
    gtk_label_set_text (self->limits_reason, error->message);
  gtk_widget_set_tooltip_text (self->limits_mark, error != NULL ? error->message : NULL);
}

/* In a pack that opens in Play, nothing but Show Route may give the solution away. */
static void
update_step_controls (KsEditor *self)
{
  GActionMap *actions = ks_widget_get_actions (GTK_WIDGET (self));
  KsAnswerKind kind = ks_document_get_answer (self->document)->kind;
  gboolean is_withheld = self->hides_routes && !self->show_route;

  ks_action_set_enabled (actions, "step", !is_withheld);
  /* Play has a slider of its own that obeys this action. */
  ks_action_set_enabled (actions, "play-route", !(is_withheld && self->is_active));
  gtk_widget_set_visible (GTK_WIDGET (self->step_slider),
                          !is_withheld && kind != KS_ANSWER_INCOMPLETE);

  if (is_withheld)
    gtk_stack_set_visible_child_name (self->steps_stack, "hidden");
  else if (kind != KS_ANSWER_PENDING)
    gtk_stack_set_visible_child_name (self->steps_stack,
                                      kind == KS_ANSWER_ROUTE ? "steps" : "none");
}

static void
answer_changed_cb (KsEditor *self)
{
  const KsBoard *board = ks_document_get_board (self->document);
  const KsAnswer *answer = ks_document_get_answer (self->document);
  const KsRoute *route = answer->kind == KS_ANSWER_ROUTE ? answer->route : NULL;

  if (answer->kind == KS_ANSWER_PENDING)
    g_clear_pointer (&self->choice, g_free);
  g_free (self->obstacle);
  self->obstacle = answer->kind == KS_ANSWER_NO_ROUTE ? ks_explain_closed_tile (board) : NULL;

  ks_palette_set_rules (self->palette, board->rules);
  update_status (self);
  ks_draft_button_show (self->draft_button, board, ks_canvas_get_camera (self->canvas));
  ks_step_list_set_route (self->step_list, route);
  ks_step_slider_set_route (self->step_slider, route);
  update_step_controls (self);

  update_scene (self);
  update_caption (self);
}

static void
update_actions (KsEditor *self)
{
  GActionMap *actions = ks_widget_get_actions (GTK_WIDGET (self));

  ks_edit_actions_update (actions, self->toolbox, self->is_active);
  ks_edit_dialogs_update (actions, self->toolbox, self->is_active);
  ks_action_set_enabled (actions, "erase", self->is_active);
  ks_action_set_enabled (actions, "edit-rules", self->is_active);
  ks_action_set_enabled (actions, "switch-focus", self->is_active);
}

static void
edit_rules_cb (GSimpleAction *action, GVariant *state, gpointer user_data)
{
  KsEditor *self = user_data;

  ks_rules_panel_apply_typed (KS_RULES_PANEL (self->rules_panel));
  gtk_widget_set_visible (self->rules_panel, g_variant_get_boolean (state));
}

static void
switch_focus_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  KsEditor *self = user_data;
  GtkWidget *canvas = GTK_WIDGET (self->canvas);

  gtk_widget_grab_focus (gtk_widget_is_focus (canvas) ? self->rules_panel : canvas);
}

static void
rules_toggled_cb (KsEditor *self)
{
  gboolean is_open = gtk_widget_get_visible (self->rules_panel);

  ks_action_set_state (ks_widget_get_actions (GTK_WIDGET (self)), "edit-rules",
                       g_variant_new_boolean (is_open));
  if (is_open && ks_drawer_is_folded (self->drawer))
    ks_drawer_set_open (self->drawer, FALSE);
  gtk_widget_grab_focus (is_open ? self->rules_panel : GTK_WIDGET (self->canvas));
}

/* Whoever moves along a hidden route wants to see it. */
static void
reveal_route (KsEditor *self)
{
  g_object_set (self, "show-route", TRUE, NULL);
  ks_insight_choose_layer (self->insight, "none");
}

static void
playing_changed_cb (KsEditor *self)
{
  gboolean is_playing;

  g_object_get (self->step_slider, "playing", &is_playing, NULL);
  if (is_playing)
    reveal_route (self);
}

static void
step_changed_cb (KsEditor *self)
{
  const KsAnswer *answer = ks_document_get_answer (self->document);

  g_clear_pointer (&self->choice, g_free);
  update_caption (self);
  if (answer->kind != KS_ANSWER_ROUTE || ks_step_slider_get_step (self->step_slider) == 0)
    {
      update_scene (self);
      return;
    }

  reveal_route (self);
  update_scene (self);
  ks_camera_reveal (ks_canvas_get_camera (self->canvas),
                    ks_route_get_step (answer->route, ks_step_slider_get_step (self->step_slider))
                        .position.square);
}

/* The selection, or else the square that is pointed at. */
static void
erase_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  KsEditor *self = user_data;
  const KsBoard *before = ks_document_get_entry (self->document)->board;
  KsArea selection = ks_toolbox_get_state (self->toolbox)->selection;
  KsSquare square = ks_edit_view_get_square (self->edit_view);
  g_autoptr (KsBoard) board = NULL;

  if (selection.rows > 0)
    board = ks_paint_area (before, (KsBrush){ .tile = KS_TILE_PLAIN }, selection);
  else if (ks_square_exists (square))
    board = ks_board_paint (before, square, KS_TILE_PLAIN);

  if (board != NULL)
    ks_document_set_board (self->document, board);
}

static void
step_cb (GSimpleAction *action, GVariant *n_steps, gpointer user_data)
{
  ks_step_slider_advance (KS_EDITOR (user_data)->step_slider, g_variant_get_int32 (n_steps));
}

static void
add_actions (KsEditor *self)
{
  static const GActionEntry entries[] = {
    { .name = "erase", .activate = erase_cb },
    { .name = "edit-rules", .state = "false", .change_state = edit_rules_cb },
    { .name = "switch-focus", .activate = switch_focus_cb },
    { .name = "step", .activate = step_cb, .parameter_type = "i" },
  };
  GActionMap *actions = ks_widget_get_actions (GTK_WIDGET (self));

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), self);
  ks_edit_actions_add (GTK_WIDGET (self), self->toolbox);
  ks_edit_dialogs_add (actions, GTK_WIDGET (self), self->toolbox);
  /* By way of the button, since an action on the editor would keep it alive after its window. */
  ks_action_add_property (actions, "show-route", G_OBJECT (self->route_button), "active");
  ks_action_add_property (actions, "show-judge-checks", G_OBJECT (self), "show-judge-checks");
  ks_action_add_property (actions, "panel-page", G_OBJECT (self->panel_pages),
                          "visible-child-name");
  update_actions (self);
}

/* Each window keeps its own, and the next one starts as the last was left. */
static void
bind_setting (const char *key, GObject *object, const char *property)
{
  g_settings_bind (ks_get_settings (), key, object, property,
                   G_SETTINGS_BIND_GET | G_SETTINGS_BIND_SET | G_SETTINGS_BIND_GET_NO_CHANGES);
}

static void
hides_routes_changed_cb (KsEditor *self)
{
  g_settings_unbind (self, "show-route");
  if (self->hides_routes)
    g_object_set (self, "show-route", FALSE, NULL);
  else
    bind_setting ("show-route", G_OBJECT (self), "show-route");
  update_step_controls (self);
}

static void
document_set_cb (KsEditor *self)
{
  g_autoptr (KsToolbox) toolbox = ks_toolbox_new (self->document);
  g_autoptr (KsInsight) insight = ks_insight_new (toolbox);
  g_autoptr (KsImprover) improver = ks_improver_new (self->document);
  g_autoptr (KsRulesEditor) rules_editor = ks_rules_editor_new (toolbox);

  ks_object_update (G_OBJECT (self), "toolbox", toolbox, "insight", insight, "improver", improver,
                    "rules-editor", rules_editor, NULL);
  g_object_bind_property (self, "active", insight, "active", G_BINDING_SYNC_CREATE);
  g_object_bind_property (self, "active", improver, "active", G_BINDING_SYNC_CREATE);
  bind_setting ("show-route", G_OBJECT (self), "show-route");
  bind_setting ("show-panel", G_OBJECT (self->drawer), "open");
  g_settings_bind (ks_get_settings (), "show-judge-checks", self, "show-judge-checks",
                   G_SETTINGS_BIND_DEFAULT);
  g_object_bind_property (self, "show-judge-checks", insight, "wants-caught",
                          G_BINDING_SYNC_CREATE);

  g_signal_connect (self, "notify::show-judge-checks", G_CALLBACK (update_status), NULL);
  g_signal_connect (self, "notify::show-route", G_CALLBACK (update_scene), NULL);
  g_signal_connect (self, "notify::show-route", G_CALLBACK (update_step_controls), NULL);
  g_signal_connect (self, "notify::active", G_CALLBACK (update_step_controls), NULL);
  g_signal_connect (self, "notify::hides-routes", G_CALLBACK (hides_routes_changed_cb), NULL);
  ks_connect (self, "notify::active", ks_toolbox_abandon, toolbox);
  g_signal_connect (self, "notify::active", G_CALLBACK (update_actions), NULL);
  ks_connect (self->document, "notify::answer", answer_changed_cb, self);
  ks_connect (self->document, "notify::entry", update_actions, self);
  ks_connect (self->document, "switched", ks_camera_fit, ks_canvas_get_camera (self->canvas));
  ks_connect (toolbox, "notify::state", update_actions, self);
  ks_connect (toolbox, "chosen", chosen_cb, self);
  ks_connect (insight, "notify::shows-layer", update_scene, self);
  ks_connect (insight, "notify::consequence", update_caption, self);

  ks_step_slider_connect (self->step_slider, self->canvas, self->step_list);
  ks_connect (self->step_slider, "notify::playing", playing_changed_cb, self);
  ks_connect (self->rules_panel, "notify::visible", rules_toggled_cb, self);
  add_actions (self);
  answer_changed_cb (self);
}

static void
ks_editor_dispose (GObject *object)
{
  KsEditor *self = KS_EDITOR (object);

  G_OBJECT_CLASS (ks_editor_parent_class)->dispose (object);

  g_clear_object (&self->toolbox);
  g_clear_object (&self->insight);
  g_clear_object (&self->improver);
  g_clear_object (&self->rules_editor);
  g_clear_pointer (&self->choice, g_free);
  g_clear_pointer (&self->obstacle, g_free);
  g_clear_object (&self->document);
}

static void
ks_editor_class_init (KsEditorClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = ks_editor_dispose;

  ks_class_add_property (object_class, "document", KS_TYPE_DOCUMENT, offsetof (KsEditor, document),
                         G_PARAM_READWRITE);
  ks_class_add_property (object_class, "active", G_TYPE_BOOLEAN, offsetof (KsEditor, is_active),
                         G_PARAM_READWRITE);
  ks_class_add_property (object_class, "show-route", G_TYPE_BOOLEAN,
                         offsetof (KsEditor, show_route), G_PARAM_READWRITE);
  ks_class_add_property (object_class, "hides-routes", G_TYPE_BOOLEAN,
                         offsetof (KsEditor, hides_routes), G_PARAM_READWRITE);
  ks_class_add_property (object_class, "show-judge-checks", G_TYPE_BOOLEAN,
                         offsetof (KsEditor, show_judge_checks), G_PARAM_READWRITE);
  ks_class_add_property (object_class, "toolbox", KS_TYPE_TOOLBOX, offsetof (KsEditor, toolbox),
                         G_PARAM_READABLE);
  ks_class_add_property (object_class, "insight", KS_TYPE_INSIGHT, offsetof (KsEditor, insight),
                         G_PARAM_READABLE);
  ks_class_add_property (object_class, "improver", KS_TYPE_IMPROVER, offsetof (KsEditor, improver),
                         G_PARAM_READABLE);
  ks_class_add_property (object_class, "rules-editor", KS_TYPE_RULES_EDITOR,
                         offsetof (KsEditor, rules_editor), G_PARAM_READABLE);

  g_type_ensure (KS_TYPE_EDIT_VIEW);
  g_type_ensure (KS_TYPE_DRAFT_BUTTON);
  g_type_ensure (KS_TYPE_DRAWER);
  g_type_ensure (KS_TYPE_INSIGHT_PANEL);
  g_type_ensure (KS_TYPE_PALETTE);
  g_type_ensure (KS_TYPE_RULES_PANEL);
  g_type_ensure (KS_TYPE_SPLIT_VIEW);
  g_type_ensure (KS_TYPE_STATUS);
  g_type_ensure (KS_TYPE_STEP_SLIDER);
  g_type_ensure (KS_TYPE_STEP_LIST);
  g_type_ensure (KS_TYPE_WRAP_BOX);

  gtk_widget_class_set_template_from_resource (widget_class, KS_RESOURCE ("editor/ks-editor.ui"));
  gtk_widget_class_bind_template_child (widget_class, KsEditor, drawer);
  gtk_widget_class_bind_template_child (widget_class, KsEditor, palette);
  gtk_widget_class_bind_template_child (widget_class, KsEditor, edit_view);
  gtk_widget_class_bind_template_child (widget_class, KsEditor, status);
  gtk_widget_class_bind_template_child (widget_class, KsEditor, limits_mark);
  gtk_widget_class_bind_template_child (widget_class, KsEditor, limits_words);
  gtk_widget_class_bind_template_child (widget_class, KsEditor, limits_reason);
  gtk_widget_class_bind_template_child (widget_class, KsEditor, draft_button);
  gtk_widget_class_bind_template_child (widget_class, KsEditor, step_slider);
  gtk_widget_class_bind_template_child (widget_class, KsEditor, step_list);
  gtk_widget_class_bind_template_child (widget_class, KsEditor, route_button);
  gtk_widget_class_bind_template_child (widget_class, KsEditor, steps_stack);
  gtk_widget_class_bind_template_child (widget_class, KsEditor, panel_pages);
  gtk_widget_class_bind_template_child (widget_class, KsEditor, rules_panel);
  gtk_widget_class_bind_template_callback (widget_class, document_set_cb);
  gtk_widget_class_bind_template_callback (widget_class, update_caption);
}

static void
ks_editor_init (KsEditor *self)
{
  GtkAdjustment *step;

  gtk_widget_init_template (GTK_WIDGET (self));

  self->canvas = ks_edit_view_get_canvas (self->edit_view);
  step = ks_step_slider_get_adjustment (self->step_slider);
  ks_connect (step, "value-changed", step_changed_cb, self);
}

gboolean
ks_editor_shows_route (KsEditor *self)
{
  return self->is_active && wants_route (self);
}

KsToolbox *
ks_editor_get_toolbox (KsEditor *self)
{
  return self->toolbox;
}

KsSquare
ks_editor_get_square (KsEditor *self)
{
  return ks_edit_view_get_square (self->edit_view);
}

KsCanvas *
ks_editor_get_canvas (KsEditor *self)
{
  return self->canvas;
}

KsDrawer *
ks_editor_get_drawer (KsEditor *self)
{
  return self->drawer;
}

KsRulesPanel *
ks_editor_get_rules_panel (KsEditor *self)
{
  return KS_RULES_PANEL (self->rules_panel);
}

#include "ui/widgets/dialogs/ks-generate-dialog.h"

#include "solver/rules/ks-shipped-rules.h"
#include "ui/model/ks-signal.h"
#include "ui/model/library/ks-candidate-list.h"
#include "ui/model/library/ks-generate-task.h"
#include "ui/widgets/common/ks-settings.h"
#include "ui/widgets/common/ks-widget-utils.h"
#include "ui/widgets/compat/ks-accessible.h"
#include "ui/widgets/compat/ks-dialog.h"
#include "ui/widgets/dialogs/ks-board-form.h"
#include "ui/widgets/library/ks-puzzle-card.h"

#include <glib/gi18n-lib.h>

#define CANDIDATES_KEY "ks-candidates"

/* Over a window at least this wide, the options stand beside the boards, which are in threes. */
#define WIDE_WIDTH 840
#define WIDE_COLUMNS 3

struct _KsGenerateDialog
{
  AdwWindow parent_instance;

  GtkWidget *use_button;
  GtkOrientable *halves;
  GtkScrolledWindow *scroller;
  GtkFlowBox *cards;
  GtkWidget *placeholder;
  GtkLabel *outcome;
  GtkProgressBar *progress;
  GtkButton *run_button;
  KsBoardForm *form;
  AdwComboRow *difficulty;
  GtkSpinButton *moves;
  GtkSwitch *unique;
  GtkWidget *extensions_row;
  GtkSwitch *extensions;

  KsShown *shown;
  KsCandidateList *candidates; /* NULL while the options are being filled in */
  const KsRules *first_rules;  /* Only another puzzle than this is the user's choice. */
};

G_DEFINE_FINAL_TYPE (KsGenerateDialog, ks_generate_dialog, ADW_TYPE_WINDOW)

static gboolean
has_extensions (const KsRules *rules)
{
  for (int tile = 0; tile < rules->n_tiles; tile++)
    if (rules->tiles[tile].is_extension)
      return TRUE;

  return FALSE;
}

static char *
phrase_outcome (KsCandidateList *candidates)
{
  guint count = ks_candidate_list_count (candidates);

  if (ks_candidate_list_is_running (candidates))
    return g_strdup (_ ("Searching…"));
  if (ks_candidate_list_get_message (candidates) != NULL)
    return g_strdup (ks_candidate_list_get_message (candidates));

  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u board", "%u boards", count), count);
}

static void
update_cb (KsGenerateDialog *self)
{
  g_autoptr (GList) selected = NULL;
  gboolean is_running;

  if (self->candidates == NULL)
    return;

  selected = gtk_flow_box_get_selected_children (self->cards);
  is_running = ks_candidate_list_is_running (self->candidates);
  ks_label_take_text (self->outcome, phrase_outcome (self->candidates));
  gtk_progress_bar_set_fraction (self->progress, ks_candidate_list_get_fraction (self->candidates));
  gtk_widget_set_opacity (GTK_WIDGET (self->progress), is_running);
  gtk_button_set_label (self->run_button, is_running ? _ ("Stop") : _ ("Generate"));
  gtk_widget_set_visible (self->placeholder, ks_candidate_list_count (self->candidates) == 0);
  gtk_widget_set_sensitive (self->use_button, selected != NULL);
  gtk_widget_set_visible (self->extensions_row,
                          has_extensions (ks_board_form_get_rules (self->form)));
}

static void
added_cb (KsGenerateDialog *self, guint position)
{
  int count = (int) ks_candidate_list_count (self->candidates);
  GtkWidget *card =
      ks_puzzle_card_new_graded (ks_candidate_list_get_entry (self->candidates, position),
                                 ks_candidate_list_get_grade (self->candidates, position));
  GtkFlowBoxChild *child;

  gtk_flow_box_insert (self->cards, card, (int) position);
  ks_widget_name_list_item (card);
  if (position == 0)
    {
      gtk_flow_box_select_child (self->cards, gtk_flow_box_get_child_at_index (self->cards, 0));
      gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
    }

  while ((child = gtk_flow_box_get_child_at_index (self->cards, count)) != NULL)
    gtk_flow_box_remove (self->cards, GTK_WIDGET (child));
}

static KsGenerateRequest
read_options (KsGenerateDialog *self)
{
  KsGenerateRequest request =
      ks_request_puzzle (ks_board_form_get_rules (self->form),
                         adw_combo_row_get_selected (self->difficulty), g_random_int ());

  gtk_spin_button_update (self->moves);
  request.rows = ks_board_form_get_rows (self->form);
  request.columns = ks_board_form_get_columns (self->form);
  request.min_moves = request.max_moves = gtk_spin_button_get_value_as_int (self->moves);
  request.unique = gtk_switch_get_active (self->unique);
  request.allows_extensions = gtk_switch_get_active (self->extensions);

  return request;
}

static void
store_options (KsGenerateDialog *self)
{
  GSettings *settings = ks_get_settings ();
  KsGenerateRequest request = read_options (self);

  if (request.rules != self->first_rules)
    g_settings_set_string (settings, "generate-rules", request.rules->id);
  g_settings_set_int (settings, "generate-rows", request.rows);
  g_settings_set_int (settings, "generate-columns", request.columns);
  g_settings_set_string (settings, "generate-difficulty",
                         ks_difficulty_get_id (request.difficulty) ?: "");
  g_settings_set_int (settings, "generate-moves", request.max_moves);
  g_settings_set_boolean (settings, "generate-unique", request.unique);
  g_settings_set_boolean (settings, "generate-holes", request.allows_extensions);
}

/* The rules of the board on screen come before the puzzle that was chosen last. The knight and the
 * tank do not, because a new window shows one of them unasked. */
static const KsRules *
choose_first_rules (const KsEntry *like, const char *stored_id)
{
  const KsRules *rules = like != NULL ? like->board->rules : ks_rules_get (0);

  return rules->is_built_in ? ks_shipped_rules_find (stored_id) ?: rules : rules;
}

static void
restore_options (KsGenerateDialog *self)
{
  GSettings *settings = ks_get_settings ();
  const KsEntry *like = ks_shown_get_entry (self->shown);
  g_autofree char *rules = g_settings_get_string (settings, "generate-rules");
  g_autofree char *grade = g_settings_get_string (settings, "generate-difficulty");
  KsDifficulty difficulty;

  self->first_rules = choose_first_rules (like, rules);
  ks_board_form_set (self->form, self->first_rules, g_settings_get_int (settings, "generate-rows"),
                     g_settings_get_int (settings, "generate-columns"));
  if (ks_difficulty_parse (grade, &difficulty))
    adw_combo_row_set_selected (self->difficulty, difficulty);
  gtk_spin_button_set_value (self->moves, g_settings_get_int (settings, "generate-moves"));
  gtk_switch_set_active (self->unique, g_settings_get_boolean (settings, "generate-unique"));
  gtk_switch_set_active (self->extensions, g_settings_get_boolean (settings, "generate-holes"));
}

static void
run_cb (KsGenerateDialog *self)
{
  if (ks_candidate_list_is_running (self->candidates))
    ks_candidate_list_stop (self->candidates);
  else
    ks_candidate_list_generate (self->candidates, read_options (self));
}

/* A board that is being made for other options is not the one that is wanted. */
static void
options_changed_cb (KsGenerateDialog *self)
{
  if (self->candidates != NULL)
    ks_candidate_list_stop (self->candidates);
}

static void
card_activated_cb (KsGenerateDialog *self, GtkFlowBoxChild *child)
{
  ks_shown_set_mode (self->shown, KS_MODE_EDIT);
  ks_document_file_adopt (
      ks_shown_get_document_file (self->shown),
      ks_candidate_list_get_entry (self->candidates, gtk_flow_box_child_get_index (child)));
  gtk_window_close (GTK_WINDOW (self));
}

static void
use_cb (KsGenerateDialog *self)
{
  g_autoptr (GList) selected = gtk_flow_box_get_selected_children (self->cards);

  card_activated_cb (self, selected->data);
}

static gboolean
close_request_cb (KsGenerateDialog *self)
{
  store_options (self);
  ks_candidate_list_stop (self->candidates);

  return GDK_EVENT_PROPAGATE;
}

static void
ks_generate_dialog_dispose (GObject *object)
{
  KsGenerateDialog *self = KS_GENERATE_DIALOG (object);

  if (self->candidates != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->candidates, self);
      ks_candidate_list_stop (self->candidates);
    }
  g_clear_object (&self->candidates);
  g_clear_object (&self->shown);

  G_OBJECT_CLASS (ks_generate_dialog_parent_class)->dispose (object);
}

static void
ks_generate_dialog_class_init (KsGenerateDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ks_generate_dialog_dispose;

  g_type_ensure (KS_TYPE_BOARD_FORM);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               KS_RESOURCE ("dialogs/ks-generate-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, KsGenerateDialog, use_button);
  gtk_widget_class_bind_template_child (widget_class, KsGenerateDialog, halves);
  gtk_widget_class_bind_template_child (widget_class, KsGenerateDialog, scroller);
  gtk_widget_class_bind_template_child (widget_class, KsGenerateDialog, cards);
  gtk_widget_class_bind_template_child (widget_class, KsGenerateDialog, placeholder);
  gtk_widget_class_bind_template_child (widget_class, KsGenerateDialog, outcome);
  gtk_widget_class_bind_template_child (widget_class, KsGenerateDialog, progress);
  gtk_widget_class_bind_template_child (widget_class, KsGenerateDialog, run_button);
  gtk_widget_class_bind_template_child (widget_class, KsGenerateDialog, form);
  gtk_widget_class_bind_template_child (widget_class, KsGenerateDialog, difficulty);
  gtk_widget_class_bind_template_child (widget_class, KsGenerateDialog, moves);
  gtk_widget_class_bind_template_child (widget_class, KsGenerateDialog, unique);
  gtk_widget_class_bind_template_child (widget_class, KsGenerateDialog, extensions_row);
  gtk_widget_class_bind_template_child (widget_class, KsGenerateDialog, extensions);
  gtk_widget_class_bind_template_callback (widget_class, card_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, close_request_cb);
  gtk_widget_class_bind_template_callback (widget_class, run_cb);
  gtk_widget_class_bind_template_callback (widget_class, options_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, update_cb);
  gtk_widget_class_bind_template_callback (widget_class, use_cb);
}

static void
ks_generate_dialog_init (KsGenerateDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  ks_combo_row_append (self->difficulty, _ ("Any"));
  for (KsDifficulty difficulty = KS_DIFFICULTY_EASY; difficulty <= KS_DIFFICULTY_EXPERT;
       difficulty++)
    ks_combo_row_append (self->difficulty, ks_difficulty_get_name (difficulty));
}

/* They last as long as the window, so that several of one batch can be used in turn. */
static KsCandidateList *
get_candidates (GtkWindow *window)
{
  if (g_object_get_data (G_OBJECT (window), CANDIDATES_KEY) == NULL)
    g_object_set_data_full (G_OBJECT (window), CANDIDATES_KEY,
                            g_object_new (KS_TYPE_CANDIDATE_LIST, NULL), g_object_unref);

  return g_object_get_data (G_OBJECT (window), CANDIDATES_KEY);
}

void
ks_generate_dialog_present (GtkWindow *parent, KsShown *shown)
{
  KsGenerateDialog *self = g_object_new (KS_TYPE_GENERATE_DIALOG, NULL);

  self->shown = g_object_ref (shown);
  restore_options (self);
  if (gtk_widget_get_width (GTK_WIDGET (parent)) >= WIDE_WIDTH)
    {
      gtk_orientable_set_orientation (self->halves, GTK_ORIENTATION_HORIZONTAL);
      gtk_flow_box_set_min_children_per_line (self->cards, WIDE_COLUMNS);
      gtk_widget_set_size_request (GTK_WIDGET (self), WIDE_WIDTH, -1);
    }

  self->candidates = g_object_ref (get_candidates (parent));
  ks_connect (self->candidates, "changed", update_cb, self);
  ks_connect (self->candidates, "added", added_cb, self);
  for (guint i = 0; i < ks_candidate_list_count (self->candidates); i++)
    added_cb (self, i);
  if (ks_candidate_list_count (self->candidates) == 0)
    run_cb (self);
  update_cb (self);

  gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (self->run_button));
  ks_dialog_present (GTK_WINDOW (self), parent);
}

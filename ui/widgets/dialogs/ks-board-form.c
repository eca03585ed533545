#include "ui/widgets/dialogs/ks-board-form.h"

#include "ui/model/ks-signal.h"
#include "ui/widgets/common/ks-widget-utils.h"
#include "ui/widgets/compat/ks-dialog.h"
#include "ui/widgets/dialogs/ks-rules-row.h"

struct _KsBoardForm
{
  AdwBin parent_instance;

  KsRulesRow *puzzle;
  GtkSpinButton *rows;
  GtkSpinButton *columns;
};

G_DEFINE_FINAL_TYPE (KsBoardForm, ks_board_form, ADW_TYPE_BIN)

static guint edited_signal;

static void
edited_cb (KsBoardForm *self)
{
  g_signal_emit (self, edited_signal, 0);
}

static void
puzzle_changed_cb (KsBoardForm *self)
{
  int max_side = ks_board_form_get_rules (self)->max_side;

  gtk_spin_button_set_range (self->rows, 1, max_side);
  gtk_spin_button_set_range (self->columns, 1, max_side);
  edited_cb (self);
}

static void
ks_board_form_class_init (KsBoardFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (KS_TYPE_RULES_ROW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               KS_RESOURCE ("dialogs/ks-board-form.ui"));
  gtk_widget_class_bind_template_child (widget_class, KsBoardForm, puzzle);
  gtk_widget_class_bind_template_child (widget_class, KsBoardForm, rows);
  gtk_widget_class_bind_template_child (widget_class, KsBoardForm, columns);
  gtk_widget_class_bind_template_callback (widget_class, edited_cb);
  gtk_widget_class_bind_template_callback (widget_class, puzzle_changed_cb);

  edited_signal = ks_signal_new (klass, "edited", 0);
}

static void
configure_side (GtkSpinButton *side)
{
  gtk_spin_button_set_increments (side, 1, 10);
  ks_dialog_accept_on_enter (GTK_EDITABLE (side));
}

static void
ks_board_form_init (KsBoardForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  configure_side (self->rows);
  configure_side (self->columns);
  puzzle_changed_cb (self);
}

void
ks_board_form_fill (KsBoardForm *self, const KsBoard *board)
{
  ks_board_form_set (self, board->rules, board->rows, board->columns);
}

void
ks_board_form_set (KsBoardForm *self, const KsRules *rules, int rows, int columns)
{
  ks_rules_row_choose (self->puzzle, rules);
  puzzle_changed_cb (self); /* A user's rules take the first place, which was selected already. */
  gtk_spin_button_set_value (self->rows, rows);
  gtk_spin_button_set_value (self->columns, columns);
}

void
ks_board_form_hide_puzzle (KsBoardForm *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->puzzle), FALSE);
}

const KsRules *
ks_board_form_get_rules (KsBoardForm *self)
{
  return ks_rules_row_get_rules (self->puzzle);
}

/* A number that was typed counts although the focus never left it. */
static int
read_side (GtkSpinButton *side)
{
  gtk_spin_button_update (side);

  return gtk_spin_button_get_value_as_int (side);
}

int
ks_board_form_get_rows (KsBoardForm *self)
{
  return read_side (self->rows);
}

int
ks_board_form_get_columns (KsBoardForm *self)
{
  return read_side (self->columns);
}

KsPack *
ks_board_form_make_pack (KsBoardForm *self)
{
  int rows = ks_board_form_get_rows (self);
  int columns = ks_board_form_get_columns (self);
  KsBoardBuilder *builder = ks_board_builder_new (ks_board_form_get_rules (self), rows, columns);
  g_autoptr (KsBoard) board = NULL;
  g_autoptr (KsEntry) entry = NULL;

  ks_board_builder_edit_row (builder, 0)[columns - 1] = KS_TILE_GOAL;
  ks_board_builder_edit_row (builder, rows - 1)[0] = KS_TILE_START;
  board = ks_board_builder_end (builder);
  entry = ks_entry_new_for_board (board);

  return ks_pack_new_for_entry (entry);
}

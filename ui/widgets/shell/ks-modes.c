#include "ui/widgets/shell/ks-modes.h"

#include "ui/widgets/common/ks-actions.h"
#include "ui/widgets/common/ks-widget-utils.h"
#include "ui/widgets/library/ks-library.h"
#include "ui/widgets/player/ks-player.h"

#define ZOOM_STEP 1.4

struct _KsModes
{
  AdwBin parent_instance;

  GtkStack *stack;
  KsEditor *editor;
  KsPlayer *player;
  KsLibrary *library;

  KsStorage *storage;
  KsDocument *document;
  KsEntry *guest;
  GtkWidget *before_library; /* the page to go back to */
};

G_DEFINE_FINAL_TYPE (KsModes, ks_modes, ADW_TYPE_BIN)

static guint changed_signal;

static gboolean
is_playing (KsModes *self)
{
  return gtk_stack_get_visible_child (self->stack) != GTK_WIDGET (self->editor);
}

gboolean
ks_modes_is_browsing (KsModes *self)
{
  return gtk_stack_get_visible_child (self->stack) == GTK_WIDGET (self->library);
}

static KsCanvas *
get_canvas (KsModes *self)
{
  return is_playing (self) ? ks_player_get_canvas (self->player)
                           : ks_editor_get_canvas (self->editor);
}

static KsDrawer *
get_drawer (KsModes *self)
{
  return is_playing (self) ? ks_player_get_drawer (self->player)
                           : ks_editor_get_drawer (self->editor);
}

static void
update_actions (KsModes *self)
{
  KsGame *game = ks_modes_is_browsing (self) ? NULL : ks_player_get_game (self->player);
  gboolean can_undo = ks_document_can_undo (self->document);
  gboolean can_redo = ks_document_can_redo (self->document);

  if (is_playing (self))
    {
      can_undo = game != NULL && ks_game_get_moves (game) > 0;
      can_redo = game != NULL && ks_game_can_redo (game);
    }

  ks_action_set_enabled (ks_widget_get_actions (GTK_WIDGET (self)), "edit-copy",
                         self->guest != NULL);
  ks_action_set_enabled (ks_widget_get_actions (GTK_WIDGET (self)), "undo", can_undo);
  ks_action_set_enabled (ks_widget_get_actions (GTK_WIDGET (self)), "redo", can_redo);
  ks_action_set_state (ks_widget_get_actions (GTK_WIDGET (self)), "show-panel",
                       g_variant_new_boolean (ks_drawer_is_open (get_drawer (self))));
}

static void
update_player (KsModes *self)
{
  guint next = ks_document_get_position (self->document) + 1;

  if (is_playing (self) && !ks_modes_is_browsing (self))
    {
      ks_player_play (self->player, self->guest ?: ks_document_get_entry (self->document));
      ks_player_set_has_next (self->player,
                              self->guest != NULL
                                  ? ks_course_has_next (ks_library_get_course (self->library))
                                  : next < ks_pack_count (ks_document_get_pack (self->document)));
    }
  update_actions (self);
}

static void
set_guest (KsModes *self, const KsEntry *guest)
{
  g_autoptr (KsEntry) previous = self->guest;

  self->guest = guest != NULL ? ks_entry_ref (guest) : NULL;
  update_player (self);
  if (guest != previous)
    g_signal_emit (self, changed_signal, 0);
}

static void
mode_changed_cb (KsModes *self)
{
  if (gtk_stack_get_visible_child (self->stack) == NULL)
    return;

  ks_editor_set_active (self->editor, !is_playing (self));
  if (!is_playing (self))
    ks_course_leave (ks_library_get_course (self->library));
  set_guest (self, is_playing (self) ? self->guest : NULL);
  ks_action_set_state (ks_widget_get_actions (GTK_WIDGET (self)), "mode",
                       g_variant_new_string (is_playing (self) ? "play" : "edit"));
  if (ks_modes_is_browsing (self))
    {
      ks_library_enter (self->library);
    }
  else
    {
      self->before_library = gtk_stack_get_visible_child (self->stack);
      gtk_widget_grab_focus (GTK_WIDGET (get_canvas (self)));
    }
  g_signal_emit (self, changed_signal, 0);
}

static void
document_switched_cb (KsModes *self)
{
  ks_course_leave (ks_library_get_course (self->library));
  set_guest (self, NULL);
}

static void
mode_cb (GSimpleAction *action, GVariant *name, gpointer user_data)
{
  KsModes *self = user_data;
  GtkWidget *page = gtk_stack_get_child_by_name (self->stack, g_variant_get_string (name, NULL));

  if (page != NULL)
    gtk_stack_set_visible_child (self->stack, page);
}

static void
switch_mode_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  KsModes *self = user_data;

  gtk_stack_set_visible_child_name (self->stack, is_playing (self) ? "edit" : "play");
}

static void
show_library_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  gtk_stack_set_visible_child_name (KS_MODES (user_data)->stack, "library");
}

static void
leave_library_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  KsModes *self = user_data;

  gtk_stack_set_visible_child (self->stack, self->before_library);
}

static void
puzzle_chosen_cb (KsModes *self, const KsEntry *entry)
{
  KsGame *game;

  set_guest (self, entry);
  gtk_stack_set_visible_child_name (self->stack, "play");

  /* The player goes on with the game in hand if the board is the same. */
  game = ks_player_get_game (self->player);
  if (game != NULL && ks_game_is_won (game))
    ks_game_restart (game);
}

static void
edit_copy_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  KsModes *self = user_data;
  g_autoptr (KsEntry) entry = ks_entry_ref (self->guest);

  gtk_stack_set_visible_child_name (self->stack, "edit");
  ks_storage_adopt (self->storage, entry);
}

static void
edit_board_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  KsModes *self = user_data;

  if (self->guest != NULL)
    edit_copy_cb (action, parameter, self);
  else
    gtk_stack_set_visible_child_name (self->stack, "edit");
}

static void
next_puzzle_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  KsModes *self = user_data;

  if (self->guest != NULL)
    ks_course_go_on (ks_library_get_course (self->library));
  else
    gtk_widget_activate_action (user_data, "win.go-to-board", "i", 1);
}

static void
undo_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  KsModes *self = user_data;
  KsGame *game = ks_player_get_game (self->player);

  if (is_playing (self))
    ks_game_go_to (game, ks_game_get_moves (game) - 1);
  else
    ks_document_undo (self->document);
}

static void
redo_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  KsModes *self = user_data;
  KsGame *game = ks_player_get_game (self->player);

  if (is_playing (self))
    ks_game_go_to (game, ks_game_get_moves (game) + 1);
  else
    ks_document_redo (self->document);
}

static void
zoom_in_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  ks_canvas_zoom_centre (get_canvas (user_data), ZOOM_STEP);
}

static void
zoom_out_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  ks_canvas_zoom_centre (get_canvas (user_data), 1 / ZOOM_STEP);
}

static void
zoom_fit_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  ks_canvas_fit (get_canvas (user_data));
}

static void
show_panel_cb (GSimpleAction *action, GVariant *state, gpointer user_data)
{
  ks_drawer_set_open (get_drawer (user_data), g_variant_get_boolean (state));
}

static void
ks_modes_dispose (GObject *object)
{
  KsModes *self = KS_MODES (object);

  if (self->document != NULL)
    g_signal_handlers_disconnect_by_data (self->stack, self);

  G_OBJECT_CLASS (ks_modes_parent_class)->dispose (object);

  g_clear_object (&self->storage);
  g_clear_object (&self->document);
  g_clear_pointer (&self->guest, ks_entry_unref);
}

static void
ks_modes_class_init (KsModesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ks_modes_dispose;

  changed_signal = g_signal_new ("changed", KS_TYPE_MODES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);

  g_type_ensure (KS_TYPE_EDITOR);
  g_type_ensure (KS_TYPE_LIBRARY);
  g_type_ensure (KS_TYPE_PLAYER);
  gtk_widget_class_set_template_from_resource (widget_class, KS_RESOURCE ("shell/ks-modes.ui"));
  gtk_widget_class_bind_template_child (widget_class, KsModes, stack);
  gtk_widget_class_bind_template_child (widget_class, KsModes, editor);
  gtk_widget_class_bind_template_child (widget_class, KsModes, player);
  gtk_widget_class_bind_template_child (widget_class, KsModes, library);
}

static void
ks_modes_init (KsModes *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
watch (KsModes *self, GObject *source, const char *signal, void (*handler) (KsModes *))
{
  g_signal_connect_object (source, signal, G_CALLBACK (handler), self, G_CONNECT_SWAPPED);
}

void
ks_modes_set_up (KsModes *self, KsStorage *storage, KsProgress *progress, GActionMap *actions)
{
  static const GActionEntry entries[] = {
    { .name = "mode", .parameter_type = "s", .state = "'edit'", .change_state = mode_cb },
    { .name = "switch-mode", .activate = switch_mode_cb },
    { .name = "show-library", .activate = show_library_cb },
    { .name = "leave-library", .activate = leave_library_cb },
    { .name = "edit-board", .activate = edit_board_cb },
    { .name = "edit-copy", .activate = edit_copy_cb },
    { .name = "next-puzzle", .activate = next_puzzle_cb },
    { .name = "undo", .activate = undo_cb },
    { .name = "redo", .activate = redo_cb },
    { .name = "zoom-in", .activate = zoom_in_cb },
    { .name = "zoom-out", .activate = zoom_out_cb },
    { .name = "zoom-fit", .activate = zoom_fit_cb },
    { .name = "show-panel", .state = "false", .change_state = show_panel_cb },
  };
  KsDocument *document = ks_storage_get_document (storage);

  self->storage = g_object_ref (storage);
  self->document = g_object_ref (document);
  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), self);
  ks_editor_set_up (self->editor, document, actions);
  ks_library_set_up (self->library, progress, actions);
  ks_player_set_up (self->player, progress, actions);

  g_signal_connect_object (ks_library_get_course (self->library), "chosen",
                           G_CALLBACK (puzzle_chosen_cb), self, G_CONNECT_SWAPPED);
  watch (self, G_OBJECT (self->stack), "notify::visible-child", mode_changed_cb);
  watch (self, G_OBJECT (document), "spliced", update_player);
  watch (self, G_OBJECT (document), "switched", document_switched_cb);
  watch (self, G_OBJECT (self->player), "changed", update_actions);
  watch (self, G_OBJECT (ks_editor_get_drawer (self->editor)), "notify::open", update_actions);
  watch (self, G_OBJECT (ks_player_get_drawer (self->player)), "notify::open", update_actions);
  mode_changed_cb (self);
}

const KsEntry *
ks_modes_get_guest (KsModes *self)
{
  return ks_modes_is_browsing (self) ? NULL : self->guest;
}

char *
ks_modes_dup_guest_place (KsModes *self)
{
  return ks_course_dup_caption (ks_library_get_course (self->library));
}

KsEditor *
ks_modes_get_editor (KsModes *self)
{
  return self->editor;
}

gboolean
ks_modes_is_editing (KsModes *self)
{
  return !is_playing (self);
}

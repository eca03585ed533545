#include "ui/widgets/window/ks-modes.h"

#include "ui/model/ks-property.h"
#include "ui/model/ks-signal.h"
#include "ui/widgets/common/ks-actions.h"
#include "ui/widgets/common/ks-widget-utils.h"
#include "ui/widgets/library/ks-library.h"
#include "ui/widgets/player/ks-player.h"

#include <glib/gi18n-lib.h>

#define ZOOM_STEP 1.4

struct _KsModes
{
  AdwBin parent_instance;

  GtkStack *stack;
  KsEditor *editor;
  KsPlayer *player;
  KsLibrary *library;

  KsShown *shown;
  KsDocument *document; /* borrowed from it */
  KsMode before_library;
  gboolean has_moves;
};

G_DEFINE_FINAL_TYPE (KsModes, ks_modes, ADW_TYPE_BIN)

static gboolean
is_in (KsModes *self, KsMode mode)
{
  return ks_shown_get_mode (self->shown) == mode;
}

KsGame *
ks_modes_get_game (KsModes *self)
{
  return is_in (self, KS_MODE_PLAY) ? ks_player_get_game (self->player) : NULL;
}

static KsCanvas *
get_canvas (KsModes *self)
{
  return is_in (self, KS_MODE_EDIT) ? ks_editor_get_canvas (self->editor)
                                    : ks_player_get_canvas (self->player);
}

static KsDrawer *
get_drawer (KsModes *self)
{
  return is_in (self, KS_MODE_EDIT) ? ks_editor_get_drawer (self->editor)
                                    : ks_player_get_drawer (self->player);
}

static void
update_actions (KsModes *self)
{
  static const char *const for_a_board[] = { "zoom-in",    "zoom-out",    "zoom-fit",
                                             "show-panel", "go-to-board", "next-puzzle" };
  GActionMap *actions = ks_widget_get_actions (GTK_WIDGET (self));
  KsGame *game = ks_modes_get_game (self);
  gboolean can_undo = game != NULL && ks_game_can_undo (game);
  gboolean can_redo = game != NULL && ks_game_can_redo (game);

  if (is_in (self, KS_MODE_EDIT))
    {
      gboolean is_stroking = ks_toolbox_is_stroking (ks_editor_get_toolbox (self->editor));

      can_undo = is_stroking || ks_document_can_undo (self->document);
      can_redo = !is_stroking && ks_document_can_redo (self->document);
    }

  for (gsize i = 0; i < G_N_ELEMENTS (for_a_board); i++)
    ks_action_set_enabled (actions, for_a_board[i], !is_in (self, KS_MODE_LIBRARY));
  ks_action_set_enabled (actions, "edit-copy",
                         is_in (self, KS_MODE_PLAY) && !ks_shown_is_document (self->shown));
  ks_action_set_enabled (actions, "undo", can_undo);
  ks_action_set_enabled (actions, "redo", can_redo);
  ks_action_set_state (actions, "show-panel",
                       g_variant_new_boolean (ks_drawer_is_open (get_drawer (self))));
  ks_object_update (G_OBJECT (self), "has-moves", game != NULL && ks_game_get_length (game) > 0,
                    NULL);
}

static void
update_player (KsModes *self)
{
  if (is_in (self, KS_MODE_PLAY))
    ks_player_play (self->player, ks_shown_get_entry (self->shown));
  update_actions (self);
}

static void
game_set_cb (KsModes *self)
{
  if (ks_player_get_game (self->player) != NULL)
    ks_connect (ks_player_get_game (self->player), "notify::moves", update_actions, self);
}

static void
mode_changed_cb (KsModes *self)
{
  KsMode mode = ks_shown_get_mode (self->shown);

  ks_canvas_cancel_press (ks_editor_get_canvas (self->editor));
  ks_canvas_cancel_press (ks_player_get_canvas (self->player));
  gtk_stack_set_visible_child_name (self->stack, ks_mode_get_id (mode));
  g_object_set (self->editor, "active", mode == KS_MODE_EDIT, NULL);
  update_player (self);
  ks_action_set_state (ks_widget_get_actions (GTK_WIDGET (self)), "mode",
                       g_variant_new_string (ks_mode_get_id (mode)));

  if (mode == KS_MODE_LIBRARY)
    {
      ks_library_enter (self->library);
    }
  else
    {
      self->before_library = mode;
      gtk_widget_grab_focus (GTK_WIDGET (get_canvas (self)));
    }
}

static void
mode_cb (GSimpleAction *action, GVariant *name, gpointer user_data)
{
  KsMode mode;

  if (ks_mode_parse (g_variant_get_string (name, NULL), &mode))
    ks_shown_set_mode (KS_MODES (user_data)->shown, mode);
}

static void
switch_mode_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  KsModes *self = user_data;

  ks_shown_set_mode (self->shown, is_in (self, KS_MODE_EDIT) ? KS_MODE_PLAY : KS_MODE_EDIT);
}

static void
show_library_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  ks_shown_set_mode (KS_MODES (user_data)->shown, KS_MODE_LIBRARY);
}

static void
leave_library_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  KsModes *self = user_data;

  ks_shown_set_mode (self->shown, self->before_library);
}

/* The player goes on with its game if the entry is equal. */
static void
restart_if_won (KsModes *self)
{
  if (ks_modes_get_game (self) != NULL && ks_game_is_won (ks_modes_get_game (self)))
    ks_game_restart (ks_modes_get_game (self));
}

static void
edit_board_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  KsModes *self = user_data;
  KsDocumentFile *document_file = ks_shown_get_document_file (self->shown);
  g_autoptr (KsEntry) copied = is_in (self, KS_MODE_PLAY) && !ks_shown_is_document (self->shown)
                                   ? ks_entry_ref (ks_shown_get_entry (self->shown))
                                   : NULL;

  ks_shown_set_mode (self->shown, KS_MODE_EDIT);
  if (copied == NULL)
    return;

  ks_document_file_adopt (document_file, copied);
  if (ks_document_file_get_file (document_file) != NULL)
    {
      g_autofree char *name = ks_document_file_dup_name (document_file);
      g_autofree char *message = g_strdup_printf (_ ("The copy was added to “%s”"), name);

      ks_widget_toast (GTK_WIDGET (self), message);
    }
}

static void
go_to_board (KsModes *self, int offset)
{
  if (ks_shown_go_by (self->shown, offset))
    restart_if_won (self);
}

static void
go_to_board_cb (GSimpleAction *action, GVariant *offset, gpointer user_data)
{
  go_to_board (user_data, g_variant_get_int32 (offset));
}

static void
next_puzzle_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  KsModes *self = user_data;

  if (ks_shown_is_document (self->shown))
    go_to_board (self, 1);
  else
    ks_playlist_go_to_next (ks_shown_get_playlist (self->shown));
}

/* In the middle of a stroke or a drag, that is the step to take back. */
static void
undo_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  KsModes *self = user_data;
  KsToolbox *toolbox = ks_editor_get_toolbox (self->editor);

  if (ks_toolbox_is_stroking (toolbox))
    ks_toolbox_abandon (toolbox);
  else if (is_in (self, KS_MODE_EDIT))
    ks_document_undo (self->document);
  else if (!ks_canvas_cancel_press (get_canvas (self)))
    ks_game_undo (ks_modes_get_game (self));
}

static void
redo_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  KsModes *self = user_data;

  if (is_in (self, KS_MODE_EDIT))
    ks_document_redo (self->document);
  else
    ks_game_redo (ks_modes_get_game (self));
}

static void
zoom_in_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  ks_camera_zoom_center (ks_canvas_get_camera (get_canvas (user_data)), ZOOM_STEP);
}

static void
zoom_out_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  ks_camera_zoom_center (ks_canvas_get_camera (get_canvas (user_data)), 1 / ZOOM_STEP);
}

static void
zoom_fit_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  ks_camera_fit (ks_canvas_get_camera (get_canvas (user_data)));
}

static void
show_panel_cb (GSimpleAction *action, GVariant *state, gpointer user_data)
{
  ks_drawer_set_open (get_drawer (user_data), g_variant_get_boolean (state));
}

/* By now the pages have had their properties bound, and have added their own actions. */
static void
shown_set_cb (KsModes *self)
{
  static const GActionEntry entries[] = {
    { .name = "mode", .parameter_type = "s", .state = "'edit'", .change_state = mode_cb },
    { .name = "switch-mode", .activate = switch_mode_cb },
    { .name = "show-library", .activate = show_library_cb },
    { .name = "leave-library", .activate = leave_library_cb },
    { .name = "edit-board", .activate = edit_board_cb },
    { .name = "edit-copy", .activate = edit_board_cb },
    { .name = "go-to-board", .activate = go_to_board_cb, .parameter_type = "i" },
    { .name = "next-puzzle", .activate = next_puzzle_cb },
    { .name = "undo", .activate = undo_cb },
    { .name = "redo", .activate = redo_cb },
    { .name = "zoom-in", .activate = zoom_in_cb },
    { .name = "zoom-out", .activate = zoom_out_cb },
    { .name = "zoom-fit", .activate = zoom_fit_cb },
    { .name = "show-panel", .state = "false", .change_state = show_panel_cb },
  };

  self->document = ks_shown_get_document (self->shown);
  g_action_map_add_action_entries (ks_widget_get_actions (GTK_WIDGET (self)), entries,
                                   G_N_ELEMENTS (entries), self);

  ks_connect (ks_shown_get_playlist (self->shown), "chosen", restart_if_won, self);
  ks_connect (self->shown, "notify::mode", mode_changed_cb, self);
  ks_connect (self->shown, "notify::entry", update_player, self);
  ks_connect (self->shown, "notify::is-document", update_actions, self);
  ks_connect (self->document, "notify::entry", update_actions, self);
  ks_connect (ks_editor_get_toolbox (self->editor), "notify::stroking", update_actions, self);
  ks_connect (ks_editor_get_drawer (self->editor), "notify::open", update_actions, self);
  ks_connect (ks_player_get_drawer (self->player), "notify::open", update_actions, self);
  ks_connect (self->player, "notify::game", game_set_cb, self);
  mode_changed_cb (self);
}

static void
ks_modes_dispose (GObject *object)
{
  KsModes *self = KS_MODES (object);

  G_OBJECT_CLASS (ks_modes_parent_class)->dispose (object);

  g_clear_object (&self->shown);
}

static void
ks_modes_class_init (KsModesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ks_modes_dispose;

  ks_class_add_property (G_OBJECT_CLASS (klass), "shown", KS_TYPE_SHOWN, offsetof (KsModes, shown),
                         G_PARAM_READWRITE);
  ks_class_add_property (G_OBJECT_CLASS (klass), "has-moves", G_TYPE_BOOLEAN,
                         offsetof (KsModes, has_moves), G_PARAM_READABLE);

  g_type_ensure (KS_TYPE_EDITOR);
  g_type_ensure (KS_TYPE_LIBRARY);
  g_type_ensure (KS_TYPE_PLAYER);
  gtk_widget_class_set_template_from_resource (widget_class, KS_RESOURCE ("window/ks-modes.ui"));
  gtk_widget_class_bind_template_child (widget_class, KsModes, stack);
  gtk_widget_class_bind_template_child (widget_class, KsModes, editor);
  gtk_widget_class_bind_template_child (widget_class, KsModes, player);
  gtk_widget_class_bind_template_child (widget_class, KsModes, library);
  gtk_widget_class_bind_template_callback (widget_class, shown_set_cb);
}

static void
ks_modes_init (KsModes *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

KsEditor *
ks_modes_get_editor (KsModes *self)
{
  return self->editor;
}

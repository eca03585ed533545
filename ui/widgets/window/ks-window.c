#include "ui/widgets/window/ks-window.h"

#include "ui/model/file/ks-recovery.h"
#include "ui/model/ks-property.h"
#include "ui/model/ks-signal.h"
#include "ui/widgets/board/ks-keys.h"
#include "ui/widgets/common/ks-actions.h"
#include "ui/widgets/common/ks-settings.h"
#include "ui/widgets/common/ks-widget-utils.h"
#include "ui/widgets/compat/ks-accessible.h"
#include "ui/widgets/compat/ks-dialog.h"
#include "ui/widgets/compat/ks-drawer.h"
#include "ui/widgets/dialogs/ks-generate-dialog.h"
#include "ui/widgets/dialogs/ks-test-set-command.h"
#include "ui/widgets/file/ks-file-commands.h"
#include "ui/widgets/file/ks-file-notices.h"
#include "ui/widgets/file/ks-recent.h"
#include "ui/widgets/window/ks-clipboard.h"
#include "ui/widgets/window/ks-export-actions.h"
#include "ui/widgets/window/ks-game-offer.h"
#include "ui/widgets/window/ks-last-place.h"
#include "ui/widgets/window/ks-mode-switcher.h"
#include "ui/widgets/window/ks-modes.h"
#include "ui/widgets/window/ks-notice.h"
#include "ui/widgets/window/ks-pack-sidebar.h"
#include "ui/widgets/window/ks-toast.h"

#include <glib/gi18n-lib.h>

struct _KsWindow
{
  AdwApplicationWindow parent_instance;

  AdwToastOverlay *toasts;
  KsDrawer *pack_drawer;
  KsModeSwitcher *mode_switcher;
  KsModes *modes;
  GtkBox *notices;
  GMenu *recent_menu;

  KsShown *shown;
  KsDocumentFile *document_file; /* borrowed from it */
  KsFileCommands *file_commands;
  KsFileNotices *file_notices;
  KsGameOffer *game_offer;
  KsClipboard *clipboard;
  KsTestSetCommand *test_set_command;
  KsRecovery *recovery;
  guint inhibit_cookie; /* 0 if the desktop has no such service */
  gboolean has_sidebar;
  gboolean hid_boards; /* The user closed the list of boards. */
};

G_DEFINE_FINAL_TYPE (KsWindow, ks_window, ADW_TYPE_APPLICATION_WINDOW)

static char *
format_title (KsWindow *self, const char *title)
{
  return g_strdup_printf (_ ("%s – Knightshift"), title);
}

static void
withdraw_invitation (KsWindow *self)
{
  ks_notice_withdraw (self->notices, "invitation");
}

/* The sidebar lists the document's boards, so it goes with the document. */
static void
update_sidebar (KsWindow *self)
{
  gboolean is_pack = ks_pack_count (ks_document_get_pack (ks_shown_get_document (self->shown))) > 1;
  gboolean has_sidebar = is_pack && ks_shown_is_document (self->shown);

  ks_action_set_enabled (G_ACTION_MAP (self), "show-boards", ks_shown_is_document (self->shown));
  if (has_sidebar == self->has_sidebar && ks_shown_is_document (self->shown))
    return;

  if (self->has_sidebar)
    self->hid_boards = is_pack && !ks_drawer_is_open (self->pack_drawer);
  if (has_sidebar)
    withdraw_invitation (self);
  ks_object_update (G_OBJECT (self), "has-sidebar", has_sidebar, NULL);
  ks_drawer_set_open (self->pack_drawer,
                      has_sidebar && !self->hid_boards && !ks_drawer_is_folded (self->pack_drawer));
}

static void
show_boards_cb (GSimpleAction *action, GVariant *state, gpointer user_data)
{
  ks_drawer_set_open (KS_WINDOW (user_data)->pack_drawer, g_variant_get_boolean (state));
}

static void
sidebar_toggled_cb (KsWindow *self)
{
  ks_action_set_state (G_ACTION_MAP (self), "show-boards",
                       g_variant_new_boolean (ks_drawer_is_open (self->pack_drawer)));
}

static void
refolded_cb (KsWindow *self)
{
  g_object_set (self->mode_switcher, "narrow", ks_drawer_is_folded (self->pack_drawer), NULL);
}

static void
entry_changed_cb (KsWindow *self)
{
  if (!ks_shown_is_document (self->shown))
    withdraw_invitation (self);
}

static void
allow_logout (KsWindow *self)
{
  if (self->inhibit_cookie != 0)
    gtk_application_uninhibit (gtk_window_get_application (GTK_WINDOW (self)),
                               self->inhibit_cookie);
  self->inhibit_cookie = 0;
}

/* Has the desktop ask before it logs out. */
static void
modified_changed_cb (KsWindow *self)
{
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (self));

  if (application == NULL)
    return;

  allow_logout (self);
  if (ks_document_file_is_modified (self->document_file))
    self->inhibit_cookie =
        gtk_application_inhibit (application, GTK_WINDOW (self), GTK_APPLICATION_INHIBIT_LOGOUT,
                                 _ ("There are unsaved boards"));
}

static void
active_changed_cb (KsWindow *self)
{
  if (gtk_window_is_active (GTK_WINDOW (self)) && self->shown != NULL)
    ks_document_file_check_file (self->document_file);
}

static void
recovery_failed_cb (KsWindow *self, const char *message)
{
  ks_notice_post (self->notices, "recovery", message, NULL, NULL);
}

static void
board_picked_cb (KsWindow *self)
{
  if (ks_drawer_is_folded (self->pack_drawer))
    ks_drawer_set_open (self->pack_drawer, FALSE);
}

/* Shortcuts go by what a key types, and on many layouts the digit row types other signs. */
static gboolean
key_pressed_cb (KsWindow *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  int digit = ks_key_get_digit (keyval, keycode);
  KsMode mode = ks_shown_get_mode (self->shown);

  if (digit < 0 || mode == KS_MODE_LIBRARY || modifiers & (GDK_ALT_MASK | GDK_SUPER_MASK))
    return GDK_EVENT_PROPAGATE;

  /* Ctrl with a sign is a shortcut of its own, such as Ctrl+minus on the French 6. */
  if (modifiers & GDK_CONTROL_MASK && (digit > 0 || keyval == GDK_KEY_equal))
    return GDK_EVENT_PROPAGATE;

  if (digit == 0)
    return gtk_widget_activate_action (GTK_WIDGET (self), "win.zoom-fit", NULL);

  return gtk_widget_activate_action (
      GTK_WIDGET (self), mode == KS_MODE_EDIT ? "win.tile" : "win.move-key", "i", digit);
}

static void
show_shortcuts_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (KS_RESOURCE ("window/ks-shortcuts.ui"));

  ks_dialog_present (GTK_WINDOW (gtk_builder_get_object (builder, "shortcuts")), user_data);
}

static void
generate_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  ks_generate_dialog_present (user_data, KS_WINDOW (user_data)->shown);
}

static void
show_toast_cb (GtkWidget *widget, const char *action, GVariant *text)
{
  ks_toast_show (KS_WINDOW (widget)->toasts, g_variant_get_string (text, NULL));
}

static void
post_notice_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  const char *topic;
  const char *text;
  const char *button;
  const char *action;

  g_variant_get (parameter, "(&sm&sm&sm&s)", &topic, &text, &button, &action);
  if (text != NULL)
    ks_notice_post (KS_WINDOW (widget)->notices, topic, text, button, action);
  else
    ks_notice_withdraw (KS_WINDOW (widget)->notices, topic);
}

static gboolean
ks_window_close_request (GtkWindow *window)
{
  KsWindow *self = KS_WINDOW (window);
  int width;
  int height;

  if (!ks_file_commands_request_close (self->file_commands))
    return GDK_EVENT_STOP;

  ks_recovery_close (self->recovery);
  ks_last_place_store (self->shown);
  allow_logout (self);
  gtk_window_get_default_size (window, &width, &height);
  g_settings_set (ks_get_settings (), "window-size", "(iib)", width, height,
                  gtk_window_is_maximized (window));

  return GTK_WINDOW_CLASS (ks_window_parent_class)->close_request (window);
}

static void
ks_window_dispose (GObject *object)
{
  KsWindow *self = KS_WINDOW (object);

  /* Work under way may still hold these, and must find that the window is gone. */
  if (self->file_commands != NULL)
    {
      g_clear_object (&self->file_notices);
      g_object_run_dispose (G_OBJECT (self->file_commands));
      g_object_run_dispose (G_OBJECT (self->clipboard));
      g_object_run_dispose (G_OBJECT (self->test_set_command));
      g_clear_object (&self->test_set_command);
      g_clear_object (&self->clipboard);
      g_clear_object (&self->game_offer);
      g_clear_object (&self->recovery);
      g_clear_object (&self->file_commands);
    }

  G_OBJECT_CLASS (ks_window_parent_class)->dispose (object);

  g_clear_object (&self->shown);
}

static void
ks_window_class_init (KsWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ks_window_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = ks_window_close_request;

  ks_class_add_property (G_OBJECT_CLASS (klass), "shown", KS_TYPE_SHOWN, offsetof (KsWindow, shown),
                         G_PARAM_READWRITE);
  ks_class_add_property (G_OBJECT_CLASS (klass), "has-sidebar", G_TYPE_BOOLEAN,
                         offsetof (KsWindow, has_sidebar), G_PARAM_READABLE);

  g_type_ensure (KS_TYPE_DRAWER);
  g_type_ensure (KS_TYPE_MODE_SWITCHER);
  g_type_ensure (KS_TYPE_MODES);
  g_type_ensure (KS_TYPE_PACK_SIDEBAR);

  gtk_widget_class_set_template_from_resource (widget_class, KS_RESOURCE ("window/ks-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, KsWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, KsWindow, pack_drawer);
  gtk_widget_class_bind_template_child (widget_class, KsWindow, mode_switcher);
  gtk_widget_class_bind_template_child (widget_class, KsWindow, modes);
  gtk_widget_class_bind_template_child (widget_class, KsWindow, notices);
  gtk_widget_class_bind_template_child (widget_class, KsWindow, recent_menu);
  gtk_widget_class_bind_template_callback (widget_class, board_picked_cb);
  gtk_widget_class_bind_template_callback (widget_class, refolded_cb);
  gtk_widget_class_bind_template_callback (widget_class, sidebar_toggled_cb);
  gtk_widget_class_bind_template_callback (widget_class, format_title);
  gtk_widget_class_install_action (widget_class, "toast.show", "s", show_toast_cb);
  gtk_widget_class_install_action (widget_class, "notice.post", "(smsmsms)", post_notice_cb);
}

static KsPack *
load_sample (void)
{
  g_autoptr (GBytes) text = g_resources_lookup_data (KS_RESOURCE ("sample.kshift"), 0, NULL);
  g_autoptr (KsLoaded) loaded = ks_load_bytes (text, NULL, NULL, NULL);

  return ks_pack_copy (loaded->pack);
}

static void
ks_window_init (KsWindow *self)
{
  static const GActionEntry entries[] = {
    { .name = "generate", .activate = generate_cb },
    { .name = "show-shortcuts", .activate = show_shortcuts_cb },
    { .name = "show-boards", .state = "false", .change_state = show_boards_cb },
  };
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_widget_init_template (GTK_WIDGET (self));

  /* Added after the template's shortcuts, so it comes before them. */
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);

  ks_widget_expose_only_shown_pages (GTK_WIDGET (self));
  ks_widget_fix_menus (GTK_WIDGET (self));

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  ks_recent_fill_menu (self->recent_menu);
  g_signal_connect (self, "notify::is-active", G_CALLBACK (active_changed_cb), NULL);
}

KsWindow *
ks_window_new (GtkApplication *application, KsProgress *progress, KsRecoveryFile *recovery_file)
{
  g_autoptr (KsDocument) document = ks_document_new (load_sample ());
  g_autoptr (KsDocumentFile) document_file = ks_document_file_new (document);
  g_autoptr (KsShown) shown = ks_shown_new (document_file, progress);
  KsWindow *self = g_object_new (KS_TYPE_WINDOW, "application", application, "shown", shown, NULL);
  GtkApplicationWindow *window = GTK_APPLICATION_WINDOW (self);
  gboolean is_maximized;
  int width;
  int height;

  g_settings_get (ks_get_settings (), "window-size", "(iib)", &width, &height, &is_maximized);
  g_object_set (self, "default-width", MAX (width, 0), "default-height", MAX (height, 0),
                "maximized", is_maximized, NULL);

  self->document_file = document_file;
  self->recovery = ks_recovery_new (document_file, recovery_file);
  self->test_set_command = ks_test_set_command_new (window, shown);
  self->file_commands = ks_file_commands_new (
      window, shown, ks_editor_get_rules_panel (ks_modes_get_editor (self->modes)));
  self->file_notices = ks_file_notices_new (window, shown);
  self->game_offer = ks_game_offer_new (window, shown);
  self->clipboard = ks_clipboard_new (window, shown, self->modes, self->game_offer);
  ks_export_actions_add (self);

  ks_connect (document, "spliced", update_sidebar, self);
  ks_connect (document_file, "notify::modified", modified_changed_cb, self);
  ks_connect (shown, "notify::is-document", update_sidebar, self);
  ks_connect (shown, "notify::mode", withdraw_invitation, self);
  ks_connect (shown, "notify::entry", entry_changed_cb, self);
  ks_connect (self->recovery, "write-failed", recovery_failed_cb, self);
  ks_connect (self->clipboard, "text-read", ks_file_notices_show_warnings, self->file_notices);

  return self;
}

KsShown *
ks_window_get_shown (KsWindow *self)
{
  return self->shown;
}

KsDocumentFile *
ks_window_get_document_file (KsWindow *self)
{
  return self->document_file;
}

void
ks_window_open (KsWindow *self, GFile *file)
{
  ks_file_commands_open (self->file_commands, file);
}

void
ks_window_show_document (KsWindow *self)
{
  ks_shown_show_document (self->shown);
  ks_document_file_check_file (self->document_file);
}

void
ks_window_play_document (KsWindow *self)
{
  if (ks_document_file_get_opening (self->document_file) != NULL)
    ks_shown_start_in (self->shown, KS_MODE_PLAY, 0);
  else
    ks_shown_set_mode (self->shown, KS_MODE_PLAY);
}

void
ks_window_flush (KsWindow *self)
{
  ks_recovery_flush (self->recovery);
  ks_last_place_store (self->shown);
}

void
ks_window_restore (KsWindow *self, const KsWork *work)
{
  ks_shown_start_in (self->shown, KS_MODE_EDIT, 0);
  ks_document_file_restore_work (self->document_file, work);
  ks_notice_post (self->notices, "recovered", _ ("Your unsaved work was recovered."), _ ("Save"),
                  "win.save-document");
}

#include "ui/widgets/window/ks-window.h"

#include "ui/model/file/ks-recovery.h"
#include "ui/widgets/board/ks-keys.h"
#include "ui/widgets/common/ks-actions.h"
#include "ui/widgets/common/ks-settings.h"
#include "ui/widgets/common/ks-widget-utils.h"
#include "ui/widgets/compat/ks-accessible.h"
#include "ui/widgets/compat/ks-dialog.h"
#include "ui/widgets/compat/ks-drawer.h"
#include "ui/widgets/dialogs/ks-export-dialog.h"
#include "ui/widgets/dialogs/ks-generate-dialog.h"
#include "ui/widgets/dialogs/ks-test-set-command.h"
#include "ui/widgets/file/ks-file-commands.h"
#include "ui/widgets/file/ks-file-notices.h"
#include "ui/widgets/file/ks-recent.h"
#include "ui/widgets/window/ks-clipboard.h"
#include "ui/widgets/window/ks-modes.h"
#include "ui/widgets/window/ks-notice.h"
#include "ui/widgets/window/ks-pack-sidebar.h"

#include <glib/gi18n-lib.h>

#define TOAST_SECONDS 3

struct _KsWindow
{
  AdwApplicationWindow parent_instance;

  AdwWindowTitle *title;
  AdwToastOverlay *toasts;
  GtkWidget *pack_button;
  KsDrawer *pack_drawer;
  KsPackSidebar *pack_sidebar;
  KsModes *modes;
  GtkBox *notices;
  GMenu *recent_menu;

  KsDocument *document;
  KsDocumentFile *document_file;
  KsShown *shown;
  KsFileCommands *file_commands;
  KsFileNotices *file_notices;
  KsClipboard *clipboard;
  KsTestSetCommand *test_set_command;
  KsRecovery *recovery;
  AdwToast *toast;
  gboolean inhibits_logout;
  guint inhibit_cookie; /* 0 if the desktop has no such service */
  gboolean hid_boards;  /* The user closed the list of boards. */
};

G_DEFINE_FINAL_TYPE (KsWindow, ks_window, ADW_TYPE_APPLICATION_WINDOW)

static void
title_changed_cb (KsWindow *self)
{
  g_autofree char *title =
      g_strdup_printf (_ ("%s – Knightshift"), adw_window_title_get_title (self->title));

  gtk_window_set_title (GTK_WINDOW (self), title);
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
  gboolean is_pack = ks_pack_count (ks_document_get_pack (self->document)) > 1;
  gboolean has_sidebar = is_pack && ks_shown_is_document (self->shown);

  ks_action_set_enabled (G_ACTION_MAP (self), "show-boards", ks_shown_is_document (self->shown));
  if (has_sidebar == gtk_widget_get_visible (self->pack_button) &&
      ks_shown_is_document (self->shown))
    return;

  if (gtk_widget_get_visible (self->pack_button))
    self->hid_boards = is_pack && !ks_drawer_is_open (self->pack_drawer);
  if (has_sidebar)
    withdraw_invitation (self);
  gtk_widget_set_visible (self->pack_button, has_sidebar);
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
update_actions (KsWindow *self)
{
  GActionMap *actions = G_ACTION_MAP (self);

  ks_action_set_enabled (actions, "export", ks_shown_get_pack (self->shown) != NULL);
  ks_action_set_enabled (actions, "print", ks_shown_get_pack (self->shown) != NULL);
  ks_action_set_enabled (actions, "export-picture", ks_shown_get_entry (self->shown) != NULL);
}

static void
entry_changed_cb (KsWindow *self)
{
  if (!ks_shown_is_document (self->shown))
    withdraw_invitation (self);
  update_actions (self);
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
document_file_changed_cb (KsWindow *self)
{
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (self));
  gboolean is_modified = ks_document_file_is_modified (self->document_file);

  if (application == NULL || is_modified == self->inhibits_logout)
    return;

  self->inhibits_logout = is_modified;
  if (is_modified)
    self->inhibit_cookie =
        gtk_application_inhibit (application, GTK_WINDOW (self), GTK_APPLICATION_INHIBIT_LOGOUT,
                                 _ ("There are unsaved boards"));
  else
    allow_logout (self);
}

static void
active_changed_cb (KsWindow *self)
{
  if (gtk_window_is_active (GTK_WINDOW (self)) && self->document_file != NULL)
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

  return gtk_widget_activate_action (GTK_WIDGET (self),
                                     mode == KS_MODE_EDIT ? "win.tile" : "win.move", "i", digit);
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
export_cb (GSimpleAction *action, GVariant *id, gpointer user_data)
{
  KsExportFormat format;

  if (ks_export_format_parse (g_variant_get_string (id, NULL), &format))
    ks_export_dialog_present (user_data, KS_WINDOW (user_data)->shown, format);
}

static void
export_picture_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  ks_export_dialog_present (user_data, KS_WINDOW (user_data)->shown, KS_EXPORT_PNG);
}

static void
print_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  ks_export_dialog_present_to_print (user_data, KS_WINDOW (user_data)->shown);
}

static void
forget_toast_cb (KsWindow *self)
{
  g_clear_weak_pointer (&self->toast);
}

static void
show_toast_cb (GtkWidget *widget, const char *action, GVariant *text)
{
  KsWindow *self = KS_WINDOW (widget);
  g_autofree char *markup = g_markup_escape_text (g_variant_get_string (text, NULL), -1);

  /* A new toast replaces the last instead of queueing behind it. */
  if (self->toast != NULL)
    adw_toast_dismiss (self->toast);
  if (*markup == '\0')
    return;

  g_set_weak_pointer (&self->toast, adw_toast_new (markup));
  adw_toast_set_timeout (self->toast, TOAST_SECONDS);
  g_signal_connect_swapped (self->toast, "dismissed", G_CALLBACK (forget_toast_cb), self);
  adw_toast_overlay_add_toast (self->toasts, self->toast);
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

  g_clear_weak_pointer (&self->toast);

  /* Work under way may still hold these, and must find that the window is gone. */
  if (self->file_commands != NULL)
    {
      g_clear_object (&self->file_notices);
      g_object_run_dispose (G_OBJECT (self->file_commands));
      g_object_run_dispose (G_OBJECT (self->clipboard));
      g_object_run_dispose (G_OBJECT (self->test_set_command));
      g_clear_object (&self->test_set_command);
      g_clear_object (&self->clipboard);
      g_clear_object (&self->recovery);
      g_clear_object (&self->file_commands);
    }

  G_OBJECT_CLASS (ks_window_parent_class)->dispose (object);

  g_clear_object (&self->shown);
  g_clear_object (&self->document_file);
  g_clear_object (&self->document);
}

static void
ks_window_class_init (KsWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ks_window_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = ks_window_close_request;

  g_type_ensure (KS_TYPE_DRAWER);
  g_type_ensure (KS_TYPE_MODES);
  g_type_ensure (KS_TYPE_PACK_SIDEBAR);

  gtk_widget_class_set_template_from_resource (widget_class, KS_RESOURCE ("window/ks-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, KsWindow, title);
  gtk_widget_class_bind_template_child (widget_class, KsWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, KsWindow, pack_button);
  gtk_widget_class_bind_template_child (widget_class, KsWindow, pack_drawer);
  gtk_widget_class_bind_template_child (widget_class, KsWindow, pack_sidebar);
  gtk_widget_class_bind_template_child (widget_class, KsWindow, modes);
  gtk_widget_class_bind_template_child (widget_class, KsWindow, notices);
  gtk_widget_class_bind_template_child (widget_class, KsWindow, recent_menu);
  gtk_widget_class_bind_template_callback (widget_class, board_picked_cb);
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
    { .name = "export", .activate = export_cb, .parameter_type = "s" },
    { .name = "print", .activate = print_cb },
    { .name = "export-picture", .activate = export_picture_cb },
    { .name = "show-shortcuts", .activate = show_shortcuts_cb },
    { .name = "show-boards", .state = "false", .change_state = show_boards_cb },
  };
  GActionMap *actions = G_ACTION_MAP (self);
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_widget_init_template (GTK_WIDGET (self));

  /* Added after the template's shortcuts, so it comes before them. */
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);

  ks_widget_expose_only_shown_pages (GTK_WIDGET (self));
  ks_widget_fix_menus (GTK_WIDGET (self));

  self->document = ks_document_new (load_sample ());
  self->document_file = ks_document_file_new (self->document);
  self->shown = ks_shown_new (self->document_file);
  self->test_set_command = ks_test_set_command_new (GTK_APPLICATION_WINDOW (self), self->shown);
  self->file_commands = ks_file_commands_new (GTK_APPLICATION_WINDOW (self), self->shown);
  self->file_notices = ks_file_notices_new (GTK_APPLICATION_WINDOW (self), self->shown);

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), self);
  ks_recent_fill_menu (self->recent_menu);
  ks_pack_sidebar_set_up (self->pack_sidebar, self->document);

  g_signal_connect_object (self->document_file, "changed", G_CALLBACK (document_file_changed_cb),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->document, "spliced", G_CALLBACK (update_sidebar), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->pack_drawer, "notify::open", G_CALLBACK (sidebar_toggled_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->shown, "notify::is-document", G_CALLBACK (update_sidebar), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->shown, "notify::mode", G_CALLBACK (withdraw_invitation), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->shown, "notify::entry", G_CALLBACK (entry_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->shown, "notify::has-pack", G_CALLBACK (update_actions), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->title, "notify::title", G_CALLBACK (title_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect (self, "notify::is-active", G_CALLBACK (active_changed_cb), NULL);
  g_object_bind_property (self->shown, "title", self->title, "title", G_BINDING_SYNC_CREATE);
  g_object_bind_property (self->shown, "subtitle", self->title, "subtitle", G_BINDING_SYNC_CREATE);
}

KsWindow *
ks_window_new (GtkApplication *application, KsProgress *progress, KsRecoveryFile *recovery_file)
{
  KsWindow *self = g_object_new (KS_TYPE_WINDOW, "application", application, NULL);
  gboolean is_maximized;
  int width;
  int height;

  g_settings_get (ks_get_settings (), "window-size", "(iib)", &width, &height, &is_maximized);
  g_object_set (self, "default-width", MAX (width, 0), "default-height", MAX (height, 0),
                "maximized", is_maximized, NULL);

  self->recovery = ks_recovery_new (self->document_file, recovery_file);
  g_signal_connect_object (self->recovery, "write-failed", G_CALLBACK (recovery_failed_cb), self,
                           G_CONNECT_SWAPPED);

  ks_modes_set_up (self->modes, self->shown, progress, G_ACTION_MAP (self));
  self->clipboard = ks_clipboard_new (GTK_APPLICATION_WINDOW (self), self->shown,
                                      ks_modes_get_editor (self->modes));
  g_signal_connect_object (self->clipboard, "text-read", G_CALLBACK (ks_file_notices_show_warnings),
                           self->file_notices, G_CONNECT_SWAPPED);

  return self;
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
ks_window_flush (KsWindow *self)
{
  ks_recovery_flush (self->recovery);
}

void
ks_window_restore (KsWindow *self, const KsWork *work)
{
  ks_document_file_restore_work (self->document_file, work);
  ks_notice_post (self->notices, "recovered", _ ("Your unsaved work was recovered."), _ ("Save"),
                  "win.save-document");
}

#include "ui/widgets/shell/ks-window.h"

#include "ui/model/ks-phrases.h"
#include "ui/model/ks-recovery.h"
#include "ui/widgets/common/ks-accessible.h"
#include "ui/widgets/common/ks-actions.h"
#include "ui/widgets/common/ks-dialog.h"
#include "ui/widgets/common/ks-drawer.h"
#include "ui/widgets/common/ks-notice.h"
#include "ui/widgets/common/ks-settings.h"
#include "ui/widgets/common/ks-widget-utils.h"
#include "ui/widgets/shell/ks-clipboard.h"
#include "ui/widgets/shell/ks-export-dialog.h"
#include "ui/widgets/shell/ks-file-flow.h"
#include "ui/widgets/shell/ks-generate-dialog.h"
#include "ui/widgets/shell/ks-modes.h"
#include "ui/widgets/shell/ks-pack-sidebar.h"
#include "ui/widgets/shell/ks-recent.h"
#include "ui/widgets/shell/ks-test-set-flow.h"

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
  KsStorage *storage;
  KsFileFlow *file_flow;
  GPtrArray *warnings; /* of the text that was read last */
  KsClipboard *clipboard;
  KsTestSetFlow *test_set_flow;
  KsRecovery *recovery;
  AdwToast *toast;
};

G_DEFINE_FINAL_TYPE (KsWindow, ks_window, ADW_TYPE_APPLICATION_WINDOW)

/* The titles of the board and of its pack, or NULL for a lone board without either. */
static char *
phrase_position (KsDocument *document)
{
  const KsPack *pack = ks_document_get_pack (document);
  const KsEntry *entry = ks_document_get_entry (document);
  g_autofree char *board = NULL;

  if (entry->title == NULL && ks_pack_count (pack) == 1)
    return g_strdup (pack->title);

  board = ks_phrase_title (entry, ks_document_get_position (document));

  return pack->title != NULL ? g_strjoin (" · ", board, pack->title, NULL)
                             : g_steal_pointer (&board);
}

static void
update_title (KsWindow *self)
{
  const KsEntry *guest = ks_modes_get_guest (self->modes);
  g_autofree char *name = ks_storage_dup_name (self->storage);
  g_autofree char *title =
      g_strconcat (ks_storage_is_modified (self->storage) ? "• " : "", name, NULL);
  g_autofree char *window_title = g_strdup_printf (_ ("%s – Knightshift"), title);
  g_autofree char *subtitle = NULL;
  const char *heading = title;

  if (ks_modes_is_browsing (self->modes))
    {
      heading = _ ("Library");
    }
  else if (guest != NULL)
    {
      heading = guest->title ?: _ ("Puzzle");
      subtitle = ks_modes_dup_guest_place (self->modes);
    }
  else
    {
      subtitle = phrase_position (self->document);
    }

  adw_window_title_set_title (self->title, heading);
  adw_window_title_set_subtitle (self->title, subtitle ?: "");
  gtk_window_set_title (GTK_WINDOW (self), window_title);
}

static void
modes_changed_cb (KsWindow *self)
{
  ks_action_set_enabled (G_ACTION_MAP (self), "cut", ks_modes_is_editing (self->modes));
  ks_action_set_enabled (G_ACTION_MAP (self), "paste", ks_modes_is_editing (self->modes));
  ks_notice_withdraw (self->notices, "invitation");
  update_title (self);
}

static void
storage_changed_cb (KsWindow *self)
{
  if (!ks_storage_is_modified (self->storage))
    ks_notice_withdraw (self->notices, "recovered");
  update_title (self);
}

static void
recovery_trouble_cb (KsWindow *self, const char *message)
{
  ks_notice_post (self->notices, "recovery", message, NULL, NULL);
}

static void
document_spliced_cb (KsWindow *self)
{
  gboolean is_pack = ks_pack_count (ks_document_get_pack (self->document)) > 1;

  if (is_pack != gtk_widget_get_visible (self->pack_button))
    {
      ks_notice_withdraw (self->notices, "invitation");
      gtk_widget_set_visible (self->pack_button, is_pack);
      ks_drawer_set_open (self->pack_drawer, is_pack && !ks_drawer_is_folded (self->pack_drawer));
    }
}

static void
board_picked_cb (KsWindow *self)
{
  if (ks_drawer_is_folded (self->pack_drawer))
    ks_drawer_set_open (self->pack_drawer, FALSE);
}

static void
go_to_board_cb (GSimpleAction *action, GVariant *offset, gpointer user_data)
{
  KsDocument *document = KS_WINDOW (user_data)->document;
  guint position = ks_document_get_position (document) + g_variant_get_int32 (offset);

  if (position < ks_pack_count (ks_document_get_pack (document)))
    ks_document_set_position (document, position);
}

static void
show_shortcuts_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (KS_RESOURCE ("shell/ks-shortcuts.ui"));

  ks_dialog_present (GTK_WINDOW (gtk_builder_get_object (builder, "shortcuts")), user_data);
}

static void
generate_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  gtk_widget_activate_action (user_data, "win.mode", "s", "edit");
  ks_generate_dialog_present (user_data, KS_WINDOW (user_data)->storage);
}

static void
export_cb (GSimpleAction *action, GVariant *id, gpointer user_data)
{
  KsExportFormat format;

  if (ks_export_format_parse (g_variant_get_string (id, NULL), &format))
    ks_export_dialog_present (user_data, KS_WINDOW (user_data)->storage, format);
}

static void
print_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  KsWindow *self = user_data;

  ks_export_dialog_present_to_print (user_data, self->storage, ks_modes_get_guest (self->modes));
}

static void
show_warnings_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  const GPtrArray *warnings = KS_WINDOW (user_data)->warnings;

  if (warnings != NULL && warnings->len > 0)
    ks_dialog_show_errors (user_data, _ ("Some Text Was Left Out"),
                           (const GError *const *) warnings->pdata, warnings->len);
}

static void
text_read_cb (KsWindow *self, GPtrArray *warnings)
{
  g_autofree char *text = warnings->len > 0 ? ks_phrase_error (warnings->pdata[0]) : NULL;

  g_clear_pointer (&self->warnings, g_ptr_array_unref);
  self->warnings = g_ptr_array_ref (warnings);
  if (text != NULL)
    ks_notice_post (self->notices, "warnings", text, _ ("Details"), "win.show-warnings");
  else
    ks_notice_withdraw (self->notices, "warnings");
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

  /* The latest news never waits behind older news. */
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
invite_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  const char *text;
  const char *button;
  const char *action;

  g_variant_get (parameter, "(&s&s&s)", &text, &button, &action);
  ks_notice_post (KS_WINDOW (widget)->notices, "invitation", text, button, action);
}

static gboolean
ks_window_close_request (GtkWindow *window)
{
  KsWindow *self = KS_WINDOW (window);
  int width;
  int height;

  if (!ks_file_flow_request_close (self->file_flow))
    return GDK_EVENT_STOP;

  ks_recovery_close (self->recovery);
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
  if (self->file_flow != NULL)
    {
      g_object_run_dispose (G_OBJECT (self->file_flow));
      g_object_run_dispose (G_OBJECT (self->clipboard));
      g_object_run_dispose (G_OBJECT (self->test_set_flow));
      g_clear_object (&self->test_set_flow);
      g_clear_object (&self->clipboard);
      g_clear_object (&self->recovery);
      g_clear_object (&self->file_flow);
    }

  G_OBJECT_CLASS (ks_window_parent_class)->dispose (object);

  g_clear_pointer (&self->warnings, g_ptr_array_unref);
  g_clear_object (&self->storage);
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

  gtk_widget_class_set_template_from_resource (widget_class, KS_RESOURCE ("shell/ks-window.ui"));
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
  gtk_widget_class_install_action (widget_class, "notice.invite", "(sss)", invite_cb);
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
    { .name = "show-warnings", .activate = show_warnings_cb },
    { .name = "show-shortcuts", .activate = show_shortcuts_cb },
    { .name = "go-to-board", .activate = go_to_board_cb, .parameter_type = "i" },
  };
  GActionMap *actions = G_ACTION_MAP (self);

  gtk_widget_init_template (GTK_WIDGET (self));
  ks_widget_expose_only_shown_pages (GTK_WIDGET (self));
  ks_widget_mend_menus (GTK_WIDGET (self));

  self->document = ks_document_new (load_sample ());
  self->storage = ks_storage_new (self->document);
  self->test_set_flow = ks_test_set_flow_new (GTK_APPLICATION_WINDOW (self), self->document);
  self->file_flow = ks_file_flow_new (GTK_APPLICATION_WINDOW (self), self->storage);

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), self);
  ks_action_add_property (actions, "show-boards", G_OBJECT (self->pack_drawer), "open");
  ks_recent_fill_menu (self->recent_menu);
  ks_pack_sidebar_set_up (self->pack_sidebar, self->document);

  g_signal_connect_object (self->storage, "changed", G_CALLBACK (storage_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->document, "switched", G_CALLBACK (update_title), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->document, "spliced", G_CALLBACK (document_spliced_cb), self,
                           G_CONNECT_SWAPPED);
}

KsWindow *
ks_window_new (GtkApplication *application, KsProgress *progress, KsRescueFile *rescue_file)
{
  KsWindow *self = g_object_new (KS_TYPE_WINDOW, "application", application, NULL);
  gboolean is_maximized;
  int width;
  int height;

  g_settings_get (ks_get_settings (), "window-size", "(iib)", &width, &height, &is_maximized);
  g_object_set (self, "default-width", MAX (width, 0), "default-height", MAX (height, 0),
                "maximized", is_maximized, NULL);

  self->recovery = ks_recovery_new (self->storage, rescue_file);
  g_signal_connect_object (self->recovery, "trouble", G_CALLBACK (recovery_trouble_cb), self,
                           G_CONNECT_SWAPPED);

  ks_modes_set_up (self->modes, self->storage, progress, G_ACTION_MAP (self));
  self->clipboard =
      ks_clipboard_new (GTK_APPLICATION_WINDOW (self), ks_modes_get_editor (self->modes));
  g_signal_connect_object (self->clipboard, "text-read", G_CALLBACK (text_read_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->storage, "text-read", G_CALLBACK (text_read_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->modes, "changed", G_CALLBACK (modes_changed_cb), self,
                           G_CONNECT_SWAPPED);
  update_title (self);

  return self;
}

void
ks_window_post_notice (KsWindow *self, const char *topic, const char *text, const char *button,
                       const char *action)
{
  ks_notice_post (self->notices, topic, text, button, action);
}

KsStorage *
ks_window_get_storage (KsWindow *self)
{
  return self->storage;
}

void
ks_window_open (KsWindow *self, GFile *file)
{
  ks_file_flow_open (self->file_flow, file);
}

void
ks_window_restore (KsWindow *self, const KsWork *work)
{
  ks_storage_restore_work (self->storage, work);
  ks_notice_post (self->notices, "recovered", _ ("Your unsaved work was recovered."), _ ("Save"),
                  "win.save");
}

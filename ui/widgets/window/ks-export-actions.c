#include "ui/widgets/window/ks-export-actions.h"

#include "ui/model/ks-signal.h"
#include "ui/widgets/common/ks-actions.h"
#include "ui/widgets/dialogs/ks-export-dialog.h"

static void
update_actions (KsWindow *window)
{
  KsShown *shown = ks_window_get_shown (window);
  GActionMap *actions = G_ACTION_MAP (window);

  ks_action_set_enabled (actions, "export", ks_shown_get_pack (shown) != NULL);
  ks_action_set_enabled (actions, "print", ks_shown_get_pack (shown) != NULL);
  ks_action_set_enabled (actions, "export-picture", ks_shown_get_entry (shown) != NULL);
}

static void
export_cb (GSimpleAction *action, GVariant *id, gpointer user_data)
{
  KsExportFormat format;

  if (ks_export_format_parse (g_variant_get_string (id, NULL), &format))
    ks_export_dialog_present (user_data, ks_window_get_shown (user_data), format);
}

static void
export_picture_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  ks_export_dialog_present (user_data, ks_window_get_shown (user_data), KS_EXPORT_PNG);
}

static void
print_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  ks_export_dialog_present_to_print (user_data, ks_window_get_shown (user_data));
}

void
ks_export_actions_add (KsWindow *window)
{
  static const GActionEntry entries[] = {
    { .name = "export", .activate = export_cb, .parameter_type = "s" },
    { .name = "print", .activate = print_cb },
    { .name = "export-picture", .activate = export_picture_cb },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), window);
  ks_connect (ks_window_get_shown (window), "notify::entry", update_actions, window);
  ks_connect (ks_window_get_shown (window), "notify::has-pack", update_actions, window);
}

#include "ui/widgets/common/ks-actions.h"

void
ks_widget_toast (GtkWidget *widget, const char *text)
{
  gtk_widget_activate_action (widget, "toast.show", "s", text);
}

void
ks_widget_post_notice (GtkWidget *widget, const char *topic, const char *text, const char *button,
                       const char *action)
{
  gtk_widget_activate_action (widget, "notice.post", "(smsmsms)", topic, text, button, action);
}

void
ks_widget_invite (GtkWidget *widget, const char *text, const char *button, const char *action)
{
  ks_widget_post_notice (widget, "invitation", text, button, action);
}

GActionMap *
ks_widget_get_actions (GtkWidget *widget)
{
  return G_ACTION_MAP (gtk_widget_get_root (widget));
}

void
ks_action_set_enabled (GActionMap *map, const char *name, gboolean enabled)
{
  if (map != NULL)
    g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (map, name)), enabled);
}

void
ks_action_set_state (GActionMap *map, const char *name, GVariant *state)
{
  g_autoptr (GVariant) owned = g_variant_ref_sink (state);

  if (map != NULL)
    g_simple_action_set_state (G_SIMPLE_ACTION (g_action_map_lookup_action (map, name)), owned);
}

void
ks_action_add_property (GActionMap *map, const char *name, GObject *object, const char *property)
{
  g_autoptr (GPropertyAction) action = g_property_action_new (name, object, property);

  g_action_map_add_action (map, G_ACTION (action));
}

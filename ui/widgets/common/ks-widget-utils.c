#include "ui/widgets/common/ks-widget-utils.h"

const KsTheme *
ks_get_theme (void)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  return ks_theme_get (adw_style_manager_get_dark (style),
                       adw_style_manager_get_high_contrast (style));
}

void
ks_watch_theme (GtkWidget *widget, GCallback callback)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  g_signal_connect_object (style, "notify::dark", callback, widget, G_CONNECT_SWAPPED);
  g_signal_connect_object (style, "notify::high-contrast", callback, widget, G_CONNECT_SWAPPED);
}

KsOffset
ks_key_get_direction (guint keyval)
{
  return (KsOffset){ (keyval == GDK_KEY_Down) - (keyval == GDK_KEY_Up),
                     (keyval == GDK_KEY_Right) - (keyval == GDK_KEY_Left) };
}

gboolean
ks_key_confirms (guint keyval)
{
  return keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter || keyval == GDK_KEY_space;
}

cairo_t *
ks_cairo_new_for_viewport (const KsViewport *viewport)
{
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) (viewport->width * viewport->scale),
                                  (int) (viewport->height * viewport->scale));
  cairo_t *cr;

  cairo_surface_set_device_scale (surface, viewport->scale, viewport->scale);
  cr = cairo_create (surface);
  cairo_surface_destroy (surface);

  return cr;
}

GdkTexture *
ks_cairo_end_texture (cairo_t *cr)
{
  cairo_surface_t *surface = cairo_surface_reference (cairo_get_target (cr));
  int height = cairo_image_surface_get_height (surface);
  gsize stride = cairo_image_surface_get_stride (surface);
  g_autoptr (GBytes) pixels = NULL;

  cairo_destroy (cr);
  cairo_surface_flush (surface);
  pixels = g_bytes_new_with_free_func (cairo_image_surface_get_data (surface), stride * height,
                                       (GDestroyNotify) cairo_surface_destroy, surface);

  return gdk_memory_texture_new (cairo_image_surface_get_width (surface), height,
                                 GDK_MEMORY_DEFAULT, pixels, stride);
}

void
ks_label_take_text (GtkLabel *label, char *text)
{
  if (g_strcmp0 (text, gtk_label_get_text (label)) != 0)
    gtk_label_set_text (label, text != NULL ? text : "");
  g_free (text);
}

void
ks_combo_row_append (AdwComboRow *row, const char *text)
{
  gtk_string_list_append (GTK_STRING_LIST (adw_combo_row_get_model (row)), text);
}

void
ks_widget_set_accessible_name (GtkWidget *widget, const char *name)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void
update_hidden_state_cb (GtkWidget *widget)
{
  gtk_accessible_update_state (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_STATE_HIDDEN,
                               !gtk_widget_get_mapped (widget), -1);
}

void
ks_widget_expose_only_in_sight (GtkWidget *widget)
{
  g_signal_connect_after (widget, "map", G_CALLBACK (update_hidden_state_cb), NULL);
  g_signal_connect_after (widget, "unmap", G_CALLBACK (update_hidden_state_cb), NULL);
  update_hidden_state_cb (widget);
}

void
ks_widget_expose_only_shown_pages (GtkWidget *root)
{
  g_autoptr (GPtrArray) waiting = g_ptr_array_new ();

  g_ptr_array_add (waiting, root);
  for (guint i = 0; i < waiting->len; i++)
    for (GtkWidget *child = gtk_widget_get_first_child (waiting->pdata[i]); child != NULL;
         child = gtk_widget_get_next_sibling (child))
      {
        if (GTK_IS_STACK (waiting->pdata[i]))
          ks_widget_expose_only_in_sight (child);
        g_ptr_array_add (waiting, child);
      }
}

void
ks_widget_set_css_class (GtkWidget *widget, const char *name, gboolean present)
{
  if (present)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}

void
ks_widget_toast (GtkWidget *widget, const char *text)
{
  gtk_widget_activate_action (widget, "toast.show", "s", text);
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

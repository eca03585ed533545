#include "ui/widgets/window/ks-mode-switcher.h"

#include "ui/model/ks-property.h"
#include "ui/model/ks-shown.h"
#include "ui/widgets/compat/ks-accessible.h"

#include <glib/gi18n-lib.h>

struct _KsModeSwitcher
{
  GtkBox parent_instance;

  gboolean is_narrow;
};

G_DEFINE_FINAL_TYPE (KsModeSwitcher, ks_mode_switcher, GTK_TYPE_BOX)

static void
add_button (KsModeSwitcher *self, KsMode mode, const char *name, const char *icon_name)
{
  GtkWidget *icon = gtk_image_new_from_icon_name (icon_name);
  GtkBox *content = g_object_new (GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, NULL);

  /* The words must not keep the window from becoming narrow. */
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", name, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", content, "action-name", "win.mode",
                    "action-target", g_variant_new_string (ks_mode_get_id (mode)), "tooltip-text",
                    name, "focus-on-click", FALSE, NULL);

  g_object_bind_property (self, "narrow", button, "has-tooltip", G_BINDING_SYNC_CREATE);
  g_object_bind_property (self, "narrow", icon, "visible", G_BINDING_SYNC_CREATE);
  g_object_bind_property (self, "narrow", label, "visible",
                          G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
  ks_widget_set_accessible_name (button, name);
  gtk_box_append (content, icon);
  gtk_box_append (content, label);
  gtk_box_append (GTK_BOX (self), button);
}

static void
ks_mode_switcher_class_init (KsModeSwitcherClass *klass)
{
  ks_class_add_property (G_OBJECT_CLASS (klass), "narrow", G_TYPE_BOOLEAN,
                         offsetof (KsModeSwitcher, is_narrow), G_PARAM_READWRITE);
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "modeswitcher");
}

static void
ks_mode_switcher_init (KsModeSwitcher *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "linked");
  add_button (self, KS_MODE_EDIT, _ ("Edit"), "ks-brush-symbolic");
  add_button (self, KS_MODE_PLAY, _ ("Play"), "ks-play-symbolic");
  add_button (self, KS_MODE_LIBRARY, _ ("Library"), "ks-library-symbolic");
}

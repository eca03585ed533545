#include "ui/widgets/editor/ks-palette.h"

#include "ui/widgets/board/ks-swatch.h"
#include "ui/widgets/compat/ks-accessible.h"

#include <glib/gi18n-lib.h>

#define SWATCH_SIZE 32

struct _KsPalette
{
  GtkBox parent_instance;

  const KsRules *rules;
};

G_DEFINE_FINAL_TYPE (KsPalette, ks_palette, GTK_TYPE_BOX)

static void
ks_palette_class_init (KsPaletteClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "palette");
}

static void
ks_palette_init (KsPalette *self)
{
}

static GtkWidget *
new_button (const KsRules *rules, int index)
{
  KsTile tile = rules->listed_tiles[index];
  const char *name = ks_rules_translate (rules, rules->tiles[tile].name);
  g_autofree char *digit = g_strdup_printf ("%d", index + 1);
  g_autofree char *tooltip = g_strdup_printf ("%s (%s)", name, digit);
  KsSwatch *swatch = ks_swatch_new (SWATCH_SIZE);
  GtkWidget *overlay = g_object_new (GTK_TYPE_OVERLAY, "child", swatch, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", overlay, "tooltip-text",
                                    tooltip, "has-frame", FALSE, "focus-on-click", FALSE, NULL);

  ks_swatch_show_tile (swatch, rules, tile);
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay),
                           g_object_new (GTK_TYPE_LABEL, "label", digit, "halign", GTK_ALIGN_END,
                                         "valign", GTK_ALIGN_END, "accessible-role",
                                         GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  ks_widget_set_accessible_name (button, name);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", index + 1);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.tile");

  return button;
}

void
ks_palette_set_rules (KsPalette *self, const KsRules *rules)
{
  GtkWidget *child;

  if (rules == self->rules)
    return;

  self->rules = rules;
  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self))) != NULL)
    gtk_box_remove (GTK_BOX (self), child);
  for (int tile = 0; tile < rules->n_tiles; tile++)
    gtk_box_append (GTK_BOX (self), new_button (rules, tile));
}

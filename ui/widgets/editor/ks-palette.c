#include "ui/widgets/editor/ks-palette.h"

#include "ui/shared/ks-phrases.h"
#include "ui/shared/ks-rule-phrases.h"
#include "ui/widgets/board/ks-swatch.h"
#include "ui/widgets/common/ks-widget-utils.h"
#include "ui/widgets/compat/ks-accessible.h"

/* A row of either size fits 360 pixels. */
#define LARGE_SIZE 32
#define LARGE_IN_A_ROW 8
#define SMALL_SIZE 26
#define SMALL_IN_A_ROW 10

/* The key 0 fits the board to the window. */
#define LAST_DIGIT 9

struct _KsPalette
{
  GtkGrid parent_instance;

  const KsRules *rules;
};

G_DEFINE_FINAL_TYPE (KsPalette, ks_palette, GTK_TYPE_GRID)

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
new_face (const KsRules *rules, int number, int size)
{
  KsSwatch *swatch = ks_swatch_new (size);
  GtkWidget *overlay = g_object_new (GTK_TYPE_OVERLAY, "child", swatch, NULL);
  g_autofree char *digit = g_strdup_printf ("%d", number);

  ks_swatch_show_tile (swatch, rules, rules->listed_tiles[number - 1]);
  if (number <= LAST_DIGIT)
    gtk_overlay_add_overlay (GTK_OVERLAY (overlay),
                             g_object_new (GTK_TYPE_LABEL, "label", digit, "halign", GTK_ALIGN_END,
                                           "valign", GTK_ALIGN_END, "accessible-role",
                                           GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));

  return overlay;
}

/* @number counts the listed tiles from 1. */
static GtkWidget *
new_button (const KsRules *rules, int number, int size)
{
  KsTile tile = rules->listed_tiles[number - 1];
  g_autofree char *name = ks_phrase_tile (rules, tile);
  g_autofree char *rule = rules->is_built_in ? NULL : ks_phrase_tile_rule (rules, tile);
  g_autofree char *heading =
      number <= LAST_DIGIT ? g_strdup_printf ("%s (%d)", name, number) : g_strdup (name);
  g_autofree char *tooltip = g_strjoin ("\n", heading, rule, NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", new_face (rules, number, size), "tooltip-text",
                    tooltip, "has-frame", FALSE, "focus-on-click", FALSE, NULL);

  ks_widget_set_accessible_name (button, name);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", number);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.tile");

  return button;
}

void
ks_palette_set_rules (KsPalette *self, const KsRules *rules)
{
  gboolean is_small = rules->n_tiles > LARGE_IN_A_ROW;
  int n_rows = (rules->n_tiles + SMALL_IN_A_ROW - 1) / SMALL_IN_A_ROW;
  int n_columns = (rules->n_tiles + n_rows - 1) / n_rows;
  GtkWidget *child;

  if (rules == self->rules)
    return;

  self->rules = rules;
  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self))) != NULL)
    gtk_grid_remove (GTK_GRID (self), child);

  ks_widget_set_css_class (GTK_WIDGET (self), "small", is_small);
  for (int i = 0; i < rules->n_tiles; i++)
    gtk_grid_attach (GTK_GRID (self), new_button (rules, i + 1, is_small ? SMALL_SIZE : LARGE_SIZE),
                     i % n_columns, i / n_columns, 1, 1);
}

#include "ui/widgets/editor/ks-palette.h"

#include "ui/shared/ks-phrases.h"
#include "ui/shared/ks-rule-phrases.h"
#include "ui/widgets/board/ks-swatch.h"
#include "ui/widgets/common/ks-widget-utils.h"
#include "ui/widgets/compat/ks-accessible.h"

/* A row of this many fits 360 pixels. More tiles get the small size. */
#define LEAST_IN_A_ROW 8
#define LARGE_SIZE 32
#define SMALL_SIZE 26
#define SPACING 2

/* The key 0 fits the board to the window. */
#define LAST_DIGIT 9

struct _KsPalette
{
  GtkWidget parent_instance;

  const KsRules *rules;
  GtkWidget *buttons[KS_MAX_TILES];
  int n_buttons;
};

G_DEFINE_FINAL_TYPE (KsPalette, ks_palette, GTK_TYPE_WIDGET)

/* From one button to the next. */
static int
get_pitch (KsPalette *self, GtkOrientation orientation)
{
  int size = 0;

  if (self->n_buttons > 0)
    gtk_widget_measure (self->buttons[0], orientation, -1, &size, NULL, NULL, NULL);

  return size + SPACING;
}

static int
count_rows (KsPalette *self, int width)
{
  int n_columns =
      MAX (LEAST_IN_A_ROW, (width + SPACING) / get_pitch (self, GTK_ORIENTATION_HORIZONTAL));

  return MAX (1, (self->n_buttons + n_columns - 1) / n_columns);
}

static GtkSizeRequestMode
ks_palette_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
ks_palette_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
  KsPalette *self = KS_PALETTE (widget);
  int count = orientation == GTK_ORIENTATION_HORIZONTAL ? CLAMP (self->n_buttons, 1, LEAST_IN_A_ROW)
              : for_size >= 0                           ? count_rows (self, for_size)
                                                        : 1;

  *minimum = *natural = count * get_pitch (self, orientation) - SPACING;
}

static void
ks_palette_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  KsPalette *self = KS_PALETTE (widget);
  int across = get_pitch (self, GTK_ORIENTATION_HORIZONTAL);
  int down = get_pitch (self, GTK_ORIENTATION_VERTICAL);
  int n_rows = count_rows (self, width);
  int n_columns = (self->n_buttons + n_rows - 1) / n_rows;
  int top = MAX (0, (height + SPACING - n_rows * down) / 2);

  for (int i = 0; i < self->n_buttons; i++)
    {
      GtkAllocation place = { i % n_columns * across, top + i / n_columns * down, across - SPACING,
                              down - SPACING };

      if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
        place.x = width - place.x - place.width;
      gtk_widget_measure (self->buttons[i], GTK_ORIENTATION_VERTICAL, place.width, NULL, NULL, NULL,
                          NULL);
      gtk_widget_size_allocate (self->buttons[i], &place, -1);
    }
}

/* Among many tiles Tab stops only at the chosen one, and the arrows go to the others. */
static gboolean
ks_palette_focus (GtkWidget *widget, GtkDirectionType direction)
{
  KsPalette *self = KS_PALETTE (widget);

  if (self->n_buttons <= LEAST_IN_A_ROW ||
      (direction != GTK_DIR_TAB_FORWARD && direction != GTK_DIR_TAB_BACKWARD))
    return GTK_WIDGET_CLASS (ks_palette_parent_class)->focus (widget, direction);

  for (int i = 0; i < self->n_buttons && gtk_widget_get_focus_child (widget) == NULL; i++)
    if (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (self->buttons[i])))
      return gtk_widget_grab_focus (self->buttons[i]);

  return FALSE;
}

static void
remove_buttons (KsPalette *self)
{
  while (self->n_buttons > 0)
    gtk_widget_unparent (self->buttons[--self->n_buttons]);
}

static void
ks_palette_dispose (GObject *object)
{
  remove_buttons (KS_PALETTE (object));

  G_OBJECT_CLASS (ks_palette_parent_class)->dispose (object);
}

static void
ks_palette_class_init (KsPaletteClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ks_palette_dispose;
  widget_class->get_request_mode = ks_palette_get_request_mode;
  widget_class->measure = ks_palette_measure;
  widget_class->size_allocate = ks_palette_size_allocate;
  widget_class->focus = ks_palette_focus;
  gtk_widget_class_set_css_name (widget_class, "palette");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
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
  if (rule != NULL)
    gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    rule, -1);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", number);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.tile");

  return button;
}

void
ks_palette_set_rules (KsPalette *self, const KsRules *rules)
{
  gboolean is_small = rules->n_tiles > LEAST_IN_A_ROW;

  if (rules == self->rules)
    return;

  self->rules = rules;
  remove_buttons (self);
  ks_widget_set_css_class (GTK_WIDGET (self), "small", is_small);
  while (self->n_buttons < rules->n_tiles)
    {
      GtkWidget *button =
          new_button (rules, self->n_buttons + 1, is_small ? SMALL_SIZE : LARGE_SIZE);

      self->buttons[self->n_buttons++] = button;
      gtk_widget_set_parent (button, GTK_WIDGET (self));
    }
}

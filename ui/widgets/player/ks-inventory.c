#include "ui/widgets/player/ks-inventory.h"

#include "ui/shared/ks-play-phrases.h"
#include "ui/widgets/board/ks-swatch.h"
#include "ui/widgets/common/ks-widget-utils.h"

#define PICTURE_SIZE 26
#define SPACING 6
#define MAX_CHIPS (KS_MAX_ITEMS + 1)

/* Two of them fit a narrow window. */
#define MAX_LABEL_CHARS 16

typedef struct
{
  GtkWidget *cell;
  KsSwatch *picture;
  GtkLabel *label;
} Chip;

struct _KsInventory
{
  AdwBin parent_instance;

  GtkFlowBox *flow;
  Chip chips[MAX_CHIPS];
};

G_DEFINE_FINAL_TYPE (KsInventory, ks_inventory, ADW_TYPE_BIN)

static void
ks_inventory_class_init (KsInventoryClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "inventory");
}

static Chip
new_chip (void)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, SPACING));
  Chip chip = {
    g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", box, "focusable", FALSE, NULL),
    ks_swatch_new (PICTURE_SIZE),
    g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "max-width-chars",
                  MAX_LABEL_CHARS, "css-classes", (const char *[]){ "numeric", NULL }, NULL),
  };

  gtk_box_append (box, GTK_WIDGET (chip.picture));
  gtk_box_append (box, GTK_WIDGET (chip.label));

  return chip;
}

static void
ks_inventory_init (KsInventory *self)
{
  self->flow = g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "halign",
                             GTK_ALIGN_CENTER, "column-spacing", SPACING, "row-spacing", SPACING,
                             "can-focus", FALSE, "can-target", FALSE, NULL);
  for (int i = 0; i < MAX_CHIPS; i++)
    {
      self->chips[i] = new_chip ();
      gtk_flow_box_insert (self->flow, self->chips[i].cell, -1);
    }
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->flow));
}

static void
fill_chip (const Chip *chip, const KsRules *rules, const KsInventoryEntry *entry)
{
  gtk_label_set_text (chip->label, entry->text);
  ks_widget_set_css_class (chip->cell, "empty", entry->is_empty);

  gtk_widget_set_visible (GTK_WIDGET (chip->picture), entry->tile >= 0 || entry->item != KS_NO_ITEM);
  if (entry->tile >= 0)
    ks_swatch_show_tile (chip->picture, rules, (KsTile) entry->tile);
  else if (entry->item != KS_NO_ITEM)
    ks_swatch_show_item (chip->picture, rules, entry->item);
}

void
ks_inventory_show (KsInventory *self, const KsBoard *board, KsPosition position)
{
  g_autoptr (GArray) entries = ks_list_inventory (board, position);

  gtk_widget_set_visible (GTK_WIDGET (self), entries->len > 0);
  gtk_flow_box_set_max_children_per_line (self->flow, MAX (entries->len, 1));
  for (guint i = 0; i < MAX_CHIPS; i++)
    {
      gtk_widget_set_visible (self->chips[i].cell, i < entries->len);
      if (i < entries->len)
        fill_chip (&self->chips[i], board->rules, &g_array_index (entries, KsInventoryEntry, i));
    }
}

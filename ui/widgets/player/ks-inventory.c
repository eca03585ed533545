#include "ui/widgets/player/ks-inventory.h"

#include "ui/shared/ks-play-phrases.h"
#include "ui/widgets/board/ks-swatch.h"
#include "ui/widgets/common/ks-widget-utils.h"

#define PICTURE_SIZE 26
#define SPACING 6
#define MAX_LABEL_CHARS 20

/* Rows that do not depend on the words, so that a new count never moves the board. */
#define N_ROWS 3
#define CHIPS_A_ROW 3
G_STATIC_ASSERT (KS_MAX_ITEMS / CHIPS_A_ROW < N_ROWS);

typedef struct
{
  GtkWidget *box;
  KsSwatch *picture;
  GtkLabel *label;
} Chip;

struct _KsInventory
{
  GtkBox parent_instance;

  GtkWidget *rows[N_ROWS];
  Chip chips[N_ROWS][CHIPS_A_ROW];
};

G_DEFINE_FINAL_TYPE (KsInventory, ks_inventory, GTK_TYPE_BOX)

static void
ks_inventory_class_init (KsInventoryClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "inventory");
}

static Chip
new_chip (void)
{
  Chip chip = {
    gtk_box_new (GTK_ORIENTATION_HORIZONTAL, SPACING),
    ks_swatch_new (PICTURE_SIZE),
    g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "max-width-chars",
                  MAX_LABEL_CHARS, "css-classes", (const char *[]){ "numeric", NULL }, NULL),
  };

  gtk_box_append (GTK_BOX (chip.box), GTK_WIDGET (chip.picture));
  gtk_box_append (GTK_BOX (chip.box), GTK_WIDGET (chip.label));
  gtk_widget_add_css_class (chip.box, "chip");

  return chip;
}

static void
ks_inventory_init (KsInventory *self)
{
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", SPACING, NULL);
  for (int row = 0; row < N_ROWS; row++)
    {
      self->rows[row] =
          g_object_new (GTK_TYPE_BOX, "spacing", SPACING, "halign", GTK_ALIGN_CENTER, NULL);
      gtk_box_append (GTK_BOX (self), self->rows[row]);
      for (int i = 0; i < CHIPS_A_ROW; i++)
        {
          self->chips[row][i] = new_chip ();
          gtk_box_append (GTK_BOX (self->rows[row]), self->chips[row][i].box);
        }
    }
}

static void
fill_chip (const Chip *chip, const KsRules *rules, const KsInventoryEntry *entry)
{
  gtk_label_set_text (chip->label, entry->text);
  ks_widget_set_css_class (chip->box, "empty", entry->is_empty);
  ks_swatch_show_item (chip->picture, rules, entry->item);
}

void
ks_inventory_show (KsInventory *self, const KsBoard *board, KsPosition position)
{
  g_autoptr (GArray) entries = ks_list_inventory (board, position);
  guint n_rows = (entries->len + CHIPS_A_ROW - 1) / CHIPS_A_ROW;
  guint next = 0;

  gtk_widget_set_visible (GTK_WIDGET (self), n_rows > 0);
  for (guint row = 0; row < N_ROWS; row++)
    {
      guint count = row < n_rows ? (entries->len - next) / (n_rows - row) : 0;

      gtk_widget_set_visible (self->rows[row], count > 0);
      for (guint i = 0; i < CHIPS_A_ROW; i++)
        {
          gtk_widget_set_visible (self->chips[row][i].box, i < count);
          if (i < count)
            fill_chip (&self->chips[row][i], board->rules,
                       &g_array_index (entries, KsInventoryEntry, next++));
        }
    }
}

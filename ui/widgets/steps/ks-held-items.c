#include "ui/widgets/steps/ks-held-items.h"

#include "ui/widgets/board/ks-swatch.h"
#include "ui/widgets/common/ks-widget-utils.h"

#define PICTURE_SIZE 16
#define MOST_WITH_COUNTS 3

struct _KsHeldItems
{
  GtkBox parent_instance;

  KsSwatch *pictures[KS_MAX_ITEMS];
  GtkLabel *counts[KS_MAX_ITEMS];
};

G_DEFINE_FINAL_TYPE (KsHeldItems, ks_held_items, GTK_TYPE_BOX)

static void
ks_held_items_class_init (KsHeldItemsClass *klass)
{
}

static void
ks_held_items_init (KsHeldItems *self)
{
  /* The line is as high with pictures as without. */
  gtk_widget_set_size_request (GTK_WIDGET (self), -1, PICTURE_SIZE);
  for (int item = 0; item < KS_MAX_ITEMS; item++)
    {
      self->pictures[item] = ks_swatch_new (PICTURE_SIZE);
      self->counts[item] = g_object_new (GTK_TYPE_LABEL, "margin-end", 3, NULL);
      gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->pictures[item]));
      gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->counts[item]));
    }
  ks_held_items_show (self, NULL, (KsPosition){ 0 });
}

int
ks_held_items_show (KsHeldItems *self, const KsRules *rules, KsPosition position)
{
  int n_held = 0;

  for (int item = 0; item < KS_MAX_ITEMS; item++)
    n_held += position.items[item] > 0;

  for (int item = 0; item < KS_MAX_ITEMS; item++)
    {
      int count = position.items[item];

      gtk_widget_set_visible (GTK_WIDGET (self->pictures[item]), count > 0);
      gtk_widget_set_visible (GTK_WIDGET (self->counts[item]), count > 0 &&
                                                                   rules->items[item].most > 1 &&
                                                                   n_held <= MOST_WITH_COUNTS);
      if (count == 0)
        continue;

      ks_swatch_show_item (self->pictures[item], rules, item);
      ks_label_take_text (self->counts[item], g_strdup_printf ("%d", count));
    }

  return n_held;
}

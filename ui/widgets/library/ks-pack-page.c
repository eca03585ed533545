#include "ui/widgets/library/ks-pack-page.h"

#include "ui/model/ks-signal.h"
#include "ui/widgets/common/ks-index-list.h"
#include "ui/widgets/common/ks-widget-utils.h"
#include "ui/widgets/library/ks-puzzle-card.h"

struct _KsPackPage
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkLabel *idea;
  GtkWidget *grid;
  KsIndexList *cards;

  const KsLibraryPack *library_pack;
  KsProgress *progress;
};

G_DEFINE_FINAL_TYPE (KsPackPage, ks_pack_page, GTK_TYPE_BOX)

static guint picked_signal;

static void
setup_cb (KsPackPage *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (KS_TYPE_PUZZLE_CARD, NULL));
}

static void
bind_cb (KsPackPage *self, GtkListItem *item)
{
  ks_puzzle_card_show (KS_PUZZLE_CARD (gtk_list_item_get_child (item)), self->library_pack,
                       gtk_list_item_get_position (item), self->progress);
}

static void
activate_cb (KsPackPage *self, guint position)
{
  g_signal_emit (self, picked_signal, 0, position);
}

static void
ks_pack_page_class_init (KsPackPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  picked_signal = ks_signal_new (klass, "picked", 1, G_TYPE_UINT);

  g_type_ensure (KS_TYPE_INDEX_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               KS_RESOURCE ("library/ks-pack-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, KsPackPage, title);
  gtk_widget_class_bind_template_child (widget_class, KsPackPage, idea);
  gtk_widget_class_bind_template_child (widget_class, KsPackPage, grid);
  gtk_widget_class_bind_template_child (widget_class, KsPackPage, cards);
  gtk_widget_class_bind_template_callback (widget_class, activate_cb);
  gtk_widget_class_bind_template_callback (widget_class, bind_cb);
  gtk_widget_class_bind_template_callback (widget_class, setup_cb);
}

static void
ks_pack_page_init (KsPackPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
ks_pack_page_show (KsPackPage *self, const KsLibraryPack *library_pack, KsProgress *progress)
{
  ks_index_list_reset (self->cards, 0);
  self->library_pack = library_pack;
  self->progress = progress;
  if (library_pack == NULL)
    return;

  gtk_label_set_text (self->title, library_pack->title);
  gtk_label_set_text (self->idea, library_pack->idea ?: "");
  gtk_widget_set_visible (GTK_WIDGET (self->idea), library_pack->idea != NULL);
  ks_index_list_reset (self->cards, ks_pack_count (library_pack->pack));
}

/* GTK 4.8 has no call for this. A long pack has no card yet for its later puzzles, and then the
 * first takes the focus. */
void
ks_pack_page_focus (KsPackPage *self, guint position)
{
  for (GtkWidget *item = gtk_widget_get_first_child (self->grid); item != NULL;
       item = gtk_widget_get_next_sibling (item))
    if (KS_IS_PUZZLE_CARD (gtk_widget_get_first_child (item)) &&
        ks_puzzle_card_get_position (KS_PUZZLE_CARD (gtk_widget_get_first_child (item))) ==
            position &&
        gtk_widget_grab_focus (item))
      return;

  gtk_widget_grab_focus (self->grid);
}

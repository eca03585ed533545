#include "ui/widgets/library/ks-puzzle-card.h"

#include "ui/model/ks-commentary.h"
#include "ui/model/ks-phrases.h"
#include "ui/widgets/common/ks-thumbnail.h"
#include "ui/widgets/common/ks-widget-utils.h"

struct _KsPuzzleCard
{
  GtkBox parent_instance;

  KsThumbnail *thumbnail;
  GtkLabel *title;
  GtkLabel *par;
  GtkLabel *best;
};

G_DEFINE_FINAL_TYPE (KsPuzzleCard, ks_puzzle_card, GTK_TYPE_BOX)

static void
update_par_cb (KsPuzzleCard *self)
{
  ks_label_take_text (self->par, ks_thumbnail_dup_par (self->thumbnail));
}

static void
ks_puzzle_card_class_init (KsPuzzleCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (KS_TYPE_THUMBNAIL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               KS_RESOURCE ("library/ks-puzzle-card.ui"));
  gtk_widget_class_bind_template_child (widget_class, KsPuzzleCard, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, KsPuzzleCard, title);
  gtk_widget_class_bind_template_child (widget_class, KsPuzzleCard, par);
  gtk_widget_class_bind_template_child (widget_class, KsPuzzleCard, best);
  gtk_widget_class_bind_template_callback (widget_class, update_par_cb);
}

static void
ks_puzzle_card_init (KsPuzzleCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
ks_puzzle_card_show (KsPuzzleCard *self, const KsEntry *entry, guint position, KsBest best)
{
  ks_thumbnail_set_board (self->thumbnail, entry->board);
  ks_label_take_text (self->title, ks_phrase_title (entry, position));
  ks_label_take_text (self->best, best.moves > 0 ? ks_phrase_best (best) : g_strdup (""));
  update_par_cb (self);
}

#include "ui/widgets/window/ks-pack-row.h"

#include "ui/shared/ks-phrases.h"
#include "ui/widgets/board/ks-thumbnail.h"
#include "ui/widgets/common/ks-widget-utils.h"
#include "ui/widgets/compat/ks-accessible.h"

struct _KsPackRow
{
  GtkBox parent_instance;

  KsThumbnail *thumbnail;
  GtkLabel *title;
  GtkLabel *par;
};

G_DEFINE_FINAL_TYPE (KsPackRow, ks_pack_row, GTK_TYPE_BOX)

static void
update_par_cb (KsPackRow *self)
{
  ks_label_take_text (self->par, ks_thumbnail_dup_par (self->thumbnail));
  ks_widget_name_list_item (GTK_WIDGET (self));
}

static void
ks_pack_row_class_init (KsPackRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (KS_TYPE_THUMBNAIL);
  gtk_widget_class_set_template_from_resource (widget_class, KS_RESOURCE ("window/ks-pack-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, KsPackRow, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, KsPackRow, title);
  gtk_widget_class_bind_template_child (widget_class, KsPackRow, par);
  gtk_widget_class_bind_template_callback (widget_class, update_par_cb);
}

static void
ks_pack_row_init (KsPackRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
ks_pack_row_show (KsPackRow *self, const KsEntry *entry, guint position)
{
  ks_thumbnail_set_board (self->thumbnail, entry->board);
  ks_label_take_text (self->title, ks_phrase_title (entry, position));
  update_par_cb (self);
}

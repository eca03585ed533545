#include "ui/widgets/library/ks-library-row.h"

#include "ui/shared/ks-phrases.h"
#include "ui/widgets/board/ks-thumbnail.h"
#include "ui/widgets/common/ks-widget-utils.h"
#include "ui/widgets/compat/ks-accessible.h"

#include <glib/gi18n-lib.h>

struct _KsLibraryRow
{
  AdwActionRow parent_instance;

  KsThumbnail *thumbnail;
  GtkWidget *remove_button;
  GtkLabel *count;

  const KsLibraryPack *library_pack;
};

G_DEFINE_FINAL_TYPE (KsLibraryRow, ks_library_row, ADW_TYPE_ACTION_ROW)

static void
ks_library_row_class_init (KsLibraryRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (KS_TYPE_THUMBNAIL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               KS_RESOURCE ("library/ks-library-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, KsLibraryRow, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, KsLibraryRow, remove_button);
  gtk_widget_class_bind_template_child (widget_class, KsLibraryRow, count);
}

static void
ks_library_row_init (KsLibraryRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
offer_removal (KsLibraryRow *self)
{
  g_autofree char *name = g_strdup_printf (_ ("Take “%s” Off the List"), self->library_pack->title);

  g_object_set (self->remove_button, "visible", TRUE, "action-target",
                g_variant_new_string (self->library_pack->uri), "action-name", "win.remove-pack",
                NULL);
  ks_widget_set_accessible_name (self->remove_button, name);
}

GtkWidget *
ks_library_row_new (const KsLibraryPack *library_pack, KsLibraryPackOrigin origin)
{
  gboolean is_own = origin == KS_LIBRARY_PACK_OWN;
  g_autoptr (GFile) file = g_file_new_for_uri (library_pack->uri);
  g_autofree char *file_name = ks_phrase_file_name (file);
  g_autofree char *title = g_markup_escape_text (library_pack->title, -1);
  g_autofree char *subtitle =
      g_markup_escape_text (is_own ? file_name : library_pack->idea ?: "", -1);
  KsLibraryRow *self = g_object_new (KS_TYPE_LIBRARY_ROW, "title", title, "subtitle", subtitle,
                                     "subtitle-lines", is_own ? 1 : 0, NULL);

  self->library_pack = library_pack;
  ks_thumbnail_set_board (self->thumbnail, ks_pack_get (library_pack->pack, 0)->board);
  if (is_own)
    offer_removal (self);

  return GTK_WIDGET (self);
}

void
ks_library_row_update (KsLibraryRow *self, KsProgress *progress)
{
  guint count = ks_pack_count (self->library_pack->pack);
  guint n_solved = ks_library_pack_count_solved (self->library_pack, progress);
  g_autofree char *solved = g_strdup_printf (_ ("%u of %u solved"), n_solved, count);

  ks_label_take_text (self->count, g_strdup_printf ("%u/%u", n_solved, count));
  ks_widget_set_css_class (GTK_WIDGET (self->count), "dim-label", n_solved == 0);
  ks_widget_set_css_class (GTK_WIDGET (self->count), "success", n_solved == count);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->count), solved);
  ks_widget_set_accessible_name (GTK_WIDGET (self->count), solved);
}

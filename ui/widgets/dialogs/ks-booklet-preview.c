#include "ui/widgets/dialogs/ks-booklet-preview.h"

#include "ui/export/ks-booklet.h"
#include "ui/model/ks-job.h"
#include "ui/widgets/board/ks-drawing.h"
#include "ui/widgets/common/ks-widget-utils.h"
#include "ui/widgets/compat/ks-accessible.h"

#include <glib/gi18n-lib.h>

struct _KsBookletPreview
{
  GtkBox parent_instance;

  GtkPicture *picture;
  GtkWidget *previous_button;
  GtkWidget *next_button;
  GtkLabel *number;

  KsBooklet *booklet; /* NULL while it is laid out */
  guint page;
  GCancellable *drawing;
};

G_DEFINE_FINAL_TYPE (KsBookletPreview, ks_booklet_preview, GTK_TYPE_BOX)

typedef struct
{
  KsJob job;
  KsBooklet *booklet;
  guint page;
  int scale;
  GdkTexture *texture;
} PageJob;

static void
page_run (KsJob *base, GCancellable *cancellable)
{
  PageJob *job = (PageJob *) base;
  g_autoptr (KsPainter) painter = ks_painter_new ();
  cairo_t *cr = ks_cairo_new_for_viewport (
      &(KsViewport){ .width = KS_PAGE_WIDTH, .height = KS_PAGE_HEIGHT, .scale = job->scale });

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  ks_booklet_draw_page (job->booklet, job->page, painter, cr, cancellable);
  job->texture = ks_cairo_end_texture (cr);
}

static void
page_done (KsJob *base, GObject *owner)
{
  KsBookletPreview *self = KS_BOOKLET_PREVIEW (owner);

  gtk_picture_set_paintable (self->picture, GDK_PAINTABLE (((PageJob *) base)->texture));
  gtk_widget_remove_css_class (GTK_WIDGET (self->picture), "stale");
}

static void
page_clear (KsJob *base)
{
  PageJob *job = (PageJob *) base;

  ks_booklet_unref (job->booklet);
  g_clear_object (&job->texture);
}

static void
turn_to (KsBookletPreview *self, guint page)
{
  static const KsJobClass klass = { sizeof (PageJob), page_run, page_done, page_clear };
  PageJob job = { .booklet = ks_booklet_ref (self->booklet),
                  .page = page,
                  .scale = gtk_widget_get_scale_factor (GTK_WIDGET (self)) };
  guint n_pages = ks_booklet_count_pages (self->booklet);

  self->page = page;
  ks_label_take_text (self->number, g_strdup_printf (_ ("Page %u of %u"), page + 1, n_pages));
  gtk_widget_set_sensitive (self->previous_button, page > 0);
  gtk_widget_set_sensitive (self->next_button, page + 1 < n_pages);
  gtk_widget_add_css_class (GTK_WIDGET (self->picture), "stale");
  ks_job_start (&klass, &job.job, G_OBJECT (self), &self->drawing);
}

static void
previous_cb (KsBookletPreview *self)
{
  turn_to (self, self->page - 1);
  ks_widget_pass_on_focus (self->previous_button, self->next_button);
}

static void
next_cb (KsBookletPreview *self)
{
  turn_to (self, self->page + 1);
  ks_widget_pass_on_focus (self->next_button, self->previous_button);
}

static void
ks_booklet_preview_dispose (GObject *object)
{
  KsBookletPreview *self = KS_BOOKLET_PREVIEW (object);

  ks_job_cancel (&self->drawing);
  g_clear_pointer (&self->booklet, ks_booklet_unref);

  G_OBJECT_CLASS (ks_booklet_preview_parent_class)->dispose (object);
}

static void
ks_booklet_preview_class_init (KsBookletPreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ks_booklet_preview_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               KS_RESOURCE ("dialogs/ks-booklet-preview.ui"));
  gtk_widget_class_bind_template_child (widget_class, KsBookletPreview, picture);
  gtk_widget_class_bind_template_child (widget_class, KsBookletPreview, previous_button);
  gtk_widget_class_bind_template_child (widget_class, KsBookletPreview, next_button);
  gtk_widget_class_bind_template_child (widget_class, KsBookletPreview, number);
  gtk_widget_class_bind_template_callback (widget_class, previous_cb);
  gtk_widget_class_bind_template_callback (widget_class, next_cb);
}

static void
ks_booklet_preview_init (KsBookletPreview *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

typedef struct
{
  KsJob job;
  KsPack *pack;
  gboolean with_answers;
  KsBooklet *booklet;
} LayoutJob;

static void
layout_run (KsJob *base, GCancellable *cancellable)
{
  LayoutJob *job = (LayoutJob *) base;

  job->booklet = ks_booklet_new (job->pack, job->with_answers, cancellable);
}

static void
layout_done (KsJob *base, GObject *owner)
{
  KsBookletPreview *self = KS_BOOKLET_PREVIEW (owner);

  self->booklet = g_steal_pointer (&((LayoutJob *) base)->booklet);
  turn_to (self, self->page < ks_booklet_count_pages (self->booklet) ? self->page : 0);
}

static void
layout_clear (KsJob *base)
{
  LayoutJob *job = (LayoutJob *) base;

  ks_pack_free (job->pack);
  g_clear_pointer (&job->booklet, ks_booklet_unref);
}

void
ks_booklet_preview_show (KsBookletPreview *self, const KsPack *pack, gboolean with_answers)
{
  static const KsJobClass klass = { sizeof (LayoutJob), layout_run, layout_done, layout_clear };
  LayoutJob job = { .pack = ks_pack_copy (pack), .with_answers = with_answers };

  g_clear_pointer (&self->booklet, ks_booklet_unref);
  gtk_widget_set_sensitive (self->previous_button, FALSE);
  gtk_widget_set_sensitive (self->next_button, FALSE);
  gtk_widget_add_css_class (GTK_WIDGET (self->picture), "stale");
  ks_job_start (&klass, &job.job, G_OBJECT (self), &self->drawing);
}

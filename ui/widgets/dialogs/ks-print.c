#include "ui/widgets/dialogs/ks-print.h"

#include "ui/model/ks-job.h"
#include "ui/widgets/common/ks-actions.h"
#include "ui/widgets/compat/ks-dialog.h"
#include "ui/widgets/compat/ks-print-portal.h"

#include <glib/gi18n-lib.h>

/* The operation owns this. */
typedef struct
{
  KsBooklet *booklet;
  GCancellable *drawing;
} Printing;

typedef struct
{
  KsJob job;
  KsBooklet *booklet;
  guint page;
  GtkPrintContext *context;
  cairo_surface_t *recording;
} PageJob;

static void
page_run (KsJob *base, GCancellable *cancellable)
{
  PageJob *job = (PageJob *) base;
  g_autoptr (KsPainter) painter = ks_painter_new ();
  cairo_t *cr = cairo_create (job->recording);

  ks_booklet_draw_page (job->booklet, job->page, painter, cr, cancellable);
  cairo_destroy (cr);
}

/* The booklet is laid out for A4, and is centred on whatever paper there is. */
static void
page_done (KsJob *base, GObject *operation)
{
  PageJob *job = (PageJob *) base;
  cairo_t *cr = gtk_print_context_get_cairo_context (job->context);
  double width = gtk_print_context_get_width (job->context);
  double height = gtk_print_context_get_height (job->context);
  double scale = MIN (width / KS_PAGE_WIDTH, height / KS_PAGE_HEIGHT);

  cairo_translate (cr, (width - scale * KS_PAGE_WIDTH) / 2, (height - scale * KS_PAGE_HEIGHT) / 2);
  cairo_scale (cr, scale, scale);
  cairo_set_source_surface (cr, job->recording, 0, 0);
  cairo_paint (cr);
  gtk_print_operation_draw_page_finish (GTK_PRINT_OPERATION (operation));
}

static void
page_clear (KsJob *base)
{
  PageJob *job = (PageJob *) base;

  ks_booklet_unref (job->booklet);
  g_object_unref (job->context);
  cairo_surface_destroy (job->recording);
}

static void
draw_page_cb (GtkPrintOperation *operation, GtkPrintContext *context, int page, Printing *printing)
{
  static const KsJobClass klass = { sizeof (PageJob), page_run, page_done, page_clear };
  PageJob job = {
    .booklet = ks_booklet_ref (printing->booklet),
    .page = page,
    .context = g_object_ref (context),
    .recording = cairo_recording_surface_create (
        CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){ 0, 0, KS_PAGE_WIDTH, KS_PAGE_HEIGHT }),
  };

  gtk_print_operation_set_defer_drawing (operation);
  ks_job_start (&klass, &job.job, G_OBJECT (operation), &printing->drawing);
}

/* An operation that is cancelled does not wait for its page. */
static void
end_print_cb (GtkPrintOperation *operation, GtkPrintContext *context, Printing *printing)
{
  ks_job_cancel (&printing->drawing);
}

static void
done_cb (GtkPrintOperation *operation, GtkPrintOperationResult result, GtkWidget *parent)
{
  g_autoptr (GError) error = NULL;

  if (result == GTK_PRINT_OPERATION_RESULT_ERROR)
    gtk_print_operation_get_error (operation, &error);
  if (error != NULL)
    ks_dialog_show_error (parent, _ ("Could Not Print"), error);
  if (result == GTK_PRINT_OPERATION_RESULT_APPLY)
    ks_widget_toast (parent, _ ("Sent to print"));
}

static void
printing_free (Printing *printing)
{
  ks_job_cancel (&printing->drawing);
  ks_booklet_unref (printing->booklet);
  g_free (printing);
}

static void
portal_failed_cb (GtkApplication *application, const GError *error)
{
  GtkWindow *window = gtk_application_get_active_window (application);

  if (window == NULL)
    return;

  /* GTK may have said already that the job was sent. */
  ks_widget_toast (GTK_WIDGET (window), "");
  ks_dialog_show_error (GTK_WIDGET (window), _ ("Could Not Print"), error);
}

/* It does without GTK's progress dialog, which in 4.8 is destroyed twice on Escape. */
void
ks_print_booklet (GtkWindow *parent, KsBooklet *booklet)
{
  g_autoptr (GtkPrintOperation) operation = g_object_new (
      GTK_TYPE_PRINT_OPERATION, "job-name", ks_booklet_get_title (booklet) ?: _ ("Puzzles"),
      "n-pages", (int) ks_booklet_count_pages (booklet), "unit", GTK_UNIT_POINTS, "use-full-page",
      TRUE, "embed-page-setup", TRUE, "allow-async", TRUE, NULL);
  Printing *printing = g_new0 (Printing, 1);
  g_autoptr (GError) error = NULL;

  printing->booklet = ks_booklet_ref (booklet);
  g_object_set_data_full (G_OBJECT (operation), "ks-printing", printing,
                          (GDestroyNotify) printing_free);
  g_signal_connect (operation, "draw-page", G_CALLBACK (draw_page_cb), printing);
  g_signal_connect (operation, "end-print", G_CALLBACK (end_print_cb), printing);
  g_signal_connect_object (operation, "done", G_CALLBACK (done_cb), parent, G_CONNECT_DEFAULT);

  ks_print_portal_watch (GTK_APPLICATION (g_application_get_default ()), portal_failed_cb);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, parent, &error);
  if (error != NULL)
    ks_dialog_show_error (GTK_WIDGET (parent), _ ("Could Not Print"), error);
}

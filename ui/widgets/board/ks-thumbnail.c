#include "ui/widgets/board/ks-thumbnail.h"

#include "ui/draw/ks-painter.h"
#include "ui/model/ks-answer.h"
#include "ui/model/ks-job.h"
#include "ui/shared/ks-phrases.h"
#include "ui/widgets/board/ks-drawing.h"

struct _KsThumbnail
{
  GtkWidget parent_instance;

  KsBoard *board;
  gboolean shows_route;
  GdkTexture *texture;
  gboolean is_current; /* The texture and the moves are this board's. */
  int moves;
  GCancellable *rendering;
};

G_DEFINE_FINAL_TYPE (KsThumbnail, ks_thumbnail, GTK_TYPE_WIDGET)

static guint solved_signal;

typedef struct
{
  KsJob job;
  KsBoard *board;
  const KsTheme *theme;
  gboolean shows_route;
  KsViewport viewport;
  GdkTexture *texture;
  int moves;
} RenderJob;

static void
render_run (KsJob *base, GCancellable *cancellable)
{
  RenderJob *job = (RenderJob *) base;
  const KsBoard *board = job->board;
  g_autoptr (KsPainter) painter = ks_painter_new ();
  KsViewport *viewport = &job->viewport;
  g_autoptr (KsRoute) route = NULL;
  cairo_t *cr = ks_cairo_new_for_viewport (viewport);

  if (ks_board_check_complete (board, NULL))
    job->moves = ks_solve_par (board, job->shows_route ? &route : NULL, cancellable);

  ks_viewport_fit (viewport, board, FALSE);
  ks_painter_draw (painter, cr, &(KsScene){ .board = board, .theme = job->theme, .route = route },
                   viewport);
  job->texture = ks_cairo_end_texture (cr);
}

static void
render_done (KsJob *base, GObject *owner)
{
  RenderJob *job = (RenderJob *) base;
  KsThumbnail *self = KS_THUMBNAIL (owner);

  g_set_object (&self->texture, job->texture);
  self->moves = job->moves;
  self->is_current = TRUE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, solved_signal, 0);
}

static void
render_clear (KsJob *base)
{
  RenderJob *job = (RenderJob *) base;

  ks_board_unref (job->board);
  g_clear_object (&job->texture);
}

static void
render (KsThumbnail *self)
{
  static const KsJobClass klass = { sizeof (RenderJob), render_run, render_done, render_clear };
  RenderJob job = { .board = ks_board_ref (self->board),
                    .theme = ks_get_theme (),
                    .shows_route = self->shows_route };
  GtkWidget *widget = GTK_WIDGET (self);

  job.viewport = (KsViewport){ .width = gtk_widget_get_width (widget),
                               .height = gtk_widget_get_height (widget),
                               .scale = gtk_widget_get_scale_factor (widget) };
  ks_job_start (&klass, &job.job, G_OBJECT (self), &self->rendering);
}

static void
invalidate (KsThumbnail *self)
{
  ks_job_cancel (&self->rendering);
  self->is_current = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
ks_thumbnail_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  KsThumbnail *self = KS_THUMBNAIL (widget);

  if (self->board != NULL && !self->is_current && self->rendering == NULL)
    render (self);

  if (self->texture != NULL)
    gtk_snapshot_append_texture (
        snapshot, self->texture,
        &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget)));
}

static void
ks_thumbnail_dispose (GObject *object)
{
  KsThumbnail *self = KS_THUMBNAIL (object);

  ks_job_cancel (&self->rendering);
  ks_board_set (&self->board, NULL);
  g_clear_object (&self->texture);

  G_OBJECT_CLASS (ks_thumbnail_parent_class)->dispose (object);
}

static void
ks_thumbnail_class_init (KsThumbnailClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ks_thumbnail_dispose;
  GTK_WIDGET_CLASS (klass)->snapshot = ks_thumbnail_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);

  solved_signal = g_signal_new ("solved", KS_TYPE_THUMBNAIL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void
ks_thumbnail_init (KsThumbnail *self)
{
  gtk_widget_set_halign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
  ks_watch_theme (GTK_WIDGET (self), G_CALLBACK (invalidate));
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (invalidate), NULL);
}

void
ks_thumbnail_show_route (KsThumbnail *self)
{
  self->shows_route = TRUE;
}

void
ks_thumbnail_set_board (KsThumbnail *self, const KsBoard *board)
{
  if (board == self->board)
    return;

  /* The picture of a board that was edited stays until the next is ready, so it does not blink. */
  if (board == NULL || self->board == NULL || !ks_board_same_shape (board, self->board))
    g_clear_object (&self->texture);

  ks_board_set (&self->board, board);
  invalidate (self);
}

char *
ks_thumbnail_dup_par (KsThumbnail *self)
{
  g_autoptr (GError) error = NULL;

  if (!self->is_current)
    return NULL;
  if (!ks_board_check_complete (self->board, &error))
    return g_strdup (ks_name_incomplete (error));

  return ks_phrase_par (self->moves);
}

gboolean
ks_thumbnail_has_par (KsThumbnail *self, int moves)
{
  return self->is_current && self->moves == moves;
}

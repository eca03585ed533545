#include "ui/widgets/window/ks-pack-row.h"

#include "ui/model/ks-job.h"
#include "ui/model/ks-signal.h"
#include "ui/model/play/ks-progress-file.h"
#include "ui/shared/ks-phrases.h"
#include "ui/widgets/board/ks-thumbnail.h"
#include "ui/widgets/common/ks-widget-utils.h"
#include "ui/widgets/compat/ks-accessible.h"

#include <glib/gi18n-lib.h>

/* A board is graded again after every stroke, which for a larger one takes too much memory. */
#define MAX_GRADED_SQUARES (512 * 512)
#define MAX_GRADED_POSITIONS (2 * MAX_GRADED_SQUARES)

struct _KsPackRow
{
  GtkBox parent_instance;

  KsThumbnail *thumbnail;
  GtkLabel *title;
  GtkLabel *par;
  GtkWidget *star;

  KsProgress *progress;
  KsBoard *board;
  char *progress_name; /* NULL until the board has been graded */
  KsDifficulty grade;
  GCancellable *grading;
};

G_DEFINE_FINAL_TYPE (KsPackRow, ks_pack_row, GTK_TYPE_BOX)

static void
update (KsPackRow *self)
{
  g_autofree char *par = ks_thumbnail_dup_par (self->thumbnail);
  const char *grade =
      self->grade != KS_DIFFICULTY_NONE ? ks_difficulty_get_name (self->grade) : NULL;
  GtkWidget *item = gtk_widget_get_parent (GTK_WIDGET (self));
  KsBest best = ks_progress_get_best (self->progress, self->progress_name);

  ks_label_take_text (self->par, g_strjoin (" · ", par, grade, NULL));
  gtk_widget_set_visible (self->star, best.moves > 0 && !best.is_assisted &&
                                          ks_thumbnail_has_par (self->thumbnail, best.moves));
  ks_widget_name_list_item (GTK_WIDGET (self));
  if (item != NULL)
    gtk_accessible_update_property (GTK_ACCESSIBLE (item), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    gtk_widget_get_visible (self->star) ? _ ("Won at par") : "",
                                    -1);
}

typedef struct
{
  KsJob job;
  KsBoard *board;
  char *progress_name;
  KsDifficulty grade;
} GradeJob;

static gboolean
is_graded (const KsBoard *board)
{
  return board->rows * board->columns <= MAX_GRADED_SQUARES &&
         ks_board_check_complete (board, NULL) &&
         ks_count_positions (board->rules, board->rows, board->columns,
                             ks_board_count_stars (board)) <= MAX_GRADED_POSITIONS;
}

static void
grade_run (KsJob *base, GCancellable *cancellable)
{
  GradeJob *job = (GradeJob *) base;

  job->progress_name = ks_progress_name_board (job->board);
  if (is_graded (job->board))
    job->grade = ks_difficulty_estimate (job->board, cancellable);
}

static void
grade_done (KsJob *base, GObject *owner)
{
  GradeJob *job = (GradeJob *) base;
  KsPackRow *self = KS_PACK_ROW (owner);

  self->progress_name = g_steal_pointer (&job->progress_name);
  self->grade = job->grade;
  update (self);
}

static void
grade_clear (KsJob *base)
{
  GradeJob *job = (GradeJob *) base;

  ks_board_unref (job->board);
  g_free (job->progress_name);
}

/* Only a row that is in sight is solved, and so only that is graded. */
static void
solved_cb (KsPackRow *self)
{
  static const KsJobClass klass = { sizeof (GradeJob), grade_run, grade_done, grade_clear };

  if (self->progress_name == NULL)
    ks_job_start (&klass, &(GradeJob){ .board = ks_board_ref (self->board) }.job, G_OBJECT (self),
                  &self->grading);
  update (self);
}

static void
set_board (KsPackRow *self, const KsBoard *board)
{
  ks_job_cancel (&self->grading);
  ks_board_set (&self->board, board);
  g_clear_pointer (&self->progress_name, g_free);
  self->grade = KS_DIFFICULTY_NONE;
}

static void
ks_pack_row_dispose (GObject *object)
{
  KsPackRow *self = KS_PACK_ROW (object);

  set_board (self, NULL);
  g_clear_object (&self->progress);

  G_OBJECT_CLASS (ks_pack_row_parent_class)->dispose (object);
}

static void
ks_pack_row_class_init (KsPackRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ks_pack_row_dispose;

  g_type_ensure (KS_TYPE_THUMBNAIL);
  gtk_widget_class_set_template_from_resource (widget_class, KS_RESOURCE ("window/ks-pack-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, KsPackRow, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, KsPackRow, title);
  gtk_widget_class_bind_template_child (widget_class, KsPackRow, par);
  gtk_widget_class_bind_template_child (widget_class, KsPackRow, star);
  gtk_widget_class_bind_template_callback (widget_class, solved_cb);
}

static void
ks_pack_row_init (KsPackRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
ks_pack_row_new (KsProgress *progress)
{
  KsPackRow *self = g_object_new (KS_TYPE_PACK_ROW, NULL);

  self->progress = g_object_ref (progress);
  ks_connect (progress, "results-changed", update, self);

  return GTK_WIDGET (self);
}

void
ks_pack_row_show (KsPackRow *self, const KsEntry *entry, guint position)
{
  if (entry->board != self->board)
    set_board (self, entry->board);
  ks_thumbnail_set_board (self->thumbnail, entry->board);
  ks_label_take_text (self->title, ks_phrase_title (entry, position));
  update (self);
}

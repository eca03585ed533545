#include "ui/widgets/player/ks-review-bar.h"

#include "ui/draw/ks-cairo.h"
#include "ui/model/play/ks-commentary.h"
#include "ui/widgets/board/ks-drawing.h"
#include "ui/widgets/common/ks-actions.h"
#include "ui/widgets/common/ks-widget-utils.h"

#include <glib/gi18n-lib.h>

#define LINE_WIDTH 4.0

struct _KsReviewBar
{
  GtkBox parent_instance;

  GtkLabel *mistakes;
  GtkWidget *retry_button;
  GtkWidget *end_button;
  GtkWidget *legend;
  GtkLabel *whose;
  GtkDrawingArea *your_line;
  GtkDrawingArea *better_line;
  GtkWidget *optimum_button;

  int n_forms;
};

G_DEFINE_FINAL_TYPE (KsReviewBar, ks_review_bar, GTK_TYPE_BOX)

/* The player's line has the colour of each form in turn. */
static void
draw_line_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  KsReviewBar *self = user_data;
  int n_parts = area == self->your_line ? self->n_forms : 1;

  for (int i = 0; i < n_parts; i++)
    {
      cairo_rectangle (cr, (double) width * i / n_parts, round ((height - LINE_WIDTH) / 2),
                       (double) width / n_parts, LINE_WIDTH);
      ks_cairo_fill (cr, area == self->your_line
                             ? ks_theme_get_form_color (ks_get_theme (), i)
                             : ks_theme_get_color (ks_get_theme (), KS_INK_GOAL));
    }
}

static void
ks_review_bar_class_init (KsReviewBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               KS_RESOURCE ("player/ks-review-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, KsReviewBar, mistakes);
  gtk_widget_class_bind_template_child (widget_class, KsReviewBar, retry_button);
  gtk_widget_class_bind_template_child (widget_class, KsReviewBar, end_button);
  gtk_widget_class_bind_template_child (widget_class, KsReviewBar, legend);
  gtk_widget_class_bind_template_child (widget_class, KsReviewBar, whose);
  gtk_widget_class_bind_template_child (widget_class, KsReviewBar, your_line);
  gtk_widget_class_bind_template_child (widget_class, KsReviewBar, better_line);
  gtk_widget_class_bind_template_child (widget_class, KsReviewBar, optimum_button);
}

static void
set_up_symbol (KsReviewBar *self, GtkDrawingArea *symbol)
{
  gtk_drawing_area_set_draw_func (symbol, draw_line_cb, self, NULL);
  ks_watch_theme (GTK_WIDGET (symbol), G_CALLBACK (gtk_widget_queue_draw));
}

static void
ks_review_bar_init (KsReviewBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  set_up_symbol (self, self->your_line);
  set_up_symbol (self, self->better_line);
}

void
ks_review_bar_show (KsReviewBar *self, KsGame *game, KsReview review)
{
  GActionMap *actions = ks_widget_get_actions (GTK_WIDGET (self));
  gboolean is_yours = review.is_on && !review.follows_optimum;

  ks_action_set_enabled (actions, "retry", is_yours && gtk_widget_get_visible (self->retry_button));
  ks_action_set_enabled (actions, "previous-mistake",
                         is_yours && ks_game_find_mistake (game, review.step, -1) > 0);
  ks_action_set_enabled (actions, "next-mistake",
                         is_yours && ks_game_find_mistake (game, review.step, 1) > 0);
  if (!review.is_on)
    return;

  self->n_forms = ks_game_get_current (game)->board->rules->n_forms;
  gtk_widget_queue_draw (GTK_WIDGET (self->your_line));
  gtk_widget_set_visible (self->optimum_button, ks_game_get_par (game) != KS_NO_ROUTE);
  gtk_widget_set_opacity (self->legend, ks_review_compares (review, game) ? 1 : 0);
  ks_label_take_text (self->mistakes, ks_phrase_mistakes (game, is_yours ? review.step : 0));
}

void
ks_review_bar_show_as_recorded (KsReviewBar *self)
{
  gtk_widget_set_visible (self->retry_button, FALSE);
  gtk_widget_set_visible (self->end_button, FALSE);
  /* Translators: in a legend, beside "Better": the moves of a game that someone has sent. */
  gtk_label_set_text (self->whose, _ ("As Played"));
}

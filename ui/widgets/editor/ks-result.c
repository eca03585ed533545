#include "ui/widgets/editor/ks-result.h"

#include "ui/model/ks-phrases.h"
#include "ui/widgets/common/ks-widget-utils.h"

/* A larger board may need the room of the mark's words for its number. */
#define MAX_SQUARES_FOR_WORDS 500

struct _KsResult
{
  GtkBox parent_instance;

  GtkLabel *answer;
  GtkLabel *caption;
  GtkWidget *limits_mark;
  GtkWidget *limits_words;
  GtkLabel *limits_reason;
};

G_DEFINE_FINAL_TYPE (KsResult, ks_result, GTK_TYPE_BOX)

static void
ks_result_class_init (KsResultClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, KS_RESOURCE ("editor/ks-result.ui"));
  gtk_widget_class_bind_template_child (widget_class, KsResult, answer);
  gtk_widget_class_bind_template_child (widget_class, KsResult, caption);
  gtk_widget_class_bind_template_child (widget_class, KsResult, limits_mark);
  gtk_widget_class_bind_template_child (widget_class, KsResult, limits_words);
  gtk_widget_class_bind_template_child (widget_class, KsResult, limits_reason);
}

static void
ks_result_init (KsResult *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
ks_result_show (KsResult *self, const KsBoard *board, const KsAnswer *answer)
{
  g_autoptr (GError) error = NULL;
  GtkWidget *label = GTK_WIDGET (self->answer);

  ks_label_take_text (self->answer, ks_phrase_answer (board, answer));
  ks_widget_set_css_class (label, "dim-label", answer->kind == KS_ANSWER_PENDING);
  ks_widget_set_css_class (label, "sentence", answer->kind == KS_ANSWER_INCOMPLETE);

  gtk_widget_set_visible (self->limits_mark, !ks_board_check_judge_limits (board, &error));
  gtk_widget_set_visible (self->limits_words,
                          answer->kind != KS_ANSWER_INCOMPLETE &&
                              board->rows * board->columns <= MAX_SQUARES_FOR_WORDS);
  if (error != NULL)
    gtk_label_set_text (self->limits_reason, error->message);
  gtk_widget_set_tooltip_text (self->limits_mark, error != NULL ? error->message : NULL);
}

void
ks_result_take_caption (KsResult *self, char *text)
{
  ks_label_take_text (self->caption, text);
}

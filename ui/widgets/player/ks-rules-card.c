#include "ui/widgets/player/ks-rules-card.h"

#include "solver/text/file/ks-files.h"
#include "ui/model/play/ks-commentary.h"
#include "ui/widgets/board/ks-thumbnail.h"
#include "ui/widgets/common/ks-widget-utils.h"
#include "ui/widgets/player/ks-rules-legend.h"

#include <glib/gi18n-lib.h>

struct _KsRulesCard
{
  GtkBox parent_instance;

  GtkScrolledWindow *scroller;
  GtkBox *lessons;
  GtkButton *button;

  const KsRules *rules;
  guint32 tiles;
};

G_DEFINE_FINAL_TYPE (KsRulesCard, ks_rules_card, GTK_TYPE_BOX)

static void
ks_rules_card_class_init (KsRulesCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               KS_RESOURCE ("player/ks-rules-card.ui"));
  gtk_widget_class_bind_template_child (widget_class, KsRulesCard, scroller);
  gtk_widget_class_bind_template_child (widget_class, KsRulesCard, lessons);
  gtk_widget_class_bind_template_child (widget_class, KsRulesCard, button);
}

static void
ks_rules_card_init (KsRulesCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static GtkWidget *
new_lesson (const KsRules *rules, const char *board, const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (board, strlen (board));
  g_autoptr (KsLoaded) loaded = ks_load_bytes (bytes, rules, NULL, NULL);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  KsThumbnail *picture =
      g_object_new (KS_TYPE_THUMBNAIL, "width-request", 200, "height-request", 92, NULL);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "max-width-chars",
                                   20, "justify", GTK_JUSTIFY_CENTER, NULL);

  ks_thumbnail_show_route (picture);
  ks_thumbnail_set_board (picture, ks_pack_get (loaded->pack, 0)->board);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (picture));
  gtk_box_append (GTK_BOX (box), label);

  return box;
}

/* In line with what is above it: lessons are centred, and a legend is not. */
static GtkWidget *
new_note (const KsRules *rules, const char *text, const char *style_class)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "max-width-chars", 20,
                       "justify", rules->is_built_in ? GTK_JUSTIFY_CENTER : GTK_JUSTIFY_LEFT,
                       "xalign", rules->is_built_in ? 0.5 : 0.0, "css-classes",
                       (const char *[]){ style_class, NULL }, NULL);
}

void
ks_rules_card_show (KsRulesCard *self, const KsRules *rules, KsRuleParts parts)
{
  GtkBox *box = self->lessons;
  GtkWidget *child;

  if (rules == self->rules && parts.tiles == self->tiles)
    return;

  self->rules = rules;
  self->tiles = parts.tiles;
  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self->lessons))) != NULL)
    gtk_box_remove (self->lessons, child);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);

  gtk_accessible_reset_property (GTK_ACCESSIBLE (self->button),
                                 GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
  if (!rules->is_built_in)
    gtk_box_append (box, ks_rules_legend_new (rules, parts, GTK_WIDGET (self->button)));

  gtk_box_append (
      box, new_note (rules, _ ("Finish in the fewest moves: that is par"), "caption-heading"));

  for (int i = 0; i < rules->n_lessons; i++)
    gtk_box_append (box, new_lesson (rules, rules->lessons[i].board, _ (rules->lessons[i].text)));

  gtk_box_append (box, new_note (rules, ks_phrase_controls (rules, 0, FALSE), "caption"));
  if (ks_form_get_keys (&rules->forms[0]) & KS_KEYS_ARROWS)
    gtk_box_append (box, new_note (rules, ks_phrase_controls (rules, 0, TRUE), "caption"));
}

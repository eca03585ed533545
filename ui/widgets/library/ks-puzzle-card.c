#include "ui/widgets/library/ks-puzzle-card.h"

#include "ui/model/play/ks-commentary.h"
#include "ui/shared/ks-phrases.h"
#include "ui/widgets/board/ks-thumbnail.h"
#include "ui/widgets/common/ks-widget-utils.h"
#include "ui/widgets/compat/ks-accessible.h"

#include <glib/gi18n-lib.h>

/* Two of these fit a narrow window. */
#define GRADED_SIDE 148

struct _KsPuzzleCard
{
  GtkBox parent_instance;

  KsThumbnail *thumbnail;
  GtkLabel *title;
  GtkLabel *rules;
  GtkLabel *par;
  GtkLabel *best;

  guint position;
  KsDifficulty grade;
  KsBest result;
  gboolean is_unfinished;
};

G_DEFINE_FINAL_TYPE (KsPuzzleCard, ks_puzzle_card, GTK_TYPE_BOX)

static char *
phrase_result (KsPuzzleCard *self)
{
  if (self->result.moves == 0)
    return g_strdup (self->is_unfinished ? _ ("Unfinished") : NULL);
  if (!self->result.is_assisted && ks_thumbnail_has_par (self->thumbnail, self->result.moves))
    return g_strdup (_ ("★ Perfect"));

  return ks_phrase_best (self->result);
}

/* A screen reader would call an empty label "GtkLabel". */
static void
show_text (GtkLabel *label, char *text)
{
  gtk_accessible_update_state (GTK_ACCESSIBLE (label), GTK_ACCESSIBLE_STATE_HIDDEN, text == NULL,
                               -1);
  ks_label_take_text (label, text);
}

static void
update_par_cb (KsPuzzleCard *self)
{
  g_autofree char *par = ks_thumbnail_dup_par (self->thumbnail);

  show_text (self->par, self->grade != KS_DIFFICULTY_NONE
                            ? g_strjoin (" · ", ks_difficulty_get_name (self->grade), par, NULL)
                            : g_strdup (par));
  show_text (self->best, phrase_result (self));
  ks_widget_set_css_class (GTK_WIDGET (self->best), "success", self->result.moves > 0);
  ks_widget_name_list_item (GTK_WIDGET (self));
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
  gtk_widget_class_bind_template_child (widget_class, KsPuzzleCard, rules);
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
ks_puzzle_card_show (KsPuzzleCard *self, const KsLibraryPack *library_pack, guint position,
                     KsProgress *progress)
{
  const KsEntry *entry = ks_pack_get (library_pack->pack, position);
  const KsRules *rules = entry->board->rules;

  self->position = position;
  self->result = ks_progress_get_best (progress, library_pack->names[position]);
  self->is_unfinished = ks_progress_is_unfinished (progress, library_pack->names[position]);
  ks_thumbnail_set_board (self->thumbnail, entry->board);
  ks_label_take_text (self->title, ks_phrase_title (entry, position));
  gtk_widget_set_visible (GTK_WIDGET (self->rules), library_pack->has_own_rules);
  ks_label_take_text (self->rules,
                      library_pack->has_own_rules ? ks_phrase_name (rules, rules->name) : NULL);
  update_par_cb (self);
}

GtkWidget *
ks_puzzle_card_new_graded (const KsEntry *entry, KsDifficulty grade)
{
  KsPuzzleCard *self = g_object_new (KS_TYPE_PUZZLE_CARD, NULL);

  self->grade = grade;
  gtk_widget_set_size_request (GTK_WIDGET (self->thumbnail), GRADED_SIDE, GRADED_SIDE);
  gtk_widget_set_visible (GTK_WIDGET (self->best), FALSE);
  gtk_widget_remove_css_class (GTK_WIDGET (self->par), "dim-label");
  ks_thumbnail_show_route (self->thumbnail);
  ks_thumbnail_set_board (self->thumbnail, entry->board);
  ks_label_take_text (self->title, ks_phrase_line (entry->title));
  update_par_cb (self);

  return GTK_WIDGET (self);
}

guint
ks_puzzle_card_get_position (KsPuzzleCard *self)
{
  return self->position;
}

#include "ui/shared/ks-phrases.h"
#include "ui/widgets/compat/ks-accessible.h"
#include "ui/widgets/rules/ks-leap-grid.h"
#include "ui/widgets/rules/ks-rules-pages.h"

#include <glib/gi18n-lib.h>

/* The choices of range: 1 to 9, no limit, and while that is so, several at once. */
#define UNLIMITED_CHOICE KS_MAX_RANGE
#define MIXED_CHOICE (UNLIMITED_CHOICE + 1)

#define PICTURE_SIZE 36
#define SPACING 6

static KsPieceDefinition *
get_piece (KsRulesInput *input)
{
  return &input->edit.definition->pieces[input->index];
}

static void
set_all_ways (KsRulesInput *input)
{
  ks_rules_editor_set_all_ways (input->editor, input->value);
}

static void
set_range (KsRulesInput *input)
{
  if (input->value != MIXED_CHOICE)
    ks_move_group_set_range (&get_piece (input)->groups[input->part],
                             input->value == UNLIMITED_CHOICE ? KS_NO_LIMIT : input->value + 1);
}

static void
set_spends (KsRulesInput *input)
{
  get_piece (input)->groups[input->part].spends = input->value + KS_NO_ITEM;
}

static void
set_becomes (KsRulesInput *input)
{
  get_piece (input)->groups[input->part].becomes = input->value + KS_SAME_FORM;
}

static void
add_group (KsRulesInput *input)
{
  ks_piece_add_group (get_piece (input), &input->edit.error);
}

static void
remove_group (KsRulesInput *input)
{
  ks_piece_remove_group (get_piece (input), input->part);
}

static void
rename_piece (KsRulesInput *input)
{
  ks_definition_rename (input->edit.definition, KS_NAME_OF_PIECE, input->index, input->text,
                        &input->edit.error);
}

static void
set_picture (KsRulesInput *input)
{
  get_piece (input)->picture = (KsPieceArt) input->value;
}

static void
move_first (KsRulesInput *input)
{
  ks_definition_move_piece_first (input->edit.definition, input->index);
  input->next.index = 0;
}

static void
remove_piece (KsRulesInput *input)
{
  ks_definition_remove_piece (input->edit.definition, input->index);
  input->next = (KsRulesPlace){ KS_RULES_PAGE_OVERVIEW, 0 };
}

static void
add_range (KsRulesPage *page, const KsMoveGroup *group, int index)
{
  KsLeapSet leaps = ks_leap_set_parse (group->moves);
  int range = ks_leap_set_get_common_range (&leaps);
  GtkStringList *choices = gtk_string_list_new ((const char *[]){ _ ("One"), NULL });

  for (int most = 2; most <= KS_MAX_RANGE; most++)
    gtk_string_list_take (choices, g_strdup_printf (_ ("Up to %d"), most));
  gtk_string_list_append (choices, _ ("Any number"));
  if (range == 0)
    gtk_string_list_append (choices, _ ("Mixed"));

  ks_rules_page_add_choice (page, _ ("Leaps in a line"), choices,
                            range == 0 ? MIXED_CHOICE : MIN (range - 1, UNLIMITED_CHOICE),
                            set_range, index);
}

static void
add_moves (KsRulesPage *page, const KsPieceDefinition *piece, int index)
{
  const KsRulesSubject *subject = ks_rules_page_get_subject (page);
  const KsMoveGroup *group = &piece->groups[index];

  ks_rules_page_add_group (page, index == 0 ? _ ("How It Moves") : _ ("More Moves"),
                           index == 0 ? _ ("Click the squares that it can leap to.") : NULL);
  if (piece->n_groups > 1)
    ks_rules_page_connect (
        page, ks_rules_page_add_group_button (page, _ ("Remove"), _ ("Remove These Moves")),
        remove_group, index);
  if (index > 0 || !subject->is_low)
    {
      ks_rules_page_add (page, ks_leap_grid_new (page, index));
      ks_rules_page_add_group (page, NULL, NULL);
    }

  ks_rules_page_add_switch (page, _ ("A click sets all directions"),
                            ks_rules_editor_get_all_ways (subject->editor), set_all_ways, index);
  add_range (page, group, index);
  ks_leap_grid_add_size_choice (page, index);
  if (subject->rules->n_items > 0)
    ks_rules_page_add_choice (page, _ ("Spends"),
                              ks_list_item_names (subject->rules, _ ("Nothing")),
                              group->spends - KS_NO_ITEM, set_spends, index);
  if (subject->rules->n_forms > 1)
    ks_rules_page_add_choice (page, _ ("Becomes"),
                              ks_list_piece_names (subject->rules, _ ("No change")),
                              group->becomes - KS_SAME_FORM, set_becomes, index);
}

static GtkWidget *
new_card_label (const char *text, const char *style_class)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                       PANGO_WRAP_WORD_CHAR, "lines", 3, "ellipsize", PANGO_ELLIPSIZE_END,
                       "justify", GTK_JUSTIFY_CENTER, "css-classes",
                       (const char *[]){ style_class, NULL }, NULL);
}

/* A low panel has room for the first grid only if the piece stands beside it. */
static void
add_card_and_grid (KsRulesPage *page, const char *name, KsRulesPlace catalogue)
{
  const KsRulesSubject *subject = ks_rules_page_get_subject (page);
  GtkBox *pair = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2 * SPACING));
  GtkBox *content = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                  SPACING, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *card = g_object_new (GTK_TYPE_BUTTON, "child", content, "hexpand", TRUE, "css-classes",
                                  (const char *[]){ "card", "idea", NULL }, NULL);
  KsSwatch *swatch = ks_swatch_new (PICTURE_SIZE);

  ks_swatch_show_form (swatch, subject->rules, subject->index);
  gtk_widget_set_halign (GTK_WIDGET (swatch), GTK_ALIGN_CENTER);
  gtk_box_append (content, GTK_WIDGET (swatch));
  gtk_box_append (content, new_card_label (name, "heading"));
  gtk_box_append (content, new_card_label (_ ("Choose another piece"), "caption"));
  ks_widget_set_accessible_name (card, name);
  ks_rules_page_link (page, card, catalogue);

  gtk_box_append (pair, card);
  gtk_box_append (pair, ks_leap_grid_new (page, 0));
  ks_rules_page_add (page, GTK_WIDGET (pair));
}

void
ks_fill_piece_page (KsRulesPage *page)
{
  const KsRulesSubject *subject = ks_rules_page_get_subject (page);
  const KsPieceDefinition *piece = &subject->definition->pieces[subject->index];
  g_autofree char *name = ks_phrase_piece (subject->rules, subject->index);
  KsRulesPlace catalogue = { KS_RULES_PAGE_OTHER_PIECE, subject->index };

  ks_rules_page_add_group (page, NULL, NULL);
  if (subject->is_low)
    add_card_and_grid (page, name, catalogue);
  else
    ks_swatch_show_form (ks_rules_row_add_swatch (ks_rules_page_add_link (
                             page, name, _ ("Choose another piece"), catalogue)),
                         subject->rules, subject->index);

  for (int i = 0; i < piece->n_groups; i++)
    add_moves (page, piece, i);
  ks_rules_page_add_button (page, _ ("Add More Moves"), NULL, add_group, 0);

  ks_rules_page_add_group (page, NULL, NULL);
  ks_rules_page_add_entry (page, _ ("Name"), piece->name, rename_piece);
  ks_rules_page_add_choice (page, _ ("Picture"), ks_list_looks (KS_LOOK_LIST_PIECE_PICTURES),
                            (int) piece->picture, set_picture, 0);
  if (subject->index > 0)
    ks_rules_page_add_button (page, _ ("Start as This Piece"), NULL, move_first, 0);
  if (subject->rules->n_forms > 1)
    ks_rules_page_add_button (page, _ ("Remove Piece"), "destructive-action", remove_piece, 0);
}

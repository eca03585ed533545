#include "ui/model/rules/ks-closed-tiles.h"
#include "ui/model/rules/ks-ideas.h"
#include "ui/shared/ks-phrases.h"
#include "ui/shared/ks-rule-phrases.h"
#include "ui/widgets/compat/ks-accessible.h"
#include "ui/widgets/rules/ks-rules-pages.h"

#include <glib/gi18n-lib.h>

#define MIN_COST 2
#define MAX_COST 9

static KsTileDefinition *
get_tile (KsRulesInput *input)
{
  return &input->edit.definition->tiles[input->index];
}

static void
set_value (KsRulesInput *input)
{
  KsWord *word = &get_tile (input)->words[input->part];

  word->value = input->value + (word->kind == KS_WORD_COSTS ? MIN_COST : 0);
}

/* A control's part is the word and the form in one number. */
static void
toggle_form (KsRulesInput *input)
{
  int index = input->part / KS_MAX_FORMS;
  KsWord *word = &get_tile (input)->words[index];

  word->value ^= 1 << input->part % KS_MAX_FORMS;
  if (word->value == 0)
    ks_tile_remove_word (get_tile (input), index);
}

static void
remove_word (KsRulesInput *input)
{
  ks_tile_remove_word (get_tile (input), input->part);
}

static void
add_word (KsRulesInput *input)
{
  ks_word_choice_add (ks_word_choice_get (input->part), input->edit.definition, input->index,
                      &input->edit.error);
  input->next.kind = KS_RULES_PAGE_TILE;
}

static void
rename_tile (KsRulesInput *input)
{
  ks_definition_rename (input->edit.definition, KS_NAME_OF_TILE, input->index, input->text,
                        &input->edit.error);
}

static void
set_letter (KsRulesInput *input)
{
  ks_definition_set_letter (input->edit.definition, input->index, input->text, &input->edit.error);
}

static void
set_picture (KsRulesInput *input)
{
  get_tile (input)->picture = (KsTilePicture) input->value;
}

static void
set_hue (KsRulesInput *input)
{
  get_tile (input)->hue = (KsHue) input->value;
}

static void
remove_tile (KsRulesInput *input)
{
  ks_definition_remove_tile (input->edit.definition, input->index);
  input->next = (KsRulesPlace){ KS_RULES_PAGE_OVERVIEW, 0 };
}

static GtkWidget *
add_word_row (KsRulesPage *page, const char *title, KsWord word, int index)
{
  const KsRules *rules = ks_rules_page_get_subject (page)->rules;

  if (ks_word_get_item (word) != KS_NO_ITEM)
    return ks_rules_page_add_choice (page, title, ks_list_item_names (rules, NULL), word.value,
                                     set_value, index);
  if (word.kind == KS_WORD_BECOMES)
    return ks_rules_page_add_choice (page, title, ks_list_piece_names (rules, NULL), word.value,
                                     set_value, index);
  if (word.kind == KS_WORD_COSTS)
    return ks_rules_page_add_choice (page, title, ks_list_numbers (MIN_COST, MAX_COST),
                                     word.value - MIN_COST, set_value, index);

  return ks_rules_page_add_row (page, title, NULL);
}

static void
add_word_rows (KsRulesPage *page, KsWord word, int index)
{
  const KsRules *rules = ks_rules_page_get_subject (page)->rules;
  const KsWordChoice *choice = ks_word_choice_find (word.kind);
  g_autofree char *name = NULL;
  GtkWidget *button;

  if (choice == NULL)
    return;

  name = g_strdup_printf (_ ("Remove “%s”"), _ (choice->title));
  button = g_object_new (GTK_TYPE_BUTTON, "icon-name", "user-trash-symbolic", "has-frame", FALSE,
                         "valign", GTK_ALIGN_CENTER, "tooltip-text", name, NULL);
  ks_widget_set_accessible_name (button, name);
  adw_action_row_add_suffix (ADW_ACTION_ROW (add_word_row (page, _ (choice->title), word, index)),
                             button);
  ks_rules_page_connect (page, button, remove_word, index);

  for (int form = 0; word.kind == KS_WORD_ONLY && form < rules->n_forms; form++)
    {
      g_autofree char *piece = ks_phrase_piece (rules, form);

      ks_rules_page_add_switch (page, piece, word.value >> form & 1, toggle_form,
                                index * KS_MAX_FORMS + form);
    }
}

void
ks_fill_tile_page (KsRulesPage *page)
{
  const KsRulesSubject *subject = ks_rules_page_get_subject (page);
  const KsTileDefinition *definition = &subject->definition->tiles[subject->index];
  KsTile tile = subject->rules->listed_tiles[subject->index];
  g_autofree char *name = ks_phrase_tile (subject->rules, tile);
  g_autofree char *rule =
      ks_explain_contradiction (subject->rules, tile) ?: ks_phrase_tile_rule (subject->rules, tile);

  ks_rules_page_add_group (page, NULL, NULL);
  ks_swatch_show_tile (ks_rules_row_add_swatch (ks_rules_page_add_row (page, name, rule)),
                       subject->rules, tile);

  ks_rules_page_add_group (page, _ ("What It Does"), NULL);
  for (int i = 0; i < definition->n_words; i++)
    add_word_rows (page, definition->words[i], i);
  ks_rules_page_add_link (page, _ ("Add a Word"), NULL,
                          (KsRulesPlace){ KS_RULES_PAGE_NEW_WORD, subject->index });

  ks_rules_page_add_group (page, _ ("How It Looks"), NULL);
  ks_rules_page_add_entry (page, _ ("Name"), definition->name, rename_tile);
  ks_rules_page_add_choice (page, _ ("Picture"), ks_list_looks (KS_LOOK_LIST_TILE_PICTURES),
                            (int) definition->picture, set_picture, 0);
  ks_rules_page_add_choice (page, _ ("Colour"), ks_list_looks (KS_LOOK_LIST_HUES),
                            (int) definition->hue, set_hue, 0);
  ks_rules_page_add_entry (page, _ ("Letter in files"), (char[]){ definition->letter, '\0' },
                           set_letter);
  if (tile >= KS_N_COMMON_TILES)
    ks_rules_page_add_button (page, _ ("Remove Tile"), "destructive-action", remove_tile, 0);
}

void
ks_fill_new_word_page (KsRulesPage *page)
{
  const KsRulesSubject *subject = ks_rules_page_get_subject (page);

  ks_rules_page_add_group (page, NULL, NULL);
  for (int i = 0; i < ks_word_choice_count (); i++)
    {
      const KsWordChoice *choice = ks_word_choice_get (i);

      if (ks_word_choice_fits (choice, subject->definition, subject->index))
        ks_rules_page_connect (page,
                               ks_rules_page_add_row (page, _ (choice->title), _ (choice->summary)),
                               add_word, i);
    }
}

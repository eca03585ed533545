#include "ui/shared/ks-phrases.h"
#include "ui/widgets/rules/ks-rules-pages.h"

#include <glib/gi18n-lib.h>

static void
rename_item (KsRulesInput *input)
{
  ks_definition_rename (input->edit.definition, KS_NAME_OF_ITEM, input->index, input->text,
                        &input->edit.error);
}

static void
set_at_start (KsRulesInput *input)
{
  KsItem *item = &input->edit.definition->items[input->index];

  item->at_start = input->value;
  item->most = MAX (item->most, item->at_start);
}

static void
set_most (KsRulesInput *input)
{
  KsItem *item = &input->edit.definition->items[input->index];

  item->most = input->value + 1;
  item->at_start = MIN (item->at_start, item->most);
}

static void
remove_item (KsRulesInput *input)
{
  ks_definition_remove_item (input->edit.definition, input->index);
  input->next = (KsRulesPlace){ KS_RULES_PAGE_OVERVIEW, 0 };
}

void
ks_fill_item_page (KsRulesPage *page)
{
  const KsRulesSubject *subject = ks_rules_page_get_subject (page);
  const KsItem *item = &subject->definition->items[subject->index];
  g_autofree char *name = ks_phrase_item (subject->rules, subject->index);
  GtkWidget *row;

  ks_rules_page_add_group (page, NULL, NULL);
  row =
      ks_rules_page_add_row (page, name, _ ("A tile can give or need it, and a move can spend it"));
  ks_swatch_show_item (ks_rules_row_add_swatch (row), subject->rules, subject->index);

  ks_rules_page_add_group (page, NULL, NULL);
  ks_rules_page_add_entry (page, _ ("Name"), item->name, rename_item);
  ks_rules_page_add_choice (page, _ ("To begin with"), ks_list_numbers (0, KS_MAX_ITEM_COUNT),
                            item->at_start, set_at_start, 0);
  ks_rules_page_add_choice (page, _ ("At most"), ks_list_numbers (1, KS_MAX_ITEM_COUNT),
                            item->most - 1, set_most, 0);
  ks_rules_page_add_button (page, _ ("Remove Item"), "destructive-action", remove_item, 0);
}

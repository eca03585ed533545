/* The rule set as a whole: its parts, its name, and the shipped ones to start from. */

#include "solver/rules/ks-shipped-rules.h"
#include "ui/model/library/ks-library-phrases.h"
#include "ui/model/rules/ks-closed-tiles.h"
#include "ui/shared/ks-phrases.h"
#include "ui/shared/ks-rule-phrases.h"
#include "ui/widgets/rules/ks-rules-pages.h"

#include <glib/gi18n-lib.h>

static void
set_changes_all (KsRulesInput *input)
{
  ks_rules_editor_set_changes_all (input->editor, input->value);
}

static void
set_replaces_all (KsRulesInput *input)
{
  ks_rules_editor_set_replaces_all (input->editor, input->value);
}

static void
set_icy_floor (KsRulesInput *input)
{
  KsDefinition *definition = input->edit.definition;
  int floor = ks_rules_find_listed_tile (ks_rules_editor_get_rules (input->editor), KS_TILE_PLAIN);

  ks_tile_set_icy (&definition->tiles[floor], input->value, &input->edit.error);
}

static void
add_item (KsRulesInput *input)
{
  int item = ks_definition_add_item (input->edit.definition, _ ("item"), &input->edit.error);

  input->next = (KsRulesPlace){ KS_RULES_PAGE_ITEM, item };
}

static void
make_copy (KsRulesInput *input)
{
  ks_rules_editor_make_copy (input->editor);
}

/* Each page obeys the switch that it shows. */
static void
start_from (KsRulesInput *input)
{
  gboolean all_boards = input->next.kind == KS_RULES_PAGE_OVERVIEW
                            ? ks_rules_editor_get_changes_all (input->editor)
                            : ks_rules_editor_get_replaces_all (input->editor);

  if (ks_rules_editor_start_from (input->editor, ks_shipped_rules_get (input->part), all_boards))
    input->next = (KsRulesPlace){ KS_RULES_PAGE_OVERVIEW, 0 };
}

static void
rename_rules (KsRulesInput *input)
{
  ks_definition_rename (input->edit.definition, KS_NAME_OF_RULES, 0, input->text,
                        &input->edit.error);
}

static void
add_heading (KsRulesPage *page)
{
  const KsRulesSubject *subject = ks_rules_page_get_subject (page);
  guint n_boards = ks_rules_editor_count_boards (subject->editor);
  g_autofree char *name = ks_phrase_name (subject->rules, subject->rules->name);
  g_autofree char *all_boards =
      g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "Change %u board with these rules",
                                    "Change all %u boards with these rules", n_boards),
                       n_boards);

  ks_rules_page_add_group (page, NULL, NULL);
  ks_rules_page_add_link (page, name, _ ("Rename, or start from other rules"),
                          (KsRulesPlace){ KS_RULES_PAGE_RULE_SETS, 0 });
  if (n_boards > 1)
    ks_rules_page_add_switch (page, all_boards, ks_rules_editor_get_changes_all (subject->editor),
                              set_changes_all, 0);
}

/* Frees @name and @rule. */
static KsSwatch *
add_part (KsRulesPage *page, KsRulesPlace place, char *name, char *rule)
{
  GtkWidget *row = ks_rules_page_add_link (page, name, rule, place);

  adw_action_row_set_subtitle_lines (ADW_ACTION_ROW (row), 2);
  g_free (name);
  g_free (rule);

  return ks_rules_row_add_swatch (row);
}

static void
add_pieces (KsRulesPage *page, const KsRules *rules)
{
  ks_rules_page_add_group (page, _ ("Pieces"), NULL);
  ks_rules_page_link (page, ks_rules_page_add_group_button (page, _ ("Add…"), _ ("Add a Piece")),
                      (KsRulesPlace){ KS_RULES_PAGE_NEW_PIECE, 0 });

  for (int i = 0; i < rules->n_forms; i++)
    ks_swatch_show_form (add_part (page, (KsRulesPlace){ KS_RULES_PAGE_PIECE, i },
                                   ks_phrase_piece (rules, i), ks_phrase_piece_rule (rules, i)),
                         rules, i);
}

static void
add_tiles (KsRulesPage *page, const KsRules *rules)
{
  ks_rules_page_add_group (page, _ ("Tiles"), NULL);
  ks_rules_page_link (page, ks_rules_page_add_group_button (page, _ ("Add…"), _ ("Add a Tile")),
                      (KsRulesPlace){ KS_RULES_PAGE_NEW_TILE, 0 });
  ks_rules_page_add_switch (page, _ ("The floor is ice"),
                            ks_tile_has (&rules->tiles[KS_TILE_PLAIN], KS_WORD_ICE), set_icy_floor,
                            0);

  for (int i = 0; i < rules->n_tiles; i++)
    {
      KsTile tile = rules->listed_tiles[i];
      char *rule = ks_tile_is_special (&rules->tiles[tile]) || tile >= KS_N_COMMON_TILES
                       ? ks_explain_contradiction (rules, tile) ?: ks_phrase_tile_rule (rules, tile)
                       : NULL;

      ks_swatch_show_tile (add_part (page, (KsRulesPlace){ KS_RULES_PAGE_TILE, i },
                                     ks_phrase_tile (rules, tile), rule),
                           rules, tile);
    }
}

static void
add_items (KsRulesPage *page, const KsRules *rules)
{
  ks_rules_page_add_group (page, _ ("Items"),
                           rules->n_items == 0 ? _ ("What the piece carries, such as a key or fuel")
                                               : NULL);
  ks_rules_page_connect (page, ks_rules_page_add_group_button (page, _ ("Add"), _ ("Add an Item")),
                         add_item, 0);

  for (int i = 0; i < rules->n_items; i++)
    ks_swatch_show_item (add_part (page, (KsRulesPlace){ KS_RULES_PAGE_ITEM, i },
                                   ks_phrase_item (rules, i), ks_phrase_item_rule (rules, i)),
                         rules, i);
}

/* The tile that tells the rules from the others. */
static KsTile
find_typical_tile (const KsRules *rules)
{
  guint64 specials = ks_rules_get_specials (rules) & ~((1U << KS_N_COMMON_TILES) - 1);

  return specials != 0 ? (KsTile) ks_take_bit (&specials) : KS_TILE_GOAL;
}

static void
add_shipped_rules (KsRulesPage *page, int index)
{
  const KsRules *rules = ks_shipped_rules_get (index);
  g_autofree char *idea = ks_phrase_idea (rules);
  GtkWidget *row = ks_rules_page_add_row (page, ks_rules_translate (rules, rules->name), idea);

  ks_swatch_show_tile (ks_rules_row_add_swatch (row), rules, find_typical_tile (rules));
  ks_rules_page_connect (page, row, start_from, index);
}

static void
offer_rules_without_shots (KsRulesPage *page)
{
  ks_rules_page_add_group (page, _ ("Shots Cannot Be Edited"),
                           _ ("A shot changes the board, which your own rules never do. In a copy "
                              "without shots, driving into a brick takes two turns instead."));
  ks_rules_page_add_button (page, _ ("Edit a Copy Without Shots"), "suggested-action", make_copy,
                            0);

  ks_rules_page_add_group (page, _ ("Other Rules for a Tank"), NULL);
  for (int i = 0; i < ks_shipped_rules_count (); i++)
    if (!ks_shipped_rules_get (i)->can_fire &&
        ks_shipped_rules_get (i)->forms[0].art == KS_PIECE_ART_TANK)
      add_shipped_rules (page, i);
}

void
ks_fill_overview_page (KsRulesPage *page)
{
  const KsRules *rules = ks_rules_page_get_subject (page)->rules;

  add_heading (page);
  if (rules->can_fire)
    {
      offer_rules_without_shots (page);
      return;
    }

  add_pieces (page, rules);
  add_tiles (page, rules);
  add_items (page, rules);
  ks_rules_page_add_group (page, NULL, NULL);
  ks_rules_page_add_link (page, _ ("Edit as Text"), NULL, (KsRulesPlace){ KS_RULES_PAGE_TEXT, 0 });
}

void
ks_fill_rule_sets_page (KsRulesPage *page)
{
  const KsRulesSubject *subject = ks_rules_page_get_subject (page);
  guint n_others = ks_rules_editor_count_boards (subject->editor) - 1;
  g_autofree char *others =
      g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "Also for %u other board",
                                    "Also for %u other boards", n_others),
                       n_others);

  if (!subject->rules->can_fire)
    {
      ks_rules_page_add_group (page, NULL, NULL);
      ks_rules_page_add_entry (
          page,
          ks_shipped_rules_get_index (subject->rules) < 0 ? _ ("Name") : _ ("Name of your copy"),
          subject->definition->name, rename_rules);
    }

  ks_rules_page_add_group (page, _ ("Start From"),
                           _ ("This board gets the rules that you choose, and loses the "
                              "squares that they have no tile for."));
  if (n_others > 0)
    {
      ks_rules_page_add_switch (page, others, ks_rules_editor_get_replaces_all (subject->editor),
                                set_replaces_all, 0);
      ks_rules_page_add_group (page, NULL, NULL);
    }
  for (int i = 0; i < ks_shipped_rules_count (); i++)
    add_shipped_rules (page, i);
}

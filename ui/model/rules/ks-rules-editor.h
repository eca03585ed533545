/* Changes the rules of a document's shown board, or of all that share them, in one undo step.
 *
 * Emits "changed" when the rules are others, or more or fewer boards have them.
 * Property, read-only: remark. */

#pragma once

#include "ui/model/document/ks-toolbox.h"
#include "ui/model/rules/ks-definition-edit.h"

#define KS_TYPE_RULES_EDITOR (ks_rules_editor_get_type ())
G_DECLARE_FINAL_TYPE (KsRulesEditor, ks_rules_editor, KS, RULES_EDITOR, GObject)

KsRulesEditor *ks_rules_editor_new (KsToolbox *toolbox);

const KsRules *ks_rules_editor_get_rules (KsRulesEditor *self);

/* See ks_definition_new_editable(). Its lists are in the order of the rules' own. */
const KsDefinition *ks_rules_editor_get_definition (KsRulesEditor *self);

/* How many boards have these rules, with the shown one. */
guint ks_rules_editor_count_boards (KsRulesEditor *self);

/* Whether they all follow a change. Until it is set, they do if the rules are not shipped ones. */
gboolean ks_rules_editor_get_changes_all (KsRulesEditor *self);
void ks_rules_editor_set_changes_all (KsRulesEditor *self, gboolean changes_all);

/* Whether they are all to start from other rules. It is off again whenever the rules change. */
gboolean ks_rules_editor_get_replaces_all (KsRulesEditor *self);
void ks_rules_editor_set_replaces_all (KsRulesEditor *self, gboolean replaces_all);

/* How far a grid of leaps is to reach at least. At first it is 0. */
int ks_rules_editor_get_grid_reach (KsRulesEditor *self);
void ks_rules_editor_set_grid_reach (KsRulesEditor *self, int reach);

/* Whether a click on a leap sets it in all directions. At first it does. */
gboolean ks_rules_editor_get_all_ways (KsRulesEditor *self);
void ks_rules_editor_set_all_ways (KsRulesEditor *self, gboolean all_ways);

/* Why a change was refused, or what it did that is not in plain view. NULL if there is nothing to
 * say, and again once the document has changed. It is not markup. */
const char *ks_rules_editor_get_remark (KsRulesEditor *self);
void ks_rules_editor_withdraw_remark (KsRulesEditor *self);

/* An edit is made to a copy of the definition, and says here if it failed. */
typedef struct
{
  KsDefinition *definition;
  GError *error;
} KsRulesEdit;

KsRulesEdit ks_rules_editor_begin (KsRulesEditor *self);

/* Frees @edit, and applies it unless it failed or its result is not valid. The first tile that it
 * adds becomes the brush. */
gboolean ks_rules_editor_commit (KsRulesEditor *self, KsRulesEdit *edit);

/* Gives the shown board unrelated @rules, keeping the squares that those have tiles for. With
 * @all_boards, those that share its rules follow. */
gboolean ks_rules_editor_start_from (KsRulesEditor *self, const KsRules *rules,
                                     gboolean all_boards);

/* Gives the boards the editable definition as it is, which for the tank is one without shots. */
gboolean ks_rules_editor_make_copy (KsRulesEditor *self);

/* A page of the rules editor, and the controls that pages are made of. A page shows one rule set
 * and never changes: the panel makes a new one after each edit. No text here is markup.
 *
 * Emits "done" after a control was used, and ks_rules_page_get_next() then says where to go. */

#pragma once

#include "ui/model/rules/ks-rules-editor.h"
#include "ui/widgets/board/ks-swatch.h"

#include <adwaita.h>

typedef enum
{
  KS_RULES_PAGE_OVERVIEW,
  KS_RULES_PAGE_RULE_SETS,
  KS_RULES_PAGE_TEXT,
  KS_RULES_PAGE_NEW_PIECE,
  KS_RULES_PAGE_NEW_TILE,
  KS_RULES_PAGE_PIECE, /* The rest are about one piece, tile or item. */
  KS_RULES_PAGE_OTHER_PIECE,
  KS_RULES_PAGE_TILE,
  KS_RULES_PAGE_NEW_WORD,
  KS_RULES_PAGE_ITEM,
  KS_N_RULES_PAGES,
} KsRulesPageKind;

typedef struct
{
  KsRulesPageKind kind;
  int index; /* into the definition's pieces, tiles or items */
} KsRulesPlace;

/* What the function of a control works on. Afterwards the edit is committed. */
typedef struct
{
  KsRulesEditor *editor;
  KsRulesEdit edit;
  int index;         /* of the page's piece, tile or item */
  int part;          /* as given with the function */
  int value;         /* of a choice or a switch */
  const char *text;  /* of an entry */
  KsRulesPlace next; /* where to go if all is well; this page, unless it is set */
} KsRulesInput;

typedef void (*KsRulesFunc) (KsRulesInput *input);

#define KS_TYPE_RULES_PAGE (ks_rules_page_get_type ())
G_DECLARE_FINAL_TYPE (KsRulesPage, ks_rules_page, KS, RULES_PAGE, GtkBox)

/* What a page is filled from. */
typedef struct
{
  KsRulesEditor *editor;
  const KsRules *rules;
  const KsDefinition *definition; /* only until the rules change */
  int index;
  gboolean is_low; /* The panel lies below the board. */
} KsRulesSubject;

KsRulesPage *ks_rules_page_new (KsRulesEditor *editor, KsRulesPlace place, gboolean is_low);
const KsRulesSubject *ks_rules_page_get_subject (KsRulesPage *self);
KsRulesPlace ks_rules_page_get_next (KsRulesPage *self);

/* Focuses the control that does what was last done on @previous, or that leads to it, or else the
 * first. Returns whether there was such a control. */
gboolean ks_rules_page_take_focus (KsRulesPage *self, KsRulesPage *previous);

/* Applies names that were typed and not confirmed. Using any control does this first. */
void ks_rules_page_apply_typed (KsRulesPage *self);

/* Makes a button, or a row, call @func or lead to @place. */
void ks_rules_page_connect (KsRulesPage *self, GtkWidget *control, KsRulesFunc func, int part);
void ks_rules_page_link (KsRulesPage *self, GtkWidget *control, KsRulesPlace place);

/* Begins a group, to which the rows and widgets that follow are added. Both texts may be NULL. */
void ks_rules_page_add_group (KsRulesPage *self, const char *title, const char *description);
void ks_rules_page_add (KsRulesPage *self, GtkWidget *widget);

/* Beside the title of the group. */
GtkWidget *ks_rules_page_add_group_button (KsRulesPage *self, const char *label, const char *name);

/* @subtitle may be NULL. */
GtkWidget *ks_rules_page_add_row (KsRulesPage *self, const char *title, const char *subtitle);
GtkWidget *ks_rules_page_add_link (KsRulesPage *self, const char *title, const char *subtitle,
                                   KsRulesPlace place);
void ks_rules_page_add_entry (KsRulesPage *self, const char *title, const char *text,
                              KsRulesFunc func);
void ks_rules_page_add_switch (KsRulesPage *self, const char *title, gboolean active,
                               KsRulesFunc func, int part);

/* Takes @choices. */
GtkWidget *ks_rules_page_add_choice (KsRulesPage *self, const char *title, GtkStringList *choices,
                                     int chosen, KsRulesFunc func, int part);

/* @style_class may be NULL. */
void ks_rules_page_add_button (KsRulesPage *self, const char *label, const char *style_class,
                               KsRulesFunc func, int part);

/* Puts a picture at the start of @row. */
KsSwatch *ks_rules_row_add_swatch (GtkWidget *row);

/* Lists for a choice. The first two begin with @none, unless that is NULL. */
GtkStringList *ks_list_piece_names (const KsRules *rules, const char *none);
GtkStringList *ks_list_item_names (const KsRules *rules, const char *none);
GtkStringList *ks_list_numbers (int first, int last);
GtkStringList *ks_list_looks (KsLookList looks);

/* The rules editor: a bar, and below it one page at a time. Its Close button hides it.
 * Property: editor, a KsRulesEditor, which is set once. */

#pragma once

#include <gtk/gtk.h>

#define KS_TYPE_RULES_PANEL (ks_rules_panel_get_type ())
G_DECLARE_FINAL_TYPE (KsRulesPanel, ks_rules_panel, KS, RULES_PANEL, GtkBox)

/* Applies a name or a text that was typed and not confirmed, where that is safe. */
void ks_rules_panel_apply_typed (KsRulesPanel *self);

/* Whether there is typed text that the rules do not have. */
gboolean ks_rules_panel_has_draft (KsRulesPanel *self);
void ks_rules_panel_show_draft (KsRulesPanel *self);
void ks_rules_panel_discard_draft (KsRulesPanel *self);

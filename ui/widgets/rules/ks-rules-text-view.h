/* The definition as text. It is checked as it is typed, with its first mistake marked, and changes
 * the rules only when it is applied. Until then it is a draft, which outlasts any change of rules.
 *
 * Properties: editor, which is set once; has-draft, read-only. */

#pragma once

#include <gtk/gtk.h>

#define KS_TYPE_RULES_TEXT_VIEW (ks_rules_text_view_get_type ())
G_DECLARE_FINAL_TYPE (KsRulesTextView, ks_rules_text_view, KS, RULES_TEXT_VIEW, GtkBox)

gboolean ks_rules_text_view_has_draft (KsRulesTextView *self);

/* Applies the draft, unless it has a mistake or would undo later changes to the rules. */
void ks_rules_text_view_apply_if_safe (KsRulesTextView *self);
void ks_rules_text_view_revert (KsRulesTextView *self);

/* The definition as text. It is checked as it is typed, with its first mistake marked, and changes
 * the rules only when it is applied. Property: editor, which is set once. */

#pragma once

#include <gtk/gtk.h>

#define KS_TYPE_RULES_TEXT_VIEW (ks_rules_text_view_get_type ())
G_DECLARE_FINAL_TYPE (KsRulesTextView, ks_rules_text_view, KS, RULES_TEXT_VIEW, GtkBox)

/* Names, announcements and focus, for screen readers and the keyboard. */

#pragma once

#include <gtk/gtk.h>

void ks_widget_set_accessible_name (GtkWidget *widget, const char *name);

/* Has a screen reader say the sentences that are not NULL, unless it has just said the same. */
void ks_widget_announce (GtkWidget *widget, const char *const *sentences, gsize n_sentences);

/* Has the next announcement said even if it is the same. */
void ks_widget_repeat_announcement (GtkWidget *widget);

/* GTK 4.8 tells screen readers of pages and panels that are out of sight. The first of these hides
 * @widget from them while it is; the second does so for the pages of every stack inside @root. */
void ks_widget_expose_only_in_sight (GtkWidget *widget);
void ks_widget_expose_only_shown_pages (GtkWidget *root);

/* GTK 4.8 calls a button with a mnemonic "_Add Add", and a message dialog has a hidden copy of
 * each. This fixes both for the buttons inside @root. */
void ks_widget_name_mnemonic_buttons (GtkWidget *root);

/* GTK 4.22 leaves the items of a menu nameless, and GTK 4.8 leaves the focus, and so every key, in
 * a submenu that has closed. This names the items of the menus inside @root, and has each give the
 * focus back to where it was. */
void ks_widget_fix_menus (GtkWidget *root);

/* The list item around @content has the focus, but no name. This gives it the words of the labels
 * that @content has now. */
void ks_widget_name_list_item (GtkWidget *content);

/* The keyboard must still work after the focused control goes away.
 * Before a change, get the focus if it is
 * inside @root, or else NULL; afterwards, pass it on to @fallback if it was hidden or disabled. */
GtkWidget *ks_widget_dup_focus (GtkWidget *root);
void ks_widget_pass_on_focus (GtkWidget *was_focused, GtkWidget *fallback);

/* How a widget reaches the commands of its window. */

#pragma once

#include <gtk/gtk.h>

/* Shows @text, which is not markup, over the window that @widget is in. "" shows none. */
void ks_widget_toast (GtkWidget *widget, const char *text);

/* See ks_notice_post(). A @text that is NULL withdraws the notice. */
void ks_widget_post_notice (GtkWidget *widget, const char *topic, const char *text,
                            const char *button, const char *action);

/* Offers @action, as a @button beside @text, until the window moves on to another board or mode. */
void ks_widget_invite (GtkWidget *widget, const char *text, const char *button, const char *action);

/* The actions of the window that @widget is in. A widget can outlive its window, and then this is
 * NULL, which the two functions below accept. */
GActionMap *ks_widget_get_actions (GtkWidget *widget);

void ks_action_set_enabled (GActionMap *map, const char *name, gboolean enabled);
void ks_action_set_state (GActionMap *map, const char *name, GVariant *state);

/* Adds an action whose state is a property of @object. */
void ks_action_add_property (GActionMap *map, const char *name, GObject *object,
                             const char *property);

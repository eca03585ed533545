/* Small things that many widgets need. */

#pragma once

#include "ui/draw/ks-theme.h"
#include "ui/draw/ks-viewport.h"

#include <adwaita.h>

#define KS_RESOURCE(name) "/org/knightshift/Knightshift/" name

/* The colours that suit the desktop's style. */
const KsTheme *ks_get_theme (void);

/* Calls @callback with @widget whenever those colours change. */
void ks_watch_theme (GtkWidget *widget, GCallback callback);

/* Begins a picture of the viewport's size, and ends it as a texture. Safe on any thread. */
cairo_t *ks_cairo_new_for_viewport (const KsViewport *viewport);
GdkTexture *ks_cairo_end_texture (cairo_t *cr);

/* The direction that an arrow key points in, or { 0, 0 } for any other key. */
KsOffset ks_key_get_direction (guint keyval);

/* Whether it is Enter or Space. */
gboolean ks_key_confirms (guint keyval);

/* Sets the text of @label and frees @text. */
void ks_label_take_text (GtkLabel *label, char *text);

/* @row has a GtkStringList for its model. */
void ks_combo_row_append (AdwComboRow *row, const char *text);

void ks_widget_set_accessible_name (GtkWidget *widget, const char *name);

/* GTK 4.8 tells screen readers of pages and panels that are out of sight. The first of these hides
 * @widget from them while it is; the second does so for the pages of every stack inside @root. */
void ks_widget_expose_only_in_sight (GtkWidget *widget);
void ks_widget_expose_only_shown_pages (GtkWidget *root);

void ks_widget_set_css_class (GtkWidget *widget, const char *name, gboolean present);

/* Shows @text, which is not markup, over the window that @widget is in. */
void ks_widget_toast (GtkWidget *widget, const char *text);

/* The actions of the window that @widget is in. A widget can outlive its window, and then this is
 * NULL, which the two functions below accept. */
GActionMap *ks_widget_get_actions (GtkWidget *widget);

void ks_action_set_enabled (GActionMap *map, const char *name, gboolean enabled);
void ks_action_set_state (GActionMap *map, const char *name, GVariant *state);

/* Adds an action whose state is a property of @object. */
void ks_action_add_property (GActionMap *map, const char *name, GObject *object,
                             const char *property);

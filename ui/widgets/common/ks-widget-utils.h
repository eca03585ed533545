/* Small things that many widgets need. */

#pragma once

#include "ui/draw/ks-theme.h"

#include <adwaita.h>

#define KS_RESOURCE(name) "/org/knightshift/Knightshift/" name

/* The colours that suit the desktop's style. */
const KsTheme *ks_get_theme (void);

/* Calls @callback with @widget whenever those colours change. */
void ks_watch_theme (GtkWidget *widget, GCallback callback);

/* Makes a texture of an ARGB32 image surface, and takes the surface. Safe on any thread. */
GdkTexture *ks_texture_take_surface (cairo_surface_t *surface);

/* Sets the text of @label and frees @text. */
void ks_label_take_text (GtkLabel *label, char *text);

void ks_widget_set_accessible_name (GtkWidget *widget, const char *name);
void ks_widget_set_css_class (GtkWidget *widget, const char *name, gboolean present);

/* Shows @text, which is not markup, over the window that @widget is in. */
void ks_widget_toast (GtkWidget *widget, const char *text);

void ks_action_set_enabled (GActionMap *map, const char *name, gboolean enabled);
void ks_action_set_state (GActionMap *map, const char *name, GVariant *state);

/* Adds an action whose state is a property of @object. */
void ks_action_add_property (GActionMap *map, const char *name, GObject *object,
                             const char *property);

/* GObject properties that are plain members of the instance struct, so that a class needs no
 * get_property or set_property of its own. Each notifies only when its value changes. */

#pragma once

#include <glib-object.h>

/* Makes the member at @offset a property, which starts as zero. @type is that of a boolean, a
 * guint, a double, a pointer, a string or an object; the class frees the last two itself. All of
 * a class's properties are made this way, or none. */
void ks_class_add_property (GObjectClass *klass, const char *name, GType type, gsize offset,
                            GParamFlags flags);

/* g_object_set() for a class's own code: it sets read-only properties too. */
void ks_object_update (GObject *object, const char *name, ...) G_GNUC_NULL_TERMINATED;

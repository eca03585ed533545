#include "ui/model/ks-property.h"

#include <gobject/gvaluecollector.h>

#define OFFSET_KEY g_quark_from_static_string ("ks-property-offset")

/* A property's id is the offset of its member. */
static void
get_property (GObject *object, guint offset, GValue *value, GParamSpec *pspec)
{
  const void *member = G_STRUCT_MEMBER_P (object, offset);

  if (pspec->value_type == G_TYPE_BOOLEAN)
    g_value_set_boolean (value, *(const gboolean *) member);
  else if (pspec->value_type == G_TYPE_UINT)
    g_value_set_uint (value, *(const guint *) member);
  else if (pspec->value_type == G_TYPE_DOUBLE)
    g_value_set_double (value, *(const double *) member);
  else if (pspec->value_type == G_TYPE_POINTER)
    g_value_set_pointer (value, *(void *const *) member);
  else if (pspec->value_type == G_TYPE_STRING)
    g_value_set_string (value, *(char *const *) member);
  else
    g_value_set_object (value, *(GObject *const *) member);
}

static void
set_property (GObject *object, guint offset, const GValue *value, GParamSpec *pspec)
{
  void *member = G_STRUCT_MEMBER_P (object, offset);
  g_auto (GValue) before = G_VALUE_INIT;

  get_property (object, offset, g_value_init (&before, pspec->value_type), pspec);
  if (g_param_values_cmp (pspec, &before, value) == 0)
    return;

  if (pspec->value_type == G_TYPE_BOOLEAN)
    *(gboolean *) member = g_value_get_boolean (value);
  else if (pspec->value_type == G_TYPE_UINT)
    *(guint *) member = g_value_get_uint (value);
  else if (pspec->value_type == G_TYPE_DOUBLE)
    *(double *) member = g_value_get_double (value);
  else if (pspec->value_type == G_TYPE_POINTER)
    *(void **) member = g_value_get_pointer (value);
  else if (pspec->value_type == G_TYPE_STRING)
    {
      g_free (*(char **) member);
      *(char **) member = g_value_dup_string (value);
    }
  else
    g_set_object ((GObject **) member, g_value_get_object (value));

  g_object_notify_by_pspec (object, pspec);
}

static GParamSpec *
new_pspec (const char *name, GType type, GParamFlags flags)
{
  switch (type)
    {
    case G_TYPE_BOOLEAN:
      return g_param_spec_boolean (name, NULL, NULL, FALSE, flags);
    case G_TYPE_UINT:
      return g_param_spec_uint (name, NULL, NULL, 0, G_MAXUINT, 0, flags);
    case G_TYPE_DOUBLE:
      return g_param_spec_double (name, NULL, NULL, -G_MAXDOUBLE, G_MAXDOUBLE, 0, flags);
    case G_TYPE_POINTER:
      return g_param_spec_pointer (name, NULL, NULL, flags);
    case G_TYPE_STRING:
      return g_param_spec_string (name, NULL, NULL, NULL, flags);
    default:
      return g_param_spec_object (name, NULL, NULL, type, flags);
    }
}

void
ks_class_add_property (GObjectClass *klass, const char *name, GType type, gsize offset,
                       GParamFlags flags)
{
  GParamSpec *pspec = new_pspec (name, type, flags | G_PARAM_EXPLICIT_NOTIFY);

  klass->get_property = get_property;
  klass->set_property = set_property;
  g_param_spec_set_qdata (pspec, OFFSET_KEY, GSIZE_TO_POINTER (offset));
  g_object_class_install_property (klass, (guint) offset, pspec);
}

void
ks_object_update (GObject *object, const char *name, ...)
{
  va_list arguments;

  g_object_freeze_notify (object);
  va_start (arguments, name);
  for (; name != NULL; name = va_arg (arguments, const char *))
    {
      GParamSpec *pspec = g_object_class_find_property (G_OBJECT_GET_CLASS (object), name);
      g_auto (GValue) value = G_VALUE_INIT;
      g_autofree char *error = NULL;

      G_VALUE_COLLECT_INIT (&value, pspec->value_type, arguments, 0, &error);
      g_assert (error == NULL);
      set_property (object, GPOINTER_TO_UINT (g_param_spec_get_qdata (pspec, OFFSET_KEY)), &value,
                    pspec);
    }
  va_end (arguments);
  g_object_thaw_notify (object);
}

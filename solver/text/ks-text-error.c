#include "solver/text/ks-text-error.h"

#include <glib/gi18n-lib.h>

typedef KsTextPlace KsTextErrorPrivate;

static void
ks_text_error_private_init (KsTextPlace *place)
{
  *place = (KsTextPlace){ 0 };
}

static void
ks_text_error_private_copy (const KsTextPlace *source, KsTextPlace *copy)
{
  *copy = *source;
  copy->excerpt = g_strdup (source->excerpt);
}

static void
ks_text_error_private_clear (KsTextPlace *place)
{
  g_free (place->excerpt);
}

G_DEFINE_EXTENDED_ERROR (KsTextError, ks_text_error)

const KsTextPlace *
ks_text_error_get_place (const GError *error)
{
  return error->domain == KS_TEXT_ERROR ? ks_text_error_get_private (error) : NULL;
}

GError *
ks_text_error_new (KsTextError code, const KsTextPlace *place, const char *format, ...)
{
  GError *error;
  va_list arguments;

  va_start (arguments, format);
  error = g_error_new_valist (KS_TEXT_ERROR, (int) code, format, arguments);
  va_end (arguments);
  ks_text_error_private_copy (place, ks_text_error_get_private (error));

  return error;
}

static int
compare_places (gconstpointer a, gconstpointer b)
{
  const KsTextPlace *first = ks_text_error_get_place (*(GError *const *) a);
  const KsTextPlace *second = ks_text_error_get_place (*(GError *const *) b);

  return first->line != second->line ? (int) (first->line - second->line)
                                     : (int) (first->column - second->column);
}

void
ks_text_warn (GPtrArray *warnings, GError **problem)
{
  if (*problem == NULL || warnings->len == KS_MAX_WARNINGS)
    {
      g_clear_error (problem);
      return;
    }

  (*problem)->code = KS_TEXT_ERROR_SKIPPED;
  g_ptr_array_add (warnings, g_steal_pointer (problem));
  g_ptr_array_sort (warnings, compare_places);
  if (warnings->len == KS_MAX_WARNINGS)
    g_prefix_error_literal ((GError **) &warnings->pdata[KS_MAX_WARNINGS - 1],
                            /* Translators: it goes before the last warning that is shown. */
                            _ ("No further warnings are shown. "));
}

#include "app/cli/ks-pictures.h"

#include "config.h"
#include "ui/shared/ks-program.h"

#include <glib/gi18n-lib.h>
#include <gmodule.h>

#define MODULE_NAME "knightshift-pictures.so"

/* Looking near the program first lets it run from the build folder, and from a moved prefix. */
static char *
find_module (void)
{
  static const char *const nearby[] = { MODULE_NAME, "../" KS_MODULE_FOLDER "/" MODULE_NAME };

  for (gsize i = 0; i < G_N_ELEMENTS (nearby); i++)
    {
      g_autofree char *path = ks_program_build_path (nearby[i]);

      if (g_file_test (path, G_FILE_TEST_IS_REGULAR))
        return g_steal_pointer (&path);
    }

  return g_strdup (KS_MODULEDIR "/" MODULE_NAME);
}

KsExportFunc *
ks_pictures_load (GError **error)
{
  g_autofree char *path = find_module ();
  GModule *module = g_module_open (path, G_MODULE_BIND_LAZY);
  gpointer function;

  if (module == NULL || !g_module_symbol (module, "ks_export", &function))
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED,
                   _ ("Could not load the part of Knightshift that draws: %s"), g_module_error ());
      return NULL;
    }

  return (KsExportFunc *) function;
}

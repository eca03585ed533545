#include "app/cli/ks-pictures.h"

#include "config.h"
#include "ui/shared/ks-program.h"

#include <glib/gi18n-lib.h>
#include <gmodule.h>

#define MODULE_NAME "knightshift-pictures.so"

KsExportFunc *
ks_pictures_load (GError **error)
{
  static const char *const nearby[] = { MODULE_NAME, "../" KS_MODULE_FOLDER "/" MODULE_NAME, NULL };
  g_autofree char *path =
      ks_program_find (nearby, G_FILE_TEST_IS_REGULAR, KS_MODULEDIR "/" MODULE_NAME);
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

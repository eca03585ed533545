#include "app/ks-locale.h"

#include "config.h"
#include "ui/shared/ks-program.h"

#include <glib/gi18n-lib.h>
#include <locale.h>

/* Looking beside the program first lets it run from a moved prefix, and from the build folder. */
static char *
find_translations (void)
{
  static const char *const nearby[] = { "../share/locale", "../data/po", "../../data/po" };

  for (gsize i = 0; i < G_N_ELEMENTS (nearby); i++)
    {
      g_autofree char *path = ks_program_build_path (nearby[i]);

      if (g_file_test (path, G_FILE_TEST_IS_DIR))
        return g_steal_pointer (&path);
    }

  return g_strdup (KS_LOCALEDIR);
}

void
ks_locale_init (void)
{
  g_autofree char *translations = find_translations ();

  (void) setlocale (LC_CTYPE, "");
  (void) setlocale (LC_MESSAGES, "");

  /* In the bare locale of scripts, messages would have "?" for all that is not ASCII. */
  if (g_strcmp0 (setlocale (LC_CTYPE, NULL), "C") == 0)
    (void) setlocale (LC_CTYPE, "C.UTF-8");

  bindtextdomain (GETTEXT_PACKAGE, translations);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}

#include "app/ks-locale.h"

#include "config.h"
#include "ui/shared/ks-program.h"

#include <glib/gi18n-lib.h>
#include <locale.h>

void
ks_locale_init (void)
{
  static const char *const nearby[] = { "../share/locale", "../data/po", "../../data/po", NULL };
  g_autofree char *translations = ks_program_find (nearby, G_FILE_TEST_IS_DIR, KS_LOCALEDIR);

  (void) setlocale (LC_CTYPE, "");
  (void) setlocale (LC_MESSAGES, "");

  /* In the bare locale of scripts, messages would have "?" for all that is not ASCII. */
  if (g_strcmp0 (setlocale (LC_CTYPE, NULL), "C") == 0)
    (void) setlocale (LC_CTYPE, "C.UTF-8");

  bindtextdomain (GETTEXT_PACKAGE, translations);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}

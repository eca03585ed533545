#include "app/ks-locale.h"

#include "config.h"

#include <glib/gi18n-lib.h>
#include <locale.h>

void
ks_locale_init (void)
{
  (void) setlocale (LC_ALL, "");

  /* In the bare locale of scripts, messages would have "?" for all that is not ASCII. */
  if (g_strcmp0 (setlocale (LC_CTYPE, NULL), "C") == 0)
    (void) setlocale (LC_CTYPE, "C.UTF-8");

  bindtextdomain (GETTEXT_PACKAGE, KS_LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}

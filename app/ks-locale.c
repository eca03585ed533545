#include "app/ks-locale.h"

#include "config.h"

#include <glib/gi18n-lib.h>
#include <locale.h>

void
ks_locale_init (void)
{
  (void) setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, KS_LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}

#include "app/ks-application.h"
#include "app/ks-locale.h"

#include <locale.h>
#include <signal.h>

int
main (int argc, char *argv[])
{
  g_autoptr (KsApplication) application = NULL;

  (void) setlocale (LC_ALL, "");
  ks_locale_init ();

  /* A limit on file size is then a failed write like any other. */
  signal (SIGXFSZ, SIG_IGN);

  application = ks_application_new ();

  return g_application_run (G_APPLICATION (application), argc, argv);
}

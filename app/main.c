#include "app/ks-application.h"
#include "app/ks-locale.h"

int
main (int argc, char *argv[])
{
  g_autoptr (KsApplication) application = NULL;

  ks_locale_init ();
  application = ks_application_new ();

  return g_application_run (G_APPLICATION (application), argc, argv);
}

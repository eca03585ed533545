/* The least that a program which links GIO can take to start and end. */

#include <gio/gio.h>

/* The reference keeps the linker from dropping the library. It is never called. */
static GType (*volatile const keeps_gio) (void) = g_file_get_type;

int
main (void)
{
  return keeps_gio == NULL;
}

/* Notices when a call to the print portal fails, which GTK does not report. If PreparePrint fails,
 * an asynchronous GtkPrintOperation never emits "done"; if Print fails, it has already claimed
 * success. A synchronous one would tell, but its nested main loop holds up quitting. */

#pragma once

#include <gtk/gtk.h>

typedef void (*KsPrintFailedFunc) (GtkApplication *application, const GError *error);

/* From the first call on, has @failed called on the main thread for each such failure. */
void ks_print_portal_watch (GtkApplication *application, KsPrintFailedFunc failed);

/* The files that were opened or saved last, kept in the settings. */

#pragma once

#include <gio/gio.h>

void ks_recent_add (GFile *file);

/* Keeps @menu filled with an item for each, which activates "win.open-uri". */
void ks_recent_fill_menu (GMenu *menu);

/* The child processes of this one. */

#pragma once

#include <glib.h>

/* The GPid of each, also of those that have ended and are not yet reaped. */
GArray *ks_list_children (void);

/* Kills and reaps all children but those in @spared. Theirs follow, if this process adopts orphans.
 */
void ks_end_descendants (const GArray *spared);

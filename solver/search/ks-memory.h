/* Memory for the searches' large arrays. */

#pragma once

#include <glib.h>

#define KS_HUGE_PAGE ((gsize) 2 << 20)

/* Zeroed, and quick to touch for the first time. Free it with g_free(). */
void *ks_allocate_large (gsize size);

/* Export. */

#pragma once

#include "ui/model/ks-storage.h"

#include <gtk/gtk.h>

#define KS_TYPE_EXCHANGE (ks_exchange_get_type ())
G_DECLARE_FINAL_TYPE (KsExchange, ks_exchange, KS, EXCHANGE, GObject)

/* Adds its commands to @window, which owns it and disposes of it. */
KsExchange *ks_exchange_new (GtkApplicationWindow *window, KsStorage *storage);

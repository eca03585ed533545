/* A headline with a line below it, at a height that does not change with what they say. */

#pragma once

#include "ui/model/play/ks-commentary.h"

#include <gtk/gtk.h>

#define KS_TYPE_STATUS (ks_status_get_type ())
G_DECLARE_FINAL_TYPE (KsStatus, ks_status, KS, STATUS, GtkBox)

/* With no headline, the detail may take both lines. */
void ks_status_show (KsStatus *self, const KsComment *comment);

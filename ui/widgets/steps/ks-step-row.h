/* One step: its number, the piece's form, and what was done. */

#pragma once

#include "solver/board/ks-route.h"

#include <gtk/gtk.h>

#define KS_TYPE_STEP_ROW (ks_step_row_get_type ())
G_DECLARE_FINAL_TYPE (KsStepRow, ks_step_row, KS, STEP_ROW, GtkBox)

/* @remark may be NULL. */
void ks_step_row_show (KsStepRow *self, const KsRoute *route, int number, const char *remark);

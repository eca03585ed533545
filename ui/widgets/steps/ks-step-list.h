/* The steps of a route, a row each. The selected row and the value of an adjustment follow each
 * other. It does no work while it is out of sight.
 *
 * Signals:
 *   char *remark (int step)   for what else to say of a step; NULL for nothing
 *   pointed (int step)        The pointer is over that row, or for -1 over none. */

#pragma once

#include "solver/board/ks-route.h"

#include <adwaita.h>

#define KS_TYPE_STEP_LIST (ks_step_list_get_type ())
G_DECLARE_FINAL_TYPE (KsStepList, ks_step_list, KS, STEP_LIST, AdwBin)

void ks_step_list_follow (KsStepList *self, GtkAdjustment *step);

/* Asks again for the remarks. */
void ks_step_list_refresh (KsStepList *self);

/* @route may be NULL. */
void ks_step_list_set_route (KsStepList *self, const KsRoute *route);

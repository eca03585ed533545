/* What a test set holds, and which test catches which wrong solution. The words are results, so
 * they are the same in every locale. */

#pragma once

#include "solver/judge/ks-test-plan.h"

/* @plan is an array of at least one KsTestCase. Returns NULL if cancelled. */
char *ks_test_report_new (const GPtrArray *plan, GCancellable *cancellable, GError **error);

/* Which tests a set has, before any of them is written. */

#pragma once

#include "solver/board/ks-pack.h"

#include <gio/gio.h>

/* One input file. */
typedef struct
{
  char *name; /* unique in its set; only ASCII letters, digits and hyphens */
  KsPack *pack;
  gboolean is_sample;
} KsTestCase;

/* A whole new set, as an array of KsTestCase. Cancelling cuts its searches short. */
GPtrArray *ks_test_plan_new (const KsRules *rules, guint64 seed, GCancellable *cancellable);

/* A test for each board of @pack. Fails unless one judge allows them all. */
GPtrArray *ks_test_plan_new_for_pack (const KsPack *pack, GError **error);

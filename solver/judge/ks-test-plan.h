/* Which tests a set has, before any of them is written. */

#pragma once

#include "solver/board/ks-pack.h"
#include "solver/judge/ks-test-boards.h"

/* One input file. */
typedef struct
{
  char *name; /* unique in its set; only ASCII letters, digits and hyphens */
  KsPack *pack;
  gboolean is_sample;
} KsTestCase;

/* Is told of each test as soon as it is made. */
typedef void (*KsTestFunc) (const KsTestCase *test, gpointer user_data);

/* A whole new set, as an array of KsTestCase. Cancelling cuts it short. @func may be NULL. */
GPtrArray *ks_test_plan_new (const KsTestGenerator *generator, KsTestFunc func, gpointer user_data);

/* A test for each board of @pack. Fails unless one judge allows them all. */
GPtrArray *ks_test_plan_new_for_pack (const KsPack *pack, GError **error);

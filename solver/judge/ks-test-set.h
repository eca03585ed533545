/* A judge's test data: inputs with their answers, in a folder. */

#pragma once

#include "solver/board/ks-pack.h"

#include <gio/gio.h>

typedef enum
{
  KS_TEST_LAYOUT_OJ,
  KS_TEST_LAYOUT_KATTIS,
  KS_TEST_LAYOUT_YUKICODER,
  KS_N_TEST_LAYOUTS,
} KsTestLayout;

typedef struct
{
  const KsRules *rules; /* of a whole new set; not used with a pack */
  const KsPack *pack;   /* the boards to make tests of, or NULL for a whole new set */
  guint64 seed;
  KsTestLayout layout;
  gboolean overwrites;
} KsTestSetRequest;

/* "oj", "kattis" or "yukicoder". */
const char *ks_test_layout_get_id (KsTestLayout layout);

/* Blocks. Returns a report, in plain text, of what it wrote and which test catches which wrong
 * solution. Unless it is to overwrite, fails with G_IO_ERROR_EXISTS before it writes anything. */
char *ks_test_set_write (const KsTestSetRequest *request, GFile *folder, GCancellable *cancellable,
                         GError **error);

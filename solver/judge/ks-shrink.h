/* Makes a failing input as small as it can, by dropping boards, rows, columns and special squares.
 * Every input that it tries is one that the judge allows. */

#pragma once

#include "solver/board/ks-pack.h"
#include "solver/judge/ks-test-boards.h"

typedef enum
{
  KS_SHRINK_FAILS,
  KS_SHRINK_PASSES,
  KS_SHRINK_STOP, /* There is no more time. */
} KsShrinkReply;

/* Is never asked about an input twice. The last that it says fails is the result. */
typedef KsShrinkReply (*KsShrinkFunc) (const KsPack *boards, gpointer user_data);

/* Returns FALSE if it was stopped. Otherwise no single part of the result can be dropped.
 * @generator gives some smaller boards to try, as a failure can also be far from any smaller one.
 */
gboolean ks_shrink (const KsPack *boards, const KsTestGenerator *generator, KsShrinkFunc func,
                    gpointer user_data);

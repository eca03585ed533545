/* Small changes that make a board better, under any rules. The start and the goal stay where they
 * are, and the board stays complete. */

#pragma once

#include "solver/search/ks-solve.h"

typedef enum
{
  KS_IMPROVE_SOLVABLE,
  KS_IMPROVE_UNIQUE,
  KS_IMPROVE_HARDER,
  KS_IMPROVE_TIDY, /* removes squares that make no difference to the optimal routes */
} KsImprovement;

typedef struct
{
  KsImprovement kind;
  gboolean allows_extensions; /* tiles that the judge lacks, even if the board has none yet */
  guint32 seed;
  int *permille;        /* if not NULL, set atomically to how far the search has got */
  const KsBoard *locks; /* the squares to leave alone; see ks-locks.h */
} KsImproveRequest;

/* The better board. Fails with KS_ERROR_NOT_FOUND and a sentence for the user if there is nothing
 * to do or it found nothing, as ks_board_check_complete() does, and with G_IO_ERROR_CANCELLED. It
 * ends within seconds at any size. */
KsBoard *ks_improve (const KsBoard *board, const KsImproveRequest *request,
                     GCancellable *cancellable, GError **error);

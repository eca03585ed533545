/* Searches for good boards, on all cores. The same request gives the same boards on any machine. */

#pragma once

#include "solver/analysis/ks-difficulty.h"
#include "solver/board/ks-pack.h"
#include "solver/search/ks-solve.h"

typedef struct
{
  const KsRules *rules;
  int rows;
  int columns;
  guint64 seed;
  int count;
  int min_moves; /* 0 for no bound */
  int max_moves;
  gboolean wants_most_moves; /* The best found when the time is up, which alone may vary. */
  gboolean unique;
  gboolean allows_extensions; /* tiles that the judge lacks */
  KsDifficulty difficulty;    /* KS_DIFFICULTY_NONE for any */
  double seconds;
  int n_threads;             /* 0 for one a core */
  int *permille;             /* if not NULL, set atomically to how far it has got */
  void (*found_func) (void); /* if not NULL, called on any thread for each board found */
} KsGenerateRequest;

/* Blocks. Fails with KS_ERROR_NOT_FOUND, saying what the best was and what to relax, and with
 * G_IO_ERROR_CANCELLED. */
KsPack *ks_generate (const KsGenerateRequest *request, GCancellable *cancellable, GError **error);

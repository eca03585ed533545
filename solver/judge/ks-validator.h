/* One judge's input format, checked a byte at a time. Use it through ks-strict.h. */

#pragma once

#include "solver/rules/ks-rules.h"
#include "solver/text/ks-text-error.h"

typedef enum
{
  KS_EXPECT_BOARD, /* or the end, after the first board */
  KS_EXPECT_ROWS,
  KS_EXPECT_COLUMNS,
  KS_EXPECT_SQUARES,
  KS_EXPECT_END,
} KsExpectation;

typedef struct
{
  const KsRules *rules;
  GError *error;            /* the first, or NULL */
  guint64 n_bytes;          /* before the error */
  gboolean is_other_puzzle; /* The letters are those of another puzzle. */

  /* The rest is private. */
  KsExpectation expects;
  KsTextPlace place; /* of the next byte */
  KsTextPlace number_place;
  KsTextPlace board_place;
  KsTextPlace marker_places[KS_N_COMMON_TILES]; /* on line 0 until they are seen */
  int rows;
  int columns;
  gboolean has_board;
  gboolean knows_puzzle;
} KsValidator;

KsValidator ks_validator_begin (const KsRules *rules);
void ks_validator_clear (KsValidator *self);

/* Returns FALSE once there is an error. */
gboolean ks_validator_feed (KsValidator *self, const char *bytes, gsize size);
void ks_validator_end (KsValidator *self);

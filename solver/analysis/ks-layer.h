/* Something about each square of a complete board, as a byte. 0 always stands for nothing. */

#pragma once

#include "solver/search/ks-solve.h"

#define KS_LAYER_SHADES 32

typedef enum
{
  KS_LAYER_ROUTES,      /* bit n: some optimal route stands here in form n */
  KS_LAYER_FROM_START,  /* a distance in one form, as a shade from 1 to KS_LAYER_SHADES */
  KS_LAYER_TO_GOAL,     /* likewise, for a piece put there with the items of the start */
  KS_LAYER_UNREACHABLE, /* 1: not blocked, yet the piece can never stand here */
  KS_LAYER_USELESS,     /* 1: see ks-useless.h */
} KsLayerKind;

typedef struct
{
  int rows;
  int columns;
  guint8 *values; /* row after row */
  int count;      /* of those that are not 0 */
  int *distances; /* for the distance layers, like the values, with KS_NO_ROUTE; else NULL */
  int greatest;   /* of the distances: the last shade */
} KsLayer;

/* @form matters only for distances. NULL if it was cancelled. */
KsLayer *ks_layer_new (const KsBoard *board, KsLayerKind kind, int form, GCancellable *cancellable);
void ks_layer_free (KsLayer *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KsLayer, ks_layer_free)

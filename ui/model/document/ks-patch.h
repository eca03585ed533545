/* The difference between two boards of one shape. It leads from either of them to the other, and
 * its size follows what changed rather than the board. */

#pragma once

#include "solver/board/ks-board.h"

typedef struct KsPatch KsPatch;

KsPatch *ks_patch_new (const KsBoard *a, const KsBoard *b);
void ks_patch_free (KsPatch *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KsPatch, ks_patch_free)

/* The bytes that it holds. */
gsize ks_patch_get_size (const KsPatch *self);

/* Given one of the two boards, returns the other. */
KsBoard *ks_patch_apply (const KsPatch *self, const KsBoard *board);

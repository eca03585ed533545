/* Where on a square the marks of its visits stand: clear of each other, of the rides and skids that
 * cross it, and of the tile's signs. Places are in squares, from the middle. */

#pragma once

#include "solver/rules/ks-rules.h"
#include "ui/draw/ks-viewport.h"

/* More marks than this fill the square, and cannot make way for anything. */
#define KS_MAX_MARKS_ASIDE 4

/* The lines through the middle of a square: a bit for each eighth of a half turn. */
typedef guint8 KsCrossings;

KsCrossings ks_crossing_of_leap (KsOffset leap);

/* The place for mark @index, near the edge. The first is the clearest. */
KsPoint ks_mark_place_aside (const KsTileInfo *tile, KsCrossings crossings, int index);

/* The place for mark @index of @count, where nothing is in the way, in units of a pair's. */
KsPoint ks_mark_place_shared (int index, int count);

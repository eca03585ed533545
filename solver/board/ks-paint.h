/* Painting shapes on a board. A shape passes around the start and the goal, and is cut at the
 * board's edges. Each function returns a new board. */

#pragma once

#include "solver/board/ks-board.h"

typedef enum
{
  KS_MIRROR_NONE = 0,
  KS_MIRROR_LEFT_RIGHT = 1 << 0,
  KS_MIRROR_TOP_BOTTOM = 1 << 1,
} KsMirror;

typedef struct
{
  KsTile tile; /* neither the start nor the goal */
  KsMirror mirror;
} KsBrush;

/* A line without gaps. Where the piece moves only along rows and columns, its squares are joined
 * edge to edge, so that the piece can follow it. */
KsBoard *ks_paint_line (const KsBoard *board, KsBrush brush, KsSquare from, KsSquare to);
KsBoard *ks_paint_area (const KsBoard *board, KsBrush brush, KsArea area);

/* The squares with the tile of @square that are joined to it edge to edge, within @bounds. */
KsBoard *ks_paint_flood (const KsBoard *board, KsBrush brush, KsSquare square, KsArea bounds);

/* Paints @percent of the plain squares, chosen at random. */
KsBoard *ks_paint_scatter (const KsBoard *board, KsBrush brush, int percent, guint32 seed);

/* Copies @clip, a board of the same puzzle, with its top left at @corner. Its start and its goal
 * come out plain. */
KsBoard *ks_paint_stamp (const KsBoard *board, const KsBoard *clip, KsSquare corner);

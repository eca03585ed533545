/* A board's solution on paper: one figure, or for a long route a panel for each part of it. */

#pragma once

#include "ui/export/ks-board-figure.h"

typedef struct
{
  const KsBoard *board; /* not owned */
  KsRoute *route;       /* or NULL */
  char *caption;
  KsRoutePart parts[KS_MAX_ROUTE_PARTS];
  int n_parts; /* as from ks_route_split() */
} KsSolutionFigure;

/* This solves, so it blocks. */
KsSolutionFigure *ks_solution_figure_new (const KsEntry *entry, GCancellable *cancellable);
void ks_solution_figure_free (KsSolutionFigure *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KsSolutionFigure, ks_solution_figure_free)

/* The route in one figure, whose text is also the heading of the panels. */
KsBoardFigure ks_solution_figure_get_whole (const KsSolutionFigure *self, const char *title);

/* 0 if the route is not split. Parts that show only some of the board follow a panel of all of it.
 */
int ks_solution_figure_count_panels (const KsSolutionFigure *self);

/* Draws @count panels from @first on, in rows of @n_columns boxes, of which @box is the first. */
void ks_solution_figure_draw_panels (const KsSolutionFigure *self, int first, int count,
                                     int n_columns, KsPainter *painter, cairo_t *cr,
                                     cairo_rectangle_t box);

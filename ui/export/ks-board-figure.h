/* A board on paper, under its title and a line about it. */

#pragma once

#include "solver/board/ks-pack.h"
#include "ui/export/ks-route-parts.h"

#include <gio/gio.h>

typedef struct
{
  const KsBoard *board;
  const KsRoute *route;    /* or NULL */
  const KsRoutePart *part; /* or NULL, for all of the route and the board */
  const char *title;       /* Each text may be NULL. None is markup. */
  const char *caption;
  const char *note;
  const char *label;      /* in place of a title, for one of several figures under the same */
  gboolean hides_numbers; /* of rows and columns */
} KsBoardFigure;

/* How much of a figure's height is not for its board. */
double ks_board_figure_get_text_height (const KsBoardFigure *self);

/* Draws the text at the top of @box, and returns the rest of it. */
cairo_rectangle_t ks_board_figure_draw_heading (const KsBoardFigure *self, cairo_t *cr,
                                                cairo_rectangle_t box);
void ks_board_figure_draw (const KsBoardFigure *self, KsPainter *painter, cairo_t *cr,
                           cairo_rectangle_t box);

/* "Knight · 8 × 8 · Par 7", or what a draft lacks. Gives the route too, unless @route is NULL. */
char *ks_board_figure_make_caption (const KsEntry *entry, KsRoute **route,
                                    GCancellable *cancellable);

#include "ui/export/ks-solution-figure.h"

#include "ui/shared/ks-phrases.h"

#include <glib/gi18n-lib.h>

KsSolutionFigure *
ks_solution_figure_new (const KsEntry *entry, GCancellable *cancellable)
{
  KsSolutionFigure *self = g_new0 (KsSolutionFigure, 1);

  self->board = entry->board;
  self->caption = ks_board_figure_make_caption (entry, &self->route, cancellable);
  self->n_parts = self->route != NULL ? ks_route_split (self->route, self->board, self->parts) : 1;

  return self;
}

void
ks_solution_figure_free (KsSolutionFigure *self)
{
  ks_route_set (&self->route, NULL);
  g_free (self->caption);
  g_free (self);
}

KsBoardFigure
ks_solution_figure_get_whole (const KsSolutionFigure *self, const char *title)
{
  return (KsBoardFigure){
    .board = self->board,
    .route = self->route,
    .title = title,
    .caption = self->caption,
    .note = self->n_parts == 0 ? _ ("The route is too long to show move by move") : NULL,
  };
}

static int
count_overviews (const KsSolutionFigure *self)
{
  KsArea all = { 0, 0, self->board->rows, self->board->columns };

  for (int i = 0; i < self->n_parts; i++)
    if (!ks_area_equal (self->parts[i].area, all))
      return 1;

  return 0;
}

int
ks_solution_figure_count_panels (const KsSolutionFigure *self)
{
  return self->n_parts > 1 ? count_overviews (self) + self->n_parts : 0;
}

/* With what the piece holds as the part begins, which its picture cannot show. */
static char *
describe_part (const KsRoute *route, KsStretch steps)
{
  KsStep first = ks_route_get_step (route, steps.first);
  int last = ks_route_get_step (route, steps.last).moves;
  g_autofree char *items = ks_phrase_items (ks_route_get_rules (route), first.position);
  g_autofree char *moves = last == first.moves + 1
                               ? g_strdup_printf (_ ("Move %d"), last)
                               : g_strdup_printf (_ ("Moves %d–%d"), first.moves + 1, last);

  return g_strjoin (" · ", moves, items, NULL);
}

static void
draw_panel (const KsSolutionFigure *self, int panel, KsPainter *painter, cairo_t *cr,
            cairo_rectangle_t box)
{
  int index = panel - count_overviews (self);
  g_autofree char *caption = index >= 0 ? describe_part (self->route, self->parts[index].steps)
                                        : g_strdup (_ ("The whole board"));
  KsBoardFigure figure = { .board = self->board, .label = caption };

  if (index >= 0)
    {
      figure.route = self->route;
      figure.part = &self->parts[index];
    }

  ks_board_figure_draw (&figure, painter, cr, box);
}

void
ks_solution_figure_draw_panels (const KsSolutionFigure *self, int first, int count, int n_columns,
                                KsPainter *painter, cairo_t *cr, cairo_rectangle_t box)
{
  for (int i = 0; i < count; i++)
    {
      int row = i / n_columns;

      draw_panel (self, first + i, painter, cr,
                  (cairo_rectangle_t){ box.x + i % n_columns * box.width, box.y + row * box.height,
                                       box.width, box.height });
    }
}

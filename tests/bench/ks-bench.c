#include "tests/bench/ks-bench.h"

#include "ui/model/ks-job.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CLEAR_CORNER 4

double
ks_bench_since (gint64 start)
{
  return (double) (g_get_monotonic_time () - start) / G_TIME_SPAN_MILLISECOND;
}

static int
compare_samples (const void *a, const void *b)
{
  double difference = *(const double *) a - *(const double *) b;

  return (difference > 0) - (difference < 0);
}

double
ks_bench_quantile (double *samples, int n_samples, double fraction)
{
  qsort (samples, n_samples, sizeof *samples, compare_samples);

  return samples[lround ((n_samples - 1) * fraction)];
}

void
ks_bench_row (const char *format, ...)
{
  g_autoptr (GString) row = g_string_new (NULL);
  va_list arguments;

  va_start (arguments, format);
  g_string_vprintf (row, format, arguments);
  va_end (arguments);

  g_string_replace (row, "\t", " | ", 0);
  printf ("| %s |\n", row->str);
  fflush (stdout);
}

void
ks_bench_table (const char *title, const char *headings)
{
  printf ("\n%s\n\n", title);
  ks_bench_row ("%s", headings);
  for (const char *cell = headings; cell != NULL; cell = strchr (cell + 1, '\t'))
    printf ("|---");
  printf ("|\n");
}

static KsTile
find_wall (const KsRules *rules)
{
  for (int tile = 0; tile < rules->n_tiles; tile++)
    if (rules->tiles[tile].passage == KS_PASSAGE_BLOCKED)
      return (KsTile) tile;

  g_error ("%s has no walls", rules->id);
}

static KsBoard *
finish (KsBoardBuilder *builder, KsSquare goal)
{
  ks_board_builder_edit_row (builder, 0)[0] = KS_TILE_START;
  ks_board_builder_edit_row (builder, goal.row)[goal.column] = KS_TILE_GOAL;

  return ks_board_builder_end (builder);
}

KsBoard *
ks_bench_random_board (const KsRules *rules, int side)
{
  const KsTile mix[10] = { find_wall (rules), KS_TILE_SPECIAL, KS_TILE_SPECIAL };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  KsBoardBuilder *builder = ks_board_builder_new (rules, side, side);

  for (int row = 0; row < side; row++)
    {
      KsTile *tiles = ks_board_builder_edit_row (builder, row);

      for (int column = 0; column < side; column++)
        if (MAX (row, column) >= CLEAR_CORNER && MIN (row, column) < side - CLEAR_CORNER)
          tiles[column] = mix[g_rand_int_range (rand, 0, G_N_ELEMENTS (mix))];
    }

  return finish (builder, (KsSquare){ side - 1, side - 1 });
}

/* Lanes between walls that are too thick to jump, each open at the other end from the last. */
KsBoard *
ks_bench_serpentine_board (const KsRules *rules, int side)
{
  int thickness = ks_rules_moves_straight (rules) ? 1 : 2;
  int gap = 2 * thickness;
  KsBoardBuilder *builder = ks_board_builder_new (rules, side, side);

  for (int row = 0; row < side - thickness; row++)
    {
      int stripe = row / thickness;

      if (stripe % 2 == 1)
        memset (ks_board_builder_edit_row (builder, row) + (stripe % 4 == 1 ? 0 : gap),
                find_wall (rules), side - gap);
    }

  return finish (builder, (KsSquare){ side - 1, side / 2 });
}

KsDocument *
ks_bench_new_document (const KsBoard *board)
{
  g_autoptr (KsEntry) entry = ks_entry_new_for_board (board);
  KsDocument *document = ks_document_new (ks_pack_new_for_entry (entry));

  ks_job_wait_for_all ();

  return document;
}

void
ks_bench_paint (KsDocument *document, KsSquare square, KsTile tile)
{
  g_autoptr (KsBoard) board = ks_board_paint (ks_document_get_board (document), square, tile);

  ks_document_set_board (document, board);
}

double
ks_bench_frame (KsPainter *painter, KsScene scene, const KsViewport *viewport)
{
  gint64 start = g_get_monotonic_time ();
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) viewport->width,
                                                         (int) viewport->height);
  cairo_t *cr = cairo_create (surface);

  scene.theme = ks_theme_get (FALSE, FALSE);
  scene.shows_numbers = TRUE;
  ks_painter_draw (painter, cr, &scene, viewport);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);

  return ks_bench_since (start);
}

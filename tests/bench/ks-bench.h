/* What the benchmarks share: a stopwatch, tables, seeded boards and the canvas's frame. */

#pragma once

#include "ui/draw/ks-painter.h"
#include "ui/model/document/ks-document.h"

#define KS_BENCH_VIEWPORT ((KsViewport){ .width = 1600, .height = 1000, .scale = 1 })

/* The milliseconds since @start, a g_get_monotonic_time(). */
double ks_bench_since (gint64 start);

/* Sorts @samples. A @fraction of 0.5 gives the median, and 1 the greatest. */
double ks_bench_quantile (double *samples, int n_samples, double fraction);

/* These print a Markdown table. Tabs part the cells. */
void ks_bench_table (const char *title, const char *headings);
void ks_bench_row (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Square boards, the same on every run, with the start and the goal far apart. */
KsBoard *ks_bench_random_board (const KsRules *rules, int side);
KsBoard *ks_bench_serpentine_board (const KsRules *rules, int side);

/* A document with that one board, already solved. */
KsDocument *ks_bench_new_document (const KsBoard *board);
void ks_bench_paint (KsDocument *document, KsSquare square, KsTile tile);

/* Draws as the canvas does, on a new image, and returns the milliseconds that it took. */
double ks_bench_frame (KsPainter *painter, KsScene scene, const KsViewport *viewport);

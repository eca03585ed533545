/* What long strokes cost on the largest board: memory for the history, and time for each event.
 * And the memory that rotations leave, which the history caps. */

#include "solver/board/ks-transform.h"
#include "tests/bench/ks-bench.h"
#include "ui/model/document/ks-history.h"
#include "ui/model/document/ks-toolbox.h"

#include <malloc.h>

#define N_STROKES 1000
#define N_ROTATIONS 60
#define N_TIMED_STROKES 10
#define EVENTS_PER_STROKE 16

static double
get_heap_megabytes (void)
{
  struct mallinfo2 heap = mallinfo2 ();

  return (double) (heap.uordblks + heap.hblkhd) / 1e6;
}

/* A search under way would count as memory of the history. */
static void
wait_for_answer (KsDocument *document)
{
  while (ks_document_get_answer (document)->kind == KS_ANSWER_PENDING)
    g_main_context_iteration (NULL, TRUE);
}

/* The pointer events of a straight stroke from the top edge to the bottom one. */
static void
plan_stroke (GRand *rand, KsSquare *squares)
{
  int from = g_rand_int_range (rand, 1, KS_MAX_SIDE - 1);
  int to = g_rand_int_range (rand, 1, KS_MAX_SIDE - 1);

  for (int i = 0; i <= EVENTS_PER_STROKE; i++)
    squares[i] = (KsSquare){ (KS_MAX_SIDE - 1) * i / EVENTS_PER_STROKE,
                             from + (to - from) * i / EVENTS_PER_STROKE };
}

static void
measure_memory (KsDocument *document, KsToolbox *toolbox, GRand *rand)
{
  KsSquare squares[EVENTS_PER_STROKE + 1];
  double before;

  wait_for_answer (document);
  before = get_heap_megabytes ();

  for (int stroke = 0; stroke < N_STROKES; stroke++)
    {
      plan_stroke (rand, squares);
      ks_toolbox_begin (toolbox, squares[0], 0);
      ks_toolbox_extend (toolbox, squares[EVENTS_PER_STROKE]);
      ks_toolbox_end (toolbox);
      g_main_context_iteration (NULL, FALSE);
    }

  wait_for_answer (document);
  ks_bench_row ("Memory added by %d strokes (target: under 100)\t%.1f MB", N_STROKES,
                get_heap_megabytes () - before);
}

static double
time_event (KsDocument *document, KsToolbox *toolbox, KsPainter *painter, KsSquare square)
{
  gint64 start = g_get_monotonic_time ();
  KsViewport viewport = KS_BENCH_VIEWPORT;
  const KsAnswer *answer;
  KsScene scene;

  ks_toolbox_extend (toolbox, square);
  g_main_context_iteration (NULL, FALSE);

  answer = ks_document_get_answer (document);
  scene = (KsScene){ .board = ks_document_get_board (document),
                     .route = answer->route,
                     .route_mask = answer->route_mask,
                     .route_is_stale = answer->kind == KS_ANSWER_PENDING };
  ks_viewport_fit (&viewport, scene.board, TRUE);
  ks_bench_frame (painter, scene, &viewport);

  return ks_bench_since (start);
}

static void
measure_events (KsDocument *document, KsToolbox *toolbox, GRand *rand)
{
  g_autoptr (KsPainter) painter = ks_painter_new ();
  KsSquare squares[EVENTS_PER_STROKE + 1];
  double events[N_TIMED_STROKES * EVENTS_PER_STROKE];
  double releases[N_TIMED_STROKES];
  int n_events = 0;

  for (int stroke = 0; stroke < N_TIMED_STROKES; stroke++)
    {
      gint64 start;

      plan_stroke (rand, squares);
      ks_toolbox_begin (toolbox, squares[0], 0);
      for (int i = 1; i <= EVENTS_PER_STROKE; i++)
        events[n_events++] = time_event (document, toolbox, painter, squares[i]);

      start = g_get_monotonic_time ();
      ks_toolbox_end (toolbox);
      releases[stroke] = ks_bench_since (start);
    }

  ks_bench_row ("A pointer event and its frame, median\t%.1f ms",
                ks_bench_quantile (events, n_events, 0.5));
  ks_bench_row ("The same, 95th percentile\t%.1f ms", ks_bench_quantile (events, n_events, 0.95));
  ks_bench_row ("Ending a stroke, median\t%.1f ms",
                ks_bench_quantile (releases, N_TIMED_STROKES, 0.5));
}

static void
measure_rotations (const KsEntry *entry)
{
  g_autoptr (KsHistory) history = ks_history_new (ks_pack_new_for_entry (entry));
  double before = get_heap_megabytes ();
  int n_undone = 0;

  for (int i = 0; i < N_ROTATIONS; i++)
    {
      g_autoptr (KsBoard) turned = ks_board_transform (
          ks_pack_get (ks_history_get_pack (history), 0)->board, KS_TURN_CLOCKWISE);

      ks_history_set_board (history, 0, turned, NULL);
    }

  ks_bench_row ("Memory added by %d rotations, with the turned board\t%.0f MB", N_ROTATIONS,
                get_heap_megabytes () - before);
  ks_bench_row ("What the history counts of that (limit: %.0f)\t%.0f MB",
                (double) KS_HISTORY_MAX_SIZE / 1e6, (double) ks_history_get_size (history) / 1e6);

  for (; ks_history_can_undo (history); n_undone++)
    ks_history_undo (history);
  ks_bench_row ("Rotations that can be undone\t%d", n_undone);
}

int
main (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (KsBoard) board = ks_bench_random_board (ks_rules_get (0), KS_MAX_SIDE);
  g_autoptr (KsEntry) entry = ks_entry_new_for_board (board);
  g_autoptr (KsDocument) document = ks_document_new (ks_pack_new_for_entry (entry));
  g_autoptr (KsToolbox) toolbox = ks_toolbox_new (document);

  ks_toolbox_set_tile (toolbox, KS_TILE_SPECIAL);
  ks_bench_table ("Strokes from edge to edge of a 4096x4096 board, and rotations.",
                  "Measure\tResult");
  measure_events (document, toolbox, rand);
  measure_memory (document, toolbox, rand);
  measure_rotations (entry);

  return 0;
}

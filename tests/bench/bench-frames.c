/* The time to draw a frame with its route, at the zoom where that takes longest. */

#include "solver/search/ks-solve.h"
#include "tests/bench/ks-bench.h"

#define SMALL_SIDE 500
#define ZOOM_STEP 1.2 /* a notch of the wheel */
#define FRAMES_PER_ZOOM 7

typedef KsBoard *(*MakeBoard) (const KsRules *rules, int side);

typedef struct
{
  int moves;
  double first;  /* the first frame, fitted */
  double worst;  /* the greatest of the medians */
  double square; /* the zoom that had it */
} Result;

/* Pans by a pixel between frames, with the middle of the route in view. */
static double
time_zoom (KsPainter *painter, KsScene scene, KsViewport viewport)
{
  KsSquare middle = ks_route_get_step (scene.route, scene.step).position.square;
  KsPoint shift =
      ks_viewport_find_centering_pan (&viewport, scene.board, middle.row, middle.column);
  double samples[FRAMES_PER_ZOOM];

  for (int i = 0; i < FRAMES_PER_ZOOM; i++)
    {
      ks_viewport_pan (&viewport, scene.board, shift.x, shift.y);
      samples[i] = ks_bench_frame (painter, scene, &viewport);
      shift = (KsPoint){ 1, 1 };
    }

  return ks_bench_quantile (samples, FRAMES_PER_ZOOM, 0.5);
}

static Result
time_scene (KsScene scene)
{
  g_autoptr (KsPainter) painter = ks_painter_new ();
  KsViewport viewport = KS_BENCH_VIEWPORT;
  Result result = { .moves = ks_route_get_moves (scene.route) };
  double previous = 0;

  scene.step = result.moves / 2;
  scene.playhead.is_followed = TRUE;
  ks_viewport_fit (&viewport, scene.board, TRUE);
  result.first = ks_bench_frame (painter, scene, &viewport);

  ks_viewport_zoom (&viewport, scene.board, 1.0 / KS_MAX_SIDE, 0, 0);
  while (viewport.square > previous)
    {
      double median = time_zoom (painter, scene, viewport);

      if (median > result.worst)
        {
          result.worst = median;
          result.square = viewport.square;
        }
      previous = viewport.square;
      ks_viewport_zoom (&viewport, scene.board, ZOOM_STEP, 0, 0);
    }

  return result;
}

static Result
time_board (const KsRules *rules, MakeBoard make_board, int side)
{
  g_autoptr (KsBoard) board = make_board (rules, side);
  g_autoptr (KsRoute) route = ks_solve_route (board, ks_board_get_start_position (board), NULL);
  g_autoptr (KsRouteMask) route_mask = NULL;

  g_assert_nonnull (route);
  route_mask = ks_route_mask_new (board, route);

  return time_scene ((KsScene){ .board = board, .route = route, .route_mask = route_mask });
}

static void
compare_sizes (const KsRules *rules, const char *name, MakeBoard make_board)
{
  Result small = time_board (rules, make_board, SMALL_SIDE);
  Result large = time_board (rules, make_board, KS_MAX_SIDE);

  ks_bench_row ("%s, %s\t%.1f (%.3g px)\t%.1f (%.3g px)\t%.2f\t%.1f\t%d", rules->name, name,
                small.worst, small.square, large.worst, large.square, large.worst / small.worst,
                large.first, large.moves);
}

int
main (void)
{
  ks_bench_table ("Milliseconds for a 1600x1000 frame at the slowest zoom. "
                  "Targets: under 16, and a ratio of at most 2.",
                  "Board\t500x500\t4096x4096\tRatio\tFirst frame at 4096\tMoves at 4096");

  for (int i = 0; i < ks_rules_count (); i++)
    {
      compare_sizes (ks_rules_get (i), "random", ks_bench_random_board);
      compare_sizes (ks_rules_get (i), "serpentine", ks_bench_serpentine_board);
    }

  return 0;
}

#include "ui/draw/ks-viewport.h"

#include <math.h>

#define N_CASES 400

typedef void (*Property) (GRand *rand, const KsBoard *board, KsViewport viewport);

static int
pick_side (GRand *rand)
{
  return g_rand_int_range (rand, 1, g_rand_boolean (rand) ? 20 : 1500);
}

/* Checks a property on fitted viewports of many shapes and scales. */
static void
check (Property property)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < N_CASES; i++)
    {
      int rows = pick_side (rand);
      g_autoptr (KsBoard) board = ks_board_new (ks_rules_knight (), rows, pick_side (rand));
      KsViewport viewport = { .scale = 1 + i % 5 * 0.25 };

      viewport.width = g_rand_int_range (rand, 300, 1600);
      viewport.height = g_rand_int_range (rand, 300, 1000);
      ks_viewport_fit (&viewport, board, i % 2);
      property (rand, board, viewport);
    }
}

static void
assert_whole (double pixels)
{
  g_assert_cmpfloat_with_epsilon (pixels, round (pixels), 1e-6);
}

static void
assert_snapped (const KsViewport *viewport)
{
  assert_whole (viewport->x * viewport->scale);
  assert_whole (viewport->y * viewport->scale);
  if (viewport->square * viewport->scale >= 3)
    assert_whole (viewport->square * viewport->scale);
}

static void
fit_centers (GRand *rand, const KsBoard *board, KsViewport viewport)
{
  KsArea visible = ks_viewport_get_visible (&viewport, board);

  assert_snapped (&viewport);
  g_assert_true (ks_viewport_shows_all (&viewport, board));
  g_assert_cmpint (visible.rows, ==, board->rows);
  g_assert_cmpint (visible.columns, ==, board->columns);
  g_assert_cmpfloat (viewport.square, <=, 112);
  g_assert_cmpfloat_with_epsilon (2 * viewport.x + board->columns * viewport.square, viewport.width,
                                  1.01);
  g_assert_cmpfloat_with_epsilon (2 * viewport.y + board->rows * viewport.square, viewport.height,
                                  1.01);
}

static void
zoom_keeps_anchor (GRand *rand, const KsBoard *board, KsViewport viewport)
{
  KsPoint anchor = { viewport.width / 2, viewport.height / 2 };
  KsViewport zoomed = viewport;

  ks_viewport_zoom (&zoomed, board, g_rand_double_range (rand, 0.5, 3), anchor.x, anchor.y);
  assert_snapped (&zoomed);
  g_assert_cmpfloat_with_epsilon (
      zoomed.x + (anchor.x - viewport.x) / viewport.square * zoomed.square, anchor.x, 0.51);
  g_assert_cmpfloat_with_epsilon (
      zoomed.y + (anchor.y - viewport.y) / viewport.square * zoomed.square, anchor.y, 0.51);
}

static void
zoom_to_limit (KsViewport *viewport, const KsBoard *board, double factor)
{
  double previous;

  do
    {
      previous = viewport->square;
      ks_viewport_zoom (viewport, board, factor, 0, 0);
      assert_snapped (viewport);
    }
  while (viewport->square != previous);
}

static void
small_zooms_reach_limits (GRand *rand, const KsBoard *board, KsViewport viewport)
{
  double fitted = viewport.square;

  zoom_to_limit (&viewport, board, 1.01);
  g_assert_cmpfloat_with_epsilon (viewport.square, 224, 1);
  zoom_to_limit (&viewport, board, 0.99);
  g_assert_cmpfloat (viewport.square, <=, fitted / 1.9);
  g_assert_cmpfloat (viewport.square, >, fitted / 5);
}

static void
pan_keeps_board_in_view (GRand *rand, const KsBoard *board, KsViewport viewport)
{
  KsArea visible;

  ks_viewport_pan (&viewport, board, g_rand_boolean (rand) ? 1e6 : -1e6, 0);
  ks_viewport_pan (&viewport, board, 0, g_rand_boolean (rand) ? 1e6 : -1e6);
  visible = ks_viewport_get_visible (&viewport, board);
  assert_snapped (&viewport);
  g_assert_cmpint (visible.rows, >, 0);
  g_assert_cmpint (visible.columns, >, 0);
}

static void
reveal_shows_square (GRand *rand, const KsBoard *board, KsViewport viewport)
{
  int row = g_rand_int_range (rand, 0, board->rows);
  KsSquare square = { row, g_rand_int_range (rand, 0, board->columns) };
  KsViewport fitted = viewport;
  KsPoint center;

  ks_viewport_reveal (&viewport, board, square);
  g_assert_cmpfloat (viewport.x, ==, fitted.x);
  g_assert_cmpfloat (viewport.y, ==, fitted.y);

  ks_viewport_zoom (&viewport, board, 40, 0, 0);
  ks_viewport_reveal (&viewport, board, square);
  center = ks_viewport_get_center (&viewport, square);
  g_assert_true (center.x > 0 && center.x < viewport.width);
  g_assert_true (center.y > 0 && center.y < viewport.height);
  g_assert_true (
      ks_square_equal (ks_viewport_get_square_at (&viewport, center.x, center.y), square));
}

static void
property_cb (gconstpointer property)
{
  check (*(const Property *) property);
}

static void
test_drag_stops_at_the_last_square (void)
{
  g_autoptr (KsBoard) board = ks_board_new (ks_rules_knight (), 60, 60);
  KsViewport viewport = { 800, 600, 1, -1000, -1000, 40 };
  KsPoint forward = ks_viewport_limit_drag (&viewport, board, -5000, -5000);
  KsPoint back = ks_viewport_limit_drag (&viewport, board, 5000, 5000);

  g_assert_cmpfloat (viewport.x + forward.x + 60 * 40, ==, 800);
  g_assert_cmpfloat (viewport.y + forward.y + 60 * 40, ==, 600);
  g_assert_cmpfloat (viewport.x + back.x, ==, ks_ruler_get_width (board));
  g_assert_cmpfloat (viewport.y + back.y, ==, KS_RULER_HEIGHT);

  /* A board that was panned further is left there. */
  viewport.x = -2000;
  g_assert_cmpfloat (ks_viewport_limit_drag (&viewport, board, -10, 0).x, ==, 0);
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *path;
    Property property;
  } tests[] = {
    { "/viewport/fit", fit_centers },
    { "/viewport/zoom/anchor", zoom_keeps_anchor },
    { "/viewport/zoom/limits", small_zooms_reach_limits },
    { "/viewport/pan", pan_keeps_board_in_view },
    { "/viewport/reveal", reveal_shows_square },
  };

  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (tests); i++)
    g_test_add_data_func (tests[i].path, &tests[i].property, property_cb);
  g_test_add_func ("/viewport/drag", test_drag_stops_at_the_last_square);

  return g_test_run ();
}

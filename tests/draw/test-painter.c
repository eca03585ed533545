#include "tests/draw/ks-picture.h"
#include "tests/support/ks-test.h"
#include "ui/draw/route/ks-route-layout.h"

#include <cairo-svg.h>
#include <string.h>

/* A tank board whose only route runs along every other row. @side is one more than a multiple of 4.
 */
static KsBoard *
new_serpentine (int side)
{
  KsBoardBuilder *builder = ks_board_builder_new (ks_rules_tank (), side, side);
  KsTile steel;

  g_assert_true (ks_rules_find_tile (ks_rules_tank (), 'S', &steel));
  for (int row = 1; row < side; row += 2)
    memset (ks_board_builder_edit_row (builder, row) + (row % 4 == 3), steel, side - 1);
  ks_board_builder_edit_row (builder, 0)[0] = KS_TILE_START;
  ks_board_builder_edit_row (builder, side - 1)[side - 1] = KS_TILE_GOAL;

  return ks_board_builder_end (builder);
}

static void
test_ledge_only_under_a_square (void)
{
  g_autoptr (KsBoard) board = ks_test_board ("X.S/XXG");
  KsViewport viewport = fit (board);
  g_autoptr (Picture) picture = render (scene_of (board, NULL), viewport);
  KsPoint under_hole = { viewport.x + viewport.square / 2, viewport.y + viewport.square + 2 };
  KsPoint under_plain = { under_hole.x + viewport.square, under_hole.y };

  g_assert_cmphex (probe (picture, under_hole), ==, 0xffffffff);
  g_assert_cmphex (probe (picture, under_plain), !=, 0xffffffff);
}

static void
test_piece_hides_the_flag (void)
{
  g_autoptr (KsBoard) board = ks_test_board ("..G/S..");
  g_autoptr (KsRoute) route = solve (board);
  KsViewport viewport = fit (board);
  KsPoint goal = ks_viewport_get_center (&viewport, board->goal);
  KsScene scenes[] = { scene_of (board, route), scene_of (board, route), scene_of (board, NULL) };

  scenes[1].step = 1;
  scenes[2].hides_piece = scenes[2].is_won = TRUE;
  for (gsize i = 0; i < G_N_ELEMENTS (scenes); i++)
    {
      g_autoptr (Picture) picture = render (scenes[i], viewport);

      g_assert_cmpint (
          has_color_near (picture, goal, (int) viewport.square / 2, ks_color_from_rgb (0x1f9460)),
          ==, i == 0);
    }
}

static void
test_no_seams (void)
{
  static const double squares[] = { 0.3, 0.9, 1, 2.4, 4, 5, 7.3, 16, 33.5 };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (KsBoard) board = ks_test_random_board (rand, ks_rules_tank (), 400, 400);

  for (gsize i = 0; i < G_N_ELEMENTS (squares) * 3; i++)
    {
      KsViewport viewport = { 80, 80, 1 + (double) (i % 3) / 2, -17, -11, squares[i / 3] };
      g_autoptr (Picture) picture = render (scene_of (board, NULL), viewport);
      int side = cairo_image_surface_get_width (picture);

      for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++)
          g_assert_cmphex (probe (picture, (KsPoint){ x, y }) >> 24, ==, 0xff);
    }
}

static void
test_edit_shows_on_its_square (void)
{
  g_autoptr (KsBoard) board = ks_board_new (ks_rules_knight (), 30, 30);
  KsSquare square = { 5, 7 };
  g_autoptr (KsBoard) edited = ks_board_paint (board, square, KS_TILE_SPECIAL);

  for (int size = 1; size <= 9; size++)
    {
      KsViewport viewport = { 80, 80, 1, -2, -3, size };
      g_autoptr (Picture) before = render (scene_of (board, NULL), viewport);
      g_autoptr (Picture) after = render (scene_of (edited, NULL), viewport);

      for (int y = 0; y < viewport.height; y++)
        for (int x = 0; x < viewport.width; x++)
          g_assert_cmpint (
              probe (before, (KsPoint){ x, y }) != probe (after, (KsPoint){ x, y }), ==,
              ks_square_equal (ks_viewport_get_square_at (&viewport, x + 0.5, y + 0.5), square));
    }
}

static void
test_used_painter_equals_fresh (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  g_autoptr (KsPainter) painter = ks_painter_new ();
  g_autoptr (KsBoard) board = NULL;

  for (int i = 0; i < 48; i++)
    {
      KsViewport viewport = { 200, 200, 1, 0, 0, i % 8 == 5 ? 12 : 0.9 / (1 << i % 6) };
      g_autoptr (KsBoard) previous =
          i % 12 == 0 ? ks_test_random_board (rand, ks_rules_get (i / 24), 150 + i, 131)
                      : ks_board_ref (board);
      KsBoardBuilder *builder = ks_board_builder_new_from (previous);
      int row = g_rand_int_range (rand, 0, previous->rows);
      g_autoptr (KsBoard) edited = NULL;
      g_autoptr (Picture) used = NULL;
      g_autoptr (Picture) fresh = NULL;
      KsScene scene;

      memset (ks_board_builder_edit_row (builder, row), KS_TILE_SPECIAL, previous->columns);
      edited = ks_board_builder_end (builder);
      ks_board_set (&board, edited);
      scene = scene_of (board, NULL);
      scene.theme = ks_theme_get (i > 40, FALSE);
      used = render_with (painter, scene, viewport);
      fresh = render (scene, viewport);
      g_assert_true (are_equal (used, fresh));
    }
}

static void
test_moves_have_their_forms_color (void)
{
  g_autoptr (KsBoard) board = ks_test_board ("...G/.RR./.RR./S...");
  g_autoptr (KsRoute) route = solve (board);
  KsScene scene = scene_of (board, route);
  KsViewport viewport = fit (board);
  g_autoptr (Picture) picture = render (scene, viewport);

  for (int number = 1; number <= 2; number++)
    {
      KsStep step = ks_route_get_step (route, number);
      KsPoint from = ks_viewport_get_center (&viewport, step.before.square);
      KsPoint to = ks_viewport_get_center (&viewport, step.position.square);

      for (int form = 0; form < 2; form++)
        g_assert_cmpint (has_color_near (picture,
                                         (KsPoint){ (from.x + to.x) / 2, (from.y + to.y) / 2 }, 5,
                                         ks_theme_get_form_color (scene.theme, form)),
                         ==, form == step.before.form);
    }
}

static void
test_both_visits_show (void)
{
  g_autoptr (KsBoard) board = ks_test_board ("RRS./RRGR");
  g_autoptr (KsRoute) route = solve (board);
  KsScene scene = scene_of (board, route);
  KsViewport viewport = fit (board);
  g_auto (KsRouteLayout) layout = { 0 };

  ks_route_layout_init (&layout, &scene, &viewport);
  g_assert_cmpuint (layout.steps->len, ==, 8);

  for (guint i = 0; i < layout.steps->len; i++)
    {
      KsPosition position = ks_route_layout_get_step (&layout, i)->position;
      KsPoint a = ks_route_layout_locate (&layout, position);

      g_assert_true (
          ks_square_equal (ks_viewport_get_square_at (&viewport, a.x, a.y), position.square));
      for (guint j = 0; j < i; j++)
        {
          KsPoint b =
              ks_route_layout_locate (&layout, ks_route_layout_get_step (&layout, j)->position);

          g_assert_cmpfloat (ks_point_distance (a, b), >, 2 * layout.radius);
        }
    }
}

static void
test_shot_clears_brick (void)
{
  g_autoptr (KsBoard) board = ks_test_board ("YBEB/EERE/SSTE");
  g_autoptr (KsBoard) cleared = ks_test_board ("YEEB/EERE/SSTE");
  g_autoptr (KsRoute) route = solve (board);
  KsViewport viewport = fit (board);

  for (int step = 0; step <= 1; step++)
    {
      KsScene scene = scene_of (board, route);
      g_autoptr (Picture) with_brick = NULL;
      g_autoptr (Picture) without = NULL;

      scene.step = step;
      with_brick = render (scene, viewport);
      scene.board = cleared;
      without = render (scene, viewport);
      g_assert_cmpint (are_equal (with_brick, without), ==, step == 1);
    }
}

static void
test_crowded_route_is_a_route_mask (void)
{
  g_autoptr (KsBoard) board = new_serpentine (441);
  g_autoptr (KsRoute) route = solve (board);
  g_autoptr (KsRouteMask) route_mask = ks_route_mask_new (board, route);
  KsScene scene = scene_of (board, route);
  KsViewport viewport = { 441, 441, 1, 0, 0, 1 };
  g_autoptr (Picture) bare = render (scene_of (board, NULL), viewport);
  g_autoptr (Picture) own = render (scene, viewport);
  g_autoptr (Picture) given = NULL;

  scene.route_mask = route_mask;
  given = render (scene, viewport);
  g_assert_true (are_equal (own, given));

  for (int row = 0; row < board->rows; row++)
    g_assert_cmpint (probe (own, (KsPoint){ 200, row }) != probe (bare, (KsPoint){ 200, row }), ==,
                     row % 2 == 0);
}

static void
test_goal_is_findable_far_out (void)
{
  g_autoptr (KsBoard) empty = ks_board_new (ks_rules_knight (), 2000, 2000);
  g_autoptr (KsBoard) board = ks_board_paint (empty, (KsSquare){ 777, 1234 }, KS_TILE_GOAL);
  KsScene scene = scene_of (board, NULL);
  KsViewport viewport = fit (board);
  g_autoptr (Picture) picture = render (scene, viewport);

  g_assert_true (has_color_near (picture, ks_viewport_get_center (&viewport, board->goal), 11,
                                 ks_theme_get_color (scene.theme, KS_INK_GOAL)));
}

static void
test_stale_route_stays_on_board (void)
{
  g_autoptr (KsBoard) earlier = ks_test_board ("YEEEEEEET");
  g_autoptr (KsRoute) route = solve (earlier);
  static const char *const boards[] = { "YET", "S.G" };

  for (gsize i = 0; i < G_N_ELEMENTS (boards); i++)
    {
      g_autoptr (KsBoard) board = ks_test_board (boards[i]);
      KsScene scene = scene_of (board, NULL);
      KsViewport viewport = { 400, 40, 1, 0, 0, 40 };
      g_autoptr (Picture) bare = render (scene, viewport);
      g_autoptr (Picture) picture = NULL;

      scene.route = route;
      scene.route_is_stale = TRUE;
      picture = render (scene, viewport);
      g_assert_cmpint (are_equal (picture, bare), ==, board->rules != earlier->rules);
      g_assert_cmphex (probe (picture, (KsPoint){ 140, 20 }), ==, 0);
    }
}

static void
test_numbers_stay_pinned (void)
{
  g_autoptr (KsBoard) board = ks_board_new (ks_rules_knight (), 50, 50);
  KsScene scene = scene_of (board, NULL);
  KsViewport viewport = { 200, 200, 1, -400, -400, 40 };
  g_autoptr (Picture) bare = render (scene, viewport);
  g_autoptr (Picture) numbered = NULL;

  scene.shows_numbers = TRUE;
  numbered = render (scene, viewport);
  g_assert_cmphex (probe (numbered, (KsPoint){ 100, 2 }), !=, probe (bare, (KsPoint){ 100, 2 }));
  g_assert_cmphex (probe (numbered, (KsPoint){ 2, 100 }), !=, probe (bare, (KsPoint){ 2, 100 }));
  g_assert_cmphex (probe (numbered, (KsPoint){ 100, 100 }), ==,
                   probe (bare, (KsPoint){ 100, 100 }));
}

static cairo_status_t
write_cb (void *text, const unsigned char *data, unsigned int length)
{
  g_string_append_len (text, (const char *) data, length);
  return CAIRO_STATUS_SUCCESS;
}

static void
test_svg_is_vector_while_small (void)
{
  for (int side = 5; side <= 105; side += 100)
    {
      g_autoptr (KsBoard) board = new_serpentine (side);
      g_autoptr (KsRoute) route = solve (board);
      g_autoptr (KsPainter) painter = ks_painter_new ();
      g_autoptr (GString) svg = g_string_new (NULL);
      KsViewport viewport = fit (board);
      g_autoptr (Picture) surface =
          cairo_svg_surface_create_for_stream (write_cb, svg, viewport.width, viewport.height);

      draw (painter, surface, scene_of (board, route), viewport);
      cairo_surface_finish (surface);
      g_assert_nonnull (strstr (svg->str, "<path"));
      g_assert_cmpint (strstr (svg->str, "<image") != NULL, ==, side > 5);
    }
}

static KsScene
follow (const KsBoard *board, const KsRoute *route, int step)
{
  KsScene scene = scene_of (board, route);

  scene.step = step;
  scene.playhead.is_followed = TRUE;

  return scene;
}

static gboolean
has_full_mark (Picture *picture, const KsScene *scene, const KsViewport *viewport, int number)
{
  KsSquare square = ks_route_get_step (scene->route, number).position.square;

  return has_color_near (picture, ks_viewport_get_center (viewport, square), 6,
                         ks_theme_get_form_color (scene->theme, 0));
}

static void
test_focus_follows_long_routes (void)
{
  g_autoptr (KsBoard) small = new_serpentine (9);
  g_autoptr (KsRoute) short_route = solve (small);
  g_autoptr (KsBoard) board = new_serpentine (13);
  g_autoptr (KsRoute) route = solve (board);
  int moves = ks_route_get_moves (route);
  KsScene scene = follow (small, short_route, 9);
  KsViewport viewport = { .square = 50 };

  g_assert_cmpint (ks_focus_choose (&scene, &viewport).stretch.last, ==, 0);

  for (int step = 0; step <= moves; step++)
    {
      KsFocus roomy;
      KsFocus cramped;

      scene = follow (board, route, step);
      roomy = ks_focus_choose (&scene, &viewport);
      cramped = ks_focus_choose (&scene, &(KsViewport){ .square = KS_SQUARE_FOR_FOCUS });
      g_assert_cmpint (roomy.stretch.first, ==, MAX (step - 2, 0));
      g_assert_cmpint (roomy.stretch.last, ==, MIN (step + 4, moves));
      g_assert_cmpint (cramped.stretch.first, ==, MAX (step - 1, 0));
      g_assert_cmpint (cramped.stretch.last, ==, MIN (step + 1, moves));
      g_assert_cmpint (ks_focus_get_emphasis (&roomy, step), ==, KS_EMPHASIS_LAST);
    }

  g_assert_cmpint (ks_focus_choose (&scene, &(KsViewport){ .square = 5 }).stretch.last, ==, 0);
}

static void
test_only_focus_and_pointed_are_in_full (void)
{
  g_autoptr (KsBoard) board = new_serpentine (13);
  g_autoptr (KsRoute) route = solve (board);
  KsScene scene = scene_of (board, route);
  KsViewport viewport = fit (board);
  g_autoptr (Picture) picture = NULL;

  scene.focus = (KsStretch){ 20, 30 };
  scene.playhead.n_pointed = ks_route_find_visits (
      route, ks_route_get_step (route, 60).position.square, scene.playhead.pointed, KS_MAX_POINTED);
  g_assert_cmpint (scene.playhead.n_pointed, ==, 1);
  picture = render (scene, viewport);

  /* The moves to and from the pointed step touch its neighbours. */
  for (int number = 2; number < ks_route_get_moves (route); number++)
    if (number != 59 && number != 61)
      g_assert_cmpint (has_full_mark (picture, &scene, &viewport, number), ==,
                       (number >= 20 && number <= 30) || number == 60);
}

static void
test_better_moves_run_beside_the_route (void)
{
  g_autoptr (KsBoard) board = ks_test_board ("YEET/EEEE");
  g_autoptr (KsRoute) route = solve (board);
  KsScene scene = scene_of (board, route);
  KsViewport viewport = fit (board);
  KsColor green = ks_theme_get_color (scene.theme, KS_INK_GOAL);
  KsStep along = ks_route_get_step (route, 2);
  KsPoint middle = ks_point_mix (ks_viewport_get_center (&viewport, along.before.square),
                                 ks_viewport_get_center (&viewport, along.position.square), 0.5);
  KsPoint beside = { middle.x, middle.y + viewport.square * 0.33 };
  KsPoint landing = ks_viewport_get_center (&viewport, along.position.square);
  KsPoint tip = { landing.x, beside.y };
  g_autoptr (Picture) plain = render (scene, viewport);
  g_autoptr (Picture) compared = NULL;

  scene.better = (KsBetterMoves){ { along }, 1 };
  compared = render (scene, viewport);
  g_assert_cmphex (probe (compared, middle), ==, probe (plain, middle));
  g_assert_false (has_color_near (plain, beside, 2, green));
  g_assert_true (has_color_near (compared, beside, 2, green));
  g_assert_false (has_color_near (plain, tip, 2, green));
  g_assert_true (has_color_near (compared, tip, 2, green));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/painter/tiles/no-seams", test_no_seams);
  g_test_add_func ("/painter/tiles/ledge", test_ledge_only_under_a_square);
  g_test_add_func ("/painter/tiles/flag", test_piece_hides_the_flag);
  g_test_add_func ("/painter/tiles/edit", test_edit_shows_on_its_square);
  g_test_add_func ("/painter/tiles/used-equals-fresh", test_used_painter_equals_fresh);
  g_test_add_func ("/painter/route/colors", test_moves_have_their_forms_color);
  g_test_add_func ("/painter/route/both-visits", test_both_visits_show);
  g_test_add_func ("/painter/route/focus", test_focus_follows_long_routes);
  g_test_add_func ("/painter/route/in-full", test_only_focus_and_pointed_are_in_full);
  g_test_add_func ("/painter/route/shot", test_shot_clears_brick);
  g_test_add_func ("/painter/route/mask", test_crowded_route_is_a_route_mask);
  g_test_add_func ("/painter/route/stale", test_stale_route_stays_on_board);
  g_test_add_func ("/painter/goal-marker", test_goal_is_findable_far_out);
  g_test_add_func ("/painter/pinned-numbers", test_numbers_stay_pinned);
  g_test_add_func ("/painter/better-moves", test_better_moves_run_beside_the_route);
  g_test_add_func ("/painter/svg", test_svg_is_vector_while_small);

  return g_test_run ();
}

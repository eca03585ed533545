/* Boards and routes under users' rules. */

#include "tests/draw/ks-picture.h"
#include "tests/support/ks-random-rules.h"
#include "tests/support/ks-test.h"
#include "ui/draw/art/ks-art.h"
#include "ui/draw/board/ks-shading-painter.h"
#include "ui/draw/route/ks-game-marks.h"
#include "ui/draw/route/ks-route-layout.h"

#define N_SEEDS 60
#define MAX_POSITIONS 20000

#define TILES "\ntile .: plain\ntile S: start\ntile G: goal\ntile #: wall"
#define WALKER "piece walker: W" TILES

static KsBoard *
new_board (const char *definition, const char *rows)
{
  return ks_test_board_of (ks_test_rules ("Test", definition), rows);
}

/* The start and the goal at the ends of the longest row, with @letter between. */
static KsBoard *
new_long_row (const char *definition, char letter)
{
  g_autofree char *between = g_strnfill (KS_MAX_USER_SIDE - 2, letter);
  g_autofree char *row = g_strconcat ("S", between, "G", NULL);

  return new_board (definition, row);
}

static gboolean
has_route_at (Picture *picture, const KsViewport *viewport, KsSquare square, int reach)
{
  return has_color_near (picture, ks_viewport_get_center (viewport, square), reach,
                         ks_theme_get_form_color (ks_theme_get (FALSE, FALSE), 0));
}

static void
test_line_shows_without_its_ends (void)
{
  static const double squares[] = { 1, 9, 40, 224 };
  const KsSquare middle = { 0, 300 };

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (squares); i++)
    {
      g_autoptr (KsBoard) board = i % 2 == 0 ? new_long_row ("piece rook: R" TILES, '.')
                                             : new_long_row (WALKER "\ntile ~: ice", '~');
      g_autoptr (KsRoute) route = solve (board);
      double square = squares[i / 2];
      KsViewport viewport = { 80, 80, 1, 40 - 300.5 * square, 40 - square / 2, square };
      g_autoptr (Picture) picture = render (scene_of (board, route), viewport);

      g_assert_cmpint (ks_route_get_length (route), ==, 1);
      g_assert_true (has_route_at (picture, &viewport, middle, 1));
    }
}

static void
test_jump_is_dotted_beside_the_line (void)
{
  g_autoptr (KsBoard) board = new_board (WALKER "\ntile @: portal", "S@###@G");
  g_autoptr (KsRoute) route = solve (board);
  KsViewport viewport = fit (board);
  g_autoptr (Picture) picture = render (scene_of (board, route), viewport);
  KsPoint middle = ks_viewport_get_center (&viewport, (KsSquare){ 0, 3 });
  KsColor color = ks_art_get_sign_color (ks_theme_get (FALSE, FALSE), board->rules,
                                         ks_board_get (board, (KsSquare){ 0, 1 }));
  int n_dots = 0;
  gboolean was_on_dot = FALSE;

  g_assert_false (has_route_at (picture, &viewport, (KsSquare){ 0, 3 }, 5));

  for (int x = -30; x <= 30; x++)
    {
      gboolean is_on_dot = FALSE;

      for (int y = 0; y < viewport.square / 2; y++)
        is_on_dot |= has_color_near (picture, (KsPoint){ middle.x + x, middle.y - y }, 0, color);
      n_dots += is_on_dot && !was_on_dot;
      was_on_dot = is_on_dot;
    }
  g_assert_cmpint (n_dots, >, 4);
}

static void
test_piece_goes_through_the_portal (void)
{
  g_autoptr (KsBoard) board = new_board (WALKER "\ntile @: portal\ntile ~: ice", "S~~@/####/G@..");
  g_autoptr (KsRoute) route = solve (board);
  KsViewport viewport = fit (board);
  KsStep step = ks_route_get_step (route, 1);
  KsStepPath path = ks_step_path_new (&step, &viewport);
  g_autoptr (GString) visited = g_string_new (NULL);

  for (int percent = 0; percent <= 100; percent++)
    {
      double size;
      KsPoint point = ks_step_path_follow (&path, &step, percent / 100.0, &size);
      KsSquare square = ks_viewport_get_square_at (&viewport, point.x, point.y);
      g_autofree char *name = g_strdup_printf (" %d,%d", square.row, square.column);

      if (!g_str_has_suffix (visited->str, name))
        g_string_append (visited, name);
      if (percent % 100 == 0)
        g_assert_cmpfloat_with_epsilon (size, 1, 1e-9);
    }
  g_assert_cmpstr (visited->str, ==, " 0,0 0,1 0,2 0,3 2,1");
}

static void
test_badges_show_the_cost (void)
{
  /* The last steps differ in their number, and both end the 5th move. */
  g_autoptr (KsBoard) muddy = new_board (WALKER "\ntile m: costs 3", "##Sm.G");
  g_autoptr (KsBoard) dry = new_board (WALKER "\ntile m: costs 3", "S....G");
  g_autoptr (KsRoute) muddy_route = solve (muddy);
  g_autoptr (KsRoute) dry_route = solve (dry);
  KsViewport on_goal = { 60, 60, 1, -300, 0, 60 };
  g_autoptr (Picture) first = render (scene_of (muddy, muddy_route), on_goal);
  g_autoptr (Picture) second = render (scene_of (dry, dry_route), on_goal);

  g_assert_cmpint (ks_route_get_length (muddy_route), ==, 3);
  g_assert_true (has_route_at (first, &on_goal, muddy->goal, 25));
  g_assert_true (are_equal (first, second));
}

static void
test_each_visit_has_a_place (void)
{
  g_autoptr (KsBoard) board = new_board ("piece bishop: F" TILES "\ntile *: star", "*#*/#S#/*#G");
  g_autoptr (KsRoute) route = solve (board);
  KsScene scene = scene_of (board, route);
  KsViewport viewport = fit (board);
  g_auto (KsRouteLayout) layout = { 0 };

  ks_route_layout_init (&layout, &scene, &viewport);
  g_assert_cmpint (ks_visits_get_most (layout.visits), >, 2);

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
test_full_square_keeps_the_latest (void)
{
  KsStep steps[KS_MAX_SHARING + 3] = { 0 };
  KsVisits *visits = ks_visits_new ();
  guint places = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      steps[i].position.collected = (guint16) i;
      ks_visits_add (visits, &steps[i]);
    }

  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      int place;

      g_assert_true (ks_visits_find (visits, steps[i].position) == (i < 3 ? NULL : &steps[i]));
      g_assert_cmpint (ks_visits_count (visits, steps[i].position, &place), ==, KS_MAX_SHARING);
      places |= 1U << place;
    }
  g_assert_cmphex (places, ==, (1U << KS_MAX_SHARING) - 1);
  ks_visits_free (visits);
}

static void
test_collected_star_is_gone (void)
{
  g_autoptr (KsBoard) board = new_board (WALKER "\ntile *: star", "S*.*G");
  g_autoptr (KsRoute) route = solve (board);
  KsViewport viewport = fit (board);
  KsScene scenes[] = { scene_of (board, route), scene_of (board, NULL) };
  g_autoptr (Picture) bare = render (scenes[1], viewport);

  scenes[0].step = 2;
  scenes[1].collected = 1;
  for (gsize i = 0; i < G_N_ELEMENTS (scenes); i++)
    {
      g_autoptr (Picture) picture = render (scenes[i], viewport);

      for (int column = 1; column <= 3; column += 2)
        {
          KsPoint tip = ks_viewport_get_center (&viewport, (KsSquare){ 0, column });

          tip.y -= viewport.square * 0.22;
          g_assert_cmpint (probe (picture, tip) == probe (bare, tip), ==, column == 3);
        }
    }
}

/* The square in @column of a board with one row, at @step of its route. */
static Picture *
render_square (const char *definition, const char *row, int column, int step)
{
  g_autoptr (KsBoard) board = new_board (definition, row);
  g_autoptr (KsRoute) route = solve (board);
  KsScene scene = scene_of (board, route);

  scene.step = step;
  return render (scene, (KsViewport){ 80, 80, 1, -80.0 * column, 0, 80 });
}

/* In each pair the square and the route are the same, and only what came before differs. */
static void
test_items_are_marked (void)
{
  const char *keys = WALKER "\nitem key\ntile k: gives key";
  g_autoptr (Picture) picked_up = render_square (keys, "S..k.G", 3, 0);
  g_autoptr (Picture) held_already = render_square (keys, "Sk.k.G", 3, 0);
  g_autoptr (Picture) with_key = render_square (keys, "Sk...G", 3, 3);
  g_autoptr (Picture) without = render_square (keys, "S....G", 3, 3);
  g_autoptr (Picture) piece_elsewhere = render_square (keys, "Sk...G", 3, 0);
  g_autoptr (Picture) nothing_happens = render_square (keys, "S....G", 3, 0);

  g_assert_false (are_equal (picked_up, held_already));
  g_assert_false (are_equal (with_key, without));
  g_assert_true (are_equal (piece_elsewhere, nothing_happens));
}

static void
test_skid_has_chevrons (void)
{
  g_autoptr (Picture) skid = render_square (WALKER "\ntile ~: ice", "S~~~~G", 3, 0);
  g_autoptr (Picture) ride = render_square ("piece rook: R" TILES, "S....G", 3, 0);
  KsColor color = ks_theme_get_form_color (ks_theme_get (FALSE, FALSE), 0);
  KsPoint beside_line = { 40, 31 };

  g_assert_true (has_color_near (skid, beside_line, 5, color));
  g_assert_false (has_color_near (ride, beside_line, 5, color));
}

static void
test_mask_has_the_rides (void)
{
  const KsRules *rules = ks_test_rules ("Test", "piece rook: R" TILES);
  g_autoptr (KsBoard) empty = ks_board_new (rules, 1, 9);
  KsRouteBuilder *builder = ks_route_builder_new (empty, (KsPosition){ 0 });
  g_autoptr (KsRoute) route = NULL;
  g_autoptr (KsRouteMask) mask = NULL;

  for (int i = 0; i <= KS_SHORT_ROUTE_MOVES; i++)
    ks_route_builder_move (builder, ks_rules_find_move (rules, 0, (KsOffset){ 0, i % 2 ? -1 : 1 }),
                           6);
  route = ks_route_builder_end (builder);
  mask = ks_route_mask_new (empty, route);

  g_assert_cmpmem (ks_mask_get_row (mask->mask, 0, 0), 9, "\1\1\1\1\1\1\1\0\0", 9);
}

static void
test_every_tile_keeps_its_color_far_out (void)
{
  g_autoptr (GString) definition = g_string_new (WALKER);
  const KsRules *rules;

  for (int i = 4; i < KS_MAX_TILES; i++)
    g_string_append_printf (definition, "\ntile %c: %s", 'a' + i, i % 2 ? "wall" : "ice");
  rules = ks_test_rules ("Test", definition->str);

  for (KsTile tile = KS_N_COMMON_TILES; tile < KS_MAX_TILES; tile++)
    {
      KsBoardBuilder *builder = ks_board_builder_new (rules, 32, 32);
      g_autoptr (KsBoard) board = NULL;
      guint32 colors[3];

      for (int row = 0; row < 32; row++)
        memset (ks_board_builder_edit_row (builder, row), tile, 32);
      board = ks_board_builder_end (builder);

      for (int level = 0; level < 3; level++)
        {
          g_autoptr (Picture) picture =
              render (scene_of (board, NULL), (KsViewport){ 8, 8, 1, 0, 0, 1.0 / (1 << level) });

          colors[level] = probe (picture, (KsPoint){ 4, 4 });
          g_assert_cmphex (colors[level], ==, colors[0]);
        }
    }
}

static void
test_layer_legend_is_text (void)
{
  g_autoptr (KsBoard) board =
      new_board ("piece <b>&%s: W\npiece Knight: W\npiece c: W" TILES "\ntile R: swaps", "SRRG");
  g_autoptr (KsShading) shading = ks_shading_new_for_layer (
      board->rules, ks_layer_new (board, KS_LAYER_ROUTES, 0, NULL), KS_LAYER_ROUTES);
  g_autofree char *markup = ks_shading_describe (shading);
  g_autofree char *text = NULL;

  g_assert_true (pango_parse_markup (markup, -1, 0, NULL, &text, NULL, NULL));
  g_assert_cmpstr (text, ==, "■\u00a0<b>&%s   ■\u00a0Knight   ■\u00a0c   ■\u00a0Several forms");
}

/* All that a game and the editor draw over a board. */
static void
draw_marks (Picture *picture, const KsScene *scene, const KsViewport *viewport)
{
  KsDrawContext context = { cairo_create (picture), viewport, scene->theme, scene->board };
  KsStep step = ks_route_get_step (scene->route, MAX (scene->step, 1));
  g_autoptr (KsShading) shading = ks_shading_new_for_layer (
      scene->board->rules, ks_layer_new (scene->board, KS_LAYER_ROUTES, 0, NULL), KS_LAYER_ROUTES);
  KsDigits *digits = ks_digits_new (PANGO_WEIGHT_BOLD);
  KsRaster raster = { 0 };

  ks_shading_draw (shading, &context, digits, &raster);
  ks_draw_trail (&context, scene->route);
  ks_draw_targets (&context, step.before);
  ks_draw_hint (&context, &step);
  ks_draw_waypoint (&context, step.position);
  for (int fifths = 0; fifths <= 5; fifths++)
    ks_draw_step (&context, &step, scene->board, fifths / 5.0);

  g_assert_cmpint (cairo_status (context.cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (context.cr);
  ks_raster_clear (&raster);
  ks_digits_free (digits);
}

static KsScene
new_random_scene (GRand *rand, const KsBoard *board, const KsRoute *route)
{
  KsScene scene = scene_of (board, route);
  int length = ks_route_get_length (route);

  scene.theme = ks_theme_get (ks_chance (rand, 50), ks_chance (rand, 20));
  scene.step = ks_below (rand, length + 1);
  scene.route_is_stale = ks_chance (rand, 15);
  scene.playhead = (KsPlayhead){ ks_chance (rand, 50),
                                 ks_chance (rand, 50) * g_rand_double (rand),
                                 { ks_below (rand, length + 1) },
                                 ks_chance (rand, 30) };
  scene.better = (KsBetterMoves){ { ks_route_get_step (route, length) }, ks_chance (rand, 30) };
  if (ks_chance (rand, 30))
    scene.focus = (KsStretch){ scene.step / 2, scene.step };

  return scene;
}

static void
test_random_rules (void)
{
  static const double squares[] = { 0.4, 3, 11, 26, 70 };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (KsPainter) painter = ks_painter_new ();
  int n_routes = 0;

  for (guint32 seed = 0; seed < N_SEEDS; seed++)
    {
      g_autoptr (KsRandomPuzzle) puzzle = ks_random_puzzle_new (seed, MAX_POSITIONS);
      g_autoptr (KsRoute) route = solve (puzzle->board);

      n_routes += route != NULL;
      for (gsize i = 0; route != NULL && i < G_N_ELEMENTS (squares); i++)
        {
          KsScene scene = new_random_scene (rand, puzzle->board, route);
          KsViewport viewport = {
            200, 200, 1, 10 - ks_below (rand, 3) * squares[i], 5, squares[i]
          };
          g_autoptr (Picture) used = render_with (painter, scene, viewport);
          g_autoptr (Picture) fresh = render (scene, viewport);

          g_assert_true (are_equal (used, fresh));
          draw_marks (used, &scene, &viewport);
        }
    }

  g_assert_cmpint (n_routes, >, N_SEEDS / 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/users-routes/long-line", test_line_shows_without_its_ends);
  g_test_add_func ("/users-routes/jump", test_jump_is_dotted_beside_the_line);
  g_test_add_func ("/users-routes/animation", test_piece_goes_through_the_portal);
  g_test_add_func ("/users-routes/cost", test_badges_show_the_cost);
  g_test_add_func ("/users-routes/visits", test_each_visit_has_a_place);
  g_test_add_func ("/users-routes/full-square", test_full_square_keeps_the_latest);
  g_test_add_func ("/users-routes/stars", test_collected_star_is_gone);
  g_test_add_func ("/users-routes/items", test_items_are_marked);
  g_test_add_func ("/users-routes/skid", test_skid_has_chevrons);
  g_test_add_func ("/users-routes/mask", test_mask_has_the_rides);
  g_test_add_func ("/users-routes/mipmap", test_every_tile_keeps_its_color_far_out);
  g_test_add_func ("/users-routes/layer-legend", test_layer_legend_is_text);
  g_test_add_func ("/users-routes/random", test_random_rules);

  return g_test_run ();
}

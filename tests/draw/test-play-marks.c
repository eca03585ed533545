/* The marks of the moves that a player can make. */

#include "tests/draw/ks-picture.h"
#include "tests/support/ks-king.h"
#include "tests/support/ks-test.h"
#include "ui/draw/route/ks-game-marks.h"

#define TILES                                                                                      \
  "tile .: plain\ntile S: start\ntile G: goal\ntile ~: ice\ntile @: portal\ntile *: star\n"        \
  "item key\ntile k: gives key\npiece horse: N\ntile N: becomes horse"

static KsBoard *
new_board (const char *moves, const char *rows)
{
  g_autofree char *definition = g_strdup_printf ("piece p: %s\n" TILES, moves);

  return ks_test_board_of (ks_test_rules ("Test", definition), rows);
}

static gboolean
has_ink (Picture *picture, KsPoint center, double reach)
{
  for (int y = (int) -reach; y <= reach; y++)
    for (int x = (int) -reach; x <= reach; x++)
      if (probe (picture, (KsPoint){ center.x + x, center.y + y }) != 0)
        return TRUE;

  return FALSE;
}

/* A letter for each square: x if its middle has a mark, o if only its edge has, and else a dot. */
static void
assert_targets (const char *moves, const char *rows, const char *expected)
{
  g_autoptr (KsBoard) board = new_board (moves, rows);
  g_autoptr (GString) marks = g_string_new (NULL);
  KsViewport viewport = fit (board);
  g_autoptr (Picture) picture =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) viewport.width, (int) viewport.height);
  KsDrawContext context = { cairo_create (picture), &viewport, ks_theme_get (FALSE, FALSE), board };

  ks_draw_targets (&context, ks_board_get_start_position (board));
  cairo_destroy (context.cr);
  cairo_surface_flush (picture);

  for (int column = 0; column < board->columns; column++)
    {
      KsPoint center = ks_viewport_get_center (&viewport, (KsSquare){ 0, column });

      g_string_append_c (marks, has_ink (picture, center, viewport.square * 0.3)    ? 'x'
                                : has_ink (picture, center, viewport.square * 0.45) ? 'o'
                                                                                    : '.');
    }
  g_assert_cmpstr (marks->str, ==, expected);
}

static void
test_signs_stay_in_view (void)
{
  assert_targets ("R4", "S.k*N.G", ".xooo..");
}

static void
test_ends (void)
{
  assert_targets ("W", "S~~...G", ".xxx...");
  assert_targets ("W", "S~~k..G", ".xxo...");
  assert_targets ("W", "S@..@.G", ".o..o..");
  assert_targets ("W", "S~@..@G", ".xo..o.");
}

static void
test_trail_spares_a_letter (void)
{
  const KsRules *rules =
      ks_test_rules ("Test", "piece p: W\ntile .: plain\ntile S: start\ntile G: goal\n"
                             "tile A: portal\ntile B: portal");
  g_autoptr (KsBoard) board = ks_test_board_of (rules, "SA.A.G");
  g_autoptr (KsRoute) route = solve (board);
  KsViewport viewport = fit (board);
  KsPoint portal = ks_viewport_get_center (&viewport, (KsSquare){ 0, 3 });
  double corner = viewport.square * 0.33;
  g_autoptr (Picture) picture =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) viewport.width, (int) viewport.height);
  KsDrawContext context = { cairo_create (picture), &viewport, ks_theme_get (FALSE, FALSE), board };

  ks_draw_trail (&context, route);
  cairo_destroy (context.cr);
  cairo_surface_flush (picture);

  g_assert_true (rules->tiles[ks_board_get (board, (KsSquare){ 0, 3 })].variant.shows_letter);
  g_assert_false (has_ink (picture, (KsPoint){ portal.x - corner, portal.y - corner }, 2));
  g_assert_true (has_ink (picture, (KsPoint){ portal.x + corner, portal.y - corner }, 2));
}

static guint
get_duration (const char *moves, const char *rows)
{
  g_autoptr (KsBoard) board = new_board (moves, rows);
  g_autoptr (KsRoute) route = solve (board);
  KsStep step = ks_route_get_step (route, 1);

  return ks_step_get_duration (&step);
}

static void
test_durations (void)
{
  g_autofree char *ice = g_strnfill (500, '~');
  g_autofree char *rink = g_strconcat ("S", ice, "@.@G", NULL);
  guint64 step = get_duration ("W", "S.G");

  g_assert_cmpuint (get_duration ("R", "S...G"), >, step);
  g_assert_cmpuint (get_duration ("R", "S...G"), ==, get_duration ("W", "S~~~G"));
  g_assert_cmpuint (get_duration ("W", "S@.@G"), >, 2 * step);
  g_assert_cmpuint (get_duration ("W", rink), <, 1000);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/play-marks/signs-stay-in-view", test_signs_stay_in_view);
  g_test_add_func ("/play-marks/ends", test_ends);
  g_test_add_func ("/play-marks/trail-spares-a-letter", test_trail_spares_a_letter);
  g_test_add_func ("/play-marks/durations", test_durations);

  return g_test_run ();
}

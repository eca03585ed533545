#include "ui/draw/art/ks-art.h"

#include <math.h>

/* A picture is drawn in the middle one of three by three squares, to show what it spills. */
enum
{
  SIDE = 48,
  CANVAS = 3 * SIDE,
  AREA = SIDE * SIDE,
};

/* test-looks.c has the pictures of users' rules. */
#define LAST_BUILT_IN_ART KS_TILE_ART_RIVER

static const KsOffset headings[] = { { 0, 0 }, { -1, 0 }, { 0, 1 }, { 1, 0 }, { 0, -1 } };

typedef cairo_t Canvas;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Canvas, cairo_destroy)

static Canvas *
canvas_new (void)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, CANVAS, CANVAS);
  cairo_t *cr = cairo_create (surface);

  cairo_surface_destroy (surface);
  cairo_scale (cr, SIDE, SIDE);
  cairo_translate (cr, 1, 1);
  return cr;
}

/* Counted from the middle square's corner. */
static guint32
get_pixel (Canvas *canvas, int x, int y)
{
  cairo_surface_t *surface = cairo_get_target (canvas);
  const guint32 *pixels;

  cairo_surface_flush (surface);
  pixels = (const guint32 *) cairo_image_surface_get_data (surface);
  return pixels[(y + SIDE) * CANVAS + x + SIDE];
}

static int
count_opaque (Canvas *canvas)
{
  int count = 0;

  for (int i = 0; i < AREA; i++)
    count += get_pixel (canvas, i % SIDE, i / SIDE) >> 24 == 0xff;

  return count;
}

static int
count_differences (Canvas *a, Canvas *b)
{
  int count = 0;

  for (int i = 0; i < AREA; i++)
    count += get_pixel (a, i % SIDE, i / SIDE) != get_pixel (b, i % SIDE, i / SIDE);

  return count;
}

/* From 0 to 255. */
static double
get_lightness (Canvas *canvas)
{
  double sum = 0;

  for (int i = 0; i < AREA; i++)
    {
      guint32 pixel = get_pixel (canvas, i % SIDE, i / SIDE);

      sum += 0.3 * (pixel >> 16 & 0xff) + 0.59 * (pixel >> 8 & 0xff) + 0.11 * (pixel & 0xff);
    }

  return sum / AREA;
}

static void
assert_within_square (Canvas *canvas)
{
  g_assert_cmpint (cairo_status (canvas), ==, CAIRO_STATUS_SUCCESS);
  g_assert_cmpint (count_opaque (canvas), >, AREA / 20);

  for (int y = -SIDE; y < 2 * SIDE; y++)
    for (int x = -SIDE; x < 2 * SIDE; x++)
      if (x < 0 || x >= SIDE || y < 0 || y >= SIDE)
        g_assert_cmphex (get_pixel (canvas, x, y), ==, 0);
}

/* The first built-in tile with @art. */
static Canvas *
draw_tile (const KsTheme *theme, KsTileArt art, gboolean shaded)
{
  for (int i = 0; i < ks_rules_count (); i++)
    for (int tile = 0; tile < ks_rules_get (i)->n_tiles; tile++)
      if (ks_rules_get (i)->tiles[tile].art == art)
        {
          Canvas *canvas = canvas_new ();

          ks_art_draw_tile (canvas, theme, ks_rules_get (i), (KsTile) tile, shaded);
          return canvas;
        }

  g_assert_not_reached ();
}

static Canvas *
draw_piece (const KsTheme *theme, const KsRules *rules, int form, KsOffset heading)
{
  Canvas *canvas = canvas_new ();

  ks_art_draw_piece (canvas, theme, rules, form, heading);
  return canvas;
}

static void
test_tiles_fill_their_square (gconstpointer theme)
{
  for (KsTileArt art = 0; art <= LAST_BUILT_IN_ART; art++)
    for (int shaded = FALSE; shaded <= TRUE; shaded++)
      {
        g_autoptr (Canvas) tile = draw_tile (theme, art, shaded);

        assert_within_square (tile);
        g_assert_cmpint (count_opaque (tile), ==, AREA);
      }
}

static void
test_tiles_differ (gconstpointer theme)
{
  for (KsTileArt a = 0; a <= LAST_BUILT_IN_ART; a++)
    for (KsTileArt b = 0; b < a; b++)
      {
        g_autoptr (Canvas) first = draw_tile (theme, a, FALSE);
        g_autoptr (Canvas) second = draw_tile (theme, b, FALSE);

        g_assert_cmpint (count_differences (first, second), >, AREA / 10);
      }
}

static void
assert_lightness_differs (const KsTheme *theme, KsTileArt a, KsTileArt b)
{
  for (int shades = 0; shades < 4; shades++)
    {
      g_autoptr (Canvas) first = draw_tile (theme, a, shades % 2);
      g_autoptr (Canvas) second = draw_tile (theme, b, shades / 2);

      g_assert_cmpfloat (fabs (get_lightness (first) - get_lightness (second)), >, 12);
    }
}

/* Starts and goals are left out, as a board has only one of each. */
static void
test_tiles_differ_in_lightness (gconstpointer theme)
{
  for (int i = 0; i < ks_rules_count (); i++)
    {
      const KsRules *rules = ks_rules_get (i);

      for (int a = 0; a < rules->n_tiles; a++)
        for (int b = 0; b < a; b++)
          if (a != KS_TILE_START && a != KS_TILE_GOAL && b != KS_TILE_START && b != KS_TILE_GOAL)
            assert_lightness_differs (theme, rules->tiles[a].art, rules->tiles[b].art);
    }
}

static void
test_red_has_a_shape (gconstpointer theme)
{
  g_autoptr (Canvas) red = draw_tile (theme, KS_TILE_ART_RED, FALSE);

  g_assert_cmphex (get_pixel (red, SIDE / 2, SIDE / 2), !=, get_pixel (red, 0, 0));
}

/* The marks of legal moves are in the middle of a square. */
static void
test_start_is_empty (gconstpointer theme)
{
  for (int i = 0; i < ks_rules_count (); i++)
    {
      g_autoptr (Canvas) start =
          draw_tile (theme, ks_rules_get (i)->tiles[KS_TILE_START].art, FALSE);

      for (int x = 0; x < SIDE; x++)
        g_assert_cmphex (get_pixel (start, x, SIDE / 2), ==, get_pixel (start, 0, SIDE / 2));
      g_assert_cmphex (get_pixel (start, 0, 0), !=, get_pixel (start, 0, SIDE / 2));
    }
}

static void
test_hole_is_nearest_the_background (gconstpointer theme)
{
  g_autoptr (Canvas) hole = draw_tile (theme, KS_TILE_ART_HOLE, TRUE);
  double background = ks_theme_is_dark (theme) ? 0 : 255;

  for (int i = 0; i < ks_rules_knight ()->n_tiles; i++)
    {
      KsTileArt art = ks_rules_knight ()->tiles[i].art;
      g_autoptr (Canvas) other = draw_tile (theme, art, FALSE);

      if (art != KS_TILE_ART_HOLE)
        g_assert_cmpfloat (fabs (get_lightness (hole) - background) + 12, <,
                           fabs (get_lightness (other) - background));
    }
}

static void
test_river_is_seamless (gconstpointer theme)
{
  g_autoptr (Canvas) river = draw_tile (theme, KS_TILE_ART_RIVER, FALSE);

  for (int i = 0; i < SIDE; i++)
    {
      int left = (int) (get_pixel (river, 0, i) & 0xff);
      int right = (int) (get_pixel (river, SIDE - 1, i) & 0xff);

      g_assert_cmpint (ABS (left - right), <=, 8);
      g_assert_cmphex (get_pixel (river, i, 0), ==, get_pixel (river, i, SIDE - 1));
    }
}

static void
test_pieces_stay_in_their_square (gconstpointer theme)
{
  for (int i = 0; i < ks_rules_count (); i++)
    for (int form = 0; form < ks_rules_get (i)->n_forms; form++)
      for (size_t h = 0; h < G_N_ELEMENTS (headings); h++)
        {
          g_autoptr (Canvas) position = draw_piece (theme, ks_rules_get (i), form, headings[h]);

          assert_within_square (position);
        }
}

static void
test_bishop_is_smaller (gconstpointer theme)
{
  g_autoptr (Canvas) knight = draw_piece (theme, ks_rules_knight (), 0, headings[0]);
  g_autoptr (Canvas) bishop = draw_piece (theme, ks_rules_knight (), 1, headings[0]);

  g_assert_cmpint (count_opaque (bishop), <, count_opaque (knight) * 3 / 4);
}

static void
test_tank_points_its_barrel (gconstpointer theme)
{
  const int reach = SIDE * 9 / 20;

  for (size_t h = 1; h < G_N_ELEMENTS (headings); h++)
    {
      g_autoptr (Canvas) tank = draw_piece (theme, ks_rules_tank (), 0, headings[h]);
      int dx = headings[h].columns * reach;
      int dy = headings[h].rows * reach;

      g_assert_cmphex (get_pixel (tank, SIDE / 2 + dx, SIDE / 2 + dy), !=, 0);
      g_assert_cmphex (get_pixel (tank, SIDE / 2 - dx, SIDE / 2 - dy), ==, 0);
    }
}

static void
test_shots_stay_in_their_square (gconstpointer theme)
{
  g_autoptr (Canvas) burst = canvas_new ();

  ks_art_draw_burst (burst, theme);
  assert_within_square (burst);

  for (size_t h = 0; h < G_N_ELEMENTS (headings); h++)
    {
      g_autoptr (Canvas) shell = canvas_new ();

      ks_art_draw_shell (shell, theme, headings[h]);
      assert_within_square (shell);
    }
}

static void
test_swatches_are_rounded (gconstpointer theme)
{
  for (int i = 0; i < ks_rules_count (); i++)
    for (int tile = 0; tile < ks_rules_get (i)->n_tiles; tile++)
      {
        g_autoptr (Canvas) swatch = canvas_new ();

        ks_art_draw_swatch (swatch, theme, ks_rules_get (i), (KsTile) tile);
        assert_within_square (swatch);
        g_assert_cmphex (get_pixel (swatch, 0, 0), ==, 0);
        g_assert_cmpint (count_opaque (swatch), >, AREA * 9 / 10);
      }
}

static void
add_for_each_theme (const char *name, GTestDataFunc test)
{
  for (int dark = FALSE; dark <= TRUE; dark++)
    for (int high_contrast = FALSE; high_contrast <= TRUE; high_contrast++)
      {
        g_autofree char *path = g_strdup_printf ("/art/%s/%s%s", name, dark ? "dark" : "light",
                                                 high_contrast ? "-high-contrast" : "");

        g_test_add_data_func (path, ks_theme_get (dark, high_contrast), test);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  add_for_each_theme ("tiles-fill-their-square", test_tiles_fill_their_square);
  add_for_each_theme ("tiles-differ", test_tiles_differ);
  add_for_each_theme ("tiles-differ-in-lightness", test_tiles_differ_in_lightness);
  add_for_each_theme ("red-has-a-shape", test_red_has_a_shape);
  add_for_each_theme ("start-is-empty", test_start_is_empty);
  add_for_each_theme ("hole-is-nearest-the-background", test_hole_is_nearest_the_background);
  add_for_each_theme ("river-is-seamless", test_river_is_seamless);
  add_for_each_theme ("pieces-stay-in-their-square", test_pieces_stay_in_their_square);
  add_for_each_theme ("bishop-is-smaller", test_bishop_is_smaller);
  add_for_each_theme ("tank-points-its-barrel", test_tank_points_its_barrel);
  add_for_each_theme ("shots-stay-in-their-square", test_shots_stay_in_their_square);
  add_for_each_theme ("swatches-are-rounded", test_swatches_are_rounded);

  return g_test_run ();
}

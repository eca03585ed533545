/* The pictures of users' rules. */

#include "tests/draw/ks-picture.h"
#include "tests/support/ks-random-rules.h"
#include "tests/support/ks-test.h"
#include "ui/draw/art/ks-art.h"

#define SIDE 40
#define AREA (SIDE * SIDE)
#define N_SEEDS 60

/* Two pictures are told apart if so many pixels differ by this much in lightness. */
#define CLEAR_PIXELS 16
#define CLEAR_LIGHTNESS 20

#define MARKERS "tile S: start\ntile G: goal\n"
#define SIX_ITEMS "item a\nitem b\nitem c\nitem d\nitem e\nitem f\n"

static const char *const definitions[] = {
  "piece knight: N\npiece rook: R\npiece bishop: B\npiece queen: Q\npiece king: K\n"
  "piece walker: W\npiece wader: WD\npiece 龍: C\n" SIX_ITEMS MARKERS
  "tile .: plain\ntile #: wall\ntile X: hole\ntile ~: ice\ntile @: portal\ntile &: portal\n"
  "tile *: star\ntile m: costs 4\ntile R: swaps\ntile k: gives a\ntile D: needs a\n"
  "tile l: gives b\ntile E: spends b\ntile F: needs b\ntile ?: toggles c\ntile x: needs c\n"
  "tile o: needs no c\ntile +: gives d\ntile n: becomes knight\ntile w: becomes walker\n"
  "tile O: only rook\ntile Q: only rook king walker wader 龍",

  "piece a: N\npiece A: N\npiece a2: N\npiece 2: F\npiece 3: F\npiece aa: W\npiece ab: W\n"
  "piece Ab: W\n" MARKERS
  "tile .: plain\ntile _: plain\ntile -: plain\ntile #: wall\ntile %: wall\ntile 0: hole\n"
  "tile O: hole\ntile l: star\ntile I: star\ntile r: swaps\ntile R: swaps, swaps",

  "piece walker: W\n" SIX_ITEMS MARKERS
  "tile .: plain\ntile a: gives a\ntile b: gives b\ntile c: gives c\ntile d: gives d\n"
  "tile e: gives e\ntile f: gives f\ntile A: needs a\ntile B: needs b\ntile C: needs c\n"
  "tile D: needs d\ntile E: needs e\ntile F: needs f",

  "piece tank: W\nitem shell\nitem pole: 0 of 2\nitem fuel\n" MARKERS
  "tile .: plain\ntile s: gives shell\ntile p: gives pole\ntile f: toggles fuel\n"
  "tile A: needs shell\ntile B: needs pole\ntile C: needs fuel\ntile a: needs no shell\n"
  "tile b: spends pole, looks gate\ntile c: needs fuel, looks bridge",
};

/* A picture as it prints without colour. */
typedef struct
{
  guint8 pixels[AREA];
} Grey;

static cairo_t *
begin_picture (const KsTheme *theme)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 3 * SIDE, 3 * SIDE);
  cairo_t *cr = cairo_create (surface);

  cairo_surface_destroy (surface);
  cairo_scale (cr, SIDE, SIDE);
  cairo_translate (cr, 1, 1);
  cairo_rectangle (cr, 0, 0, 1, 1);
  ks_cairo_fill (cr, ks_theme_get_color (theme, KS_INK_PAPER));

  return cr;
}

/* Also asserts that nothing was drawn on the squares around. */
static Grey
end_picture (cairo_t *cr)
{
  const guint32 *pixel = (const guint32 *) cairo_image_surface_get_data (cairo_get_target (cr));
  guint32 spilled = 0;
  Grey grey;

  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_flush (cairo_get_target (cr));
  for (int y = -SIDE; y < 2 * SIDE; y++)
    for (int x = -SIDE; x < 2 * SIDE; x++, pixel++)
      if (x < 0 || x >= SIDE || y < 0 || y >= SIDE)
        spilled |= *pixel & 0xffffff;
      else
        grey.pixels[y * SIDE + x] =
            (30 * (*pixel >> 16 & 0xff) + 59 * (*pixel >> 8 & 0xff) + 11 * (*pixel & 0xff)) / 100;
  g_assert_cmphex (spilled, ==, 0);
  cairo_destroy (cr);

  return grey;
}

/* Whether their author chose how two tiles that act alike should differ. */
static gboolean
differ_by_choice (const KsTileDefinition *a, const KsTileDefinition *b)
{
  return (a->hue != b->hue || a->picture != b->picture) && a->n_words == b->n_words &&
         memcmp (a->words, b->words, a->n_words * sizeof *a->words) == 0;
}

static int
count_clear_pixels (const Grey *a, const Grey *b)
{
  int count = 0;

  for (int i = 0; i < AREA; i++)
    count += ABS (a->pixels[i] - b->pixels[i]) >= CLEAR_LIGHTNESS;

  return count;
}

static Grey
draw_tile (const KsTheme *theme, const KsRules *rules, KsTile tile, KsTileState state)
{
  cairo_t *cr = begin_picture (theme);

  ks_art_draw_tile_in_state (cr, theme, rules, tile, FALSE, state);
  return end_picture (cr);
}

/* @tiles are those in the @pictures, or NULL. */
static void
assert_all_differ (const Grey *pictures, int count, const KsTileDefinition *tiles,
                   const char *definition)
{
  for (int a = 0; a < count; a++)
    for (int b = 0; b < a; b++)
      {
        int n_clear = count_clear_pixels (&pictures[a], &pictures[b]);

        if (n_clear < CLEAR_PIXELS && (tiles == NULL || !differ_by_choice (&tiles[a], &tiles[b])))
          g_error ("Pictures %d and %d differ in %d pixels:\n%s", b, a, n_clear, definition);
      }
}

static void
assert_looks_differ (const KsTheme *theme, const char *definition)
{
  const KsRules *rules = ks_test_rules ("Test", definition);
  Grey pictures[KS_MAX_TILES];

  /* With nothing, and then with everything. */
  for (guint held = 0; held < 1U << rules->n_items; held += MAX ((1U << rules->n_items) - 1, 1))
    {
      for (int i = 0; i < rules->n_tiles; i++)
        pictures[i] =
            draw_tile (theme, rules, rules->listed_tiles[i], (KsTileState){ .held = held });
      assert_all_differ (pictures, rules->n_tiles, rules->definition->tiles, definition);
    }

  for (int form = 0; form < rules->n_forms; form++)
    {
      cairo_t *cr = begin_picture (theme);

      ks_art_draw_piece (cr, theme, rules, form, (KsOffset){ 0, 0 });
      pictures[form] = end_picture (cr);
    }
  assert_all_differ (pictures, rules->n_forms, NULL, definition);
}

static void
test_chosen_looks_differ (void)
{
  for (int theme = 0; theme < 4; theme++)
    for (gsize i = 0; i < G_N_ELEMENTS (definitions); i++)
      assert_looks_differ (ks_theme_get (theme % 2, theme / 2), definitions[i]);
}

static void
test_random_looks_differ (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < N_SEEDS; i++)
    {
      g_autofree char *definition = ks_random_definition (rand);

      assert_looks_differ (ks_theme_get (i % 2, i / 2 % 2), definition);
    }
}

static void
test_letters_only_where_needed (void)
{
  static const char *const expected[] = { "@&", "_-%OIR", "", "" };

  for (gsize i = 0; i < G_N_ELEMENTS (definitions); i++)
    {
      const KsRules *rules = ks_test_rules ("Test", definitions[i]);
      g_autoptr (GString) letters = g_string_new (NULL);

      for (const KsTileInfo *tile = rules->tiles; tile < rules->tiles + rules->n_tiles; tile++)
        if (tile->variant.shows_letter)
          g_string_append_c (letters, tile->letter);
      g_assert_cmpstr (letters->str, ==, expected[i]);
    }
}

static void
test_initials (void)
{
  static const char *const expected[] = { NULL, "A", "A3", NULL, "35", NULL, "A7", "A8" };
  const KsRules *rules = ks_test_rules ("Test", definitions[1]);

  for (int form = 0; form < rules->n_forms; form++)
    g_assert_cmpstr (rules->forms[form].art == KS_PIECE_ART_TOKEN ? rules->forms[form].initials.text
                                                                  : NULL,
                     ==, expected[form]);
}

static const KsRules *
rules_with (const char *lines)
{
  g_autofree char *definition = g_strconcat (lines, "\n" MARKERS "tile .: plain", NULL);

  return ks_test_rules ("Test", definition);
}

static void
test_piece_pictures (void)
{
  static const struct
  {
    const char *lines;
    KsPieceArt art; /* of the first piece */
    const char *initials;
  } cases[] = {
    { "piece a: B", KS_PIECE_ART_BISHOP, "" },
    { "piece a: W, D spends b\nitem b", KS_PIECE_ART_WALKER, "" },
    { "piece a: W, D", KS_PIECE_ART_TOKEN, "A" },
    { "piece Pawn: fWfF", KS_PIECE_ART_PAWN, "" },
    { "piece knight: N, looks token", KS_PIECE_ART_TOKEN, "K" },
    { "piece a: N\npiece b: W, looks knight", KS_PIECE_ART_TOKEN, "A" },
    { "piece camel: C\npiece cannon: H", KS_PIECE_ART_TOKEN, "Cm" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_assert_cmpint (rules_with (cases[i].lines)->forms[0].art, ==, cases[i].art);
      g_assert_cmpstr (rules_with (cases[i].lines)->forms[0].initials.text, ==, cases[i].initials);
    }
}

static void
test_tank_has_its_landscape (void)
{
  const KsRules *rules =
      ks_test_rules ("Test", "piece a: W, looks tank\ntile E: plain\ntile Y: start\ntile T: goal\n"
                             "tile B: costs 2, looks brick\ntile S: wall\ntile R: hole");
  const KsTheme *theme = ks_theme_get (FALSE, FALSE);

  for (int tile = 0; tile < rules->n_tiles; tile++)
    {
      Grey own = draw_tile (theme, rules, (KsTile) tile, (KsTileState){ 0 });
      Grey built_in = draw_tile (theme, ks_rules_tank (), (KsTile) tile, (KsTileState){ 0 });

      g_assert_cmpmem (own.pixels, AREA, built_in.pixels, AREA);
    }
}

static void
test_item_colors (void)
{
  const KsRules *rules = rules_with ("piece a: W\nitem a\nitem b\nitem blue-key\n"
                                     "tile B: needs b\ntile b: gives b, colour gold");

  g_assert_cmpint (rules->item_signs[0].hue, ==, KS_HUE_JADE);
  g_assert_cmpint (rules->item_signs[1].hue, ==, KS_HUE_GOLD);
  g_assert_cmpint (rules->item_signs[2].hue, ==, KS_HUE_BLUE);
  g_assert_cmpint (rules->tiles[KS_TILE_PLAIN].variant.signs[0].hue, ==, KS_HUE_GOLD);
}

static void
test_state_shows_without_color (void)
{
  static const char *const words[] = {
    "toggles a", "needs a", "needs no a", "needs a, looks bridge", "needs b",
    "spends b",  "gives b", "star",       "star, looks key"
  };

  for (gsize i = 0; i < 4 * G_N_ELEMENTS (words); i++)
    {
      const KsTheme *theme = ks_theme_get (i % 2, i / 2 % 2);
      g_autofree char *lines = g_strdup_printf ("piece a: W\nitem a\nitem b\ntile x: %s\n"
                                                "tile y: toggles a, needs b",
                                                words[i / 4]);
      Grey before = draw_tile (theme, rules_with (lines), KS_TILE_PLAIN, (KsTileState){ 0 });
      Grey after = draw_tile (theme, rules_with (lines), KS_TILE_PLAIN,
                              (KsTileState){ 3, .is_collected = TRUE });

      g_assert_cmpint (count_clear_pixels (&before, &after), >, AREA / 10);
    }
}

static void
test_hole_stands_out_from_ice (void)
{
  const KsRules *rules = rules_with ("piece a: W\ntile X: hole\ntile ~: ice");

  for (int i = 0; i < 4; i++)
    {
      Grey hole = draw_tile (ks_theme_get (i % 2, i / 2), rules, KS_TILE_PLAIN, (KsTileState){ 0 });
      Grey ice =
          draw_tile (ks_theme_get (i % 2, i / 2), rules, KS_N_COMMON_TILES, (KsTileState){ 0 });

      g_assert_cmpint (count_clear_pixels (&hole, &ice), >, AREA * 9 / 10);
    }
}

/* The lower half of a tile has no letter. */
static void
test_portals_differ_in_shape (void)
{
  g_autoptr (GString) lines = g_string_new ("piece a: W");
  Grey portals[6];

  for (gsize i = 0; i < G_N_ELEMENTS (portals); i++)
    g_string_append_printf (lines, "\ntile %zu: portal, colour blue", i);
  for (gsize i = 0; i < G_N_ELEMENTS (portals); i++)
    {
      const KsRules *rules = rules_with (lines->str);

      portals[i] = draw_tile (ks_theme_get (FALSE, FALSE), rules, rules->listed_tiles[i],
                              (KsTileState){ 0 });
      memset (portals[i].pixels, 0, AREA / 2);
    }
  assert_all_differ (portals, G_N_ELEMENTS (portals), NULL, lines->str);
}

static void
test_costs_and_named_items_differ (void)
{
  static const char *const tiles[] = { "costs 2",    "costs 3",    "costs 4",     "costs 5",
                                       "costs 6",    "costs 7",    "costs 8",     "costs 9",
                                       "gives fuel", "gives pole", "gives shell", "gives other" };
  Grey pictures[G_N_ELEMENTS (tiles)];

  /* Each in rules of its own, where neither a letter nor a colour helps. */
  for (gsize i = 0; i < G_N_ELEMENTS (tiles); i++)
    {
      g_autofree char *lines =
          g_strdup_printf ("piece a: W\nitem %s\ntile x: %s", strchr (tiles[i], ' ') + 1, tiles[i]);

      pictures[i] = draw_tile (ks_theme_get (FALSE, FALSE), rules_with (lines), KS_TILE_PLAIN,
                               (KsTileState){ 0 });
    }
  assert_all_differ (pictures, G_N_ELEMENTS (tiles), NULL, "costs and named items");
}

/* One painter draws them all, as it must not keep the gate from the scene before. */
static void
test_gate_follows_the_scene (void)
{
  const KsRules *rules = rules_with ("piece a: W\nitem a\ntile L: toggles a\ntile A: needs a");
  g_autoptr (KsBoard) board = ks_test_board_of (rules, "SL.G/...A");
  g_autoptr (KsRoute) route = solve (board);
  g_autoptr (KsPainter) painter = ks_painter_new ();
  KsViewport viewport = fit (board);
  KsPoint bar = ks_viewport_get_center (&viewport, (KsSquare){ 1, 3 });
  KsScene scenes[] = { scene_of (board, NULL), scene_of (board, route), scene_of (board, route),
                       scene_of (board, NULL) };
  guint32 pixels[G_N_ELEMENTS (scenes)];

  scenes[1].step = 1;
  scenes[3].has_items = TRUE;
  scenes[3].items[0] = 1;
  for (gsize i = 0; i < G_N_ELEMENTS (scenes); i++)
    {
      g_autoptr (Picture) picture = render_with (painter, scenes[i], viewport);

      pixels[i] = probe (picture, bar);
    }

  g_assert_cmphex (pixels[0], !=, pixels[1]);
  g_assert_cmphex (pixels[0], ==, pixels[2]);
  g_assert_cmphex (pixels[1], ==, pixels[3]);
}

static void
test_forms_have_own_colors (void)
{
  for (int theme = 0; theme < 4; theme++)
    for (int a = 0; a < KS_MAX_FORMS; a++)
      for (int b = 0; b < a; b++)
        {
          KsColor first = ks_theme_get_form_color (ks_theme_get (theme % 2, theme / 2), a);
          KsColor second = ks_theme_get_form_color (ks_theme_get (theme % 2, theme / 2), b);

          g_assert_cmpfloat (fabs (first.red - second.red) + fabs (first.green - second.green) +
                                 fabs (first.blue - second.blue),
                             >, 0.15);
        }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/looks/differ/chosen", test_chosen_looks_differ);
  g_test_add_func ("/looks/differ/random", test_random_looks_differ);
  g_test_add_func ("/looks/differ/portals", test_portals_differ_in_shape);
  g_test_add_func ("/looks/differ/costs-and-items", test_costs_and_named_items_differ);
  g_test_add_func ("/looks/letters", test_letters_only_where_needed);
  g_test_add_func ("/looks/initials", test_initials);
  g_test_add_func ("/looks/pieces", test_piece_pictures);
  g_test_add_func ("/looks/tank", test_tank_has_its_landscape);
  g_test_add_func ("/looks/item-colors", test_item_colors);
  g_test_add_func ("/looks/state", test_state_shows_without_color);
  g_test_add_func ("/looks/hole-in-ice", test_hole_stands_out_from_ice);
  g_test_add_func ("/looks/scene", test_gate_follows_the_scene);
  g_test_add_func ("/looks/form-colors", test_forms_have_own_colors);

  return g_test_run ();
}

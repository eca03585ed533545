/* The pictures of users' rules. */

#include "tests/support/ks-random-rules.h"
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

/* @tiles are those in the @pictures, or NULL. */
static void
assert_all_differ (const Grey *pictures, int count, const KsTileDefinition *tiles,
                   const char *definition)
{
  for (int a = 0; a < count; a++)
    for (int b = 0; b < a; b++)
      {
        int n_clear = 0;

        for (int i = 0; i < AREA; i++)
          n_clear += ABS (pictures[a].pixels[i] - pictures[b].pixels[i]) >= CLEAR_LIGHTNESS;
        if (n_clear < CLEAR_PIXELS && (tiles == NULL || !differ_by_choice (&tiles[a], &tiles[b])))
          g_error ("Pictures %d and %d differ in %d pixels:\n%s", b, a, n_clear, definition);
      }
}

static void
assert_looks_differ (const KsTheme *theme, const char *definition)
{
  const KsRules *rules = ks_test_rules ("Test", definition);
  Grey pictures[KS_MAX_TILES];

  for (int i = 0; i < rules->n_tiles; i++)
    {
      cairo_t *cr = begin_picture (theme);

      ks_art_draw_tile (cr, theme, rules, rules->listed_tiles[i], FALSE);
      pictures[i] = end_picture (cr);
    }
  assert_all_differ (pictures, rules->n_tiles, rules->definition->tiles, definition);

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
  static const char *const expected[] = { "@&", "_-%OIR", "" };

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
  g_test_add_func ("/looks/letters", test_letters_only_where_needed);
  g_test_add_func ("/looks/initials", test_initials);
  g_test_add_func ("/looks/form-colors", test_forms_have_own_colors);

  return g_test_run ();
}

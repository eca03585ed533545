/* The tiles. They are muted, so that a route over them is seen first, and they differ in
 * lightness, because when zoomed far out a square is one pixel. */

#include "ui/draw/art/ks-art.h"
#include "ui/draw/art/ks-figures.h"
#include "ui/draw/art/ks-pen.h"

#define SWATCH_RADIUS 0.16

/* How much of a ground's colour is that of its sign, or of its own hue. */
#define SIGN_SHARE 0.3
#define TAKEN_SHARE 0.12
#define SHUT_SHARE 0.7
#define HUE_SHARE 0.4

/* A barrier that is shut is about as dark as a wall. */
#define SHUT_DARKNESS 0.35

/* As 0xRRGGBB. */
typedef struct
{
  guint32 ground;
  guint32 shaded_ground;
  guint32 mark;
  guint32 detail;
} Inks;

static const Inks light_inks[KS_N_TILE_ARTS] = {
  [KS_TILE_ART_CHECKER] = { 0xebdfc7, 0xe0d2b6, 0, 0 },
  [KS_TILE_ART_RED] = { 0xe8837c, 0xe27972, 0xfad4cf, 0 },
  [KS_TILE_ART_START] = { 0xb7d2f4, 0xb7d2f4, 0x6296d8, 0 },
  [KS_TILE_ART_FLAG] = { 0xa9e0bb, 0xa9e0bb, 0x1f9460, 0x174f38 },
  [KS_TILE_ART_HOLE] = { 0xffffff, 0xffffff, 0xe9e6e0, 0xbfae8b },
  [KS_TILE_ART_GROUND] = { 0xf5f2e8, 0xeeeadd, 0, 0 },
  [KS_TILE_ART_BRICK] = { 0xd38e6c, 0xd38e6c, 0xe9c8b0, 0 },
  [KS_TILE_ART_BASE] = { 0xc9ddf6, 0xc9ddf6, 0x6296d8, 0 },
  [KS_TILE_ART_TARGET] = { 0xa9e0bb, 0xa9e0bb, 0x1b8757, 0xf4fcf6 },
  [KS_TILE_ART_STEEL] = { 0x818995, 0x818995, 0x636a76, 0xb4bbc5 },
  [KS_TILE_ART_RIVER] = { 0x92cbdf, 0x92cbdf, 0xc6e7f2, 0 },
  [KS_TILE_ART_WALL] = { 0x7c7f88, 0x7c7f88, 0x5d6069, 0x92959d },
  [KS_TILE_ART_ICE] = { 0xd3effa, 0xcbebf8, 0xe9f8fe, 0x84bdd9 },
  [KS_TILE_ART_MUD] = { 0xc9ab82, 0xc3a47a, 0xa3825a, 0 },
  [KS_TILE_ART_TINTED] = { 0xfaf6ee, 0xf4efe4, 0, 0 },
};

static const Inks dark_inks[KS_N_TILE_ARTS] = {
  [KS_TILE_ART_CHECKER] = { 0x555b69, 0x4b515e, 0, 0 },
  [KS_TILE_ART_RED] = { 0xb85254, 0xaf4b4f, 0xf0b0ac, 0 },
  [KS_TILE_ART_START] = { 0x3b5f94, 0x3b5f94, 0x86b2ea, 0 },
  [KS_TILE_ART_FLAG] = { 0x2a7553, 0x2a7553, 0x8ff0a4, 0xe6faec },
  [KS_TILE_ART_HOLE] = { 0x1e1e1e, 0x1e1e1e, 0x2b2c30, 0x343842 },
  [KS_TILE_ART_GROUND] = { 0x2f333b, 0x2a2e36, 0, 0 },
  [KS_TILE_ART_BRICK] = { 0x955b44, 0x955b44, 0x674236, 0 },
  [KS_TILE_ART_BASE] = { 0x36527a, 0x36527a, 0x86b2ea, 0 },
  [KS_TILE_ART_TARGET] = { 0x2a7553, 0x2a7553, 0x8ff0a4, 0x1f5a40 },
  [KS_TILE_ART_STEEL] = { 0x7b8390, 0x7b8390, 0x5a616d, 0xa7aeb9 },
  [KS_TILE_ART_RIVER] = { 0x1d4a61, 0x1d4a61, 0x3c7893, 0 },
  [KS_TILE_ART_WALL] = { 0x80838c, 0x80838c, 0x5d6069, 0x969aa3 },
  [KS_TILE_ART_ICE] = { 0x437b95, 0x3f7590, 0x558ea8, 0x84b8ce },
  [KS_TILE_ART_MUD] = { 0x7d6546, 0x765f41, 0x57442c, 0 },
  [KS_TILE_ART_TINTED] = { 0x434854, 0x3d424d, 0, 0 },
};

/* A white hole would pass for ice, so beside ice it is deep water. */
static const Inks light_hole_in_ice = { 0x27465c, 0x27465c, 0x35586f, 0x86b4cb };

typedef struct
{
  KsColor ground;
  KsColor mark;
  KsColor detail;
} Colors;

/* Moves @color further from @ground, towards black or white. */
static KsColor
add_contrast (KsColor color, KsColor ground)
{
  return ks_color_mix (color, color.green < ground.green ? 0x000000 : 0xffffff, 0.35);
}

static const Inks *
get_inks (const KsTheme *theme, const KsRules *rules, KsTileArt art)
{
  if (ks_theme_is_dark (theme))
    return &dark_inks[art];

  for (int tile = 0; tile < rules->n_tiles && art == KS_TILE_ART_HOLE; tile++)
    if (rules->tiles[tile].art == KS_TILE_ART_ICE)
      return &light_hole_in_ice;

  return &light_inks[art];
}

static Colors
get_colors (const KsTheme *theme, const KsRules *rules, KsTileArt art, gboolean shaded)
{
  gboolean dark = ks_theme_is_dark (theme);
  const Inks *inks = get_inks (theme, rules, art);
  Colors colors = {
    ks_color_from_rgb (shaded ? inks->shaded_ground : inks->ground),
    ks_color_from_rgb (inks->mark),
    ks_color_from_rgb (inks->detail),
  };

  if (ks_theme_is_high_contrast (theme) && art == KS_TILE_ART_HOLE && inks != &light_hole_in_ice)
    {
      /* Strong marks would bring it nearer to the squares around it. */
      colors.ground = ks_theme_get_color (theme, KS_INK_PAPER);
      colors.mark = ks_color_mix (colors.mark, 0x808080, 0.2);
      colors.detail = ks_color_mix (colors.detail, dark ? 0xffffff : 0x000000, 0.1);
    }
  else if (ks_theme_is_high_contrast (theme))
    {
      if (shaded && inks->shaded_ground != inks->ground)
        colors.ground = ks_color_mix (colors.ground, 0x000000, dark ? 0.12 : 0.06);
      colors.mark = add_contrast (colors.mark, colors.ground);
      colors.detail = add_contrast (colors.detail, colors.ground);
    }

  return colors;
}

static KsColor
add_share (KsColor base, KsColor added, double share)
{
  return (KsColor){ base.red + (added.red - base.red) * share,
                    base.green + (added.green - base.green) * share,
                    base.blue + (added.blue - base.blue) * share, 1 };
}

/* Takes out most of the old colour first: blue over red brick should not make purple. */
static KsColor
dye (KsColor color, KsColor hue)
{
  double grey = 0.3 * color.red + 0.59 * color.green + 0.11 * color.blue;

  return add_share (add_share (color, (KsColor){ grey, grey, grey, 1 }, 0.8), hue, HUE_SHARE);
}

static KsColor
tint_ground (const KsTheme *theme, const KsRules *rules, KsColor ground, KsSign sign,
             KsTileState state)
{
  KsColor color = ks_figure_get_sign_color (theme, sign);

  if (ks_figure_is_shut (sign, state))
    return ks_color_mix (add_share (ground, color, SHUT_SHARE), KS_NEAR_BLACK,
                         ks_theme_is_dark (theme) ? 0.2 : SHUT_DARKNESS);

  /* An open barrier is a way through, so it is nearly a floor. */
  return add_share (ground, color,
                    ks_figure_is_taken (rules, sign, state) || ks_sign_is_barrier (sign)
                        ? TAKEN_SHARE
                        : SIGN_SHARE);
}

/* The variant colours the ground, which is all that shows of a tile when it is tiny. */
static Colors
get_tile_colors (const KsTheme *theme, const KsRules *rules, KsTile tile, gboolean shaded,
                 KsTileState state)
{
  const KsTileInfo *info = &rules->tiles[tile];
  Colors colors = get_colors (theme, rules, info->art, shaded);

  if (info->art == KS_TILE_ART_TINTED)
    colors.ground = tint_ground (theme, rules, colors.ground, info->variant.signs[0], state);
  if (info->variant.hue != KS_HUE_AUTOMATIC)
    {
      KsColor hue = ks_theme_get_hue (theme, info->variant.hue);

      colors.ground = dye (colors.ground, hue);
      colors.mark = dye (colors.mark, hue);
      colors.detail = dye (colors.detail, hue);
    }

  return colors;
}

static void
draw_diamond (cairo_t *cr, const Colors *colors)
{
  ks_pen_path (cr, "M50 24 L76 50 L50 76 L24 50 Z");
  ks_cairo_stroke (cr, colors->mark, 5);
  ks_pen_path (cr, "M50 40 L60 50 L50 60 L40 50 Z");
  ks_cairo_fill (cr, colors->mark);
}

/* The middle stays empty: a dot or a ring there would pass for the mark of a legal move. */
static void
draw_corners (cairo_t *cr, const Colors *colors)
{
  ks_pen_path (cr, "M0 0 L22 0 L0 22 Z M100 100 L78 100 L100 78 Z");
  ks_cairo_fill (cr, colors->mark);
}

static void
draw_flag (cairo_t *cr, const Colors *colors)
{
  ks_pen_path (cr, "M31 21 C47 12 60 30 80 21 L80 53 C60 62 47 44 31 53 Z");
  ks_cairo_fill (cr, colors->mark);
  ks_pen_path (cr, "M30 17 L30 82 M21 83 L39 83");
  ks_cairo_stroke (cr, colors->detail, 6);
}

/* A hole has the colour of what is behind the board. Its hatching runs on into the next hole. */
static void
draw_hatching (cairo_t *cr, const Colors *colors)
{
  ks_pen_path (cr, "M0 23 L23 0 L27 0 L0 27 Z M0 73 L73 0 L77 0 L0 77 Z "
                   "M23 100 L100 23 L100 27 L27 100 Z M73 100 L100 73 L100 77 L77 100 Z");
  ks_cairo_fill (cr, colors->mark);
}

/* The side of the square above a hole, which gives the board a thickness. */
static void
draw_ledge (cairo_t *cr, const Colors *colors)
{
  cairo_rectangle (cr, 0, 0, KS_PEN_GRID, 13);
  ks_cairo_fill (cr, colors->detail);
}

static void
draw_bricks (cairo_t *cr, const Colors *colors)
{
  const int n_rows = 4;
  const double height = KS_PEN_GRID / n_rows;
  const double length = 2 * height;
  const double joint = 4;

  for (int row = 0; row < n_rows; row++)
    {
      double top = row * height;

      cairo_rectangle (cr, 0, top + height - joint, KS_PEN_GRID, joint);
      for (int i = 1; i <= 2; i++)
        cairo_rectangle (cr, i * length - (row % 2) * height - joint, top, joint, height);
    }
  ks_cairo_fill (cr, colors->mark);
}

static void
draw_target (cairo_t *cr, const Colors *colors)
{
  for (int ring = 0; ring < 5; ring++)
    {
      ks_pen_circle (cr, 50, 50, 38 - 7.5 * ring);
      ks_cairo_fill (cr, ring % 2 == 0 ? colors->mark : colors->detail);
    }
}

static void
draw_steel (cairo_t *cr, const Colors *colors)
{
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_rectangle (cr, 0, 0, KS_PEN_GRID, KS_PEN_GRID);
  ks_pen_box (cr, 3, 3, 94, 92, 7);
  ks_cairo_fill (cr, colors->mark);

  for (int x = 19; x <= 81; x += 62)
    for (int y = 18; y <= 79; y += 61)
      {
        ks_pen_circle (cr, x, y + 2, 6);
        ks_cairo_fill (cr, colors->mark);
        ks_pen_circle (cr, x, y, 5);
        ks_cairo_fill (cr, colors->detail);
      }

  ks_pen_path (cr, "M36 56 L56 36 M48 61 L62 47");
  ks_cairo_stroke (cr, colors->detail, 3);
}

static void
draw_river (cairo_t *cr, const Colors *colors)
{
  const int n_waves = 3;

  /* Each wave ends level and square at the edge, where the next tile's begins. */
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  for (int i = 0; i < n_waves; i++)
    {
      ks_pen_path (cr, "M0 20 C10 20 15 13 25 13 C35 13 40 20 50 20 C60 20 65 13 75 13 "
                       "C85 13 90 20 100 20");
      cairo_translate (cr, 0, KS_PEN_GRID / n_waves);
    }
  ks_cairo_stroke (cr, colors->mark, 4);
}

/* Two courses of large stones, which run on into the next wall. */
static void
draw_stones (cairo_t *cr, const Colors *colors)
{
  ks_pen_path (cr, "M0 0 L100 0 L100 5 L0 5 Z M0 50 L100 50 L100 55 L0 55 Z");
  ks_cairo_fill (cr, colors->detail);
  ks_pen_path (cr, "M0 46 L100 46 L100 50 L0 50 Z M0 96 L100 96 L100 100 L0 100 Z "
                   "M96 0 L100 0 L100 50 L96 50 Z M46 50 L50 50 L50 100 L46 100 Z");
  ks_cairo_fill (cr, colors->mark);
}

/* Its sheen runs on into the next square of ice. The snowflake is for print in grey. */
static void
draw_ice (cairo_t *cr, const Colors *colors)
{
  ks_pen_path (cr, "M0 38 L38 0 L58 0 L0 58 Z M0 66 L66 0 L71 0 L0 71 Z "
                   "M38 100 L100 38 L100 58 L58 100 Z M66 100 L100 66 L100 71 L71 100 Z");
  ks_cairo_fill (cr, colors->mark);
  ks_pen_path (cr, "M0 97 L97 97 L97 0 L100 0 L100 100 L0 100 Z");
  ks_cairo_fill (cr, colors->detail);
  ks_pen_path (cr, "M76 62 L76 90 M64 69 L88 83 M64 83 L88 69");
  ks_cairo_stroke (cr, colors->detail, 3.5);
}

static void
draw_mud (cairo_t *cr, const Colors *colors)
{
  static const KsPoint lumps[] = { { 12, 14 }, { 25, 21 }, { 83, 12 }, { 89, 31 },
                                   { 10, 46 }, { 38, 93 }, { 92, 91 } };

  for (gsize i = 0; i < G_N_ELEMENTS (lumps); i++)
    ks_pen_circle (cr, lumps[i].x, lumps[i].y, i % 2 == 0 ? 3.5 : 2.2);
  ks_cairo_fill (cr, colors->mark);
}

static void (*const draw_marks[KS_N_TILE_ARTS]) (cairo_t *, const Colors *) = {
  [KS_TILE_ART_RED] = draw_diamond,   [KS_TILE_ART_START] = draw_corners,
  [KS_TILE_ART_FLAG] = draw_flag,     [KS_TILE_ART_HOLE] = draw_hatching,
  [KS_TILE_ART_BRICK] = draw_bricks,  [KS_TILE_ART_BASE] = draw_corners,
  [KS_TILE_ART_TARGET] = draw_target, [KS_TILE_ART_STEEL] = draw_steel,
  [KS_TILE_ART_RIVER] = draw_river,   [KS_TILE_ART_WALL] = draw_stones,
  [KS_TILE_ART_ICE] = draw_ice,       [KS_TILE_ART_MUD] = draw_mud,
};

guint
ks_art_get_held (const KsRules *rules, const guint8 *items)
{
  guint held = 0;

  for (int item = 0; item < rules->n_items; item++)
    held |= (guint) ((items != NULL ? items[item] : rules->items[item].at_start) > 0) << item;

  return held;
}

static KsTileState
get_start_state (const KsRules *rules)
{
  return (KsTileState){ .held = ks_art_get_held (rules, NULL) };
}

void
ks_art_draw_tile_in_state (cairo_t *cr, const KsTheme *theme, const KsRules *rules, KsTile tile,
                           gboolean shaded, KsTileState state)
{
  KsTileArt art = rules->tiles[tile].art;
  Colors colors = get_tile_colors (theme, rules, tile, shaded, state);

  ks_pen_begin (cr);
  cairo_rectangle (cr, 0, 0, KS_PEN_GRID, KS_PEN_GRID);
  ks_cairo_fill (cr, colors.ground);
  cairo_save (cr);
  if (draw_marks[art] != NULL)
    draw_marks[art](cr, &colors);
  cairo_restore (cr);
  if (art == KS_TILE_ART_HOLE && shaded)
    draw_ledge (cr, &colors);
  ks_figure_draw_variant (cr, theme, rules, tile, state);
  ks_pen_end (cr);
}

void
ks_art_draw_tile (cairo_t *cr, const KsTheme *theme, const KsRules *rules, KsTile tile,
                  gboolean shaded)
{
  ks_art_draw_tile_in_state (cr, theme, rules, tile, shaded, get_start_state (rules));
}

void
ks_art_erase_goal (cairo_t *cr, const KsTheme *theme, const KsRules *rules, KsTileState state)
{
  if (!ks_tile_art_is_marker (rules->tiles[KS_TILE_GOAL].art))
    return;

  /* Short of the edges, which would be smoothed into the neighbours. */
  ks_pen_begin (cr);
  cairo_rectangle (cr, 5, 5, 90, 90);
  ks_cairo_fill (cr, get_tile_colors (theme, rules, KS_TILE_GOAL, FALSE, state).ground);
  ks_figure_draw_variant (cr, theme, rules, KS_TILE_GOAL, state);
  ks_pen_end (cr);
}

void
ks_art_draw_swatch (cairo_t *cr, const KsTheme *theme, const KsRules *rules, KsTile tile)
{
  KsColor rim = ks_color_from_rgb (ks_theme_is_dark (theme) ? 0xffffff : 0x000000);

  cairo_save (cr);
  cairo_new_path (cr);
  ks_pen_box (cr, 0, 0, 1, 1, SWATCH_RADIUS);
  cairo_clip (cr);

  ks_art_draw_tile (cr, theme, rules, tile, rules->tiles[tile].art == KS_TILE_ART_HOLE);
  if (tile == KS_TILE_START)
    {
      ks_art_draw_piece (cr, theme, rules, 0, (KsOffset){ 0, 0 });

      /* The piece would hide the signs. */
      ks_pen_begin (cr);
      if (ks_tile_art_is_marker (rules->tiles[tile].art))
        ks_figure_draw_variant (cr, theme, rules, tile, get_start_state (rules));
      ks_pen_end (cr);
    }

  /* Without a rim, a plain tile would be lost on the window's background. */
  rim.alpha = ks_theme_is_high_contrast (theme) ? 0.6 : 0.15;
  ks_pen_box (cr, 0, 0, 1, 1, SWATCH_RADIUS);
  ks_cairo_stroke (cr, rim, 0.06);
  cairo_restore (cr);
}

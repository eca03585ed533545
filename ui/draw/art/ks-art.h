/* The vector art. Each picture fills the square from (0, 0) to (1, 1). */

#pragma once

#include "ui/draw/ks-cairo.h"

/* What a position makes of a tile: which doors and gates are open, and what has been taken. */
typedef struct
{
  guint held;             /* a bit for each item whose count is above 0 */
  gboolean is_collected;  /* the tile's star */
  gboolean hides_corners; /* for one who draws those signs separately */
} KsTileState;

/* KsTileState's bits for @items, which are as in a KsPosition, or NULL for those at the start. */
guint ks_art_get_held (const KsRules *rules, const guint8 *items);

/* Opaque, with its background. @shaded is for every other square, as on a chessboard, and for a
 * hole that shows the side of the square above it. It is as at the start of a game. */
void ks_art_draw_tile (cairo_t *cr, const KsTheme *theme, const KsRules *rules, KsTile tile,
                       gboolean shaded);
void ks_art_draw_tile_in_state (cairo_t *cr, const KsTheme *theme, const KsRules *rules,
                                KsTile tile, gboolean shaded, KsTileState state);

/* The index of the first of a tile's signs that stands in a corner. The later ones do too. */
int ks_art_find_first_corner (const KsTileInfo *tile);
void ks_art_draw_corner (cairo_t *cr, const KsTheme *theme, const KsRules *rules, KsTile tile,
                         int sign, KsTileState state);

/* Takes the picture off the goal's tile, where it would poke out behind the piece. */
void ks_art_erase_goal (cairo_t *cr, const KsTheme *theme, const KsRules *rules, KsTileState state);

/* The piece in a form, turned to @heading if it is one that turns. { 0, 0 } faces up. */
void ks_art_draw_piece (cairo_t *cr, const KsTheme *theme, const KsRules *rules, int form,
                        KsOffset heading);

/* A key, or else the shape and the colour that the signs of the item share. */
void ks_art_draw_item (cairo_t *cr, const KsTheme *theme, const KsRules *rules, int item);

void ks_art_draw_star (cairo_t *cr, const KsTheme *theme);

/* The colour of a tile's largest sign, such as its portal. */
KsColor ks_art_get_sign_color (const KsTheme *theme, const KsRules *rules, KsTile tile);

/* A tile as a palette or a legend shows it: rounded, and the start with the piece on it. */
void ks_art_draw_swatch (cairo_t *cr, const KsTheme *theme, const KsRules *rules, KsTile tile);

/* A shot in flight towards @heading. */
void ks_art_draw_shell (cairo_t *cr, const KsTheme *theme, KsOffset heading);

/* Where a shot strikes. */
void ks_art_draw_burst (cairo_t *cr, const KsTheme *theme);

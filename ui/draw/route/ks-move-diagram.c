#include "ui/draw/route/ks-move-diagram.h"

#include "solver/rules/ks-betza.h"
#include "ui/draw/art/ks-art.h"

#define LEAST_REACH 2
#define ENDLESS_LEAPS 2 /* shown of a ride that has no limit */

/* The squares from the piece to the edge of the grid. */
static int
choose_reach (const KsFormInfo *form)
{
  int reach = LEAST_REACH;

  for (int move = 0; move < form->n_moves; move++)
    {
      int range = form->details[move].range;

      reach = MAX (reach, ks_offset_get_reach (form->moves[move]) *
                              (range == KS_NO_LIMIT ? ENDLESS_LEAPS : range));
    }

  return MIN (reach, KS_MAX_REACH);
}

/* Here and below, a square is 1 wide and the piece stands on (0, 0). */
static void
draw_grid (cairo_t *cr, const KsTheme *theme, int reach)
{
  KsColor ink = ks_theme_get_color (theme, KS_INK_TEXT);

  ks_cairo_set_color (cr, ks_color_fade (ink, 0.05));
  cairo_paint (cr);
  for (int row = -reach; row <= reach; row++)
    for (int column = -reach; column <= reach; column++)
      if ((row + column) % 2 != 0)
        cairo_rectangle (cr, column - 0.5, row - 0.5, 1, 1);
  ks_cairo_fill (cr, ks_color_fade (ink, 0.1));
}

static void
draw_move (cairo_t *cr, KsOffset leap, KsMoveDetails details, int reach, KsColor color)
{
  /* One more than fits, so that the line of a longer ride runs off the grid. */
  int n_leaps = MIN (details.range, reach / ks_offset_get_reach (leap) + 1);

  if (n_leaps > 1)
    {
      cairo_move_to (cr, 0, 0);
      cairo_line_to (cr, leap.columns * n_leaps, leap.rows * n_leaps);
      ks_cairo_stroke (cr, color, 0.13);
    }

  for (int i = 1; i <= n_leaps; i++)
    ks_cairo_add_circle (cr, (KsPoint){ leap.columns * i, leap.rows * i }, 0.3);
  if (details.change != NULL)
    ks_cairo_stroke (cr, color, 0.15);
  else
    ks_cairo_fill (cr, color);
}

void
ks_draw_move_diagram (cairo_t *cr, const KsTheme *theme, const KsRules *rules, int form)
{
  const KsFormInfo *info = &rules->forms[form];
  int reach = choose_reach (info);

  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, 1, 1);
  cairo_clip (cr);
  cairo_translate (cr, 0.5, 0.5);
  cairo_scale (cr, 1.0 / (2 * reach + 1), 1.0 / (2 * reach + 1));

  draw_grid (cr, theme, reach);
  for (int move = 0; move < info->n_moves; move++)
    draw_move (cr, info->moves[move], info->details[move], reach,
               ks_theme_get_form_color (theme, form));

  ks_cairo_enter_square (cr, (KsPoint){ 0, 0 }, 1.35);
  ks_art_draw_piece (cr, theme, rules, form, (KsOffset){ 0, 0 });
  cairo_restore (cr);
  cairo_restore (cr);
}

#include "ui/draw/route/ks-item-marks.h"

#include "ui/draw/art/ks-art.h"
#include "ui/draw/route/ks-shapes.h"
#include "ui/shared/ks-step-events.h"

#define MAX_CHIPS_IN_A_ROW 3

/* A chip has a picture on its right, and on its left room of this width for a sign or a count. */
typedef struct
{
  KsPoint center; /* of the picture */
  double radius;
  double room;
} Chip;

static double
get_chip_radius (const KsRouteLayout *layout)
{
  return layout->font_size * 0.6;
}

static double
get_chip_width (Chip chip)
{
  return 2 * chip.radius + chip.room;
}

static KsPoint
locate_room (Chip chip)
{
  return (KsPoint){ chip.center.x - chip.radius * 0.7 - chip.room / 2, chip.center.y };
}

/* Leaves the colour for what goes in the room. */
static void
draw_chip (cairo_t *cr, const KsRouteLayout *layout, Chip chip, int item)
{
  const KsTheme *theme = layout->scene->theme;
  KsColor text = ks_theme_get_color (theme, KS_INK_TEXT);

  ks_cairo_add_pill (cr, (KsPoint){ chip.center.x - chip.room / 2, chip.center.y }, chip.radius,
                     chip.room / 2);
  ks_cairo_set_color (cr, ks_theme_get_color (theme, KS_INK_PAPER));
  cairo_fill_preserve (cr);
  ks_cairo_stroke (cr, ks_color_fade (text, 0.6), 1);

  ks_cairo_enter_square (cr, chip.center, chip.radius * (item == KS_NO_ITEM ? 1.9 : 2.1));
  if (item == KS_NO_ITEM)
    ks_art_draw_star (cr, theme);
  else
    ks_art_draw_item (cr, theme, layout->scene->board->rules, item);
  cairo_restore (cr);
  ks_cairo_set_color (cr, text);
}

static void
draw_event (cairo_t *cr, const KsRouteLayout *layout, Chip chip, const KsStepEvent *event)
{
  KsPoint sign = locate_room (chip);
  double arm = chip.radius * 0.42;

  draw_chip (cr, layout, chip, event->item);
  cairo_move_to (cr, sign.x - arm, sign.y);
  cairo_line_to (cr, sign.x + arm, sign.y);
  if (event->change > 0)
    {
      cairo_move_to (cr, sign.x, sign.y - arm);
      cairo_line_to (cr, sign.x, sign.y + arm);
    }
  cairo_set_line_width (cr, chip.radius * 0.26);
  cairo_stroke (cr);
}

static gboolean
is_steeply_above (KsSquare square, KsSquare other)
{
  KsOffset way = ks_offset_between (square, other);

  return -way.rows > ABS (way.columns);
}

/* Whether an arrow comes or goes by the top of the square where @step ends. */
static gboolean
has_arrow_on_top (const KsRoute *route, const KsStep *step)
{
  KsStep next = *step;

  return is_steeply_above (step->position.square, step->before.square) ||
         (ks_route_next (route, &next) &&
          is_steeply_above (step->position.square, ks_step_get_aim (&next)));
}

/* The right end of the row of chips for what happens on @square. */
static KsPoint
locate_row (const KsRouteLayout *layout, const KsStep *step, KsSquare square, Chip chip)
{
  KsStepPath path = ks_route_layout_get_path (layout, step);
  KsPoint number = ks_route_layout_locate_number (layout, step->position);
  double side = layout->viewport->square;
  KsPoint center;

  if (!ks_square_exists (square))
    {
      center = ks_point_mix (path.from, path.landing, 0.5);
      return (KsPoint){ center.x + get_chip_width (chip) / 2, center.y };
    }

  center = ks_viewport_get_center (layout->viewport, square);
  if (!ks_square_equal (square, step->position.square))
    return (KsPoint){ center.x + side * 0.48, center.y - side * 0.48 + chip.radius };
  if (ks_route_layout_is_on_sign (layout, step->position) &&
      !has_arrow_on_top (layout->scene->route, step))
    return (KsPoint){ number.x - layout->font_size * 0.75, number.y - layout->font_size * 0.15 };

  /* On the side of the number that is away from the middle, where the arrows meet. */
  return (KsPoint){ number.x + get_chip_width (chip) * 0.6,
                    number.y + layout->font_size * (number.y > center.y ? 1.25 : -1.25) };
}

static void
draw_events (cairo_t *cr, const KsRouteLayout *layout, const KsStep *step)
{
  g_autoptr (GArray) events = ks_route_list_events (layout->scene->route, step);
  KsArea visible = ks_viewport_get_visible (layout->viewport, layout->scene->board);
  Chip chip = { .radius = get_chip_radius (layout), .room = get_chip_radius (layout) * 1.05 };
  KsSquare previous = KS_NO_SQUARE;
  int n_in_row = 0;

  for (guint i = events->len; i-- > 0;)
    {
      const KsStepEvent *event = &g_array_index (events, KsStepEvent, i);

      n_in_row = ks_square_equal (event->square, previous) ? n_in_row + 1 : 1;
      previous = event->square;
      if (n_in_row > MAX_CHIPS_IN_A_ROW ||
          (ks_square_equal (event->square, step->position.square) &&
           ks_route_layout_is_occupied (layout, step->position)) ||
          (ks_square_exists (event->square) && !ks_area_contains (visible, event->square)))
        continue;

      chip.center = locate_row (layout, step, event->square, chip);
      chip.center.x -= chip.radius + (n_in_row - 1) * get_chip_width (chip);
      draw_event (cr, layout, chip, event);
    }
}

void
ks_item_marks_draw_events (cairo_t *cr, const KsRouteLayout *layout)
{
  if (!layout->shows_signs)
    return;

  for (guint i = 0; i < layout->steps->len; i++)
    {
      const KsStep *step = ks_route_layout_get_step (layout, i);

      if (ks_route_layout_is_marked (layout, step))
        draw_events (cr, layout, step);
    }
}

void
ks_item_marks_draw_held (cairo_t *cr, const KsRouteLayout *layout, const KsDigits *digits)
{
  const KsRules *rules = layout->scene->board->rules;
  KsPosition position = layout->current.position;
  KsPoint piece = ks_route_layout_locate (layout, position);
  double size = layout->font_size * 0.9;
  Chip chips[KS_MAX_ITEMS] = { 0 };
  double width = 0;

  if (layout->viewport->square < KS_SQUARE_FOR_SIGNS)
    return;

  for (int item = 0; item < rules->n_items; item++)
    if (position.items[item] > 0 && !ks_rules_item_is_switch (rules, item))
      {
        chips[item].radius = get_chip_radius (layout);
        if (rules->items[item].most > 1)
          chips[item].room = ks_digits_measure (digits, position.items[item], size) + size * 0.1;
        width += get_chip_width (chips[item]);
        chips[item].center.x = width - chips[item].radius;
      }

  for (int item = 0; item < rules->n_items; item++)
    {
      Chip chip = chips[item];

      if (chip.radius == 0)
        continue;

      chip.center.x += piece.x - width / 2;
      chip.center.y = piece.y + ks_route_layout_get_radius (layout, position) * 0.9;
      draw_chip (cr, layout, chip, item);
      if (chip.room > 0)
        ks_digits_draw (digits, cr, position.items[item], size, locate_room (chip));
    }
}

#include "ui/draw/route/ks-focus.h"

#define MOST_BEHIND 2
#define MOST_AHEAD 4

/* Routes with no more steps than this can be read whole. Under simple rules, straight moves never
 * cross. */
#define SHORT_ROUTE_MOVES 20
#define SHORT_STRAIGHT_ROUTE_MOVES 60

/* On smaller squares, the marks of items and forms crowd those of the next step. */
#define SQUARE_FOR_WHOLE_REVIEW 48.0

/* The least distance from a further step to those in the focus, and to the larger piece. */
#define MARK_SPACING 28.0
#define PIECE_SPACING 40.0

static gboolean
can_be_read_whole (const KsScene *scene, const KsViewport *viewport)
{
  const KsRoute *route = scene->route;
  const KsRules *rules = ks_route_get_rules (route);

  if (scene->is_reviewed && !rules->is_built_in && viewport->square < SQUARE_FOR_WHOLE_REVIEW)
    return FALSE;

  return ks_route_get_length (route) <= (rules->is_simple && ks_rules_moves_straight (rules)
                                             ? SHORT_STRAIGHT_ROUTE_MOVES
                                             : SHORT_ROUTE_MOVES);
}

static gboolean
has_room_for (const KsFocus *self, const KsRoute *route, const KsViewport *viewport, int number)
{
  KsStep step = ks_route_get_step (route, number);
  KsStep other = ks_route_get_step (route, self->stretch.first);
  KsPoint center = ks_viewport_get_center (viewport, step.position.square);

  /* A shot has its mark where it lands, and shares its position with the step before. */
  if (step.action.kind == KS_ACTION_FIRE)
    return TRUE;

  do
    if (!ks_position_equal (other.position, step.position) &&
        ks_point_distance (center, ks_viewport_get_center (viewport, other.position.square)) <
            (other.number == self->step ? PIECE_SPACING : MARK_SPACING))
      return FALSE;
  while (other.number < self->stretch.last && ks_route_next (route, &other));

  return TRUE;
}

KsFocus
ks_focus_choose (const KsScene *scene, const KsViewport *viewport)
{
  const KsRoute *route = scene->route;
  int length = ks_route_get_length (route);
  int step = CLAMP (scene->step, 0, length);
  KsFocus focus = { { MAX (step - 1, 0), MIN (step + 1, length) }, TRUE, step };

  if (scene->focus.last > 0 || !scene->playhead.is_followed ||
      can_be_read_whole (scene, viewport) || viewport->square < KS_SQUARE_FOR_FOCUS)
    return (KsFocus){ scene->focus, FALSE, step };

  /* It ends where the route doubles back, which would cover the last move or the next. */
  while (focus.stretch.last < MIN (step + MOST_AHEAD, length) &&
         has_room_for (&focus, route, viewport, focus.stretch.last + 1))
    focus.stretch.last++;
  while (focus.stretch.first > MAX (step - MOST_BEHIND, 0) &&
         has_room_for (&focus, route, viewport, focus.stretch.first - 1))
    focus.stretch.first--;

  return focus;
}

gboolean
ks_focus_contains (const KsFocus *self, int number)
{
  return self->stretch.last == 0 || (number >= self->stretch.first && number <= self->stretch.last);
}

KsEmphasis
ks_focus_get_emphasis (const KsFocus *self, int number)
{
  if (!ks_focus_contains (self, number))
    return KS_EMPHASIS_LATER;
  if (!self->follows_piece)
    return KS_EMPHASIS_PLAIN;
  if (number <= self->step)
    return number == self->step ? KS_EMPHASIS_LAST : KS_EMPHASIS_EARLIER;

  return number == self->step + 1 ? KS_EMPHASIS_NEXT : KS_EMPHASIS_LATER;
}

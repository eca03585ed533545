/* Hints and the coach, which make a game assisted. */

#include "ui/model/play/ks-game-private.h"

/* A waypoint is halfway to the goal, but no further than one can think ahead. */
#define NEAREST_WAYPOINT 2
#define FURTHEST_WAYPOINT 5

static void
mark_assisted (KsGame *self)
{
  self->is_assisted = TRUE;
  for (guint i = 0; i < self->later->len; i++)
    g_array_index (self->later, KsAttempt, i).is_assisted = TRUE;
}

static void
note_coach (KsGame *self)
{
  if (self->is_coached && self->length > 0 && !ks_game_is_won (self))
    mark_assisted (self);
}

void
ks_game_carry_hints (KsGame *self, gboolean by_one_move)
{
  gboolean goes_on = by_one_move && !ks_game_is_won (self);

  /* A route or a waypoint that is showing stays, to be followed. */
  if (!goes_on || self->hint != KS_HINT_ROUTE)
    self->hint = KS_HINT_NONE;
  if (!goes_on || self->moves >= self->waypoint.moves)
    self->waypoint.number = 0;

  note_coach (self);
}

void
ks_game_place_waypoint (KsGame *self)
{
  const KsRoute *route = self->continuation.route;
  int remaining = route != NULL ? ks_route_get_length (route) : 0;
  int number = CLAMP ((remaining + 1) / 2, NEAREST_WAYPOINT, FURTHEST_WAYPOINT);

  if (self->hint != KS_HINT_WAYPOINT || route == NULL)
    return;

  while (number < remaining && ks_route_get_step (route, number).action.kind == KS_ACTION_FIRE)
    number++;

  if (number < remaining)
    {
      self->waypoint = ks_route_get_step (route, number);
      self->waypoint.number += self->length;
      self->waypoint.moves += self->moves;
    }
  else
    {
      self->hint = KS_HINT_ROUTE;
    }
}

void
ks_game_ask_for_hint (KsGame *self)
{
  if (ks_game_is_won (self) || self->hint == KS_HINT_ROUTE)
    return;

  if (++self->hint >= KS_HINT_WAYPOINT)
    self->waypoint.number = 0;
  ks_game_place_waypoint (self);
  mark_assisted (self);
  g_object_notify (G_OBJECT (self), "hint");
}

KsHint
ks_game_get_hint (KsGame *self)
{
  return self->hint;
}

gboolean
ks_game_is_assisted (KsGame *self)
{
  return self->is_assisted;
}

gboolean
ks_game_is_perfect (KsGame *self)
{
  return ks_game_is_won (self) && self->moves == ks_game_get_par (self) && !self->is_assisted;
}

const KsStep *
ks_game_get_waypoint (KsGame *self)
{
  return self->waypoint.number > 0 ? &self->waypoint : NULL;
}

void
ks_game_set_coached (KsGame *self, gboolean is_coached)
{
  self->is_coached = is_coached;
  note_coach (self);
  g_object_notify (G_OBJECT (self), "hint");
}

gboolean
ks_game_is_coached (KsGame *self)
{
  return self->is_coached;
}

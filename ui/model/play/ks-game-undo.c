/* Undo, redo and restart. */

#include "ui/model/play/ks-game-private.h"

/* How many restarts in a row can be undone. */
#define MAX_RESTARTS 20

void
ks_game_go_to (KsGame *self, int length)
{
  int before = self->length;

  self->length = CLAMP (length, 0, (int) self->turns->len - 1);
  if (self->length != before)
    ks_game_update_position (self, self->length == before + 1);
}

/* Puts the game as it is on @stack, and goes on with @attempt. */
static void
change_attempt (KsGame *self, KsAttempt attempt, GArray *stack)
{
  const KsTurn *start = ks_game_get_turn (self, 0);
  KsTurn *new_start = &g_array_index (attempt.turns, KsTurn, 0);

  g_array_append_vals (stack, &(KsAttempt){ self->turns, self->length, self->is_assisted }, 1);
  self->turns = attempt.turns;
  self->length = attempt.length;
  self->is_assisted = attempt.is_assisted;

  /* Par may have been found since the attempt was left. */
  new_start->remaining = start->remaining;
  new_start->n_best = start->n_best;
  memcpy (new_start->best, start->best, sizeof start->best);
}

static KsAttempt
pop_attempt (GArray *stack)
{
  KsAttempt attempt = g_array_index (stack, KsAttempt, stack->len - 1);

  g_array_ref (attempt.turns);
  g_array_set_size (stack, stack->len - 1);

  return attempt;
}

static gboolean
has_move_to_redo (KsGame *self)
{
  return self->length + 1 < (int) self->turns->len;
}

gboolean
ks_game_can_undo (KsGame *self)
{
  return self->length > 0 || self->earlier->len > 0;
}

gboolean
ks_game_can_redo (KsGame *self)
{
  return has_move_to_redo (self) || self->later->len > 0;
}

void
ks_game_undo (KsGame *self)
{
  if (self->length > 0)
    {
      ks_game_go_to (self, self->length - 1);
    }
  else if (self->earlier->len > 0)
    {
      KsAttempt attempt = pop_attempt (self->earlier);

      /* A hint since the restart helps the game before it too. */
      attempt.is_assisted |= self->is_assisted;
      change_attempt (self, attempt, self->later);
      ks_game_update_position (self, FALSE);
    }
}

void
ks_game_redo (KsGame *self)
{
  if (has_move_to_redo (self))
    {
      ks_game_go_to (self, self->length + 1);
    }
  else if (self->later->len > 0)
    {
      change_attempt (self, pop_attempt (self->later), self->earlier);
      ks_game_update_position (self, FALSE);
    }
}

void
ks_game_restart (KsGame *self)
{
  KsAttempt attempt = { 0 };

  if (self->length == 0 && !self->is_assisted)
    return;

  /* Redoing the old moves would pass a game with hints off as one without. */
  attempt.turns = ks_game_new_turns ();
  g_array_append_vals (attempt.turns, self->turns->data, self->is_assisted ? 1 : self->turns->len);
  for (guint i = 0; i < attempt.turns->len; i++)
    ks_board_ref (g_array_index (attempt.turns, KsTurn, i).board);

  g_array_set_size (self->turns, self->length + 1);
  g_array_set_size (self->later, 0);
  if (self->earlier->len == MAX_RESTARTS)
    g_array_remove_index (self->earlier, 0);
  change_attempt (self, attempt, self->earlier);
  ks_game_update_position (self, FALSE);
}

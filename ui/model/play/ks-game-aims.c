/* Which move a square or a key stands for. */

#include "ui/model/play/ks-game-private.h"

#include <glib/gi18n-lib.h>

/* @action must be legal. */
static KsStep
make_step (const KsTurn *turn, KsAction action)
{
  KsEffect effect;

  ks_act (turn->board, turn->step.position, action, &effect);
  return ks_step_new (turn->board->rules, &turn->step, action, &effect);
}

/* The KsStep of each legal move from @turn. */
static GArray *
list_steps (const KsTurn *turn)
{
  g_autoptr (GArray) aims = ks_list_aims (turn->board, turn->step.position);
  GArray *steps = g_array_sized_new (FALSE, FALSE, sizeof (KsStep), aims->len);

  for (guint i = 0; i < aims->len; i++)
    {
      KsStep step =
          make_step (turn, (KsAction){ KS_ACTION_MOVE, g_array_index (aims, KsOffset, i) });

      g_array_append_val (steps, step);
    }

  return steps;
}

static gboolean
skids_over (const KsStep *step, KsSquare square)
{
  int leaps =
      ks_offset_count_leaps (ks_offset_between (ks_step_get_aim (step), square), step->leap);

  return leaps > 0 && leaps < step->skids;
}

const char *
ks_game_aim (KsGame *self, KsSquare square, gboolean fires, KsAction *action)
{
  const KsTurn *current = ks_game_get_current (self);
  const char *refusal = ks_aim (current->board, current->step.position, square, fires, action);
  g_autoptr (GArray) steps = NULL;
  const KsStep *found = NULL;

  /* Pointing at the piece is never a move, though a portal may bring it back there. */
  if (refusal == NULL || ks_square_equal (square, current->step.position.square))
    return refusal;

  steps = list_steps (current);
  for (guint i = 0; i < steps->len; i++)
    {
      const KsStep *step = &g_array_index (steps, KsStep, i);

      if (skids_over (step, square))
        refusal = _ ("You would skid past that square");
      if (!ks_square_equal (step->position.square, square) &&
          !ks_square_equal (ks_step_get_landing (step), square))
        continue;
      if (found == NULL)
        found = step;
      else if (step->cost != found->cost || !ks_position_equal (step->position, found->position))
        return _ ("Different moves end there: choose a marked square");
    }

  if (found == NULL)
    return refusal;

  *action = found->action;
  return NULL;
}

const char *
ks_game_preview (KsGame *self, KsSquare square, KsStep *step)
{
  KsAction action;
  const char *refusal = ks_game_aim (self, square, FALSE, &action);

  if (refusal == NULL)
    *step = make_step (ks_game_get_current (self), action);

  return refusal;
}

KsKeys
ks_form_get_keys (const KsFormInfo *form)
{
  KsKeys keys = 0;

  /* An arrow would not say how far to ride. */
  for (int i = 0; i < form->n_moves; i++)
    if (ABS (form->moves[i].rows) + ABS (form->moves[i].columns) == 1 &&
        form->details[i].range == 1)
      keys |= KS_KEYS_ARROWS;
    else
      keys |= KS_KEYS_NUMBERS;

  return keys;
}

KsKeys
ks_game_get_keys (KsGame *self)
{
  const KsTurn *current = ks_game_get_current (self);

  return ks_form_get_keys (&current->board->rules->forms[current->step.position.form]);
}

/* The index of the move that @action makes, or -1 if it is no legal move. */
static int
find_move (const KsTurn *turn, KsAction action)
{
  KsEffect effect;

  if (action.kind != KS_ACTION_MOVE ||
      ks_act (turn->board, turn->step.position, action, &effect) != NULL)
    return -1;

  return effect.move;
}

/* Every frame calls this, so it does not list all of a rider's thousands of aims. */
int
ks_game_list_keyed_moves (KsGame *self, KsOffset offsets[KS_N_MOVE_KEYS])
{
  const KsTurn *current = ks_game_get_current (self);
  const KsBoard *board = current->board;
  const KsFormInfo *form = &board->rules->forms[current->step.position.form];
  int hinted = self->hint >= KS_HINT_MOVE && current->n_best > 0
                   ? find_move (current, current->best[0].action)
                   : -1;
  int count = 0;

  /* A key pressed now would play something other than the move that is about to show. */
  if (self->hint >= KS_HINT_MOVE && current->remaining == KS_NOT_KNOWN_YET)
    return 0;
  if (hinted >= 0)
    offsets[count++] = current->best[0].action.offset;

  for (int leaps = 1; leaps < MAX (board->rows, board->columns); leaps++)
    for (int i = 0; i < form->n_moves && count < KS_N_MOVE_KEYS; i++)
      {
        int move = (MAX (hinted, 0) + i) % form->n_moves;
        KsAction action = { KS_ACTION_MOVE, ks_offset_scale (form->moves[move], leaps) };

        if (leaps <= form->details[move].range && find_move (current, action) == move &&
            (move != hinted || !ks_offset_equal (action.offset, offsets[0])))
          offsets[count++] = action.offset;
      }

  return count;
}

/* The steps of a game as the text that progress keeps.
 *
 * Under the built-in rules a step is a letter that counts through the moves of the piece's form.
 * Under users' rules it is the rows and columns to the square aimed at, as in "-1,0 0,3", which
 * does not depend on the order in which a definition has its moves. */

#include "ui/model/play/ks-game-private.h"

#define FIRST_MOVE_LETTER 'a'
#define FIRST_SHOT_LETTER 'A'

char *
ks_game_write_moves (KsGame *self)
{
  GString *text = g_string_new (NULL);

  for (int number = 1; number <= self->length; number++)
    {
      const KsTurn *turn = ks_game_get_turn (self, number);
      KsAction action = turn->step.action;
      int first = action.kind == KS_ACTION_FIRE ? FIRST_SHOT_LETTER : FIRST_MOVE_LETTER;

      if (turn->board->rules->is_built_in)
        g_string_append_c (text, (char) (first + turn->move));
      else
        g_string_append_printf (text, "%s%d,%d", number > 1 ? " " : "", action.offset.rows,
                                action.offset.columns);
    }

  return g_string_free (text, FALSE);
}

/* Each of these advances *@text past what it reads. */

static gboolean
read_letter (const char **text, const KsFormInfo *form, KsAction *action)
{
  gboolean fires = g_ascii_isupper (**text);
  int move = *(*text)++ - (fires ? FIRST_SHOT_LETTER : FIRST_MOVE_LETTER);

  if (move < 0 || move >= form->n_moves)
    return FALSE;

  *action = (KsAction){ fires ? KS_ACTION_FIRE : KS_ACTION_MOVE, form->moves[move] };
  return TRUE;
}

static gboolean
read_distance (const char **text, int *distance)
{
  char *end;
  gint64 value = g_ascii_strtoll (*text, &end, 10);

  if (end == *text || value < -KS_MAX_SIDE || value > KS_MAX_SIDE)
    return FALSE;

  *text = end;
  *distance = (int) value;
  return TRUE;
}

static gboolean
read_aim (const char **text, KsAction *action)
{
  action->kind = KS_ACTION_MOVE;

  return read_distance (text, &action->offset.rows) && *(*text)++ == ',' &&
         read_distance (text, &action->offset.columns);
}

static gboolean
read_action (KsGame *self, const char **text, KsAction *action)
{
  const KsTurn *current = ks_game_get_current (self);
  const KsRules *rules = current->board->rules;

  return rules->is_built_in ? read_letter (text, &rules->forms[current->step.position.form], action)
                            : read_aim (text, action);
}

void
ks_game_resume (KsGame *self, const char *moves, gboolean is_assisted)
{
  KsAction action;

  while (*moves != '\0' && read_action (self, &moves, &action))
    if (ks_game_add_turn (self, action) != NULL)
      break;

  self->is_assisted |= is_assisted;
  ks_game_update_position (self, FALSE);
}

#include "ui/model/play/ks-game-private.h"

#include "solver/rules/ks-move.h"
#include "ui/model/ks-job.h"
#include "ui/model/ks-property.h"
#include "ui/model/ks-signal.h"

#include <glib/gi18n-lib.h>

/* Of the turns of a game that is read from text. */
#define MAX_BYTES ((gsize) 256 * 1024 * 1024)

G_DEFINE_FINAL_TYPE (KsGame, ks_game, G_TYPE_OBJECT)

static guint evaluated_signal;
static guint moved_signal;

typedef struct
{
  KsJob job;
  int number;
  KsBoard *board;
  KsPosition position;
  KsAnswer answer;
  KsDeadEnd dead_end;
} TurnJob;

static void evaluate_next_turn (KsGame *self);

static KsTurn *
get_turn (KsGame *self, int number)
{
  return &g_array_index (self->turns, KsTurn, number);
}

static void
clear_turn (KsTurn *turn)
{
  ks_board_unref (turn->board);
}

GArray *
ks_game_new_turns (void)
{
  GArray *turns = g_array_new (FALSE, FALSE, sizeof (KsTurn));

  g_array_set_clear_func (turns, (GDestroyNotify) clear_turn);

  return turns;
}

static void
clear_attempt (KsAttempt *attempt)
{
  g_clear_pointer (&attempt->turns, g_array_unref);
}

static GArray *
new_attempts (void)
{
  GArray *attempts = g_array_new (FALSE, FALSE, sizeof (KsAttempt));

  g_array_set_clear_func (attempts, (GDestroyNotify) clear_attempt);

  return attempts;
}

static void
turn_run (KsJob *base, GCancellable *cancellable)
{
  TurnJob *job = (TurnJob *) base;

  job->answer = ks_answer_find (job->board, job->position, cancellable);

  /* From the start, the board itself has no route, and par says so. */
  if (job->answer.route == NULL && job->number > 0)
    job->dead_end = ks_dead_end_find (job->board, job->position, cancellable);
}

static void
take_answer (KsGame *self, int number, const TurnJob *job)
{
  KsTurn *turn = get_turn (self, number);

  turn->remaining = ks_answer_get_moves (&job->answer);
  turn->dead_end = job->dead_end;
  if (job->answer.route != NULL)
    turn->n_best = MIN (ks_route_get_length (job->answer.route), KS_N_BEST_STEPS);
  for (int i = 0; i < turn->n_best; i++)
    turn->best[i] = ks_route_get_step (job->answer.route, i + 1);
  if (number == 0 && self->optimum.kind == KS_ANSWER_PENDING)
    self->optimum = ks_answer_copy (&job->answer);
  if (number == self->length && self->continuation.kind == KS_ANSWER_PENDING)
    {
      self->continuation = ks_answer_copy (&job->answer);
      ks_game_place_waypoint (self);
    }
}

static void
turn_done (KsJob *base, GObject *owner)
{
  TurnJob *job = (TurnJob *) base;
  KsGame *self = KS_GAME (owner);

  /* The player may have gone back and played another move meanwhile, and a long game comes to the
   * same position many times. */
  for (int number = 0; number < (int) self->turns->len; number++)
    if (get_turn (self, number)->board == job->board &&
        ks_position_equal (get_turn (self, number)->step.position, job->position))
      take_answer (self, number, job);

  evaluate_next_turn (self);
  g_signal_emit (self, evaluated_signal, 0);
}

static void
turn_clear (KsJob *base)
{
  TurnJob *job = (TurnJob *) base;

  ks_board_unref (job->board);
  ks_answer_clear (&job->answer);
}

/* Par comes first, then the current position, then what the review needs. */
static int
find_turn_to_evaluate (KsGame *self)
{
  if (self->optimum.kind == KS_ANSWER_PENDING)
    return 0;
  if (self->continuation.kind == KS_ANSWER_PENDING)
    return self->length;

  for (int number = self->length; number > 0; number--)
    if (get_turn (self, number)->remaining == KS_NOT_KNOWN_YET)
      return number;

  return -1;
}

static void
evaluate_next_turn (KsGame *self)
{
  static const KsJobClass klass = { sizeof (TurnJob), turn_run, turn_done, turn_clear };
  TurnJob job = { .number = find_turn_to_evaluate (self) };

  if (self->evaluating != NULL || job.number < 0)
    return;

  job.board = ks_board_ref (get_turn (self, job.number)->board);
  job.position = get_turn (self, job.number)->step.position;
  ks_job_start (&klass, &job.job, G_OBJECT (self), &self->evaluating);
}

void
ks_game_update_position (KsGame *self, gboolean by_one_move)
{
  KsHint hint = self->hint;

  self->moves = ks_game_get_moves (self);
  ks_game_carry_hints (self, by_one_move);
  ks_route_set (&self->route, NULL);
  ks_answer_clear (&self->continuation);
  self->continuation.kind = KS_ANSWER_PENDING;
  evaluate_next_turn (self);

  if (by_one_move)
    g_signal_emit (self, moved_signal, 0);
  g_object_notify (G_OBJECT (self), "moves");
  if (self->hint != hint)
    g_object_notify (G_OBJECT (self), "hint");
}

static void
ks_game_finalize (GObject *object)
{
  KsGame *self = KS_GAME (object);

  ks_job_cancel (&self->evaluating);
  g_array_unref (self->turns);
  g_array_unref (self->earlier);
  g_array_unref (self->later);
  ks_route_set (&self->route, NULL);
  ks_answer_clear (&self->optimum);
  ks_answer_clear (&self->continuation);

  G_OBJECT_CLASS (ks_game_parent_class)->finalize (object);
}

static void
ks_game_class_init (KsGameClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ks_game_finalize;

  ks_class_add_property (G_OBJECT_CLASS (klass), "moves", G_TYPE_UINT, offsetof (KsGame, moves),
                         G_PARAM_READABLE);
  ks_class_add_property (G_OBJECT_CLASS (klass), "hint", G_TYPE_UINT, offsetof (KsGame, hint),
                         G_PARAM_READABLE);

  evaluated_signal = ks_signal_new (klass, "evaluated", 0);
  moved_signal = ks_signal_new (klass, "moved", 0);
}

static void
ks_game_init (KsGame *self)
{
  self->turns = ks_game_new_turns ();
  self->earlier = new_attempts ();
  self->later = new_attempts ();
  self->optimum.kind = KS_ANSWER_PENDING;
}

static KsGame *
new_at_start (const KsBoard *board)
{
  KsGame *self = g_object_new (KS_TYPE_GAME, NULL);
  KsPosition position = ks_board_get_start_position (board);
  KsTurn start = { .step = { .before = position, .position = position },
                   .board = ks_board_ref (board),
                   .remaining = KS_NOT_KNOWN_YET };

  g_array_append_val (self->turns, start);

  return self;
}

KsGame *
ks_game_new (const KsBoard *board)
{
  KsGame *self = new_at_start (board);

  ks_game_evaluate (self);

  return self;
}

KsGame *
ks_game_new_for_route (const KsRoute *route)
{
  const KsBoard *board = ks_route_get_board (route);
  g_autoptr (KsGame) self = new_at_start (board);
  gsize size = ks_route_get_length (route) * sizeof (KsTurn);

  for (KsStep step = ks_route_get_step (route, 0); ks_route_next (route, &step);)
    {
      if (size > MAX_BYTES)
        return NULL;

      ks_game_add_turn (self, step.action);
      if (ks_game_get_current (self)->board != get_turn (self, self->length - 1)->board)
        size += KS_BAND_ROWS * sizeof (KsTile) * board->columns;
    }

  return g_steal_pointer (&self);
}

void
ks_game_evaluate (KsGame *self)
{
  ks_game_update_position (self, FALSE);
}

int
ks_game_get_moves (KsGame *self)
{
  return ks_game_get_current (self)->step.moves;
}

int
ks_game_get_length (KsGame *self)
{
  return self->length;
}

const KsTurn *
ks_game_get_turn (KsGame *self, int number)
{
  g_assert (number >= 0 && number <= self->length);

  return get_turn (self, number);
}

const KsTurn *
ks_game_get_current (KsGame *self)
{
  return get_turn (self, self->length);
}

gboolean
ks_game_is_won (KsGame *self)
{
  const KsTurn *current = ks_game_get_current (self);

  return ks_board_is_won (current->board, current->step.position);
}

const KsRoute *
ks_game_get_route (KsGame *self)
{
  KsRouteBuilder *builder;

  if (self->route != NULL)
    return self->route;

  builder = ks_route_builder_new (get_turn (self, 0)->board, get_turn (self, 0)->step.position);
  for (int number = 1; number <= self->length; number++)
    {
      const KsTurn *turn = get_turn (self, number);

      if (turn->step.action.kind == KS_ACTION_FIRE)
        ks_route_builder_fire (builder, turn->move, turn->step.range);
      else
        ks_route_builder_move (builder, turn->move,
                               ks_offset_count_leaps (turn->step.action.offset, turn->step.leap));
    }
  self->route = ks_route_builder_end (builder);

  return self->route;
}

const KsAnswer *
ks_game_get_optimum (KsGame *self)
{
  return &self->optimum;
}

const KsAnswer *
ks_game_get_continuation (KsGame *self)
{
  return &self->continuation;
}

int
ks_game_get_par (KsGame *self)
{
  return get_turn (self, 0)->remaining;
}

int
ks_game_get_loss (KsGame *self, int number)
{
  int before = ks_game_get_turn (self, number - 1)->remaining;
  int after = ks_game_get_turn (self, number)->remaining;

  if (before == KS_NOT_KNOWN_YET || after == KS_NOT_KNOWN_YET)
    return KS_NOT_KNOWN_YET;
  if (before == KS_NO_ROUTE)
    return 0;

  return after == KS_NO_ROUTE ? KS_NO_ROUTE : get_turn (self, number)->step.cost + after - before;
}

gboolean
ks_game_is_evaluating (KsGame *self)
{
  return self->evaluating != NULL;
}

const char *
ks_game_add_turn (KsGame *self, KsAction action)
{
  const KsTurn *current = ks_game_get_current (self);
  KsPosition position = current->step.position;
  const char *refusal = _ ("The game is over");
  KsEffect effect;
  KsTurn turn;

  if (!ks_game_is_won (self))
    refusal = ks_act (current->board, position, action, &effect);
  if (refusal != NULL)
    return refusal;

  turn = (KsTurn){ .step = ks_step_new (current->board->rules, &current->step, action, &effect),
                   .move = effect.move,
                   .board = ks_board_after (current->board, action, &effect),
                   .remaining = KS_NOT_KNOWN_YET };
  g_array_set_size (self->turns, ++self->length);
  g_array_append_val (self->turns, turn);
  g_array_set_size (self->later, 0);

  return NULL;
}

const char *
ks_game_play (KsGame *self, KsAction action)
{
  const char *refusal = ks_game_add_turn (self, action);

  if (refusal == NULL)
    ks_game_update_position (self, TRUE);

  return refusal;
}

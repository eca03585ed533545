/* One board being played. A move counts at once; a worker evaluates it soon after.
 *
 * As in a route, a game's steps are numbered up to its length, and its moves are what they cost.
 *
 * Read-only properties: moves, which is notified of every change of position, and hint, which is
 * also notified when the coach is called in.
 * Signals:
 *   moved        a move was played or redone; "moves" is notified next
 *   evaluated    the fewest moves from one more turn are known */

#pragma once

#include "solver/analysis/ks-dead-end.h"
#include "ui/model/ks-answer.h"

#define KS_NOT_KNOWN_YET (-2)
#define KS_N_BEST_STEPS 4
#define KS_N_MOVE_KEYS 9

/* The position after a step. Turn 0 is the start. */
typedef struct
{
  KsStep step;
  int move;                     /* the step's, as in a KsEffect */
  KsBoard *board;               /* with the bricks that are left */
  int remaining;                /* the fewest moves from here, KS_NO_ROUTE or KS_NOT_KNOWN_YET */
  KsStep best[KS_N_BEST_STEPS]; /* the first steps of a route that takes them */
  int n_best;
  KsDeadEnd dead_end; /* if there is no route */
} KsTurn;

typedef enum
{
  KS_HINT_NONE,
  KS_HINT_DISTANCE,
  KS_HINT_MOVE,
  KS_HINT_WAYPOINT, /* left out where the goal is too near for one */
  KS_HINT_ROUTE,
} KsHint;

#define KS_TYPE_GAME (ks_game_get_type ())
G_DECLARE_FINAL_TYPE (KsGame, ks_game, KS, GAME, GObject)

/* @board must be complete. */
KsGame *ks_game_new (const KsBoard *board);

/* The game that has made the steps of @route, which has a board; NULL if it would take too much
 * memory. A worker may call this, as nothing is evaluated until ks_game_evaluate(). */
KsGame *ks_game_new_for_route (const KsRoute *route);
void ks_game_evaluate (KsGame *self);

int ks_game_get_moves (KsGame *self);
int ks_game_get_length (KsGame *self);
const KsTurn *ks_game_get_turn (KsGame *self, int number);
const KsTurn *ks_game_get_current (KsGame *self);
gboolean ks_game_is_won (KsGame *self);

/* Whether it was won at par without help. */
gboolean ks_game_is_perfect (KsGame *self);

/* The moves so far. */
const KsRoute *ks_game_get_route (KsGame *self);

/* An optimal route from the start, and one from the current position. */
const KsAnswer *ks_game_get_optimum (KsGame *self);
const KsAnswer *ks_game_get_continuation (KsGame *self);

/* The fewest moves from the start, KS_NO_ROUTE or KS_NOT_KNOWN_YET. */
int ks_game_get_par (KsGame *self);

/* By how much step @number raised the best possible total. Over a game that was won, these add up
 * to its moves less par. KS_NO_ROUTE for the move that put the goal out of reach; may
 * be KS_NOT_KNOWN_YET. */
int ks_game_get_loss (KsGame *self, int number);

/* Whether the worker has yet to evaluate some move. */
gboolean ks_game_is_evaluating (KsGame *self);

/* Returns NULL, or else why @action is not allowed; then it costs nothing. */
const char *ks_game_play (KsGame *self, KsAction action);

/* Undoes or redoes steps until so many are made, as far as there are any. */
void ks_game_go_to (KsGame *self, int length);

/* These go by one move or one restart, and do nothing if there is none. Undoing a restart brings
 * back the game as it was, which counts as assisted if either side of the restart had hints. */
gboolean ks_game_can_undo (KsGame *self);
gboolean ks_game_can_redo (KsGame *self);
void ks_game_undo (KsGame *self);
void ks_game_redo (KsGame *self);

/* Goes back to the start, as a game without hints. */
void ks_game_restart (KsGame *self);

/* Each request shows more of the current position. The game counts as assisted from then on. */
void ks_game_ask_for_hint (KsGame *self);
KsHint ks_game_get_hint (KsGame *self);
gboolean ks_game_is_assisted (KsGame *self);

/* A step of an optimal route that a hint gave, counted from the start of this game, or NULL. It
 * lasts until the game has as many moves. */
const KsStep *ks_game_get_waypoint (KsGame *self);

/* The game counts as assisted once the coach has had a move to judge. */
void ks_game_set_coached (KsGame *self, gboolean is_coached);
gboolean ks_game_is_coached (KsGame *self);

/* As ks_aim(), but @square may also be where a skid or a portal ends a move, if that leaves no
 * doubt what is meant. */
const char *ks_game_aim (KsGame *self, KsSquare square, gboolean fires, KsAction *action);

/* Fills @step with the one that pointing at @square would play. Returns NULL, or else why there is
 * none. */
const char *ks_game_preview (KsGame *self, KsSquare square, KsStep *step);

/* How the keyboard moves a piece. */
typedef enum
{
  KS_KEYS_ARROWS = 1 << 0,  /* They step, rather than move a cursor. */
  KS_KEYS_NUMBERS = 1 << 1, /* They are shown on the squares to aim at. */
} KsKeys;

KsKeys ks_form_get_keys (const KsFormInfo *form);

/* Those of the piece's present form. */
KsKeys ks_game_get_keys (KsGame *self);

/* Fills @offsets with the aims that the keys from 1 on play, and returns their number. These are
 * the legal moves, clockwise and the short rides before the long. One that a hint shows is first.
 */
int ks_game_list_keyed_moves (KsGame *self, KsOffset offsets[KS_N_MOVE_KEYS]);

/* The steps so far as a short text, which ks_game_resume() plays on a game at its start. That stops
 * at the first step that is not allowed. */
char *ks_game_write_moves (KsGame *self);
void ks_game_resume (KsGame *self, const char *moves, gboolean is_assisted);

#include "ui/model/play/ks-commentary.h"

#include "ui/shared/ks-phrases.h"
#include "ui/shared/ks-play-phrases.h"

#include <glib/gi18n-lib.h>

void
ks_comment_clear (KsComment *self)
{
  g_clear_pointer (&self->headline, g_free);
  g_clear_pointer (&self->detail, g_free);
}

static char *
phrase_over_par (int excess)
{
  return g_strdup_printf (ngettext ("%d move over par", "%d moves over par", excess), excess);
}

/* Users know a step by the moves up to it, which is the number that a route shows there. */
static char *
phrase_loss (KsGame *game, int number)
{
  int move = ks_game_get_turn (game, number)->step.moves;
  int loss = ks_game_get_loss (game, number);

  if (loss == KS_NO_ROUTE)
    return g_strdup_printf (_ ("Move %d lost the way"), move);
  if (loss == 0)
    return g_strdup_printf (_ ("Move %d wasted nothing"), move);

  return g_strdup_printf (ngettext ("Move %d wasted %d move", "Move %d wasted %d moves", loss),
                          move, loss);
}

static char *
join (char *first, const char *second)
{
  g_autofree char *owned = first;

  return g_strconcat (owned, " · ", second, NULL);
}

static KsComment
comment_on_win (KsGame *game)
{
  int moves = ks_game_get_moves (game);
  int par = ks_game_get_par (game);
  KsComment comment = {
    ks_phrase_outcome (game),
    par == KS_NOT_KNOWN_YET     ? g_strdup (_ ("Working out par…"))
    : ks_game_is_perfect (game) ? g_strdup (_ ("Perfect: that is par"))
    : moves == par              ? g_strdup (_ ("That is par"))
                                : phrase_over_par (moves - par),
    KS_TONE_GOOD,
  };

  if (ks_game_is_assisted (game))
    comment.detail = join (comment.detail, _ ("Assisted"));

  return comment;
}

static KsComment
comment_on_waypoint (KsGame *game)
{
  const KsStep *waypoint = ks_game_get_waypoint (game);
  const KsBoard *board = ks_game_get_current (game)->board;
  const KsRules *rules = board->rules;
  int distance = waypoint->moves - ks_game_get_moves (game);
  g_autofree char *form = ks_phrase_piece (rules, waypoint->position.form);
  g_autofree char *inventory = ks_phrase_inventory (board, waypoint->position);
  /* It is a place to be, whichever move leads there. */
  char *detail = ks_phrase_action (&(KsStep){ .position = waypoint->position });

  if (rules->n_forms > 1)
    detail = join (detail, form);
  if (inventory != NULL)
    detail = join (detail, inventory);

  return (KsComment){
    .headline = g_strdup_printf (ngettext ("Waypoint in %d move", "Waypoint in %d moves", distance),
                                 distance),
    .detail = detail,
  };
}

static KsComment
comment_with_hint (KsGame *game)
{
  const KsTurn *current = ks_game_get_current (game);
  int remaining = current->remaining;
  g_autofree char *best = NULL;
  KsComment comment = { 0 };

  if (remaining == KS_NOT_KNOWN_YET)
    return (KsComment){ .headline = g_strdup (_ ("Thinking…")) };
  if (ks_game_get_hint (game) == KS_HINT_WAYPOINT && ks_game_get_waypoint (game) != NULL)
    return comment_on_waypoint (game);

  best = ks_phrase_action (&current->best[0]);
  comment.headline =
      g_strdup_printf (ngettext ("%d move remains", "%d moves remain", remaining), remaining);
  comment.detail = ks_game_get_hint (game) == KS_HINT_DISTANCE
                       ? g_strdup (_ ("Ask again to see the next move"))
                       : g_strdup_printf (_ ("Next: %s"), best);

  return comment;
}

static KsComment
comment_as_coach (KsGame *game)
{
  int number = ks_game_get_length (game);
  int loss = ks_game_get_loss (game, number);
  int excess =
      ks_game_get_moves (game) + ks_game_get_current (game)->remaining - ks_game_get_par (game);

  if (loss == KS_NOT_KNOWN_YET || ks_game_get_par (game) == KS_NOT_KNOWN_YET)
    return (KsComment){ .headline = g_strdup (_ ("Thinking…")) };
  if (excess == 0)
    return (KsComment){ g_strdup (_ ("On par")), g_strdup (_ ("Every move so far is optimal")),
                        KS_TONE_GOOD };

  return (KsComment){ g_strdup_printf (_ ("At best %d over par"), excess),
                      phrase_loss (game, number), KS_TONE_BAD };
}

static KsComment
comment_on_controls (KsGame *game, gboolean uses_keyboard, KsBest best)
{
  const KsTurn *current = ks_game_get_current (game);
  const KsRules *rules = current->board->rules;
  KsPosition position = current->step.position;
  g_autofree char *goal = ks_phrase_tile_noun (rules, KS_TILE_GOAL);
  int stars = ks_board_count_stars_left (current->board, position);
  KsComment comment = { 0 };

  if (stars > 0 && ks_square_equal (position.square, current->board->goal))
    return (KsComment){
      .headline = g_strdup_printf (ngettext ("%d star is left", "%d stars are left", stars), stars),
      /* Translators: %s is "goal", or a user's name for it. */
      .detail = g_strdup_printf (_ ("The %s counts once you have every star"), goal),
    };

  if (stars > 0)
    comment.headline = g_strdup (_ ("Collect every star"));
  else
    /* Translators: "goal" or "target". */
    comment.headline = g_strdup_printf (_ ("Reach the %s"), goal);

  if (best.moves > 0)
    comment.detail = ks_phrase_best (best);
  else
    comment.detail = g_strdup (ks_phrase_controls (rules, position.form, uses_keyboard));

  return comment;
}

KsComment
ks_comment_on_game (KsGame *game, gboolean uses_keyboard, KsBest best)
{
  const KsTurn *current = ks_game_get_current (game);

  if (ks_game_is_won (game))
    return comment_on_win (game);
  if (ks_game_get_par (game) == KS_NO_ROUTE)
    return (KsComment){ g_strdup (_ ("This board cannot be solved")),
                        g_strdup (_ ("You can still explore it")), KS_TONE_BAD };
  if (current->remaining == KS_NO_ROUTE)
    return (KsComment){
      g_strdup (_ ("No way to win from here")),
      ks_phrase_dead_end (current->board, current->step.position, current->dead_end), KS_TONE_BAD
    };
  if (ks_game_get_hint (game) != KS_HINT_NONE)
    return comment_with_hint (game);
  if (ks_game_is_coached (game) && ks_game_get_moves (game) > 0)
    return comment_as_coach (game);
  if (ks_game_get_waypoint (game) != NULL)
    return comment_on_waypoint (game);

  return comment_on_controls (game, uses_keyboard, best);
}

KsComment
ks_comment_on_move (KsGame *game, int number)
{
  g_autofree char *better = NULL;

  if (!ks_game_is_mistake (game, number))
    return (KsComment){ 0 };

  better = ks_phrase_action (&ks_game_get_turn (game, number - 1)->best[0]);

  return (KsComment){ phrase_loss (game, number), g_strdup_printf (_ ("Better: %s"), better),
                      KS_TONE_BAD };
}

/* For a step that is no mistake. */
static char *
phrase_reviewed_step (KsGame *game, int number)
{
  if (ks_game_get_par (game) == KS_NO_ROUTE)
    return g_strdup (_ ("This board cannot be solved"));
  if (number == 0 || number > ks_game_get_length (game) || ks_game_is_evaluating (game))
    return NULL;
  if (ks_game_get_turn (game, number)->remaining == KS_NO_ROUTE)
    return g_strdup (_ ("No way to win from here"));

  return phrase_loss (game, number);
}

KsComment
ks_comment_on_review (KsGame *game, KsReview review)
{
  if (review.follows_optimum)
    return (KsComment){ .headline = g_strdup (_ ("An optimal route")),
                        .detail = ks_phrase_moves (ks_game_get_par (game)) };
  if (ks_review_compares (review, game))
    return ks_comment_on_move (game, review.step);

  return (KsComment){ .headline = ks_phrase_score (game),
                      .detail = phrase_reviewed_step (game, review.step) };
}

/* The key that is shown for @step, or 0. */
static int
find_key (KsGame *game, const KsStep *step)
{
  KsOffset offsets[KS_N_MOVE_KEYS];
  int key =
      ks_game_get_keys (game) & KS_KEYS_NUMBERS ? ks_game_list_keyed_moves (game, offsets) : 0;

  while (key > 0 && !ks_offset_equal (offsets[key - 1], step->action.offset))
    key--;

  return key;
}

KsComment
ks_comment_on_square (KsGame *game, KsSquare square)
{
  const KsTurn *current = ks_game_get_current (game);
  KsComment comment = { .headline = ks_phrase_square_in_game (current->board,
                                                              current->step.position, square) };
  KsStep step;

  if (ks_game_preview (game, square, &step) == NULL)
    comment.detail =
        ks_phrase_prospect (ks_game_get_route (game), &step, square, find_key (game, &step));

  return comment;
}

char *
ks_phrase_refusal (KsGame *game, KsOffset way, const char *refusal, gboolean uses_keyboard)
{
  const KsTurn *current = ks_game_get_current (game);
  KsSquare beyond = ks_square_add (current->step.position.square, way);

  for (int length = 2; ks_offset_get_reach (way) == 1 && length <= KS_MAX_REACH; length++)
    {
      KsStep step;
      int key;

      beyond = ks_square_add (beyond, way);
      if (!ks_board_has_square (current->board, beyond) ||
          ks_game_preview (game, beyond, &step) != NULL ||
          !ks_offset_equal (step.leap, ks_offset_scale (way, length)))
        continue;

      key = uses_keyboard ? find_key (game, &step) : 0;
      if (key > 0)
        /* Translators: here and below, %s is a sentence such as "The wall is in the way". */
        return g_strdup_printf (_ ("%s. Press %d to jump over it"), refusal, key);

      return g_strdup_printf (_ ("%s. To jump over it, choose the marked square beyond"), refusal);
    }

  return g_strdup (refusal);
}

char *
ks_phrase_mistakes (KsGame *game, int number)
{
  int count = ks_game_count_mistakes (game, ks_game_get_length (game));

  if (ks_game_is_evaluating (game))
    return g_strdup (_ ("Thinking…"));
  if (count == 0)
    return g_strdup (_ ("No mistakes"));
  if (ks_game_is_mistake (game, number))
    return g_strdup_printf (_ ("Mistake %d of %d"), ks_game_count_mistakes (game, number), count);

  return g_strdup_printf (ngettext ("%d mistake", "%d mistakes", count), count);
}

char *
ks_phrase_outcome (KsGame *game)
{
  int moves = ks_game_get_moves (game);

  return g_strdup_printf (
      ks_game_is_won (game)
          ? ngettext ("Solved in %d move", "Solved in %d moves", moves)
          : ngettext ("Unfinished after %d move", "Unfinished after %d moves", moves),
      moves);
}

char *
ks_phrase_score (KsGame *game)
{
  int par = ks_game_get_par (game);
  g_autofree char *par_text =
      par == KS_NOT_KNOWN_YET ? g_strdup (_ ("Par …")) : ks_phrase_par (par);

  return join (ks_phrase_moves (ks_game_get_moves (game)), par_text);
}

char *
ks_phrase_best (KsBest best)
{
  char *text = g_strdup_printf (_ ("Your best: %d"), best.moves);

  return best.is_assisted ? join (text, _ ("Assisted")) : text;
}

const char *
ks_phrase_controls (const KsRules *rules, int form, gboolean uses_keyboard)
{
  KsKeys keys = ks_form_get_keys (&rules->forms[form]);

  if (!uses_keyboard)
    return rules->can_fire ? _ ("Click a dot to move, or crosshairs to fire")
                           : _ ("Click a marked square, or right-drag to plan");
  if (rules->can_fire)
    return _ ("Arrows move, and Shift+arrow fires");

  if (keys == KS_KEYS_ARROWS)
    return _ ("Move with the arrows");

  return keys & KS_KEYS_ARROWS ? _ ("Move with the arrows, or the key shown on a marked square")
                               : _ ("Press the key shown on a marked square");
}

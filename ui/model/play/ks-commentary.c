#include "ui/model/play/ks-commentary.h"

#include "ui/shared/ks-phrases.h"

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

static char *
phrase_cost (int number, int cost)
{
  return g_strdup_printf (ngettext ("Move %d cost %d move", "Move %d cost %d moves", cost), number,
                          cost);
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
    g_strdup_printf (ngettext ("Solved in %d move", "Solved in %d moves", moves), moves),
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
  const KsRules *rules = ks_game_get_current (game)->board->rules;
  int distance = waypoint->number - ks_game_get_moves (game);
  char *place = ks_phrase_action (waypoint);

  return (KsComment){
    .headline = g_strdup_printf (ngettext ("Waypoint in %d move", "Waypoint in %d moves", distance),
                                 distance),
    .detail =
        rules->n_forms > 1 ? join (place, _ (rules->forms[waypoint->position.form].name)) : place,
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
  int moves = ks_game_get_moves (game);
  int cost = ks_game_get_cost (game, moves);
  int excess = moves + ks_game_get_current (game)->remaining - ks_game_get_par (game);

  if (cost == KS_NOT_KNOWN_YET)
    return (KsComment){ .headline = g_strdup (_ ("Thinking…")) };
  if (excess == 0)
    return (KsComment){ g_strdup (_ ("On par")), g_strdup (_ ("Every move so far is optimal")),
                        KS_TONE_GOOD };

  return (KsComment){ g_strdup_printf (_ ("At best %d over par"), excess),
                      cost > 0 ? phrase_cost (moves, cost)
                               : g_strdup (_ ("That move cost nothing more")),
                      KS_TONE_BAD };
}

static KsComment
comment_on_controls (KsGame *game, gboolean uses_keyboard, KsBest best)
{
  const KsRules *rules = ks_game_get_current (game)->board->rules;
  /* Translators: "goal" or "target". */
  KsComment comment = { .headline = g_strdup_printf (_ ("Reach the %s"),
                                                     _ (rules->tiles[KS_TILE_GOAL].noun)) };

  comment.detail =
      best.moves > 0 ? ks_phrase_best (best) : g_strdup (ks_phrase_controls (rules, uses_keyboard));

  return comment;
}

KsComment
ks_comment_on_game (KsGame *game, gboolean uses_keyboard, KsBest best)
{
  if (ks_game_is_won (game))
    return comment_on_win (game);
  if (ks_game_get_par (game) == KS_NO_ROUTE)
    return (KsComment){ g_strdup (_ ("This board cannot be solved")),
                        g_strdup (_ ("You can still explore it")), KS_TONE_BAD };
  if (ks_game_get_current (game)->remaining == KS_NO_ROUTE)
    return (KsComment){ g_strdup (_ ("No way on from here")),
                        g_strdup (_ ("The goal can no longer be reached: undo, or restart")),
                        KS_TONE_BAD };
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
  int cost = number > 0 && number <= ks_game_get_moves (game) ? ks_game_get_cost (game, number) : 0;
  g_autofree char *better = NULL;

  if (cost == 0 || cost == KS_NOT_KNOWN_YET)
    return (KsComment){ 0 };

  better = ks_phrase_action (&ks_game_get_turn (game, number - 1)->best[0]);

  return (KsComment){ cost == KS_NO_ROUTE ? g_strdup_printf (_ ("Move %d lost the way"), number)
                                          : phrase_cost (number, cost),
                      g_strdup_printf (_ ("Better: %s"), better), KS_TONE_BAD };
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
                      .detail = review.step > 0 && !ks_game_is_evaluating (game)
                                    ? g_strdup_printf (_ ("Move %d cost nothing"), review.step)
                                    : NULL };
}

char *
ks_phrase_mistakes (KsGame *game, int number)
{
  int count = ks_game_count_mistakes (game, ks_game_get_moves (game));

  if (ks_game_is_evaluating (game))
    return g_strdup (_ ("Thinking…"));
  if (count == 0)
    return g_strdup (_ ("No mistakes"));
  if (ks_game_is_mistake (game, number))
    return g_strdup_printf (_ ("Mistake %d of %d"), ks_game_count_mistakes (game, number), count);

  return g_strdup_printf (ngettext ("%d mistake", "%d mistakes", count), count);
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
ks_phrase_controls (const KsRules *rules, gboolean uses_keyboard)
{
  if (!uses_keyboard)
    return rules->can_fire ? _ ("Click a dot to move, or crosshairs to fire")
                           : _ ("Click a marked square, or right-drag to plan");
  if (rules->can_fire)
    return _ ("Arrows move, and Shift+arrow fires");

  return ks_rules_moves_straight (rules) ? _ ("Move with the arrows")
                                         : _ ("Press the key shown on a marked square");
}

#include "ui/shared/ks-play-phrases.h"

#include "solver/rules/ks-names.h"
#include "ui/shared/ks-legend-entries.h"
#include "ui/shared/ks-phrases.h"

#include <glib/gi18n-lib.h>

char *
ks_phrase_item_count (const KsRules *rules, int item, int count)
{
  g_autofree char *name = ks_phrase_item (rules, item);
  int most = rules->items[item].most;

  if (ks_rules_item_is_switch (rules, item))
    /* Translators: %s is the name of an item that is switched, such as a lever. */
    return g_strdup_printf (count > 0 ? _ ("%s: on") : _ ("%s: off"), name);
  if (most > 1)
    /* Translators: an item, how many of it are held, and how many can be. */
    return g_strdup_printf (_ ("%s: %d of %d"), name, count, most);

  return g_strdup_printf ("%s: %d", name, count);
}

char *
ks_phrase_stars_left (int count)
{
  return g_strdup_printf (_ ("Stars left: %d"), count);
}

char *
ks_phrase_inventory (const KsBoard *board, KsPosition position)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new_null_terminated (KS_MAX_ITEMS, g_free, TRUE);

  for (guint64 items = ks_board_get_parts (board).items; items != 0;)
    {
      int item = ks_take_bit (&items);

      g_ptr_array_add (parts, ks_phrase_item_count (board->rules, item, position.items[item]));
    }
  if (ks_board_count_stars (board) > 0)
    g_ptr_array_add (parts, ks_phrase_stars_left (ks_board_count_stars_left (board, position)));

  return parts->len > 0 ? g_strjoinv (" · ", (char **) parts->pdata) : NULL;
}

static char *
phrase_wrong_count (const KsRules *rules, int item, gboolean is_too_few)
{
  g_autofree char *name = ks_phrase_item_noun (rules, item);

  if (ks_rules_item_is_switch (rules, item))
    /* Translators: here and below, %s is the name of an item. */
    return g_strdup_printf (
        is_too_few ? _ ("You would need the %s on") : _ ("You would need the %s off"), name);
  if (!is_too_few)
    return g_strdup_printf (_ ("You would have to be rid of the %s"), name);
  if (rules->items[item].most > 1)
    return g_strdup_printf (_ ("Your %s supply is too low"), name);

  return g_strdup_printf (
      ks_noun_takes_an (name) ? _ ("You would need an %s") : _ ("You would need a %s"), name);
}

static char *
phrase_cause (const KsBoard *board, KsPosition position, KsDeadEnd dead_end)
{
  switch (dead_end.cause)
    {
    case KS_DEAD_END_NO_MOVE:
      return g_strdup (_ ("You have no move left"));
    case KS_DEAD_END_TOO_FEW:
    case KS_DEAD_END_TOO_MANY:
      return phrase_wrong_count (board->rules, dead_end.item,
                                 dead_end.cause == KS_DEAD_END_TOO_FEW);
    case KS_DEAD_END_STARS:
      return g_strdup (_ ("You cannot get every star and finish"));
    case KS_DEAD_END_OTHER:
    default:
      return g_strdup (ks_board_count_stars_left (board, position) > 0
                           ? _ ("The game can no longer be won")
                           : _ ("The goal can no longer be reached"));
    }
}

char *
ks_phrase_dead_end (const KsBoard *board, KsPosition position, KsDeadEnd dead_end)
{
  g_autofree char *cause = phrase_cause (board, position, dead_end);

  /* Translators: %s says why the game cannot be won, as in "You have no move left". */
  return g_strdup_printf (_ ("%s: undo, or restart"), cause);
}

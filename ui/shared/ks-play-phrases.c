#include "ui/shared/ks-play-phrases.h"

#include "solver/rules/ks-names.h"
#include "ui/shared/ks-legend-entries.h"
#include "ui/shared/ks-phrases.h"
#include "ui/shared/ks-sentences.h"
#include "ui/shared/ks-step-phrases.h"

#include <glib/gi18n-lib.h>

static void
clear_entry (KsInventoryEntry *entry)
{
  g_free (entry->text);
}

GArray *
ks_list_inventory (const KsBoard *board, KsPosition position)
{
  const KsRules *rules = board->rules;
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (KsInventoryEntry));

  g_array_set_clear_func (entries, (GDestroyNotify) clear_entry);
  for (guint64 items = ks_board_get_parts (board).items; items != 0;)
    {
      int item = ks_take_bit (&items);
      KsInventoryEntry entry = { item, ks_phrase_item_count (rules, item, position.items[item]),
                                 position.items[item] == 0 };

      g_array_append_val (entries, entry);
    }

  if (ks_board_count_stars (board) > 0)
    {
      int left = ks_board_count_stars_left (board, position);
      KsInventoryEntry entry = { KS_NO_ITEM, g_strdup_printf (_ ("Stars left: %d"), left),
                                 left == 0 };

      g_array_append_val (entries, entry);
    }

  return entries;
}

char *
ks_phrase_inventory (const KsBoard *board, KsPosition position)
{
  g_autoptr (GArray) entries = ks_list_inventory (board, position);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < entries->len; i++)
    ks_sentences_add_part (text, "%s", g_array_index (entries, KsInventoryEntry, i).text);

  return g_string_free (text, text->len == 0);
}

char *
ks_phrase_square_in_game (const KsBoard *board, KsPosition position, KsSquare square)
{
  const guint32 conditions = KS_WORD_BIT (KS_WORD_ONLY) | KS_WORD_BIT (KS_WORD_NEEDS) |
                             KS_WORD_BIT (KS_WORD_NEEDS_NO) | KS_WORD_BIT (KS_WORD_SPENDS);
  const KsTileInfo *tile = &board->rules->tiles[ks_board_get (board, square)];
  g_autofree char *place = ks_phrase_square (board, square);
  GString *text = g_string_new (place);
  KsPosition entered = position;

  if (ks_square_equal (square, position.square))
    ks_sentences_add_part (text, _ ("You are here"));
  else if (tile->words & conditions)
    ks_sentences_add_part (text, ks_change_apply (&tile->change, &entered)
                                     ? C_ ("square", "Open")
                                     : C_ ("square", "Closed"));

  if (ks_tile_has (tile, KS_WORD_STAR) &&
      position.collected >> ks_board_find_star (board, square) & 1)
    ks_sentences_add_part (text, _ ("Star collected"));

  if (ks_tile_has (tile, KS_WORD_PORTAL))
    {
      KsSquare twin = ks_board_find_twin (board, square);

      ks_sentences_add_part (text, _ ("Leads to row %d, column %d"), twin.row + 1, twin.column + 1);
    }

  return g_string_free (text, FALSE);
}

char *
ks_phrase_prospect (const KsRoute *route, const KsStep *step, KsSquare square, int key)
{
  g_autofree char *events = ks_phrase_step_events (route, step);
  KsSquare end = step->position.square;
  GString *text = g_string_new (NULL);

  if (key > 0)
    /* Translators: a key of the keyboard. */
    ks_sentences_add_part (text, _ ("Press %d or Enter to move here"), key);
  else
    ks_sentences_add_part (text, _ ("Press Enter to move here"));
  if (events != NULL)
    ks_sentences_add_part (text, "%s", events);
  if (!ks_square_equal (end, square))
    ks_sentences_add_part (text, _ ("Ends on row %d, column %d"), end.row + 1, end.column + 1);

  return g_string_free (text, FALSE);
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

#include "ui/model/rules/ks-closed-tiles.h"

#include "ui/shared/ks-phrases.h"

#include <glib/gi18n-lib.h>

/* In place of an item: the form, which changes as independently as they do. */
#define FORM (-1)

static int
count_values (const KsRules *rules, int item)
{
  return item == FORM ? rules->n_forms : rules->items[item].most + 1;
}

/* May be KS_REFUSED. */
static int
get_value_after (const KsChange *change, int item, int value)
{
  if (item == FORM)
    return change->form_after[value];

  return change->items >> item & 1 ? change->count_after[item][value] : value;
}

static gboolean
refuses_all (const KsRules *rules, KsTile tile, int item)
{
  for (int value = 0; value < count_values (rules, item); value++)
    if (get_value_after (&rules->tiles[tile].change, item, value) != KS_REFUSED)
      return FALSE;

  return TRUE;
}

char *
ks_explain_contradiction (const KsRules *rules, KsTile tile)
{
  for (int item = 0; item < rules->n_items; item++)
    if (refuses_all (rules, tile, item))
      {
        g_autofree char *name = ks_phrase_tile (rules, tile);
        g_autofree char *noun = ks_phrase_item_noun (rules, item);

        return g_strdup_printf (_ ("“%s” is always closed: its words disagree about the %s"), name,
                                noun);
      }

  return NULL;
}

/* Those of @tiles, a bit for each, and of all moves. */
static GPtrArray *
list_changes (const KsRules *rules, guint64 tiles)
{
  GPtrArray *changes = g_ptr_array_new ();

  while (tiles != 0)
    g_ptr_array_add (changes, (gpointer) &rules->tiles[ks_take_bit (&tiles)].change);
  for (const KsFormInfo *form = rules->forms; form < rules->forms + rules->n_forms; form++)
    for (int move = 0; move < form->n_moves; move++)
      if (form->details[move].change != NULL)
        g_ptr_array_add (changes, (gpointer) form->details[move].change);

  return changes;
}

/* Whether @changes, in any order, can bring @item to a value that @tile accepts. */
static gboolean
can_open (const KsRules *rules, const GPtrArray *changes, KsTile tile, int item)
{
  int values[KS_MAX_ITEM_COUNT + 1] = { item == FORM ? 0 : rules->items[item].at_start };
  gboolean is_listed[KS_MAX_ITEM_COUNT + 1] = { FALSE };
  int n_values = 1;

  is_listed[values[0]] = TRUE;
  for (int i = 0; i < n_values; i++)
    {
      if (get_value_after (&rules->tiles[tile].change, item, values[i]) != KS_REFUSED)
        return TRUE;

      for (guint j = 0; j < changes->len; j++)
        {
          int after = get_value_after (changes->pdata[j], item, values[i]);

          if (after != KS_REFUSED && !is_listed[after])
            {
              is_listed[after] = TRUE;
              values[n_values++] = after;
            }
        }
    }

  return FALSE;
}

static char *
explain_lack (const KsRules *rules, KsTile tile, int item)
{
  g_autofree char *name = ks_phrase_tile (rules, tile);
  g_autofree char *noun = NULL;

  if (item == FORM)
    return g_strdup_printf (_ ("You never become a piece that may enter “%s”"), name);
  if (refuses_all (rules, tile, item))
    return ks_explain_contradiction (rules, tile);

  noun = ks_phrase_item_noun (rules, item);
  if (ks_rules_item_is_switch (rules, item))
    return g_strdup_printf (_ ("No square switches the %s for “%s”"), noun, name);
  if (get_value_after (&rules->tiles[tile].change, item, 0) == KS_REFUSED)
    return g_strdup_printf (_ ("No square gives the %s that “%s” needs"), noun, name);

  return g_strdup_printf (_ ("Nothing takes the %s that closes “%s”"), noun, name);
}

static char *
explain_first_closed (const KsRules *rules, const GPtrArray *changes, guint64 tiles)
{
  while (tiles != 0)
    {
      KsTile tile = (KsTile) ks_take_bit (&tiles);

      for (int item = FORM; item < rules->n_items; item++)
        if (rules->tiles[tile].passage != KS_PASSAGE_BLOCKED &&
            !can_open (rules, changes, tile, item))
          return explain_lack (rules, tile, item);
    }

  return NULL;
}

char *
ks_explain_closed_tile (const KsBoard *board)
{
  const KsRules *rules = board->rules;
  g_autoptr (GPtrArray) changes = NULL;
  guint32 stars = 0;
  guint32 tiles;

  if (rules->is_built_in)
    return NULL;

  tiles = ks_board_list_tiles (board);
  changes = list_changes (rules, tiles);
  for (int tile = 0; tile < rules->n_tiles; tile++)
    stars |= (guint32) ks_tile_has (&rules->tiles[tile], KS_WORD_STAR) << tile;

  return explain_first_closed (rules, changes, tiles & 1U << KS_TILE_GOAL)
             ?: explain_first_closed (rules, changes, tiles & stars)
                ?: explain_first_closed (rules, changes, tiles & ~(1U << KS_TILE_START));
}

#include "solver/rules/ks-refusal.h"

#include <glib/gi18n-lib.h>

static int
find_refusing_item (const KsChange *change, KsPosition position)
{
  for (guint64 items = change->items; items != 0;)
    {
      int item = ks_take_bit (&items);

      if (change->count_after[item][position.items[item]] == KS_REFUSED)
        return item;
    }

  return KS_NO_ITEM;
}

static char *
explain_tile (const KsRules *rules, const KsTileInfo *tile, KsPosition position)
{
  int item = find_refusing_item (&tile->change, position);

  if (tile->refusal != NULL)
    return g_strdup (ks_rules_translate (rules, tile->refusal));
  if (ks_tile_has (tile, KS_WORD_HOLE))
    /* Translators: here and below, the names of a tile, and of a piece or an item. */
    return g_strdup_printf (_ ("No move may end on the %s"), tile->noun);
  if (ks_tile_has (tile, KS_WORD_WALL))
    return g_strdup_printf (_ ("The %s is in the way"), tile->noun);
  if (item == KS_NO_ITEM)
    return g_strdup_printf (_ ("The %s is closed to the %s"), tile->noun,
                            rules->forms[position.form].name);

  return g_strdup_printf (position.items[item] == 0 ? _ ("The %s needs a %s")
                                                    : _ ("The %s is closed while you have the %s"),
                          tile->noun, rules->items[item].name);
}

static char *
explain (const KsRules *rules, const KsChange *change, KsPosition position)
{
  for (int tile = 0; tile < rules->n_tiles; tile++)
    if (change == &rules->tiles[tile].change)
      return explain_tile (rules, &rules->tiles[tile], position);

  /* Translators: %s is the name of an item. */
  return g_strdup_printf (_ ("That move needs a %s"),
                          rules->items[find_refusing_item (change, position)].name);
}

const char *
ks_explain_refusal (const KsRules *rules, const KsChange *change, KsPosition position)
{
  g_autofree char *text = explain (rules, change, position);

  return g_intern_string (text);
}

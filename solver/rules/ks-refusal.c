#include "solver/rules/ks-refusal.h"

#include "solver/rules/ks-names.h"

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
explain_lack (const KsRules *rules, const char *tile, int item)
{
  g_autofree char *name = ks_rules_dup_item_noun (rules, item);

  if (ks_rules_item_is_switch (rules, item))
    /* Translators: here and below, the names of a tile, and of a piece or an item. */
    return g_strdup_printf (_ ("You cannot enter the %s while the %s is off"), tile, name);
  if (rules->items[item].most > 1)
    return g_strdup_printf (_ ("The %s needs 1 %s, and you have none"), tile, name);

  return g_strdup_printf (
      ks_noun_takes_an (name) ? _ ("The %s needs an %s") : _ ("The %s needs a %s"), tile, name);
}

static char *
explain_excess (const KsRules *rules, const char *tile, int item)
{
  g_autofree char *name = ks_rules_dup_item_noun (rules, item);

  if (ks_rules_item_is_switch (rules, item))
    return g_strdup_printf (_ ("You cannot enter the %s while the %s is on"), tile, name);

  return g_strdup_printf (rules->items[item].most > 1
                              ? _ ("You cannot enter the %s with any %s left")
                              : _ ("You cannot enter the %s while you have the %s"),
                          tile, name);
}

static char *
explain_tile (const KsRules *rules, KsTile tile, KsPosition position)
{
  const KsTileInfo *info = &rules->tiles[tile];
  g_autofree char *noun = ks_rules_dup_tile_noun (rules, tile);
  int item = find_refusing_item (&info->change, position);

  if (info->refusal != NULL)
    return g_strdup (ks_rules_translate (rules, info->refusal));
  if (ks_tile_has (info, KS_WORD_HOLE))
    return g_strdup_printf (_ ("No move may end on the %s"), noun);
  if (ks_tile_has (info, KS_WORD_WALL))
    return g_strdup_printf (_ ("The %s is in the way"), noun);
  if (info->change.form_after[position.form] == KS_REFUSED)
    return g_strdup_printf (_ ("The %s is closed to the %s"), noun,
                            ks_rules_translate (rules, rules->forms[position.form].name));

  return position.items[item] == 0 ? explain_lack (rules, noun, item)
                                   : explain_excess (rules, noun, item);
}

static char *
explain_group (const KsRules *rules, int item)
{
  g_autofree char *name = ks_rules_dup_item_noun (rules, item);

  if (ks_rules_item_is_switch (rules, item))
    /* Translators: here and below, %s is the name of an item. */
    return g_strdup_printf (_ ("That move needs the %s to be on"), name);
  if (rules->items[item].most > 1)
    return g_strdup_printf (_ ("That move needs 1 %s, and you have none"), name);

  return g_strdup_printf (
      ks_noun_takes_an (name) ? _ ("That move needs an %s") : _ ("That move needs a %s"), name);
}

static const char *
intern (char *text)
{
  g_autofree char *owned = text;

  return g_intern_string (owned);
}

const char *
ks_explain_refusal (const KsRules *rules, const KsChange *change, KsPosition position)
{
  for (int tile = 0; tile < rules->n_tiles; tile++)
    if (change == &rules->tiles[tile].change)
      return intern (explain_tile (rules, (KsTile) tile, position));

  return intern (explain_group (rules, find_refusing_item (change, position)));
}

const char *
ks_explain_no_such_move (const KsRules *rules, int form)
{
  const KsFormInfo *info = &rules->forms[form];

  if (info->refusal != NULL)
    return ks_rules_translate (rules, info->refusal);

  /* Translators: %s is the name of a piece. */
  return intern (
      g_strdup_printf (_ ("The %s has no such move"), ks_rules_translate (rules, info->name)));
}

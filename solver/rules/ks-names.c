#include "solver/rules/ks-names.h"

#include <glib/gi18n-lib.h>

/* For the tiles that may have no sign. The first that applies counts. */
static const struct
{
  KsWordKind word;
  const char *name;
  const char *noun;
} word_labels[] = {
  { KS_WORD_START, N_ ("Start"), N_ ("start") },        { KS_WORD_GOAL, N_ ("Goal"), N_ ("goal") },
  { KS_WORD_PLAIN, N_ ("Plain"), N_ ("plain square") }, { KS_WORD_WALL, N_ ("Wall"), N_ ("wall") },
  { KS_WORD_HOLE, N_ ("Hole"), N_ ("hole") },
};

static const char *const sign_names[KS_N_SIGN_ARTS] = {
  [KS_SIGN_PORTAL] = NC_ ("tile", "Portal"), [KS_SIGN_STAR] = NC_ ("tile", "Star"),
  [KS_SIGN_LEVER] = NC_ ("tile", "Lever"),   [KS_SIGN_KEY] = NC_ ("tile", "Key"),
  [KS_SIGN_SUPPLY] = NC_ ("tile", "Supply"), [KS_SIGN_DEPOT] = NC_ ("tile", "Depot"),
  [KS_SIGN_TOLL] = NC_ ("tile", "Door"),     [KS_SIGN_DOOR] = NC_ ("tile", "Door"),
  [KS_SIGN_GATE] = NC_ ("tile", "Gate"),     [KS_SIGN_BAN] = NC_ ("tile", "Barrier"),
  [KS_SIGN_BRIDGE] = NC_ ("tile", "Bridge"), [KS_SIGN_BECOMES] = NC_ ("tile", "Change"),
  [KS_SIGN_SWAPS] = NC_ ("tile", "Swap"),    [KS_SIGN_ONLY] = NC_ ("tile", "Fence"),
  [KS_SIGN_COST] = NC_ ("tile", "Mud"),      [KS_SIGN_SNOWFLAKE] = NC_ ("tile", "Ice"),
};

static KsSignArt
get_main_sign (const KsTileInfo *tile)
{
  if (tile->variant.n_signs > 0)
    return tile->variant.signs[0].art;

  /* Ice and the red square have their sign in their ground. */
  return ks_tile_has (tile, KS_WORD_ICE) ? KS_SIGN_SNOWFLAKE : KS_SIGN_SWAPS;
}

static void
name_tile (KsTileInfo *tile, const KsTileDefinition *written)
{
  tile->name = tile->noun = written->name;
  if (tile->name != NULL)
    return;

  if (written->picture != KS_TILE_PICTURE_AUTOMATIC && !ks_tile_has (tile, KS_WORD_START) &&
      !ks_tile_has (tile, KS_WORD_GOAL))
    {
      tile->name = tile->noun =
          ks_look_list_get_label (KS_LOOK_LIST_TILE_PICTURES, written->picture);
      return;
    }

  for (gsize i = 0; i < G_N_ELEMENTS (word_labels); i++)
    if (ks_tile_has (tile, word_labels[i].word))
      {
        tile->name = _ (word_labels[i].name);
        tile->noun = _ (word_labels[i].noun);
        return;
      }

  tile->name = tile->noun =
      g_dpgettext2 (GETTEXT_PACKAGE, "tile", sign_names[get_main_sign (tile)]);
}

void
ks_names_choose_for_tiles (KsRules *rules)
{
  for (int i = 0; i < rules->n_tiles; i++)
    name_tile (&rules->tiles[rules->listed_tiles[i]], &rules->definition->tiles[i]);
}

char *
ks_rules_dup_tile_noun (const KsRules *rules, KsTile tile)
{
  char *noun = g_strdup (ks_rules_translate (rules, rules->tiles[tile].noun));

  /* Any other capital may be part of a proper name, or of one like "TNT". */
  for (const char *c = noun; *c != '\0'; c++)
    if (c > noun && g_ascii_isupper (c[0]) && g_ascii_isalpha (c[1]))
      return noun;

  if (g_ascii_isupper (noun[0]) && g_ascii_islower (noun[1]))
    noun[0] = g_ascii_tolower (noun[0]);

  return noun;
}

char *
ks_rules_dup_item_noun (const KsRules *rules, int item)
{
  char *noun = g_strdup (ks_rules_translate (rules, rules->items[item].name));

  /* The notation allows no space in the name. */
  for (char *c = noun; *c != '\0'; c++)
    if (c > noun && (*c == '-' || *c == '_') && g_ascii_islower (c[-1]) && g_ascii_islower (c[1]))
      *c = ' ';

  return noun;
}

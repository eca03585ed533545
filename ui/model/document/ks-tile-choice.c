#include "ui/model/document/ks-tile-choice.h"

#include "ui/shared/ks-phrases.h"

int
ks_list_scatter_tiles (const KsRules *rules, KsTile tiles[KS_MAX_TILES])
{
  int count = 0;

  for (int i = 0; i < rules->n_tiles; i++)
    {
      KsTile tile = rules->listed_tiles[i];

      if (tile >= KS_N_COMMON_TILES && !ks_tile_has (&rules->tiles[tile], KS_WORD_PORTAL))
        tiles[count++] = tile;
    }

  return count;
}

KsTile
ks_choose_first_brush (const KsRules *rules)
{
  KsTile tiles[KS_MAX_TILES];

  return ks_list_scatter_tiles (rules, tiles) > 0 ? tiles[0] : KS_TILE_PLAIN;
}

char *
ks_phrase_tile (const KsRules *rules, KsTile tile)
{
  const KsTileInfo *info = &rules->tiles[tile];
  g_autofree char *name = ks_phrase_name (rules, info->name);

  for (int other = 0; other < rules->n_tiles; other++)
    if (other != tile && g_str_equal (rules->tiles[other].name, info->name))
      return g_strdup_printf ("%s (%c)", name, info->letter);

  return g_steal_pointer (&name);
}

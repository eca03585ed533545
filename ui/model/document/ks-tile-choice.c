#include "ui/model/document/ks-tile-choice.h"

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

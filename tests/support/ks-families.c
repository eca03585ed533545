#include "tests/support/ks-families.h"

#define OBSTACLE KS_TILE_FIRST_OBSTACLE

const KsFamily ks_families[KS_N_FAMILIES] = {
  { "empty", ks_rules_knight, KS_LAYOUT_RANDOM, 0, 0 },
  { "10% red", ks_rules_knight, KS_LAYOUT_RANDOM, 10, 0 },
  { "30% red", ks_rules_knight, KS_LAYOUT_RANDOM, 30, 0 },
  { "50% red", ks_rules_knight, KS_LAYOUT_RANDOM, 50, 0 },
  { "with holes", ks_rules_knight, KS_LAYOUT_RANDOM, 30, 25 },
  { "sealed off", ks_rules_knight, KS_LAYOUT_SEALED, 30, 0 },
  { "open", ks_rules_tank, KS_LAYOUT_RANDOM, 0, 0 },
  { "mixed", ks_rules_tank, KS_LAYOUT_RANDOM, 25, 20 },
  { "half brick", ks_rules_tank, KS_LAYOUT_RANDOM, 50, 0 },
  { "perfect maze", ks_rules_tank, KS_LAYOUT_MAZE, 0, 100 },
  { "serpentine", ks_rules_tank, KS_LAYOUT_SERPENTINE, 0, 0 },
  { "sealed off", ks_rules_tank, KS_LAYOUT_SEALED, 25, 20 },
};

static KsTile *
edit (KsBoardBuilder *builder, KsSquare square)
{
  return &ks_board_builder_edit_row (builder, square.row)[square.column];
}

/* A depth-first walk over the squares with an even row and column. */
static void
carve_maze (KsBoardBuilder *builder, KsArea area, GRand *rand)
{
  const KsOffset *directions = ks_rules_tank ()->forms[0].moves;
  g_autoptr (GArray) path = g_array_new (FALSE, FALSE, sizeof (KsSquare));
  KsSquare middle = { area.rows / 2 & ~1, area.columns / 2 & ~1 };

  g_array_append_val (path, middle);
  *edit (builder, middle) = KS_TILE_PLAIN;
  while (path->len > 0)
    {
      KsSquare square = g_array_index (path, KsSquare, path->len - 1);
      KsOffset ways[4];
      int n_ways = 0;

      for (int i = 0; i < 4; i++)
        {
          KsSquare room = ks_square_add (ks_square_add (square, directions[i]), directions[i]);

          if (ks_area_contains (area, room) && *edit (builder, room) != KS_TILE_PLAIN)
            ways[n_ways++] = directions[i];
        }

      if (n_ways == 0)
        {
          g_array_set_size (path, path->len - 1);
          continue;
        }

      ways[0] = ways[g_rand_int_range (rand, 0, n_ways)];
      for (int i = 0; i < 2; i++)
        *edit (builder, square = ks_square_add (square, ways[0])) = KS_TILE_PLAIN;
      g_array_append_val (path, square);
    }
}

static KsTile
choose_tile (const KsFamily *family, KsArea area, KsSquare square, GRand *rand)
{
  int from_start = MAX (square.row, square.column);
  int from_goal = MAX (area.rows - 1 - square.row, area.columns - 1 - square.column);
  int clearing = MIN (area.rows, area.columns) / 8;

  if (family->layout == KS_LAYOUT_MAZE || (family->layout == KS_LAYOUT_SEALED && from_goal <= 2))
    return OBSTACLE;
  if (family->layout == KS_LAYOUT_SERPENTINE)
    return square.row % 2 == 1 && square.column != (square.row % 4 == 1 ? area.columns - 1 : 0)
               ? OBSTACLE
               : KS_TILE_PLAIN;

  /* A start or a goal that chance had walled in would leave nothing to measure. */
  if (MIN (from_start, from_goal) <= MIN (clearing, 4))
    return KS_TILE_PLAIN;
  if (g_rand_int_range (rand, 0, 100) < family->obstacle_percent)
    return (KsTile) g_rand_int_range (rand, OBSTACLE, family->get_rules ()->n_tiles);

  return g_rand_int_range (rand, 0, 100) < family->special_percent ? KS_TILE_SPECIAL
                                                                   : KS_TILE_PLAIN;
}

KsBoard *
ks_family_make_board (const KsFamily *family, int rows, int columns)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  KsBoardBuilder *builder = ks_board_builder_new (family->get_rules (), rows, columns);
  KsArea area = { 0, 0, rows, columns };
  KsSquare goal = { rows - 1, columns - 1 };

  for (int row = 0; row < rows; row++)
    for (int column = 0; column < columns; column++)
      *edit (builder, (KsSquare){ row, column }) =
          choose_tile (family, area, (KsSquare){ row, column }, rand);

  if (family->layout == KS_LAYOUT_MAZE)
    carve_maze (builder, area, rand);
  if (family->layout >= KS_LAYOUT_MAZE && MAX (rows, columns) > 2)
    goal = (KsSquare){ goal.row & ~1, goal.column & ~1 };

  *edit (builder, (KsSquare){ 0, 0 }) = KS_TILE_START;
  *edit (builder, goal) = KS_TILE_GOAL;

  return ks_board_builder_end (builder);
}

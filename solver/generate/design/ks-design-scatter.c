/* The random board that a design begins as. A large one keeps most of it, so it has some order:
 * walls run along the lines of a lattice, with doors in them, and ice lies in sheets. */

#include "solver/generate/design/ks-design.h"
#include "solver/generate/ks-bounds.h"

#define MAX_WALL_SPANS 3 /* of two squares each */
#define MAX_SHEET_SIDE 4
#define SQUARES_PER_GIFT 600 /* Where an item lies everywhere, needing it would not matter. */

static int
pick (KsDesign *self, int limit)
{
  return ks_random_below (&self->rng, limit);
}

static void
fill_area (KsDesign *self, KsArea area, KsTile tile)
{
  KsScratchBoard *scratch = self->scratch;

  area = ks_area_intersect (area, (KsArea){ 0, 0, scratch->rows, scratch->columns });
  for (int row = area.row; row < area.row + area.rows; row++)
    memset (&scratch->tiles[ks_scratch_board_cell (scratch, (KsSquare){ row, area.column })], tile,
            area.columns);
}

static KsArea
pick_square (KsDesign *self)
{
  int row = pick (self, self->scratch->rows);

  return (KsArea){ row, pick (self, self->scratch->columns), 1, 1 };
}

static KsArea
pick_wall (KsDesign *self)
{
  KsArea area = pick_square (self);
  int length = 2 + 2 * pick (self, MAX_WALL_SPANS);

  area.row |= 1;
  area.column |= 1;
  if (pick (self, 2) == 0)
    return (KsArea){ area.row - length / 4 * 2, area.column, length + 1, 1 };

  return (KsArea){ area.row, area.column - length / 4 * 2, 1, length + 1 };
}

/* Between two points of the lattice. */
static KsArea
pick_door (KsDesign *self)
{
  KsArea area = pick_square (self);

  area.column ^= (area.row + area.column + 1) % 2;
  return area;
}

static KsArea
pick_sheet (KsDesign *self)
{
  KsArea area = pick_square (self);

  area.rows += pick (self, MAX_SHEET_SIDE);
  area.columns += pick (self, MAX_SHEET_SIDE);
  return area;
}

/* Covers about @n_squares, counting twice those that are painted twice. */
static void
spread (KsDesign *self, KsArea (*pick_area) (KsDesign *self), guint32 tiles, int n_squares)
{
  while (n_squares > 0)
    {
      KsArea area = pick_area (self);

      fill_area (self, area, ks_design_pick_tile (self, tiles));
      n_squares -= area.rows * area.columns;
    }
}

static void
spread_specials (KsDesign *self, guint32 tiles, int n_squares)
{
  const KsRules *rules = self->scratch->rules;

  for (guint64 left = tiles; left != 0;)
    {
      int tile = ks_take_bit (&left);
      int share = n_squares * (4 + pick (self, 12)) / 100 / __builtin_popcount (tiles);

      if (self->terrain & 1U << tile)
        spread (self, pick_sheet, 1U << tile, 3 * share);
      else if (ks_tile_has (&rules->tiles[tile], KS_WORD_GIVES))
        spread (self, pick_square, 1U << tile, 1 + n_squares / SQUARES_PER_GIFT);
      else if (rules->tiles[tile].words & KS_CONDITION_WORDS)
        spread (self, self->has_leapers ? pick_square : pick_door, 1U << tile, 1 + share);
      else
        spread (self, pick_square, 1U << tile, 1 + share / 2);
    }
}

static void
mirror_terrain (KsDesign *self)
{
  KsScratchBoard *scratch = self->scratch;

  for (int cell = 0; cell < scratch->n_cells; cell++)
    if (scratch->tiles[cell] != KS_TILE_PADDING)
      {
        int twin = ks_symmetry_find_twin (self->symmetry, scratch, cell);

        if (twin < cell && ks_design_has (self, twin, self->terrain))
          scratch->tiles[cell] = scratch->tiles[twin];
        else if (twin < cell && ks_design_has (self, cell, self->terrain))
          scratch->tiles[cell] = self->repaint.ground;
      }
}

/* Puts @tile on a random square that has none of the @taken tiles. */
static int
place (KsDesign *self, KsTile tile, guint32 taken)
{
  int cell;
  int twin;

  do
    cell = ks_repaint_pick_cell (&self->repaint);
  while (ks_design_has (self, cell, taken));

  twin = ks_symmetry_find_twin (self->symmetry, self->scratch, cell);
  if (ks_design_has (self, twin, self->terrain))
    self->scratch->tiles[twin] = self->repaint.ground;
  self->scratch->tiles[cell] = tile;

  return cell;
}

/* Without a tile that can go anywhere, the portals must be there from the outset. */
static void
place_portals (KsDesign *self)
{
  KsScratchBoard *scratch = self->scratch;
  guint32 portals;
  int cell = 0;

  ks_bounds_choose_portals (scratch->rules, scratch->rows, scratch->columns, &portals);
  for (guint64 left = portals; left != 0;)
    for (int tile = ks_take_bit (&left), n_placed = 0; n_placed < 2; cell++)
      if (ks_repaint_allows (&self->repaint, cell))
        {
          scratch->tiles[cell] = (KsTile) tile;
          n_placed++;
        }
}

void
ks_design_scatter (KsDesign *self, int obstacles, int thinning)
{
  KsScratchBoard *scratch = self->scratch;
  guint32 counted = ks_rules_list_tiles_with (scratch->rules, KS_COUNTED_WORDS);
  guint32 specials = self->wanted & ~self->forced & ~counted;
  int n_squares = scratch->rows * scratch->columns / thinning;

  fill_area (self, (KsArea){ 0, 0, scratch->rows, scratch->columns }, self->repaint.ground);
  spread_specials (self, specials & self->terrain, n_squares);
  if (self->obstacles != 0)
    spread (self, self->has_leapers ? pick_square : pick_wall, self->obstacles,
            n_squares * obstacles / 100);
  spread_specials (self, specials & ~self->terrain, n_squares);
  mirror_terrain (self);

  scratch->start = place (self, KS_TILE_START, 0);
  scratch->goal = self->goal_follows ? KS_NO_CELL : place (self, KS_TILE_GOAL, 1U << KS_TILE_START);
  if (counted & 1U << self->repaint.ground)
    place_portals (self);
}

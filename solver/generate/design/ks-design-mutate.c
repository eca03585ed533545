/* The small random changes to a design. Most are on or near the route, since on a large board
 * hardly any other would tell. */

#include "solver/generate/design/ks-design.h"

#define MAX_CHAIN 3
#define MAX_TIES_BROKEN 4
#define TIES_PER_STROKE 24

static int
pick (KsDesign *self, guint limit)
{
  return ks_random_below (&self->rng, (int) limit);
}

static int
pick_from (KsDesign *self, const GArray *cells)
{
  return cells->len > 0 ? g_array_index (cells, int, pick (self, cells->len))
                        : ks_repaint_pick_cell (&self->repaint);
}

/* A leap away, or @cell itself if that is off the board. */
static int
pick_neighbor (KsDesign *self, int cell)
{
  const KsScratchBoard *scratch = self->scratch;
  int form = pick (self, scratch->rules->n_forms);
  int next = cell + scratch->steps[form][pick (self, scratch->rules->forms[form].n_moves)];

  return scratch->tiles[next] != KS_TILE_PADDING ? next : cell;
}

static int
pick_cell (KsDesign *self)
{
  switch (pick (self, 4))
    {
    case 0:
      return pick_from (self, self->route);
    case 1:
      return pick_neighbor (self, pick_from (self, self->route));
    case 2:
      return pick_neighbor (self, pick_from (self, self->reached));
    default:
      return ks_repaint_pick_cell (&self->repaint);
    }
}

/* The ground, an obstacle or a special tile, with about equal odds, but not what @cell has. */
static gboolean
repaint (KsDesign *self, int cell)
{
  const guint32 classes[] = { 1U << self->repaint.ground, self->obstacles,
                              self->wanted & ~(1U << KS_TILE_START | 1U << KS_TILE_GOAL) };
  guint32 choices[G_N_ELEMENTS (classes)];
  int n_choices = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (classes); i++)
    {
      choices[n_choices] = classes[i] & ~(1U << self->scratch->tiles[cell]);
      n_choices += choices[n_choices] != 0;
    }

  return n_choices > 0 &&
         ks_repaint_paint (&self->repaint, cell,
                           ks_design_pick_tile (self, choices[pick (self, n_choices)]));
}

/* One square often spoils what it takes a second, a move or two away, to put right. */
static void
repaint_chain (KsDesign *self)
{
  int cell = pick_cell (self);

  for (int i = 0; i < MAX_CHAIN && repaint (self, cell) && pick (self, 2) == 0; i++)
    cell = pick_neighbor (self, cell);
}

/* It keeps the number of each tile, so the only key can move. */
static void
exchange (KsDesign *self)
{
  int cell = pick_cell (self);

  ks_repaint_swap (&self->repaint, cell,
                   pick (self, 2) == 0 ? pick_neighbor (self, cell) : pick_cell (self));
}

/* @marker is the board's start or goal. What was on @cell goes where that was. */
static void
move_marker (KsDesign *self, int *marker, int cell)
{
  KsScratchBoard *scratch = self->scratch;
  int *other = marker == &scratch->start ? &scratch->goal : &scratch->start;
  KsTile tile = scratch->tiles[cell];

  if (cell == *marker)
    return;

  ks_repaint_set (&self->repaint, cell, scratch->tiles[*marker]);
  ks_repaint_set (&self->repaint, *marker, tile);
  if (*other == cell)
    *other = *marker;
  *marker = cell;
}

static void
add_lacking (KsDesign *self, guint32 tiles)
{
  KsTile tile = ks_design_pick_tile (self, tiles);

  ks_repaint_paint (&self->repaint, pick_cell (self), tile);

  /* Its random twin may be far from anywhere that the piece gets to. */
  if (ks_tile_has (&self->scratch->rules->tiles[tile], KS_WORD_PORTAL))
    ks_repaint_paint (&self->repaint, pick_cell (self), tile);
}

static void
break_ties (KsDesign *self)
{
  int n_strokes = 1 + pick (self, MIN (1 + self->ties->len / TIES_PER_STROKE, MAX_TIES_BROKEN));

  for (int i = 0; i < n_strokes; i++)
    {
      int cell = pick_from (self, self->ties);

      if (self->obstacles == 0)
        repaint (self, cell);
      else
        ks_repaint_paint (&self->repaint, cell, ks_design_pick_tile (self, self->obstacles));
    }
}

/* Gives the twin of each square that was painted the same terrain. */
static gboolean
restore_symmetry (KsDesign *self)
{
  const KsScratchBoard *scratch = self->scratch;

  for (int i = 0; i < self->repaint.n_strokes; i++)
    {
      int cell = self->repaint.strokes[i].cell;
      int twin = ks_symmetry_find_twin (self->symmetry, scratch, cell);
      gboolean is_terrain = ks_design_has (self, cell, self->terrain);

      if (scratch->tiles[cell] != scratch->tiles[twin] &&
          (is_terrain || ks_design_has (self, twin, self->terrain)) &&
          !ks_repaint_paint (&self->repaint, twin,
                             is_terrain ? scratch->tiles[cell] : self->repaint.ground))
        return FALSE;
    }

  return TRUE;
}

static void
begin_change (KsDesign *self)
{
  ks_repaint_begin (&self->repaint);
  self->former_start = self->scratch->start;
  self->former_goal = self->scratch->goal;
  self->effort++;
}

static gboolean
end_change (KsDesign *self)
{
  if (self->repaint.n_strokes > 0 && restore_symmetry (self))
    return TRUE;

  ks_design_undo (self);
  return FALSE;
}

gboolean
ks_design_mutate (KsDesign *self, gboolean breaks_ties)
{
  KsScratchBoard *scratch = self->scratch;
  guint32 lacking = self->lacking & ~(1U << KS_TILE_START | 1U << KS_TILE_GOAL);
  gboolean is_lost = self->goal == KS_NO_CELL;
  int percent = pick (self, 100);

  begin_change (self);
  if (percent < 1 && !is_lost)
    move_marker (self, &scratch->start, self->goal); /* so that both ends of the route grow */
  else if (percent < (is_lost ? 25 : 6))
    move_marker (self, &scratch->start, pick_cell (self));
  else if (percent < (is_lost ? 60 : 18) && !self->goal_follows)
    move_marker (self, &scratch->goal, pick_cell (self));
  else if (percent < 40 && lacking != 0)
    add_lacking (self, lacking);
  else if (percent < 60 && breaks_ties && self->ties->len > 0)
    break_ties (self);
  else if (percent >= 80)
    exchange (self);
  else
    repaint_chain (self);

  return end_change (self);
}

gboolean
ks_design_clear_cell (KsDesign *self, int cell)
{
  begin_change (self);
  ks_repaint_paint (&self->repaint, cell, self->repaint.ground);

  return end_change (self);
}

void
ks_design_undo (KsDesign *self)
{
  ks_repaint_undo (&self->repaint);
  self->scratch->start = self->former_start;
  self->scratch->goal = self->former_goal;
}

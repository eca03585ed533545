#include "solver/generate/ks-candidate.h"

#include <string.h>

/* One change in this many moves the start. */
#define START_ODDS 24

/* The search paints one kind of obstacle, as all block alike. */
#define FIRST_OBSTACLE 2

KsCandidate *
ks_candidate_new (const KsRules *rules, int rows, int columns, gboolean allows_extensions,
                  GCancellable *cancellable)
{
  g_autoptr (KsBoard) blank = ks_board_new (rules, rows, columns);
  KsCandidate *self = g_new0 (KsCandidate, 1);

  self->solver = ks_scratch_solver_new (blank, cancellable);
  self->scratch = self->solver->board;
  self->scratch->goal = KS_NO_CELL;

  for (int tile = 0; tile < rules->n_tiles; tile++)
    if (!ks_tile_is_marker (tile) && (allows_extensions || !rules->tiles[tile].is_extension))
      self->palette[self->n_palette++] = tile;

  return self;
}

void
ks_candidate_free (KsCandidate *self)
{
  ks_scratch_solver_free (self->solver);
  g_free (self);
}

static int
pick_cell (KsCandidate *self)
{
  int row = ks_random_below (&self->rng, self->scratch->rows);
  int column = ks_random_below (&self->rng, self->scratch->columns);

  return ks_scratch_board_cell (self->scratch, (KsSquare){ row, column });
}

/* Paints a cell and its twin, unless one is the start, and notes what they were. */
static void
stroke (KsCandidate *self, int cell, KsTile tile)
{
  int cells[] = { cell, ks_symmetry_find_twin (self->symmetry, self->scratch, cell) };

  if (tile != KS_TILE_PLAIN &&
      (cells[0] == self->scratch->start || cells[1] == self->scratch->start))
    return;

  for (int i = 0; i < 1 + (cells[0] != cells[1]); i++)
    {
      self->strokes[self->n_strokes].cell = cells[i];
      self->strokes[self->n_strokes++].tile = self->scratch->tiles[cells[i]];
      self->scratch->tiles[cells[i]] = tile;
    }
}

static void
begin_change (KsCandidate *self)
{
  self->n_strokes = 0;
  self->former_start = self->scratch->start;
}

void
ks_candidate_clear_cell (KsCandidate *self, int cell)
{
  begin_change (self);
  stroke (self, cell, KS_TILE_PLAIN);
}

void
ks_candidate_scatter (KsCandidate *self, int specials, int obstacles, int whole)
{
  KsScratchBoard *scratch = self->scratch;

  scratch->start = pick_cell (self);
  for (int row = 0; row < scratch->rows && !ks_scratch_board_is_cancelled (scratch); row++)
    for (int column = 0; column < scratch->columns; column++)
      {
        int cell = ks_scratch_board_cell (scratch, (KsSquare){ row, column });
        int twin = ks_symmetry_find_twin (self->symmetry, self->scratch, cell);
        int share = ks_random_below (&self->rng, whole);
        KsTile tile = share < specials ? KS_TILE_SPECIAL : KS_TILE_PLAIN;

        if (share >= whole - obstacles && self->n_palette > FIRST_OBSTACLE)
          tile = self->palette[FIRST_OBSTACLE];
        scratch->tiles[cell] = twin < cell ? scratch->tiles[twin] : tile;
      }

  ks_candidate_clear_cell (self, scratch->start);
}

void
ks_candidate_load (KsCandidate *self, const KsBoard *board)
{
  KsScratchBoard *scratch = self->scratch;

  scratch->start = ks_scratch_board_cell (scratch, board->start);
  for (int row = 0; row < scratch->rows && !ks_scratch_board_is_cancelled (scratch); row++)
    for (int column = 0; column < scratch->columns; column++)
      {
        KsTile tile = ks_board_row (board, row)[column];

        if (tile >= KS_TILE_FIRST_OBSTACLE)
          tile = self->palette[FIRST_OBSTACLE];
        scratch->tiles[ks_scratch_board_cell (scratch, (KsSquare){ row, column })] =
            ks_tile_is_marker (tile) ? KS_TILE_PLAIN : tile;
      }
}

static void
repaint (KsCandidate *self, int cell)
{
  int n_kinds = MIN (self->n_palette, FIRST_OBSTACLE + 1);
  KsTile tile = self->scratch->tiles[cell];
  int kind = tile == KS_TILE_PLAIN ? 0 : tile == KS_TILE_SPECIAL ? 1 : FIRST_OBSTACLE;

  kind += 1 + ks_random_below (&self->rng, n_kinds - 1);
  stroke (self, cell, self->palette[kind < n_kinds ? kind : kind - n_kinds]);
}

static int
pick_neighbor (KsCandidate *self, int cell, int form)
{
  const KsScratchBoard *scratch = self->scratch;

  return cell +
         scratch->steps[form][ks_random_below (&self->rng, scratch->rules->forms[form].n_moves)];
}

/* One square often spoils what it takes a second, a move or two away, to put right. */
static void
repaint_chain (KsCandidate *self, int cell)
{
  begin_change (self);
  for (int i = 0; i < KS_CANDIDATE_MAX_STROKES / 2 && self->scratch->tiles[cell] != KS_TILE_PADDING;
       i++)
    {
      repaint (self, cell);
      if (ks_random_below (&self->rng, 2) == 0)
        return;
      cell =
          pick_neighbor (self, cell, ks_random_below (&self->rng, self->scratch->rules->n_forms));
    }
}

void
ks_candidate_move_start (KsCandidate *self, int cell)
{
  ks_candidate_clear_cell (self, cell);
  self->scratch->start = cell;
}

void
ks_candidate_mutate (KsCandidate *self)
{
  int cell = pick_cell (self);

  if (ks_random_below (&self->rng, START_ODDS) == 0)
    ks_candidate_move_start (self, cell);
  else
    repaint_chain (self, cell);
}

void
ks_candidate_mutate_near (KsCandidate *self, int state)
{
  repaint_chain (self, pick_neighbor (self, ks_scratch_board_cell_of (self->scratch, state),
                                      ks_scratch_board_form_of (self->scratch, state)));
}

void
ks_candidate_undo (KsCandidate *self)
{
  for (int i = self->n_strokes - 1; i >= 0; i--)
    self->scratch->tiles[self->strokes[i].cell] = self->strokes[i].tile;

  self->n_strokes = 0;
  self->scratch->start = self->former_start;
}

void
ks_candidate_search_plain (KsCandidate *self)
{
  /* Without obstacles, the tiles make no difference to it. */
  if (self->n_palette > FIRST_OBSTACLE || self->plain_start != self->scratch->start)
    ks_search_run (self->solver->plain_search);
  self->plain_start = self->scratch->start;
}

/* Gives the obstacles that touch @cell, side by side, another kind. */
static void
recolor_group (KsScratchBoard *copy, int *queue, int cell, KsTile tile)
{
  const int sides[] = { -1, 1, -copy->stride, copy->stride };
  KsTile former = copy->tiles[cell];
  int length = 1;

  queue[0] = cell;
  copy->tiles[cell] = tile;
  for (int i = 0; i < length; i++)
    for (gsize side = 0; side < G_N_ELEMENTS (sides); side++)
      if (copy->tiles[queue[i] + sides[side]] == former)
        {
          queue[length] = queue[i] + sides[side];
          copy->tiles[queue[length++]] = tile;
        }
}

int
ks_candidate_get_seed_number (const KsCandidate *self, KsSquare square)
{
  return (square.row + 2) * (self->scratch->columns + 2) + square.column + 2;
}

KsBoard *
ks_candidate_to_board (const KsCandidate *self, int goal)
{
  KsScratchBoard copy = *self->scratch;
  g_autofree KsTile *room =
      g_memdup2 (copy.tiles - copy.margin, copy.n_cells + 2 * (gsize) copy.margin);
  KsTile *tiles = room + copy.margin;
  int n_kinds = self->n_palette - FIRST_OBSTACLE;

  copy.tiles = tiles;
  if (n_kinds > 1)
    {
      g_autofree int *queue = g_new (int, copy.n_cells);
      int n_groups = ks_candidate_get_seed_number (self, ks_scratch_board_square (&copy, goal));

      for (int cell = 0; cell < copy.n_cells; cell++)
        if (tiles[cell] == self->palette[FIRST_OBSTACLE])
          tiles[cell] = KS_TILE_GOAL; /* which stands for "undecided" */
      for (int cell = 0; cell < copy.n_cells; cell++)
        if (tiles[cell] == KS_TILE_GOAL)
          {
            KsTile tile = self->palette[FIRST_OBSTACLE + n_groups++ % n_kinds];
            int twin = ks_symmetry_find_twin (self->symmetry, self->scratch, cell);

            recolor_group (&copy, queue, cell, tile);
            if (tiles[twin] == KS_TILE_GOAL)
              recolor_group (&copy, queue, twin, tile);
          }
    }

  tiles[copy.start] = KS_TILE_START;
  tiles[goal] = KS_TILE_GOAL;
  return ks_scratch_board_to_board (&copy, copy.rules);
}

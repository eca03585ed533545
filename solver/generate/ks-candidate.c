#include "solver/generate/ks-candidate.h"

#include <string.h>

/* One change in this many moves the start. */
#define START_ODDS 24

/* The search paints one kind of obstacle, as all block alike. */
#define FIRST_OBSTACLE 2

static void
paint (KsCandidate *self, int cell, KsTile tile)
{
  KsScratchBoard *scratch = self->scratch;
  gboolean was_blocked = ks_scratch_board_passage (scratch, cell) == KS_PASSAGE_BLOCKED;

  scratch->tiles[cell] = tile;
  if (was_blocked == (scratch->passages[tile] == KS_PASSAGE_BLOCKED))
    return;

  for (int form = 0; form < scratch->rules->n_forms; form++)
    for (int i = 0; i < scratch->rules->forms[form].n_moves; i++)
      self->exits[form * scratch->n_cells + cell - scratch->steps[form][i]] ^= 1 << i;
}

KsCandidate *
ks_candidate_new (const KsRules *rules, int rows, int columns, gboolean allows_extensions,
                  GCancellable *cancellable)
{
  g_autoptr (KsBoard) blank = ks_board_new (rules, rows, columns);
  KsCandidate *self = g_new0 (KsCandidate, 1);
  KsScratchBoard *scratch = ks_scratch_board_new (blank);

  self->scratch = scratch;
  self->marks = g_new (KsMark, scratch->n_positions);
  self->exits = g_new0 (guint8, scratch->n_positions);
  scratch->cancellable = cancellable;
  scratch->goal = KS_CANDIDATE_NO_CELL;

  /* All blocked, to agree with the exits. */
  memset (scratch->tiles, KS_SCRATCH_BOARD_EDGE, scratch->n_cells);

  for (int tile = 0; tile < rules->n_tiles; tile++)
    if (!ks_tile_is_marker (tile) && (allows_extensions || !rules->tiles[tile].is_extension))
      self->palette[self->n_palette++] = tile;

  return self;
}

void
ks_candidate_free (KsCandidate *self)
{
  ks_scratch_board_free (self->scratch);
  g_free (self->marks);
  g_free (self->exits);
  g_free (self);
}

static int
roll_cell (KsCandidate *self)
{
  int row = ks_random_below (&self->rng, self->scratch->rows);
  int column = ks_random_below (&self->rng, self->scratch->columns);

  return ks_scratch_board_cell (self->scratch, (KsSquare){ row, column });
}

static int
find_twin (const KsCandidate *self, int cell)
{
  const KsScratchBoard *scratch = self->scratch;
  KsSquare square;

  if (self->symmetry == KS_SYMMETRY_NONE)
    return cell;

  square = ks_scratch_board_square (scratch, cell);
  square.column = scratch->columns - 1 - square.column;
  if (self->symmetry == KS_SYMMETRY_HALF_TURN)
    square.row = scratch->rows - 1 - square.row;

  return ks_scratch_board_cell (scratch, square);
}

/* Paints a cell and its twin, unless one is the start, and notes what they were. */
static void
stroke (KsCandidate *self, int cell, KsTile tile)
{
  int cells[] = { cell, find_twin (self, cell) };

  if (tile != KS_TILE_PLAIN &&
      (cells[0] == self->scratch->start || cells[1] == self->scratch->start))
    return;

  for (int i = 0; i < 1 + (cells[0] != cells[1]); i++)
    {
      self->strokes[self->n_strokes].cell = cells[i];
      self->strokes[self->n_strokes++].tile = self->scratch->tiles[cells[i]];
      paint (self, cells[i], tile);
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
ks_candidate_scatter (KsCandidate *self, int specials, int obstacles)
{
  KsScratchBoard *scratch = self->scratch;

  scratch->start = roll_cell (self);
  for (int row = 0; row < scratch->rows && !g_cancellable_is_cancelled (scratch->cancellable);
       row++)
    for (int column = 0; column < scratch->columns; column++)
      {
        int cell = ks_scratch_board_cell (scratch, (KsSquare){ row, column });
        int twin = find_twin (self, cell);
        int roll = ks_random_below (&self->rng, 100);
        KsTile tile = roll < specials ? KS_TILE_SPECIAL : KS_TILE_PLAIN;

        if (roll >= 100 - obstacles && self->n_palette > FIRST_OBSTACLE)
          tile = self->palette[FIRST_OBSTACLE];
        paint (self, cell, twin < cell ? scratch->tiles[twin] : tile);
      }

  ks_candidate_clear_cell (self, scratch->start);
}

void
ks_candidate_load (KsCandidate *self, const KsBoard *board)
{
  KsScratchBoard *scratch = self->scratch;

  scratch->start = ks_scratch_board_cell (scratch, board->start);
  for (int row = 0; row < scratch->rows && !g_cancellable_is_cancelled (scratch->cancellable);
       row++)
    for (int column = 0; column < scratch->columns; column++)
      {
        KsTile tile = ks_board_row (board, row)[column];

        if (tile >= KS_N_COMMON_TILES)
          tile = self->palette[FIRST_OBSTACLE];
        paint (self, ks_scratch_board_cell (scratch, (KsSquare){ row, column }),
               ks_tile_is_marker (tile) ? KS_TILE_PLAIN : tile);
      }
}

static void
repaint (KsCandidate *self, int cell)
{
  int n_kinds = MIN (self->n_palette, FIRST_OBSTACLE + 1);
  int kind = MIN (self->scratch->tiles[cell], FIRST_OBSTACLE);

  kind += 1 + ks_random_below (&self->rng, n_kinds - 1);
  stroke (self, cell, self->palette[kind < n_kinds ? kind : kind - n_kinds]);
}

static int
roll_neighbor (KsCandidate *self, int cell, int form)
{
  const KsScratchBoard *scratch = self->scratch;

  return cell +
         scratch->steps[form][ks_random_below (&self->rng, scratch->rules->forms[form].n_moves)];
}

/* One square often spoils what it takes a second, a move or two away, to mend. */
static void
repaint_chain (KsCandidate *self, int cell)
{
  begin_change (self);
  for (int i = 0;
       i < KS_CANDIDATE_MAX_STROKES / 2 && self->scratch->tiles[cell] != KS_SCRATCH_BOARD_EDGE; i++)
    {
      repaint (self, cell);
      if (ks_random_below (&self->rng, 2) == 0)
        return;
      cell =
          roll_neighbor (self, cell, ks_random_below (&self->rng, self->scratch->rules->n_forms));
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
  int cell = roll_cell (self);

  if (ks_random_below (&self->rng, START_ODDS) == 0)
    ks_candidate_move_start (self, cell);
  else
    repaint_chain (self, cell);
}

void
ks_candidate_mutate_near (KsCandidate *self, int position)
{
  repaint_chain (self, roll_neighbor (self, ks_scratch_board_cell_of (self->scratch, position),
                                      ks_scratch_board_form_of (self->scratch, position)));
}

void
ks_candidate_undo (KsCandidate *self)
{
  for (int i = self->n_strokes - 1; i >= 0; i--)
    paint (self, self->strokes[i].cell, self->strokes[i].tile);

  self->n_strokes = 0;
  self->scratch->start = self->former_start;
}

/* Breadth first, like the scratch board's own search. Deep boards leave few exits, which makes it
 * quick. */
gboolean
ks_candidate_resume_survey (KsCandidate *self, int head, const KsMark *former)
{
  KsScratchBoard *scratch = self->scratch;
  KsMark *restrict marks = self->marks;
  int *restrict order = scratch->order;
  const int n_cells = scratch->n_cells;
  const gboolean needs_shot = scratch->passages[KS_TILE_SPECIAL] == KS_PASSAGE_NEEDS_SHOT;
  const gboolean transforms = scratch->passages[KS_TILE_SPECIAL] == KS_PASSAGE_TRANSFORMS;
  int length = scratch->n_order;

  for (int i = head; i < length && !ks_scratch_board_should_stop (scratch, i); i++)
    {
      int position = order[i];
      int form = position >= n_cells;
      int cell = position - form * n_cells;

      if (position < 0)
        {
          order[length++] = ~position;
          continue;
        }

      for (guint exits = self->exits[position]; exits != 0; exits &= exits - 1)
        {
          int target = cell + scratch->steps[form][__builtin_ctz (exits)];
          int is_special = scratch->tiles[target] == KS_TILE_SPECIAL;
          int waits = is_special & needs_shot;
          int next = target + (n_cells & -(form ^ (is_special & transforms)));
          KsMark mark =
              (marks[position] + (KS_MARK_MOVE << waits)) & ~(KS_MARK_BYPASS * is_special);

          if (marks[next] == 0)
            {
              if (former != NULL && mark + KS_CANDIDATE_MAX_SHORTCUT * KS_MARK_MOVE < former[next])
                return FALSE;
              marks[next] = mark;
              order[length++] = next ^ -waits;
            }
          else if ((marks[next] ^ mark) < KS_MARK_MOVE)
            marks[next] |= mark | KS_MARK_MANY;
        }
    }

  scratch->n_order = length;
  return TRUE;
}

void
ks_candidate_survey (KsCandidate *self)
{
  KsScratchBoard *scratch = self->scratch;

  memset (self->marks, 0, scratch->n_positions * sizeof (KsMark));
  self->marks[scratch->start] = KS_MARK_MOVE | KS_MARK_BYPASS;
  scratch->order[0] = scratch->start;
  scratch->n_order = 1;
  ks_candidate_resume_survey (self, 0, NULL);
}

/* Gives the obstacles that touch @cell, side by side, another kind. */
static void
recolor_group (KsScratchBoard *copy, int cell, KsTile tile)
{
  const int sides[] = { -1, 1, -copy->stride, copy->stride };
  KsTile former = copy->tiles[cell];
  int length = 1;

  copy->order[0] = cell;
  copy->tiles[cell] = tile;
  for (int i = 0; i < length; i++)
    for (gsize side = 0; side < G_N_ELEMENTS (sides); side++)
      if (copy->tiles[copy->order[i] + sides[side]] == former)
        {
          copy->order[length] = copy->order[i] + sides[side];
          copy->tiles[copy->order[length++]] = tile;
        }
}

KsBoard *
ks_candidate_to_board (const KsCandidate *self, int goal)
{
  KsScratchBoard copy = *self->scratch;
  g_autofree KsTile *tiles = g_memdup2 (copy.tiles, copy.n_cells);
  int n_kinds = self->n_palette - FIRST_OBSTACLE;

  copy.tiles = tiles;
  if (n_kinds > 1)
    {
      g_autofree int *queue = g_new (int, copy.n_cells);
      int n_groups = 0;

      copy.order = queue;
      for (int cell = 0; cell < copy.n_cells; cell++)
        if (tiles[cell] == self->palette[FIRST_OBSTACLE])
          tiles[cell] = KS_TILE_GOAL; /* which stands for "undecided" */
      for (int cell = 0; cell < copy.n_cells; cell++)
        if (tiles[cell] == KS_TILE_GOAL)
          {
            KsTile tile = self->palette[FIRST_OBSTACLE + (goal + n_groups++) % n_kinds];
            int twin = find_twin (self, cell);

            recolor_group (&copy, cell, tile);
            if (tiles[twin] == KS_TILE_GOAL)
              recolor_group (&copy, twin, tile);
          }
    }

  tiles[copy.start] = KS_TILE_START;
  tiles[goal] = KS_TILE_GOAL;
  return ks_scratch_board_to_board (&copy);
}

#include "solver/generate/ks-terrain.h"

#include <string.h>

/* One change in this many moves the start. */
#define START_ODDS 24

/* The search paints one kind of obstacle, as all block alike. */
#define FIRST_OBSTACLE 2

static void
paint (KsTerrain *self, int cell, KsTile tile)
{
  KsTrial *trial = self->trial;
  gboolean was_blocked = ks_trial_passage (trial, cell) == KS_PASSAGE_BLOCKED;

  trial->tiles[cell] = tile;
  if (was_blocked == (trial->passages[tile] == KS_PASSAGE_BLOCKED))
    return;

  for (int form = 0; form < trial->rules->n_forms; form++)
    for (int i = 0; i < trial->rules->forms[form].n_moves; i++)
      self->exits[form * trial->n_cells + cell - trial->steps[form][i]] ^= 1 << i;
}

KsTerrain *
ks_terrain_new (const KsRules *rules, int rows, int columns, gboolean allows_extensions,
                GCancellable *cancellable)
{
  g_autoptr (KsBoard) blank = ks_board_new (rules, rows, columns);
  KsTerrain *self = g_new0 (KsTerrain, 1);
  KsTrial *trial = ks_trial_new (blank);

  self->trial = trial;
  self->marks = g_new (KsMark, trial->n_positions);
  self->exits = g_new0 (guint8, trial->n_positions);
  trial->cancellable = cancellable;
  trial->goal = KS_TERRAIN_NO_CELL;

  /* All blocked, to agree with the exits. */
  memset (trial->tiles, KS_TRIAL_EDGE, trial->n_cells);

  for (int tile = 0; tile < rules->n_tiles; tile++)
    if (!ks_tile_is_marker (tile) && (allows_extensions || !rules->tiles[tile].is_extension))
      self->palette[self->n_palette++] = tile;

  return self;
}

void
ks_terrain_free (KsTerrain *self)
{
  ks_trial_free (self->trial);
  g_free (self->marks);
  g_free (self->exits);
  g_free (self);
}

static int
roll_cell (KsTerrain *self)
{
  int row = ks_dice_roll (&self->dice, self->trial->rows);
  int column = ks_dice_roll (&self->dice, self->trial->columns);

  return ks_trial_cell (self->trial, (KsSquare){ row, column });
}

static int
find_twin (const KsTerrain *self, int cell)
{
  const KsTrial *trial = self->trial;
  KsSquare square;

  if (self->symmetry == KS_SYMMETRY_NONE)
    return cell;

  square = ks_trial_square (trial, cell);
  square.column = trial->columns - 1 - square.column;
  if (self->symmetry == KS_SYMMETRY_HALF_TURN)
    square.row = trial->rows - 1 - square.row;

  return ks_trial_cell (trial, square);
}

/* Paints a cell and its twin, unless one is the start, and notes what they were. */
static void
stroke (KsTerrain *self, int cell, KsTile tile)
{
  int cells[] = { cell, find_twin (self, cell) };

  if (tile != KS_TILE_PLAIN && (cells[0] == self->trial->start || cells[1] == self->trial->start))
    return;

  for (int i = 0; i < 1 + (cells[0] != cells[1]); i++)
    {
      self->strokes[self->n_strokes].cell = cells[i];
      self->strokes[self->n_strokes++].tile = self->trial->tiles[cells[i]];
      paint (self, cells[i], tile);
    }
}

static void
begin_change (KsTerrain *self)
{
  self->n_strokes = 0;
  self->former_start = self->trial->start;
}

void
ks_terrain_clear_cell (KsTerrain *self, int cell)
{
  begin_change (self);
  stroke (self, cell, KS_TILE_PLAIN);
}

void
ks_terrain_scatter (KsTerrain *self, int specials, int obstacles)
{
  KsTrial *trial = self->trial;

  trial->start = roll_cell (self);
  for (int row = 0; row < trial->rows && !g_cancellable_is_cancelled (trial->cancellable); row++)
    for (int column = 0; column < trial->columns; column++)
      {
        int cell = ks_trial_cell (trial, (KsSquare){ row, column });
        int twin = find_twin (self, cell);
        int roll = ks_dice_roll (&self->dice, 100);
        KsTile tile = roll < specials ? KS_TILE_SPECIAL : KS_TILE_PLAIN;

        if (roll >= 100 - obstacles && self->n_palette > FIRST_OBSTACLE)
          tile = self->palette[FIRST_OBSTACLE];
        paint (self, cell, twin < cell ? trial->tiles[twin] : tile);
      }

  ks_terrain_clear_cell (self, trial->start);
}

void
ks_terrain_load (KsTerrain *self, const KsBoard *board)
{
  KsTrial *trial = self->trial;

  trial->start = ks_trial_cell (trial, board->start);
  for (int row = 0; row < trial->rows && !g_cancellable_is_cancelled (trial->cancellable); row++)
    for (int column = 0; column < trial->columns; column++)
      {
        KsTile tile = ks_board_row (board, row)[column];

        if (tile >= KS_N_COMMON_TILES)
          tile = self->palette[FIRST_OBSTACLE];
        paint (self, ks_trial_cell (trial, (KsSquare){ row, column }),
               ks_tile_is_marker (tile) ? KS_TILE_PLAIN : tile);
      }
}

static void
repaint (KsTerrain *self, int cell)
{
  int n_kinds = MIN (self->n_palette, FIRST_OBSTACLE + 1);
  int kind = MIN (self->trial->tiles[cell], FIRST_OBSTACLE);

  kind += 1 + ks_dice_roll (&self->dice, n_kinds - 1);
  stroke (self, cell, self->palette[kind < n_kinds ? kind : kind - n_kinds]);
}

static int
roll_neighbor (KsTerrain *self, int cell, int form)
{
  const KsTrial *trial = self->trial;

  return cell + trial->steps[form][ks_dice_roll (&self->dice, trial->rules->forms[form].n_moves)];
}

/* One square often spoils what it takes a second, a move or two away, to mend. */
static void
repaint_chain (KsTerrain *self, int cell)
{
  begin_change (self);
  for (int i = 0; i < KS_TERRAIN_MAX_STROKES / 2 && self->trial->tiles[cell] != KS_TRIAL_EDGE; i++)
    {
      repaint (self, cell);
      if (ks_dice_roll (&self->dice, 2) == 0)
        return;
      cell = roll_neighbor (self, cell, ks_dice_roll (&self->dice, self->trial->rules->n_forms));
    }
}

void
ks_terrain_move_start (KsTerrain *self, int cell)
{
  ks_terrain_clear_cell (self, cell);
  self->trial->start = cell;
}

void
ks_terrain_mutate (KsTerrain *self)
{
  int cell = roll_cell (self);

  if (ks_dice_roll (&self->dice, START_ODDS) == 0)
    ks_terrain_move_start (self, cell);
  else
    repaint_chain (self, cell);
}

void
ks_terrain_mutate_near (KsTerrain *self, int position)
{
  repaint_chain (self, roll_neighbor (self, ks_trial_cell_of (self->trial, position),
                                      ks_trial_form_of (self->trial, position)));
}

void
ks_terrain_undo (KsTerrain *self)
{
  for (int i = self->n_strokes - 1; i >= 0; i--)
    paint (self, self->strokes[i].cell, self->strokes[i].tile);

  self->n_strokes = 0;
  self->trial->start = self->former_start;
}

/* Breadth first, like the trial's own search. Deep boards leave few exits, which makes it quick. */
gboolean
ks_terrain_resume_survey (KsTerrain *self, int head, const KsMark *former)
{
  KsTrial *trial = self->trial;
  KsMark *restrict marks = self->marks;
  int *restrict order = trial->order;
  const int n_cells = trial->n_cells;
  const gboolean needs_shot = trial->passages[KS_TILE_SPECIAL] == KS_PASSAGE_NEEDS_SHOT;
  const gboolean transforms = trial->passages[KS_TILE_SPECIAL] == KS_PASSAGE_TRANSFORMS;
  int length = trial->n_order;

  for (int i = head; i < length && !ks_trial_should_stop (trial, i); i++)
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
          int target = cell + trial->steps[form][__builtin_ctz (exits)];
          int is_special = trial->tiles[target] == KS_TILE_SPECIAL;
          int waits = is_special & needs_shot;
          int next = target + (n_cells & -(form ^ (is_special & transforms)));
          KsMark mark =
              (marks[position] + (KS_MARK_MOVE << waits)) & ~(KS_MARK_BYPASS * is_special);

          if (marks[next] == 0)
            {
              if (former != NULL && mark + KS_TERRAIN_MAX_SHORTCUT * KS_MARK_MOVE < former[next])
                return FALSE;
              marks[next] = mark;
              order[length++] = next ^ -waits;
            }
          else if ((marks[next] ^ mark) < KS_MARK_MOVE)
            marks[next] |= mark | KS_MARK_MANY;
        }
    }

  trial->n_order = length;
  return TRUE;
}

void
ks_terrain_survey (KsTerrain *self)
{
  KsTrial *trial = self->trial;

  memset (self->marks, 0, trial->n_positions * sizeof (KsMark));
  self->marks[trial->start] = KS_MARK_MOVE | KS_MARK_BYPASS;
  trial->order[0] = trial->start;
  trial->n_order = 1;
  ks_terrain_resume_survey (self, 0, NULL);
}

/* Gives the obstacles that touch @cell, side by side, another kind. */
static void
recolor_group (KsTrial *copy, int cell, KsTile tile)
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
ks_terrain_to_board (const KsTerrain *self, int goal)
{
  KsTrial copy = *self->trial;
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
  return ks_trial_to_board (&copy);
}

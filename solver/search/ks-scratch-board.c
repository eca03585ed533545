#include "solver/search/ks-scratch-board.h"

#include "solver/search/ks-distance-map.h"
#include "solver/search/ks-memory.h"

#include <string.h>

/* Above this many bytes, new pages are cheaper than old ones cleared. */
#define MAX_BYTES_TO_CLEAR (4 << 20)

/* With more cells, it pays to make a board and hand it to the tuned searches. */
#define MAX_SMALL_CELLS (1 << 14)

KsScratchBoard *
ks_scratch_board_new (const KsBoard *board)
{
  KsScratchBoard *self = g_new0 (KsScratchBoard, 1);
  const KsRules *rules = board->rules;

  self->rules = rules;
  self->rows = board->rows;
  self->columns = board->columns;
  self->stride = board->columns + KS_MAX_REACH;
  self->n_cells = (board->rows + 2 * KS_MAX_REACH) * self->stride + KS_MAX_REACH;
  self->n_positions = self->n_cells * rules->n_forms;
  self->start = ks_scratch_board_cell (self, board->start);
  self->goal = ks_scratch_board_cell (self, board->goal);

  self->tiles = g_new (KsTile, self->n_cells);
  self->levels = g_new (int, self->n_positions);
  self->order = g_new (int, (gsize) self->n_positions *(rules->can_fire ? 2 : 1) + 1);
  self->ways_on = g_new (guint32, self->n_positions);
  self->chances = g_new (KsChance, self->n_positions);

  memset (self->tiles, KS_SCRATCH_BOARD_EDGE, self->n_cells);
  for (int row = 0; row < board->rows; row++)
    memcpy (&self->tiles[ks_scratch_board_cell (self, (KsSquare){ row, 0 })],
            ks_board_row (board, row), board->columns);

  for (int tile = 0; tile <= KS_SCRATCH_BOARD_EDGE; tile++)
    self->passages[tile] = tile < rules->n_tiles ? rules->tiles[tile].passage : KS_PASSAGE_BLOCKED;

  for (int form = 0; form < rules->n_forms; form++)
    for (int i = 0; i < rules->forms[form].n_moves; i++)
      self->steps[form][i] =
          rules->forms[form].moves[i].rows * self->stride + rules->forms[form].moves[i].columns;

  return self;
}

void
ks_scratch_board_free (KsScratchBoard *self)
{
  g_free (self->tiles);
  g_free (self->levels);
  g_free (self->order);
  g_free (self->ways_on);
  g_free (self->chances);
  g_free (self);
}

KsBoard *
ks_scratch_board_to_board (const KsScratchBoard *self)
{
  KsBoardBuilder *builder = ks_board_builder_new (self->rules, self->rows, self->columns);

  for (int row = 0; row < self->rows; row++)
    memcpy (ks_board_builder_edit_row (builder, row),
            &self->tiles[ks_scratch_board_cell (self, (KsSquare){ row, 0 })], self->columns);

  return ks_board_builder_end (builder);
}

static void *
wipe (void *memory, gsize size)
{
  if (size <= MAX_BYTES_TO_CLEAR)
    return memset (memory, 0, size);

  g_free (memory);
  return ks_allocate_large (size);
}

/* Queues the new positions one move from @position, and returns the new length of the queue. It
 * has no branches, as they would be unpredictable. */
static inline int
expand (const KsScratchBoard *self, int position, int length)
{
  int form = ks_scratch_board_form_of (self, position);
  int cell = ks_scratch_board_cell_of (self, position);
  int n_moves = self->rules->forms[form].n_moves;
  int n_cells = self->n_cells;
  int level = self->levels[position] + 1;

  for (int i = 0; i < n_moves; i++)
    {
      int target = cell + self->steps[form][i];
      KsPassage passage = ks_scratch_board_passage (self, target);
      int next = (form ^ (passage == KS_PASSAGE_TRANSFORMS)) * n_cells + target;
      int is_new = (self->levels[next] == 0) & (passage != KS_PASSAGE_BLOCKED);

      self->levels[next] |= level & -is_new;
      self->order[length] = next ^ -(passage == KS_PASSAGE_NEEDS_SHOT);
      length += is_new;
    }

  return length;
}

/* Breadth first. A square that needs a shot goes through the queue twice, which takes two turns. */
static int
flood (KsScratchBoard *self, gboolean stops_at_goal)
{
  int moves = KS_NO_ROUTE;
  int length = 1;

  self->levels = wipe (self->levels, self->n_positions * sizeof (int));
  self->levels[self->start] = 1;
  self->order[0] = self->start;

  for (int i = 0; i < length && !ks_scratch_board_should_stop (self, i); i++)
    {
      int position = self->order[i];

      if (position < 0)
        {
          self->levels[~position]++;
          self->order[length++] = ~position;
        }
      else if (ks_scratch_board_cell_of (self, position) != self->goal)
        length = expand (self, position, length);
      else if (moves == KS_NO_ROUTE)
        {
          moves = self->levels[position] - 1;
          if (stops_at_goal)
            break;
        }
    }

  self->n_order = length;
  self->work += length + self->n_positions / 16;
  return moves;
}

int
ks_scratch_board_solve (KsScratchBoard *self)
{
  int last;

  self->moves = flood (self, FALSE);
  last = self->order[self->n_order - 1];

  /* A cancelled search may end anywhere. */
  if (last < 0)
    last = ~last;
  self->farthest = self->levels[last] - 1;
  self->farthest_cell = ks_scratch_board_cell_of (self, last);

  return self->moves;
}

static int
solve_large_plain (KsScratchBoard *self)
{
  KsBoardBuilder *builder = ks_board_builder_new (self->rules, self->rows, self->columns);
  g_autoptr (KsBoard) board = NULL;

  for (int row = 0; row < self->rows; row++)
    {
      const KsTile *tiles = &self->tiles[ks_scratch_board_cell (self, (KsSquare){ row, 0 })];
      KsTile *plain = ks_board_builder_edit_row (builder, row);

      for (int column = 0; column < self->columns; column++)
        plain[column] = tiles[column] * (tiles[column] != KS_TILE_SPECIAL);
    }

  board = ks_board_builder_end (builder);
  self->work += self->n_cells / 4;
  return ks_solve_moves (board, ks_board_get_start_position (board), self->cancellable);
}

int
ks_scratch_board_solve_plain (KsScratchBoard *self)
{
  int moves;

  if (self->n_cells > MAX_SMALL_CELLS)
    return solve_large_plain (self);

  self->passages[KS_TILE_SPECIAL] = KS_PASSAGE_OPEN;
  moves = flood (self, TRUE);
  self->passages[KS_TILE_SPECIAL] = self->rules->tiles[KS_TILE_SPECIAL].passage;

  return moves;
}

int
ks_scratch_board_list_sources (const KsScratchBoard *self, int position, int sources[KS_MAX_MOVES])
{
  int cell = ks_scratch_board_cell_of (self, position);
  KsPassage passage = ks_scratch_board_passage (self, cell);
  int form = ks_passage_form (passage, ks_scratch_board_form_of (self, position));
  int level = self->levels[position] - ks_passage_cost (passage);
  int count = 0;

  for (int i = 0; level > 0 && i < self->rules->forms[form].n_moves; i++)
    {
      int before = cell - self->steps[form][i];

      sources[count] = form * self->n_cells + before;
      count += (self->levels[sources[count]] == level) & (before != self->goal);
    }

  return count;
}

static void
pass_ways_back (KsScratchBoard *self, int position)
{
  int sources[KS_MAX_MOVES] = { 0 };
  int count = ks_scratch_board_list_sources (self, position, sources);

  for (int i = 0; i < count; i++)
    self->ways_on[sources[i]] =
        MIN ((guint64) self->ways_on[sources[i]] + self->ways_on[position], G_MAXUINT32);

  self->links += count;
  self->work += 2;
}

guint32
ks_scratch_board_count_routes (KsScratchBoard *self)
{
  self->ways_on = wipe (self->ways_on, self->n_positions * sizeof (guint32));
  self->links = 0;
  self->routes = 0;
  if (self->moves == KS_NO_ROUTE)
    return 0;

  for (int end = self->goal; end < self->n_positions; end += self->n_cells)
    self->ways_on[end] = self->levels[end] == self->moves + 1;

  for (int i = self->n_order - 1; i > 0 && !ks_scratch_board_should_stop (self, i); i--)
    if (self->order[i] >= 0 && self->ways_on[self->order[i]] > 0)
      pass_ways_back (self, self->order[i]);

  self->routes = self->ways_on[self->start];
  return self->routes;
}

/* Queues a position if it is new and @moves from the start. */
static void
trace (KsScratchBoard *self, const KsDistanceMap *map, int cell, int form, int moves)
{
  int position = form * self->n_cells + cell;

  if (ks_scratch_board_passage (self, cell) == KS_PASSAGE_BLOCKED || self->levels[position] > 0 ||
      ks_distance_map_get (map, (KsPosition){ ks_scratch_board_square (self, cell), form }) !=
          moves)
    return;

  self->levels[position] = moves + 1;
  self->order[self->n_order++] = position;
}

/* Fills in the optimal routes alone, walking them back from the goal. */
static void
trace_routes (KsScratchBoard *self, const KsDistanceMap *map)
{
  for (int form = 0; form < self->rules->n_forms; form++)
    trace (self, map, self->goal, form, self->moves);

  for (int i = 0; i < self->n_order && !ks_scratch_board_should_stop (self, i); i++)
    {
      int position = MAX (self->order[i], ~self->order[i]);
      int cell = ks_scratch_board_cell_of (self, position);
      KsPassage passage = ks_scratch_board_passage (self, cell);
      int form = ks_passage_form (passage, ks_scratch_board_form_of (self, position));
      int moves = self->levels[position] - 1 - ks_passage_cost (passage);

      if (passage == KS_PASSAGE_NEEDS_SHOT && self->order[i] >= 0)
        self->order[self->n_order++] = ~position;
      else
        for (int move = 0; moves >= 0 && move < self->rules->forms[form].n_moves; move++)
          trace (self, map, cell - self->steps[form][move], form, moves);
    }

  for (int i = 0, j = self->n_order - 1; i < j; i++, j--)
    {
      int position = self->order[i];

      self->order[i] = self->order[j];
      self->order[j] = position;
    }
}

static void
solve_large (KsScratchBoard *self)
{
  g_autoptr (KsBoard) board = ks_scratch_board_to_board (self);
  g_autoptr (KsDistanceMap) map =
      ks_distance_map_new (board, KS_DISTANCE_FROM_START, self->cancellable);

  self->levels = wipe (self->levels, self->n_positions * sizeof (int));
  self->moves = KS_NO_ROUTE;
  self->n_order = 0;
  if (g_cancellable_is_cancelled (self->cancellable))
    return;

  /* As an unsigned number, KS_NO_ROUTE is the greatest. */
  for (int form = 0; form < self->rules->n_forms; form++)
    self->moves = (int) MIN ((guint) self->moves,
                             (guint) ks_distance_map_get (map, (KsPosition){ board->goal, form }));

  if (self->moves != KS_NO_ROUTE)
    trace_routes (self, map);
  self->work += self->n_order + self->n_positions / 2;
}

guint32
ks_scratch_board_find_routes (KsScratchBoard *self)
{
  if (self->n_cells > MAX_SMALL_CELLS)
    solve_large (self);
  else
    ks_scratch_board_solve (self);

  return ks_scratch_board_count_routes (self);
}

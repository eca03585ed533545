#include "solver/analysis/ks-decoys.h"

#include "solver/search/ks-distance-map.h"

typedef struct
{
  const KsScratchSolver *solver;
  KsGroundSurvey survey;
  guint8 *grounds; /* by form and cell: 1 + its KsGround, or 0. NULL if none is needed twice. */
  KsDecoys decoys;
} Counter;

static KsGround
get_ground (Counter *self, int cell, int layer)
{
  const KsScratchBoard *board = self->solver->board;
  int form = layer % board->rules->n_forms;
  guint8 *known;

  if (self->grounds == NULL)
    return ks_ground_survey_classify (&self->survey, cell, form);

  known = &self->grounds[form * board->n_cells + cell];
  if (*known == 0)
    *known = 1 + ks_ground_survey_classify (&self->survey, cell, form);
  return *known - 1;
}

/* How many moves better than the optimum a position looks that takes @moves to reach. */
static int
measure_lead (const KsScratchSolver *solver, KsSquare square, int layer, int moves)
{
  int left = ks_bare_board_measure (solver->bare, square, layer);

  return left == KS_NO_ROUTE ? 0 : MAX (solver->routes->moves - moves - left, 0);
}

static void
count_position (Counter *self, KsSquare square, int layer, int moves)
{
  const KsScratchSolver *solver = self->solver;
  int cell = ks_scratch_board_cell (solver->board, square);

  if (measure_lead (solver, square, layer, moves) > 0 &&
      solver->routes->numbers[layer * solver->board->n_cells + cell] == 0)
    self->decoys.counts[get_ground (self, cell, layer)]++;
}

static void
count_in_queue (Counter *self)
{
  const KsSearch *search = self->solver->search;
  const KsScratchBoard *board = search->board;

  for (int i = 0; i < search->length && !ks_scratch_board_should_stop (board, i); i++)
    {
      int state = search->queue[i];

      if (state >= 0 && ks_label_get_moves (search->labels[state]) < self->solver->routes->moves)
        count_position (self,
                        ks_scratch_board_square (board, ks_scratch_board_cell_of (board, state)),
                        state / board->n_cells, ks_label_get_moves (search->labels[state]));
    }

  search->board->work += search->length;
}

/* For a search that kept to the optimal routes, which it does only where the kernel fits. */
static void
count_in_map (Counter *self)
{
  KsScratchBoard *board = self->solver->board;
  g_autoptr (KsBoard) copy = ks_scratch_board_to_board (board, board->rules);
  g_autoptr (KsDistanceMap) map =
      ks_distance_map_new (copy, KS_DISTANCE_FROM_START, board->cancellable);

  for (int row = 0; row < board->rows && !ks_scratch_board_is_cancelled (board); row++)
    for (int form = 0; form < board->rules->n_forms; form++)
      for (KsSquare square = { row, 0 }; square.column < board->columns; square.column++)
        {
          int moves = ks_distance_map_get_in_layer (map, square, form);

          if (moves != KS_NO_ROUTE && moves < self->solver->routes->moves)
            count_position (self, square, form, moves);
        }

  board->work += self->solver->search->table.n_states / 2;
}

KsDecoys
ks_decoys_count (KsScratchSolver *solver)
{
  const KsScratchBoard *board = solver->board;
  const KsMoveTable *table = &solver->search->table;
  const int n_forms = board->rules->n_forms;
  g_autofree guint8 *grounds =
      table->n_layers > n_forms ? g_new0 (guint8, (gsize) n_forms * board->n_cells) : NULL;
  Counter self = { solver, .grounds = grounds };

  if (!ks_bare_board_update (solver->bare))
    return self.decoys;

  ks_ground_survey_init (&self.survey, table);
  if (solver->search->is_filtered)
    count_in_map (&self);
  else
    count_in_queue (&self);
  self.decoys.start_lead = measure_lead (solver, ks_scratch_board_square (board, board->start),
                                         ks_move_table_get_start (table) / board->n_cells, 0);

  return self.decoys;
}

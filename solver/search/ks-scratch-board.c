#include "solver/search/ks-scratch-board.h"

KsScratchBoard *
ks_scratch_board_new (const KsBoard *board, GCancellable *cancellable)
{
  KsScratchBoard *self = g_new0 (KsScratchBoard, 1);
  const KsRules *rules = board->rules;

  self->cancellable = cancellable;
  self->rules = rules;
  self->rows = board->rows;
  self->columns = board->columns;
  self->stride = board->columns + KS_MAX_REACH;
  self->n_cells = (board->rows + 2 * KS_MAX_REACH) * self->stride + KS_MAX_REACH;
  self->n_states = self->n_cells * rules->n_forms;
  self->start = ks_scratch_board_cell (self, board->start);
  self->goal = ks_scratch_board_cell (self, board->goal);

  self->tiles = g_new (KsTile, self->n_cells);
  memset (self->tiles, KS_TILE_PADDING, self->n_cells);
  for (int row = 0; row < board->rows; row++)
    memcpy (&self->tiles[ks_scratch_board_cell (self, (KsSquare){ row, 0 })],
            ks_board_row (board, row), board->columns);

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
  g_free (self);
}

KsBoard *
ks_scratch_board_to_board (const KsScratchBoard *self, const KsRules *rules)
{
  KsBoardBuilder *builder = ks_board_builder_new (rules, self->rows, self->columns);

  for (int row = 0; row < self->rows; row++)
    memcpy (ks_board_builder_edit_row (builder, row),
            &self->tiles[ks_scratch_board_cell (self, (KsSquare){ row, 0 })], self->columns);

  return ks_board_builder_end (builder);
}

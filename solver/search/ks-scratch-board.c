#include "solver/search/ks-scratch-board.h"

#define STATES_PER_POLL 1024
#define MAX_SHORT_LINE 32

static gboolean
fits (const KsBoard *board, KsOffset leap)
{
  return ABS (leap.rows) < board->rows && ABS (leap.columns) < board->columns;
}

static int
measure_stride (const KsBoard *board)
{
  const KsRules *rules = board->rules;
  int padding = 1;

  for (const KsFormInfo *form = rules->forms; form < rules->forms + rules->n_forms; form++)
    for (int i = 0; i < form->n_moves; i++)
      if (fits (board, form->moves[i]))
        padding = MAX (padding, ABS (form->moves[i].columns));

  return padding + board->columns;
}

/* A leap that is too long for the board goes from any cell into the margin. */
static void
add_steps (KsScratchBoard *self, const KsBoard *board, int form)
{
  const KsFormInfo *info = &board->rules->forms[form];

  self->steps[form] = g_new (int, info->n_moves);
  for (int i = 0; i < info->n_moves; i++)
    {
      KsOffset leap = info->moves[i];
      int step = fits (board, leap) ? leap.rows * self->stride + leap.columns : self->n_cells;

      self->steps[form][i] = step;
      self->margin = MAX (self->margin, ABS (step));
    }
}

static gboolean
has_long_lines (const KsBoard *board)
{
  const KsRules *rules = board->rules;
  gboolean has_lines = ks_rules_have (rules, KS_WORD_ICE);

  for (const KsFormInfo *form = rules->forms; form < rules->forms + rules->n_forms; form++)
    for (int i = 0; i < form->n_moves; i++)
      has_lines |= form->details[i].range > MAX_SHORT_LINE;

  return has_lines && MAX (board->rows, board->columns) > MAX_SHORT_LINE;
}

static int
find_cell (const KsScratchBoard *self, KsSquare square)
{
  return ks_square_exists (square) ? ks_scratch_board_cell (self, square) : KS_NO_CELL;
}

KsScratchBoard *
ks_scratch_board_new (const KsBoard *board, GCancellable *cancellable)
{
  KsScratchBoard *self = g_new0 (KsScratchBoard, 1);
  gsize size;

  self->cancellable = cancellable;
  self->rules = board->rules;
  self->rows = board->rows;
  self->columns = board->columns;
  self->stride = measure_stride (board);
  self->n_cells = board->rows * self->stride;
  self->poll_mask = has_long_lines (board) ? 0 : STATES_PER_POLL - 1;
  self->start = find_cell (self, board->start);
  self->goal = find_cell (self, board->goal);

  self->margin = self->stride + 1; /* Any cell's neighbours may be looked at. */
  for (int form = 0; form < board->rules->n_forms; form++)
    add_steps (self, board, form);

  size = self->n_cells + 2 * (gsize) self->margin;
  self->tiles = (KsTile *) memset (g_malloc (size), KS_TILE_PADDING, size) + self->margin;
  for (int row = 0; row < board->rows; row++)
    memcpy (&self->tiles[ks_scratch_board_cell (self, (KsSquare){ row, 0 })],
            ks_board_row (board, row), board->columns);

  return self;
}

void
ks_scratch_board_free (KsScratchBoard *self)
{
  for (int form = 0; form < KS_MAX_FORMS; form++)
    g_free (self->steps[form]);
  g_free (self->tiles - self->margin);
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

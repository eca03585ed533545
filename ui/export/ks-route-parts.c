#include "ui/export/ks-route-parts.h"

#define MAX_PART_MOVES 30
#define MAX_PART_CROSSINGS 4

/* Of a part's area. Two marks on one square need larger squares, and so fewer. */
#define MIN_SIDE 7
#define MAX_SIDE 12
#define MAX_SIDE_WITH_REVISIT 10

/* Positive if @point is on one side of the line of @move, negative on the other, and 0 on it. */
static int
find_side (const KsStep *move, KsSquare point)
{
  KsOffset along = ks_offset_between (move->before.square, move->position.square);
  KsOffset across = ks_offset_between (move->before.square, point);

  return along.rows * across.columns - along.columns * across.rows;
}

static gboolean
straddles (const KsStep *move, const KsStep *other)
{
  return find_side (move, other->before.square) * find_side (move, other->position.square) < 0;
}

static gboolean
crosses (const KsStep *a, const KsStep *b)
{
  return straddles (a, b) && straddles (b, a);
}

static gboolean
revisits (const KsStep *step, const KsStep *earlier)
{
  return step->action.kind == KS_ACTION_MOVE && earlier->action.kind == KS_ACTION_MOVE &&
         ks_square_equal (step->position.square, earlier->before.square);
}

static KsArea
extend (KsArea area, KsSquare square)
{
  return ks_area_spanning (
      (KsSquare){ MIN (area.row, square.row), MIN (area.column, square.column) },
      (KsSquare){ MAX (area.row + area.rows - 1, square.row),
                  MAX (area.column + area.columns - 1, square.column) });
}

static gboolean
is_shown_whole (const KsBoard *board)
{
  return MAX (board->rows, board->columns) <= MAX_SIDE;
}

/* A square area with @used in the middle and a margin, as far as the board has room for it. */
static KsArea
surround (KsArea used, const KsBoard *board)
{
  int side = MAX (MIN_SIDE, MAX (used.rows, used.columns) + 2);
  int rows;
  int columns;

  if (is_shown_whole (board))
    side = MAX_SIDE;
  rows = MIN (board->rows, side);
  columns = MIN (board->columns, side);

  return (KsArea){ CLAMP (used.row - (rows - used.rows) / 2, 0, board->rows - rows),
                   CLAMP (used.column - (columns - used.columns) / 2, 0, board->columns - columns),
                   rows, columns };
}

/* The longest readable part from step @first on. It has at least one move. */
static KsRoutePart
take_part (const KsRoute *route, const KsBoard *board, int first, int max_moves)
{
  KsStep taken[MAX_PART_MOVES];
  KsStep step = ks_route_get_step (route, first);
  KsArea used = ks_area_spanning (step.position.square, step.position.square);
  int n_taken = 0;
  int crossings = 0;
  int max_side = MAX_SIDE;

  while (n_taken < max_moves && ks_route_next (route, &step))
    {
      KsArea wider = extend (used, ks_step_get_impact (&step));
      KsArea shown = surround (wider, board);

      for (int i = 0; i < n_taken; i++)
        {
          if (revisits (&step, &taken[i]) && !is_shown_whole (board))
            max_side = MAX_SIDE_WITH_REVISIT;
          crossings += revisits (&step, &taken[i]) || crosses (&step, &taken[i]);
        }
      if (n_taken > 0 &&
          (crossings > MAX_PART_CROSSINGS || MAX (shown.rows, shown.columns) > max_side))
        break;

      used = wider;
      taken[n_taken++] = step;
    }

  return (KsRoutePart){ { first, first + n_taken }, surround (used, board) };
}

static int
take_parts (const KsRoute *route, const KsBoard *board, int max_moves, KsRoutePart *parts)
{
  int count = 0;

  for (int first = 0; first < ks_route_get_moves (route); first = parts[count++].steps.last)
    {
      if (count == KS_MAX_ROUTE_PARTS)
        return 0;
      parts[count] = take_part (route, board, first, max_moves);
    }

  return count;
}

int
ks_route_split (const KsRoute *route, const KsBoard *board,
                KsRoutePart parts[static KS_MAX_ROUTE_PARTS])
{
  int moves = ks_route_get_moves (route);
  int count = moves > KS_MAX_UNSPLIT_MOVES ? take_parts (route, board, MAX_PART_MOVES, parts) : 1;

  if (count == 1)
    parts[0] = (KsRoutePart){ { 0, moves }, { 0, 0, board->rows, board->columns } };

  /* The shortest parts of which no more are needed, so that the last is not a stub. */
  for (int max_moves = 1; count > 1 && max_moves <= MAX_PART_MOVES; max_moves++)
    if (take_parts (route, board, max_moves, parts) == count)
      break;

  return count;
}

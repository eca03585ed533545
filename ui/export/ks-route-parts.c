#include "ui/export/ks-route-parts.h"

#include "ui/draw/route/ks-step-path.h"

#define MAX_PART_STEPS 30
#define MAX_PART_CROSSINGS 4

/* Of a part's area. Two marks on one square need larger squares, and so fewer. Where all moves are
 * long and their marks far apart, the squares may be that many times smaller. */
#define MIN_SIDE 7
#define MAX_SIDE 12
#define MAX_SIDE_WITH_REVISIT 10

/* Positive if @point is on one side of the line of @move, negative on the other, and 0 on it. */
static gint64
find_side (const KsStep *move, KsSquare point)
{
  KsOffset along = ks_offset_between (move->before.square, ks_step_get_landing (move));
  KsOffset across = ks_offset_between (move->before.square, point);

  return along.rows * across.columns - along.columns * across.rows;
}

static gboolean
straddles (const KsStep *move, const KsStep *other)
{
  return find_side (move, other->before.square) * find_side (move, ks_step_get_landing (other)) < 0;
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

/* At least 1. */
static int
count_squares_apart (KsPosition a, KsPosition b)
{
  return MAX (1, ks_offset_get_reach (ks_offset_between (a.square, b.square)));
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
take_part (const KsRoute *route, const KsBoard *board, int first, int max_steps)
{
  KsStep taken[MAX_PART_STEPS];
  KsStep step = ks_route_get_step (route, first);
  KsArea used = ks_area_spanning (step.position.square, step.position.square);
  int n_taken = 0;
  int crossings = 0;
  int max_side = MAX_SIDE;
  int stride = KS_MAX_SIDE;

  while (n_taken < max_steps && ks_route_next (route, &step))
    {
      KsArea wider = ks_area_extend (ks_area_extend (used, ks_step_get_impact (&step)),
                                     ks_step_get_landing (&step));
      KsArea shown = surround (wider, board);

      stride = MIN (stride, ks_step_get_stride (&step));
      for (int i = 0; i < n_taken; i++)
        {
          if (revisits (&step, &taken[i]) && !is_shown_whole (board))
            max_side = MAX_SIDE_WITH_REVISIT;
          stride = MIN (stride, count_squares_apart (step.position, taken[i].before));
          crossings += revisits (&step, &taken[i]) || crosses (&step, &taken[i]);
        }
      if (n_taken > 0 &&
          (crossings > MAX_PART_CROSSINGS || MAX (shown.rows, shown.columns) > max_side * stride))
        break;

      used = wider;
      taken[n_taken++] = step;
    }

  return (KsRoutePart){ { first, first + n_taken }, surround (used, board) };
}

static int
take_parts (const KsRoute *route, const KsBoard *board, int max_steps, KsRoutePart *parts)
{
  int count = 0;

  for (int first = 0; first < ks_route_get_length (route); first = parts[count++].steps.last)
    {
      if (count == KS_MAX_ROUTE_PARTS)
        return 0;
      parts[count] = take_part (route, board, first, max_steps);
    }

  return count;
}

int
ks_route_split (const KsRoute *route, const KsBoard *board,
                KsRoutePart parts[static KS_MAX_ROUTE_PARTS])
{
  int length = ks_route_get_length (route);
  int count = length > KS_MAX_UNSPLIT_STEPS ? take_parts (route, board, MAX_PART_STEPS, parts) : 1;

  if (count == 1)
    parts[0] = (KsRoutePart){ { 0, length }, { 0, 0, board->rows, board->columns } };

  /* The shortest parts of which no more are needed, so that the last is not a stub. */
  for (int max_steps = 1; count > 1 && max_steps <= MAX_PART_STEPS; max_steps++)
    if (take_parts (route, board, max_steps, parts) == count)
      break;

  return count;
}

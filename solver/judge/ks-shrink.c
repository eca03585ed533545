#include "solver/judge/ks-shrink.h"

#include "solver/text/ks-writer.h"

#include <math.h>

/* A run of this many parts is tried at every place, as a knight's routes repeat every few squares.
 */
#define LONGEST_SLIDING_RUN 4

#define N_FRESH_BOARDS 120
#define MAX_FRESH_SQUARES 100

typedef struct
{
  KsPack *boards;
  GHashTable *tried; /* the checksums of inputs */
  gboolean is_stopped;
  KsShrinkFunc func;
  gpointer user_data;
} Shrinker;

typedef enum
{
  PART_BOARD,
  PART_ROW,
  PART_COLUMN,
  PART_SPECIAL, /* a square that is neither plain, the start nor the goal */
} PartKind;

/* Some parts of one kind that follow each other. */
typedef struct
{
  PartKind kind;
  guint board; /* that has them, unless they are boards */
  int first;
  int count;
} Parts;

static gboolean
is_special (KsTile tile)
{
  return tile != KS_TILE_PLAIN && !ks_tile_is_marker (tile);
}

static int
count_parts (const KsPack *boards, Parts parts)
{
  const KsBoard *board = ks_pack_get (boards, parts.board)->board;
  int count = 0;

  if (parts.kind != PART_SPECIAL)
    return parts.kind == PART_BOARD ? (int) ks_pack_count (boards)
           : parts.kind == PART_ROW ? board->rows
                                    : board->columns;

  for (int row = 0; row < board->rows; row++)
    for (int column = 0; column < board->columns; column++)
      count += is_special (ks_board_row (board, row)[column]);

  return count;
}

static gboolean
includes (Parts parts, PartKind kind, int index)
{
  return parts.kind == kind && index >= parts.first && index < parts.first + parts.count;
}

/* The indices of the rows, or the columns, that stay. Those of the start and the goal always do. */
static GArray *
list_kept_lines (Parts parts, PartKind kind, int count, int start, int goal)
{
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (int));

  for (int line = 0; line < count; line++)
    if (!includes (parts, kind, line) || line == start || line == goal)
      g_array_append_val (lines, line);

  return lines;
}

/* NULL if too little would be left for the judge. */
static KsBoard *
drop_from_board (const KsBoard *board, Parts parts)
{
  g_autoptr (GArray) rows =
      list_kept_lines (parts, PART_ROW, board->rows, board->start.row, board->goal.row);
  g_autoptr (GArray) columns =
      list_kept_lines (parts, PART_COLUMN, board->columns, board->start.column, board->goal.column);
  KsBoardBuilder *builder;
  int n_specials = 0;

  if ((int) MIN (rows->len, columns->len) < board->rules->judge.min_side)
    return NULL;

  builder = ks_board_builder_new (board->rules, (int) rows->len, (int) columns->len);
  for (guint row = 0; row < rows->len; row++)
    {
      const KsTile *old = ks_board_row (board, g_array_index (rows, int, row));
      KsTile *tiles = ks_board_builder_edit_row (builder, (int) row);

      for (guint column = 0; column < columns->len; column++)
        {
          KsTile tile = old[g_array_index (columns, int, column)];

          if (!is_special (tile) || !includes (parts, PART_SPECIAL, n_specials++))
            tiles[column] = tile;
        }
    }

  return ks_board_builder_end (builder);
}

/* NULL if too little would be left for the judge. */
static KsPack *
drop (const KsPack *boards, Parts parts)
{
  g_autoptr (KsPack) rest = ks_pack_new ();

  for (guint i = 0; i < ks_pack_count (boards); i++)
    if (parts.kind != PART_BOARD && i == parts.board)
      {
        KsBoard *board = drop_from_board (ks_pack_get (boards, i)->board, parts);

        if (board == NULL)
          return NULL;
        ks_pack_take_board (rest, board);
      }
    else if (!includes (parts, PART_BOARD, (int) i))
      {
        ks_pack_append (rest, ks_pack_get (boards, i));
      }

  return ks_pack_count (rest) > 0 ? g_steal_pointer (&rest) : NULL;
}

static gboolean
is_new (Shrinker *self, const KsPack *boards)
{
  g_autoptr (GBytes) text = ks_write_pack (boards);

  return g_hash_table_add (self->tried, g_compute_checksum_for_bytes (G_CHECKSUM_MD5, text));
}

/* Takes @boards, which may be NULL, and keeps them if they fail. */
static gboolean
try_input (Shrinker *self, KsPack *boards)
{
  g_autoptr (KsPack) owned = boards;
  KsShrinkReply reply;

  if (boards == NULL || self->is_stopped || !is_new (self, boards))
    return FALSE;

  reply = self->func (boards, self->user_data);
  self->is_stopped = reply == KS_SHRINK_STOP;
  if (reply != KS_SHRINK_FAILS)
    return FALSE;

  ks_pack_free (self->boards);
  self->boards = g_steal_pointer (&owned);
  return TRUE;
}

/* Tries to drop each run of parts that is about 1 / @divisor of all. Returns its length. */
static int
drop_runs (Shrinker *self, Parts parts, int divisor, gboolean *has_dropped)
{
  int total = count_parts (self->boards, parts);

  parts.count = MAX ((total + divisor - 1) / divisor, 1);
  while (parts.first < total && !self->is_stopped)
    if (try_input (self, drop (self->boards, parts)))
      {
        *has_dropped = TRUE;
        total = count_parts (self->boards, parts);
      }
    else
      {
        gboolean slides = parts.count <= LONGEST_SLIDING_RUN &&
                          (parts.kind == PART_ROW || parts.kind == PART_COLUMN);

        parts.first += slides ? 1 : parts.count;
      }

  return parts.count;
}

/* Long runs of every kind come before short ones, and after a success longer ones are tried again,
 * so that most is gained early in case time runs out. */
static void
drop_all_that_can_go (Shrinker *self)
{
  gboolean has_dropped = FALSE;

  for (int divisor = 1, longest = G_MAXINT; (longest > 1 || has_dropped) && !self->is_stopped;
       divisor = has_dropped ? MAX (divisor / 2, 1) : divisor * 2)
    {
      has_dropped = FALSE;
      longest = drop_runs (self, (Parts){ .kind = PART_BOARD }, divisor, &has_dropped);
      for (guint board = 0; board < ks_pack_count (self->boards); board++)
        for (PartKind kind = PART_ROW; kind <= PART_SPECIAL; kind++)
          {
            int length =
                drop_runs (self, (Parts){ .kind = kind, .board = board }, divisor, &has_dropped);

            longest = MAX (longest, length);
          }
    }
}

/* Every board that can go is dropped before any is made smaller, as there may be a thousand. */
static void
drop_boards (Shrinker *self)
{
  gboolean has_dropped = FALSE;

  for (int divisor = 2; !self->is_stopped; divisor = has_dropped ? 2 : divisor * 2)
    {
      has_dropped = FALSE;
      if (drop_runs (self, (Parts){ .kind = PART_BOARD }, divisor, &has_dropped) == 1 &&
          !has_dropped)
        break;
    }
}

/* Returns whether one with fewer squares failed. */
static gboolean
try_fresh_boards (Shrinker *self, const KsTestGenerator *generator)
{
  const KsBoard *board = ks_pack_get (self->boards, 0)->board;
  int squares = board->rows * board->columns;
  int min = board->rules->judge.min_side;

  if (ks_pack_count (self->boards) > 1 || squares > MAX_FRESH_SQUARES || squares <= min * min)
    return FALSE;

  for (int i = 0; i < N_FRESH_BOARDS; i++)
    {
      int shorter = g_rand_int_range (generator->rand, min, (int) sqrt (squares - 1) + 1);
      int longer = g_rand_int_range (generator->rand, shorter, (squares - 1) / shorter + 1);
      KsBoard *fresh;

      if (longer == 1)
        continue;

      fresh = ks_test_generator_make_random (generator, i % 2 == 0 ? shorter : longer,
                                             i % 2 == 0 ? longer : shorter);
      if (try_input (self, ks_pack_take_board (ks_pack_new (), fresh)))
        return TRUE;
    }

  return FALSE;
}

gboolean
ks_shrink (const KsPack *boards, const KsTestGenerator *generator, KsShrinkFunc func,
           gpointer user_data)
{
  g_autoptr (GHashTable) tried = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Shrinker self = { ks_pack_copy (boards), tried, FALSE, func, user_data };
  gboolean is_finished;

  is_new (&self, boards);
  drop_boards (&self);
  do
    {
      drop_all_that_can_go (&self);
      is_finished = !self.is_stopped;
    }
  while (try_fresh_boards (&self, generator));

  ks_pack_free (self.boards);
  return is_finished;
}

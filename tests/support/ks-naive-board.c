#include "tests/support/ks-naive-board.h"

#define MAX_STARS 12

static int
count_stars_before (const KsNaiveBoard *self, int end)
{
  int count = 0;

  for (int square = 0; square < end; square++)
    count += ks_naive_board_get_tile (self, square)->is_star;

  return count;
}

static int
find_letter (const KsNaiveBoard *self, char letter, int except)
{
  for (int square = 0; square < self->n_squares; square++)
    if (self->letters[square] == letter && square != except)
      return square;

  return KS_NAIVE_NONE;
}

/* Takes @letters. */
static KsNaiveBoard *
board_new (const KsNaiveRules *rules, int columns, char *letters)
{
  KsNaiveBoard *self = g_new0 (KsNaiveBoard, 1);

  self->rules = rules;
  self->letters = letters;
  self->n_squares = (int) strlen (letters);
  self->columns = columns;
  self->rows = self->n_squares / columns;
  self->start = find_letter (self, rules->start, KS_NAIVE_NONE);
  self->goal = find_letter (self, rules->goal, KS_NAIVE_NONE);
  self->n_stars = count_stars_before (self, self->n_squares);

  self->n_positions = self->n_squares * rules->n_forms << MIN (self->n_stars, MAX_STARS);
  for (int item = 0; item < rules->n_items; item++)
    self->n_positions *= rules->most[item] + 1;

  return self;
}

KsNaiveBoard *
ks_naive_board_new (const KsNaiveRules *rules, const char *rows)
{
  g_auto (GStrv) lines = g_strsplit (rows, "/", -1);

  return board_new (rules, (int) strlen (lines[0]), g_strjoinv ("", lines));
}

void
ks_naive_board_free (KsNaiveBoard *self)
{
  g_free (self->letters);
  g_free (self);
}

KsNaiveBoard *
ks_naive_board_paint (const KsNaiveBoard *self, int square, char letter)
{
  const KsNaiveRules *rules = self->rules;
  char *letters = g_strdup (self->letters);
  gboolean is_on_marker = square == self->start || square == self->goal;

  if (letter == rules->start || letter == rules->goal)
    letters[letter == rules->start ? self->start : self->goal] =
        is_on_marker ? letters[square] : rules->eraser;
  letters[square] = letter;

  return board_new (rules, self->columns, letters);
}

KsNaiveBoard *
ks_naive_board_without_words (const KsNaiveBoard *self, const char *letters, KsNaiveRules *room)
{
  *room = *self->rules;
  for (; *letters != '\0'; letters++)
    if (room->tiles[(guchar) *letters].is_special)
      room->tiles[(guchar) *letters] = (KsNaiveTile){ 0 };

  return board_new (room, self->columns, g_strdup (self->letters));
}

gboolean
ks_naive_board_is_complete (const KsNaiveBoard *self)
{
  for (const char *letter = self->rules->letters; *letter != '\0'; letter++)
    {
      int count = 0;

      for (int square = 0; square < self->n_squares; square++)
        count += self->letters[square] == *letter;
      if (ks_naive_rules_get_tile (self->rules, *letter)->is_portal && count != 0 && count != 2)
        return FALSE;
    }

  return self->start != KS_NAIVE_NONE && self->goal != KS_NAIVE_NONE && self->n_stars <= MAX_STARS;
}

int
ks_naive_board_number (const KsNaiveBoard *self, KsNaivePosition position)
{
  int number = position.collected;

  for (int item = self->rules->n_items - 1; item >= 0; item--)
    number = number * (self->rules->most[item] + 1) + position.items[item];

  return (number * self->rules->n_forms + position.form) * self->n_squares + position.square;
}

KsNaivePosition
ks_naive_board_position (const KsNaiveBoard *self, int number)
{
  KsNaivePosition position = { .square = number % self->n_squares };

  number /= self->n_squares;
  position.form = number % self->rules->n_forms;
  number /= self->rules->n_forms;
  for (int item = 0; item < self->rules->n_items; item++)
    {
      position.items[item] = number % (self->rules->most[item] + 1);
      number /= self->rules->most[item] + 1;
    }
  position.collected = number;

  return position;
}

int
ks_naive_board_first_position (const KsNaiveBoard *self)
{
  KsNaivePosition position = { .square = self->start };

  memcpy (position.items, self->rules->at_start, sizeof position.items);
  return ks_naive_board_number (self, position);
}

gboolean
ks_naive_board_is_won (const KsNaiveBoard *self, int position)
{
  return position % self->n_squares == self->goal &&
         ks_naive_board_position (self, position).collected == (1 << self->n_stars) - 1;
}

/* The square one leap on, or KS_NAIVE_NONE if that is off the board or a wall for @piece. */
static int
look_ahead (const KsNaiveBoard *self, int square, KsNaiveLeap leap, const KsNaivePosition *piece)
{
  int row = square / self->columns + leap.rows;
  int column = square % self->columns + leap.columns;
  const KsNaiveTile *tile;

  if (row < 0 || row >= self->rows || column < 0 || column >= self->columns)
    return KS_NAIVE_NONE;

  tile = ks_naive_board_get_tile (self, row * self->columns + column);
  if (tile->is_wall || (tile->barred_forms >> piece->form & 1))
    return KS_NAIVE_NONE;
  for (int item = 0; item < self->rules->n_items; item++)
    if ((piece->items[item] > 0 ? tile->barred_items : tile->needed_items) >> item & 1)
      return KS_NAIVE_NONE;

  return row * self->columns + column;
}

static void
apply_effect (const KsNaiveRules *rules, KsNaiveEffect effect, KsNaivePosition *piece)
{
  int object = effect.object;

  switch (effect.verb)
    {
    case KS_NAIVE_GIVES:
      piece->items[object] = rules->most[object];
      break;
    case KS_NAIVE_SPENDS:
      piece->items[object] = MAX (piece->items[object] - 1, 0);
      break;
    case KS_NAIVE_TOGGLES:
      piece->items[object] = piece->items[object] == 0 ? rules->most[object] : 0;
      break;
    case KS_NAIVE_BECOMES:
      piece->form = object;
      break;
    case KS_NAIVE_SWAPS:
      piece->form = (piece->form + 1) % rules->n_forms;
      break;
    }
}

/* Enters @aim, and skids on from there. */
static KsNaiveMove
make_move (const KsNaiveBoard *self, KsNaivePosition piece, int aim, KsNaiveLeap leap)
{
  KsNaiveMove move = { .aim = aim, .cost = 1 };

  for (int square = aim; square != KS_NAIVE_NONE;)
    {
      const KsNaiveTile *tile = ks_naive_board_get_tile (self, square);

      if (tile->is_hole)
        break;

      for (int i = 0; i < tile->n_effects; i++)
        apply_effect (self->rules, tile->effects[i], &piece);
      if (tile->is_star)
        piece.collected |= 1 << count_stars_before (self, square);
      piece.square = tile->is_portal ? find_letter (self, self->letters[square], square) : square;
      move.landing = square;
      move.cost += tile->extra_cost;
      move.enters_special |= tile->is_special;

      square = tile->is_ice ? look_ahead (self, square, leap, &piece) : KS_NAIVE_NONE;
    }

  move.next = ks_naive_board_number (self, piece);
  return move;
}

static gboolean
is_aimed_at (const GArray *moves, guint first, int square)
{
  for (guint i = first; i < moves->len; i++)
    if (g_array_index (moves, KsNaiveMove, i).aim == square)
      return TRUE;

  return FALSE;
}

/* The moves from @first on are those of this position that go before the group's. */
static void
list_group (const KsNaiveBoard *self, KsNaivePosition piece, const KsNaiveGroup *group,
            GArray *moves, guint first)
{
  if (group->spends != KS_NAIVE_NONE && piece.items[group->spends]-- == 0)
    return;
  if (group->becomes != KS_NAIVE_NONE)
    piece.form = group->becomes;

  for (guint i = 0; i < group->leaps->len; i++)
    {
      KsNaiveLeap leap = g_array_index (group->leaps, KsNaiveLeap, i);
      int square = piece.square;

      for (int count = 0; count < leap.range; count++)
        {
          square = look_ahead (self, square, leap, &piece);
          if (square == KS_NAIVE_NONE)
            break;
          if (!ks_naive_board_get_tile (self, square)->is_hole &&
              !is_aimed_at (moves, first, square))
            {
              KsNaiveMove move = make_move (self, piece, square, leap);

              g_array_append_val (moves, move);
            }
        }
    }
}

void
ks_naive_board_list_moves (const KsNaiveBoard *self, int position, GArray *moves)
{
  KsNaivePosition piece = ks_naive_board_position (self, position);
  guint first = moves->len;

  for (guint i = 0; i < self->rules->groups->len; i++)
    {
      const KsNaiveGroup *group = &g_array_index (self->rules->groups, KsNaiveGroup, i);

      if (group->form == piece.form)
        list_group (self, piece, group, moves, first);
    }
}

/* Dijkstra's algorithm, with a list of the positions at each distance. Returns that of the nearest
 * win. It goes on from there only if it @is_whole. */
static int
search (const KsNaiveBoard *self, int first, gboolean is_whole, int *distances)
{
  g_autoptr (GArray) lists = g_array_new (FALSE, TRUE, sizeof (GSList *));
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (KsNaiveMove));
  int par = KS_NAIVE_NONE;

  for (int i = 0; i < self->n_positions; i++)
    distances[i] = i == first ? 0 : KS_NAIVE_NONE;
  g_array_set_size (lists, 1);
  g_array_index (lists, GSList *, 0) = g_slist_prepend (NULL, GINT_TO_POINTER (first));

  for (int distance = 0; distance < (int) lists->len; distance++)
    {
      g_autoptr (GSList) list = g_array_index (lists, GSList *, distance);

      g_array_set_size (moves, 0);
      for (const GSList *link = list; link != NULL; link = link->next)
        {
          int position = GPOINTER_TO_INT (link->data);

          if (ks_naive_board_is_won (self, position))
            par = ks_naive_least (par, distance);
          else if (distances[position] == distance && (is_whole || par == KS_NAIVE_NONE))
            ks_naive_board_list_moves (self, position, moves);
        }

      for (guint i = 0; i < moves->len; i++)
        {
          KsNaiveMove move = g_array_index (moves, KsNaiveMove, i);
          guint sum = distance + move.cost;

          if (sum >= (guint) distances[move.next])
            continue;

          distances[move.next] = (int) sum;
          g_array_set_size (lists, MAX (lists->len, sum + 1));
          g_array_index (lists, GSList *, sum) =
              g_slist_prepend (g_array_index (lists, GSList *, sum), GINT_TO_POINTER (move.next));
        }
    }

  return par;
}

int *
ks_naive_board_measure (const KsNaiveBoard *self, int position)
{
  int *distances = g_new (int, self->n_positions);

  search (self, position, TRUE, distances);
  return distances;
}

int
ks_naive_board_solve (const KsNaiveBoard *self)
{
  g_autofree int *distances = g_new (int, self->n_positions);

  return search (self, ks_naive_board_first_position (self), FALSE, distances);
}

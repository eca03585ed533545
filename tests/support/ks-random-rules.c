#include "tests/support/ks-random-rules.h"

#include "tests/support/ks-naive-board.h"
#include "tests/support/ks-test.h"

#define N_TRIES 6

/* The positions on one square of a board with no stars. */
static int
count_states (const KsNaiveRules *rules)
{
  int count = rules->n_forms;

  for (int item = 0; item < rules->n_items; item++)
    count *= rules->most[item] + 1;

  return count;
}

/* The letters of a board in no order. There may be too few, if no tile can be there many times. */
static GString *
choose_letters (GRand *rand, const KsNaiveRules *rules, int area, int max_stars)
{
  GString *letters = g_string_new (NULL);
  g_autoptr (GString) common = g_string_new (NULL);

  g_string_append_c (letters, rules->start);
  g_string_append_c (letters, rules->goal);
  for (const char *letter = rules->letters; *letter != '\0'; letter++)
    {
      const KsNaiveTile *tile = ks_naive_rules_get_tile (rules, *letter);
      int count = tile->is_portal ? 2 * ks_chance (rand, 80) : ks_below (rand, 4);

      if (*letter == rules->start || *letter == rules->goal)
        continue;

      if (!tile->is_portal && !tile->is_star)
        for (count += *letter == rules->eraser ? 1 + ks_below (rand, 10) : 0; count > 0; count--)
          g_string_append_c (common, *letter);
      else if ((int) letters->len + count <= area && count * tile->is_star <= max_stars)
        for (max_stars -= count * tile->is_star; count > 0; count--)
          g_string_append_c (letters, *letter);
    }

  while (common->len > 0 && (int) letters->len < area)
    g_string_append_c (letters, common->str[ks_below (rand, (int) common->len)]);

  return letters;
}

/* NULL if it has failed to fill the board. */
static char *
try_rows (GRand *rand, const KsNaiveRules *rules, int rows, int columns, int max_stars)
{
  g_autoptr (GString) letters = choose_letters (rand, rules, rows * columns, max_stars);

  if ((int) letters->len < rows * columns)
    return NULL;

  for (int i = 1; i < rows * columns; i++)
    {
      int other = ks_below (rand, i + 1);
      char letter = letters->str[i];

      letters->str[i] = letters->str[other];
      letters->str[other] = letter;
    }
  for (int row = rows - 1; row > 0; row--)
    g_string_insert_c (letters, (gssize) row * columns, '/');

  return g_strdup (letters->str);
}

char *
ks_random_rows (GRand *rand, const char *definition, int rows, int columns, int max_positions)
{
  g_autoptr (KsNaiveRules) rules = ks_naive_rules_new (definition);
  int max_stars = (int) g_bit_storage (max_positions / (rows * columns * count_states (rules))) - 1;
  char *best = NULL;
  int most_moves = G_MININT;

  /* Most random boards are won in a move or two, so this keeps the longest of a few. */
  for (int tries = ks_chance (rand, 10) ? 1 : N_TRIES; tries > 0;)
    {
      g_autofree char *text = try_rows (rand, rules, rows, columns, MIN (max_stars, KS_MAX_STARS));
      g_autoptr (KsNaiveBoard) board = text != NULL ? ks_naive_board_new (rules, text) : NULL;
      int moves = board != NULL ? ks_naive_board_solve (board) : G_MININT;

      tries -= board != NULL;
      if (moves > most_moves)
        {
          most_moves = moves;
          g_free (best);
          best = g_steal_pointer (&text);
        }
    }

  return best;
}

KsRandomPuzzle *
ks_random_puzzle_new (guint32 seed, int max_positions)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  KsRandomPuzzle *self = g_new0 (KsRandomPuzzle, 1);
  const KsRules *rules;
  int sides[2];
  int turn;

  self->definition = ks_random_definition (rand);
  rules = ks_test_rules ("Random", self->definition);

  sides[0] = ks_chance (rand, 25) ? 1 + ks_below (rand, 3) : 3 + ks_below (rand, 5);
  sides[1] = 2 + ks_below (rand, 6);
  if (ks_chance (rand, 8))
    sides[1] = 10 + ks_below (rand, sides[0] <= 3 ? 70 : 10);
  else if (ks_chance (rand, 3))
    sides[0] = sides[1] = 20;
  while (sides[0] * sides[1] > 4 &&
         ks_count_positions (rules, sides[0], sides[1], 0) > max_positions)
    sides[sides[1] > sides[0]]--;

  turn = ks_below (rand, 2);
  self->rows = ks_random_rows (rand, self->definition, sides[turn], sides[1 - turn], max_positions);
  self->board = ks_test_board_of (rules, self->rows);

  return self;
}

void
ks_random_puzzle_free (KsRandomPuzzle *self)
{
  g_free (self->definition);
  g_free (self->rows);
  ks_board_unref (self->board);
  g_free (self);
}

char *
ks_random_puzzle_to_text (const KsRandomPuzzle *self)
{
  g_auto (GStrv) lines = g_strsplit (self->definition, "\n", -1);
  g_autofree char *comments = g_strjoinv ("\n#   ", lines);
  g_autofree char *rows = g_strdelimit (g_strdup (self->rows), "/", '\n');

  return g_strdup_printf ("# rules: %s\n#   %s\n%d %d\n%s\n", self->board->rules->id, comments,
                          self->board->rows, self->board->columns, rows);
}

/* The promises of Improve under users' rules, held to the naive search. */

#include "solver/analysis/ks-difficulty.h"
#include "solver/analysis/ks-useless.h"
#include "solver/board/ks-locks.h"
#include "solver/generate/improve/ks-improve.h"
#include "solver/ks-error.h"
#include "tests/rules/ks-sample.h"
#include "tests/support/ks-test.h"

#define MAX_SQUARES_FOR_BRUTE_FORCE 12

#define WALKER "piece walker: W\n"
#define TILES "tile .: plain\ntile S: start\ntile G: goal\ntile #: wall\n"
#define KEYS WALKER "item key\n" TILES "tile k: gives key\ntile D: needs key"
#define STARS WALKER TILES "tile *: star"
#define ICE WALKER TILES "tile ~: ice"
#define PORTALS "piece pawn: fW\n" TILES "tile @: portal"

static gboolean
is_locked (const KsSample *sample, const KsBoard *locks, int square)
{
  return ks_locks_contain (locks, ks_sample_get_square (sample, square));
}

/* Every other seed locks a third of the squares. */
static KsBoard *
make_locks (const KsSample *sample)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (sample->seed);
  const KsBoard *board = sample->board;
  KsBoardBuilder *builder;

  if (sample->seed % 2 == 0)
    return NULL;

  builder = ks_board_builder_new (board->rules, board->rows, board->columns);
  for (int row = 0; row < board->rows; row++)
    for (int column = 0; column < board->columns; column++)
      ks_board_builder_edit_row (builder, row)[column] =
          ks_chance (rand, 33) ? KS_TILE_LOCKED : KS_TILE_UNLOCKED;

  return ks_board_builder_end (builder);
}

static int
count_changes (const KsSample *before, const KsSample *after)
{
  int count = 0;

  for (int square = 0; square < before->naive->n_squares; square++)
    count += before->naive->letters[square] != after->naive->letters[square];

  return count;
}

/* Checks what all commands promise. NULL if it has said that it found nothing. */
static KsSample *
improve (const KsSample *before, KsImprovement kind, const KsBoard *locks)
{
  KsImproveRequest request = { .kind = kind, .seed = before->seed, .locks = locks };
  g_autoptr (GError) error = NULL;
  g_autoptr (KsBoard) board = ks_improve (before->board, &request, NULL, &error);
  g_autofree char *rows = NULL;
  KsSample *after;

  if (board == NULL)
    {
      g_assert_error (error, KS_ERROR, KS_ERROR_NOT_FOUND);
      return NULL;
    }

  rows = ks_test_spell (board);
  after = ks_sample_new (before->puzzle->definition, rows);
  g_assert_true (ks_naive_board_is_complete (after->naive));
  g_assert_cmpint (after->graph->par, >, 0);
  g_assert_cmpint (after->naive->start, ==, before->naive->start);
  g_assert_cmpint (after->naive->goal, ==, before->naive->goal);
  g_assert_cmpint (count_changes (before, after), >, 0);
  for (int square = 0; square < before->naive->n_squares; square++)
    if (is_locked (before, locks, square))
      ks_assert_agrees (before, KS_NAIVE_NONE, after->naive->letters[square],
                        before->naive->letters[square]);

  return after;
}

/* Whether exactly @left changes, from @first on, can make @board solvable. */
static gboolean /* NOLINTNEXTLINE(misc-no-recursion): two levels */
can_be_solved (const KsSample *sample, const KsBoard *locks, const KsNaiveBoard *board, int first,
               int left)
{
  if (left == 0)
    return ks_naive_board_is_complete (board) && ks_naive_board_solve (board) != KS_NAIVE_NONE;

  for (int square = first; square < board->n_squares; square++)
    for (const char *letter = board->rules->letters; *letter != '\0'; letter++)
      if (square != board->start && square != board->goal && !is_locked (sample, locks, square) &&
          *letter != board->rules->start && *letter != board->rules->goal &&
          *letter != board->letters[square])
        {
          g_autoptr (KsNaiveBoard) painted = ks_naive_board_paint (board, square, *letter);

          if (can_be_solved (sample, locks, painted, square + 1, left - 1))
            return TRUE;
        }

  return FALSE;
}

/* Shuffles a solvable sample around its start and goal, so some change is known to undo the harm.
 * NULL if it stays solvable. */
static KsSample *
find_unsolvable (const KsSample *sample)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (sample->seed);
  const KsNaiveBoard *shape = sample->naive;
  g_autofree char *rows = g_strdup (sample->puzzle->rows);

  for (int tries = 0; tries < 100 && sample->graph->par != KS_NAIVE_NONE; tries++)
    {
      g_autoptr (KsNaiveBoard) board = ks_naive_board_new (sample->naive_rules, rows);
      int a = ks_below (rand, shape->n_squares);
      int b = ks_below (rand, shape->n_squares);

      if (ks_naive_board_solve (board) == KS_NAIVE_NONE)
        {
          KsSample *found = ks_sample_new (sample->puzzle->definition, rows);

          found->seed = sample->seed;
          return found;
        }

      if (a == shape->start || a == shape->goal || b == shape->start || b == shape->goal)
        continue;
      rows[a + a / shape->columns] = board->letters[b];
      rows[b + b / shape->columns] = board->letters[a];
    }

  return NULL;
}

/* These return whether the board was improved. */
static gboolean
check_solvable (const KsSample *sample, const KsBoard *locks)
{
  g_autoptr (KsSample) before = find_unsolvable (sample);
  g_autoptr (KsSample) after = before != NULL ? improve (before, KS_IMPROVE_SOLVABLE, locks) : NULL;
  int n_changes = after != NULL ? count_changes (before, after) : G_MAXINT;
  int most_tried = sample->naive->n_squares <= MAX_SQUARES_FOR_BRUTE_FORCE ? 2 : 1;

  if (before != NULL && locks == NULL)
    ks_assert_agrees (before, KS_NAIVE_NONE, after != NULL, TRUE);
  for (int n = 1; before != NULL && n < n_changes && n <= most_tried; n++)
    ks_assert_agrees (before, KS_NAIVE_NONE, can_be_solved (before, locks, before->naive, 0, n),
                      FALSE);

  return after != NULL;
}

static gboolean
check_unique (const KsSample *before, const KsBoard *locks)
{
  g_autoptr (KsSample) after = improve (before, KS_IMPROVE_UNIQUE, locks);

  if (after == NULL)
    return FALSE;

  g_assert_cmpfloat (before->graph->routes.count, >, 1);
  ks_assert_agrees (after, KS_NAIVE_NONE, after->graph->routes.count, 1);
  return TRUE;
}

static int
score_of (const KsSample *sample)
{
  g_autoptr (KsScratchSolver) solver = ks_scratch_solver_new (sample->board, NULL);

  ks_scratch_solver_find_routes (solver);
  return ks_difficulty_score (solver);
}

static gboolean
check_harder (const KsSample *before, const KsBoard *locks)
{
  g_autoptr (KsSample) after = improve (before, KS_IMPROVE_HARDER, locks);

  if (after == NULL)
    return FALSE;

  g_assert_cmpint (score_of (after), >, score_of (before));
  g_assert_cmpint (count_changes (before, after), <=, 10);
  g_assert_true (before->graph->routes.count > 1 || after->graph->routes.count == 1);
  return TRUE;
}

static void
assert_has_routes_of (const KsSample *sample, const KsSample *other)
{
  const KsNaiveGraph *graph = other->graph;

  for (int position = 0; position < other->naive->n_positions; position++)
    for (guint i = graph->first_move[position]; i < graph->first_move[position + 1]; i++)
      {
        int next = ks_naive_graph_get_move (graph, i)->next;

        if (ks_naive_graph_is_optimal (graph, position) &&
            ks_naive_graph_leads_on (graph, position, next))
          ks_assert_agrees (other, position,
                            ks_naive_graph_leads_on (sample->graph, position, next), TRUE);
      }
}

static gboolean
check_tidy (const KsSample *before, const KsBoard *locks)
{
  g_autoptr (KsSample) after = improve (before, KS_IMPROVE_TIDY, locks);
  const KsSample *result = after ?: before;
  g_autofree guint8 *marks = g_malloc0 (before->naive->n_squares);

  if (before->graph->par == KS_NAIVE_NONE)
    return FALSE;

  ks_assert_agrees (before, KS_NAIVE_NONE, result->graph->par, before->graph->par);
  assert_has_routes_of (result, before);
  assert_has_routes_of (before, result);

  /* A portal stays if its twin is locked. */
  ks_useless_mark (result->board, marks, NULL);
  for (int square = 0; square < before->naive->n_squares; square++)
    {
      char letter = result->naive->letters[square];

      g_assert_true (letter == before->naive->letters[square] ||
                     letter == before->naive_rules->eraser);
      if (!is_locked (before, locks, square) &&
          (locks == NULL || !ks_naive_board_get_tile (result->naive, square)->is_portal))
        ks_assert_agrees (result, KS_NAIVE_NONE, marks[square], 0);
    }

  return after != NULL;
}

typedef struct
{
  const char *path;
  gboolean (*check) (const KsSample *before, const KsBoard *locks);
  guint32 n_seeds;
  guint32 least_improved;
} Property;

static void
test_property (gconstpointer data)
{
  const Property *property = data;
  guint32 n_seeds = property->n_seeds * (g_test_thorough () ? 10 : 1);
  guint32 n_improved = 0;

  for (guint32 seed = 1; seed <= n_seeds; seed++)
    {
      g_autoptr (KsSample) sample = ks_sample_new_seeded (seed, 600);
      g_autoptr (KsBoard) locks = make_locks (sample);

      n_improved += property->check (sample, locks);
    }

  g_test_message ("Improved %u of %u", n_improved, n_seeds);
  g_assert_cmpuint (n_improved, >=, property->least_improved);
}

static void
test_fewest_changes (void)
{
  static const struct
  {
    const char *definition;
    const char *rows;
    int n_changes;
  } examples[] = {
    { KEYS, "S.DDDDG", 1 },
    { KEYS, "S.#D#DD#DG", 3 },
    { STARS, "***#S.G", 1 },
    { STARS, "*####S.G", 1 },
    { STARS, "**#.#.#SG#.#.#****", 5 },
    { ICE, "S~~~~~~/###G###", 1 },
    { ICE "\ntile @: portal", "S@~@#G", 1 }, /* Ice on the first portal must not skid for ever. */
    { PORTALS, "S../.../.G./...", 0 },
    { PORTALS, ".../S../..G/...", 2 },
    { PORTALS, "G../@../S.@", 2 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (examples); i++)
    {
      g_autoptr (KsSample) before = ks_sample_new (examples[i].definition, examples[i].rows);
      g_autoptr (KsSample) after = improve (before, KS_IMPROVE_SOLVABLE, NULL);

      ks_assert_agrees (before, KS_NAIVE_NONE, after != NULL ? count_changes (before, after) : 0,
                        examples[i].n_changes);
    }
}

static void
test_stars_stay_if_they_can (void)
{
  g_autoptr (KsSample) before = ks_sample_new (STARS, "*#S.G");
  g_autoptr (KsSample) after = improve (before, KS_IMPROVE_SOLVABLE, NULL);

  ks_assert_board (after->board, "*.S.G");
}

static void
test_useless_door_on_the_route (void)
{
  g_autoptr (KsSample) before = ks_sample_new (KEYS, "SkDG");
  g_autoptr (KsSample) after = improve (before, KS_IMPROVE_TIDY, NULL);

  ks_assert_board (after->board, "Sk.G");
}

/* Filled with @ground, from a start in one corner to a goal in the other, behind @n_walls walls. */
static KsSample *
make_square (const char *definition, int side, char ground, int n_walls)
{
  g_autoptr (GString) rows = g_string_new (NULL);

  for (int row = 0; row < side; row++)
    {
      for (int column = 0; column < side; column++)
        g_string_append_c (rows,
                           MIN (row, column) >= side - 1 - n_walls && n_walls > 0 ? '#' : ground);
      g_string_append_c (rows, '/');
    }
  g_string_truncate (rows, rows->len - 1);
  rows->str[0] = 'S';
  rows->str[rows->len - 1] = 'G';

  return ks_sample_new (definition, rows->str);
}

static void
test_large_and_empty_boards (void)
{
  static const char *const definitions[] = { KEYS, STARS, ICE, TILES "piece rook: R" };

  for (gsize i = 0; i < G_N_ELEMENTS (definitions); i++)
    {
      g_autoptr (KsSample) sealed = make_square (definitions[i], 40, '.', 5);
      g_autoptr (KsSample) opened = improve (sealed, KS_IMPROVE_SOLVABLE, NULL);
      g_autoptr (KsSample) empty = make_square (definitions[i], 12, '.', 0);

      g_assert_cmpint (count_changes (sealed, opened), ==, 5);
      g_assert_true (check_unique (empty, NULL));
      g_assert_true (check_harder (empty, NULL));
    }
}

static void
test_refusals (void)
{
  g_autoptr (KsBoard) draft = ks_test_board_of (ks_test_rules ("P", PORTALS), "G/@/S");
  g_autoptr (KsBoard) starry = ks_test_board_of (ks_test_rules ("S", STARS), "S*************G");

  for (KsImproveRequest request = { 0 }; request.kind <= KS_IMPROVE_TIDY; request.kind++)
    {
      g_autoptr (GError) of_draft = NULL;
      g_autoptr (GError) of_stars = NULL;

      g_assert_null (ks_improve (draft, &request, NULL, &of_draft));
      g_assert_error (of_draft, KS_ERROR, KS_ERROR_INCOMPLETE);
      g_assert_null (ks_improve (starry, &request, NULL, &of_stars));
      g_assert_error (of_stars, KS_ERROR, KS_ERROR_TOO_LARGE);
    }
}

int
main (int argc, char **argv)
{
  static const Property properties[] = {
    { "/improve-rules/solvable", check_solvable, 1200, 150 },
    { "/improve-rules/unique", check_unique, 150, 50 },
    { "/improve-rules/harder", check_harder, 40, 12 },
    { "/improve-rules/tidy", check_tidy, 600, 200 },
  };

  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (properties); i++)
    g_test_add_data_func (properties[i].path, &properties[i], test_property);
  g_test_add_func ("/improve-rules/fewest-changes", test_fewest_changes);
  g_test_add_func ("/improve-rules/stars-stay-if-they-can", test_stars_stay_if_they_can);
  g_test_add_func ("/improve-rules/useless-door-on-the-route", test_useless_door_on_the_route);
  g_test_add_func ("/improve-rules/large-and-empty-boards", test_large_and_empty_boards);
  g_test_add_func ("/improve-rules/refusals", test_refusals);

  return g_test_run ();
}

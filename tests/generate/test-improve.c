#include "solver/analysis/ks-difficulty.h"
#include "solver/board/ks-locks.h"
#include "solver/board/ks-paint.h"
#include "solver/generate/improve/ks-improve.h"
#include "solver/ks-error.h"
#include "tests/support/ks-families.h"
#include "tests/support/ks-naive.h"
#include "tests/support/ks-plain-search.h"
#include "tests/support/ks-test.h"

#include <string.h>

typedef struct
{
  KsImprovement kind;
  void (*check) (const KsBoard *before, const KsBoard *after);
} Promise;

static int
naive_moves (const KsBoard *board, KsPosition position)
{
  g_autofree char *letters = ks_test_spell (board);

  if (ks_square_equal (position.square, board->goal))
    return 0;
  return ks_naive_solve_from (letters, position.square.row, position.square.column, position.form);
}

static int
naive_optimum (const KsBoard *board)
{
  return naive_moves (board, ks_board_get_start_position (board));
}

/* Writes out the tree of optimal routes, with a "!" where one ends. */
static void /* NOLINTNEXTLINE(misc-no-recursion): only as deep as a small board's optimum */
walk_routes (const KsBoard *board, KsPosition position, int left, GString *text)
{
  const KsFormInfo *form = &board->rules->forms[position.form];

  g_string_append_printf (text, "%d,%d%s", position.square.row, position.square.column,
                          left == 0 ? "!" : " ");
  for (int i = 0; left > 0 && i < form->n_moves; i++)
    {
      KsPosition next = ks_position_at (ks_square_add (position.square, form->moves[i]), 0);
      KsPassage passage = ks_board_has_square (board, next.square)
                              ? ks_board_get_passage (board, next.square)
                              : KS_PASSAGE_BLOCKED;
      int rest = left - ks_plain_cost (passage);

      next.form = ks_plain_form (passage, position.form);
      if (passage != KS_PASSAGE_BLOCKED && rest >= 0 && naive_moves (board, next) == rest)
        walk_routes (board, next, rest, text);
    }
}

static char *
spell_routes (const KsBoard *board)
{
  GString *text = g_string_new (NULL);

  walk_routes (board, ks_board_get_start_position (board), naive_optimum (board), text);
  return g_string_free (text, FALSE);
}

static int
score_of (const KsBoard *board)
{
  g_autoptr (KsScratchSolver) solver = ks_scratch_solver_new (board, NULL);

  ks_scratch_solver_find_routes (solver);
  return ks_difficulty_score (solver);
}

static void
check_solvable (const KsBoard *before, const KsBoard *after)
{
  g_assert_cmpint (naive_optimum (before), ==, KS_NO_ROUTE);
  g_assert_cmpint (naive_optimum (after), >, 0);

  for (int i = 0; i < before->rows * before->columns; i++)
    {
      KsSquare square = { i / before->columns, i % before->columns };
      g_autoptr (KsBoard) undone = ks_board_paint (after, square, ks_board_get (before, square));

      if (!ks_board_equal (undone, after))
        g_assert_cmpint (naive_optimum (undone), ==, KS_NO_ROUTE);
    }
}

static void
check_unique (const KsBoard *before, const KsBoard *after)
{
  g_autofree char *routes = spell_routes (after);

  g_assert_nonnull (strchr (routes, '!'));
  g_assert_true (strchr (routes, '!') == strrchr (routes, '!'));
}

static void
check_harder (const KsBoard *before, const KsBoard *after)
{
  g_assert_cmpint (naive_optimum (after), >, 0);
  g_assert_cmpint (score_of (after), >, score_of (before));
}

static void
check_tidy (const KsBoard *before, const KsBoard *after)
{
  g_autofree char *old_routes = spell_routes (before);
  g_autofree char *new_routes = spell_routes (after);
  KsImproveRequest request = { .kind = KS_IMPROVE_TIDY };

  g_assert_cmpint (naive_optimum (after), ==, naive_optimum (before));
  g_assert_cmpstr (new_routes, ==, old_routes);
  g_assert_null (ks_improve (after, &request, NULL, NULL));
}

static void
check_common_promises (const KsBoard *before, const KsBoard *after, const KsImproveRequest *request)
{
  g_autoptr (KsBoard) again = ks_improve (before, request, NULL, NULL);

  g_assert_true (ks_board_equal (after, again));
  g_assert_false (ks_board_equal (after, before));
  g_assert_true (ks_square_equal (after->start, before->start));
  g_assert_true (ks_square_equal (after->goal, before->goal));
  g_assert_cmpint (*request->permille, ==, 1000);

  for (int tile = 0; tile < before->rules->n_tiles; tile++)
    if (before->rules->tiles[tile].is_extension && !ks_board_contains (before, tile))
      g_assert_true (request->allows_extensions || !ks_board_contains (after, tile));
}

static void
test_promise (gconstpointer data)
{
  const Promise *promise = data;
  g_autoptr (GRand) rand = g_rand_new_with_seed (11);

  for (int rules = 0; rules < ks_rules_count (); rules++)
    for (int i = 0, improved = 0; improved < 6; i++)
      {
        g_autoptr (KsBoard) board = ks_test_random_board (rand, ks_rules_get (rules), 4, 4 + i % 3);
        g_autoptr (GError) error = NULL;
        int permille = 0;
        KsImproveRequest request = { promise->kind, i % 2, i, &permille, NULL };
        g_autoptr (KsBoard) better = ks_improve (board, &request, NULL, &error);

        g_assert_cmpint (i, <, 200);
        if (better == NULL)
          {
            g_assert_error (error, KS_ERROR, KS_ERROR_NOT_FOUND);
            continue;
          }

        improved++;
        promise->check (board, better);
        check_common_promises (board, better, &request);
      }
}

static int
count_changed_locks (const KsBoard *before, const KsBoard *after, const KsBoard *locks)
{
  int count = 0;

  for (KsSquare square = { 0, 0 }; square.row < before->rows; square.row++)
    for (square.column = 0; square.column < before->columns; square.column++)
      count += ks_locks_contain (locks, square) &&
               ks_board_get (before, square) != ks_board_get (after, square);

  return count;
}

/* Only boards count on which the command, left free, would have changed a locked square. */
static void
test_locks (gconstpointer data)
{
  const Promise *promise = data;
  g_autoptr (GRand) rand = g_rand_new_with_seed (12);

  for (int rules = 0; rules < ks_rules_count (); rules++)
    for (int i = 0, improved = 0; improved < 5; i++)
      {
        g_autoptr (KsBoard) board = ks_test_random_board (rand, ks_rules_get (rules), 4, 4 + i % 3);
        g_autoptr (KsBoard) blank = ks_locks_ref_or_new (NULL, board);
        g_autoptr (KsBoard) locks =
            ks_paint_scatter (blank, (KsBrush){ .tile = KS_TILE_LOCKED }, 20 + i % 3 * 20, i);
        KsImproveRequest request = { .kind = promise->kind, .allows_extensions = i % 2, .seed = i };
        g_autoptr (KsBoard) unhindered = ks_improve (board, &request, NULL, NULL);
        g_autoptr (KsBoard) better = NULL;
        g_autoptr (GError) error = NULL;

        g_assert_cmpint (i, <, 5000);
        if (unhindered == NULL || count_changed_locks (board, unhindered, locks) == 0)
          continue;

        request.locks = locks;
        better = ks_improve (board, &request, NULL, &error);
        if (better == NULL)
          {
            g_assert_nonnull (strstr (error->message, "Locked squares"));
            continue;
          }

        improved++;
        g_assert_cmpint (count_changed_locks (board, better, locks), ==, 0);
        if (promise->kind != KS_IMPROVE_TIDY)
          promise->check (board, better);
      }
}

/* One square bridges it, so that some seeds do whatever numbers they draw. */
static void
test_locked_moat (void)
{
  g_autoptr (KsBoard) board = ks_test_board ("YEERET/EEEREE/EEEREE/EEEEEE");
  g_autoptr (KsBoard) blank = ks_locks_ref_or_new (NULL, board);
  g_autoptr (KsBoard) moat =
      ks_paint_area (blank, (KsBrush){ .tile = KS_TILE_LOCKED }, (KsArea){ 0, 3, 3, 1 });
  int n_bridges = 0;

  for (guint32 seed = 0; seed < 20; seed++)
    {
      KsImproveRequest request = { .kind = KS_IMPROVE_UNIQUE, .seed = seed };
      g_autoptr (KsBoard) unhindered = ks_improve (board, &request, NULL, NULL);
      g_autoptr (KsBoard) better = NULL;

      n_bridges += count_changed_locks (board, unhindered, moat) > 0;
      request.locks = moat;
      better = ks_improve (board, &request, NULL, NULL);
      g_assert_cmpint (count_changed_locks (board, better, moat), ==, 0);
      check_unique (board, better);
    }

  g_test_message ("Without locks, %d of 20 seeds build on the moat", n_bridges);
  g_assert_cmpint (n_bridges, >, 0);
}

/* Make Unique's last resort is to wall the route in. */
static void
test_everything_locked (void)
{
  g_autoptr (KsBoard) board = ks_test_board ("YEE/EEE/EET");
  g_autoptr (KsBoard) blank = ks_locks_ref_or_new (NULL, board);
  g_autoptr (KsBoard) locks =
      ks_paint_area (blank, (KsBrush){ .tile = KS_TILE_LOCKED }, ks_board_get_area (board));
  g_autoptr (GError) error = NULL;
  KsImproveRequest request = { .kind = KS_IMPROVE_UNIQUE, .locks = locks };

  g_assert_null (ks_improve (board, &request, NULL, &error));
  g_assert_cmpstr (error->message, ==,
                   "Found no way to leave a single optimal route\n"
                   "Locked squares were left alone. Unlocking some may help.");
}

static void
test_large_boards_become_solvable (void)
{
  for (int i = 0; i < KS_N_FAMILIES; i++)
    if (ks_families[i].layout == KS_LAYOUT_SEALED)
      {
        g_autoptr (KsBoard) board = ks_family_make_board (&ks_families[i], 300, 300);
        KsImproveRequest request = { .kind = KS_IMPROVE_SOLVABLE };
        g_autoptr (KsBoard) better = ks_improve (board, &request, NULL, NULL);

        g_assert_nonnull (better);
        g_assert_cmpint (ks_solve_moves (better, ks_board_get_start_position (better), NULL), >, 0);
      }
}

static void
test_hopeless (void)
{
  g_autoptr (KsBoard) board = ks_test_board ("S..G");
  g_autoptr (GError) error = NULL;
  KsImproveRequest request = { .kind = KS_IMPROVE_SOLVABLE };

  g_assert_null (ks_improve (board, &request, NULL, &error));
  g_assert_error (error, KS_ERROR, KS_ERROR_NOT_FOUND);
}

int
main (int argc, char **argv)
{
  static const Promise promises[] = {
    { KS_IMPROVE_SOLVABLE, check_solvable },
    { KS_IMPROVE_UNIQUE, check_unique },
    { KS_IMPROVE_HARDER, check_harder },
    { KS_IMPROVE_TIDY, check_tidy },
  };

  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/improve/solvable", &promises[0], test_promise);
  g_test_add_data_func ("/improve/unique", &promises[1], test_promise);
  g_test_add_data_func ("/improve/harder", &promises[2], test_promise);
  g_test_add_data_func ("/improve/tidy", &promises[3], test_promise);
  g_test_add_data_func ("/improve/locks/solvable", &promises[0], test_locks);
  g_test_add_data_func ("/improve/locks/unique", &promises[1], test_locks);
  g_test_add_data_func ("/improve/locks/harder", &promises[2], test_locks);
  g_test_add_data_func ("/improve/locks/tidy", &promises[3], test_locks);
  g_test_add_func ("/improve/locks/moat", test_locked_moat);
  g_test_add_func ("/improve/locks/everything", test_everything_locked);
  g_test_add_func ("/improve/large-boards-become-solvable", test_large_boards_become_solvable);
  g_test_add_func ("/improve/hopeless", test_hopeless);

  return g_test_run ();
}

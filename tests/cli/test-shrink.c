/* Shrinking, with failures that are functions in place of programs, so that no clock matters. */

#include "solver/judge/ks-shrink.h"
#include "solver/judge/ks-strict.h"
#include "solver/judge/ks-wrong-solution.h"
#include "solver/search/ks-solve.h"
#include "solver/text/ks-writer.h"
#include "tests/support/ks-test.h"

#define N_SEEDS 20

typedef struct
{
  gboolean (*fails) (const KsPack *boards);
  KsPack *smallest;
  int n_tries;
  int most_tries;
} Shrinking;

static KsShrinkReply
try_cb (const KsPack *boards, gpointer user_data)
{
  Shrinking *self = user_data;
  g_autoptr (GBytes) input = ks_write_judge (boards, NULL, NULL);

  g_assert_true (ks_strict_check_bytes (input, NULL, NULL) ==
                 ks_pack_get (boards, 0)->board->rules);
  g_assert_cmpint (++self->n_tries, <=, self->most_tries);
  if (self->n_tries == self->most_tries)
    return KS_SHRINK_STOP;
  if (!self->fails (boards))
    return KS_SHRINK_PASSES;

  ks_pack_free (self->smallest);
  self->smallest = ks_pack_copy (boards);
  return KS_SHRINK_FAILS;
}

/* Shrinks a random input that fails, which must take fewer than @most_tries. */
static KsPack *
shrink (const KsRules *rules, guint64 seed, int n_boards, int side,
        gboolean (*fails) (const KsPack *boards), int most_tries)
{
  g_auto (KsTestGenerator) generator = ks_test_generator_begin (rules, seed, NULL);
  g_autoptr (KsPack) boards = NULL;
  Shrinking self = { .fails = fails, .most_tries = most_tries };

  while (boards == NULL || !fails (boards))
    {
      g_clear_pointer (&boards, ks_pack_free);
      boards = ks_pack_new ();
      for (int i = 0; i < n_boards; i++)
        ks_pack_take_board (boards, ks_test_generator_make_random (&generator, side, side));
    }

  self.smallest = ks_pack_copy (boards);
  g_assert_true (ks_shrink (boards, &generator, try_cb, &self));

  return self.smallest;
}

static const KsBoard *
get_first (const KsPack *boards)
{
  return ks_pack_get (boards, 0)->board;
}

static int
count_specials (const KsBoard *board)
{
  int count = 0;

  for (int i = 0; i < board->rows * board->columns; i++)
    count += ks_board_row (board, i / board->columns)[i % board->columns] >= KS_TILE_SPECIAL;

  return count;
}

static gboolean
always (const KsPack *boards)
{
  return TRUE;
}

static gboolean
is_wide (const KsPack *boards)
{
  return get_first (boards)->columns >= 37 && count_specials (get_first (boards)) >= 3;
}

static gboolean
has_route_after_none (const KsPack *boards)
{
  gboolean had_none = FALSE;

  for (guint i = 0; i < ks_pack_count (boards); i++)
    if (ks_solve_par (ks_pack_get (boards, i)->board, NULL, NULL) == KS_NO_ROUTE)
      had_none = TRUE;
    else if (had_none)
      return TRUE;

  return FALSE;
}

static gboolean
forgets_form (const KsPack *boards)
{
  return ks_wrong_solution_fails_input (boards, &ks_rules_knight ()->judge.mistakes[0]);
}

static void
test_to_the_judges_limits (void)
{
  for (guint64 seed = 0; seed < N_SEEDS; seed++)
    {
      g_autoptr (KsPack) knight = shrink (ks_rules_knight (), seed, 1, 30, always, 20);
      g_autoptr (KsPack) tank = shrink (ks_rules_tank (), seed, 200, 5, always, 30);

      g_assert_cmpuint (ks_pack_count_squares (knight), ==, 2);
      g_assert_cmpuint (ks_pack_count (tank), ==, 1);
      g_assert_cmpuint (ks_pack_count_squares (tank), ==, 4);
      g_assert_cmpint (count_specials (get_first (tank)), ==, 0);
    }
}

static void
test_large (void)
{
  g_autoptr (KsPack) boards = shrink (ks_rules_tank (), 1, 1, 300, is_wide, 1000);

  g_assert_cmpint (get_first (boards)->rows, ==, 2);
  g_assert_cmpint (get_first (boards)->columns, ==, 37);
  g_assert_cmpint (count_specials (get_first (boards)), ==, 3);
}

static void
test_two_boards (void)
{
  for (guint64 seed = 0; seed < N_SEEDS; seed++)
    {
      g_autoptr (KsPack) boards =
          shrink (ks_rules_tank (), seed, 100, 6, has_route_after_none, 400);

      g_assert_cmpuint (ks_pack_count (boards), ==, 2);
      g_assert_cmpint (count_specials (ks_pack_get (boards, 1)->board), ==, 0);
    }
}

static void
test_no_square_can_go (void)
{
  for (guint64 seed = 0; seed < N_SEEDS; seed++)
    {
      g_autoptr (KsPack) boards = shrink (ks_rules_knight (), seed, 1, 12, forgets_form, 2000);
      const KsBoard *board = get_first (boards);

      g_assert_cmpuint (ks_pack_count_squares (boards), <=, 12);
      for (KsSquare at = { 0, 0 }; at.row < board->rows; at.row++)
        for (at.column = 0; at.column < board->columns; at.column++)
          if (ks_board_get (board, at) == KS_TILE_SPECIAL)
            {
              g_autoptr (KsPack) plainer =
                  ks_pack_take_board (ks_pack_new (), ks_board_paint (board, at, KS_TILE_PLAIN));

              g_assert_false (forgets_form (plainer));
            }
    }
}

static void
test_stop (void)
{
  g_auto (KsTestGenerator) generator = ks_test_generator_begin (ks_rules_knight (), 1, NULL);
  g_autoptr (KsPack) boards =
      ks_pack_take_board (ks_pack_new (), ks_test_generator_make_random (&generator, 50, 50));
  Shrinking self = { is_wide, ks_pack_copy (boards), .most_tries = 5 };

  g_assert_false (ks_shrink (boards, &generator, try_cb, &self));
  ks_pack_free (self.smallest);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/shrink/to-the-limits", test_to_the_judges_limits);
  g_test_add_func ("/shrink/large", test_large);
  g_test_add_func ("/shrink/two-boards", test_two_boards);
  g_test_add_func ("/shrink/no-square-can-go", test_no_square_can_go);
  g_test_add_func ("/shrink/stop", test_stop);

  return g_test_run ();
}

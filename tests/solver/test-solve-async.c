/* Solving on a worker thread, and taking a request back. */

#include "solver/search/ks-solve.h"
#include "tests/support/ks-replay.h"
#include "tests/support/ks-test.h"

typedef struct
{
  gboolean arrived;
  KsRoute *route;
  GError *error;
} Answer;

static void
answer_clear (Answer *answer)
{
  g_clear_pointer (&answer->route, ks_route_unref);
  g_clear_error (&answer->error);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Answer, answer_clear)

static void
solved_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  Answer *answer = user_data;

  answer->route = ks_solve_route_finish (result, &answer->error);
  answer->arrived = TRUE;
}

/* The board is gone on return, so the request has to hold its own. */
static void
request (const char *letters, GCancellable *cancellable, Answer *answer)
{
  g_autoptr (KsBoard) board = ks_test_board (letters);

  ks_solve_route_async (board, ks_board_get_first_piece (board), cancellable, solved_cb, answer);
  g_assert_false (answer->arrived);
}

static void
assert_cancelled (const Answer *answer)
{
  ks_test_wait_until (answer->arrived);
  g_assert_error (answer->error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_null (answer->route);
}

static void
test_route (void)
{
  g_autoptr (KsBoard) board = ks_test_board ("YBEB/EERE/SSTE");
  g_auto (Answer) answer = { 0 };

  request ("YBEB/EERE/SSTE", NULL, &answer);
  ks_test_wait_until (answer.arrived);

  g_assert_no_error (answer.error);
  g_assert_cmpint (ks_route_get_moves (answer.route), ==, 8);
  ks_assert_route_wins (board, ks_board_get_first_piece (board), answer.route);
}

static void
test_no_route (void)
{
  g_auto (Answer) answer = { 0 };

  request (".R./RGR/SR.", NULL, &answer);
  ks_test_wait_until (answer.arrived);

  g_assert_no_error (answer.error);
  g_assert_null (answer.route);
}

static void
test_cancelled_before (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_auto (Answer) answer = { 0 };

  g_cancellable_cancel (cancellable);
  request ("S../..G", cancellable, &answer);
  assert_cancelled (&answer);
}

static void
test_cancelled_during (void)
{
  g_autoptr (KsBoard) empty = ks_board_new (&ks_knight_rules, 2000, 2000);
  g_autoptr (KsBoard) draft = ks_board_paint (empty, (KsSquare){ 0, 0 }, KS_TILE_START);
  g_autoptr (KsBoard) board = ks_board_paint (draft, (KsSquare){ 1999, 1999 }, KS_TILE_GOAL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_auto (Answer) answer = { 0 };

  ks_solve_route_async (board, ks_board_get_first_piece (board), cancellable, solved_cb, &answer);
  g_cancellable_cancel (cancellable);
  assert_cancelled (&answer);
}

static void
test_cancelled_after (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_auto (Answer) answer = { 0 };

  /* The worker has finished once its answer waits in the main context. */
  request ("S../..G", cancellable, &answer);
  while (!g_main_context_pending (NULL))
    g_thread_yield ();

  g_cancellable_cancel (cancellable);
  assert_cancelled (&answer);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/solve-async/route", test_route);
  g_test_add_func ("/solve-async/no-route", test_no_route);
  g_test_add_func ("/solve-async/cancelled-before", test_cancelled_before);
  g_test_add_func ("/solve-async/cancelled-during", test_cancelled_during);
  g_test_add_func ("/solve-async/cancelled-after", test_cancelled_after);

  return g_test_run ();
}

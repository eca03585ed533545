/* Games as "played" lines. */

#include "solver/text/file/ks-files.h"
#include "solver/text/ks-played.h"
#include "solver/text/ks-writer.h"
#include "tests/support/ks-random-game.h"
#include "tests/support/ks-random-rules.h"
#include "tests/support/ks-test.h"

#define N_SEEDS 600
#define TANK "2 3\nYBT\nESS\n"
#define WIN "# played: fire-right 1,2 1,3\n"

static KsLoaded *
load (const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (GError) error = NULL;
  KsLoaded *loaded = ks_load_bytes (bytes, NULL, NULL, &error);

  g_assert_no_error (error);
  return loaded;
}

static char *
save (const KsPack *pack)
{
  g_autoptr (GBytes) bytes = ks_write_pack (pack);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static void
assert_line (const KsRoute *game, const char *expected)
{
  g_autoptr (KsEntry) entry = NULL;

  g_assert_nonnull (game);
  entry = ks_entry_with_game (&(KsEntry){ .board = (KsBoard *) ks_route_get_board (game) }, game);
  g_assert_cmpstr (entry->comments, ==, expected);
}

static void
test_as_pasted (void)
{
  static const char *const texts[] = {
    WIN TANK,
    WIN "# title: A\n" TANK,
    "# played: fire-right 1,2 1,3\r\n2 3\r\nYBT\r\nESS\r\n",
    "  #PLAYED:\tFire-Right   1, 2 1 ,3  \n" TANK,
    "# played:\u00a0fire-right\u00a0 1,2\u30001,3\n" TANK,
    "Hello!\n\n> " WIN "> 2 3\n> YBT\n> ESS\n",
    "```\n" WIN TANK "```\n",
    WIN "\n2 3\n\nYBT\n\nESS\n",
    "# played: well\n# played: 1,2\n" WIN "# played: 2,1\n" TANK,
    "1 2\nYT\n\n" WIN TANK,
    "# played: fire-right\n1,2 1,3\n" TANK,
    "# played:\nfire-right 1,2\n# 1,3\n# title: A\n" TANK,
    WIN "# 2,1 1,1\n" TANK,
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (KsLoaded) loaded = load (texts[i]);
      guint position;
      g_autoptr (KsRoute) game = ks_pack_read_game (loaded->pack, &position);

      g_test_message ("%s", texts[i]);
      assert_line (game, WIN);
      g_assert_cmpuint (position, ==, ks_pack_count (loaded->pack) - 1);
    }
}

static void
test_free_comments (void)
{
  static const char *const texts[] = {
    "# played:\n" TANK,
    "# played: with Anna\n" TANK,
    "# played: 1,2\n" TANK,
    "# played: 1,1\n" TANK,
    "# played: 0,1\n" TANK,
    "# played: 3,1\n" TANK,
    "# played: 2\n" TANK,
    "# played: 2,\n" TANK,
    "# played: 2,1,1\n" TANK,
    "# played: 2,1 and so on\n" TANK,
    "# played: 4294967298,1\n" TANK,
    "# played: fire-rightfire-up\n" TANK,
    "# played: fire-right 1,2 1,3 1,2\n" TANK,
    "# played: fire-right 1,2 1,3 fire-up\n" TANK,
    "# replayed: 2,1\n" TANK,
    "## played: 2,1\n" TANK,
    "# played: fire-right\n2 3\nS..\n..G\n",
    "# played: 1,2\n1 3\nYEE\n",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (KsLoaded) loaded = load (texts[i]);
      const KsEntry *entry = ks_pack_get (loaded->pack, 0);
      g_autoptr (KsEntry) without = ks_entry_with_game (entry, NULL);
      g_autofree char *saved = save (loaded->pack);

      g_assert_cmpstr (saved, ==, texts[i]);
      g_assert_cmpuint (loaded->warnings->len, ==, 0);
      g_assert_null (ks_entry_read_game (entry));
      g_assert_true (ks_entry_equal (without, entry));
    }
}

static void
test_replacing (void)
{
  g_autoptr (KsLoaded) winner = load (WIN TANK);
  g_autoptr (KsRoute) win = ks_entry_read_game (ks_pack_get (winner->pack, 0));
  g_autoptr (KsLoaded) loaded =
      load ("# title: A\n# one\n# played: 2,1\n# played: 1,2\n#played: fire-up\n# two\n" TANK);
  g_autoptr (KsEntry) with = ks_entry_with_game (ks_pack_get (loaded->pack, 0), win);
  g_autoptr (KsEntry) without = ks_entry_with_game (with, NULL);

  g_assert_cmpstr (with->title, ==, "A");
  g_assert_cmpstr (with->comments, ==, WIN "# one\n# played: 1,2\n# two\n");
  g_assert_cmpstr (without->comments, ==, "# one\n# played: 1,2\n# two\n");
}

static void
assert_same_steps (const KsRoute *a, const KsRoute *b)
{
  KsStep in_a = ks_route_get_step (a, 0);
  KsStep in_b = ks_route_get_step (b, 0);

  g_assert_cmpint (ks_route_get_length (a), ==, ks_route_get_length (b));
  while (ks_route_next (a, &in_a) && ks_route_next (b, &in_b))
    {
      g_assert_cmpint (in_a.action.kind, ==, in_b.action.kind);
      g_assert_true (ks_offset_equal (in_a.action.offset, in_b.action.offset));
      g_assert_true (ks_position_equal (in_a.position, in_b.position));
      g_assert_cmpint (in_a.range, ==, in_b.range);
      g_assert_cmpint (in_a.moves, ==, in_b.moves);
    }
}

/* Returns whether the board had a game to try it with. */
static gboolean
check_round_trip (GRand *rand, const KsBoard *board)
{
  g_autoptr (KsRoute) game = ks_random_game (rand, board, 1 + ks_below (rand, 300));
  g_autoptr (KsEntry) entry = ks_entry_with_game (&(KsEntry){ .board = (KsBoard *) board }, game);
  g_autoptr (KsPack) pack = ks_pack_new_for_entry (entry);
  g_autofree char *text = save (pack);
  g_autoptr (KsLoaded) loaded = load (text);
  g_autofree char *again = save (loaded->pack);
  g_autoptr (KsRoute) read = ks_entry_read_game (ks_pack_get (loaded->pack, 0));

  g_assert_cmpstr (again, ==, text);
  g_assert_cmpint (read != NULL, ==, game != NULL);
  if (game != NULL)
    assert_same_steps (game, read);

  return game != NULL;
}

static void
test_round_trip (void)
{
  int n_games = 0;

  for (guint32 seed = 0; seed < N_SEEDS; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (KsRandomPuzzle) puzzle = ks_random_puzzle_new (seed, 3000);
      g_autoptr (KsBoard) built_in = ks_test_random_board (
          rand, ks_rules_get ((int) seed % ks_rules_count ()), 2 + (int) seed % 37, 7);

      n_games += check_round_trip (rand, puzzle->board);
      n_games += check_round_trip (rand, built_in);
    }
  g_assert_cmpint (n_games, >, N_SEEDS * 3 / 2);
}

static void
test_stored_sample (void)
{
  static const char *const lines[] = {
    "# played: 2,1 1,1 fire-right 1,2 fire-right 2,2\n",
    "# played: 2,1 1,1 fire-right 1,2 1,3\n",
    "# played: 1,2\n",
  };
  const char *path = g_test_get_filename (G_TEST_DIST, "stored", "pack-3-played.kshift", NULL);
  g_autofree char *text = NULL;
  g_autofree char *saved = NULL;
  g_autoptr (KsLoaded) loaded = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  loaded = load (text);
  saved = save (loaded->pack);
  g_assert_cmpstr (saved, ==, text);
  for (guint i = 0; i < G_N_ELEMENTS (lines); i++)
    {
      g_autoptr (KsRoute) game = ks_entry_read_game (ks_pack_get (loaded->pack, i));

      assert_line (game, lines[i]);
    }
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/played/as-pasted", test_as_pasted);
  g_test_add_func ("/played/free-comments", test_free_comments);
  g_test_add_func ("/played/replacing", test_replacing);
  g_test_add_func ("/played/round-trip", test_round_trip);
  g_test_add_func ("/played/stored-sample", test_stored_sample);

  return g_test_run ();
}

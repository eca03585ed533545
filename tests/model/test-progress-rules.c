/* Progress under users' rules. */

#include "tests/model/ks-test-document.h"
#include "tests/support/ks-random-rules.h"
#include "tests/support/ks-test-folder.h"
#include "ui/model/library/ks-unfinished.h"
#include "ui/model/play/ks-progress-name.h"

#define TILES "tile .: plain\ntile S: start\ntile G: goal\ntile #: wall\n"
#define BURROW "piece mole: W\n" TILES "tile @: portal\ntile m: costs 4"

static KsBoard *
new_board (const char *definition, const char *rows)
{
  return ks_test_board_of (ks_test_rules ("Test", definition), rows);
}

static char *
name (const char *definition, const char *rows)
{
  g_autoptr (KsBoard) board = new_board (definition, rows);

  return ks_progress_name_board (board);
}

/* Whether the name changes if @after takes the place of each @before, in the rules and the rows. */
static gboolean
changes_name (const char *before, const char *after)
{
  g_autoptr (GString) definition = g_string_new ("piece walker: W, N spends pole\n"
                                                 "piece rook: R, D becomes bishop\n"
                                                 "piece bishop: B\n"
                                                 "item pole: 1 of 2\n"
                                                 "item key\n" TILES "tile + Rack: gives pole\n"
                                                 "tile ?: toggles key, becomes rook\n"
                                                 "tile =: needs key, costs 2\n"
                                                 "tile @: portal\n"
                                                 "tile &: portal");
  g_autoptr (GString) rows = g_string_new ("S.+?@&/#=@&.G");
  g_autofree char *first = name (definition->str, rows->str);
  g_autofree char *second = NULL;

  g_assert_cmpuint (g_string_replace (definition, before, after, 0) +
                        g_string_replace (rows, before, after, 0),
                    >, 0);
  second = name (definition->str, rows->str);

  return !g_str_equal (first, second);
}

static void
test_name_is_the_meaning (void)
{
  static const char *const same[][2] = {
    { "Rack", "Shed" },
    { "+", "x" },
    { "pole", "stick" },
    { "gives pole", "gives pole, looks depot, colour jade" },
    { ": wall", ": looks brick, wall" },
    { ": portal", ": portal, color red" },
    { "N spends pole", "N spends pole, looks tank" },
    { "bishop", "elephant" },
    { ": B", ": F0" },
    { "W, N spends pole", "N spends pole, vW, sW" },
    { "item pole: 1 of 2\nitem key", "item key\nitem pole: 1 of 2" },
    { "piece rook: R, D becomes bishop\npiece bishop: B",
      "piece bishop: B\npiece rook: R, D becomes bishop" },
    { "tile .: plain\ntile S: start\ntile G: goal\ntile #: wall",
      "tile #: wall\ntile G: goal\ntile S: start\ntile .: plain" },
    { "needs key, costs 2", "costs 2, needs key" },
    { "item key", "item key\nitem gem\npiece king: K\ntile ~: ice, gives gem, becomes king" },
  };
  static const char *const different[][2] = {
    { ": W,", ": fW," },
    { ": B", ": B3" },
    { "R, D becomes bishop", "D becomes bishop, R" },
    { "D becomes bishop", "D becomes walker, H becomes bishop" },
    { "spends pole", "spends key" },
    { "1 of 2", "2 of 2" },
    { "1 of 2", "1 of 3" },
    { "wall", "hole" },
    { "needs key", "needs no key" },
    { "costs 2", "costs 3" },
    { "gives pole", "gives pole, ice" },
    { "gives pole", "gives pole, star" },
    { "gives pole", "gives pole, only walker" },
    { "becomes rook", "swaps" },
    { "#=@&", "#=&@" },
    { "S.", ".S" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (same); i++)
    if (changes_name (same[i][0], same[i][1]))
      g_test_fail_printf ("“%s” loses progress", same[i][1]);
  for (gsize i = 0; i < G_N_ELEMENTS (different); i++)
    if (!changes_name (different[i][0], different[i][1]))
      g_test_fail_printf ("“%s” keeps progress", different[i][1]);
}

static KsGame *
follow (KsProgress *progress, const KsBoard *board)
{
  g_autoptr (KsEntry) entry = ks_entry_new_for_board (board);
  KsGame *game = ks_game_new (board);

  ks_progress_follow (progress, game, entry);
  ks_job_wait_for_all ();

  return game;
}

/* What the first release asks of the file before it uses it, and that it can continue its game. */
static void
assert_first_release_reads (const char *last_board)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_auto (GStrv) groups = NULL;
  g_autofree char *text = NULL;

  g_assert_true (g_key_file_load_from_file (keys, "progress.ini", G_KEY_FILE_NONE, NULL));
  g_assert_cmpint (g_key_file_get_integer (keys, "progress", "version", NULL), ==, 1);
  groups = g_key_file_get_groups (keys, NULL);
  for (int i = 0; groups[i] != NULL; i++)
    {
      g_autofree char *moves = g_key_file_get_string (keys, groups[i], "moves", NULL);

      g_assert_true (moves == NULL || g_regex_match_simple ("^[a-hA-H]*$", moves, 0, 0));
    }

  text = g_key_file_get_string (keys, "progress", "last-board", NULL);
  g_assert_cmpstr (text, ==, last_board);
}

static void
take_board_cb (GObject *owner, const KsUnfinished *game)
{
  g_assert_nonnull (game);
  g_object_set_data (owner, "board", ks_board_ref (game->entry->board));
}

/* The board that Continue opens. */
static KsBoard *
read_unfinished (KsProgress *progress)
{
  GCancellable *reading = NULL;

  ks_job_wait_for_all ();
  ks_unfinished_read (progress, take_board_cb, G_OBJECT (progress), &reading);
  ks_job_wait_for_all ();

  return g_object_steal_data (G_OBJECT (progress), "board");
}

static void
wander (KsGame *game, GRand *rand)
{
  for (int i = 0; i < 4 && !ks_game_is_won (game); i++)
    {
      const KsTurn *current = ks_game_get_current (game);
      g_autoptr (GArray) aims = ks_list_aims (current->board, current->step.position);

      if (aims->len > 0)
        g_assert_null (ks_game_play (
            game, (KsAction){ KS_ACTION_MOVE,
                              g_array_index (aims, KsOffset, ks_below (rand, (int) aims->len)) }));
    }
  ks_job_wait_for_all ();
}

static void
test_random_games (KsTestFolder *folder, gconstpointer data)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);
  int n_won = 0;
  int n_resumed = 0;

  for (guint32 seed = 0; seed < 80; seed++)
    {
      g_autoptr (KsRandomPuzzle) puzzle = ks_random_puzzle_new (seed, 3000);
      g_autoptr (KsProgress) progress = ks_progress_new ("progress.ini");
      g_autoptr (KsGame) game = follow (progress, puzzle->board);
      g_autoptr (KsProgress) later = NULL;
      g_autoptr (KsGame) resumed = NULL;
      g_autoptr (KsBoard) continued = NULL;

      wander (game, rand);
      later = ks_progress_new ("progress.ini");
      resumed = follow (later, puzzle->board);
      if (ks_game_is_won (game))
        {
          g_assert_cmpint (ks_progress_get_best_for_game (later, resumed).moves, ==,
                           ks_game_get_moves (game));
          g_assert_cmpint (ks_game_get_moves (resumed), ==, 0);
          n_won++;
        }
      else if (ks_game_get_moves (game) > 0)
        {
          g_assert_cmpint (ks_game_get_moves (resumed), ==, ks_game_get_moves (game));
          g_assert_true (ks_position_equal (ks_game_get_current (resumed)->step.position,
                                            ks_game_get_current (game)->step.position));
          continued = read_unfinished (later);
          g_assert_true (ks_board_equal (continued, puzzle->board));
          n_resumed++;
        }
    }

  g_assert_cmpint (n_won, >, 5);
  g_assert_cmpint (n_resumed, >, 25);
  assert_first_release_reads (NULL);
}

static void
install_sample (void)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "stored", "progress-1-rules.ini", NULL), &text, NULL,
      NULL));
  g_assert_true (g_file_set_contents ("progress.ini", text, -1, NULL));
}

static void
test_stored_sample (KsTestFolder *folder, gconstpointer data)
{
  g_autoptr (KsBoard) burrow = new_board (BURROW, "S@#m@/m.#mG");
  g_autoptr (KsProgress) progress = NULL;
  g_autoptr (KsBoard) vault = NULL;
  g_autoptr (KsGame) game = NULL;
  g_autoptr (KsGame) won = NULL;

  install_sample ();
  progress = ks_progress_new ("progress.ini");
  won = follow (progress, burrow);
  g_assert_cmpint (ks_progress_get_best_for_game (progress, won).moves, ==, 2);

  vault = read_unfinished (progress);
  g_assert_cmpstr (vault->rules->name, ==, "Pole Vault");
  game = follow (progress, vault);
  g_assert_cmpint (ks_game_get_moves (game), ==, 2);
  g_assert_cmpint (ks_game_get_current (game)->step.position.items[0], ==, 0);

  ks_game_undo (game);
  ks_job_wait_for_all ();
  assert_first_release_reads ("1 4\nYBET\n");
}

/* A game that it has played since is the latest. */
static void
test_played_in_first_release (KsTestFolder *folder, gconstpointer data)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_autoptr (KsBoard) board = ks_test_board ("YET");
  g_autofree char *last = ks_progress_name_board (board);
  g_autoptr (KsProgress) progress = NULL;
  g_autoptr (KsBoard) continued = NULL;

  install_sample ();
  g_assert_true (g_key_file_load_from_file (keys, "progress.ini", G_KEY_FILE_NONE, NULL));
  g_key_file_set_string (keys, "progress", "last", last);
  g_key_file_set_string (keys, "progress", "last-board", "1 3\nYET\n");
  g_key_file_set_string (keys, last, "moves", "b");
  g_assert_true (g_key_file_save_to_file (keys, "progress.ini", NULL));

  progress = ks_progress_new ("progress.ini");
  continued = read_unfinished (progress);
  g_assert_true (ks_board_equal (continued, board));
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/progress-rules/name-is-the-meaning", test_name_is_the_meaning);
  ks_test_add_in_folder ("/progress-rules/random", NULL, test_random_games);
  ks_test_add_in_folder ("/progress-rules/stored-sample", NULL, test_stored_sample);
  ks_test_add_in_folder ("/progress-rules/played-in-first-release", NULL,
                         test_played_in_first_release);

  return ks_test_run_with_jobs ();
}

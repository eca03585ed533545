#include "solver/rules/ks-shipped-rules.h"
#include "solver/text/ks-writer.h"
#include "tests/support/ks-test-folder.h"
#include "tests/support/ks-test.h"
#include "ui/model/ks-job.h"
#include "ui/model/library/ks-generate-task.h"
#include "ui/model/library/ks-playlist.h"
#include "ui/model/play/ks-progress-file.h"

typedef struct
{
  KsProgress *progress;
  KsPackList *pack_list;
  KsPlaylist *playlist;
  KsGame *game; /* of the puzzle that was chosen last */
  int n_completed;
} Player;

static void
play (Player *self, const KsEntry *entry)
{
  g_clear_object (&self->game);
  self->game = ks_game_new (entry->board);
  ks_progress_follow (self->progress, self->game, entry);
}

static void
completed_cb (Player *self)
{
  self->n_completed++;
}

/* @own names a pack of the user's own, or is NULL. */
static void
load (Player *self, const char *own)
{
  g_autoptr (GFile) folder = g_file_new_for_path (".");
  g_autofree char *uri = g_file_get_uri (folder);
  g_autofree char *own_uri = own != NULL ? g_strjoin ("/", uri, own, NULL) : NULL;

  ks_pack_list_load (self->pack_list, uri, (char *[]){ own_uri, NULL });
  ks_job_wait_for_all ();
}

static void
begin (Player *self)
{
  g_assert_true (g_file_set_contents ("a.kshift", "# pack: A\n\n1 2\nYT\n\n1 3\nYET\n", -1, NULL));
  g_assert_true (g_file_set_contents ("b.kshift", "# pack: B\n\n1 3\nYET\n", -1, NULL));
  g_assert_true (g_file_set_contents ("own.txt", "1 4\nYEET\n", -1, NULL));

  self->progress = ks_progress_new ("progress.ini");
  self->playlist = ks_playlist_new (self->progress);
  self->pack_list = ks_playlist_get_pack_list (self->playlist);
  g_signal_connect_swapped (self->playlist, "chosen", G_CALLBACK (play), self);
  g_signal_connect_swapped (self->playlist, "completed", G_CALLBACK (completed_cb), self);
  load (self, NULL);
}

static void
end (Player *self)
{
  ks_job_wait_for_all ();
  g_clear_object (&self->game);
  g_object_unref (self->playlist);
  g_object_unref (self->progress);
}

static void
drive_right (Player *self)
{
  ks_job_wait_for_all ();
  g_assert_null (ks_game_play (self->game, (KsAction){ KS_ACTION_MOVE, { 0, 1 } }));
  ks_job_wait_for_all ();
}

static void
resume (Player *self)
{
  ks_playlist_resume (self->playlist);
  ks_job_wait_for_all ();
}

static void
assert_caption (Player *self, const char *expected)
{
  const KsLibraryPack *library_pack = ks_playlist_get_library_pack (self->playlist);
  g_autofree char *caption =
      library_pack != NULL ? g_strdup_printf ("%s · %u of %u", library_pack->title,
                                              ks_playlist_get_place (self->playlist)->position + 1,
                                              ks_pack_count (library_pack->pack))
                           : NULL;

  g_assert_cmpstr (caption, ==, expected);
}

static void
test_through_the_packs (KsTestFolder *folder, gconstpointer data)
{
  Player player = { 0 };

  begin (&player);
  ks_playlist_go_to (player.playlist, (KsPlace){ 0, 0 });
  drive_right (&player);
  ks_playlist_go_to_next (player.playlist);
  assert_caption (&player, "A · 2 of 2");
  drive_right (&player);
  g_assert_cmpint (player.n_completed, ==, 0);
  drive_right (&player);
  g_assert_cmpint (player.n_completed, ==, 1);

  ks_playlist_go_to_next (player.playlist);
  assert_caption (&player, "B · 1 of 1");
  g_assert_cmpstr (ks_playlist_get_library_pack (player.playlist)->title, ==, "B");
  g_assert_false (ks_playlist_has_next (player.playlist));
  end (&player);
}

/* Both packs have this board. */
static void
test_place_is_kept (KsTestFolder *folder, gconstpointer data)
{
  Player player = { 0 };

  begin (&player);
  ks_playlist_go_to (player.playlist, (KsPlace){ 1, 0 });
  drive_right (&player);
  resume (&player);
  assert_caption (&player, "B · 1 of 1");
  g_assert_cmpint (ks_game_get_moves (player.game), ==, 1);

  load (&player, "own.txt");
  assert_caption (&player, "B · 1 of 1");
  ks_playlist_go_to_next (player.playlist);
  assert_caption (&player, "own.txt · 1 of 1");

  load (&player, NULL);
  assert_caption (&player, NULL);
  end (&player);
}

static void
test_packs_are_in_numeric_order (KsTestFolder *folder, gconstpointer data)
{
  Player player = { 0 };

  g_assert_true (g_file_set_contents ("10-x.kshift", "# about: Ten.\n\n1 2\nYT\n", -1, NULL));
  g_assert_true (g_file_set_contents ("9-x.kshift", "# about: Nine.\n\n1 2\nYT\n", -1, NULL));
  begin (&player);
  g_assert_cmpstr (ks_pack_list_get (player.pack_list, 0)->idea, ==, "Nine.");
  g_assert_cmpstr (ks_pack_list_get (player.pack_list, 1)->idea, ==, "Ten.");
  end (&player);
}

/* The first release had Deep Water, which is won, and Steel Garden, which is begun, in Expert. */
static void
test_progress_follows_a_moved_board (KsTestFolder *folder, gconstpointer data)
{
  const char *path = g_test_get_filename (G_TEST_DIST, "stored", "progress-1-library.ini", NULL);
  g_autoptr (GFile) packs =
      g_file_new_for_path (g_test_get_filename (G_TEST_DIST, "..", "data", "packs", NULL));
  g_autofree char *uri = g_file_get_uri (packs);
  g_autofree char *text = NULL;
  const KsLibraryPack *missions;
  Player player = { 0 };

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_assert_true (g_file_set_contents ("progress.ini", text, -1, NULL));
  begin (&player);
  ks_pack_list_load (player.pack_list, uri, (char *[]){ NULL });
  ks_job_wait_for_all ();
  resume (&player);

  missions = ks_playlist_get_library_pack (player.playlist);
  g_assert_cmpstr (missions->title, ==, "Tank Missions");
  g_assert_cmpstr (
      ks_pack_get (missions->pack, ks_playlist_get_place (player.playlist)->position)->title, ==,
      "Steel Garden");
  g_assert_cmpint (ks_game_get_moves (player.game), ==, 1);
  g_assert_cmpuint (ks_library_pack_count_solved (missions, player.progress), ==, 1);
  end (&player);
}

static void
test_a_title_does_not_make_a_game_endless (KsTestFolder *folder, gconstpointer data)
{
  Player player = { 0 };
  g_autoptr (KsBoard) board = ks_test_board ("YEEEET");
  g_autoptr (KsEntry) entry =
      ks_entry_new (&(KsEntry){ .board = board, .title = (char *) "Endless" });

  begin (&player);
  play (&player, entry);
  drive_right (&player);
  ks_playlist_go_to (player.playlist, (KsPlace){ 0, 0 });
  resume (&player);

  ks_assert_board (ks_game_get_turn (player.game, 0)->board, "YEEEET");
  g_assert_false (ks_playlist_has_next (player.playlist));
  g_assert_null (ks_playlist_get_library_pack (player.playlist));
  end (&player);
}

static void
assert_goes_on_at (Player *self, const KsRules *rules, KsDifficulty difficulty)
{
  g_assert_true (ks_playlist_has_next (self->playlist));
  ks_playlist_go_to_next (self->playlist);
  ks_job_wait_for_all ();
  g_assert_true (ks_game_get_current (self->game)->board->rules == rules);
  g_assert_cmpint (ks_difficulty_estimate (ks_game_get_current (self->game)->board, NULL), ==,
                   difficulty);
}

static void
test_endless_keeps_its_difficulty (KsTestFolder *folder, gconstpointer name)
{
  const KsRules *rules = ks_shipped_rules_find (name);
  Player player = { 0 };
  g_autoptr (KsBoard) board = NULL;

  begin (&player);
  ks_playlist_make_endless (player.playlist, rules, KS_DIFFICULTY_MEDIUM);
  ks_job_wait_for_all ();
  board = ks_board_ref (ks_game_get_current (player.game)->board);
  g_assert_null (ks_game_play (player.game, ks_game_get_current (player.game)->best[0].action));

  /* Another game is begun and won. */
  ks_playlist_go_to (player.playlist, (KsPlace){ 0, 1 });
  drive_right (&player);
  drive_right (&player);
  end (&player);

  begin (&player);
  resume (&player);
  g_assert_true (ks_board_equal (ks_game_get_turn (player.game, 0)->board, board));
  g_assert_cmpint (ks_game_get_moves (player.game), ==, 1);
  assert_goes_on_at (&player, rules, KS_DIFFICULTY_MEDIUM);
  end (&player);
}

static void
assert_endless_is_at (Player *self, KsOrigin origin, int moves)
{
  ks_playlist_resume_endless (self->playlist, origin);
  ks_job_wait_for_all ();
  g_assert_true (ks_game_get_current (self->game)->board->rules == origin.rules);
  g_assert_cmpint (ks_game_get_length (self->game), ==, moves);
}

static void
test_each_kind_of_endless_resumes (KsTestFolder *folder, gconstpointer data)
{
  const KsOrigin kinds[] = { { .endless = KS_DIFFICULTY_EASY, ks_rules_knight () },
                             { .endless = KS_DIFFICULTY_MEDIUM, ks_rules_knight () },
                             { .endless = KS_DIFFICULTY_EASY, ks_shipped_rules_find ("ice") } };
  Player player = { 0 };

  begin (&player);
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      assert_endless_is_at (&player, kinds[i], 0);
      g_assert_null (ks_game_play (player.game, ks_game_get_current (player.game)->best[0].action));
    }
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    assert_endless_is_at (&player, kinds[i], 1);
  assert_goes_on_at (&player, kinds[2].rules, KS_DIFFICULTY_EASY);
  g_assert_cmpint (ks_game_get_length (player.game), ==, 0);
  end (&player);
}

static void
test_endless_from_first_release (KsTestFolder *folder, gconstpointer title)
{
  Player player = { 0 };
  KsGenerateRequest request = ks_request_puzzle (ks_rules_tank (), KS_DIFFICULTY_MEDIUM, 1);
  g_autoptr (KsPack) made = ks_generate (&request, NULL, NULL);
  g_autoptr (KsEntry) entry =
      ks_entry_new (&(KsEntry){ .board = ks_pack_get (made, 0)->board, .title = (char *) title });
  g_autoptr (KsPack) pack = ks_pack_new_for_entry (entry);
  g_autoptr (GBytes) bytes = ks_write_pack (pack);
  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  g_autofree char *name = ks_progress_name_board (entry->board);
  g_autoptr (GKeyFile) keys = g_key_file_new ();

  g_key_file_set_integer (keys, "progress", "version", 1);
  g_key_file_set_string (keys, "progress", "last", name);
  g_key_file_set_string (keys, "progress", "last-board", text);
  g_key_file_set_string (keys, name, "moves", "A");
  g_assert_true (g_key_file_save_to_file (keys, "progress.ini", NULL));

  /* The second time, it is known by what the first time stored. */
  for (int i = 0; i < 2; i++)
    {
      begin (&player);
      resume (&player);
      g_assert_cmpint (ks_game_get_moves (player.game), ==, 1);
      assert_goes_on_at (&player, ks_rules_tank (), KS_DIFFICULTY_MEDIUM);
      end (&player);
    }
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  ks_test_add_in_folder ("/playlist/through-the-packs", NULL, test_through_the_packs);
  ks_test_add_in_folder ("/playlist/place-is-kept", NULL, test_place_is_kept);
  ks_test_add_in_folder ("/playlist/numeric-order", NULL, test_packs_are_in_numeric_order);
  ks_test_add_in_folder ("/playlist/moved-board", NULL, test_progress_follows_a_moved_board);
  ks_test_add_in_folder ("/playlist/endless/not-by-title", NULL,
                         test_a_title_does_not_make_a_game_endless);
  ks_test_add_in_folder ("/playlist/endless/keeps-its-difficulty/tank", "tank",
                         test_endless_keeps_its_difficulty);
  ks_test_add_in_folder ("/playlist/endless/keeps-its-difficulty/ice", "ice",
                         test_endless_keeps_its_difficulty);
  ks_test_add_in_folder ("/playlist/endless/resumes", NULL, test_each_kind_of_endless_resumes);
  ks_test_add_in_folder ("/playlist/endless/first-release/en", "Endless",
                         test_endless_from_first_release);
  ks_test_add_in_folder ("/playlist/endless/first-release/ja", "エンドレス",
                         test_endless_from_first_release);

  return g_test_run ();
}

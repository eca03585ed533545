#include "solver/analysis/ks-difficulty.h"
#include "solver/text/file/ks-files.h"
#include "tests/generate/ks-test-facts.h"

#define MAX_TIP_LENGTH 45

typedef struct
{
  const char *file;
  const char *rules; /* NULL for both */
  KsDifficulty easiest;
  KsDifficulty hardest;
  gboolean teaches;
  gboolean suits_judge;
  gboolean has_holes;
} Promise;

static const Promise promises[] = {
  { "1-first-steps.kshift", NULL, KS_DIFFICULTY_EASY, KS_DIFFICULTY_EASY, .teaches = TRUE },
  { "2-judges-knights.kshift", "knight", KS_DIFFICULTY_EASY, KS_DIFFICULTY_MEDIUM,
    .suits_judge = TRUE },
  { "3-knight-labyrinths.kshift", "knight", KS_DIFFICULTY_EASY, KS_DIFFICULTY_EXPERT,
    .has_holes = TRUE },
  { "4-tank-missions.kshift", "tank", KS_DIFFICULTY_EASY, KS_DIFFICULTY_EXPERT,
    .suits_judge = TRUE },
  { "5-expert.kshift", "knight", KS_DIFFICULTY_EXPERT, KS_DIFFICULTY_EXPERT, .teaches = FALSE },
};

static KsPack *
load (const Promise *promise)
{
  g_autoptr (GFile) file = g_file_new_build_filename (KS_PACKS_DIR, promise->file, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (KsLoaded) loaded = ks_load_file (file, NULL, NULL, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (loaded->warnings->len, ==, 0);
  g_assert_nonnull (loaded->pack->title);

  return ks_pack_copy (loaded->pack);
}

static void
assert_fits (const KsEntry *entry, const Promise *promise)
{
  gboolean suits_judge = ks_board_check_judge_limits (entry->board, NULL);

  g_assert_true (promise->rules == NULL || g_str_equal (promise->rules, entry->board->rules->id));
  g_assert_true (suits_judge || !promise->suits_judge);
  g_assert_false (suits_judge && promise->has_holes);
  if (promise->teaches)
    g_assert_cmpint (g_utf8_strlen (entry->notes, -1), <=, MAX_TIP_LENGTH);
  else
    g_assert_cmpuint (ks_test_find_facts (entry->board).routes, ==, 1);
}

static void
test_pack (gconstpointer data)
{
  const Promise *promise = data;
  g_autoptr (KsPack) pack = load (promise);
  KsDifficulty so_far = promise->easiest;

  for (guint i = 0; i < ks_pack_count (pack); i++)
    {
      const KsEntry *entry = ks_pack_get (pack, i);
      KsDifficulty difficulty = ks_difficulty_estimate (entry->board, NULL);

      g_test_message ("%s", entry->title);
      assert_fits (entry, promise);
      g_assert_cmpint (difficulty, >=, so_far);
      g_assert_cmpint (difficulty, <=, promise->hardest);
      so_far = difficulty;
    }

  g_assert_cmpint (so_far, ==, promise->hardest);
}

static KsFacts
find_facts_of (const KsPack *pack, const char *title)
{
  guint i = 0;

  while (!g_str_equal (ks_pack_get (pack, i)->title, title))
    g_assert_cmpuint (++i, <, ks_pack_count (pack));

  return ks_test_find_facts (ks_pack_get (pack, i)->board);
}

/* Deep Water is one long corridor around an empty basin, and Thin Air is short and full of traps.
 */
static void
test_length_is_not_difficulty (void)
{
  g_autoptr (KsPack) missions = load (&promises[3]);
  g_autoptr (KsPack) expert = load (&promises[4]);
  KsFacts corridor = find_facts_of (missions, "Deep Water");
  KsFacts traps = find_facts_of (expert, "Thin Air");

  g_assert_cmpint (corridor.difficulty, <=, KS_DIFFICULTY_MEDIUM);
  g_assert_cmpint (traps.difficulty, ==, KS_DIFFICULTY_EXPERT);
  g_assert_cmpint (traps.difficulty_score / 2, >, corridor.difficulty_score);
}

static void
test_library (void)
{
  g_autoptr (GHashTable) boards = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) titles = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  guint n_tank = 0;
  guint n_matter = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (promises); i++)
    {
      g_autoptr (KsPack) pack = load (&promises[i]);

      for (guint j = 0; j < ks_pack_count (pack); j++)
        {
          const KsEntry *entry = ks_pack_get (pack, j);

          g_assert_nonnull (entry->title);
          g_assert_true (g_hash_table_add (titles, g_strdup (entry->title)));
          ks_test_assert_new (boards, entry->board);
          n_tank += entry->board->rules == ks_rules_tank ();
          n_matter += ks_test_specials_matter (ks_test_find_facts (entry->board));
        }
    }

  g_assert_cmpuint (g_hash_table_size (titles), >=, 105);
  g_assert_cmpuint (n_tank, >=, 35);
  g_assert_cmpuint (n_matter, >=, (g_hash_table_size (titles) * 9 + 9) / 10);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/packs/library", test_library);
  g_test_add_func ("/packs/length-is-not-difficulty", test_length_is_not_difficulty);
  for (gsize i = 0; i < G_N_ELEMENTS (promises); i++)
    {
      g_autofree char *path = g_strconcat ("/packs/", promises[i].file, NULL);

      g_test_add_data_func (path, &promises[i], test_pack);
    }

  return g_test_run ();
}

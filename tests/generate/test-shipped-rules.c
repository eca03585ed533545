/* The rule sets of data/rules/, and the packs that teach them. */

#include "solver/analysis/ks-difficulty.h"
#include "solver/rules/ks-notation.h"
#include "solver/rules/ks-shipped-rules.h"
#include "solver/text/file/ks-files.h"
#include "solver/text/ks-reader.h"
#include "tests/generate/ks-test-facts.h"
#include "tests/rules/ks-sample.h"

#define N_EARLIER_PACKS 5
#define MIN_RULE_SETS 6
#define MIN_BOARDS 60

static GFile *
get_file (const char *folder, const char *prefix, const KsRules *rules)
{
  g_autofree char *id = g_ascii_strdown (rules->id, -1);
  g_autofree char *name = g_strconcat (prefix, id, ".kshift", NULL);

  return g_file_new_build_filename (KS_DATA_DIR, folder, name, NULL);
}

/* The packs are in the order of the rule sets. */
static KsPack *
load_pack (const KsRules *rules)
{
  int number = N_EARLIER_PACKS + 1 + ks_shipped_rules_get_index (rules) - ks_rules_count ();
  g_autofree char *prefix = g_strdup_printf ("%d-", number);
  g_autoptr (GFile) file = get_file ("packs", prefix, rules);
  g_autoptr (GError) error = NULL;
  g_autoptr (KsLoaded) loaded = ks_load_file (file, NULL, NULL, &error);
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, NULL);

  g_assert_no_error (error);
  g_assert_cmpuint (loaded->warnings->len, ==, 0);
  g_assert_nonnull (loaded->pack->title);

  /* The file has the definition itself, and not only the name. */
  g_assert_true (ks_read_first_rules (G_INPUT_STREAM (stream), NULL, NULL, NULL) == rules);

  return ks_pack_copy (loaded->pack);
}

static void
test_names (void)
{
  g_autoptr (KsDefinition) definition = NULL;
  const char *const lines[] = { "piece skater: W", "tile .: plain", "tile S: start", "tile G: goal",
                                NULL };

  for (int i = 0; i < ks_shipped_rules_count (); i++)
    {
      const KsRules *rules = ks_shipped_rules_get (i);
      g_autofree char *shouted = g_ascii_strup (rules->id, -1);

      g_assert_true (ks_shipped_rules_find (shouted) == rules);
      g_assert_cmpint (ks_shipped_rules_get_index (rules), ==, i);
      g_assert_true (rules->is_built_in || g_str_has_suffix (rules->summary, "."));
    }
  g_assert_null (ks_shipped_rules_find (""));

  definition = ks_notation_parse ("Ice", lines, NULL, NULL);
  g_assert_cmpint (ks_shipped_rules_get_index (ks_rules_intern (definition, NULL)), ==, -1);
}

static void
test_definition (gconstpointer rules)
{
  g_autoptr (GFile) file = get_file ("rules", "", rules);
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, NULL);
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func ((GDestroyNotify) g_error_free);

  g_assert_true (ks_read_first_rules (G_INPUT_STREAM (stream), warnings, NULL, NULL) == rules);
  g_assert_cmpuint (warnings->len, ==, 0);
}

/* Also asserts that the board is solvable, and that the naive search agrees. */
static KsDifficulty
grade (const KsBoard *board)
{
  g_autofree char *definition = g_strchomp (ks_notation_write (board->rules->definition));
  g_autofree char *rows = ks_test_spell (board);
  g_autoptr (KsSample) sample = ks_sample_new (definition, rows);
  KsFacts facts;

  g_assert_true (ks_facts_find (board, &facts, NULL));
  g_assert_cmpint (facts.moves, >, 0);
  g_assert_cmpint (facts.moves, ==, sample->graph->par);

  return facts.difficulty;
}

/* A pack begins gently, with a tip, and ends with a hard board. */
static void
test_pack (gconstpointer rules)
{
  g_autoptr (GHashTable) boards = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (KsPack) pack = load_pack (rules);
  KsDifficulty difficulty = KS_DIFFICULTY_NONE;

  g_assert_nonnull (ks_pack_get (pack, 0)->notes);
  g_assert_cmpint (grade (ks_pack_get (pack, 0)->board), <=, KS_DIFFICULTY_MEDIUM);
  for (guint i = 0; i < ks_pack_count (pack); i++)
    {
      const KsEntry *entry = ks_pack_get (pack, i);

      g_assert_nonnull (entry->title);
      g_test_message ("%s", entry->title);
      g_assert_true (entry->board->rules == rules);
      ks_test_assert_new (boards, entry->board);
      difficulty = grade (entry->board);
    }
  g_assert_cmpint (difficulty, >=, KS_DIFFICULTY_HARD);
}

static void
test_size_of_the_library (void)
{
  guint n_boards = 0;

  for (int i = ks_rules_count (); i < ks_shipped_rules_count (); i++)
    {
      g_autoptr (KsPack) pack = load_pack (ks_shipped_rules_get (i));

      n_boards += ks_pack_count (pack);
    }

  g_assert_cmpint (ks_shipped_rules_count () - ks_rules_count (), >=, MIN_RULE_SETS);
  g_assert_cmpuint (n_boards, >=, MIN_BOARDS);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/shipped-rules/names", test_names);
  for (int i = ks_rules_count (); i < ks_shipped_rules_count (); i++)
    {
      const KsRules *rules = ks_shipped_rules_get (i);
      g_autofree char *definition = g_strconcat ("/shipped-rules/definition/", rules->id, NULL);
      g_autofree char *pack = g_strconcat ("/shipped-rules/pack/", rules->id, NULL);

      g_test_add_data_func (definition, rules, test_definition);
      g_test_add_data_func (pack, rules, test_pack);
    }
  g_test_add_func ("/shipped-rules/size-of-the-library", test_size_of_the_library);

  return g_test_run ();
}

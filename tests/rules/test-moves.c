/* The step function beside the naive one, and proof that the seeded rule sets are varied. */

#include "solver/search/kernel/ks-kernel.h"
#include "tests/rules/ks-sample.h"

#define N_POSITIONS 24 /* of each sample */

static void
check_aim (const KsSample *sample, int position, KsSquare aim)
{
  KsPosition piece = ks_sample_get_position (sample, position);
  KsAction action = { KS_ACTION_MOVE, ks_offset_between (piece.square, aim) };
  KsNaiveMove move = { 0 };
  gboolean is_legal = ks_sample_find_move (sample, position, aim, &move);
  KsEffect effect;
  const char *refusal = ks_act (sample->board, piece, action, &effect);
  KsOffset leap;

  ks_assert_agrees (sample, position, refusal == NULL, is_legal);
  if (!is_legal)
    {
      ks_assert_agrees (sample, position, g_strcmp0 (refusal, "") > 0, TRUE);
      return;
    }

  leap = sample->board->rules->forms[piece.form].moves[effect.move];
  ks_assert_agrees (sample, position, ks_sample_number_position (sample, effect.position),
                    move.next);
  ks_assert_agrees (sample, position, effect.cost, move.cost);
  ks_assert_agrees (sample, position, effect.destroys, FALSE);
  ks_assert_agrees (sample, position,
                    ks_offset_equal (ks_offset_scale (leap, effect.leaps), action.offset), TRUE);
  ks_assert_agrees (
      sample, position,
      ks_sample_number_square (sample, ks_square_add (aim, ks_offset_scale (leap, effect.skids))),
      move.landing);

  action = (KsAction){ 0 };
  ks_assert_agrees (sample, position, ks_aim (sample->board, piece, aim, FALSE, &action) == NULL,
                    TRUE);
  ks_assert_agrees (sample, position, action.kind, KS_ACTION_MOVE);
  ks_assert_agrees (sample, position,
                    ks_sample_number_square (sample, ks_square_add (piece.square, action.offset)),
                    move.aim);
}

static void
check_list (const KsSample *sample, int position)
{
  const guint *first_move = sample->graph->first_move;
  KsPosition piece = ks_sample_get_position (sample, position);
  g_autoptr (GArray) aims = ks_list_aims (sample->board, piece);
  g_autofree guint8 *times = g_new0 (guint8, sample->naive->n_squares);

  ks_assert_agrees (sample, position, aims->len, first_move[position + 1] - first_move[position]);
  for (guint i = 0; i < aims->len; i++)
    {
      KsSquare aim = ks_square_add (piece.square, g_array_index (aims, KsOffset, i));
      KsNaiveMove move = { 0 };

      ks_assert_agrees (sample, position, ks_sample_find_move (sample, position, aim, &move), TRUE);
      ks_assert_agrees (sample, position, ++times[move.aim], 1);
    }
}

/* It aims at every square, and at those just off the board. */
static void
check_moves (const KsSample *sample)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (sample->seed);

  ks_assert_agrees (sample, KS_NAIVE_NONE,
                    ks_sample_number_position (sample, ks_board_get_start_position (sample->board)),
                    sample->graph->first);

  for (int i = 0; i < N_POSITIONS; i++)
    {
      int position = i == 0 ? sample->graph->first : ks_below (rand, sample->naive->n_positions);
      gboolean is_won = ks_naive_board_is_won (sample->naive, position);

      ks_assert_agrees (sample, position,
                        ks_board_is_won (sample->board, ks_sample_get_position (sample, position)),
                        is_won);
      if (is_won || !ks_sample_can_stand (sample, position))
        continue;

      check_list (sample, position);
      for (int row = -1; row <= sample->naive->rows; row++)
        for (int column = -1; column <= sample->naive->columns; column++)
          check_aim (sample, position, (KsSquare){ row, column });
    }
}

static void
count (GHashTable *counts, const char *trait, gboolean holds)
{
  int before = GPOINTER_TO_INT (g_hash_table_lookup (counts, trait));

  g_hash_table_insert (counts, g_strdup (trait), GINT_TO_POINTER (before + (holds != FALSE)));
}

/* A word counts only if it is on the board, and a way of moving only if the text has it. */
static void
count_notation (GHashTable *counts, const KsSample *sample)
{
  static const char *const patterns[] = {
    "W",      "F",          "D",        "N",          "A",      "H",        "C",
    "Z",      "G",          "K",        "R",          "B",      "Q",        "f[A-Z]",
    "b[A-Z]", "l[A-Z]",     "r[A-Z]",   "v[A-Z]",     "s[A-Z]", "[WFDN]0",  "[RBQ][1-9]",
    "K[0-9]", "(WW|FF|NN)", "\\)[0-9]", "\\(-?[4-7]", ", ",     " spends ", " becomes ",
  };
  const KsRules *rules = sample->board->rules;
  guint32 words = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (patterns); i++)
    {
      g_autofree char *pattern = g_strconcat ("^piece [^:]*:.*", patterns[i], NULL);

      count (counts, pattern,
             g_regex_match_simple (pattern, sample->puzzle->definition, G_REGEX_MULTILINE, 0));
    }

  for (guint64 tiles = ks_board_list_tiles (sample->board); tiles != 0;)
    words |= rules->tiles[ks_take_bit (&tiles)].words;
  for (int kind = 0; kind < KS_N_WORD_KINDS; kind++)
    {
      g_autofree char *trait = g_strdup_printf ("word %d", kind);

      count (counts, trait, (words & KS_WORD_BIT (kind)) != 0);
    }
}

static void
count_traits (GHashTable *counts, const KsSample *sample)
{
  const KsRules *rules = sample->board->rules;
  const KsNaiveGraph *graph = sample->graph;
  gboolean fits = ks_kernel_fits (rules);

  count (counts, "solvable", graph->par != KS_NAIVE_NONE);
  count (counts, "general, long", !fits && graph->par >= 15);
  count (counts, "general, unsolvable", !fits && graph->par == KS_NAIVE_NONE);
  count (counts, "kernel", fits);
  count (counts, "kernel, long", fits && graph->par >= 10);
  count (counts, "kernel, unsolvable", fits && graph->par == KS_NAIVE_NONE);
  count (counts, "kernel, two forms", fits && rules->n_forms == 2);
  count (counts, "kernel, erasing paints walls",
         fits && ks_tile_has (&rules->tiles[KS_TILE_PLAIN], KS_WORD_WALL));
  count (counts, "simple, swapping start",
         rules->is_simple && ks_tile_has (&rules->tiles[KS_TILE_START], KS_WORD_SWAPS));
  count (counts, "special start", ks_tile_is_special (&rules->tiles[KS_TILE_START]));
  count (counts, "special goal", ks_tile_is_special (&rules->tiles[KS_TILE_GOAL]));
  count (counts, "special first tile", ks_tile_is_special (&rules->tiles[KS_TILE_PLAIN]));
  count (counts, "most forms", rules->n_forms == KS_MAX_FORMS);
  count (counts, "most items", rules->n_items == KS_MAX_ITEMS);
  count (counts, "most tiles", rules->n_tiles == KS_MAX_TILES);
  count (counts, "several stars", sample->naive->n_stars >= 3);
  count (counts, "many routes", graph->routes.count >= 10);
  count (counts, "large", sample->naive->n_squares >= 200);
}

static void
test_variety (void)
{
  const int n_seeds = 1000;
  g_autoptr (GHashTable) counts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GHashTableIter iter;
  gpointer trait;
  gpointer times;

  for (int seed = 1; seed <= n_seeds; seed++)
    {
      g_autoptr (KsSample) sample = ks_sample_new_seeded (seed, 1000);

      count_notation (counts, sample);
      count_traits (counts, sample);
    }

  g_hash_table_iter_init (&iter, counts);
  while (g_hash_table_iter_next (&iter, &trait, &times))
    {
      g_test_message ("%s: %d", (char *) trait, GPOINTER_TO_INT (times));
      if (GPOINTER_TO_INT (times) < 3)
        g_test_fail_printf ("Too few samples have the trait “%s”", (char *) trait);
    }
  g_assert_cmpint (GPOINTER_TO_INT (g_hash_table_lookup (counts, "solvable")), >, n_seeds * 2 / 3);
  g_assert_cmpint (GPOINTER_TO_INT (g_hash_table_lookup (counts, "kernel")), >, n_seeds / 10);
}

int
main (int argc, char **argv)
{
  static const KsSampleTest tests[] = { { "/moves/every-aim", check_moves, 3000, 1000 } };

  g_test_init (&argc, &argv, NULL);

  ks_sample_add_tests (tests, G_N_ELEMENTS (tests));
  g_test_add_func ("/moves/variety", test_variety);

  return g_test_run ();
}

/* What generated boards and the library's both promise, checked without the generator's code. */

#pragma once

#include "solver/analysis/ks-facts.h"
#include "solver/board/ks-transform.h"
#include "tests/support/ks-naive.h"
#include "tests/support/ks-test.h"

/* Also asserts that the board is solvable, and that the naive solver agrees. */
static inline KsFacts
ks_test_find_facts (const KsBoard *board)
{
  g_autofree char *letters = ks_test_spell (board);
  KsFacts facts;

  g_assert_true (ks_facts_find (board, &facts, NULL));
  g_assert_cmpint (facts.moves, >, 0);
  g_assert_cmpint (facts.moves, ==, ks_naive_solve (letters));

  return facts;
}

static inline gboolean
ks_test_specials_matter (KsFacts facts)
{
  return facts.specials > 0 && facts.moves_plain != facts.moves;
}

/* Asserts that the board is not in @seen, a set of strings, and adds it in every orientation. */
static inline void
ks_test_assert_new (GHashTable *seen, const KsBoard *board)
{
  g_autoptr (KsBoard) image = ks_board_ref (board);
  g_autofree char *letters = ks_test_spell (board);

  g_assert_false (g_hash_table_contains (seen, letters));
  for (int turn = 0; turn < 4; turn++)
    {
      g_autoptr (KsBoard) flipped = ks_board_transform (image, KS_FLIP_TOP_BOTTOM);
      g_autoptr (KsBoard) turned = ks_board_transform (image, KS_TURN_CLOCKWISE);

      g_hash_table_add (seen, ks_test_spell (flipped));
      g_hash_table_add (seen, ks_test_spell (turned));
      ks_board_set (&image, turned);
    }
}

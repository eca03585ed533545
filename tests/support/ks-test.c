#include "tests/support/ks-test.h"

KsBoard *
ks_test_board_of (const KsRules *rules, const char *rows)
{
  g_auto (GStrv) lines = g_strsplit (rows, "/", -1);
  int n_columns = (int) strlen (lines[0]);
  KsBoardBuilder *builder = ks_board_builder_new (rules, (int) g_strv_length (lines), n_columns);

  for (int row = 0; lines[row] != NULL; row++)
    {
      KsTile *tiles = ks_board_builder_edit_row (builder, row);

      g_assert_cmpuint (strlen (lines[row]), ==, n_columns);
      for (int column = 0; column < n_columns; column++)
        g_assert_true (ks_rules_find_tile (rules, lines[row][column], &tiles[column]));
    }

  return ks_board_builder_end (builder);
}

static gboolean
has_letters (const KsRules *rules, const char *rows)
{
  KsTile tile;

  for (; *rows != '\0'; rows++)
    if (*rows != '/' && !ks_rules_find_tile (rules, *rows, &tile))
      return FALSE;

  return TRUE;
}

KsBoard *
ks_test_board (const char *rows)
{
  for (int i = 0; i < ks_rules_count (); i++)
    if (has_letters (ks_rules_get (i), rows))
      return ks_test_board_of (ks_rules_get (i), rows);

  g_error ("No rule set has the letters of %s", rows);
}

char *
ks_test_spell (const KsBoard *board)
{
  GString *text = g_string_new (NULL);

  for (int row = 0; row < board->rows; row++)
    {
      if (row > 0)
        g_string_append_c (text, '/');
      for (int column = 0; column < board->columns; column++)
        g_string_append_c (text, board->rules->tiles[ks_board_row (board, row)[column]].letter);
    }

  return g_string_free (text, FALSE);
}

KsBoard *
ks_test_random_board (GRand *rand, const KsRules *rules, int rows, int columns)
{
  KsBoardBuilder *builder = ks_board_builder_new (rules, rows, columns);
  int special_percent = g_rand_int_range (rand, 0, 70);
  int obstacle_percent =
      rules->n_tiles > KS_TILE_FIRST_OBSTACLE ? g_rand_int_range (rand, 0, 35) : 0;
  int area = rows * columns;

  for (int row = 0; row < rows; row++)
    {
      KsTile *tiles = ks_board_builder_edit_row (builder, row);

      for (int column = 0; column < columns; column++)
        if (g_rand_int_range (rand, 0, 100) < obstacle_percent)
          tiles[column] = (KsTile) g_rand_int_range (rand, KS_TILE_FIRST_OBSTACLE, rules->n_tiles);
        else if (g_rand_int_range (rand, 0, 100) < special_percent)
          tiles[column] = KS_TILE_SPECIAL;
    }

  if (area >= 2)
    {
      int start = g_rand_int_range (rand, 0, area);
      int goal = (start + g_rand_int_range (rand, 1, area)) % area;

      ks_board_builder_edit_row (builder, start / columns)[start % columns] = KS_TILE_START;
      ks_board_builder_edit_row (builder, goal / columns)[goal % columns] = KS_TILE_GOAL;
    }

  return ks_board_builder_end (builder);
}

#include "solver/text/ks-writer.h"

#include "solver/text/ks-comments.h"

#include <glib/gi18n-lib.h>

static void
write_board (GString *text, const KsBoard *board)
{
  const KsTileInfo *infos = board->rules->tiles;
  int columns = board->columns;
  gsize offset;

  g_string_append_printf (text, "%d %d\n", board->rows, columns);
  offset = text->len;
  g_string_set_size (text, offset + (gsize) board->rows * (columns + 1));

  for (int row = 0; row < board->rows; row++, offset += columns + 1)
    {
      const KsTile *tiles = ks_board_row (board, row);
      char *line = text->str + offset;

      for (int column = 0; column < columns; column++)
        line[column] = infos[tiles[column]].letter;
      line[columns] = '\n';
    }
}

static void
start_paragraph (GString *text)
{
  if (text->len > 0)
    g_string_append_c (text, '\n');
}

GBytes *
ks_write_pack (const KsPack *pack)
{
  GString *text = g_string_new (NULL);

  ks_comments_write_opening (text, pack);
  for (guint i = 0; i < ks_pack_count (pack); i++)
    {
      start_paragraph (text);
      ks_comments_write_entry (text, ks_pack_get (pack, i));
      write_board (text, ks_pack_get (pack, i)->board);
    }
  if (pack->closing_comments != NULL)
    {
      start_paragraph (text);
      g_string_append (text, pack->closing_comments);
    }

  return g_string_free_to_bytes (text);
}

static void
name_board (GError **error, const KsPack *pack, guint position)
{
  if (ks_pack_count (pack) > 1)
    g_prefix_error (error, _ ("Board %u: "), position + 1);
}

static void
warn_of_limits (const KsPack *pack, GPtrArray *warnings)
{
  const KsRules *first_rules = ks_pack_get (pack, 0)->board->rules;
  const KsJudge *takes_one = NULL;
  gboolean is_mixed = FALSE;

  for (guint i = 0; i < ks_pack_count (pack); i++)
    {
      const KsBoard *board = ks_pack_get (pack, i)->board;
      g_autoptr (GError) error = NULL;

      is_mixed |= board->rules != first_rules;
      if (!board->rules->judge.takes_many)
        takes_one = &board->rules->judge;
      if (ks_board_check_judge_limits (board, &error))
        continue;

      name_board (&error, pack, i);
      g_ptr_array_add (warnings, g_strdup (error->message));
    }

  if (is_mixed)
    g_ptr_array_add (warnings, g_strdup (_ ("No judge takes boards of different puzzles")));
  if (takes_one != NULL && ks_pack_count (pack) > 1)
    g_ptr_array_add (warnings, g_strdup_printf (_ ("%s takes one board a file; a test set has a "
                                                   "file for each"),
                                                takes_one->name));
}

GBytes *
ks_write_judge (const KsPack *pack, GPtrArray *warnings, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  guint count = ks_pack_count (pack);

  for (guint i = 0; i < count; i++)
    {
      const KsBoard *board = ks_pack_get (pack, i)->board;

      if (!ks_board_check_complete (board, error))
        {
          name_board (error, pack, i);
          return NULL;
        }

      write_board (text, board);
      if (i == count - 1 && board->rules->judge.takes_many)
        g_string_append (text, "0 0\n");
    }
  if (warnings != NULL && count > 0)
    warn_of_limits (pack, warnings);

  return g_string_free_to_bytes (g_steal_pointer (&text));
}

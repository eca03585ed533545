#include "solver/text/ks-writer.h"

#include "solver/text/ks-comments.h"
#include "solver/text/ks-lines.h"

#include <glib/gi18n-lib.h>

#define MIB ((guint64) 1024 * 1024)
#define SIZE_LINE "%d %d\n"
#define END_LINE "0 0\n"

static void
write_board (GString *text, const KsBoard *board)
{
  const KsTileInfo *infos = board->rules->tiles;
  int columns = board->columns;
  gsize offset;

  g_string_append_printf (text, SIZE_LINE, board->rows, columns);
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
  g_autoptr (GHashTable) defined = g_hash_table_new (g_str_hash, g_str_equal);
  GString *text = g_string_new (NULL);

  ks_comments_write_opening (text, pack);
  for (guint i = 0; i < ks_pack_count (pack); i++)
    {
      start_paragraph (text);
      ks_comments_write_entry (text, ks_pack_get (pack, i), defined);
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

static guint64
measure_boards (const KsPack *pack)
{
  guint64 size = 0;

  for (guint i = 0; i < ks_pack_count (pack); i++)
    {
      const KsBoard *board = ks_pack_get (pack, i)->board;

      size += g_snprintf (NULL, 0, SIZE_LINE, board->rows, board->columns);
      size += (guint64) board->rows * (board->columns + 1);
    }

  return size;
}

static gboolean
check_size (guint64 size, GError **error)
{
  if (size <= KS_MAX_INPUT_MIB * MIB)
    return TRUE;

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
               _ ("The text would be past the limit of %d MiB, and could not be opened again; "
                  "split the boards among several files"),
               KS_MAX_INPUT_MIB);
  return FALSE;
}

gboolean
ks_text_has_too_long_line (const char *text, gsize size)
{
  for (gsize start = 0; size - start > KS_MAX_STRETCH_MIB * MIB;)
    {
      const char *end = memchr (text + start, '\n', KS_MAX_STRETCH_MIB * MIB + 1);

      if (end == NULL)
        return TRUE;
      start = end + 1 - text;
    }

  return FALSE;
}

static gboolean
check_lines (const GString *text, GError **error)
{
  if (!ks_text_has_too_long_line (text->str, text->len))
    return TRUE;

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
               _ ("A title, author, note or comment has a line past the limit of %d MiB, and "
                  "could not be opened again; shorten it"),
               KS_MAX_STRETCH_MIB);
  return FALSE;
}

static gboolean
check_sides (const KsBoard *board, GError **error)
{
  if (MAX (board->rows, board->columns) <= board->rules->max_side)
    return TRUE;

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
               _ ("The board is past its rules’ limit of %d squares a side, and could not be "
                  "opened again; make it smaller"),
               board->rules->max_side);
  return FALSE;
}

/* Holds one entry's comments at a time, and spells no board, so that a refusal is quick. */
static gboolean
check_pack (const KsPack *pack, GError **error)
{
  g_autoptr (GHashTable) defined = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GString) comments = g_string_new (NULL);
  guint64 size = measure_boards (pack);

  ks_comments_write_opening (comments, pack);
  size += comments->len > 0; /* a blank line */
  if (pack->closing_comments != NULL)
    g_string_append_printf (comments, "\n%s", pack->closing_comments);
  size += comments->len;
  if (!check_lines (comments, error))
    return FALSE;

  for (guint i = 0; i < ks_pack_count (pack); i++)
    {
      g_string_assign (comments, i > 0 ? "\n" : "");
      ks_comments_write_entry (comments, ks_pack_get (pack, i), defined);
      size += comments->len;
      if (!check_size (size, error))
        return FALSE;
      if (!check_lines (comments, error) || !check_sides (ks_pack_get (pack, i)->board, error))
        {
          name_board (error, pack, i);
          return FALSE;
        }
    }

  return TRUE;
}

GBytes *
ks_write_pack_checked (const KsPack *pack, GError **error)
{
  return check_pack (pack, error) ? ks_write_pack (pack) : NULL;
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
  const char *ending =
      count > 0 && ks_pack_get (pack, count - 1)->board->rules->judge.takes_many ? END_LINE : "";

  if (ks_pack_has_user_rules (pack))
    return ks_write_pack_checked (pack, error);
  if (!check_size (measure_boards (pack) + strlen (ending), error))
    return NULL;

  for (guint i = 0; i < count; i++)
    {
      const KsBoard *board = ks_pack_get (pack, i)->board;

      if (!ks_board_check_complete (board, error))
        {
          name_board (error, pack, i);
          return NULL;
        }

      write_board (text, board);
    }
  g_string_append (text, ending);
  if (warnings != NULL && count > 0)
    warn_of_limits (pack, warnings);

  return g_string_free_to_bytes (g_steal_pointer (&text));
}

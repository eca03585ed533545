#include "ui/export/web/ks-web-data.h"

#include "solver/ks-error.h"
#include "solver/text/ks-played.h"
#include "solver/text/ks-writer.h"
#include "ui/export/ks-booklet.h"
#include "ui/export/web/ks-web-art.h"
#include "ui/export/web/ks-web-rules.h"
#include "ui/export/web/ks-web-words.h"
#include "ui/shared/ks-json.h"
#include "ui/shared/ks-phrases.h"

#include <glib/gi18n-lib.h>

#define MAX_FILE_NAME_CHARS 50

typedef struct
{
  const KsRules *rules;
  guint32 tiles; /* a bit for each that some board shows */
} RuleSet;

static gboolean
is_draft (const KsBoard *board)
{
  g_autoptr (GError) error = NULL;

  ks_board_check_complete (board, &error);
  return g_error_matches (error, KS_ERROR, KS_ERROR_INCOMPLETE);
}

static gboolean
check_board (const KsBoard *board, guint number, GError **error)
{
  int squares = board->rows * board->columns;
  double positions =
      ks_count_positions (board->rules, board->rows, board->columns, ks_board_count_stars (board));

  if (squares > KS_WEB_MAX_SQUARES)
    g_set_error (error, KS_ERROR, KS_ERROR_TOO_LARGE,
                 _ ("Board %u is too large for a web page: it has %d squares, and the limit is %d"),
                 number, squares, KS_WEB_MAX_SQUARES);
  else if (positions > KS_WEB_MAX_POSITIONS)
    g_set_error (error, KS_ERROR, KS_ERROR_TOO_LARGE,
                 _ ("Board %u is too large for a web page: its squares, pieces, items and stars "
                    "make %.0f positions, and the limit is %d"),
                 number, positions, KS_WEB_MAX_POSITIONS);
  else
    return ks_board_check_complete (board, error);

  return FALSE;
}

gboolean
ks_web_data_check (const KsPack *pack, GPtrArray *warnings, GError **error)
{
  guint n_playable = 0;

  for (guint i = 0; i < ks_pack_count (pack); i++)
    {
      const KsBoard *board = ks_pack_get (pack, i)->board;

      if (is_draft (board))
        continue;
      if (!check_board (board, i + 1, error))
        return FALSE;
      n_playable++;
    }

  if (n_playable == 0)
    {
      ks_board_check_complete (ks_pack_get (pack, 0)->board, error);
      g_prefix_error_literal (error, _ ("A web page needs a board that can be played. "));
      return FALSE;
    }

  if (warnings != NULL)
    ks_booklet_warn_of_drafts (pack, warnings);

  return TRUE;
}

char *
ks_web_data_dup_title (const KsPack *pack)
{
  if (ks_pack_count (pack) > 1)
    return ks_phrase_line (pack->title ?: _ ("Puzzles"));

  return ks_phrase_line (ks_pack_get (pack, 0)->title ?: pack->title ?: _ ("Puzzle"));
}

static char *
write_entry (const KsEntry *entry)
{
  g_autoptr (KsPack) pack = ks_pack_new_for_entry (entry);
  g_autoptr (GBytes) bytes = ks_write_pack (pack);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static void
write_rows (GString *json, const KsBoard *board)
{
  g_autofree char *line = g_malloc0 (board->columns + 1);

  ks_json_begin_array (json, "rows");
  for (int row = 0; row < board->rows; row++)
    {
      for (int column = 0; column < board->columns; column++)
        line[column] = board->rules->tiles[ks_board_row (board, row)[column]].letter;
      ks_json_add_string (json, NULL, line);
    }
  ks_json_end_array (json);
}

/* Returns the index of @rules in @rule_sets, an array of RuleSet. */
static int
note_rules (GArray *rule_sets, const KsRules *rules, guint32 tiles)
{
  guint index = 0;

  while (index < rule_sets->len && g_array_index (rule_sets, RuleSet, index).rules != rules)
    index++;
  if (index == rule_sets->len)
    g_array_append_vals (rule_sets, &(RuleSet){ rules, 0 }, 1);
  g_array_index (rule_sets, RuleSet, index).tiles |= tiles;

  return (int) index;
}

static void
write_puzzle (GString *json, const KsEntry *entry, char *title, int par, GArray *rule_sets,
              GArray *pictures)
{
  const KsBoard *board = entry->board;
  KsRuleParts parts = ks_board_get_parts (board);
  g_autoptr (KsEntry) unplayed = ks_entry_with_game (entry, NULL);
  g_autoptr (KsEntry) bare = ks_entry_new_for_board (board);
  g_autofree char *bare_text = write_entry (bare);

  ks_json_begin_object (json, NULL);
  ks_json_take_string (json, "id",
                       g_compute_checksum_for_string (G_CHECKSUM_SHA256, bare_text, -1));
  ks_json_take_string (json, "title", title);
  ks_json_take_string (json, "author", ks_phrase_line (entry->author));
  ks_json_add_string (json, "notes", entry->notes);
  ks_json_add_int (json, "rules", note_rules (rule_sets, board->rules, parts.tiles));
  write_rows (json, board);
  ks_json_add_int (json, "par", par);
  ks_json_take_string (json, "text", write_entry (unplayed));

  ks_json_begin_array (json, "items");
  for (guint64 items = parts.items; items != 0;)
    ks_json_add_int (json, NULL, ks_take_bit (&items));
  ks_json_end_array (json);

  if (!board->rules->is_built_in)
    ks_web_legend_write (json, board->rules, parts, pictures);
  ks_json_end_object (json);
}

static void
write_puzzles (GString *json, const KsPack *pack, GArray *pictures, GPtrArray *warnings,
               GCancellable *cancellable)
{
  g_autoptr (GArray) rule_sets = g_array_new (FALSE, FALSE, sizeof (RuleSet));

  ks_json_begin_array (json, "puzzles");
  for (guint i = 0; i < ks_pack_count (pack) && !g_cancellable_is_cancelled (cancellable); i++)
    {
      const KsEntry *entry = ks_pack_get (pack, i);
      int par;

      if (is_draft (entry->board))
        continue;

      par = ks_solve_par (entry->board, NULL, cancellable);
      if (par == KS_NO_ROUTE && warnings != NULL)
        g_ptr_array_add (warnings, g_strdup_printf (_ ("Board %u has no route"), i + 1));
      write_puzzle (json, entry,
                    ks_pack_count (pack) > 1 ? ks_phrase_title (entry, i)
                                             : ks_web_data_dup_title (pack),
                    par, rule_sets, pictures);
    }
  ks_json_end_array (json);

  ks_json_begin_array (json, "ruleSets");
  for (guint i = 0; i < rule_sets->len; i++)
    {
      const RuleSet *set = &g_array_index (rule_sets, RuleSet, i);

      ks_web_rules_write (json, set->rules, set->tiles, pictures);
    }
  ks_json_end_array (json);
}

static void
write_file (GString *json, const char *title, GBytes *text)
{
  g_autofree char *stem = g_strdelimit (ks_phrase_shorten (title, MAX_FILE_NAME_CHARS), "/\\", '-');

  ks_json_begin_object (json, "file");
  ks_json_take_string (json, "name", g_strconcat (stem, ".kshift", NULL));
  ks_json_take_string (json, "text",
                       g_strndup (g_bytes_get_data (text, NULL), g_bytes_get_size (text)));
  ks_json_end_object (json);
}

static void
add_picture (GString *json, const char *key, KsWebPictureKind kind, GArray *pictures)
{
  ks_json_add_int (json, key, ks_web_art_add (pictures, (KsWebPicture){ .kind = kind }));
}

GString *
ks_web_data_write (const KsPack *pack, const char *script, GPtrArray *warnings,
                   GCancellable *cancellable, GError **error)
{
  g_autoptr (GString) json = g_string_new (NULL);
  g_autoptr (GArray) pictures = g_array_new (FALSE, FALSE, sizeof (KsWebPicture));
  g_autoptr (GBytes) file = ks_write_pack_checked (pack, error);
  g_autofree char *title = ks_web_data_dup_title (pack);
  g_autofree char *art = NULL;

  if (file == NULL)
    return NULL;

  ks_json_begin_object (json, NULL);
  ks_json_add_string (json, "title", title);
  write_puzzles (json, pack, pictures, warnings, cancellable);
  write_file (json, title, file);
  ks_web_words_write (json, script);

  ks_json_begin_object (json, "pictures");
  add_picture (json, "star", KS_WEB_PICTURE_STAR, pictures);
  add_picture (json, "shell", KS_WEB_PICTURE_SHELL, pictures);
  add_picture (json, "burst", KS_WEB_PICTURE_BURST, pictures);
  ks_json_end_object (json);

  art = ks_web_art_write (pictures, cancellable, error);
  ks_json_add_string (json, "art", art);
  ks_json_end_object (json);

  return art != NULL ? g_steal_pointer (&json) : NULL;
}

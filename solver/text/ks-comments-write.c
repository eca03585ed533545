/* From the details of a pack and its boards to comment lines. */

#include "solver/rules/ks-notation.h"
#include "solver/text/ks-comment-keys.h"
#include "solver/text/ks-comments.h"

void
ks_comments_write_rules (GString *text, const KsRules *rules, gboolean with_definition)
{
  /* A text cannot give that name to other rules, though a caller can. */
  g_autofree char *name =
      g_strconcat (rules->id, ks_definitions_find_built_in (rules->id) != NULL ? " 2" : NULL, NULL);
  g_autofree char *notation =
      with_definition ? ks_notation_write (rules->definition) : g_strdup ("");
  g_auto (GStrv) lines = g_strsplit (notation, "\n", -1);

  ks_comment_write_value (text, KS_KEY_RULES, name);
  for (char **line = lines; *line != NULL && **line != '\0'; line++)
    g_string_append_printf (text, "#   %s\n", *line);
}

/* One file's closing comments come above a board when files are joined. A second '#' keeps a
 * "rules" line among them from applying to it. */
static void
write_free_comments (GString *text, const char *comments)
{
  for (const char *line = comments ?: ""; *line != '\0';)
    {
      const char *end = line + strcspn (line, "\n");

      if (*line == '#' &&
          ks_comment_find_key (&(KsCursor){ .at = line + 1, .end = end }) == KS_KEY_RULES)
        g_string_append_c (text, '#');
      end += *end == '\n';
      g_string_append_len (text, line, end - line);
      line = end;
    }
}

static gboolean
has_key (const char *comments, KsKey key)
{
  g_auto (GStrv) lines = g_strsplit (comments, "\n", -1);

  for (char **line = lines; *line != NULL; line++)
    {
      g_autofree char *value = NULL;

      if (**line == '#' && ks_comment_parse_key (*line + 1, &value) == key)
        return TRUE;
    }

  return FALSE;
}

void
ks_comments_write_opening (GString *text, const KsPack *pack)
{
  ks_comment_write_value (text, KS_KEY_PACK, pack->title);
  ks_comment_write_value (text, KS_KEY_OPEN, pack->opens_in_play ? KS_OPEN_IN_PLAY : NULL);
  if (pack->opening_comments == NULL)
    return;

  /* Without a blank line, such a comment would read back as more of the title. */
  if (has_key (pack->opening_comments, KS_KEY_PACK))
    g_string_append_c (text, '\n');
  write_free_comments (text, pack->opening_comments);
}

static gboolean
could_spell (const KsRules *rules, const KsBoard *board)
{
  for (int tile = 0; tile < board->rules->n_tiles; tile++)
    {
      KsTile theirs;

      if (!ks_rules_find_tile (rules, board->rules->tiles[tile].letter, &theirs) &&
          ks_board_contains (board, (KsTile) tile))
        return FALSE;
    }

  return TRUE;
}

static gboolean
letters_tell_puzzle (const KsBoard *board)
{
  for (int i = 0; i < ks_rules_count (); i++)
    if (ks_rules_get (i) != board->rules && could_spell (ks_rules_get (i), board))
      return FALSE;

  return TRUE;
}

void
ks_comments_write_entry (GString *text, const KsEntry *entry, GHashTable *defined)
{
  const KsRules *rules = entry->board->rules;

  ks_comment_write_value (text, KS_KEY_TITLE, entry->title);
  ks_comment_write_value (text, KS_KEY_AUTHOR, entry->author);
  ks_comment_write_value (text, KS_KEY_NOTES, entry->notes);
  if (rules->is_built_in && !letters_tell_puzzle (entry->board))
    ks_comment_write_value (text, KS_KEY_RULES, rules->id);
  write_free_comments (text, entry->comments);
  if (rules->is_built_in)
    return;

  /* They come last, so that no free comment can be taken for a line of their definition. */
  ks_comments_write_rules (text, rules, g_hash_table_lookup (defined, rules->id) != rules);
  g_hash_table_replace (defined, (char *) rules->id, (KsRules *) rules);
}

#include "ui/shared/ks-phrases.h"

#include "solver/rules/ks-names.h"
#include "solver/text/ks-text-error.h"
#include "ui/shared/ks-sentences.h"

#include <glib/gi18n-lib.h>

#define MAX_LINE_CHARS 300
#define MAX_NAME_CHARS 40

char *
ks_phrase_shorten (const char *text, int max_chars)
{
  const char *end = text;

  if (text == NULL)
    return NULL;

  for (int i = 0; i < max_chars && *end != '\0'; i++)
    end = g_utf8_next_char (end);

  return g_strdup_printf ("%.*s%s", (int) (end - text), text, *end != '\0' ? "…" : "");
}

char *
ks_phrase_line (const char *text)
{
  return text != NULL ? g_strdelimit (ks_phrase_shorten (text, MAX_LINE_CHARS), "\r\n", ' ') : NULL;
}

char *
ks_phrase_name (const KsRules *rules, const char *name)
{
  return ks_phrase_shorten (ks_rules_translate (rules, name), MAX_NAME_CHARS);
}

static char *
capitalize (char *name)
{
  name[0] = g_ascii_toupper (name[0]);
  return name;
}

char *
ks_phrase_piece (const KsRules *rules, int form)
{
  return capitalize (ks_phrase_name (rules, rules->forms[form].name));
}

char *
ks_phrase_item (const KsRules *rules, int item)
{
  return capitalize (ks_phrase_item_noun (rules, item));
}

char *
ks_phrase_tile (const KsRules *rules, KsTile tile)
{
  const KsTileInfo *info = &rules->tiles[tile];
  g_autofree char *name = ks_phrase_name (rules, info->name);

  for (int other = 0; other < rules->n_tiles; other++)
    if (other != tile && g_str_equal (rules->tiles[other].name, info->name))
      return g_strdup_printf ("%s (%c)", name, info->letter);

  return g_steal_pointer (&name);
}

char *
ks_phrase_item_noun (const KsRules *rules, int item)
{
  g_autofree char *noun = ks_rules_dup_item_noun (rules, item);

  return ks_phrase_shorten (noun, MAX_NAME_CHARS);
}

char *
ks_phrase_tile_noun (const KsRules *rules, KsTile tile)
{
  g_autofree char *noun = ks_rules_dup_tile_noun (rules, tile);

  return ks_phrase_shorten (noun, MAX_NAME_CHARS);
}

char *
ks_phrase_file_name (GFile *file)
{
  g_autofree char *basename = g_file_get_basename (file);

  return g_filename_display_name (basename ?: "");
}

char *
ks_phrase_moves (int moves)
{
  if (moves == KS_NO_ROUTE)
    return g_strdup (_ ("No route"));

  return g_strdup_printf (ngettext ("%d move", "%d moves", moves), moves);
}

char *
ks_phrase_square (const KsBoard *board, KsSquare square)
{
  g_autofree char *name = ks_phrase_tile (board->rules, ks_board_get (board, square));

  return g_strdup_printf (_ ("Row %d, column %d: %s"), square.row + 1, square.column + 1, name);
}

static const char *
phrase_shot (KsOffset direction)
{
  if (direction.rows != 0)
    return direction.rows < 0 ? _ ("Fire up") : _ ("Fire down");

  return direction.columns < 0 ? _ ("Fire left") : _ ("Fire right");
}

char *
ks_phrase_action (const KsStep *step)
{
  KsSquare aim = ks_step_get_aim (step);
  KsSquare square = step->position.square;

  if (step->action.kind == KS_ACTION_FIRE)
    return g_strdup (phrase_shot (step->action.offset));
  if (step->action.kind == KS_ACTION_MOVE && !ks_square_equal (aim, square))
    return g_strdup_printf (_ ("Row %d, column %d, ending on row %d, column %d"), aim.row + 1,
                            aim.column + 1, square.row + 1, square.column + 1);

  return g_strdup_printf (_ ("Row %d, column %d"), square.row + 1, square.column + 1);
}

char *
ks_phrase_item_count (const KsRules *rules, int item, int count)
{
  g_autofree char *name = ks_phrase_item (rules, item);
  int most = rules->items[item].most;

  if (ks_rules_item_is_switch (rules, item))
    /* Translators: %s is the name of an item that is switched, such as a lever. */
    return g_strdup_printf (count > 0 ? _ ("%s: on") : _ ("%s: off"), name);
  if (most > 1)
    /* Translators: an item, how many of it are held, and how many can be. */
    return g_strdup_printf (_ ("%s: %d of %d"), name, count, most);

  return g_strdup_printf ("%s: %d", name, count);
}

char *
ks_phrase_items (const KsRules *rules, KsPosition position)
{
  GString *text = g_string_new (NULL);

  for (int item = 0; item < rules->n_items; item++)
    if (position.items[item] > 0)
      {
        g_autofree char *count = ks_phrase_item_count (rules, item, position.items[item]);

        ks_sentences_add_part (text, "%s", count);
      }

  return g_string_free (text, text->len == 0);
}

char *
ks_phrase_par (int moves)
{
  return moves == KS_NO_ROUTE ? ks_phrase_moves (moves) : g_strdup_printf (_ ("Par %d"), moves);
}

char *
ks_phrase_board (const KsBoard *board)
{
  g_autofree char *name = ks_phrase_name (board->rules, board->rules->name);

  return g_strdup_printf ("%s · %d × %d", name, board->rows, board->columns);
}

char *
ks_phrase_error (const GError *error)
{
  const KsTextPlace *place = ks_text_error_get_place (error);

  if (place == NULL)
    return g_strdup (error->message);

  return g_strdup_printf (_ ("Line %llu, column %llu: %s"), (unsigned long long) place->line,
                          (unsigned long long) place->column, error->message);
}

char *
ks_phrase_title (const KsEntry *entry, guint position)
{
  return ks_phrase_line (entry->title) ?: g_strdup_printf (_ ("Board %u"), position + 1);
}

char *
ks_phrase_change (int before, int after)
{
  g_autofree char *from =
      before == KS_NO_ROUTE ? ks_phrase_moves (before) : g_strdup_printf ("%d", before);
  g_autofree char *to = ks_phrase_moves (after);

  return before == after ? g_steal_pointer (&to) : g_strdup_printf ("%s → %s", from, to);
}

char *
ks_phrase_tip (const KsEntry *entry)
{
  g_autofree char *start = ks_phrase_shorten (entry->notes, MAX_LINE_CHARS);

  return start != NULL ? g_strndup (start, strcspn (start, "\n")) : NULL;
}

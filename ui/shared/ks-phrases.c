#include "ui/shared/ks-phrases.h"

#include "solver/text/ks-text-error.h"

#include <glib/gi18n-lib.h>

#define MAX_LINE_CHARS 300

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
  return g_strdup_printf (_ ("Row %d, column %d: %s"), square.row + 1, square.column + 1,
                          _ (board->rules->tiles[ks_board_get (board, square)].name));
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
  KsSquare square = step->position.square;

  if (step->action.kind == KS_ACTION_FIRE)
    return g_strdup (phrase_shot (step->action.offset));

  return g_strdup_printf (_ ("Row %d, column %d"), square.row + 1, square.column + 1);
}

char *
ks_phrase_form (const KsRules *rules, const KsStep *step)
{
  const char *name = _ (rules->forms[step->position.form].name);

  /* Translators: the name of a form, as in "Becomes Mini-bishop". */
  return ks_step_transforms (step) ? g_strdup_printf (_ ("Becomes %s"), name) : g_strdup (name);
}

char *
ks_phrase_par (int moves)
{
  return moves == KS_NO_ROUTE ? ks_phrase_moves (moves) : g_strdup_printf (_ ("Par %d"), moves);
}

char *
ks_phrase_board (const KsBoard *board)
{
  return g_strdup_printf ("%s · %d × %d", _ (board->rules->name), board->rows, board->columns);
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

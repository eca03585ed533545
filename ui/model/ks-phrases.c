#include "ui/model/ks-phrases.h"

#include "solver/text/ks-text-error.h"

#include <glib/gi18n-lib.h>

char *
ks_phrase_moves (int moves)
{
  if (moves == KS_NO_ROUTE)
    return g_strdup (_ ("No route"));

  return g_strdup_printf (ngettext ("%d move", "%d moves", moves), moves);
}

char *
ks_phrase_answer (const KsBoard *board, const KsAnswer *answer)
{
  g_autoptr (GError) error = NULL;

  if (!ks_board_check_complete (board, &error))
    return g_strdup (error->message);
  if (answer->kind == KS_ANSWER_PENDING)
    return g_strdup (_ ("Solving…"));

  return ks_phrase_moves (ks_answer_get_moves (answer));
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
  KsSquare square = step->piece.square;

  if (step->action.kind == KS_ACTION_FIRE)
    return g_strdup (phrase_shot (step->action.offset));

  return g_strdup_printf (_ ("Row %d, column %d"), square.row + 1, square.column + 1);
}

char *
ks_phrase_form (const KsRules *rules, const KsStep *step)
{
  const char *name = _ (rules->forms[step->piece.form].name);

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
  if (entry->title != NULL)
    return g_strdelimit (g_strdup (entry->title), "\r\n", ' ');

  return g_strdup_printf (_ ("Board %u"), position + 1);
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
  return entry->notes != NULL ? g_strndup (entry->notes, strcspn (entry->notes, "\n")) : NULL;
}

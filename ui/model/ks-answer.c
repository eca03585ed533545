#include "ui/model/ks-answer.h"

#include "solver/ks-error.h"
#include "ui/shared/ks-phrases.h"

#include <glib/gi18n-lib.h>

KsAnswer
ks_answer_find (const KsBoard *board, KsPosition position, GCancellable *cancellable)
{
  KsRoute *route = ks_solve_route (board, position, cancellable);

  if (route == NULL)
    return (KsAnswer){ .kind = KS_ANSWER_NO_ROUTE };

  return (KsAnswer){ KS_ANSWER_ROUTE, route, ks_route_mask_new (board, route) };
}

KsAnswer
ks_answer_copy (const KsAnswer *self)
{
  if (self->route == NULL)
    return *self;

  return (KsAnswer){ self->kind, ks_route_ref (self->route), ks_route_mask_ref (self->route_mask) };
}

void
ks_answer_clear (KsAnswer *self)
{
  g_clear_pointer (&self->route, ks_route_unref);
  g_clear_pointer (&self->route_mask, ks_route_mask_unref);
}

char *
ks_phrase_answer (const KsBoard *board, const KsAnswer *answer)
{
  g_autoptr (GError) error = NULL;

  if (!ks_board_check_complete (board, &error))
    return ks_phrase_line (error->message);
  if (answer->kind == KS_ANSWER_PENDING)
    return g_strdup (_ ("Solving…"));

  return ks_phrase_moves (ks_answer_get_moves (answer));
}

const char *
ks_name_incomplete (const GError *error)
{
  return g_error_matches (error, KS_ERROR, KS_ERROR_TOO_LARGE) ? _ ("Too Large") : _ ("Draft");
}

#include "ui/model/ks-answer.h"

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

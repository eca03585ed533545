#include "ui/model/play/ks-record.h"

#include "solver/text/ks-played.h"

KsRecord *
ks_record_read (const KsPack *pack)
{
  guint position;
  g_autoptr (KsRoute) route = ks_pack_read_game (pack, &position);
  KsRecord *self;

  if (route == NULL)
    return NULL;

  self = g_new (KsRecord, 1);
  *self = (KsRecord){ ks_entry_with_game (ks_pack_get (pack, position), NULL),
                      ks_game_new_for_route (route), ks_route_get_moves (route) };

  return self;
}

void
ks_record_free (KsRecord *self)
{
  ks_entry_unref (self->entry);
  g_clear_object (&self->game);
  g_free (self);
}

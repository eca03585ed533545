/* A game that came as text, made ready for its review. It has nothing to do with progress. */

#pragma once

#include "solver/board/ks-pack.h"
#include "ui/model/play/ks-game.h"

typedef struct
{
  KsEntry *entry; /* without the game */
  KsGame *game;   /* as from ks_game_new_for_route(), so NULL if it is too long */
  int moves;
} KsRecord;

/* The first game in @pack, or NULL. Call it on a worker. */
KsRecord *ks_record_read (const KsPack *pack);
void ks_record_free (KsRecord *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KsRecord, ks_record_free)

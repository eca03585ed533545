/* The game that was last left unfinished, read from the progress on a worker. */

#pragma once

#include "ui/model/library/ks-pack-list.h"

typedef struct
{
  const KsEntry *entry;
  const char *name; /* that its progress is kept under */
  KsOrigin origin;
} KsUnfinished;

/* @game is NULL if there is none, and lasts only for the call. */
typedef void (*KsUnfinishedCallback) (GObject *owner, const KsUnfinished *game);

/* @owner and @slot are as for ks_job_start(). */
void ks_unfinished_read (KsProgress *progress, KsUnfinishedCallback callback, GObject *owner,
                         GCancellable **slot);

/* The same for the latest endless game with the rules and the difficulty of @origin. */
void ks_unfinished_read_endless (KsProgress *progress, KsOrigin origin,
                                 KsUnfinishedCallback callback, GObject *owner,
                                 GCancellable **slot);

/* As ks_pack_list_find(), but a daily or an endless puzzle is in no pack. */
gboolean ks_unfinished_find (const KsUnfinished *self, KsPackList *pack_list, KsPlace *place);

/* "Two Leaps · First Steps", "Daily Puzzle · Dec 25" or "Endless · Ice · Hard". @place is where to
 * look first. */
char *ks_unfinished_dup_title (const KsUnfinished *self, KsPackList *pack_list, KsPlace place);

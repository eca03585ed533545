/* Makes every change to a pack, and keeps what it takes to undo and redo each. */

#pragma once

#include "solver/board/ks-pack.h"

/* What a change did to the list of entries, and which of them to show afterwards. */
typedef struct
{
  guint position;
  guint n_removed;
  guint n_added;
  guint shown;
} KsSplice;

/* Beyond this many bytes the oldest steps are dropped, but never the latest. */
#define KS_HISTORY_MAX_SIZE ((gsize) 256 << 20)

typedef struct KsHistory KsHistory;

/* Takes @pack. */
KsHistory *ks_history_new (KsPack *pack);
void ks_history_free (KsHistory *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KsHistory, ks_history_free)

const KsPack *ks_history_get_pack (const KsHistory *self);

/* Names the present state of the pack: undoing comes back to the same number, and nothing else
 * does, in any history. */
guint64 ks_history_get_revision (const KsHistory *self);

/* The bytes that the steps held when they were made. A board counts in full even if it is shared.
 */
gsize ks_history_get_size (const KsHistory *self);

/* Locks are not saved, so a step that changes nothing else keeps the revision. */
KsSplice ks_history_set_board (KsHistory *self, guint position, const KsBoard *board,
                               const KsBoard *locks);

/* Puts @added where @splice says. Undoing it shows the entry at @shown_before. */
KsSplice ks_history_splice (KsHistory *self, KsSplice splice, const KsEntry *const *added,
                            guint shown_before);

/* Makes the pack equal to @pack. The entry at @shown stays shown if there still is one. */
KsSplice ks_history_set_pack (KsHistory *self, const KsPack *pack, guint shown);

gboolean ks_history_can_undo (const KsHistory *self);
gboolean ks_history_can_redo (const KsHistory *self);
KsSplice ks_history_undo (KsHistory *self);
KsSplice ks_history_redo (KsHistory *self);

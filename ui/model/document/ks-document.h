/* A pack being edited: its boards, their history, and the answer to the one that is shown.
 *
 * Properties, read-only:
 *   entry    notified last after each change to the pack or the position
 *   answer   notified for each new board, a preview too, and when its search ends
 *
 * Signals:
 *   spliced (position, removed, added)   the list of entries changed so
 *   switched                             another board is shown, not the same one edited */

#pragma once

#include "solver/board/ks-pack.h"
#include "solver/board/ks-transform.h"
#include "ui/model/document/ks-live-solver.h"

#define KS_TYPE_DOCUMENT (ks_document_get_type ())
G_DECLARE_FINAL_TYPE (KsDocument, ks_document, KS, DOCUMENT, GObject)

/* Both take @pack, which has at least one entry. Resetting forgets the history. */
KsDocument *ks_document_new (KsPack *pack);
void ks_document_reset (KsDocument *self, KsPack *pack);

const KsPack *ks_document_get_pack (KsDocument *self);

/* See ks_history_get_revision(). */
guint64 ks_document_get_revision (KsDocument *self);

/* The entry that is shown. */
guint ks_document_get_position (KsDocument *self);
void ks_document_set_position (KsDocument *self, guint position);
const KsEntry *ks_document_get_entry (KsDocument *self);

/* The entry's board, or the preview that stands in for it. */
const KsBoard *ks_document_get_board (KsDocument *self);
const KsAnswer *ks_document_get_answer (KsDocument *self);

/* Shows and solves @board without keeping it, as during a stroke. NULL ends the preview, and so
 * does any change to the pack. */
void ks_document_preview (KsDocument *self, const KsBoard *board);
gboolean ks_document_is_previewing (KsDocument *self);

/* Each of these is one step of the history, or none if it would change nothing. */
void ks_document_set_board (KsDocument *self, const KsBoard *board);
void ks_document_set_pack (KsDocument *self, const KsPack *pack);

/* ks_document_set_board() keeps the locks while the size stays. This gives others, or NULL. */
void ks_document_set_board_and_locks (KsDocument *self, const KsBoard *board, const KsBoard *locks);

/* These move the locks with the squares. See ks-transform.h. A side stops at the rules' limit. */
void ks_document_transform (KsDocument *self, KsTransform transform);
void ks_document_resize (KsDocument *self, int rows, int columns, KsSquare anchor);

/* One board takes the place of the shown one; several are added after it. */
void ks_document_paste (KsDocument *self, const KsPack *pack);

/* Adds the entries of @pack after the shown one, and shows the first of them. If all boards
 * have one author, new ones without an author get that one. */
void ks_document_insert (KsDocument *self, const KsPack *pack);

/* Removes the shown entry, unless it is the only one. */
void ks_document_remove (KsDocument *self);
void ks_document_move (KsDocument *self, guint from, guint to);

typedef struct
{
  const char *title;
  gboolean opens_in_play;
  gboolean has_one_author; /* Every board gets the author of the shown one. */
} KsPackDetails;

/* Takes the title, author and notes from @details. @pack_details may be NULL, to keep them. */
void ks_document_set_details (KsDocument *self, const KsEntry *details,
                              const KsPackDetails *pack_details);

gboolean ks_document_can_undo (KsDocument *self);
gboolean ks_document_can_redo (KsDocument *self);
void ks_document_undo (KsDocument *self);
void ks_document_redo (KsDocument *self);

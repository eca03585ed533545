/* What a file holds: boards, each with its title, author and notes. */

#pragma once

#include "solver/board/ks-board.h"

/* A board and its details. Immutable and reference-counted; a text that is absent is NULL. */
typedef struct
{
  KsBoard *board;
  char *title;
  char *author;
  char *notes;    /* may have several lines */
  char *comments; /* unknown keys and free comments, as whole lines with their '#' and newline */
  KsBoard *locks; /* see ks-locks.h; never written, and ks_entry_equal() ignores them */
} KsEntry;

/* Copies @fields, which stay the caller's. An empty text counts as absent, and so do locks that
 * lock nothing or are of another shape than the board. */
KsEntry *ks_entry_new (const KsEntry *fields);
KsEntry *ks_entry_new_for_board (const KsBoard *board);

/* The same details with another board. */
KsEntry *ks_entry_with_board (const KsEntry *self, const KsBoard *board);

gboolean ks_entry_equal (const KsEntry *a, const KsEntry *b);
KsEntry *ks_entry_ref (const KsEntry *self);
void ks_entry_unref (KsEntry *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KsEntry, ks_entry_unref)

/* A list of entries. It has one owner, who hands other threads a copy. */
typedef struct
{
  char *title;
  char *opening_comments; /* the file's own, above its first board; like an entry's comments */
  char *closing_comments; /* those below its last board */
  GPtrArray *entries;     /* of KsEntry */
  gboolean opens_in_play; /* and keeps its routes hidden until they are asked for */
} KsPack;

KsPack *ks_pack_new (void);
KsPack *ks_pack_new_for_entry (const KsEntry *entry);
KsPack *ks_pack_copy (const KsPack *self);
void ks_pack_free (KsPack *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KsPack, ks_pack_free)

void ks_pack_append (KsPack *self, const KsEntry *entry);

/* Appends @board, which it takes, with no details. Returns the pack. */
KsPack *ks_pack_take_board (KsPack *self, KsBoard *board);

gsize ks_pack_count_squares (const KsPack *self);
gboolean ks_pack_equal (const KsPack *a, const KsPack *b);

/* Whether any board has rules that are not built in. */
gboolean ks_pack_has_user_rules (const KsPack *self);

/* Whether all entries have the same author, or all have none. */
gboolean ks_pack_has_one_author (const KsPack *self);

/* Replaces the entry at @position with one by @author, unless it is that already. */
void ks_pack_set_author (KsPack *self, guint position, const char *author);

static inline guint
ks_pack_count (const KsPack *self)
{
  return self->entries->len;
}

static inline const KsEntry *
ks_pack_get (const KsPack *self, guint position)
{
  return g_ptr_array_index (self->entries, position);
}

/* Between comment lines and the details of a pack and its boards, in both directions. */

#pragma once

#include "solver/board/ks-pack.h"
#include "solver/text/ks-lines.h"

/* Gathers the comments above each board in turn. */
typedef struct KsComments KsComments;

/* Those that belong to no board go to @pack, which must outlive this. */
KsComments *ks_comments_new (KsPack *pack, GPtrArray *warnings);
void ks_comments_free (KsComments *self);

/* As ks_reader_keep_only_titles(). */
void ks_comments_keep_only_titles (KsComments *self);

/* Adds the comment whose text, after its '#', is at @cursor. */
gboolean ks_comments_add (KsComments *self, const KsCursor *cursor, GError **error);

/* Keeps the prose at @cursor, if there is any, as a comment. */
void ks_comments_add_prose (KsComments *self, const KsCursor *cursor);

/* A blank line parts the file's own comments from those of its first board. */
void ks_comments_add_blank (KsComments *self);

/* The rules that the comments name for the next board, or NULL. */
const KsRules *ks_comments_get_rules (const KsComments *self);

/* @board with the comments since the board before it. */
KsEntry *ks_comments_take_entry (KsComments *self, const KsBoard *board);

/* Gives the pack those that no board followed, and warns of a title among them. */
void ks_comments_end (KsComments *self);

void ks_comments_write_opening (GString *text, const KsPack *pack);
void ks_comments_write_entry (GString *text, const KsEntry *entry);

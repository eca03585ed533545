/* Between comment lines and the details of a pack and its boards, in both directions. */

#pragma once

#include "solver/board/ks-pack.h"
#include "solver/text/ks-definitions.h"

/* Gathers the comments above each board in turn. */
typedef struct KsComments KsComments;

/* Those that belong to no board go to @pack, and those about rules to @definitions. Both must
 * outlive this. */
KsComments *ks_comments_new (KsPack *pack, KsDefinitions *definitions, GPtrArray *warnings);
void ks_comments_free (KsComments *self);

/* As ks_reader_keep_only_titles(). */
void ks_comments_keep_only_titles (KsComments *self);

/* Adds the comment whose text, after its '#', is at @cursor. */
gboolean ks_comments_add (KsComments *self, const KsCursor *cursor, GError **error);

/* Keeps the prose at @cursor, if there is any, as a comment. */
void ks_comments_add_prose (KsComments *self, const KsCursor *cursor);

/* A blank line parts the file's own comments from those of its first board. */
void ks_comments_add_blank (KsComments *self);

/* Ends a definition above the comment at @cursor, or above another line for NULL. */
gboolean ks_comments_end_definition (KsComments *self, const KsCursor *cursor, GError **error);

/* @board with the comments since the board before it. */
KsEntry *ks_comments_take_entry (KsComments *self, const KsBoard *board);

/* Gives the pack those that no board followed and the definitions that none had. Warns of a title
 * among them. */
void ks_comments_end (KsComments *self);

/* Writes the "rules" line of a user's @rules. */
void ks_comments_write_rules (GString *text, const KsRules *rules, gboolean with_definition);
void ks_comments_write_opening (GString *text, const KsPack *pack);

/* @defined maps each name to the rules that it has in the text so far, and is kept up to date. */
void ks_comments_write_entry (GString *text, const KsEntry *entry, GHashTable *defined);

/* A game as a comment of its board: "# played: 2,3 4,4 fire-right 1,2". Such a line stays among the
 * entry's free comments, and is no more than that unless it is a legal game on that board.
 *
 * These play every such line through, so the time grows with the comments. */

#pragma once

#include "solver/board/ks-pack.h"
#include "solver/board/ks-route.h"

/* The game of the first legal line, or NULL. It has at least one step, and may be unfinished. */
KsRoute *ks_entry_read_game (const KsEntry *entry);

/* The first game in @pack, or NULL, and the @position of its board. A line among the file's opening
 * comments, where a blank line below it puts it, is the first board's. */
KsRoute *ks_pack_read_game (const KsPack *pack, guint *position);

/* Whether a line begins as a game does, legal or not. */
gboolean ks_entry_mentions_game (const KsEntry *entry);

/* The entry without its legal lines, and with one for @route unless that is NULL or has no step. */
KsEntry *ks_entry_with_game (const KsEntry *entry, const KsRoute *route);

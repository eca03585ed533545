/* Reads boards from a stream one at a time, so memory follows the largest of them. Files, the
 * clipboard and standard input all come this way. It blocks, and docs/format.md has its rules. */

#pragma once

#include "solver/board/ks-pack.h"
#include "solver/text/ks-text-error.h"

#include <gio/gio.h>

/* The first rules that the text defines. It needs no board, and is read no further than the
 * next one. @warnings, which may be NULL, gains a GError for each warning. */
const KsRules *ks_read_first_rules (GInputStream *stream, GPtrArray *warnings,
                                    GCancellable *cancellable, GError **error);

typedef struct KsReader KsReader;

/* @fallback, which may be NULL, is the puzzle of a board whose letters and comments do not tell.
 * If it is a user's rules, it is the puzzle of every board that names none, whatever its letters.
 */
KsReader *ks_reader_new (GInputStream *stream, const KsRules *fallback, GCancellable *cancellable);
void ks_reader_free (KsReader *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KsReader, ks_reader_free)

/* Calls @func before each read, which may wait: the moment for a filter to flush its output. */
void ks_reader_set_read_hook (KsReader *self, GHookFunc func, gpointer user_data);

/* Drops every detail but the boards' titles, and a title's lines after its first 64 KiB, so that
 * no number of comments takes memory. For a caller that never writes the boards out again. */
void ks_reader_keep_only_titles (KsReader *self);

/* The next board, which may be a draft. NULL with no @error is the end; a text with no board at
 * all is an error. Do not call it again after NULL. */
KsEntry *ks_reader_next (KsReader *self, GError **error);

/* Where the latest board begins. */
const KsTextPlace *ks_reader_get_place (const KsReader *self);

/* The title and the comments of the text as a whole, with no entries. Complete at the end. */
const KsPack *ks_reader_get_pack (const KsReader *self);

/* GErrors for what is in no board, or may not have been read as it was meant. Complete at the end.
 */
GPtrArray *ks_reader_get_warnings (const KsReader *self);

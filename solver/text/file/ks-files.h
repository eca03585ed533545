/* Whole packs from and to files and memory. These block, so the window calls them on a worker. */

#pragma once

#include "solver/board/ks-pack.h"

#include <gio/gio.h>

/* What a text held. */
typedef struct
{
  KsPack *pack;        /* at least one entry; drafts are allowed */
  GPtrArray *warnings; /* of GError in KS_TEXT_ERROR; only the first few */
  char *etag;          /* of the file as it was read; see ks_file_query_etag() */
} KsLoaded;

void ks_loaded_free (KsLoaded *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KsLoaded, ks_loaded_free)

/* @fallback, which may be NULL, is the puzzle of a board whose letters and comments do not tell. */
KsLoaded *ks_load_bytes (GBytes *bytes, const KsRules *fallback, GCancellable *cancellable,
                         GError **error);
KsLoaded *ks_load_file (GFile *file, const KsRules *fallback, GCancellable *cancellable,
                        GError **error);

/* A text that changes with the time or the size of @file. NULL if the file is gone or is no regular
 * file. */
char *ks_file_query_etag (GFile *file, GCancellable *cancellable);

/* Whether a file that had the etag @known, and has @present, is unchanged. NULL matches only NULL.
 * This one does not block. */
gboolean ks_etag_matches (const char *known, const char *present);

/* Replaces @file with @contents, as “Saving” in docs/format.md describes. With an @etag, fails with
 * G_IO_ERROR_WRONG_ETAG if the file has changed since. @new_etag may be NULL. */
gboolean ks_replace_file (GFile *file, GBytes *contents, const char *etag, char **new_etag,
                          GCancellable *cancellable, GError **error);

/* For many files in one folder: the same, without looking through it each time for what an
 * interrupted save left. Call ks_delete_abandoned_files() once instead. */
gboolean ks_replace_file_in_batch (GFile *file, GBytes *contents, GError **error);
void ks_delete_abandoned_files (GFile *folder);

/* A document's tie to its file: opens and saves on a worker, follows changes on disk, and knows
 * whether there is unsaved work.
 *
 * Signals:
 *   changed                    anything here may be different
 *   text-read (GPtrArray *)    the document has a new text; the reader's warnings, as GErrors
 *   started                    it is another document, new or opened
 *   reloaded (guint)           it is now as on disk, and has so many boards fewer */

#pragma once

#include "solver/text/file/ks-files.h"
#include "ui/model/document/ks-document.h"
#include "ui/model/file/ks-rescue-file.h"

#define KS_TYPE_STORAGE (ks_storage_get_type ())
G_DECLARE_FINAL_TYPE (KsStorage, ks_storage, KS, STORAGE, GObject)

/* How an open or a save ended: @error is NULL if it went well. */
typedef void (*KsStorageCallback) (GObject *caller, GFile *file, const GError *error);

KsStorage *ks_storage_new (KsDocument *document);
KsDocument *ks_storage_get_document (KsStorage *self);

/* NULL for a document that has never had a file. */
GFile *ks_storage_get_file (KsStorage *self);
char *ks_storage_dup_name (KsStorage *self);

/* Whether there is a file that Save can write again. A pipe is none. */
gboolean ks_storage_can_save (KsStorage *self);

/* Whether the document holds something that its file does not. */
gboolean ks_storage_is_modified (KsStorage *self);
gboolean ks_storage_is_saving (KsStorage *self);

/* The reader's warnings, as GErrors, about text in the file that saving would drop. */
const GPtrArray *ks_storage_get_warnings (KsStorage *self);

/* Starts again with @pack, which it takes, and no file. */
void ks_storage_start (KsStorage *self, KsPack *pack);

/* Adds a board from elsewhere to the pack, or has it replace one that nobody has touched. */
void ks_storage_adopt (KsStorage *self, const KsEntry *entry);

/* The work as it stands, and starting again from such work, which counts as unsaved. */
KsWork ks_storage_copy_work (KsStorage *self);
void ks_storage_restore_work (KsStorage *self, const KsWork *work);

/* If it fails, the document stays as it was. So it does if it was edited meanwhile: then what was
 * read waits. A later open or start cancels it without a call. */
void ks_storage_open (KsStorage *self, GFile *file, KsStorageCallback callback, GObject *caller);
void ks_storage_cancel_open (KsStorage *self);

/* Has the file that is being read wait in any case, since the user has moved on. */
void ks_storage_defer_open (KsStorage *self);

/* The file that is being read, and the one that has been read and waits. Either may be NULL. */
GFile *ks_storage_get_opening (KsStorage *self);
GFile *ks_storage_get_waiting (KsStorage *self);
void ks_storage_open_waiting (KsStorage *self);

/* A document without edits is reloaded as soon as its file changes. One with edits is not, and then
 * it can be. Reloading is one step of the history. */
gboolean ks_storage_can_reload (KsStorage *self);
void ks_storage_reload (KsStorage *self);

/* Call it before an export to @file. If that is the document's own, the document is then all that
 * is left of the old text, and is not reloaded unasked. */
void ks_storage_expect_write (KsStorage *self, GFile *file);

/* Why the file can no longer be read, or NULL. */
const GError *ks_storage_get_disk_error (KsStorage *self);

/* See ks_file_watch_check(). */
void ks_storage_check_file (KsStorage *self);

/* Saves the pack as it is now; one save at a time. Unless it is to @overwrite, fails with
 * G_IO_ERROR_WRONG_ETAG if @file is the document's own and has changed on disk. */
void ks_storage_save (KsStorage *self, GFile *file, gboolean overwrite, KsStorageCallback callback,
                      GObject *caller);

/* A document's file: opens and saves on a worker, follows changes on disk, and knows
 * whether there is unsaved work.
 *
 * Read-only properties: modified, opening, waiting, can-reload and disk-error (its text).
 * Signals:
 *   work-changed               the pack was edited, replaced or saved
 *   text-read (GPtrArray *)    the document has a new text; the reader's warnings, as GErrors
 *   started                    it is another document, new or opened
 *   reloaded (guint)           it is now as on disk, and has so many boards fewer */

#pragma once

#include "solver/text/file/ks-files.h"
#include "ui/model/document/ks-document.h"
#include "ui/model/file/ks-recovery-file.h"

#define KS_TYPE_DOCUMENT_FILE (ks_document_file_get_type ())
G_DECLARE_FINAL_TYPE (KsDocumentFile, ks_document_file, KS, DOCUMENT_FILE, GObject)

/* How an open or a save ended: @error is NULL if it went well. */
typedef void (*KsDocumentFileCallback) (GObject *caller, GFile *file, const GError *error);

KsDocumentFile *ks_document_file_new (KsDocument *document);
KsDocument *ks_document_file_get_document (KsDocumentFile *self);

/* NULL for a document that has never had a file. */
GFile *ks_document_file_get_file (KsDocumentFile *self);
char *ks_document_file_dup_name (KsDocumentFile *self);

/* Whether @file is the document's own, or is being opened. */
gboolean ks_document_file_is_for (KsDocumentFile *self, GFile *file);

/* Whether there is a file that Save can write again. A pipe is none. */
gboolean ks_document_file_can_save (KsDocumentFile *self);

/* Whether the document holds something that its file does not. */
gboolean ks_document_file_is_modified (KsDocumentFile *self);
gboolean ks_document_file_is_saving (KsDocumentFile *self);

/* The reader's warnings, as GErrors, about text in the file that saving would drop. */
const GPtrArray *ks_document_file_get_warnings (KsDocumentFile *self);

/* Starts again with @pack, which it takes, and no file. */
void ks_document_file_start (KsDocumentFile *self, KsPack *pack);

/* Adds a board from elsewhere to the pack, or has it replace one that nobody has touched. */
void ks_document_file_adopt (KsDocumentFile *self, const KsEntry *entry);

/* The work as it stands, and starting again from such work, which counts as unsaved. */
KsWork ks_document_file_copy_work (KsDocumentFile *self);
void ks_document_file_restore_work (KsDocumentFile *self, const KsWork *work);

/* If it fails, the document stays as it was. So it does if it was edited meanwhile: then what was
 * read waits. A later open or start cancels it without a call. */
void ks_document_file_open (KsDocumentFile *self, GFile *file, KsDocumentFileCallback callback,
                            GObject *caller);
void ks_document_file_cancel_open (KsDocumentFile *self);

/* Has the file that is being read wait in any case, since the user has moved on. */
void ks_document_file_defer_open (KsDocumentFile *self);

/* The file that is being read, and the one that has been read and waits. Either may be NULL. */
GFile *ks_document_file_get_opening (KsDocumentFile *self);
GFile *ks_document_file_get_waiting (KsDocumentFile *self);
void ks_document_file_open_waiting (KsDocumentFile *self);

/* A document without edits is reloaded as soon as its file changes. One with edits is not, and then
 * it can be. Reloading is one step of the history. */
gboolean ks_document_file_can_reload (KsDocumentFile *self);
void ks_document_file_reload (KsDocumentFile *self);

/* Call it before an export to @file. If that is the document's own, the document is then all that
 * is left of the old text, and is not reloaded unasked. */
void ks_document_file_expect_write (KsDocumentFile *self, GFile *file);

/* Why the file can no longer be read, or NULL. */
const GError *ks_document_file_get_disk_error (KsDocumentFile *self);

/* See ks_file_watch_check(). */
void ks_document_file_check_file (KsDocumentFile *self);

/* Saves the pack as it is now; one save at a time. Unless it is to @overwrite, fails with
 * G_IO_ERROR_WRONG_ETAG if @file is the document's own and has changed on disk. */
void ks_document_file_save (KsDocumentFile *self, GFile *file, gboolean overwrite,
                            KsDocumentFileCallback callback, GObject *caller);

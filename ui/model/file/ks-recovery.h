/* Keeps a recovery file in step with a document's unsaved work, within a second and on a worker.
 * Emits "write-failed" (const char *) when it cannot. */

#pragma once

#include "ui/model/file/ks-document-file.h"
#include "ui/model/file/ks-recovery-file.h"

#define KS_TYPE_RECOVERY (ks_recovery_get_type ())
G_DECLARE_FINAL_TYPE (KsRecovery, ks_recovery, KS, RECOVERY, GObject)

/* Takes @file. */
KsRecovery *ks_recovery_new (KsDocumentFile *document_file, KsRecoveryFile *file);

/* Starts any write that is due now. It ends even if this object is unreferenced at once. */
void ks_recovery_flush (KsRecovery *self);

/* The work was saved or given up: the file goes, even if this object is unreferenced at once. */
void ks_recovery_close (KsRecovery *self);

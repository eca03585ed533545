/* Runs one Improve command on a document's board, on a worker, and applies it as one step. An edit
 * meanwhile cancels it.
 *
 * Properties:
 *   active              whether the board is being edited; a change cancels the command
 *   allows-extensions   whether the next command may paint tiles that the judge does not know
 *   can-start, running, fraction, message, has-message   read-only */

#pragma once

#include "solver/generate/improve/ks-improve.h"
#include "ui/model/document/ks-document.h"

#define KS_TYPE_IMPROVER (ks_improver_get_type ())
G_DECLARE_FINAL_TYPE (KsImprover, ks_improver, KS, IMPROVER, GObject)

KsImprover *ks_improver_new (KsDocument *document);

/* The board must be complete. */
void ks_improver_start (KsImprover *self, KsImprovement kind);
void ks_improver_cancel (KsImprover *self);

/* How the last one went, and the first of the squares (KsSquare) that it changed. Both last until
 * the next edit; the message may be NULL. */
const char *ks_improver_get_message (KsImprover *self);
const GArray *ks_improver_get_changed_squares (KsImprover *self);

/* The boards of all the files on a command line, one at a time. It reports errors and warnings
 * itself, each after the results that came before it. */

#pragma once

#include "app/cli/ks-cli.h"
#include "app/cli/ks-output.h"
#include "solver/ks-pack.h"

typedef struct KsInput KsInput;

/* Both must outlive it. @output is flushed before each read, so a pipe gets its answers. */
KsInput *ks_input_new (const KsOptions *options, KsOutput *output);
void ks_input_free (KsInput *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KsInput, ks_input_free)

/* The next board, which may be a draft. NULL at the end, and once reading or writing has failed. */
KsEntry *ks_input_next (KsInput *self);

/* Fails, reporting @error at the place of the latest board. */
void ks_input_refuse (KsInput *self, const GError *error);
gboolean ks_input_has_failed (const KsInput *self);

/* Where a command's results go: standard output as they come, or a file once they are whole. */

#pragma once

#include "app/cli/ks-messages.h"

typedef struct
{
  GString *text; /* Commands append their results here. */
  char *path;
  int failure; /* the errno of the first write that failed, or 0 */
} KsOutput;

/* NULL and "-" are standard output. */
KsOutput *ks_output_new (const char *path);

/* Without ks_output_finish(), a file stays as it was. */
void ks_output_free (KsOutput *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KsOutput, ks_output_free)

gboolean ks_output_is_terminal (const KsOutput *self);

/* Passes the results so far to standard output, if that is where they go. */
void ks_output_flush (KsOutput *self);

/* The same once there are enough for a write. Call it between the parts of a long result. */
void ks_output_spill (KsOutput *self);

/* Writes all that is left. If that fails it says why, unless the reader has just gone away. */
KsExit ks_output_finish (KsOutput *self);

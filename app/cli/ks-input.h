/* The files on a command line, and the boards in each. It reports errors and warnings itself, each
 * after the results that came before it. Most commands use it through ks-boards.h. */

#pragma once

#include "app/cli/ks-command.h"
#include "app/cli/ks-output.h"
#include "solver/text/ks-reader.h"

typedef struct
{
  /* Of the open file. */
  char *name;
  GInputStream *stream;
  KsReader *reader;

  guint64 n_failures; /* in all files */

  /* The rest is private. */
  const KsRules *rules;
  const char *const *paths; /* those not yet opened */
  KsOutput *output;
} KsInput;

/* Both must outlive it. @output is flushed before each read, so a pipe gets its answers. */
KsInput *ks_input_new (const KsOptions *options, KsOutput *output);
void ks_input_free (KsInput *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KsInput, ks_input_free)

/* Whether a file is left, and results can still be written. */
gboolean ks_input_has_next_file (const KsInput *self);
gboolean ks_input_open_next_file (KsInput *self);

/* The open file's next board, which may be a draft. NULL at its end, and once reading or writing
 * has failed. */
KsEntry *ks_input_next (KsInput *self);

/* Fails at the place of the latest board if that, which is @board, is a draft or too large. */
gboolean ks_input_check_complete (KsInput *self, const KsBoard *board);

/* Reports @error in the open file, and counts it. */
void ks_input_fail (KsInput *self, const GError *error);

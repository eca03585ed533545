/* Runs a user's program on one input, as a judge does, and leaves nothing of it running. This is no
 * sandbox. Only one thread may use it, and the process must start no other children meanwhile. */

#pragma once

#include <glib.h>

#define KS_RUN_MAX_OUTPUT (1 << 20)

typedef enum
{
  KS_RUN_EXITED,
  KS_RUN_KILLED, /* by a signal of its own making */
  KS_RUN_TIMED_OUT,
  KS_RUN_FLOODED, /* Its output passed the limit. */
} KsRunEnd;

typedef struct
{
  KsRunEnd end;
  int code; /* the exit status, or the signal */
  GTimeSpan duration;
  GString *output;
  GString *errors; /* the last of its standard error */
} KsRun;

/* From now on the process adopts its programs' orphans, and a signal that ends it first ends them.
 */
void ks_run_prepare (void);

/* @command is looked up in PATH. Fails, in G_SPAWN_ERROR, only if it cannot be started. */
KsRun *ks_run_new (const char *const *command, GBytes *input, GTimeSpan limit, GError **error);
void ks_run_free (KsRun *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KsRun, ks_run_free)

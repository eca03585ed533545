/* Stops work in the middle, at the same place on every run. A poll is a call of ours to
 * g_cancellable_is_cancelled() or g_cancellable_set_error_if_cancelled(), which the linker sends
 * here. g_get_monotonic_time() is replaced too, by a clock that gains a microsecond each poll. */

#pragma once

#include <gio/gio.h>

typedef enum
{
  KS_POLLS_OF_ALL_THREADS,
  KS_POLLS_OF_WORKERS, /* for a caller that only waits, and polls as often as real time has it */
} KsPollsCounted;

/* Sets the count and the clock to 0. Poll number @limit cancels @cancellable, which may be NULL.
 * From then on, a worker's poll waits until the cancellation or the deadline has reached it. */
void ks_polls_reset (KsPollsCounted counted, int limit, GCancellable *cancellable);

int ks_polls_get_count (void);

#include "tests/support/ks-polls.h"

gboolean __real_g_cancellable_is_cancelled (GCancellable *cancellable);
gboolean __real_g_cancellable_set_error_if_cancelled (GCancellable *cancellable, GError **error);
gboolean __wrap_g_cancellable_is_cancelled (GCancellable *cancellable);
gboolean __wrap_g_cancellable_set_error_if_cancelled (GCancellable *cancellable, GError **error);
gint64 __wrap_g_get_monotonic_time (void);

static struct
{
  KsPollsCounted counted;
  int limit;
  GCancellable *cancellable;
  GThread *caller;
  int count; /* atomic */
} polls;

void
ks_polls_reset (KsPollsCounted counted, int limit, GCancellable *cancellable)
{
  polls = (typeof (polls)){ counted, limit, cancellable, g_thread_self (), 0 };
}

int
ks_polls_get_count (void)
{
  return g_atomic_int_get (&polls.count);
}

static void
count_poll (GCancellable *polled)
{
  gboolean is_worker = g_thread_self () != polls.caller;

  if (polled == NULL || (polls.counted == KS_POLLS_OF_WORKERS && !is_worker))
    return;
  if (g_atomic_int_add (&polls.count, 1) + 1 < polls.limit)
    return;

  g_cancellable_cancel (polls.cancellable);
  while (is_worker && !__real_g_cancellable_is_cancelled (polled))
    g_thread_yield ();
}

gboolean
__wrap_g_cancellable_is_cancelled (GCancellable *cancellable)
{
  count_poll (cancellable);

  return __real_g_cancellable_is_cancelled (cancellable);
}

gboolean
__wrap_g_cancellable_set_error_if_cancelled (GCancellable *cancellable, GError **error)
{
  count_poll (cancellable);

  return __real_g_cancellable_set_error_if_cancelled (cancellable, error);
}

gint64
__wrap_g_get_monotonic_time (void)
{
  return ks_polls_get_count ();
}

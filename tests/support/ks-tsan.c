/* Lets ThreadSanitizer work with a GLib that was not built for it, and whose locks it cannot see.
 * The linker sends here each call by which we hand data to another thread, and it is annotated with
 * the order that GLib guarantees. A new kind of handover is reported as a race until it is added.
 *
 * Every load and store in our own code is checked. Those inside GLib, as in a GArray, are not. */

#include <gio/gio.h>
#include <glib/gstdio.h>

#define WRAP(name)                                                                                 \
  typeof (name) __real_##name;                                                                     \
  typeof (name) __wrap_##name

WRAP (g_task_run_in_thread);
WRAP (g_task_propagate_boolean);
WRAP (g_thread_pool_new);
WRAP (g_thread_pool_push);
WRAP (g_thread_pool_free);
WRAP (g_atomic_rc_box_release_full);
WRAP (g_close);

void __tsan_acquire (void *address);
void __tsan_release (void *address);
const char *__tsan_default_suppressions (void);

/* GLib's own calls to malloc(), memcpy() and the like, which its unseen locks put in order. */
const char *
__tsan_default_suppressions (void)
{
  return "called_from_lib:libglib-2.0.so\n"
         "called_from_lib:libgobject-2.0.so\n"
         "called_from_lib:libgio-2.0.so\n";
}

/* A task's thread comes after its start, and before its result. */

static void
run_task (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  GTaskThreadFunc func = g_object_get_data (G_OBJECT (task), "ks-thread-func");

  __tsan_acquire (task);
  func (task, source, data, cancellable);
  __tsan_release (task);
}

void
__wrap_g_task_run_in_thread (GTask *task, GTaskThreadFunc func)
{
  g_object_set_data (G_OBJECT (task), "ks-thread-func", func);
  __tsan_release (task);
  __real_g_task_run_in_thread (task, run_task);
}

gboolean
__wrap_g_task_propagate_boolean (GTask *task, GError **error)
{
  __tsan_acquire (task);

  return __real_g_task_propagate_boolean (task, error);
}

/* A pool's job comes after its push, and before the end of the pool. */

typedef struct
{
  GFunc func;
  gpointer user_data;
} PoolWork;

static void
run_pool_job (gpointer job, gpointer user_data)
{
  PoolWork *work = user_data;

  __tsan_acquire (job);
  work->func (job, work->user_data);
  __tsan_release (work);
}

GThreadPool *
__wrap_g_thread_pool_new (GFunc func, gpointer user_data, int max_threads, gboolean exclusive,
                          GError **error)
{
  PoolWork *work = g_memdup2 (&(PoolWork){ func, user_data }, sizeof (PoolWork));

  return __real_g_thread_pool_new (run_pool_job, work, max_threads, exclusive, error);
}

gboolean
__wrap_g_thread_pool_push (GThreadPool *pool, gpointer job, GError **error)
{
  __tsan_release (job);

  return __real_g_thread_pool_push (pool, job, error);
}

void
__wrap_g_thread_pool_free (GThreadPool *pool, gboolean immediate, gboolean wait)
{
  PoolWork *work = pool->user_data;

  g_assert_true (wait);
  __real_g_thread_pool_free (pool, immediate, wait);
  __tsan_acquire (work);
  g_free (work);
}

/* A box is cleared after every use of it. */

static _Thread_local GDestroyNotify clear_func;

static void
clear_box (gpointer box)
{
  __tsan_acquire (box);
  clear_func (box);
}

void
__wrap_g_atomic_rc_box_release_full (gpointer box, GDestroyNotify clear)
{
  clear_func = clear;
  __tsan_release (box);
  __real_g_atomic_rc_box_release_full (box, clear_box);
}

/* After a close that it did not see, the next file with that number would count as the same one. */
gboolean
__wrap_g_close (int fd, GError **error)
{
  g_assert_null (error);

  return close (fd) == 0;
}

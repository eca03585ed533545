#define _GNU_SOURCE /* for memfd_create() */

#include "solver/judge/ks-run.h"

#include "solver/judge/ks-children.h"

#include <errno.h>
#include <gio/gunixoutputstream.h>
#include <glib-unix.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>

#define KEPT_ERRORS 2000
#define READ_SIZE 65536

/* How soon an end is noticed that closes no pipe. */
#define POLL_MS 10
#define EXIT_POLL_MICROSECONDS 100

enum
{
  OUTPUT,
  ERRORS,
  N_PIPES,
};

static volatile sig_atomic_t is_running;
static volatile sig_atomic_t caught_signal;

/* Such as the reader of a shell's ">(…)". They are not ours to end. */
static GArray *inherited_children;

static void
end_by_signal (int number)
{
  signal (number, SIG_DFL);
  raise (number);
}

static void
signal_cb (int number)
{
  caught_signal = number;
  if (!is_running)
    end_by_signal (number);
}

void
ks_run_prepare (void)
{
  if (inherited_children != NULL)
    return;

  inherited_children = ks_list_children ();
  prctl (PR_SET_CHILD_SUBREAPER, 1);
  signal (SIGCHLD, SIG_DFL);
  signal (SIGINT, signal_cb);
  signal (SIGQUIT, signal_cb);
  signal (SIGTERM, signal_cb);
  if (signal (SIGHUP, signal_cb) == SIG_IGN) /* under nohup */
    signal (SIGHUP, SIG_IGN);
}

/* A file, unlike a pipe, never waits for a program that reads nothing. Returns NULL on failure. */
static GOutputStream *
store_input (GBytes *input, GError **error)
{
  int file = memfd_create ("input", MFD_CLOEXEC);
  g_autoptr (GOutputStream) stream = NULL;

  if (file < 0)
    {
      g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (errno), g_strerror (errno));
      return NULL;
    }

  stream = g_unix_output_stream_new (file, TRUE);
  if (!g_output_stream_write_all (stream, g_bytes_get_data (input, NULL), g_bytes_get_size (input),
                                  NULL, NULL, error))
    return NULL;

  lseek (file, 0, SEEK_SET);
  return g_steal_pointer (&stream);
}

/* Runs in the child. It may crash hundreds of times, which must leave no core files. */
static void
set_up_cb (gpointer user_data)
{
  setsid ();
  prctl (PR_SET_PDEATHSIG, SIGKILL);
  setrlimit (RLIMIT_CORE, &(struct rlimit){ 0, 0 });
  signal (SIGXFSZ, SIG_DFL);
}

/* Waits up to @milliseconds for the pipes, and returns whether either had anything. */
static gboolean
read_pipes (KsRun *self, GPollFD pipes[N_PIPES], int milliseconds)
{
  if (g_poll (pipes, N_PIPES, milliseconds) <= 0)
    return FALSE;

  for (int i = 0; i < N_PIPES; i++)
    {
      char buffer[READ_SIZE];
      gssize size = pipes[i].revents != 0 ? read (pipes[i].fd, buffer, sizeof buffer) : -1;

      if (size > 0)
        g_string_append_len (i == OUTPUT ? self->output : self->errors, buffer, size);
      else if (size == 0)
        close (g_steal_fd (&pipes[i].fd));
    }

  if (self->errors->len > KEPT_ERRORS)
    g_string_erase (self->errors, 0, (gssize) self->errors->len - KEPT_ERRORS);
  if (self->output->len > KS_RUN_MAX_OUTPUT)
    self->end = KS_RUN_FLOODED;

  return TRUE;
}

/* It leaves the process to be reaped, so that its id and that of its group are not reused yet. */
static gboolean
note_exit (KsRun *self, GPid pid)
{
  siginfo_t info = { 0 };

  if (waitid (P_PID, pid, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != pid)
    return FALSE;

  self->end = info.si_code == CLD_EXITED ? KS_RUN_EXITED : KS_RUN_KILLED;
  self->code = info.si_status;
  return TRUE;
}

static void
watch (KsRun *self, GPid pid, GPollFD pipes[N_PIPES], GTimeSpan limit)
{
  gint64 start = g_get_monotonic_time ();

  self->end = KS_RUN_TIMED_OUT;
  while (self->end == KS_RUN_TIMED_OUT && caught_signal == 0 && self->duration < limit &&
         !note_exit (self, pid))
    {
      if (pipes[OUTPUT].fd >= 0 || pipes[ERRORS].fd >= 0)
        read_pipes (self, pipes, POLL_MS);
      else
        g_usleep (EXIT_POLL_MICROSECONDS + self->duration / 100);
      self->duration = g_get_monotonic_time () - start;
    }

  kill (-pid, SIGKILL);
  waitpid (pid, NULL, 0);
  ks_end_descendants (inherited_children);

  while (self->end != KS_RUN_FLOODED && read_pipes (self, pipes, 0))
    continue;
  for (int i = 0; i < N_PIPES; i++)
    if (pipes[i].fd >= 0)
      close (pipes[i].fd);
}

KsRun *
ks_run_new (const char *const *command, GBytes *input, GTimeSpan limit, GError **error)
{
  g_autoptr (GOutputStream) file = store_input (input, error);
  GPollFD pipes[N_PIPES] = { { .events = G_IO_IN }, { .events = G_IO_IN } };
  KsRun *self = NULL;
  GPid pid;

  if (file == NULL)
    return NULL;

  is_running = TRUE;
  if (g_spawn_async_with_pipes_and_fds (
          NULL, command, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD, set_up_cb, NULL,
          g_unix_output_stream_get_fd (G_UNIX_OUTPUT_STREAM (file)), -1, -1, NULL, NULL, 0, &pid,
          NULL, &pipes[OUTPUT].fd, &pipes[ERRORS].fd, error))
    {
      self = g_new (KsRun, 1);
      *self = (KsRun){ .output = g_string_new (NULL), .errors = g_string_new (NULL) };
      watch (self, pid, pipes, limit);
    }
  is_running = FALSE;

  if (caught_signal != 0)
    end_by_signal (caught_signal);

  return self;
}

void
ks_run_free (KsRun *self)
{
  g_string_free (self->output, TRUE);
  g_string_free (self->errors, TRUE);
  g_free (self);
}

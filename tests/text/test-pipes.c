/* Loading from and saving to a named pipe, whose other end may never come. */

#include "solver/text/file/ks-files.h"
#include "tests/support/ks-test-folder.h"

#include <fcntl.h>
#include <poll.h>

#define BOARD "1 2\nSG\n"

/* What happens once, when the code under test begins to wait. */
static struct
{
  GCancellable *to_cancel;
  GFile *to_write;
} on_wait;

static void
begin_waiting (void)
{
  g_autoptr (GBytes) text = g_bytes_new_static (BOARD, strlen (BOARD));
  GFile *file = g_steal_pointer (&on_wait.to_write);

  g_cancellable_cancel (g_steal_pointer (&on_wait.to_cancel));
  if (file != NULL)
    g_assert_true (ks_replace_file (file, text, NULL, NULL, NULL, NULL));
}

/* These two take the place of GLib's, also for GIO's streams. */
void
g_usleep (gulong microseconds)
{
  begin_waiting ();
}

int
g_poll (GPollFD *fds, guint nfds, int timeout)
{
  if (poll ((struct pollfd *) fds, nfds, 0) == 0)
    begin_waiting ();

  return poll ((struct pollfd *) fds, nfds, timeout);
}

static void
check_cancelled (gboolean saves, gboolean has_other_end)
{
  g_autoptr (GFile) file = g_file_new_for_path ("pipe");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GBytes) text = g_bytes_new_take (g_malloc0 (1 << 21), 1 << 21);
  g_autoptr (GError) error = NULL;
  int other_end = has_other_end ? g_open ("pipe", O_RDWR, 0) : -1;

  on_wait.to_cancel = cancellable;
  if (saves)
    g_assert_false (ks_replace_file (file, text, NULL, NULL, cancellable, &error));
  else
    g_assert_null (ks_load_file (file, NULL, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);

  if (has_other_end)
    g_assert_no_errno (close (other_end));
}

static void
test_cancel (KsTestFolder *folder, gconstpointer data)
{
  g_assert_no_errno (mkfifo ("pipe", 0600));
  check_cancelled (FALSE, FALSE);
  check_cancelled (FALSE, TRUE);
  check_cancelled (TRUE, FALSE);
  check_cancelled (TRUE, TRUE);
}

static void
test_late_writer (KsTestFolder *folder, gconstpointer data)
{
  g_autoptr (GFile) file = g_file_new_for_path ("pipe");
  g_autoptr (KsLoaded) loaded = NULL;

  g_assert_no_errno (mkfifo ("pipe", 0600));
  on_wait.to_write = file;
  loaded = ks_load_file (file, NULL, NULL, NULL);

  g_assert_nonnull (loaded);
  g_assert_cmpint (ks_pack_get (loaded->pack, 0)->board->columns, ==, 2);
  g_assert_null (loaded->etag);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ks_test_add_in_folder ("/pipes/cancel", NULL, test_cancel);
  ks_test_add_in_folder ("/pipes/late-writer", NULL, test_late_writer);

  return g_test_run ();
}

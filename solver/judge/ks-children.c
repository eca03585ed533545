#include "solver/judge/ks-children.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

/* @name is that of a folder in /proc. Returns 0 if it is no process's. */
static GPid
read_parent (const char *name)
{
  g_autofree char *path = g_build_filename ("/proc", name, "stat", NULL);
  g_autofree char *text = NULL;
  const char *name_end;

  if (!g_ascii_isdigit (*name) || !g_file_get_contents (path, &text, NULL, NULL))
    return 0;

  /* It reads "id (name) state parent …", and the name may hold anything. */
  name_end = strrchr (text, ')');

  return name_end != NULL ? (GPid) g_ascii_strtoll (name_end + strlen (") S"), NULL, 10) : 0;
}

GArray *
ks_list_children (void)
{
  GArray *children = g_array_new (FALSE, FALSE, sizeof (GPid));
  gboolean has_any = waitid (P_ALL, 0, &(siginfo_t){ 0 }, WEXITED | WNOHANG | WNOWAIT) == 0;
  g_autoptr (GDir) processes = has_any ? g_dir_open ("/proc", 0, NULL) : NULL;

  for (const char *name; processes != NULL && (name = g_dir_read_name (processes)) != NULL;)
    if (read_parent (name) == getpid ())
      g_array_append_vals (children, &(GPid){ (GPid) g_ascii_strtoll (name, NULL, 10) }, 1);

  return children;
}

static gboolean
contains (const GArray *pids, GPid pid)
{
  for (guint i = 0; i < pids->len; i++)
    if (g_array_index (pids, GPid, i) == pid)
      return TRUE;

  return FALSE;
}

void
ks_end_descendants (const GArray *spared)
{
  for (gboolean has_ended_one = TRUE; has_ended_one;)
    {
      g_autoptr (GArray) children = ks_list_children ();

      has_ended_one = FALSE;
      for (guint i = 0; i < children->len; i++)
        {
          GPid pid = g_array_index (children, GPid, i);

          if (!contains (spared, pid) && kill (pid, SIGKILL) == 0)
            has_ended_one |= waitpid (pid, NULL, 0) == pid;
        }
    }
}

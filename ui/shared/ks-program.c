#include "ui/shared/ks-program.h"

char *
ks_program_build_path (const char *relative)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = g_path_get_dirname (program != NULL ? program : ".");

  return g_build_filename (folder, relative, NULL);
}

char *
ks_program_find (const char *const *nearby, GFileTest test, const char *installed)
{
  for (; *nearby != NULL; nearby++)
    {
      g_autofree char *path = ks_program_build_path (*nearby);

      if (g_file_test (path, test))
        return g_steal_pointer (&path);
    }

  return g_strdup (installed);
}

/* Gives the fuzz target its seeds and its past findings, with no need for libFuzzer. */

#include "tests/fuzz/fuzz-reader.h"

#include <glib.h>

static void
test_folder (gconstpointer name)
{
  g_autofree char *folder = g_test_build_filename (G_TEST_DIST, name, NULL);
  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);
  int count = 0;

  g_assert_nonnull (files);
  for (const char *file; (file = g_dir_read_name (files)) != NULL; count++)
    {
      g_autofree char *path = g_build_filename (folder, file, NULL);
      g_autofree char *text = NULL;
      gsize size;

      g_test_message ("%s", file);
      g_assert_true (g_file_get_contents (path, &text, &size, NULL));
      LLVMFuzzerTestOneInput ((const uint8_t *) text, size);
    }
  g_assert_cmpint (count, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_data_func ("/fuzz/ordinary", "text/cases/ordinary", test_folder);
  g_test_add_data_func ("/fuzz/refused", "text/cases/refused", test_folder);
  g_test_add_data_func ("/fuzz/seeds", "fuzz/seeds", test_folder);
  g_test_add_data_func ("/fuzz/stored", "stored", test_folder);
  g_test_add_data_func ("/fuzz/findings", "fuzz/findings", test_folder);

  return g_test_run ();
}

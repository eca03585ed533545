/* Saving to a file that is not local. A GFile that passes each call to a local one stands in. */

#include "solver/text/file/ks-files.h"
#include "tests/support/ks-test-folder.h"

#define NEW "1 3\nS.G\n"

#define KS_TYPE_REMOTE (ks_remote_get_type ())
G_DECLARE_FINAL_TYPE (KsRemote, ks_remote, KS, REMOTE, GObject)

struct _KsRemote
{
  GObject parent_instance;

  GFile *local;
  gboolean drops_connection;
};

static gboolean
is_native (GFile *file)
{
  return FALSE;
}

static char *
get_uri (GFile *file)
{
  return g_strdup ("remote:///pack");
}

static GFileInfo *
query_info (GFile *file, const char *attributes, GFileQueryInfoFlags flags,
            GCancellable *cancellable, GError **error)
{
  return g_file_query_info (KS_REMOTE (file)->local, attributes, flags, cancellable, error);
}

static GFileInputStream *
read_file (GFile *file, GCancellable *cancellable, GError **error)
{
  return g_file_read (KS_REMOTE (file)->local, cancellable, error);
}

static GFileOutputStream *
replace (GFile *file, const char *etag, gboolean backup, GFileCreateFlags flags,
         GCancellable *cancellable, GError **error)
{
  KsRemote *self = KS_REMOTE (file);
  GFileOutputStream *stream = g_file_replace (self->local, etag, backup, flags, cancellable, error);

  if (self->drops_connection)
    g_output_stream_close (G_OUTPUT_STREAM (stream), NULL, NULL);

  return stream;
}

static void
file_init (GFileIface *iface)
{
  iface->is_native = is_native;
  iface->get_uri = get_uri;
  iface->get_parse_name = get_uri;
  iface->query_info = query_info;
  iface->read_fn = read_file;
  iface->replace = replace;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (KsRemote, ks_remote, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_FILE, file_init))

static void
ks_remote_class_init (KsRemoteClass *klass)
{
}

static void
ks_remote_init (KsRemote *self)
{
}

static void
test_remote (KsTestFolder *folder, gconstpointer data)
{
  g_autoptr (GFile) local = g_file_new_for_path ("pack");
  g_autoptr (KsRemote) remote = g_object_new (KS_TYPE_REMOTE, NULL);
  g_autoptr (GBytes) text = g_bytes_new_static (NEW, strlen (NEW));
  g_autoptr (KsLoaded) loaded = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (GDir) copies = NULL;
  g_autofree char *etag = NULL;
  g_autofree char *copy = NULL;

  remote->local = local;
  g_assert_true (g_file_set_contents ("pack", "1 2\nSG\n", -1, NULL));
  loaded = ks_load_file (G_FILE (remote), NULL, NULL, NULL);
  g_assert_true (ks_replace_file (G_FILE (remote), text, loaded->etag, &etag, NULL, NULL));
  ks_assert_file_holds ("pack", NEW);
  g_assert_false (ks_replace_file (G_FILE (remote), text, loaded->etag, NULL, NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  g_clear_error (&error);
  g_assert_cmpint (ks_test_count_files (KS_TEST_COPIES), ==, 0);

  remote->drops_connection = TRUE;
  g_assert_false (ks_replace_file (G_FILE (remote), text, etag, NULL, NULL, &error));
  copies = g_dir_open (KS_TEST_COPIES, 0, NULL);
  copy = g_build_filename (KS_TEST_COPIES, g_dir_read_name (copies), NULL);
  ks_assert_file_holds (copy, NEW);
  g_assert_nonnull (strstr (error->message, copy));

  remote->drops_connection = FALSE;
  g_assert_true (ks_replace_file (G_FILE (remote), text, NULL, NULL, NULL, NULL));
  g_assert_cmpint (ks_test_count_files (KS_TEST_COPIES), ==, 0);
}

int
main (int argc, char **argv)
{
  ks_test_keep_state_in_folder ();
  g_test_init (&argc, &argv, NULL);
  ks_test_add_in_folder ("/remote/save", NULL, test_remote);

  return g_test_run ();
}

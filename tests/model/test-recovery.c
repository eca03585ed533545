#include "tests/model/ks-test-document.h"
#include "tests/support/ks-test-folder.h"
#include "ui/model/file/ks-recovery.h"

static guint
count_orphans (void)
{
  g_autoptr (GPtrArray) orphans = ks_recovery_file_claim_orphans (".");

  return orphans->len;
}

static gboolean
folder_is_empty (void)
{
  return ks_test_count_files (".") == 0;
}

static KsRecovery *
edit_and_wait (KsDocumentFile *document_file)
{
  KsRecovery *recovery = ks_recovery_new (document_file, ks_recovery_file_new ("."));

  ks_test_paint (ks_document_file_get_document (document_file), 0, 1, KS_TILE_SPECIAL);
  ks_test_wait_until (!folder_is_empty ());
  ks_job_wait_for_all ();

  return recovery;
}

static KsWork
read_only_orphan (void)
{
  g_autoptr (GPtrArray) orphans = ks_recovery_file_claim_orphans (".");
  KsWork work = { 0 };

  g_assert_cmpuint (orphans->len, ==, 1);
  g_assert_true (ks_recovery_file_read (orphans->pdata[0], &work, NULL));

  return work;
}

static void
test_survives_its_owner (KsTestFolder *folder, gconstpointer data)
{
  g_autoptr (KsDocument) document = ks_document_new (ks_test_pack ("S.G"));
  g_autoptr (KsDocumentFile) document_file = ks_document_file_new (document);
  KsRecovery *recovery = edit_and_wait (document_file);
  KsWork work;

  g_assert_cmpuint (count_orphans (), ==, 0);
  g_assert_finalize_object (recovery);

  ks_document_file_start (document_file, ks_test_pack ("YT"));
  work = read_only_orphan ();
  ks_document_file_restore_work (document_file, &work);
  ks_work_clear (&work);
  ks_assert_board (ks_document_get_board (document), "SRG");
  g_assert_true (ks_document_file_is_modified (document_file));
}

static void
test_goes_with_the_work (KsTestFolder *folder, gconstpointer closes)
{
  g_autoptr (KsDocument) document = ks_document_new (ks_test_pack ("S.G"));
  g_autoptr (KsDocumentFile) document_file = ks_document_file_new (document);
  g_autoptr (KsRecovery) recovery = edit_and_wait (document_file);

  if (closes != NULL)
    ks_recovery_close (recovery);
  else
    ks_document_undo (document);

  g_clear_object (&recovery);
  ks_job_wait_for_all ();
  g_assert_true (folder_is_empty ());
}

static void
test_stored_sample (KsTestFolder *folder, gconstpointer data)
{
  g_autofree char *text = NULL;
  KsWork work;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "stored", "recovery-1.kshift", NULL), &text, NULL, NULL));
  g_assert_true (g_file_set_contents ("work.kshift", text, -1, NULL));
  work = read_only_orphan ();

  g_assert_cmpstr (g_file_peek_path (work.file), ==, "/boards/my pack.kshift");
  g_assert_cmpstr (work.etag, ==, "1700000000:0");
  g_assert_cmpstr (work.pack->title, ==, "Mine");
  g_assert_cmpstr (ks_pack_get (work.pack, work.position)->title, ==, "Draft");
  g_assert_true (ks_pack_get (work.pack, 1)->board->rules == ks_rules_tank ());
  ks_work_clear (&work);
}

#define HEADING "# knightshift-recovery-1: 0  \n"

/* Checks that the folder's one file cannot be read for @cause, and is then called @name. */
static void
check_unreadable (const char *cause, const char *name)
{
  g_autoptr (GPtrArray) orphans = ks_recovery_file_claim_orphans (".");
  g_autoptr (GError) error = NULL;
  g_autofree char *message = NULL;
  KsWork work = { 0 };

  g_assert_cmpuint (orphans->len, ==, 1);
  g_assert_false (ks_recovery_file_read (orphans->pdata[0], &work, &error));
  message = ks_recovery_file_give_up (orphans->pdata[0], error);

  g_assert_nonnull (strstr (message, cause));
  g_assert_nonnull (strstr (message, name));
  g_assert_true (g_file_test (name, G_FILE_TEST_EXISTS));
  g_assert_cmpint (ks_test_count_files ("."), ==, 1);
}

static void
test_damaged (KsTestFolder *folder, gconstpointer text)
{
  g_assert_true (g_file_set_contents ("work.kshift", text, -1, NULL));
  check_unreadable ("is damaged", "work.kshift.damaged");
  g_assert_cmpuint (count_orphans (), ==, 0);
  ks_assert_file_holds ("work.kshift.damaged", text);
}

static void
test_later_version (KsTestFolder *folder, gconstpointer text)
{
  g_assert_true (g_file_set_contents ("work.kshift", text, -1, NULL));
  check_unreadable ("later version", "work.kshift");
  ks_assert_file_holds ("work.kshift", text);
}

static void
test_no_permission (KsTestFolder *folder, gconstpointer data)
{
  if (!ks_test_become_ordinary_user ())
    return;

  g_assert_true (g_file_set_contents ("work.kshift", HEADING "1 2 SG", -1, NULL));
  g_assert_no_errno (g_chmod ("work.kshift", 0));
  check_unreadable (g_strerror (EACCES), "work.kshift");
}

static void
test_past_limits (KsTestFolder *folder, gconstpointer data)
{
  g_autofree char *title = g_strnfill (40 << 20, 'a');
  g_autofree char *text = g_strconcat (HEADING "# title: ", title, "\n1 2 SG", NULL);
  g_autoptr (KsPack) pack = ks_test_pack ("S.G");
  KsRecoveryFile *file = ks_recovery_file_new (".");
  g_autoptr (GError) error = NULL;

  pack->title = g_steal_pointer (&title);
  g_assert_false (ks_recovery_file_write (file, &(KsWork){ .pack = pack }, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE);
  g_assert_true (folder_is_empty ());
  ks_recovery_file_free (file);

  g_assert_true (g_file_set_contents ("work.kshift", text, -1, NULL));
  check_unreadable ("16 MiB", "work.kshift");
  g_assert_no_errno (truncate ("work.kshift", 513 << 20));
  check_unreadable ("512 MiB", "work.kshift");
}

static void
test_abandoned_files (KsTestFolder *folder, gconstpointer data)
{
  g_autoptr (GPtrArray) living = NULL;

  g_assert_true (g_file_set_contents ("living.kshift", HEADING "1 2 SG", -1, NULL));
  living = ks_recovery_file_claim_orphans (".");
  g_assert_true (g_file_set_contents ("living.kshift.AB12CD", "", -1, NULL));
  g_assert_true (g_file_set_contents ("gone.kshift.AB12CD", "", -1, NULL));
  g_assert_true (g_file_set_contents ("other.kshift.lock", "", -1, NULL));

  g_assert_cmpuint (count_orphans (), ==, 0);
  ks_assert_file_holds ("living.kshift.AB12CD", "");
  ks_assert_file_holds ("living.kshift.lock", "");
  g_assert_cmpint (ks_test_count_files ("."), ==, 3);

  g_ptr_array_set_size (living, 0);
  g_assert_cmpuint (count_orphans (), ==, 1);
  g_assert_false (g_file_test ("living.kshift.AB12CD", G_FILE_TEST_EXISTS));
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  ks_test_add_in_folder ("/recovery/survives-its-owner", NULL, test_survives_its_owner);
  ks_test_add_in_folder ("/recovery/goes-when-closed", "yes", test_goes_with_the_work);
  ks_test_add_in_folder ("/recovery/goes-when-undone", NULL, test_goes_with_the_work);
  ks_test_add_in_folder ("/recovery/stored-sample", NULL, test_stored_sample);
  ks_test_add_in_folder ("/recovery/empty", "", test_damaged);
  ks_test_add_in_folder ("/recovery/cut-short", HEADING "2 2\nSG\n", test_damaged);
  ks_test_add_in_folder ("/recovery/later-version", "# knightshift-recovery-2: 0  \n1 2 SG",
                         test_later_version);
  ks_test_add_in_folder ("/recovery/version-ten", "# knightshift-recovery-10:", test_later_version);
  ks_test_add_in_folder ("/recovery/no-permission", NULL, test_no_permission);
  ks_test_add_in_folder ("/recovery/past-limits", NULL, test_past_limits);
  ks_test_add_in_folder ("/recovery/abandoned-files", NULL, test_abandoned_files);

  return ks_test_run_with_jobs ();
}

#include "tests/model/ks-test-document.h"
#include "tests/support/ks-test-folder.h"
#include "ui/model/ks-recovery.h"

static guint
count_orphans (void)
{
  g_autoptr (GPtrArray) orphans = ks_rescue_file_claim_orphans (".");

  return orphans->len;
}

static gboolean
folder_is_empty (void)
{
  g_autoptr (GDir) files = g_dir_open (".", 0, NULL);

  return g_dir_read_name (files) == NULL;
}

static KsRecovery *
edit_and_wait (KsStorage *storage)
{
  KsRecovery *recovery = ks_recovery_new (storage, ks_rescue_file_new ("."));

  ks_test_paint (ks_storage_get_document (storage), 0, 1, KS_TILE_SPECIAL);
  ks_test_wait_until (!folder_is_empty ());
  ks_job_wait_for_all ();

  return recovery;
}

static KsWork
read_only_orphan (void)
{
  g_autoptr (GPtrArray) orphans = ks_rescue_file_claim_orphans (".");
  KsWork work = { 0 };

  g_assert_cmpuint (orphans->len, ==, 1);
  g_assert_true (ks_rescue_file_read (orphans->pdata[0], &work, NULL));

  return work;
}

static void
test_survives_its_owner (KsTestFolder *folder, gconstpointer data)
{
  g_autoptr (KsDocument) document = ks_document_new (ks_test_pack ("S.G"));
  g_autoptr (KsStorage) storage = ks_storage_new (document);
  KsRecovery *recovery = edit_and_wait (storage);
  KsWork work;

  g_assert_cmpuint (count_orphans (), ==, 0);
  g_assert_finalize_object (recovery);

  ks_storage_start (storage, ks_test_pack ("YT"));
  work = read_only_orphan ();
  ks_storage_restore_work (storage, &work);
  ks_work_clear (&work);
  ks_assert_board (ks_document_get_board (document), "SRG");
  g_assert_true (ks_storage_is_modified (storage));
}

static void
test_goes_with_the_work (KsTestFolder *folder, gconstpointer closes)
{
  g_autoptr (KsDocument) document = ks_document_new (ks_test_pack ("S.G"));
  g_autoptr (KsStorage) storage = ks_storage_new (document);
  g_autoptr (KsRecovery) recovery = edit_and_wait (storage);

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
  g_assert_true (ks_pack_get (work.pack, 1)->board->rules == &ks_tank_rules);
  ks_work_clear (&work);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  ks_test_add_in_folder ("/recovery/survives-its-owner", NULL, test_survives_its_owner);
  ks_test_add_in_folder ("/recovery/goes-when-closed", "yes", test_goes_with_the_work);
  ks_test_add_in_folder ("/recovery/goes-when-undone", NULL, test_goes_with_the_work);
  ks_test_add_in_folder ("/recovery/stored-sample", NULL, test_stored_sample);

  return ks_test_run_with_jobs ();
}

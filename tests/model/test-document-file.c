#include "tests/model/ks-test-document.h"
#include "tests/support/ks-test-folder.h"
#include "ui/model/ks-shown.h"

#include <utime.h>

static GError *last_error;

static void
ended_cb (GObject *caller, GFile *file, const GError *error)
{
  g_clear_error (&last_error);
  last_error = error != NULL ? g_error_copy (error) : NULL;
}

static KsDocumentFile *
open_text (const char *text)
{
  g_autoptr (KsDocument) document = ks_document_new (ks_test_pack ("SG"));
  g_autoptr (GFile) file = g_file_new_for_path ("pack.kshift");
  KsDocumentFile *document_file = ks_document_file_new (document);

  g_assert_true (g_file_set_contents ("pack.kshift", text, -1, NULL));
  ks_document_file_open (document_file, file, ended_cb, G_OBJECT (document_file));
  ks_job_wait_for_all ();

  return document_file;
}

static void
begin_save (KsDocumentFile *document_file, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  ks_document_file_save (document_file, file, FALSE, ended_cb, G_OBJECT (document_file));
}

static void
assert_file (const char *expected)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents ("pack.kshift", &text, NULL, NULL));
  g_assert_cmpstr (text, ==, expected);
}

static void
test_keeps_every_board (KsTestFolder *folder, gconstpointer data)
{
  g_autoptr (KsDocumentFile) document_file = open_text ("# mood: calm\n1 3\nS.G\n\n1 3\nYET\n");
  KsDocument *document = ks_document_file_get_document (document_file);

  g_assert_false (ks_document_file_is_modified (document_file));
  ks_document_set_position (document, 1);
  ks_test_paint (document, 0, 1, KS_TILE_SPECIAL);
  g_assert_true (ks_document_file_is_modified (document_file));

  begin_save (document_file, "pack.kshift");
  ks_job_wait_for_all ();
  g_assert_no_error (last_error);
  g_assert_false (ks_document_file_is_modified (document_file));
  assert_file ("# mood: calm\n1 3\nS.G\n\n1 3\nYBT\n");
}

static void
test_edit_during_save (KsTestFolder *folder, gconstpointer data)
{
  g_autoptr (KsDocumentFile) document_file = open_text ("1 3\nS.G\n");
  KsDocument *document = ks_document_file_get_document (document_file);

  begin_save (document_file, "pack.kshift");
  ks_test_paint (document, 0, 1, KS_TILE_SPECIAL);
  ks_job_wait_for_all ();
  g_assert_true (ks_document_file_is_modified (document_file));
  assert_file ("1 3\nS.G\n");

  ks_document_undo (document);
  g_assert_false (ks_document_file_is_modified (document_file));
}

static void
test_failed_save (KsTestFolder *folder, gconstpointer data)
{
  g_autoptr (KsDocumentFile) document_file = open_text ("1 3\nS.G\n");
  g_autofree char *name = NULL;

  ks_test_paint (ks_document_file_get_document (document_file), 0, 1, KS_TILE_SPECIAL);
  begin_save (document_file, "nowhere/other.kshift");
  ks_job_wait_for_all ();

  g_assert_error (last_error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
  g_assert_true (ks_document_file_is_modified (document_file));
  name = ks_document_file_dup_name (document_file);
  g_assert_cmpstr (name, ==, "pack.kshift");
}

static void
test_changed_on_disk (KsTestFolder *folder, gconstpointer data)
{
  g_autoptr (KsDocumentFile) document_file = open_text ("1 3\nS.G\n");

  g_assert_true (g_file_set_contents ("pack.kshift", "1 2\nSG\n", -1, NULL));
  g_assert_no_errno (g_utime ("pack.kshift", &(struct utimbuf){ 1, 1 }));
  begin_save (document_file, "pack.kshift");
  ks_job_wait_for_all ();

  g_assert_error (last_error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  assert_file ("1 2\nSG\n");
}

static void
test_failed_open (KsTestFolder *folder, gconstpointer data)
{
  g_autoptr (KsDocumentFile) document_file = open_text ("1 3\nS.\n");

  g_assert_nonnull (last_error);
  g_assert_null (ks_document_file_get_file (document_file));
  ks_assert_board (ks_document_get_board (ks_document_file_get_document (document_file)), "SG");
}

/* Writes the file as a program would that keeps its time. */
static void
change_on_disk (KsDocumentFile *document_file, const char *text)
{
  g_assert_true (g_file_set_contents ("pack.kshift", text, -1, NULL));
  g_assert_no_errno (g_utime ("pack.kshift", &(struct utimbuf){ 1, 1 }));
  ks_document_file_check_file (document_file);
  ks_job_wait_for_all ();
}

static void
test_reload (KsTestFolder *folder, gconstpointer data)
{
  g_autoptr (KsDocumentFile) document_file = open_text ("# pack: A\n# top\n\n1 3\nS.G\n\n# end\n");
  KsDocument *document = ks_document_file_get_document (document_file);

  change_on_disk (document_file, "1 2\nSG\n");
  change_on_disk (document_file, "1 4\nS..G\n");
  ks_assert_board (ks_document_get_board (document), "S..G");
  g_assert_null (ks_document_get_pack (document)->title);
  g_assert_false (ks_document_file_is_modified (document_file));

  /* Other bytes for the same pack are no step. */
  change_on_disk (document_file, "1 4\r\nS..G\r\n");
  ks_document_undo (document);
  ks_document_undo (document);
  g_assert_false (ks_document_can_undo (document));

  begin_save (document_file, "pack.kshift");
  ks_job_wait_for_all ();
  g_assert_no_error (last_error);
  assert_file ("# pack: A\n# top\n\n1 3\nS.G\n\n# end\n");
}

static void
test_reload_spares_a_stroke (KsTestFolder *folder, gconstpointer data)
{
  g_autoptr (KsDocumentFile) document_file = open_text ("1 3\nS.G\n");
  g_autoptr (KsBoard) painted = ks_test_board ("SRG");
  KsDocument *document = ks_document_file_get_document (document_file);

  ks_document_preview (document, painted);
  change_on_disk (document_file, "1 2\nSG\n");
  ks_assert_board (ks_document_get_board (document), "SRG");
  g_assert_true (ks_document_file_can_reload (document_file));

  ks_document_file_reload (document_file);
  ks_assert_board (ks_document_get_board (document), "SG");
  g_assert_false (ks_document_file_is_modified (document_file));
}

static void
test_unreadable_on_disk (KsTestFolder *folder, gconstpointer data)
{
  g_autoptr (KsDocumentFile) document_file = open_text ("1 3\nS.G\n");

  change_on_disk (document_file, "1 3\nS.\n");
  ks_assert_board (ks_document_get_board (ks_document_file_get_document (document_file)), "S.G");
  g_assert_nonnull (ks_document_file_get_disk_error (document_file));
  g_assert_true (ks_document_file_is_modified (document_file));

  change_on_disk (document_file, "1 3\nS.G\n");
  g_assert_false (ks_document_file_is_modified (document_file));
}

static void
test_edit_during_open (KsTestFolder *folder, gconstpointer data)
{
  g_autoptr (KsDocumentFile) document_file = open_text ("1 3\nS.G\n");
  g_autoptr (GFile) file = g_file_new_for_path ("other.kshift");
  KsDocument *document = ks_document_file_get_document (document_file);

  g_assert_true (g_file_set_contents ("other.kshift", "1 2\nYT\n", -1, NULL));
  ks_document_file_open (document_file, file, ended_cb, G_OBJECT (document_file));
  ks_test_paint (document, 0, 1, KS_TILE_SPECIAL);
  ks_job_wait_for_all ();
  ks_assert_board (ks_document_get_board (document), "SRG");
  g_assert_true (ks_document_file_get_waiting (document_file) == file);

  ks_document_file_open_waiting (document_file);
  ks_assert_board (ks_document_get_board (document), "YT");
  g_assert_true (ks_document_file_get_file (document_file) == file);
}

static void
count_cb (int *count)
{
  (*count)++;
}

static void
test_notifies_only_changes (KsTestFolder *folder, gconstpointer data)
{
  g_autoptr (KsDocument) document = ks_document_new (ks_test_pack ("SG"));
  g_autoptr (KsDocumentFile) document_file = ks_document_file_new (document);
  int n_edits = 0;
  int n_notifications = 0;

  g_signal_connect_swapped (document_file, "work-changed", G_CALLBACK (count_cb), &n_edits);
  g_signal_connect_swapped (document_file, "notify", G_CALLBACK (count_cb), &n_notifications);
  ks_document_set_details (document, &(KsEntry){ .title = (char *) "One" }, NULL);
  ks_document_set_details (document, &(KsEntry){ .title = (char *) "Two" }, NULL);
  g_assert_cmpint (n_edits, ==, 2);
  g_assert_cmpint (n_notifications, ==, 1);

  ks_document_undo (document);
  ks_document_undo (document);
  g_assert_cmpint (n_notifications, ==, 2);
}

static void
test_title_as_file_name (KsTestFolder *folder, gconstpointer data)
{
  g_autoptr (KsDocument) document = ks_document_new (ks_test_pack ("SG"));
  g_autoptr (KsDocumentFile) document_file = ks_document_file_new (document);
  g_autoptr (KsProgress) progress = ks_progress_new ("progress.ini");
  g_autoptr (KsShown) shown = ks_shown_new (document_file, progress);
  g_autofree char *name = NULL;

  ks_document_set_details (document, &(KsEntry){ .title = (char *) "../a\nb" }, NULL);
  name = ks_shown_suggest_name (shown, "txt");
  g_assert_cmpstr (name, ==, "_.-a-b.txt");
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  ks_test_add_in_folder ("/document-file/keeps-every-board", NULL, test_keeps_every_board);
  ks_test_add_in_folder ("/document-file/edit-during-save", NULL, test_edit_during_save);
  ks_test_add_in_folder ("/document-file/failed-save", NULL, test_failed_save);
  ks_test_add_in_folder ("/document-file/changed-on-disk", NULL, test_changed_on_disk);
  ks_test_add_in_folder ("/document-file/failed-open", NULL, test_failed_open);
  ks_test_add_in_folder ("/document-file/reload", NULL, test_reload);
  ks_test_add_in_folder ("/document-file/reload-spares-a-stroke", NULL,
                         test_reload_spares_a_stroke);
  ks_test_add_in_folder ("/document-file/unreadable-on-disk", NULL, test_unreadable_on_disk);
  ks_test_add_in_folder ("/document-file/edit-during-open", NULL, test_edit_during_open);
  ks_test_add_in_folder ("/document-file/notifies-only-changes", NULL, test_notifies_only_changes);
  ks_test_add_in_folder ("/document-file/title-as-file-name", NULL, test_title_as_file_name);

  return ks_test_run_with_jobs ();
}

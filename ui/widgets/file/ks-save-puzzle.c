#include "ui/widgets/file/ks-save-puzzle.h"

#include "ui/shared/ks-phrases.h"
#include "ui/widgets/common/ks-actions.h"
#include "ui/widgets/compat/ks-dialog.h"
#include "ui/widgets/compat/ks-file-chooser.h"
#include "ui/widgets/file/ks-recent.h"

#include <glib/gi18n-lib.h>

/* The puzzle has a KsDocumentFile of its own, which knows the window for as long as there is one.
 */
#define WINDOW_KEY "ks-window"
#define DOCUMENT_KEY "ks-document-file"

static void
saved_cb (GObject *document_file, GFile *file, const GError *error)
{
  g_autoptr (GtkWidget) window = g_weak_ref_get (g_object_get_data (document_file, WINDOW_KEY));
  g_autofree char *name = ks_phrase_file_name (file);
  g_autofree char *message = g_strdup_printf (_ ("Puzzle saved as “%s”"), name);

  if (error == NULL)
    ks_recent_add (file);

  if (window != NULL && error != NULL)
    ks_dialog_show_error (window, _ ("Could Not Save the Puzzle"), error);
  else if (window != NULL)
    ks_widget_toast (window, message);
}

static void
chosen_cb (GObject *document_file, GFile *file)
{
  if (file == NULL)
    return;

  ks_document_file_expect_write (g_object_get_data (document_file, DOCUMENT_KEY), file);
  ks_document_file_save (KS_DOCUMENT_FILE (document_file), file, TRUE, saved_cb, document_file);
}

static void
free_weak_ref (GWeakRef *ref)
{
  g_weak_ref_clear (ref);
  g_free (ref);
}

void
ks_save_puzzle (GtkWidget *window, KsShown *shown)
{
  g_autoptr (KsDocument) document =
      ks_document_new (ks_pack_new_for_entry (ks_shown_get_entry (shown)));
  g_autoptr (KsDocumentFile) document_file = ks_document_file_new (document);
  g_autofree char *name = ks_shown_suggest_name (shown, "kshift");
  GWeakRef *ref = g_new (GWeakRef, 1);

  g_weak_ref_init (ref, window);
  g_object_set_data_full (G_OBJECT (document_file), WINDOW_KEY, ref,
                          (GDestroyNotify) free_weak_ref);
  g_object_set_data (G_OBJECT (document_file), DOCUMENT_KEY, ks_shown_get_document_file (shown));
  ks_choose_file (window,
                  &(KsChoice){ KS_CHOOSE_TO_SAVE, _ ("Save As"), name,
                               ks_document_file_get_file (ks_shown_get_document_file (shown)) },
                  chosen_cb, G_OBJECT (document_file));
}

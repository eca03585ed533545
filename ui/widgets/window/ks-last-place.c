#include "ui/widgets/window/ks-last-place.h"

#include "ui/shared/ks-phrases.h"
#include "ui/widgets/common/ks-actions.h"
#include "ui/widgets/common/ks-settings.h"

#include <glib/gi18n-lib.h>

#define KEY "last-place"

void
ks_last_place_store (KsShown *shown)
{
  KsDocumentFile *document_file = ks_shown_get_document_file (shown);
  GFile *file = ks_document_file_get_file (document_file);
  KsMode mode = ks_shown_is_document (shown) ? ks_shown_get_mode (shown) : KS_MODE_LIBRARY;
  g_autofree char *uri = ks_document_file_can_save (document_file) ? g_file_get_uri (file) : NULL;

  /* A window that closes before its file has opened has not been anywhere. */
  if (file == NULL && ks_document_file_get_opening (document_file) != NULL)
    return;

  g_settings_set (ks_get_settings (), KEY, "(ssu)", ks_mode_get_id (mode), uri ?: "",
                  ks_document_get_position (ks_shown_get_document (shown)));
}

/* The user did not ask for this file, so its loss is not worth a dialog. */
static void
opened_cb (GObject *caller, GFile *file, const GError *error)
{
  KsShown *shown = ks_window_get_shown (KS_WINDOW (caller));
  g_autofree char *name = ks_phrase_file_name (file);
  g_autofree char *message = g_strdup_printf (_ ("Could Not Open “%s”"), name);

  if (error == NULL || shown == NULL)
    return;

  if (ks_shown_get_mode (shown) == KS_MODE_EDIT &&
      !ks_document_file_is_modified (ks_shown_get_document_file (shown)))
    ks_shown_set_mode (shown, KS_MODE_LIBRARY);
  ks_widget_toast (GTK_WIDGET (caller), message);
}

gboolean
ks_last_place_restore (KsWindow *window)
{
  KsShown *shown = ks_window_get_shown (window);
  g_autofree char *mode_id = NULL;
  g_autofree char *uri = NULL;
  g_autoptr (GFile) file = NULL;
  guint position;
  KsMode mode;

  g_settings_get (ks_get_settings (), KEY, "(ssu)", &mode_id, &uri, &position);
  if (!ks_mode_parse (mode_id, &mode))
    return FALSE;

  if (mode == KS_MODE_LIBRARY)
    ks_shown_set_mode (shown, mode);
  if (*uri == '\0')
    return mode == KS_MODE_LIBRARY;

  file = g_file_new_for_uri (uri);
  ks_document_file_open (ks_shown_get_document_file (shown), file, opened_cb, G_OBJECT (window));
  ks_shown_start_in (shown, mode, position);

  return TRUE;
}

#include "app/ks-help.h"

#include "config.h"
#include "ui/shared/ks-program.h"
#include "ui/widgets/compat/ks-dialog.h"

#include <glib/gi18n-lib.h>

static GFile *
find_manual (void)
{
  static const char *const nearby[] = { "../share/knightshift/manual.html", "../docs/manual.html",
                                        NULL };
  g_autofree char *path =
      ks_program_find (nearby, G_FILE_TEST_IS_REGULAR, KS_PKGDATADIR "/manual.html");

  return g_file_new_for_path (path);
}

static void
shown_cb (GObject *parent, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GFile) manual = user_data;
  g_autofree char *path = g_file_get_parse_name (manual);
  g_autoptr (GError) error = NULL;

  if (gtk_show_uri_full_finish (GTK_WINDOW (parent), result, &error) ||
      g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED) ||
      !gtk_widget_get_visible (GTK_WIDGET (parent)))
    return;

  g_prefix_error (&error, "%s: ", path);
  ks_dialog_show_error (GTK_WIDGET (parent), _ ("Could Not Open the Manual in a Browser"), error);
}

void
ks_help_show (GtkWindow *parent)
{
  GFile *manual = find_manual ();
  g_autofree char *uri = g_file_get_uri (manual);

  gtk_show_uri_full (parent, uri, GDK_CURRENT_TIME, NULL, shown_cb, manual);
}

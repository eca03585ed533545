#include "ui/widgets/compat/ks-print-portal.h"

/* Only the thread of the bus connection uses this. */
typedef struct
{
  GHashTable *calls; /* the serial numbers of those that await their reply */
  KsPrintFailedFunc failed;
} Watch;

typedef struct
{
  GError *error;
  KsPrintFailedFunc failed;
} Failure;

static void
report_cb (void *data)
{
  g_autofree Failure *failure = data;
  g_autoptr (GError) error = failure->error;
  GApplication *application = g_application_get_default ();

  g_dbus_error_strip_remote_error (error);
  if (application != NULL)
    failure->failed (GTK_APPLICATION (application), error);
}

static GDBusMessage *
filter_cb (GDBusConnection *bus, GDBusMessage *message, gboolean is_incoming, void *data)
{
  Watch *watch = data;
  Failure failure = { .failed = watch->failed };

  if (!is_incoming &&
      g_strcmp0 (g_dbus_message_get_interface (message), "org.freedesktop.portal.Print") == 0)
    g_hash_table_add (watch->calls, GUINT_TO_POINTER (g_dbus_message_get_serial (message)));

  if (is_incoming &&
      g_hash_table_remove (watch->calls,
                           GUINT_TO_POINTER (g_dbus_message_get_reply_serial (message))) &&
      g_dbus_message_to_gerror (message, &failure.error))
    g_idle_add_once (report_cb, g_memdup2 (&failure, sizeof failure));

  return message;
}

static void
watch_free (Watch *watch)
{
  g_hash_table_unref (watch->calls);
  g_free (watch);
}

void
ks_print_portal_watch (GtkApplication *application, KsPrintFailedFunc failed)
{
  GDBusConnection *bus = g_application_get_dbus_connection (G_APPLICATION (application));
  Watch *watch;

  if (bus == NULL || g_object_get_data (G_OBJECT (bus), "ks-print-watch") != NULL)
    return;

  watch = g_new (Watch, 1);
  *watch = (Watch){ g_hash_table_new (NULL, NULL), failed };
  g_object_set_data (G_OBJECT (bus), "ks-print-watch", watch);
  g_dbus_connection_add_filter (bus, filter_cb, watch, (GDestroyNotify) watch_free);
}

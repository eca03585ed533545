#include "ui/widgets/file/ks-file-notices.h"

#include "ui/model/ks-signal.h"
#include "ui/shared/ks-phrases.h"
#include "ui/widgets/common/ks-actions.h"
#include "ui/widgets/compat/ks-dialog.h"

#include <glib/gi18n-lib.h>

/* A quicker load would only make the notice flicker. */
#define SLOW_LOAD_MS 300

struct _KsFileNotices
{
  GObject parent_instance;

  GtkWidget *window;
  KsShown *shown;
  KsDocumentFile *document_file;
  GPtrArray *warnings;

  guint timeout_id;
  gboolean is_slow;
};

G_DEFINE_FINAL_TYPE (KsFileNotices, ks_file_notices, G_TYPE_OBJECT)

/* Takes @text, which may be NULL. */
static void
post (KsFileNotices *self, const char *topic, char *text, const char *button, const char *action)
{
  ks_widget_post_notice (self->window, topic, text, button, action);
  g_free (text);
}

static void
update_load_notice (KsFileNotices *self)
{
  GFile *waiting = ks_document_file_get_waiting (self->document_file);
  GFile *file = self->is_slow ? ks_document_file_get_opening (self->document_file) : waiting;
  g_autofree char *name = file != NULL ? ks_phrase_file_name (file) : NULL;

  if (waiting != NULL)
    post (self, "load", g_strdup_printf (_ ("“%s” is ready to open."), name), _ ("Open"),
          "win.finish-open");
  else
    post (self, "load", name != NULL ? g_strdup_printf (_ ("Opening “%s”…"), name) : NULL,
          _ ("Cancel"), "win.cancel-open");
}

static void
update_disk_notice (KsFileNotices *self)
{
  const GError *error = ks_document_file_get_disk_error (self->document_file);
  g_autofree char *name = ks_document_file_dup_name (self->document_file);
  g_autofree char *cause = error != NULL ? ks_phrase_error (error) : NULL;

  if (error == NULL)
    post (self, "disk",
          ks_document_file_can_reload (self->document_file)
              ? g_strdup_printf (_ ("“%s” has changed on disk."), name)
              : NULL,
          _ ("Reload"), "win.reload");
  else
    post (
        self, "disk",
        g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND)
            ? g_strdup_printf (_ ("“%s” was moved or deleted."), name)
            : g_strdup_printf (_ ("“%s” has changed on disk, and cannot be read. %s"), name, cause),
        _ ("Save"), "win.save-document");
}

static void
slow_load_cb (KsFileNotices *self)
{
  self->timeout_id = 0;
  self->is_slow = TRUE;
  update_load_notice (self);
}

static void
opening_changed_cb (KsFileNotices *self)
{
  if (ks_document_file_get_opening (self->document_file) == NULL)
    {
      g_clear_handle_id (&self->timeout_id, g_source_remove);
      self->is_slow = FALSE;
    }
  else if (self->timeout_id == 0 && !self->is_slow)
    {
      self->timeout_id = g_timeout_add_once (SLOW_LOAD_MS, (GSourceOnceFunc) slow_load_cb, self);
    }

  update_load_notice (self);
}

static void
modified_changed_cb (KsFileNotices *self)
{
  if (!ks_document_file_is_modified (self->document_file))
    ks_widget_post_notice (self->window, "recovered", NULL, NULL, NULL);
}

static void
reloaded_cb (KsFileNotices *self, guint n_lost)
{
  g_autofree char *name = ks_document_file_dup_name (self->document_file);
  g_autofree char *text =
      n_lost == 0 ? g_strdup_printf (_ ("Reloaded “%s”"), name)
                  : g_strdup_printf (ngettext ("“%s” changed on disk, and now has %u board fewer.",
                                               "“%s” changed on disk, and now has %u boards fewer.",
                                               n_lost),
                                     name, n_lost);

  if (n_lost == 0)
    ks_widget_toast (self->window, text);
  else
    ks_widget_post_notice (self->window, "reloaded", text, _ ("Undo"), "win.undo-reload");
}

/* After any other step, Undo would take back that one. */
static void
document_spliced_cb (KsFileNotices *self)
{
  ks_widget_post_notice (self->window, "reloaded", NULL, NULL, NULL);
}

static void
cancel_open_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  ks_document_file_cancel_open (KS_FILE_NOTICES (user_data)->document_file);
}

static void
reload_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  KsFileNotices *self = user_data;

  ks_shown_show_document (self->shown);
  ks_document_file_reload (self->document_file);
}

static void
undo_reload_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  KsFileNotices *self = user_data;

  ks_shown_show_document (self->shown);
  ks_document_undo (ks_shown_get_document (self->shown));
}

static void
show_warnings_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  KsFileNotices *self = user_data;

  if (self->warnings != NULL && self->warnings->len > 0)
    ks_dialog_show_errors (self->window, _ ("Some Text Was Left Out"),
                           (const GError *const *) self->warnings->pdata, self->warnings->len);
}

static void
ks_file_notices_finalize (GObject *object)
{
  KsFileNotices *self = KS_FILE_NOTICES (object);

  g_clear_handle_id (&self->timeout_id, g_source_remove);
  g_clear_pointer (&self->warnings, g_ptr_array_unref);

  G_OBJECT_CLASS (ks_file_notices_parent_class)->finalize (object);
}

static void
ks_file_notices_class_init (KsFileNoticesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ks_file_notices_finalize;
}

static void
ks_file_notices_init (KsFileNotices *self)
{
}

KsFileNotices *
ks_file_notices_new (GtkApplicationWindow *window, KsShown *shown)
{
  static const GActionEntry entries[] = {
    { .name = "cancel-open", .activate = cancel_open_cb },
    { .name = "reload", .activate = reload_cb },
    { .name = "undo-reload", .activate = undo_reload_cb },
    { .name = "show-warnings", .activate = show_warnings_cb },
  };
  KsFileNotices *self = g_object_new (KS_TYPE_FILE_NOTICES, NULL);

  self->window = GTK_WIDGET (window);
  self->shown = shown;
  self->document_file = ks_shown_get_document_file (shown);
  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), self);

  ks_connect (self->document_file, "notify::opening", opening_changed_cb, self);
  ks_connect (self->document_file, "notify::waiting", opening_changed_cb, self);
  ks_connect (self->document_file, "notify::can-reload", update_disk_notice, self);
  ks_connect (self->document_file, "notify::disk-error", update_disk_notice, self);
  ks_connect (self->document_file, "notify::modified", modified_changed_cb, self);
  ks_connect (self->document_file, "reloaded", reloaded_cb, self);
  ks_connect (self->document_file, "text-read", ks_file_notices_show_warnings, self);
  ks_connect (ks_shown_get_document (self->shown), "spliced", document_spliced_cb, self);

  return self;
}

void
ks_file_notices_show_warnings (KsFileNotices *self, GPtrArray *warnings)
{
  g_autofree char *text = warnings->len > 0 ? ks_phrase_error (warnings->pdata[0]) : NULL;

  g_clear_pointer (&self->warnings, g_ptr_array_unref);
  self->warnings = g_ptr_array_ref (warnings);
  ks_widget_post_notice (self->window, "warnings", text, _ ("Details"), "win.show-warnings");
}

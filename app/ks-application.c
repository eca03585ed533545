#include "app/ks-application.h"

#include "app/ks-help.h"
#include "config.h"
#include "ui/model/file/ks-recovery-scan.h"
#include "ui/model/ks-job.h"
#include "ui/widgets/common/ks-actions.h"
#include "ui/widgets/library/ks-welcome.h"
#include "ui/widgets/window/ks-last-place.h"
#include "ui/widgets/window/ks-window.h"

#include <glib-unix.h>
#include <glib/gi18n-lib.h>

/* The hint of g_application_open() for --play. */
#define PLAY_HINT "play"

struct _KsApplication
{
  AdwApplication parent_instance;

  KsProgress *progress;
  gboolean started_with_files;

  /* No window opens until it is known what work there is to bring back. */
  GCancellable *recovering;
  GPtrArray *files_to_open;
  GPtrArray *files_to_play;
};

G_DEFINE_FINAL_TYPE (KsApplication, ks_application, ADW_TYPE_APPLICATION)

static KsWindow *
new_window (KsApplication *self)
{
  return ks_window_new (GTK_APPLICATION (self), self->progress, ks_recovery_scan_new_file ());
}

static KsWindow *
get_active_window (KsApplication *self)
{
  GtkWindow *window = gtk_application_get_active_window (GTK_APPLICATION (self));

  return KS_IS_WINDOW (window) ? KS_WINDOW (window) : NULL;
}

static void
progress_warning_cb (KsApplication *self, const char *message)
{
  if (get_active_window (self) != NULL)
    ks_widget_post_notice (GTK_WIDGET (get_active_window (self)), "progress", message, NULL, NULL);
}

static void
progress_loaded_cb (KsApplication *self)
{
  KsWindow *window = get_active_window (self);

  /* The library makes its own offers. */
  if (window != NULL && ks_shown_get_mode (ks_window_get_shown (window)) != KS_MODE_LIBRARY)
    ks_welcome (GTK_WIDGET (window), ks_shown_get_playlist (ks_window_get_shown (window)),
                self->started_with_files);
}

static KsWindow *
find_window (GtkApplication *application, GFile *file)
{
  for (GList *link = gtk_application_get_windows (application); link != NULL; link = link->next)
    if (KS_IS_WINDOW (link->data) &&
        ks_document_file_is_for (ks_window_get_document_file (link->data), file))
      return link->data;

  return NULL;
}

static void
ks_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  KsApplication *self = KS_APPLICATION (application);
  gboolean plays = g_strcmp0 (hint, PLAY_HINT) == 0;

  for (int i = 0; i < n_files; i++)
    {
      KsWindow *window = find_window (GTK_APPLICATION (application), files[i]);

      if (self->recovering != NULL)
        {
          g_ptr_array_add (plays ? self->files_to_play : self->files_to_open,
                           g_object_ref (files[i]));
          continue;
        }

      if (window == NULL)
        {
          window = new_window (KS_APPLICATION (application));
          ks_window_open (window, files[i]);
        }
      ks_window_show_document (window);
      if (plays)
        ks_window_play_document (window);
      gtk_window_present (GTK_WINDOW (window));
    }
}

static void
ks_application_activate (GApplication *application)
{
  GtkWindow *window = gtk_application_get_active_window (GTK_APPLICATION (application));

  if (KS_APPLICATION (application)->recovering == NULL)
    gtk_window_present (window != NULL ? window
                                       : GTK_WINDOW (new_window (KS_APPLICATION (application))));
}

static void
load_progress (KsApplication *self)
{
  g_autofree char *path =
      g_build_filename (g_get_user_data_dir (), "knightshift", "progress.ini", NULL);

  self->progress = ks_progress_new (path);
  g_signal_connect_swapped (self->progress, "warning", G_CALLBACK (progress_warning_cb), self);
  g_signal_connect_swapped (self->progress, "loaded", G_CALLBACK (progress_loaded_cb), self);
}

static void
recovered_cb (GApplication *application, GArray *found)
{
  KsApplication *self = KS_APPLICATION (application);
  g_autoptr (GPtrArray) to_open = g_steal_pointer (&self->files_to_open);
  g_autoptr (GPtrArray) to_play = g_steal_pointer (&self->files_to_play);
  const char *warning = NULL;

  /* Only now, so that there is a window for what it has to say. */
  load_progress (self);

  for (guint i = 0; i < found->len; i++)
    {
      KsRecovered *recovered = &g_array_index (found, KsRecovered, i);
      KsWindow *window;

      warning = recovered->warning ?: warning;
      if (recovered->work.pack == NULL)
        continue;

      window = ks_window_new (GTK_APPLICATION (self), self->progress,
                              g_steal_pointer (&recovered->file));
      ks_window_restore (window, &recovered->work);
      gtk_window_present (GTK_WINDOW (window));
    }

  ks_application_open (application, (GFile **) to_open->pdata, (int) to_open->len, "");
  ks_application_open (application, (GFile **) to_play->pdata, (int) to_play->len, PLAY_HINT);
  self->started_with_files =
      get_active_window (self) != NULL || ks_last_place_restore (new_window (self));
  ks_application_activate (application);
  if (warning != NULL)
    ks_widget_post_notice (GTK_WIDGET (get_active_window (self)), "recovery", warning, NULL, NULL);
}

static void
new_window_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  if (KS_APPLICATION (user_data)->recovering == NULL)
    gtk_window_present (GTK_WINDOW (new_window (user_data)));
}

static void
help_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  if (get_active_window (user_data) != NULL)
    ks_help_show (GTK_WINDOW (get_active_window (user_data)));
}

static void
about_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  adw_show_about_window (
      gtk_application_get_active_window (user_data), "application-name", _ ("Knightshift"),
      "application-icon", KS_APPLICATION_ID, "version", KS_VERSION, "developer-name",
      _ ("The Knightshift authors"), "license-type", GTK_LICENSE_MIT_X11, "comments",
      _ ("Invent, paint and play shortest-route puzzles. The knight is that of yukicoder No. 367, "
         "and the tank that of POJ 2312."),
      "translator-credits", _ ("translator-credits"), NULL);
}

/* Each window asks about its own unsaved work, and the program ends with the last of them.
 * The active one goes last, so that the next start returns to it. */
static void
quit_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  g_autoptr (GList) windows = g_list_copy (gtk_application_get_windows (user_data));

  for (GList *link = g_list_last (windows); link != NULL; link = link->prev)
    gtk_window_close (link->data);
}

static void
flush (KsApplication *self)
{
  for (GList *link = g_list_last (gtk_application_get_windows (GTK_APPLICATION (self)));
       link != NULL; link = link->prev)
    if (KS_IS_WINDOW (link->data))
      ks_window_flush (link->data);

  if (self->progress != NULL)
    ks_progress_flush (self->progress);
}

/* Nobody is there to be asked, so unsaved work stays in its recovery file for the next start. */
static gboolean
terminate_cb (gpointer user_data)
{
  KsApplication *self = user_data;
  GList *windows;

  flush (self);
  ks_job_cancel (&self->recovering);
  while ((windows = gtk_application_get_windows (GTK_APPLICATION (self))) != NULL)
    gtk_window_destroy (windows->data);
  g_application_quit (G_APPLICATION (self));

  return G_SOURCE_CONTINUE;
}

static void
handle_termination (KsApplication *self)
{
  static const int signals[] = { SIGTERM, SIGHUP, SIGINT };

  for (gsize i = 0; i < G_N_ELEMENTS (signals); i++)
    {
      struct sigaction inherited;

      /* One that is ignored, as under nohup, stays so. */
      if (sigaction (signals[i], NULL, &inherited) == 0 && inherited.sa_handler != SIG_IGN)
        g_unix_signal_add (signals[i], terminate_cb, self);
    }
}

static void
ks_application_startup (GApplication *application)
{
  static const GActionEntry entries[] = {
    { .name = "new-window", .activate = new_window_cb },
    { .name = "help", .activate = help_cb },
    { .name = "about", .activate = about_cb },
    { .name = "quit", .activate = quit_cb },
  };
  KsApplication *self = KS_APPLICATION (application);

  G_APPLICATION_CLASS (ks_application_parent_class)->startup (application);

  self->files_to_open = g_ptr_array_new_with_free_func (g_object_unref);
  self->files_to_play = g_ptr_array_new_with_free_func (g_object_unref);
  ks_recovery_scan_start (application, recovered_cb, &self->recovering);
  handle_termination (self);

  gtk_window_set_default_icon_name (KS_APPLICATION_ID);
  g_action_map_add_action_entries (G_ACTION_MAP (application), entries, G_N_ELEMENTS (entries),
                                   application);
  gtk_application_set_accels_for_action (GTK_APPLICATION (application), "app.new-window",
                                         (const char *[]){ "<Control><Shift>n", NULL });
  gtk_application_set_accels_for_action (GTK_APPLICATION (application), "app.help",
                                         (const char *[]){ "F1", NULL });
  gtk_application_set_accels_for_action (GTK_APPLICATION (application), "app.quit",
                                         (const char *[]){ "<Control>q", NULL });
}

static void
ks_application_shutdown (GApplication *application)
{
  KsApplication *self = KS_APPLICATION (application);

  flush (self);
  ks_job_wait_for_all ();
  g_clear_object (&self->progress);
  g_clear_pointer (&self->files_to_open, g_ptr_array_unref);
  g_clear_pointer (&self->files_to_play, g_ptr_array_unref);
  g_settings_sync ();

  G_APPLICATION_CLASS (ks_application_parent_class)->shutdown (application);
}

/* Left to itself, GApplication would pass no hint to the instance that is running. */
static int
open_arguments (GApplication *application, const char *const *arguments, const char *hint)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GError) error = NULL;

  if (!g_application_register (application, NULL, &error))
    {
      g_printerr ("knightshift: %s\n", error->message);
      return EXIT_FAILURE;
    }

  for (; *arguments != NULL; arguments++)
    g_ptr_array_add (files, g_file_new_for_commandline_arg (*arguments));
  g_application_open (application, (GFile **) files->pdata, (int) files->len, hint);

  return EXIT_SUCCESS;
}

static int
ks_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  gboolean plays = g_variant_dict_contains (options, "play");
  g_autofree const char **arguments = NULL;

  if (g_variant_dict_contains (options, "version"))
    {
      g_print ("knightshift %s\n", KS_VERSION);
      return EXIT_SUCCESS;
    }

  if (g_variant_dict_lookup (options, G_OPTION_REMAINING, "^a&ay", &arguments))
    return open_arguments (application, arguments, plays ? PLAY_HINT : "");
  if (!plays)
    return -1;

  g_printerr ("knightshift: %s\n", _ ("--play needs a file"));
  return EXIT_FAILURE;
}

static void
ks_application_class_init (KsApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->startup = ks_application_startup;
  application_class->shutdown = ks_application_shutdown;
  application_class->activate = ks_application_activate;
  application_class->open = ks_application_open;
  application_class->handle_local_options = ks_application_handle_local_options;
}

static void
ks_application_init (KsApplication *self)
{
  g_set_application_name (_ ("Knightshift"));
  g_application_add_main_option (G_APPLICATION (self), G_OPTION_REMAINING, 0, G_OPTION_FLAG_NONE,
                                 G_OPTION_ARG_FILENAME_ARRAY, "", _ ("[FILE…]"));
  g_application_add_main_option (G_APPLICATION (self), "play", 0, G_OPTION_FLAG_NONE,
                                 G_OPTION_ARG_NONE, _ ("Play the files, with their routes hidden"),
                                 NULL);
  g_application_add_main_option (G_APPLICATION (self), "version", 0, G_OPTION_FLAG_NONE,
                                 G_OPTION_ARG_NONE, _ ("Show the version"), NULL);
}

KsApplication *
ks_application_new (void)
{
  return g_object_new (KS_TYPE_APPLICATION, "application-id", KS_APPLICATION_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, NULL);
}

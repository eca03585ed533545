#include "ui/widgets/compat/ks-file-chooser.h"

#include <glib/gi18n-lib.h>

typedef struct
{
  GtkFileChooserNative *chooser;
  GtkWindow *window;
  KsChosenCallback callback;
  GObject *owner;
} Request;

static void
request_free (Request *self)
{
  g_signal_handlers_disconnect_by_data (self->window, self);
  g_signal_handlers_disconnect_by_data (self->chooser, self);
  gtk_native_dialog_destroy (GTK_NATIVE_DIALOG (self->chooser));
  g_object_unref (self->chooser);
  g_object_unref (self->owner);
  g_free (self);
}

static void
response_cb (Request *self, int response)
{
  g_autoptr (GObject) owner = g_object_ref (self->owner);
  g_autoptr (GFile) file = NULL;
  KsChosenCallback callback = self->callback;

  if (response == GTK_RESPONSE_ACCEPT)
    file = gtk_file_chooser_get_file (GTK_FILE_CHOOSER (self->chooser));

  request_free (self);
  callback (owner, file);
}

static void
add_filter (GtkFileChooser *chooser, const char *name, const char *const *patterns)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, name);
  for (; *patterns != NULL; patterns++)
    gtk_file_filter_add_pattern (filter, *patterns);
  gtk_file_chooser_add_filter (chooser, filter);
}

void
ks_choose_file (GtkWidget *parent, const KsChoice *choice, KsChosenCallback callback,
                GObject *owner)
{
  static const GtkFileChooserAction actions[] = {
    [KS_CHOOSE_TO_OPEN] = GTK_FILE_CHOOSER_ACTION_OPEN,
    [KS_CHOOSE_TO_SAVE] = GTK_FILE_CHOOSER_ACTION_SAVE,
    [KS_CHOOSE_FOLDER] = GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
  };
  g_autoptr (GFile) folder = choice->beside != NULL ? g_file_get_parent (choice->beside) : NULL;
  Request *self = g_new (Request, 1);
  GtkFileChooser *chooser;

  self->window = GTK_WINDOW (gtk_widget_get_root (parent));
  self->callback = callback;
  self->owner = g_object_ref (owner);
  self->chooser =
      gtk_file_chooser_native_new (choice->title, self->window, actions[choice->kind], NULL, NULL);
  chooser = GTK_FILE_CHOOSER (self->chooser);

  if (folder != NULL)
    gtk_file_chooser_set_current_folder (chooser, folder, NULL);
  if (choice->kind == KS_CHOOSE_TO_SAVE)
    gtk_file_chooser_set_current_name (chooser, choice->name);
  if (choice->kind == KS_CHOOSE_TO_OPEN)
    {
      add_filter (chooser, _ ("Boards and Text Files"),
                  (const char *[]){ "*.kshift", "*.txt", "*.in", "*.csv", "*.tsv", "*.md", NULL });
      add_filter (chooser, _ ("All Files"), (const char *[]){ "*", NULL });
    }

  g_signal_connect_swapped (self->chooser, "response", G_CALLBACK (response_cb), self);
  g_signal_connect_swapped (self->window, "unrealize", G_CALLBACK (request_free), self);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (self->chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (self->chooser));
}

#include "ui/widgets/file/ks-file-flow.h"

#include "ui/model/ks-phrases.h"
#include "ui/widgets/common/ks-actions.h"
#include "ui/widgets/compat/ks-dialog.h"
#include "ui/widgets/compat/ks-file-chooser.h"
#include "ui/widgets/dialogs/ks-board-form.h"
#include "ui/widgets/file/ks-recent.h"
#include "ui/widgets/file/ks-save-puzzle.h"

#include <glib/gi18n-lib.h>

/* What to do once the present work is saved or given up: at most one of these. */
typedef struct
{
  GFile *open;
  gboolean open_waiting;
  KsPack *start;
  gboolean close;
} Intent;

struct _KsFileFlow
{
  GObject parent_instance;

  GtkWidget *window; /* NULL once it has closed */
  KsShown *shown;
  KsStorage *storage;
  KsBoardForm *form;
  Intent intent;
  gboolean is_asking;
  gboolean saves_again; /* Save was asked for during a save. */
  gboolean may_close;
};

G_DEFINE_FINAL_TYPE (KsFileFlow, ks_file_flow, G_TYPE_OBJECT)

static void save (KsFileFlow *self);
static void save_as (KsFileFlow *self);
static void write_to (KsFileFlow *self, GFile *file, gboolean overwrite);

static void
forget_intent (KsFileFlow *self)
{
  g_clear_object (&self->intent.open);
  g_clear_pointer (&self->intent.start, ks_pack_free);
  self->intent = (Intent){ 0 };
}

static void
ask (KsFileFlow *self, const KsQuestion *question, KsResponseCallback callback)
{
  self->is_asking = TRUE;
  ks_dialog_ask (self->window, question, callback, G_OBJECT (self));
}

static void
opened_cb (GObject *caller, GFile *file, const GError *error)
{
  KsFileFlow *self = KS_FILE_FLOW (caller);
  g_autofree char *name = ks_phrase_file_name (file);
  g_autofree char *heading = g_strdup_printf (_ ("Could Not Open “%s”"), name);

  if (self->window != NULL && error != NULL)
    ks_dialog_show_error (self->window, heading, error);
  else if (error == NULL)
    ks_recent_add (file);
}

static void
carry_out_intent (KsFileFlow *self)
{
  Intent intent = self->intent;
  g_autoptr (GFile) file = intent.open;

  self->intent = (Intent){ 0 };
  self->may_close = intent.close;

  if (file != NULL)
    ks_storage_open (self->storage, file, opened_cb, G_OBJECT (self));
  else if (intent.open_waiting)
    ks_storage_open_waiting (self->storage);
  else if (intent.start != NULL)
    ks_storage_start (self->storage, intent.start);
  else if (intent.close)
    gtk_window_close (GTK_WINDOW (self->window));
}

static void
unsaved_response_cb (GObject *owner, KsResponse response)
{
  KsFileFlow *self = KS_FILE_FLOW (owner);

  self->is_asking = FALSE;
  if (response == KS_RESPONSE_ACCEPT)
    save (self);
  else if (response == KS_RESPONSE_DISCARD)
    carry_out_intent (self);
  else
    forget_intent (self);
}

static void
proceed (KsFileFlow *self)
{
  g_autofree char *name = ks_storage_dup_name (self->storage);
  g_autofree char *body = NULL;

  if (self->is_asking || ks_storage_is_saving (self->storage) ||
      (self->intent.open == NULL && self->intent.start == NULL && !self->intent.open_waiting &&
       !self->intent.close))
    return;

  if (!ks_storage_is_modified (self->storage))
    {
      carry_out_intent (self);
      return;
    }

  ks_shown_show_document (self->shown);
  body = g_strdup_printf (_ ("“%s” has changes that will be lost unless they are saved."), name);
  ask (self,
       &(KsQuestion){ .heading = _ ("Save Changes?"),
                      .body = body,
                      .discard = _ ("_Discard"),
                      .accept = _ ("_Save") },
       unsaved_response_cb);
}

static void
intend (KsFileFlow *self, Intent intent)
{
  forget_intent (self);
  self->intent = intent;
  proceed (self);
}

/* For every question that offers to save elsewhere, and perhaps to overwrite after all. */
static void
obstacle_response_cb (GObject *owner, KsResponse response)
{
  KsFileFlow *self = KS_FILE_FLOW (owner);

  self->is_asking = FALSE;
  if (response == KS_RESPONSE_ACCEPT)
    save_as (self);
  else if (response == KS_RESPONSE_DISCARD && ks_storage_get_file (self->storage) != NULL)
    write_to (self, ks_storage_get_file (self->storage), TRUE);
  else
    forget_intent (self);
}

static void
ask_to_overwrite (KsFileFlow *self, const char *heading, const char *body)
{
  ask (self,
       &(KsQuestion){ .heading = heading,
                      .body = body,
                      .discard = _ ("_Overwrite"),
                      .accept = _ ("Save _As…") },
       obstacle_response_cb);
}

static void
saved_cb (GObject *caller, GFile *file, const GError *error)
{
  KsFileFlow *self = KS_FILE_FLOW (caller);
  gboolean saves_again = self->saves_again;

  self->saves_again = FALSE;
  if (self->window == NULL)
    return;

  if (error == NULL)
    ks_recent_add (file);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
    {
      ask_to_overwrite (
          self, _ ("The File Has Changed"),
          _ ("It is not as it was when you opened it. Overwriting it loses what is there now."));
    }
  else if (error != NULL)
    {
      ask (self,
           &(KsQuestion){ .heading = _ ("Your Work Is Not Saved"),
                          .body = error->message,
                          .accept = _ ("Save _As…") },
           obstacle_response_cb);
    }
  else if (saves_again)
    {
      save (self);
    }
  else
    {
      proceed (self);
    }
}

static void
write_to (KsFileFlow *self, GFile *file, gboolean overwrite)
{
  if (ks_storage_is_saving (self->storage))
    self->saves_again = TRUE;
  else
    ks_storage_save (self->storage, file, overwrite, saved_cb, G_OBJECT (self));
}

static void
destination_chosen_cb (GObject *owner, GFile *file)
{
  KsFileFlow *self = KS_FILE_FLOW (owner);

  self->is_asking = FALSE;
  if (file != NULL)
    write_to (self, file, TRUE);
  else
    forget_intent (self);
}

static void
save_as (KsFileFlow *self)
{
  g_autofree char *name = NULL;

  ks_shown_show_document (self->shown);
  name = ks_shown_suggest_name (self->shown, "kshift");
  self->is_asking = TRUE;
  ks_choose_file (
      self->window,
      &(KsChoice){ KS_CHOOSE_TO_SAVE, _ ("Save As"), name, ks_storage_get_file (self->storage) },
      destination_chosen_cb, G_OBJECT (self));
}

static void
save (KsFileFlow *self)
{
  GFile *file = ks_storage_get_file (self->storage);

  if (!ks_storage_can_save (self->storage))
    save_as (self);
  else if (ks_storage_get_warnings (self->storage)->len > 0)
    ask_to_overwrite (
        self, _ ("Some Text May Be Lost"),
        _ ("The file was read with warnings. Overwriting it keeps only what was read."));
  else
    write_to (self, file, FALSE);
}

static void
save_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  KsFileFlow *self = user_data;

  if (!ks_shown_is_document (self->shown))
    ks_save_puzzle (self->window, self->shown);
  else if (!self->is_asking)
    save (self);
}

/* For a notice about the document, which stays up while something else is shown. */
static void
save_document_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  ks_shown_show_document (KS_FILE_FLOW (user_data)->shown);
  save_cb (action, parameter, user_data);
}

static void
save_as_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  KsFileFlow *self = user_data;

  if (!ks_shown_is_document (self->shown))
    ks_save_puzzle (self->window, self->shown);
  else if (!self->is_asking && !ks_storage_is_saving (self->storage))
    save_as (self);
}

static void
source_chosen_cb (GObject *owner, GFile *file)
{
  if (file != NULL)
    ks_file_flow_open (KS_FILE_FLOW (owner), file);
}

static void
open_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  KsFileFlow *self = user_data;

  ks_choose_file (
      self->window,
      &(KsChoice){ KS_CHOOSE_TO_OPEN, _ ("Open"), NULL, ks_storage_get_file (self->storage) },
      source_chosen_cb, G_OBJECT (self));
}

static void
finish_open_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  KsFileFlow *self = user_data;

  if (ks_storage_get_waiting (self->storage) != NULL)
    intend (self, (Intent){ .open_waiting = TRUE });
}

static void
open_uri_cb (GSimpleAction *action, GVariant *uri, gpointer user_data)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  ks_file_flow_open (user_data, file);
}

/* The first file opens here, and any others in windows of their own. */
static void
drop_read_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (KsFileFlow) self = user_data;
  GdkDrop *drop = GDK_DROP (source);
  const GValue *value = gdk_drop_read_value_finish (drop, result, NULL);
  const GSList *files = value != NULL && self->window != NULL ? g_value_get_boxed (value) : NULL;

  /* A source that heard of a move might delete the file, so that one hears of nothing done. */
  gdk_drop_finish (drop, files != NULL ? gdk_drop_get_actions (drop) & GDK_ACTION_COPY : 0);
  if (files == NULL)
    return;

  ks_file_flow_open (self, files->data);
  for (files = files->next; files != NULL; files = files->next)
    g_application_open (g_application_get_default (), (GFile *[]){ files->data }, 1, "");
}

static gboolean
drop_cb (KsFileFlow *self, GdkDrop *drop)
{
  gdk_drop_read_value_async (drop, GDK_TYPE_FILE_LIST, G_PRIORITY_DEFAULT, NULL, drop_read_cb,
                             g_object_ref (self));

  return TRUE;
}

static void
new_response_cb (GObject *owner, KsResponse response)
{
  KsFileFlow *self = KS_FILE_FLOW (owner);
  g_autoptr (KsBoardForm) form = g_steal_pointer (&self->form);

  if (response == KS_RESPONSE_ACCEPT)
    ks_file_flow_start (self, ks_board_form_make_pack (form));
}

static void
new_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  KsFileFlow *self = user_data;
  const KsEntry *like = ks_shown_get_entry (self->shown)
                            ?: ks_document_get_entry (ks_storage_get_document (self->storage));

  if (self->form != NULL)
    return;

  self->form = g_object_ref_sink (g_object_new (KS_TYPE_BOARD_FORM, NULL));
  ks_board_form_fill (self->form, like->board);
  ks_dialog_ask (self->window,
                 &(KsQuestion){ .heading = _ ("New Board"),
                                .form = GTK_WIDGET (self->form),
                                .accept = _ ("C_reate") },
                 new_response_cb, G_OBJECT (self));
}

static void
mode_changed_cb (KsFileFlow *self)
{
  gboolean has_entry = ks_shown_get_entry (self->shown) != NULL;

  ks_action_set_enabled (G_ACTION_MAP (self->window), "save", has_entry);
  ks_action_set_enabled (G_ACTION_MAP (self->window), "save-as", has_entry);
}

static void
ks_file_flow_dispose (GObject *object)
{
  KsFileFlow *self = KS_FILE_FLOW (object);

  self->window = NULL;
  forget_intent (self);
  g_clear_object (&self->form);
  if (self->shown != NULL)
    ks_storage_cancel_open (self->storage);
  g_clear_object (&self->shown);

  G_OBJECT_CLASS (ks_file_flow_parent_class)->dispose (object);
}

static void
ks_file_flow_class_init (KsFileFlowClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ks_file_flow_dispose;
}

static void
ks_file_flow_init (KsFileFlow *self)
{
}

KsFileFlow *
ks_file_flow_new (GtkApplicationWindow *window, KsShown *shown)
{
  static const GActionEntry entries[] = {
    { .name = "new", .activate = new_cb },
    { .name = "open", .activate = open_cb },
    { .name = "finish-open", .activate = finish_open_cb },
    { .name = "open-uri", .activate = open_uri_cb, .parameter_type = "s" },
    { .name = "save", .activate = save_cb },
    { .name = "save-document", .activate = save_document_cb },
    { .name = "save-as", .activate = save_as_cb },
  };
  KsFileFlow *self = g_object_new (KS_TYPE_FILE_FLOW, NULL);
  GtkDropTargetAsync *drop = gtk_drop_target_async_new (
      gdk_content_formats_new_for_gtype (GDK_TYPE_FILE_LIST), GDK_ACTION_COPY | GDK_ACTION_MOVE);

  self->window = GTK_WIDGET (window);
  self->shown = g_object_ref (shown);
  self->storage = ks_shown_get_storage (shown);
  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), self);
  g_signal_connect_object (shown, "notify::mode", G_CALLBACK (mode_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (drop, "drop", G_CALLBACK (drop_cb), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (self->window, GTK_EVENT_CONTROLLER (drop));

  return self;
}

void
ks_file_flow_open (KsFileFlow *self, GFile *file)
{
  intend (self, (Intent){ .open = g_object_ref (file) });
}

void
ks_file_flow_start (KsFileFlow *self, KsPack *pack)
{
  intend (self, (Intent){ .start = pack });
}

gboolean
ks_file_flow_request_close (KsFileFlow *self)
{
  if (self->may_close ||
      (!ks_storage_is_modified (self->storage) && !ks_storage_is_saving (self->storage)))
    return TRUE;

  intend (self, (Intent){ .close = TRUE });
  return FALSE;
}

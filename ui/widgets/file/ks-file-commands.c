#include "ui/widgets/file/ks-file-commands.h"

#include "ui/model/ks-signal.h"
#include "ui/shared/ks-phrases.h"
#include "ui/widgets/common/ks-actions.h"
#include "ui/widgets/compat/ks-dialog.h"
#include "ui/widgets/compat/ks-file-chooser.h"
#include "ui/widgets/dialogs/ks-board-form.h"
#include "ui/widgets/file/ks-recent.h"
#include "ui/widgets/file/ks-save-puzzle.h"

#include <glib/gi18n-lib.h>

/* What to do once the current work is saved or given up: at most one of these. */
typedef struct
{
  GFile *open;
  gboolean open_waiting;
  KsPack *start;
  gboolean close;
} Intent;

struct _KsFileCommands
{
  GObject parent_instance;

  GtkWidget *window; /* NULL once it has closed */
  KsShown *shown;
  KsDocumentFile *document_file;
  KsRulesPanel *rules_panel; /* the window's */
  KsBoardForm *form;
  Intent intent;
  gboolean is_asking;
  gboolean saves_again; /* Save was asked for during a save. */
  gboolean may_close;
};

G_DEFINE_FINAL_TYPE (KsFileCommands, ks_file_commands, G_TYPE_OBJECT)

static void proceed (KsFileCommands *self);
static void save (KsFileCommands *self);
static void save_as (KsFileCommands *self);
static void write_to (KsFileCommands *self, GFile *file, gboolean overwrite);

static void
forget_intent (KsFileCommands *self)
{
  g_clear_object (&self->intent.open);
  g_clear_pointer (&self->intent.start, ks_pack_free);
  self->intent = (Intent){ 0 };
}

static void
ask (KsFileCommands *self, const KsQuestion *question, KsResponseCallback callback)
{
  self->is_asking = TRUE;
  ks_dialog_ask (self->window, question, callback, G_OBJECT (self));
}

static void
opened_cb (GObject *caller, GFile *file, const GError *error)
{
  KsFileCommands *self = KS_FILE_COMMANDS (caller);
  g_autofree char *name = ks_phrase_file_name (file);
  g_autofree char *heading = g_strdup_printf (_ ("Could Not Open “%s”"), name);

  if (self->window != NULL && error != NULL)
    ks_dialog_show_error (self->window, heading, error);
  else if (error == NULL)
    ks_recent_add (file);
}

static void
carry_out_intent (KsFileCommands *self)
{
  Intent intent = self->intent;
  g_autoptr (GFile) file = intent.open;

  self->intent = (Intent){ 0 };
  self->may_close = intent.close;

  if (file != NULL)
    ks_document_file_open (self->document_file, file, opened_cb, G_OBJECT (self));
  else if (intent.open_waiting)
    ks_document_file_open_waiting (self->document_file);
  else if (intent.start != NULL)
    ks_document_file_start (self->document_file, intent.start);
  else if (intent.close)
    gtk_window_close (GTK_WINDOW (self->window));
}

static void
unsaved_response_cb (GObject *owner, KsResponse response)
{
  KsFileCommands *self = KS_FILE_COMMANDS (owner);

  self->is_asking = FALSE;
  if (response == KS_RESPONSE_ACCEPT)
    save (self);
  else if (response == KS_RESPONSE_DISCARD)
    carry_out_intent (self);
  else
    forget_intent (self);
}

static void
draft_response_cb (GObject *owner, KsResponse response)
{
  KsFileCommands *self = KS_FILE_COMMANDS (owner);

  self->is_asking = FALSE;
  if (response == KS_RESPONSE_DISCARD)
    {
      ks_rules_panel_discard_draft (self->rules_panel);
      proceed (self);
    }
  else
    {
      forget_intent (self);
    }
}

static void
ask_about_draft (KsFileCommands *self)
{
  ks_shown_show_document (self->shown);
  ks_shown_set_mode (self->shown, KS_MODE_EDIT);
  ks_rules_panel_show_draft (self->rules_panel);
  ask (self,
       &(KsQuestion){ .heading = _ ("Discard the Rules That You Typed?"),
                      .body = _ ("The text is not applied, so it cannot be saved."),
                      .discard = _ ("_Discard") },
       draft_response_cb);
}

static void
proceed (KsFileCommands *self)
{
  g_autofree char *name = ks_document_file_dup_name (self->document_file);
  g_autofree char *body = NULL;

  if (self->is_asking || ks_document_file_is_saving (self->document_file) ||
      (self->intent.open == NULL && self->intent.start == NULL && !self->intent.open_waiting &&
       !self->intent.close))
    return;

  ks_rules_panel_apply_typed (self->rules_panel);
  if (ks_rules_panel_has_draft (self->rules_panel))
    {
      ask_about_draft (self);
      return;
    }

  if (!ks_document_file_is_modified (self->document_file))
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
intend (KsFileCommands *self, Intent intent)
{
  forget_intent (self);
  self->intent = intent;
  proceed (self);
}

/* For every question that offers to save elsewhere, and perhaps to overwrite after all. */
static void
save_elsewhere_response_cb (GObject *owner, KsResponse response)
{
  KsFileCommands *self = KS_FILE_COMMANDS (owner);

  self->is_asking = FALSE;
  if (response == KS_RESPONSE_ACCEPT)
    save_as (self);
  else if (response == KS_RESPONSE_DISCARD &&
           ks_document_file_get_file (self->document_file) != NULL)
    write_to (self, ks_document_file_get_file (self->document_file), TRUE);
  else
    forget_intent (self);
}

static void
ask_to_overwrite (KsFileCommands *self, const char *heading, const char *body)
{
  ask (self,
       &(KsQuestion){ .heading = heading,
                      .body = body,
                      .discard = _ ("_Overwrite"),
                      .accept = _ ("Save _As…") },
       save_elsewhere_response_cb);
}

static void
saved_cb (GObject *caller, GFile *file, const GError *error)
{
  KsFileCommands *self = KS_FILE_COMMANDS (caller);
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
           save_elsewhere_response_cb);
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
write_to (KsFileCommands *self, GFile *file, gboolean overwrite)
{
  ks_rules_panel_apply_typed (self->rules_panel);
  if (ks_rules_panel_has_draft (self->rules_panel))
    gtk_widget_activate_action (self->window, "toast.show", "s",
                                _ ("The rules that you typed are not saved"));

  if (ks_document_file_is_saving (self->document_file))
    self->saves_again = TRUE;
  else
    ks_document_file_save (self->document_file, file, overwrite, saved_cb, G_OBJECT (self));
}

static void
destination_chosen_cb (GObject *owner, GFile *file)
{
  KsFileCommands *self = KS_FILE_COMMANDS (owner);

  self->is_asking = FALSE;
  if (file != NULL)
    write_to (self, file, TRUE);
  else
    forget_intent (self);
}

static void
save_as (KsFileCommands *self)
{
  g_autofree char *name = NULL;

  ks_shown_show_document (self->shown);
  name = ks_shown_suggest_name (self->shown, "kshift");
  self->is_asking = TRUE;
  ks_choose_file (self->window,
                  &(KsChoice){ KS_CHOOSE_TO_SAVE, _ ("Save As"), name,
                               ks_document_file_get_file (self->document_file) },
                  destination_chosen_cb, G_OBJECT (self));
}

static void
save (KsFileCommands *self)
{
  GFile *file = ks_document_file_get_file (self->document_file);

  if (!ks_document_file_can_save (self->document_file))
    save_as (self);
  else if (ks_document_file_get_warnings (self->document_file)->len > 0)
    ask_to_overwrite (
        self, _ ("Some Text May Be Lost"),
        _ ("The file was read with warnings. Overwriting it keeps only what was read."));
  else
    write_to (self, file, FALSE);
}

static void
save_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  KsFileCommands *self = user_data;

  if (!ks_shown_is_document (self->shown))
    ks_save_puzzle (self->window, self->shown);
  else if (!self->is_asking)
    save (self);
}

/* For a notice about the document, which stays up while something else is shown. */
static void
save_document_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  ks_shown_show_document (KS_FILE_COMMANDS (user_data)->shown);
  save_cb (action, parameter, user_data);
}

static void
save_as_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  KsFileCommands *self = user_data;

  if (!ks_shown_is_document (self->shown))
    ks_save_puzzle (self->window, self->shown);
  else if (!self->is_asking && !ks_document_file_is_saving (self->document_file))
    save_as (self);
}

static void
source_chosen_cb (GObject *owner, GFile *file)
{
  if (file != NULL)
    ks_file_commands_open (KS_FILE_COMMANDS (owner), file);
}

static void
open_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  KsFileCommands *self = user_data;

  ks_choose_file (self->window,
                  &(KsChoice){ KS_CHOOSE_TO_OPEN, _ ("Open"), NULL,
                               ks_document_file_get_file (self->document_file) },
                  source_chosen_cb, G_OBJECT (self));
}

static void
finish_open_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  KsFileCommands *self = user_data;

  if (ks_document_file_get_waiting (self->document_file) != NULL)
    intend (self, (Intent){ .open_waiting = TRUE });
}

static void
open_uri_cb (GSimpleAction *action, GVariant *uri, gpointer user_data)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  ks_file_commands_open (user_data, file);
}

/* The first file opens here, and any others in windows of their own. */
static void
drop_read_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (KsFileCommands) self = user_data;
  GdkDrop *drop = GDK_DROP (source);
  const GValue *value = gdk_drop_read_value_finish (drop, result, NULL);
  const GSList *files = value != NULL && self->window != NULL ? g_value_get_boxed (value) : NULL;

  /* A source that is told of a move might delete the file, so only a copy is reported. */
  gdk_drop_finish (drop, files != NULL ? gdk_drop_get_actions (drop) & GDK_ACTION_COPY : 0);
  if (files == NULL)
    return;

  ks_file_commands_open (self, files->data);
  for (files = files->next; files != NULL; files = files->next)
    g_application_open (g_application_get_default (), (GFile *[]){ files->data }, 1, "");
}

static gboolean
drop_cb (KsFileCommands *self, GdkDrop *drop)
{
  gdk_drop_read_value_async (drop, GDK_TYPE_FILE_LIST, G_PRIORITY_DEFAULT, NULL, drop_read_cb,
                             g_object_ref (self));

  return TRUE;
}

static void
new_response_cb (GObject *owner, KsResponse response)
{
  KsFileCommands *self = KS_FILE_COMMANDS (owner);
  g_autoptr (KsBoardForm) form = g_steal_pointer (&self->form);

  if (response == KS_RESPONSE_ACCEPT)
    ks_file_commands_start (self, ks_board_form_make_pack (form));
}

static void
new_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  KsFileCommands *self = user_data;
  const KsEntry *like = ks_shown_get_entry (self->shown)
                            ?: ks_document_get_entry (ks_shown_get_document (self->shown));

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
mode_changed_cb (KsFileCommands *self)
{
  gboolean has_entry = ks_shown_get_entry (self->shown) != NULL;

  ks_action_set_enabled (G_ACTION_MAP (self->window), "save", has_entry);
  ks_action_set_enabled (G_ACTION_MAP (self->window), "save-as", has_entry);
}

static void
ks_file_commands_dispose (GObject *object)
{
  KsFileCommands *self = KS_FILE_COMMANDS (object);

  self->window = NULL;
  forget_intent (self);
  g_clear_object (&self->form);
  if (self->shown != NULL)
    ks_document_file_cancel_open (self->document_file);
  g_clear_object (&self->shown);

  G_OBJECT_CLASS (ks_file_commands_parent_class)->dispose (object);
}

static void
ks_file_commands_class_init (KsFileCommandsClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ks_file_commands_dispose;
}

static void
ks_file_commands_init (KsFileCommands *self)
{
}

KsFileCommands *
ks_file_commands_new (GtkApplicationWindow *window, KsShown *shown, KsRulesPanel *rules_panel)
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
  KsFileCommands *self = g_object_new (KS_TYPE_FILE_COMMANDS, NULL);
  GtkDropTargetAsync *drop = gtk_drop_target_async_new (
      gdk_content_formats_new_for_gtype (GDK_TYPE_FILE_LIST), GDK_ACTION_COPY | GDK_ACTION_MOVE);

  self->window = GTK_WIDGET (window);
  self->shown = g_object_ref (shown);
  self->rules_panel = rules_panel;
  self->document_file = ks_shown_get_document_file (shown);
  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), self);
  ks_connect (shown, "notify::mode", mode_changed_cb, self);
  ks_connect (drop, "drop", drop_cb, self);
  gtk_widget_add_controller (self->window, GTK_EVENT_CONTROLLER (drop));

  return self;
}

void
ks_file_commands_open (KsFileCommands *self, GFile *file)
{
  intend (self, (Intent){ .open = g_object_ref (file) });
}

void
ks_file_commands_start (KsFileCommands *self, KsPack *pack)
{
  intend (self, (Intent){ .start = pack });
}

gboolean
ks_file_commands_request_close (KsFileCommands *self)
{
  if (self->may_close)
    return TRUE;

  ks_rules_panel_apply_typed (self->rules_panel);
  if (!ks_rules_panel_has_draft (self->rules_panel) &&
      !ks_document_file_is_modified (self->document_file) &&
      !ks_document_file_is_saving (self->document_file))
    return TRUE;

  intend (self, (Intent){ .close = TRUE });
  return FALSE;
}

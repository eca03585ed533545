#include "ui/widgets/dialogs/ks-test-set-command.h"

#include "solver/judge/ks-test-set.h"
#include "ui/model/ks-job.h"
#include "ui/shared/ks-phrases.h"
#include "ui/widgets/common/ks-actions.h"
#include "ui/widgets/common/ks-widget-utils.h"
#include "ui/widgets/compat/ks-dialog.h"
#include "ui/widgets/compat/ks-file-chooser.h"

#include <glib/gi18n-lib.h>

struct _KsTestSetCommand
{
  GObject parent_instance;

  GtkWidget *window;
  KsShown *shown;
  KsPack *pack; /* as it was shown when the command was given, or NULL */
  GtkBuilder *form;
  KsTestSetRequest request;
  GFile *folder;
  GCancellable *writing;
};

G_DEFINE_FINAL_TYPE (KsTestSetCommand, ks_test_set_command, G_TYPE_OBJECT)

typedef struct
{
  KsJob job;
  KsTestSetRequest request;
  KsPack *pack;
  GFile *folder;
  char *report;
  GError *error;
} WriteJob;

static void write_set (KsTestSetCommand *self);

static void
write_run (KsJob *base, GCancellable *cancellable)
{
  WriteJob *job = (WriteJob *) base;

  job->report = ks_test_set_write (&job->request, job->folder, cancellable, &job->error);
}

static void
overwrite_response_cb (GObject *owner, KsResponse response)
{
  KsTestSetCommand *self = KS_TEST_SET_COMMAND (owner);

  self->request.overwrites = response == KS_RESPONSE_DISCARD;
  if (self->request.overwrites)
    write_set (self);
}

static void
write_done (KsJob *base, GObject *owner)
{
  WriteJob *job = (WriteJob *) base;
  KsTestSetCommand *self = KS_TEST_SET_COMMAND (owner);
  g_autofree char *name = ks_phrase_file_name (job->folder);
  g_autofree char *where = g_strdup_printf (
      _ ("The tests are in “%s”. The end of this list says which wrong solutions they catch."),
      name);

  ks_widget_toast (self->window, "");
  if (job->report != NULL)
    ks_dialog_show_report (self->window, _ ("Test Set Written"), where, job->report);
  else if (!job->request.overwrites && g_error_matches (job->error, G_IO_ERROR, G_IO_ERROR_EXISTS))
    ks_dialog_ask (self->window,
                   &(KsQuestion){ .heading = _ ("Overwrite the Tests?"),
                                  .body = _ ("The folder has files with the same names already."),
                                  .discard = _ ("_Overwrite") },
                   overwrite_response_cb, owner);
  else
    ks_dialog_show_error (self->window, _ ("Could Not Export"), job->error);
}

static void
write_clear (KsJob *base)
{
  WriteJob *job = (WriteJob *) base;

  g_clear_pointer (&job->pack, ks_pack_free);
  g_object_unref (job->folder);
  g_free (job->report);
  g_clear_error (&job->error);
}

static void
write_set (KsTestSetCommand *self)
{
  static const KsJobClass klass = { sizeof (WriteJob), write_run, write_done, write_clear };
  WriteJob job = { .request = self->request, .folder = g_object_ref (self->folder) };

  if (self->request.rules == NULL)
    job.request.pack = job.pack = ks_pack_copy (self->pack);

  ks_widget_toast (self->window, _ ("Writing the tests…"));
  ks_job_start (&klass, &job.job, G_OBJECT (self), &self->writing);
}

static void
folder_chosen_cb (GObject *owner, GFile *folder)
{
  KsTestSetCommand *self = KS_TEST_SET_COMMAND (owner);

  g_set_object (&self->folder, folder);
  if (folder != NULL)
    write_set (self);
}

static AdwComboRow *
get_row (KsTestSetCommand *self, const char *id)
{
  return ADW_COMBO_ROW (gtk_builder_get_object (self->form, id));
}

static GtkSpinButton *
get_seed (KsTestSetCommand *self)
{
  return GTK_SPIN_BUTTON (gtk_builder_get_object (self->form, "seed"));
}

static void
form_response_cb (GObject *owner, KsResponse response)
{
  KsTestSetCommand *self = KS_TEST_SET_COMMAND (owner);
  int boards = (int) adw_combo_row_get_selected (get_row (self, "boards")) - (self->pack != NULL);

  gtk_spin_button_update (get_seed (self));
  self->request =
      (KsTestSetRequest){ .rules = boards >= 0 ? ks_rules_get (boards) : NULL,
                          .seed = gtk_spin_button_get_value_as_int (get_seed (self)),
                          .layout = adw_combo_row_get_selected (get_row (self, "layout")) };
  g_clear_object (&self->form);

  if (response == KS_RESPONSE_ACCEPT)
    ks_choose_file (self->window,
                    &(KsChoice){ .kind = KS_CHOOSE_FOLDER, .title = _ ("Folder for the Tests") },
                    folder_chosen_cb, owner);
}

/* Why the boards of @pack cannot be tests, or NULL. */
static char *
explain_no_judge (const KsPack *pack)
{
  for (guint i = 0; pack != NULL && i < ks_pack_count (pack); i++)
    {
      const KsRules *rules = ks_pack_get (pack, i)->board->rules;
      g_autofree char *name = NULL;

      if (rules->judge.name != NULL)
        continue;

      name = ks_phrase_name (rules, rules->name);
      return g_strdup_printf (_ ("The puzzle “%s” has no judge, so its boards cannot be tests. You "
                                 "can export a new set for another puzzle."),
                              name);
    }

  return NULL;
}

static void
export_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  KsTestSetCommand *self = user_data;
  g_autofree char *no_judge = explain_no_judge (ks_shown_get_pack (self->shown));

  if (self->form != NULL || self->writing != NULL)
    return;

  self->form = gtk_builder_new_from_resource (KS_RESOURCE ("dialogs/ks-test-set-form.ui"));
  g_clear_pointer (&self->pack, ks_pack_free);
  if (ks_shown_get_pack (self->shown) != NULL && no_judge == NULL)
    {
      self->pack = ks_pack_copy (ks_shown_get_pack (self->shown));
      ks_combo_row_append (get_row (self, "boards"),
                           ks_shown_is_document (self->shown) ? _ ("My Boards") : _ ("This Pack"));
      g_object_bind_property (get_row (self, "boards"), "selected",
                              gtk_builder_get_object (self->form, "seed_row"), "visible",
                              G_BINDING_SYNC_CREATE);
    }
  for (int i = 0; i < ks_rules_count (); i++)
    {
      /* Translators: the name of a puzzle. */
      g_autofree char *name = g_strdup_printf (_ ("New Set: %s"), _ (ks_rules_get (i)->name));

      ks_combo_row_append (get_row (self, "boards"), name);
      if (ks_rules_get (i) == self->request.rules)
        adw_combo_row_set_selected (get_row (self, "boards"), i + (self->pack != NULL));
    }
  for (int i = 0; i < KS_N_TEST_LAYOUTS; i++)
    ks_combo_row_append (get_row (self, "layout"), ks_test_layout_get_id (i));

  adw_combo_row_set_selected (get_row (self, "layout"), self->request.layout);
  gtk_spin_button_set_value (get_seed (self), (double) self->request.seed);

  ks_dialog_ask (self->window,
                 &(KsQuestion){ .heading = _ ("Export a Test Set"),
                                .body = no_judge ?: _ ("Inputs with their answers, for a judge."),
                                .form = GTK_WIDGET (gtk_builder_get_object (self->form, "form")),
                                .accept = _ ("_Export…") },
                 form_response_cb, G_OBJECT (self));
}

static void
ks_test_set_command_dispose (GObject *object)
{
  KsTestSetCommand *self = KS_TEST_SET_COMMAND (object);

  ks_job_cancel (&self->writing);
  g_clear_object (&self->shown);
  g_clear_pointer (&self->pack, ks_pack_free);
  g_clear_object (&self->form);
  g_clear_object (&self->folder);

  G_OBJECT_CLASS (ks_test_set_command_parent_class)->dispose (object);
}

static void
ks_test_set_command_class_init (KsTestSetCommandClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ks_test_set_command_dispose;
}

static void
ks_test_set_command_init (KsTestSetCommand *self)
{
  self->request.seed = 1;
}

KsTestSetCommand *
ks_test_set_command_new (GtkApplicationWindow *window, KsShown *shown)
{
  static const GActionEntry entry = { .name = "export-test-set", .activate = export_cb };
  KsTestSetCommand *self = g_object_new (KS_TYPE_TEST_SET_COMMAND, NULL);

  self->window = GTK_WIDGET (window);
  self->shown = g_object_ref (shown);
  g_action_map_add_action_entries (G_ACTION_MAP (window), &entry, 1, self);

  return self;
}

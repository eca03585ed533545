#include "app/cli/ks-command.h"

#include "app/cli/ks-output.h"
#include "config.h"
#include "solver/rules/ks-shipped-rules.h"
#include "solver/text/ks-reader.h"

#include <glib/gi18n-lib.h>

void
ks_options_clear (KsOptions *self)
{
  g_free (self->rules_argument);
  g_free (self->output);
  g_strfreev (self->files);
}

static void
refuse_rules_name (const char *name)
{
  g_autofree char *known = ks_shipped_rules_list_ids ();

  ks_cli_fail_usage (_ ("There are no rules and no file called “%s”; name a file that defines "
                        "rules, or one of: %s"),
                     name, known);
}

static gboolean
read_rules (KsOptions *self)
{
  g_autofree char *name = g_filename_display_name (self->rules_argument);
  g_autoptr (GFile) file = g_file_new_for_path (self->rules_argument);
  g_autoptr (GError) error = NULL;
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, &error);
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func ((GDestroyNotify) g_error_free);

  if (*name == '\0' || g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    {
      refuse_rules_name (name);
      return FALSE;
    }

  if (stream != NULL)
    self->rules = ks_read_first_rules (G_INPUT_STREAM (stream), warnings, NULL, &error);
  for (guint i = 0; i < warnings->len; i++)
    ks_cli_report (name, g_ptr_array_index (warnings, i));
  self->has_bad_rules_file = self->rules == NULL;
  if (self->has_bad_rules_file)
    ks_cli_report (name, error);

  return self->rules != NULL;
}

/* A name comes before a file, so what is in the folder never changes its meaning. */
static gboolean
find_rules (KsOptions *self)
{
  self->rules = ks_shipped_rules_find (self->rules_argument);

  return self->rules != NULL || read_rules (self);
}

static KsExit
print_help (GOptionContext *context, const KsCommand *command)
{
  g_autofree char *names = ks_shipped_rules_list_ids ();
  g_autofree char *list = g_strconcat (_ ("Rule sets:"), "\n  ", names, NULL);
  g_autofree char *description =
      g_strconcat (command->warning != NULL ? _ (command->warning) : list, "\n\n", _ ("Examples:"),
                   "\n", command->examples, NULL);
  g_autofree char *help = NULL;

  g_option_context_set_summary (context, _ (command->summary));
  g_option_context_set_description (context, description);
  help = g_option_context_get_help (context, TRUE, NULL);

  return ks_cli_print (help);
}

gboolean
ks_options_parse (KsOptions *self, const KsCommand *command, const GOptionEntry *entries,
                  GStrv *arguments)
{
  g_autofree char *program = g_strconcat (KS_CLI_NAME " ", command->name, NULL);
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autoptr (GError) error = NULL;
  gboolean version = FALSE;
  gboolean help = FALSE;
  const GOptionEntry shared[] = {
    { "rules", 0, 0, G_OPTION_ARG_FILENAME, &self->rules_argument,
      command->rules_help
          ?: N_ ("The puzzle of a board that names none: a rule set below, or a file of rules"),
      N_ ("NAME|FILE") },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &self->output,
      command->output_help ?: N_ ("Write to FILE, if the whole command succeeds"),
      command->writes_folder ? N_ ("DIR") : N_ ("FILE") },
    { "help", 'h', 0, G_OPTION_ARG_NONE, &help, N_ ("Print this help"), NULL },
    { "version", 0, 0, G_OPTION_ARG_NONE, &version, N_ ("Print the version"), NULL },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &self->files, NULL,
      command->operands ?: N_ ("[FILE…]") },
    G_OPTION_ENTRY_NULL,
  };

  g_set_prgname (program);
  g_option_context_set_help_enabled (context, FALSE); /* GLib's own ignores a failed write. */
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  g_option_context_add_main_entries (context, shared, GETTEXT_PACKAGE);

  if (!g_option_context_parse_strv (context, arguments, &error))
    {
      ks_cli_fail_usage ("%s", error->message);
      return FALSE;
    }
  if (help)
    exit (print_help (context, command));
  if (version)
    exit (ks_cli_print_version ());

  return self->rules_argument == NULL || find_rules (self);
}

gboolean
ks_cli_parse_number (const char *option, const char *text, guint64 min, guint64 max,
                     guint64 *number)
{
  g_autoptr (GError) error = NULL;

  if (text != NULL && !g_ascii_string_to_unsigned (text, 10, min, max, number, &error))
    ks_cli_fail_usage ("%s: %s", option, error->message);

  return error == NULL;
}

KsExit
ks_cli_print (const char *text)
{
  g_autoptr (KsOutput) output = ks_output_new (NULL);

  g_string_append (output->text, text);

  return ks_output_finish (output);
}

KsExit
ks_cli_print_version (void)
{
  return ks_cli_print (KS_CLI_NAME " " KS_VERSION "\n");
}

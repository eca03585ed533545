#include "app/cli/ks-input.h"
#include "app/cli/ks-progress-line.h"
#include "solver/judge/ks-strict.h"

#include <glib/gi18n-lib.h>

/* The verdicts are results, which are the same in every locale. */

static void
check_boards (KsInput *input, KsOutput *output)
{
  guint64 n_failures = input->n_failures;
  int n_boards = 0;

  for (KsEntry *next; (next = ks_input_next (input)) != NULL; ks_progress_line_step ())
    {
      g_autoptr (KsEntry) entry = next;

      ks_input_check_complete (input, entry->board);
      n_boards++;
    }

  if (input->n_failures == n_failures)
    g_string_append_printf (output->text, "%s: ok, %d %s\n", input->name, n_boards,
                            n_boards == 1 ? "board" : "boards");
}

static void
check_bytes (KsInput *input, KsOutput *output, const KsRules *wanted)
{
  g_autoptr (GError) error = NULL;
  const KsRules *rules = ks_strict_check_stream (input->stream, wanted, NULL, &error);

  if (rules == NULL)
    ks_input_fail (input, error);
  else
    g_string_append_printf (output->text, "%s: ok for %s\n", input->name, rules->judge.name);
}

static KsExit
check_files (const KsOptions *options, gboolean is_strict)
{
  g_autoptr (KsOutput) output = ks_output_new (options->output);
  g_autoptr (KsInput) input = ks_input_new (options, output);

  ks_progress_line_begin (_ ("Checking…"));
  while (ks_input_has_next_file (input))
    {
      if (!ks_input_open_next_file (input))
        continue;

      if (is_strict)
        check_bytes (input, output, options->rules);
      else
        check_boards (input, output);
      ks_output_flush (output);
    }
  ks_progress_line_end ();

  /* A failed check leaves -o's file alone, and a failed write is reported all the same. */
  if (input->n_failures > 0 && output->failure == 0)
    return KS_EXIT_FAILED;

  return ks_output_finish (output);
}

/* A file that is missing must not pass for valid, so what looks like a path stays one. */
static gboolean
is_validator_argument (const char *argument)
{
  return !g_str_equal (argument, "-") && !g_file_test (argument, G_FILE_TEST_EXISTS) &&
         (strchr (argument, '=') != NULL ||
          !g_regex_match_simple ("/|\\.[A-Za-z]\\w*$", argument, G_REGEX_RAW, 0));
}

/* Kattis's tools pass a package's flags to its validator. */
static void
drop_validator_arguments (KsOptions *options)
{
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GStrvBuilder) files = g_strv_builder_new ();

  for (GStrv argument = options->files; argument != NULL && *argument != NULL; argument++)
    {
      g_autofree char *name = g_filename_display_name (*argument);

      if (is_validator_argument (*argument))
        g_ptr_array_add (warnings, g_strdup_printf (_ ("“%s” is no file, and is ignored"), name));
      else
        g_strv_builder_add (files, *argument);
    }

  ks_cli_warn (warnings);
  g_strfreev (options->files);
  options->files = g_strv_builder_end (files);
  if (*options->files == NULL)
    g_clear_pointer (&options->files, g_strfreev);
}

static KsExit
run (GStrv *arguments)
{
  g_auto (KsOptions) options = { 0 };
  gboolean is_strict = FALSE;
  gboolean is_kattis = FALSE;
  KsExit status;
  const GOptionEntry entries[] = {
    { "strict", 0, 0, G_OPTION_ARG_NONE, &is_strict,
      N_ ("Accept only the exact bytes that the judge allows"), NULL },
    { "kattis", 0, 0, G_OPTION_ARG_NONE, &is_kattis,
      N_ ("Like --strict, with status 42 if valid and 43 if not"), NULL },
    G_OPTION_ENTRY_NULL,
  };

  if (ks_options_parse (&options, &ks_check_command, entries, arguments))
    {
      if (is_kattis)
        drop_validator_arguments (&options);
      status = check_files (&options, is_strict || is_kattis);
    }
  else
    {
      status = ks_options_get_failure (&options);
    }

  if (is_kattis && status != KS_EXIT_USAGE)
    return status == KS_EXIT_DONE ? KS_EXIT_KATTIS_VALID : KS_EXIT_KATTIS_INVALID;

  return status;
}

const KsCommand ks_check_command = {
  .name = "check",
  .summary = N_ ("Say whether every board is complete and well formed"),
  .examples = "  " KS_CLI_NAME " check *.kshift\n"
              "  " KS_CLI_NAME " check --strict tests/*.in\n"
              "  " KS_CLI_NAME " check --kattis --rules tank < 01.in\n",
  .run = run,
};

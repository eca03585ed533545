#include "app/cli/ks-boards.h"
#include "app/cli/ks-progress-line.h"
#include "solver/judge/ks-test-set.h"

#include <glib/gi18n-lib.h>

static gboolean
parse_layout (const char *id, KsTestLayout *layout)
{
  g_autoptr (GString) known = g_string_new (NULL);

  for (*layout = 0; *layout < KS_N_TEST_LAYOUTS; (*layout)++)
    {
      if (g_str_equal (id, ks_test_layout_get_id (*layout)))
        return TRUE;
      g_string_append_printf (known, "%s%s", *layout > 0 ? ", " : "",
                              ks_test_layout_get_id (*layout));
    }
  ks_cli_fail_usage (_ ("There is no layout called “%s”; use one of: %s"), id, known->str);

  return FALSE;
}

static KsExit
write_tests (const KsOptions *options, KsTestSetRequest request)
{
  g_autoptr (GFile) folder = g_file_new_for_path (options->output);
  g_autoptr (KsOutput) output = ks_output_new (NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (KsPack) pack = NULL;
  g_autofree char *report = NULL;

  if (options->files != NULL)
    {
      pack = ks_gather_boards (options, output, (KsSelection){ .is_for_judge = TRUE });
      if (pack == NULL)
        return KS_EXIT_FAILED;
    }

  request.pack = pack;
  request.rules = options->rules != NULL ? options->rules : ks_rules_get (0);
  report = ks_test_set_write (&request, folder, NULL, &error);
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_EXISTS))
    return ks_cli_fail (_ ("%s; use --force to replace it"), error->message);
  if (report == NULL)
    return ks_cli_fail ("%s", error->message);

  g_string_append (output->text, report);

  return ks_output_finish (output);
}

static KsExit
run (GStrv *arguments)
{
  g_auto (KsOptions) options = { 0 };
  KsTestSetRequest request = { .seed = 1, .layout = KS_TEST_LAYOUT_OJ };
  g_autofree char *layout = NULL;
  g_autofree char *seed = NULL;
  KsExit status;
  const GOptionEntry entries[] = {
    { "layout", 0, 0, G_OPTION_ARG_STRING, &layout, N_ ("oj (the default), kattis or yukicoder"),
      N_ ("LAYOUT") },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &seed, N_ ("Make the set numbered N; 1 by default"), "N" },
    { "force", 0, 0, G_OPTION_ARG_NONE, &request.overwrites, N_ ("Replace files of the same name"),
      NULL },
    G_OPTION_ENTRY_NULL,
  };

  if (!ks_options_parse (&options, &ks_testset_command, entries, arguments) ||
      (layout != NULL && !parse_layout (layout, &request.layout)) ||
      !ks_cli_parse_number ("--seed", seed, 0, G_MAXUINT64, &request.seed))
    return ks_options_get_failure (&options);
  if (options.output == NULL || *options.output == '\0' || g_str_equal (options.output, "-"))
    return ks_cli_fail_usage (_ ("Name a folder for the tests with -o DIR"));

  ks_progress_line_begin (_ ("Making tests…"));
  status = write_tests (&options, request);
  ks_progress_line_end ();

  return status;
}

const KsCommand ks_testset_command = {
  .name = "testset",
  .summary = N_ ("Write a judge’s test data into the folder named by -o"),
  .examples = "  " KS_CLI_NAME " testset --rules tank --layout kattis -o problem\n"
              "  " KS_CLI_NAME " testset -o tests pack.kshift\n",
  .rules_help = N_ ("The puzzle to make boards of: a rule set below, or a file of rules"),
  .output_help = N_ ("Write into the folder DIR; required"),
  .writes_folder = TRUE,
  .run = run,
};

#include "app/cli/ks-command.h"
#include "app/cli/ks-judging-text.h"
#include "app/cli/ks-progress-line.h"

#include <gio/gio.h>
#include <glib/gi18n-lib.h>

#define LEAST_SECONDS 0.001
#define MOST_SECONDS 3600.0

static gboolean
parse_time_limit (const char *text, GTimeSpan *limit)
{
  char *end;
  double seconds = g_ascii_strtod (text, &end);

  if (*end != '\0' || !(seconds >= LEAST_SECONDS && seconds <= MOST_SECONDS))
    {
      ks_cli_fail_usage (_ ("--time-limit: “%s” is not a number of seconds from %g to %g"), text,
                         LEAST_SECONDS, MOST_SECONDS);
      return FALSE;
    }

  *limit = (GTimeSpan) (seconds * G_TIME_SPAN_SECOND);
  return TRUE;
}

static void
found_failure_cb (void)
{
  ks_progress_line_end ();
  ks_progress_line_begin (_ ("Shrinking a failure…"));
}

static KsExit
fail_to_judge (const char *program, const GError *error)
{
  g_autofree char *name = g_filename_display_name (program);

  if (g_error_matches (error, G_SPAWN_ERROR, G_SPAWN_ERROR_NOENT) &&
      strchr (program, '/') == NULL && g_file_test (program, G_FILE_TEST_IS_REGULAR))
    return ks_cli_fail (_ ("There is no program called “%s” on the PATH; write ./%s"), name, name);
  if (g_error_matches (error, G_SPAWN_ERROR, G_SPAWN_ERROR_ACCES))
    return ks_cli_fail (_ ("“%s” cannot be run; compile it, or name its interpreter first"), name);

  return ks_cli_fail ("%s", error->message);
}

/* A compiler's -o names the program, and that habit must not replace it. */
static gboolean
would_replace_program (const KsOptions *options)
{
  g_autoptr (GFile) output = options->output != NULL ? g_file_new_for_path (options->output) : NULL;

  for (GStrv argument = options->files; output != NULL && *argument != NULL; argument++)
    {
      g_autoptr (GFile) file = g_file_new_for_path (*argument);

      if (g_file_equal (file, output) && g_file_query_exists (file, NULL))
        return TRUE;
    }

  return FALSE;
}

static void
save_input (const char *path, const KsTrial *failure)
{
  g_autoptr (KsOutput) file = ks_output_new (path);

  g_string_append_len (file->text, g_bytes_get_data (failure->input, NULL),
                       (gssize) g_bytes_get_size (failure->input));
  ks_output_finish (file);
}

static KsExit
judge (const KsOptions *options, const KsJudgingRequest *request, gboolean as_json)
{
  g_autoptr (KsOutput) output = ks_output_new (NULL);
  g_autoptr (KsJudging) judging = NULL;
  g_autoptr (GError) error = NULL;
  const KsTrial *failure;
  KsExit status;

  ks_progress_line_begin (_ ("Judging…"));
  judging = ks_judging_new (request, &error);
  ks_progress_line_end ();
  if (judging == NULL)
    return fail_to_judge (request->command[0], error);

  failure = ks_judging_get_failure (judging);
  if (as_json)
    ks_judging_text_append_json (output->text, judging);
  else
    ks_judging_text_append_lines (output, judging, request->time_limit);
  if (!as_json && options->rules == NULL && judging->n_tests == 0 && judging->mistake == NULL)
    g_string_append (output->text,
                     "\nThis is the knight's puzzle. For the other, add --rules tank.\n");
  status = ks_output_finish (output);

  if (failure != NULL && options->output != NULL)
    save_input (options->output, failure);

  return failure != NULL ? KS_EXIT_FAILED : status;
}

static KsExit
run (GStrv *arguments)
{
  g_auto (KsOptions) options = { 0 };
  KsJudgingRequest request = {
    .seed = 1,
    .time_limit = 2 * G_TIME_SPAN_SECOND,
    .passed_board = ks_progress_line_step,
    .found_failure = found_failure_cb,
  };
  g_autofree char *seed = NULL;
  g_autofree char *time_limit = NULL;
  gboolean as_json = FALSE;
  const GOptionEntry entries[] = {
    { "seed", 0, 0, G_OPTION_ARG_STRING, &seed, N_ ("Use the tests numbered N; 1 by default"),
      "N" },
    { "time-limit", 0, 0, G_OPTION_ARG_STRING, &time_limit,
      N_ ("Stop each run after so long; 2 by default"), N_ ("SECONDS") },
    { "json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_ ("Print one JSON object"), NULL },
    G_OPTION_ENTRY_NULL,
  };

  if (!ks_options_parse (&options, &ks_judge_command, entries, arguments) ||
      !ks_cli_parse_number ("--seed", seed, 0, G_MAXUINT64, &request.seed) ||
      (time_limit != NULL && !parse_time_limit (time_limit, &request.time_limit)))
    return ks_options_get_failure (&options);
  if (options.files == NULL)
    return ks_cli_fail_usage (_ ("Name the program to judge, after --"));
  if (g_strcmp0 (options.output, "-") == 0 || would_replace_program (&options))
    return ks_cli_fail_usage (_ ("-o needs a file of its own for the failing input"));

  request.rules = options.rules ?: ks_rules_get (0);
  request.command = (const char *const *) options.files;

  return judge (&options, &request, as_json);
}

const KsCommand ks_judge_command = {
  .name = "judge",
  .summary = N_ ("Find a small input on which your program is wrong"),
  .warning = N_ ("This is no sandbox: the program runs with all your rights."),
  .examples = "  " KS_CLI_NAME " judge -- ./a.out\n"
              "  " KS_CLI_NAME " judge --rules tank -o failing.txt -- python3 tank.py\n",
  .rules_help = N_ ("The puzzle that the program solves: knight (the default) or tank"),
  .output_help = N_ ("Save the failing input as FILE"),
  .operands = N_ ("-- PROGRAM [ARGUMENT…]"),
  .run = run,
};

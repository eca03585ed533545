#include "app/cli/ks-analysis-text.h"
#include "app/cli/ks-boards.h"

#include <glib/gi18n-lib.h>

static void
answer_in_json (KsOutput *output, const KsEntry *entry)
{
  ks_analysis_text_append_json (output->text, entry);
}

static void
answer_in_words (KsOutput *output, const KsEntry *entry)
{
  ks_analysis_text_append_lines (output->text, entry);
}

static KsExit
run (GStrv *arguments)
{
  g_auto (KsOptions) options = { 0 };
  gboolean as_json = FALSE;
  const GOptionEntry entries[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_ ("Print a JSON object for each board"), NULL },
    G_OPTION_ENTRY_NULL,
  };

  if (!ks_options_parse (&options, &ks_analyze_command, entries, arguments))
    return ks_options_get_failure (&options);

  return ks_answer_each_board (&options, _ ("Analyzing…"),
                               as_json ? answer_in_json : answer_in_words);
}

const KsCommand ks_analyze_command = {
  .name = "analyze",
  .summary = N_ ("Explain each board: its optimal routes, its forks and its difficulty"),
  .examples = "  " KS_CLI_NAME " analyze board.kshift\n"
              "  " KS_CLI_NAME " analyze --json pack.kshift\n",
  .run = run,
};

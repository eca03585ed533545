#include "app/cli/ks-board-json.h"
#include "app/cli/ks-boards.h"
#include "app/cli/ks-step-text.h"
#include "solver/search/ks-solve.h"

#include <glib/gi18n-lib.h>

static int
count_moves (const KsRoute *route)
{
  return route != NULL ? ks_route_get_moves (route) : KS_NO_ROUTE;
}

static void
answer_in_json (KsOutput *output, const KsEntry *entry)
{
  const KsBoard *board = entry->board;
  g_autoptr (KsRoute) route = ks_solve_route (board, ks_board_get_start_position (board), NULL);

  ks_json_begin_board (output->text, entry, count_moves (route));
  g_string_append (output->text, ",\"route\":[");
  ks_step_text_write_json (output, board, route);
  g_string_append (output->text, "]}\n");
}

static void
answer_with_route (KsOutput *output, const KsEntry *entry)
{
  const KsBoard *board = entry->board;
  g_autoptr (KsRoute) route = ks_solve_route (board, ks_board_get_start_position (board), NULL);

  g_string_append_printf (output->text, "%d\n", count_moves (route));
  ks_step_text_write_lines (output, board, route);
}

static void
answer_with_moves (KsOutput *output, const KsEntry *entry)
{
  const KsBoard *board = entry->board;

  g_string_append_printf (output->text, "%d\n",
                          ks_solve_moves (board, ks_board_get_start_position (board), NULL));
}

static KsExit
run (GStrv *arguments)
{
  g_auto (KsOptions) options = { 0 };
  KsAnswerFunc answer = answer_with_moves;
  gboolean with_route = FALSE;
  gboolean as_json = FALSE;
  const GOptionEntry entries[] = {
    { "route", 0, 0, G_OPTION_ARG_NONE, &with_route, N_ ("List the steps of an optimal route"),
      NULL },
    { "json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_ ("Print a JSON object for each board"), NULL },
    G_OPTION_ENTRY_NULL,
  };

  if (!ks_options_parse (&options, &ks_solve_command, entries, arguments))
    return ks_options_get_failure (&options);

  if (as_json)
    answer = answer_in_json;
  else if (with_route)
    answer = answer_with_route;

  return ks_answer_each_board (&options, _ ("Solving…"), answer);
}

const KsCommand ks_solve_command = {
  .name = "solve",
  .summary = N_ ("Print the fewest moves for each board, or -1 if it has no route"),
  .examples = "  " KS_CLI_NAME " solve < input.txt\n"
              "  " KS_CLI_NAME " solve --route board.kshift\n"
              "  " KS_CLI_NAME " solve --rules maze.kshift grid.txt\n"
              "  " KS_CLI_NAME " solve --json -o answers.jsonl *.kshift\n",
  .run = run,
};

#include "app/cli/ks-boards.h"
#include "app/cli/ks-json.h"
#include "app/cli/ks-text-board.h"
#include "solver/search/ks-solve.h"

#include <glib/gi18n-lib.h>

typedef void (*StepWriter) (GString *text, const KsRules *rules, const KsStep *step);

static const char *const action_names[] = {
  [KS_ACTION_START] = "start",
  [KS_ACTION_MOVE] = "move",
  [KS_ACTION_FIRE] = "fire",
};

static const char *
name_direction (KsOffset direction)
{
  if (direction.rows != 0)
    return direction.rows < 0 ? "up" : "down";

  return direction.columns < 0 ? "left" : "right";
}

static void
write_json_step (GString *text, const KsRules *rules, const KsStep *step)
{
  g_string_append_printf (text, "%s{\"action\":\"%s\",\"row\":%d,\"column\":%d,\"form\":\"%s\"",
                          step->number > 0 ? "," : "", action_names[step->action.kind],
                          step->position.square.row + 1, step->position.square.column + 1,
                          rules->forms[step->position.form].id);
  if (step->action.kind == KS_ACTION_FIRE)
    g_string_append_printf (text, ",\"direction\":\"%s\"", name_direction (step->action.offset));
  g_string_append_c (text, '}');
}

/* Results are the same in every locale, so these words are not translated. */
static void
write_plain_step (GString *text, const KsRules *rules, const KsStep *step)
{
  KsActionKind kind = step->action.kind;
  KsSquare square = ks_step_get_impact (step);

  g_string_append_printf (text, "  %d. %s ", step->number, action_names[kind]);
  if (kind == KS_ACTION_FIRE)
    g_string_append_printf (text, "%s ", name_direction (step->action.offset));
  g_string_append_printf (text, "%s (%d,%d)", kind == KS_ACTION_MOVE ? "to" : "at", square.row + 1,
                          square.column + 1);
  if (rules->n_forms > 1)
    g_string_append_printf (text, "%s %s", ks_step_transforms (step) ? ", becoming a" : " as a",
                            rules->forms[step->position.form].id);
  g_string_append_c (text, '\n');
}

static void
write_steps (KsOutput *output, const KsRoute *route, StepWriter write_step)
{
  KsStep step;

  if (route == NULL)
    return;

  step = ks_route_get_step (route, 0);
  do
    {
      write_step (output->text, ks_route_get_rules (route), &step);
      ks_output_spill (output);
    }
  while (ks_route_next (route, &step));
}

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
  write_steps (output, route, write_json_step);
  g_string_append (output->text, "]}\n");
}

static void
answer_with_route (KsOutput *output, const KsEntry *entry)
{
  const KsBoard *board = entry->board;
  g_autoptr (KsRoute) route = ks_solve_route (board, ks_board_get_start_position (board), NULL);

  g_string_append_printf (output->text, "%d\n", count_moves (route));
  write_steps (output, route, write_plain_step);
  if (route != NULL && ks_output_is_terminal (output))
    ks_text_board_append (output->text, board, route);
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
    return KS_EXIT_USAGE;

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
              "  " KS_CLI_NAME " solve --json -o answers.jsonl *.kshift\n",
  .run = run,
};

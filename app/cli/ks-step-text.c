#include "app/cli/ks-step-text.h"

#include "app/cli/ks-board-json.h"
#include "app/cli/ks-printable.h"
#include "app/cli/ks-text-board.h"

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
append_square (GString *text, const char *words, KsSquare square)
{
  g_string_append_printf (text, "%s (%d,%d)", words, square.row + 1, square.column + 1);
}

static void
append_action (GString *text, const KsStep *step)
{
  KsSquare landing = ks_step_get_landing (step);

  g_string_append (text, action_names[step->action.kind]);
  if (step->action.kind == KS_ACTION_FIRE)
    g_string_append_printf (text, " %s", name_direction (step->action.offset));
  if (step->action.kind != KS_ACTION_MOVE)
    {
      append_square (text, " at", ks_step_get_impact (step));
      return;
    }

  append_square (text, " to", ks_step_get_aim (step));
  if (step->skids > 0)
    append_square (text, ", skid to", landing);
  if (!ks_square_equal (landing, step->position.square))
    append_square (text, ", through the portal to", step->position.square);
}

/* Whether a user's word takes "a" or "an" is not known. */
static void
append_form (GString *text, const KsRules *rules, const KsStep *step)
{
  g_string_append_printf (text, "%s %s ", ks_step_transforms (step) ? ", becoming" : " as",
                          rules->is_built_in ? "a" : "the");
  ks_printable_append (text, rules->forms[step->position.form].id);
}

/* All of them at the start, and then those that change. */
static void
append_counts (GString *text, const KsBoard *board, const KsStep *step)
{
  const KsRules *rules = board->rules;
  gboolean is_start = step->action.kind == KS_ACTION_START;
  int n_stars = ks_board_count_stars_left (board, step->position);

  for (int item = 0; item < rules->n_items; item++)
    if (is_start || step->position.items[item] != step->before.items[item])
      {
        g_string_append (text, "; ");
        ks_printable_append (text, rules->items[item].name);
        g_string_append_printf (text, ": %d", step->position.items[item]);
      }

  if (is_start ? n_stars > 0 : step->position.collected != step->before.collected)
    g_string_append_printf (text, "; %d %s left", n_stars, n_stars == 1 ? "star" : "stars");
}

static void
append_step_line (GString *text, const KsBoard *board, const KsStep *step)
{
  g_string_append_printf (text, "  %d. ", step->moves);
  append_action (text, step);
  if (board->rules->n_forms > 1)
    append_form (text, board->rules, step);
  if (step->cost > 1)
    g_string_append_printf (text, "; costs %d", step->cost);
  append_counts (text, board, step);
  g_string_append_c (text, '\n');
}

static void
append_json_items (GString *json, const KsRules *rules, KsPosition position)
{
  g_string_append (json, ",\"items\":{");
  for (int item = 0; item < rules->n_items; item++)
    {
      g_string_append (json, item > 0 ? "," : "");
      ks_json_append_string (json, rules->items[item].name);
      g_string_append_printf (json, ":%d", position.items[item]);
    }
  g_string_append_c (json, '}');
}

static void
append_step_json (GString *json, const KsBoard *board, const KsStep *step)
{
  const KsRules *rules = board->rules;
  KsSquare square = step->position.square;
  KsSquare aim = ks_step_get_aim (step);

  g_string_append_printf (
      json, "%s{\"action\":\"%s\",\"row\":%d,\"column\":%d,\"form\":", step->number > 0 ? "," : "",
      action_names[step->action.kind], square.row + 1, square.column + 1);
  ks_json_append_string (json, rules->forms[step->position.form].id);

  if (step->action.kind == KS_ACTION_FIRE)
    g_string_append_printf (json, ",\"direction\":\"%s\"", name_direction (step->action.offset));
  if (step->action.kind == KS_ACTION_MOVE && !ks_square_equal (aim, square))
    g_string_append_printf (json, ",\"aim\":{\"row\":%d,\"column\":%d}", aim.row + 1,
                            aim.column + 1);
  if (step->cost > 1)
    g_string_append_printf (json, ",\"cost\":%d", step->cost);
  if (rules->n_items > 0)
    append_json_items (json, rules, step->position);
  if (ks_rules_have (rules, KS_WORD_STAR))
    g_string_append_printf (json, ",\"stars\":%d",
                            ks_board_count_stars_left (board, step->position));
  g_string_append_c (json, '}');
}

static void
write_steps (KsOutput *output, const KsBoard *board, const KsRoute *route,
             void (*append) (GString *text, const KsBoard *board, const KsStep *step))
{
  KsStep step;

  if (route == NULL)
    return;

  step = ks_route_get_step (route, 0);
  do
    {
      append (output->text, board, &step);
      ks_output_spill (output);
    }
  while (ks_route_next (route, &step));
}

void
ks_step_text_write_lines (KsOutput *output, const KsBoard *board, const KsRoute *route)
{
  write_steps (output, board, route, append_step_line);
  if (route != NULL && ks_output_is_terminal (output))
    ks_text_board_append (output->text, board, route);
}

void
ks_step_text_write_json (KsOutput *output, const KsBoard *board, const KsRoute *route)
{
  write_steps (output, board, route, append_step_json);
}

#include "app/cli/ks-boards.h"
#include "app/cli/ks-json.h"
#include "solver/analysis/ks-facts.h"
#include "solver/judge/ks-wrong-solution.h"

#include <glib/gi18n-lib.h>

static void
write_catches_in_json (GString *json, const KsBoard *board, int optimum)
{
  g_auto (GStrv) ids = ks_wrong_solution_list_caught (board, optimum, NULL);

  g_string_append (json, ids != NULL ? ",\"catches\":[" : ",\"catches\":null");
  for (int i = 0; ids != NULL && ids[i] != NULL; i++)
    g_string_append_printf (json, "%s\"%s\"", i > 0 ? "," : "", ids[i]);
  if (ids != NULL)
    g_string_append_c (json, ']');
}

static void
answer_in_json (KsOutput *output, const KsEntry *entry)
{
  GString *json = output->text;
  KsFacts facts;

  ks_facts_find (entry->board, &facts, NULL);
  ks_json_begin_board (json, entry, facts.moves);
  g_string_append_printf (
      json,
      ",\"routes\":%" G_GUINT64_FORMAT ",\"routes_exact\":%s,\"moves_plain\":%d,\"reachable\":%d",
      facts.routes, facts.routes_exact ? "true" : "false", facts.moves_plain, facts.reachable);
  write_catches_in_json (json, entry->board, facts.moves);

  if (facts.moves == KS_NO_ROUTE)
    g_string_append (json,
                     ",\"specials\":null,\"forks\":null,\"detours\":null,\"difficulty\":null}\n");
  else
    g_string_append_printf (
        json, ",\"specials\":%d,\"forks\":%d,\"detours\":%d,\"difficulty\":\"%s\"}\n",
        facts.specials, facts.forks, facts.detours, ks_difficulty_get_id (facts.difficulty));
}

/* Results are the same in every locale, so the words from here on are not translated. */
static void
write_moves (GString *text, int moves)
{
  if (moves == KS_NO_ROUTE)
    g_string_append (text, "no route\n");
  else
    g_string_append_printf (text, "%d %s\n", moves, moves == 1 ? "move" : "moves");
}

static void
write_route_facts (GString *text, const KsBoard *board, const KsFacts *facts)
{
  g_string_append_printf (text, "  Optimal routes: %s%" G_GUINT64_FORMAT "\n",
                          facts->routes_exact ? "" : "more than ", facts->routes);
  g_string_append_printf (text, "  Fewest %s: %d\n",
                          board->rules->can_fire ? "shots" : "transformations", facts->specials);
  g_string_append_printf (text, "  Fewest forks: %d\n", facts->forks);
  g_string_append_printf (text, "  Fewest moves away from the %s: %d\n",
                          board->rules->tiles[KS_TILE_GOAL].noun, facts->detours);
  g_string_append_printf (text, "  Estimated difficulty: %s\n",
                          ks_difficulty_get_id (facts->difficulty));
}

static void
write_catches (GString *text, const KsBoard *board, int optimum)
{
  g_auto (GStrv) ids = ks_wrong_solution_list_caught (board, optimum, NULL);
  g_autofree char *list = ids != NULL ? g_strjoinv (", ", ids) : NULL;

  g_string_append_printf (text, "  Wrong solutions caught: %s\n",
                          list == NULL ? "not tried, as the board is larger than the judge allows"
                          : *list == '\0' ? "none"
                                          : list);
}

static void
write_title (GString *text, const char *title)
{
  g_string_append (text, "  Title: ");
  for (const char *at = title; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar character = g_utf8_get_char (at);

      g_string_append_unichar (text, g_unichar_iscntrl (character) ? ' ' : character);
    }
  g_string_append_c (text, '\n');
}

static void
answer_in_words (KsOutput *output, const KsEntry *entry)
{
  const KsBoard *board = entry->board;
  const KsTileInfo *tiles = board->rules->tiles;
  GString *text = output->text;
  KsFacts facts;

  ks_facts_find (board, &facts, NULL);
  g_string_append_printf (text, "%s %dx%d: ", board->rules->name, board->rows, board->columns);
  write_moves (text, facts.moves);
  if (entry->title != NULL)
    write_title (text, entry->title);

  if (facts.moves != KS_NO_ROUTE)
    write_route_facts (text, board, &facts);
  else
    {
      g_string_append_printf (text, "  Nearest to the %s: (%d,%d), after ",
                              tiles[KS_TILE_GOAL].noun, facts.nearest.row + 1,
                              facts.nearest.column + 1);
      write_moves (text, facts.moves_to_nearest);
    }

  g_string_append_printf (text, "  Without any %s: ", tiles[KS_TILE_SPECIAL].noun);
  write_moves (text, facts.moves_plain);
  g_string_append_printf (text, "  Reachable squares: %d\n", facts.reachable);
  write_catches (text, board, facts.moves);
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
    return KS_EXIT_USAGE;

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

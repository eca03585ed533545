#include "app/cli/ks-analysis-text.h"

#include "app/cli/ks-board-json.h"
#include "app/cli/ks-printable.h"
#include "solver/analysis/ks-facts.h"
#include "solver/judge/ks-wrong-solution.h"
#include "solver/search/ks-distance-map.h"

static gboolean
has_bit (guint32 bits, int bit)
{
  return (bits >> bit & 1) != 0;
}

static void
append_json_catches (GString *json, const KsBoard *board, int optimum)
{
  g_auto (GStrv) ids = ks_wrong_solution_list_caught (board, optimum, NULL);

  g_string_append (json, ids != NULL ? ",\"catches\":[" : ",\"catches\":null");
  for (int i = 0; ids != NULL && ids[i] != NULL; i++)
    g_string_append_printf (json, "%s\"%s\"", i > 0 ? "," : "", ids[i]);
  if (ids != NULL)
    g_string_append_c (json, ']');
}

static void
append_json_matters (GString *json, const KsRules *rules, const KsFacts *facts)
{
  const char *separator = "";

  g_string_append (json, ",\"matters\":{");
  for (int i = 0; i < rules->n_tiles; i++)
    {
      KsTile tile = rules->listed_tiles[i];

      if (!has_bit (facts->special_tiles, tile))
        continue;

      g_string_append (json, separator);
      ks_json_append_string (json, (char[]){ rules->tiles[tile].letter, '\0' });
      g_string_append (json, has_bit (facts->tiles_that_matter, tile) ? ":true" : ":false");
      separator = ",";
    }
  g_string_append_c (json, '}');
}

void
ks_analysis_text_append_json (GString *json, const KsEntry *entry)
{
  KsFacts facts;

  ks_facts_find (entry->board, &facts, NULL);
  ks_json_begin_board (json, entry, facts.moves);
  g_string_append_printf (
      json,
      ",\"routes\":%" G_GUINT64_FORMAT ",\"routes_exact\":%s,\"moves_plain\":%d,\"reachable\":%d",
      facts.routes, facts.routes_exact ? "true" : "false", facts.moves_plain, facts.reachable);
  append_json_catches (json, entry->board, facts.moves);

  if (facts.moves == KS_NO_ROUTE)
    g_string_append (json, ",\"specials\":null,\"forks\":null,\"detours\":null,"
                           "\"difficulty\":null,\"difficulty_score\":null");
  else
    g_string_append_printf (json,
                            ",\"specials\":%d,\"forks\":%d,\"detours\":%d,"
                            "\"difficulty\":\"%s\",\"difficulty_score\":%d",
                            facts.specials, facts.forks, facts.detours,
                            ks_difficulty_get_id (facts.difficulty), facts.difficulty_score);

  append_json_matters (json, entry->board->rules, &facts);
  g_string_append (json, "}\n");
}

static void
append_moves (GString *text, int moves)
{
  if (moves == KS_NO_ROUTE)
    g_string_append (text, "no route\n");
  else
    g_string_append_printf (text, "%d %s\n", moves, moves == 1 ? "move" : "moves");
}

/* The nouns of a user's tiles may be translated, so only the built-in ones are used. */
static const char *
name_goal (const KsRules *rules)
{
  return rules->is_built_in ? rules->tiles[KS_TILE_GOAL].noun : "goal";
}

static const char *
name_special_moves (const KsRules *rules)
{
  if (!rules->is_built_in)
    return "moves onto special squares";

  return rules->can_fire ? "shots" : "transformations";
}

static void
append_route_facts (GString *text, const KsRules *rules, const KsFacts *facts)
{
  g_string_append_printf (text, "  Optimal routes: %s%" G_GUINT64_FORMAT "\n",
                          facts->routes_exact ? "" : "more than ", facts->routes);
  g_string_append_printf (text, "  Fewest %s: %d\n", name_special_moves (rules), facts->specials);
  g_string_append_printf (text, "  Fewest forks: %d\n", facts->forks);
  g_string_append_printf (text, "  Fewest moves away from the %s: %d\n", name_goal (rules),
                          facts->detours);
  g_string_append_printf (text, "  Estimated difficulty: %s\n",
                          ks_difficulty_get_id (facts->difficulty));
}

/* A bit for each star that some way collects. A skid may do so without stopping there. */
static guint32
find_collectable_stars (const KsBoard *board)
{
  g_autoptr (KsDistanceMap) map = ks_distance_map_new (board, KS_DISTANCE_FROM_START, NULL);
  int n_layers = ks_distance_map_count_layers (map);
  int layers_for_each_set = n_layers >> ks_board_count_stars (board);
  guint32 stars = 0;

  for (int layer = 0; layer < n_layers; layer++)
    {
      guint32 collected = layer / layers_for_each_set;

      for (int i = 0; i < board->rows * board->columns && (collected & ~stars) != 0; i++)
        if (ks_distance_map_get_in_layer (map, (KsSquare){ i / board->columns, i % board->columns },
                                          layer) != KS_NO_ROUTE)
          stars |= collected;
    }

  return stars;
}

static void
append_stars_out_of_reach (GString *text, const KsBoard *board)
{
  guint32 collectable = find_collectable_stars (board);

  g_string_append (text, "  Stars out of reach:");
  for (int star = 0; star < ks_board_count_stars (board); star++)
    if (!has_bit (collectable, star))
      g_string_append_printf (text, " (%d,%d)", board->index->stars[star].row + 1,
                              board->index->stars[star].column + 1);
  g_string_append (
      text, __builtin_popcount (collectable) == ks_board_count_stars (board) ? " none\n" : "\n");
}

static void
explain_no_route (GString *text, const KsBoard *board, const KsFacts *facts)
{
  if (ks_square_equal (facts->nearest, board->goal))
    g_string_append (text, "  On the goal, but never with every star: after ");
  else
    g_string_append_printf (text, "  Nearest to the %s: (%d,%d), after ", name_goal (board->rules),
                            facts->nearest.row + 1, facts->nearest.column + 1);
  append_moves (text, facts->moves_to_nearest);

  if (ks_board_count_stars (board) > 0)
    append_stars_out_of_reach (text, board);
}

/* Without a route, a tile that changes nothing may still be needed, so it is left out. */
static void
append_tiles_that_matter (GString *text, const KsRules *rules, const KsFacts *facts)
{
  gboolean has_route = facts->moves != KS_NO_ROUTE;

  for (int i = 0; i < rules->n_tiles; i++)
    {
      KsTile tile = rules->listed_tiles[i];
      const char *name = rules->definition->tiles[i].name;

      if (!has_bit (has_route ? facts->special_tiles : facts->tiles_that_matter, tile))
        continue;

      g_string_append_printf (text, "  Tile %c", rules->tiles[tile].letter);
      if (name != NULL)
        {
          g_string_append (text, " (");
          ks_printable_append (text, name);
          g_string_append_c (text, ')');
        }
      if (!has_route)
        g_string_append (text, ": in the way\n");
      else
        g_string_append (text, has_bit (facts->tiles_that_matter, tile) ? ": matters\n"
                                                                        : ": does not matter\n");
    }
}

static void
append_catches (GString *text, const KsBoard *board, int optimum)
{
  g_auto (GStrv) ids = ks_wrong_solution_list_caught (board, optimum, NULL);
  g_autofree char *list = ids != NULL ? g_strjoinv (", ", ids) : NULL;

  g_string_append_printf (text, "  Wrong solutions caught: %s\n",
                          list == NULL ? "not tried, as the board is larger than the judge allows"
                          : *list == '\0' ? "none"
                                          : list);
}

void
ks_analysis_text_append_lines (GString *text, const KsEntry *entry)
{
  const KsBoard *board = entry->board;
  const KsRules *rules = board->rules;
  KsFacts facts;

  ks_facts_find (board, &facts, NULL);
  ks_printable_append (text, rules->name);
  g_string_append_printf (text, " %dx%d: ", board->rows, board->columns);
  append_moves (text, facts.moves);
  if (entry->title != NULL)
    {
      g_string_append (text, "  Title: ");
      ks_printable_append (text, entry->title);
      g_string_append_c (text, '\n');
    }

  if (facts.moves != KS_NO_ROUTE)
    append_route_facts (text, rules, &facts);
  else
    explain_no_route (text, board, &facts);

  /* The built-in rules have one special tile, so this line says whether it matters. */
  g_string_append_printf (text, "  Without any %s: ",
                          rules->is_built_in ? rules->tiles[KS_TILE_SPECIAL].noun
                                             : "special square");
  append_moves (text, facts.moves_plain);
  if (!rules->is_built_in)
    append_tiles_that_matter (text, rules, &facts);

  g_string_append_printf (text, "  Reachable squares: %d\n", facts.reachable);
  if (rules->judge.name != NULL)
    append_catches (text, board, facts.moves);
}

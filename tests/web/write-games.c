/* Plays a seeded game on each of some seeded puzzles, for test_engine.py to play again in the page.
 * Prints one object: "pack" has the puzzles, and "games" all that the engine says at each turn.
 *
 * usage: write-games FIRST_SEED COUNT */

#include "solver/search/ks-solve.h"
#include "solver/text/ks-played.h"
#include "solver/text/ks-writer.h"
#include "tests/support/ks-random-rules.h"
#include "tests/support/ks-test.h"
#include "ui/shared/ks-json.h"

#include <stdio.h>

#define MAX_POSITIONS 20000
#define MAX_TURNS 14

static KsBoard *
make_board (guint32 seed, GRand *rand)
{
  g_autoptr (KsRandomPuzzle) puzzle = NULL;

  if (seed % 5 == 0)
    return ks_test_random_board (rand, seed % 15 == 0 ? ks_rules_knight () : ks_rules_tank (),
                                 g_rand_int_range (rand, 2, 8), g_rand_int_range (rand, 2, 8));

  puzzle = ks_random_puzzle_new (seed, MAX_POSITIONS);
  return ks_board_ref (puzzle->board);
}

static void
write_effect (GString *json, const KsBoard *board, KsAction action, const KsEffect *effect)
{
  KsPosition position = effect->position;

  ks_json_begin_array (json, NULL);
  ks_json_add_boolean (json, NULL, action.kind == KS_ACTION_FIRE);
  ks_json_add_int (json, NULL, effect->range);
  ks_json_add_int (json, NULL, effect->cost);
  ks_json_add_int (json, NULL, position.square.row);
  ks_json_add_int (json, NULL, position.square.column);
  ks_json_add_int (json, NULL, position.form);
  ks_json_add_int (json, NULL, position.collected);
  for (int item = 0; item < board->rules->n_items; item++)
    ks_json_add_int (json, NULL, position.items[item]);
  ks_json_end_array (json);
}

typedef struct
{
  KsSquare target;
  gboolean fires;
  KsAction action;
  KsEffect effect;
} Choice;

/* Aims at every square, and at those around the board. Returns each Choice that is legal. */
static GArray *
write_aims (GString *json, const KsBoard *board, KsPosition position)
{
  GArray *choices = g_array_new (FALSE, FALSE, sizeof (Choice));

  ks_json_begin_array (json, "aims");
  for (int fires = FALSE; fires <= board->rules->can_fire; fires++)
    for (int row = -1; row <= board->rows; row++)
      for (int column = -1; column <= board->columns; column++)
        {
          Choice choice = { .target = { row, column }, .fires = fires };
          const char *refusal = ks_aim (board, position, choice.target, fires, &choice.action);

          if (refusal != NULL)
            {
              ks_json_add_string (json, NULL, refusal);
              continue;
            }

          ks_act (board, position, choice.action, &choice.effect);
          write_effect (json, board, choice.action, &choice.effect);
          g_array_append_val (choices, choice);
        }
  ks_json_end_array (json);

  return choices;
}

static void
write_marked (GString *json, const KsBoard *board, KsPosition position)
{
  g_autoptr (GArray) aims = ks_list_aims (board, position);

  ks_json_begin_array (json, "marked");
  for (guint i = 0; i < aims->len; i++)
    {
      KsSquare square = ks_square_add (position.square, g_array_index (aims, KsOffset, i));

      ks_json_add_int (json, NULL, square.row * board->columns + square.column);
    }
  ks_json_end_array (json);
}

/* Returns whether a step was chosen. */
static gboolean
write_turn (GString *json, const KsBoard *board, KsPosition position, GRand *rand, Choice *chosen)
{
  g_autoptr (GArray) choices = NULL;
  gboolean goes_on;

  ks_json_begin_object (json, NULL);
  ks_json_add_int (json, "remaining", ks_solve_moves (board, position, NULL));
  write_marked (json, board, position);
  choices = write_aims (json, board, position);
  goes_on = choices->len > 0 && !ks_board_is_won (board, position);
  if (goes_on)
    {
      *chosen = g_array_index (choices, Choice, g_rand_int_range (rand, 0, (int) choices->len));
      ks_json_begin_object (json, "play");
      ks_json_add_int (json, "row", chosen->target.row);
      ks_json_add_int (json, "column", chosen->target.column);
      ks_json_add_boolean (json, "fires", chosen->fires);
      ks_json_end_object (json);
    }
  ks_json_end_object (json);

  return goes_on;
}

static void
write_game (GString *json, const KsEntry *entry, GRand *rand)
{
  g_autoptr (KsBoard) board = ks_board_ref (entry->board);
  KsPosition position = ks_board_get_start_position (board);
  KsRouteBuilder *builder = ks_route_builder_new (board, position);
  g_autoptr (KsRoute) route = NULL;
  g_autoptr (KsEntry) played = NULL;
  Choice chosen;

  ks_json_begin_object (json, NULL);
  ks_json_begin_array (json, "turns");
  for (int turn = 0; turn < MAX_TURNS && write_turn (json, board, position, rand, &chosen); turn++)
    {
      g_autoptr (KsBoard) before = board;

      if (chosen.action.kind == KS_ACTION_FIRE)
        ks_route_builder_fire (builder, chosen.effect.move, chosen.effect.range);
      else
        ks_route_builder_move (builder, chosen.effect.move, chosen.effect.leaps);
      board = ks_board_after (before, chosen.action, &chosen.effect);
      position = chosen.effect.position;
    }
  ks_json_end_array (json);

  route = ks_route_builder_end (builder);
  played = ks_entry_with_game (entry, ks_route_get_length (route) > 0 ? route : NULL);
  ks_json_add_string (json, "line", played->comments);
  ks_json_end_object (json);
}

int
main (int argc, char *argv[])
{
  g_autoptr (KsPack) pack = ks_pack_new ();
  g_autoptr (GString) json = g_string_new (NULL);
  g_autoptr (GBytes) text = NULL;
  guint32 first;

  g_assert_cmpint (argc, ==, 3);
  first = g_ascii_strtoull (argv[1], NULL, 10);

  ks_json_begin_object (json, NULL);
  ks_json_begin_array (json, "games");
  for (guint32 seed = first; seed < first + g_ascii_strtoull (argv[2], NULL, 10); seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (KsBoard) board = make_board (seed, rand);
      g_autoptr (KsEntry) entry = ks_entry_new_for_board (board);

      ks_pack_append (pack, entry);
      write_game (json, entry, rand);
    }
  ks_json_end_array (json);

  text = ks_write_pack (pack);
  ks_json_take_string (json, "pack",
                       g_strndup (g_bytes_get_data (text, NULL), g_bytes_get_size (text)));
  ks_json_end_object (json);

  return puts (json->str) == EOF;
}

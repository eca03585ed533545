/* What is said of a board that cannot be solved as it is. */

#include "tests/support/ks-king.h"
#include "tests/support/ks-test.h"
#include "ui/model/document/ks-draft.h"

#define WALKER                                                                                     \
  "piece walker: W\ntile .: plain\ntile S: start\ntile G: goal\n"                                  \
  "tile @: portal\ntile %: portal\ntile *: star\ntile +: star, ice"
#define MILLION "\nitem a: 0 of 99\nitem b: 0 of 99\nitem c: 0 of 99"

static char *
list_letters (const KsRules *rules, guint32 tiles)
{
  GString *letters = g_string_new (NULL);

  for (int i = 0; i < rules->n_tiles; i++)
    if (tiles & 1U << rules->listed_tiles[i])
      g_string_append_c (letters, rules->tiles[rules->listed_tiles[i]].letter);

  return g_string_free (letters, FALSE);
}

static void
test_faults_and_advice (void)
{
  static const struct
  {
    const char *definition;
    const char *rows;
    const char *letters;
    int column;
    const char *advice;
  } cases[] = {
    { WALKER, "S@*@G", "", -1, NULL },
    { WALKER, "S@..", "", -1, NULL },
    { WALKER, "S%%@G", "@", 3, "Paint a second one, where the piece is to come out." },
    { WALKER, "S%@@@G", "@%", 2, "Erase all but two of them." },
    { WALKER, "S.+*************G", "*+", 2, "Erase 2 stars." },
    { WALKER MILLION, "S***G...", "*+", 1, "Erase 2 stars, or make the board smaller." },
    { WALKER MILLION, "S*G.....", "", -1, NULL },
    { WALKER MILLION, "S*G....../.........", "", -1,
      "These rules allow 16 squares at most, and each star halves that." },
    { WALKER MILLION "\nitem d: 0 of 9", "SG", "", -1,
      "Give the rules fewer items, or let them hold less." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (KsBoard) board =
          ks_test_board_of (ks_test_rules ("Test", cases[i].definition), cases[i].rows);
      KsDraftFault fault = ks_draft_find_fault (board);
      g_autofree char *letters = list_letters (board->rules, fault.tiles);
      g_autofree char *advice = ks_draft_advise (board);

      g_assert_cmpstr (advice, ==, cases[i].advice);
      g_assert_cmpstr (letters, ==, cases[i].letters);
      g_assert_cmpint (fault.square.column, ==, cases[i].column);
    }
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/draft/faults-and-advice", test_faults_and_advice);

  return g_test_run ();
}

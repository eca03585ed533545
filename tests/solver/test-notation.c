/* The lines of a definition, held to what docs/rules.md says of them. */

#include "solver/ks-error.h"
#include "solver/rules/ks-betza.h"
#include "solver/rules/ks-notation.h"

#define BASE "\npiece p: W\npiece q: F\nitem key\ntile .: plain\ntile S: start\ntile G: goal"

/* "-1,0 0,1x3 1,0x*", in the parser's order */
static char *
spell_leaps (const char *moves)
{
  g_autoptr (GError) error = NULL;
  KsLeap leaps[KS_MAX_MOVES];
  int count = ks_betza_parse (moves, leaps, NULL, &error);
  GString *text = g_string_new (NULL);

  g_assert_no_error (error);
  for (int i = 0; i < count; i++)
    {
      g_string_append_printf (text, "%s%d,%d", i > 0 ? " " : "", leaps[i].offset.rows,
                              leaps[i].offset.columns);
      if (leaps[i].range == KS_NO_LIMIT)
        g_string_append (text, "x*");
      else if (leaps[i].range > 1)
        g_string_append_printf (text, "x%d", leaps[i].range);
    }

  return g_string_free (text, FALSE);
}

static void
test_leaps (void)
{
  static const char *const cases[][2] = {
    { "W", "-1,0 0,1 1,0 0,-1" },
    { "F", "-1,1 1,1 1,-1 -1,-1" },
    { "D", "-2,0 0,2 2,0 0,-2" },
    { "N", "-2,1 -1,2 1,2 2,1 2,-1 1,-2 -1,-2 -2,-1" },
    { "A", "-2,2 2,2 2,-2 -2,-2" },
    { "H", "-3,0 0,3 3,0 0,-3" },
    { "C", "-3,1 -1,3 1,3 3,1 3,-1 1,-3 -1,-3 -3,-1" },
    { "Z", "-3,2 -2,3 2,3 3,2 3,-2 2,-3 -2,-3 -3,-2" },
    { "G", "-3,3 3,3 3,-3 -3,-3" },
    { "fN", "-2,1 -2,-1" },
    { "bF", "1,1 1,-1" },
    { "lF", "1,-1 -1,-1" },
    { "rC", "-1,3 1,3" },
    { "vN", "-2,1 2,1 2,-1 -2,-1" },
    { "sW", "0,1 0,-1" },
    { "fWfF", "-1,0 -1,1 -1,-1" },
    { "fW3", "-1,0x3" },
    { "fR", "-1,0x*" },
    { "fWfD", "-2,0 -1,0" }, /* The longer leap counts first. */
    { "(-2,1)", "-2,1" },
    { "(7,-7)0(0,1)2", "0,1x2 7,-7x*" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *leaps = spell_leaps (cases[i][0]);

      g_assert_cmpstr (leaps, ==, cases[i][1]);
    }
}

static void
test_synonyms (void)
{
  static const char *const cases[][2] = {
    { "K", "WF" },    { "R", "W0" },   { "B", "F0" },  { "Q", "W0F0" },
    { "NN", "N0" },   { "fWW", "fR" }, { "R4", "W4" }, { "W1", "W" },
    { "K2", "W2F2" }, { "Q3", "K3" },  { "WR", "R" },  { "vF", "F" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *first = spell_leaps (cases[i][0]);
      g_autofree char *second = spell_leaps (cases[i][1]);

      g_assert_cmpstr (first, ==, second);
    }
}

static KsDefinition *
parse (const char *text, KsNotationPlace *place, GError **error)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  return ks_notation_parse ("Test", (const char *const *) lines, place, error);
}

static void
test_canonical_text (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (KsDefinition) definition =
      parse ("  tile k   Red  key , big :color red,gives 鍵,looks  depot,only 歩 p\n"
             "\ttile S: start, needs no no, needs no\n"
             "item no: 0 of 1\n"
             "piece p :W,N becomes 歩 spends 鍵 , (-2,1)(1,1)3\n"
             "tile #:goal,costs 9\n"
             "item 鍵 : 2 of 99\n"
             "piece\u3000歩: fW looks tank",
             NULL, &error);
  g_autofree char *text = NULL;

  g_assert_no_error (error);
  text = ks_notation_write (definition);
  g_assert_cmpstr (text, ==,
                   "piece p: W, N spends 鍵 becomes 歩, (-2,1)(1,1)3\n"
                   "piece 歩: fW, looks tank\n"
                   "item no\n"
                   "item 鍵: 2 of 99\n"
                   "tile k Red key , big: gives 鍵, only p 歩, looks depot, colour red\n"
                   "tile S: start, needs no no, needs no\n"
                   "tile #: goal, costs 9\n");
  g_assert_cmpint (definition->tiles[1].words[1].kind, ==, KS_WORD_NEEDS_NO);
  g_assert_cmpint (definition->tiles[1].words[2].kind, ==, KS_WORD_NEEDS);
}

/* In @marked, a '^' stands before the fault. */
static void
assert_refused (const char *marked, const char *cause)
{
  g_autoptr (GString) text = g_string_new (marked);
  g_autoptr (GError) error = NULL;
  KsNotationPlace expected = { .line = strchr (marked, '^') != NULL ? 0 : -1 };
  KsNotationPlace place;

  for (const char *at = marked; expected.line >= 0 && *at != '^'; at++)
    {
      expected.line += *at == '\n';
      expected.offset = *at == '\n' ? 0 : expected.offset + 1;
    }
  g_string_replace (text, "^", "", 1);

  g_test_message ("%s", marked);
  g_assert_null (parse (text->str, &place, &error));
  g_assert_error (error, KS_ERROR, KS_ERROR_INVALID_RULES);
  g_test_message ("%s", error->message);
  g_assert_nonnull (strstr (error->message, cause));
  g_assert_cmpint (place.line, ==, expected.line);
  g_assert_cmpint (place.offset, ==, expected.offset);
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "piece a: W^L" BASE, "write “C”" },
    { "piece a: ^J" BASE, "write “Z”" },
    { "piece a: ^fK" BASE, "write “fWfF”" },
    { "piece a: ^sQ" BASE, "write “sRsB”" },
    { "piece a: ^ffN" BASE, "one direction" },
    { "piece a: f^hN" BASE, "f b l r v s" },
    { "piece a: ^mW" BASE, "remove “m”" },
    { "piece a: ^pR" BASE, "f b l r v s" },
    { "piece a: ^KK" BASE, "write “Q”" },
    { "piece a: ^NN2" BASE, "“NN” or “N2”" },
    { "piece a: W^12" BASE, "one digit" },
    { "piece a: ^n" BASE, "capitals" },
    { "piece a: ^f(1,2)" BASE, "remove “f”" },
    { "piece a: ^(0,0)" BASE, "nowhere" },
    { "piece a: (1,^8)" BASE, "at most 7" },
    { "piece a: (1,^ 2)" BASE, "no space" },
    { "piece a: W ^F" BASE, "after a comma" },
    { "piece a: W,^" BASE, "missing" },
    { "piece a: W ^spend key" BASE, "write “spends”" },
    { "piece a: W spends key ^spends key" BASE, "already" },
    { "piece a: W spends ^kye" BASE, "write “key”" },
    { "piece a: W becomes ^rook" BASE, "“piece rook: N”" },
    { "piece mini ^bishop: F" BASE, "one word" },
    { "piece q: N\npiece ^q: N", "Another piece" },
    { "item red ^key" BASE, "one word" },
    { "item a: ^3" BASE, "2 of 3" },
    { "item a: ^4 of 3" BASE, "0 to 3" },
    { "item a: 0 of ^100" BASE, "1 to 99" },
    { "item a: 0 of ^0" BASE, "1 to 99" },
    { "item a\nitem ^a", "Another item" },
    { "tile ^;: wall" BASE, "ASCII" },
    { "tile ^é: wall" BASE, "ASCII" },
    { "tile ^ab: wall" BASE, "one character" },
    { "tile a^ wall" BASE, "colon" },
    { "tile a: wall\ntile ^a: hole", "Another tile" },
    { "tile a: ^wal" BASE, "write “wall”" },
    { "tile a: ^explodes" BASE, "one of: plain" },
    { "tile a: star ^ice" BASE, "comma" },
    { "tile a: wall, ^star" BASE, "“wall” stands alone" },
    { "tile a: wall, looks ^brik" BASE, "write “brick”" },
    { "tile a: wall, looks ^tank" BASE, "one of: floor, ground" },
    { "tile a: wall, looks^" BASE, "one of: floor, ground" },
    { "tile a: wall, colour ^#ff0000" BASE, "one of: red, orange" },
    { "tile a: wall, ^look brick" BASE, "write “looks”" },
    { "tile a: wall, colour red, ^color red" BASE, "has “color” already" },
    { "tile a: ^brick" BASE, "and then “looks brick”" },
    { "tile ^a: looks brick" BASE, "add a word such as “plain”" },
    { "piece a: W, looks ^brick" BASE, "one of: knight, bishop" },
    { "piece a: looks tank^" BASE, "Moves are missing" },
    { "piece a: looks tank ^W" BASE, "Write a comma" },
    { "piece a: W, ^colour red" BASE, "remove “colour”" },
    { "tile a: ice, ^hole" BASE, "“hole” stands alone" },
    { "tile a: plain, ^start", "“plain” stands alone" },
    { "tile a: start, ^star", "does not go with" },
    { "tile a: portal, ^start", "does not go with" },
    { "tile a: ice, ^portal" BASE, "does not go with" },
    { "tile a: goal, ^ice", "goes only with" },
    { "tile a: goal\ntile b: ^goal", "Only one tile" },
    { "tile a: costs ^1" BASE, "2 to 9" },
    { "tile a: costs ^10" BASE, "2 to 9" },
    { "tile a: only p, ^q" BASE, "no comma" },
    { "tile a: ^needs" BASE, "name of an item" },
    { "tile a: needs no ^pole" BASE, "“item pole”" },
    { "tile a ^\033: wall" BASE, "printable" },
    { "tile .: plain\ntile S: start\ntile G: goal", "“piece knight: N”" },
    { "piece p: W\ntile .: plain\ntile G: goal", "“tile S: start”" },
    { "piece p: W\ntile .: plain\ntile S: start", "“tile G: goal”" },
    { "piece p: W\ntile S: start\ntile G: goal", "“tile .: plain”" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_refused (cases[i][0], cases[i][1]);
}

/* Adds @count lines to a small definition, which reaches a limit, and then one more. */
static void
check_limit (const char *before, const char *after, int count, const char *cause)
{
  g_autoptr (GString) text = g_string_new (BASE);
  g_autoptr (KsDefinition) definition = NULL;

  g_string_erase (text, 0, 1);
  for (int i = 0; i < count; i++)
    g_string_append_printf (text, "\n%s%c%s", before, '0' + i + (i > 9) * 55, after);
  definition = parse (text->str, NULL, NULL);
  g_assert_nonnull (definition);

  g_string_append_printf (text, "\n^%s!%s", before, after);
  assert_refused (text->str, cause);
}

static void
test_limits (void)
{
  g_autoptr (KsDefinition) most_leaps = parse ("piece a: KDNAHCZG, NC" BASE, NULL, NULL);

  check_limit ("piece x", ": W", 6, "at most 8 pieces");
  check_limit ("item x", "", 5, "at most 6 items");
  check_limit ("tile ", ": wall", 21, "at most 24 tiles");
  g_assert_nonnull (most_leaps);
  assert_refused ("piece a: KDNAHCZG, NC, ^fW" BASE, "at most 64 leaps");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/notation/leaps", test_leaps);
  g_test_add_func ("/notation/synonyms", test_synonyms);
  g_test_add_func ("/notation/canonical-text", test_canonical_text);
  g_test_add_func ("/notation/refusals", test_refusals);
  g_test_add_func ("/notation/limits", test_limits);

  return g_test_run ();
}

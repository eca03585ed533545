#include "tests/support/ks-test-folder.h"

#include <gio/gio.h>
#include <pty.h>
#include <termios.h>

#define KNIGHT "4 4\n...G\n.RR.\n.RR.\nS...\n"
#define TANK "3 4\nYBEB\nEERE\nSSTE\n"
#define NO_ROUTE "3 3\n.R.\nRGR\nSR.\n"
#define USER_RULES                                                                                 \
  "# rules: Digits\n# piece p: W\n# tile .: plain\n# tile S: start\n# tile G: goal\n"              \
  "# tile 1: ice\n# tile 2: swaps\n1 6\nS112.G\n"
#define DRAFT "1 2\nS.\n"

/* Builds a locale that writes 1234.5 as "1.234,5", and switches to it. */
#define USE_COMMA_LOCALE                                                                           \
  "printf 'CHARMAP\\n<U002C> \\\\x2c\\n<U002E> \\\\x2e\\nEND CHARMAP\\n' >map;"                    \
  "printf 'LC_NUMERIC\\ndecimal_point \",\"\\nthousands_sep \".\"\\ngrouping 3\\n' >source;"       \
  "echo END LC_NUMERIC >>source; localedef -c -f ./map -i ./source ./comma 2>log;"                 \
  "trap 'rm -r comma' EXIT; unset LC_ALL; export LANG=C LOCPATH=. LC_NUMERIC=comma;"

#define REMOVE_SET "trap 'rm -rf set' EXIT;"

/* A script that exits with this status is skipped, and its errors say why. */
#define SKIP 77
#define NEED(command) command " || exit " G_STRINGIFY (SKIP) ";"

/* A shell script, in which "cli" is the program and the file "in" has the input. */
typedef struct
{
  const char *name;
  const char *script;
  const char *input;
  int status;
  const char *output; /* a pattern, as is the next */
  const char *errors;
} Case;

static const Case cases[] = {
  { "knight-judge", "cli solve <in", KNIGHT, 0, "3\n", "" },
  { "tank-judge", "cli solve - <in", TANK "2 2\nYS\nRT\n0 0\n", 0, "8\n-1\n", "" },
  { "several-files", "cli solve in - in <in", KNIGHT, 0, "3\n3\n3\n", "" },
  { "route", "cli solve --route in",
    "1 3 YBT"
    "\n" NO_ROUTE KNIGHT,
    0,
    "3\n  0. start at (1,1)\n  1. fire right at (1,2)\n  2. move to (1,2)\n  3. move to (1,3)\n"
    "-1\n3\n  0. start at (4,1) as a knight\n*, becoming a mini-bishop\n*",
    "" },
  { "json", "cli solve --json in", "3 1 Y B T", 0,
    "{\"rules\":\"tank\",\"rows\":3,\"columns\":1,\"moves\":3,\"route\":["
    "{\"action\":\"start\",\"row\":1,\"column\":1,\"form\":\"tank\"},"
    "{\"action\":\"fire\",\"row\":1,\"column\":1,\"form\":\"tank\",\"direction\":\"down\"},"
    "{\"action\":\"move\",\"row\":2,\"column\":1,\"form\":\"tank\"},"
    "{\"action\":\"move\",\"row\":3,\"column\":1,\"form\":\"tank\"}]}\n",
    "" },
  { "json-title", "LC_ALL=C cli solve --json in", "# title: \"é\"\\\n# title: b\n" NO_ROUTE, 0,
    "{\"rules\":\"knight\",\"title\":\"\\\"é\\\"\\\\\\u000ab\",\"rows\":3,\"columns\":3,"
    "\"moves\":-1,\"route\":[]}\n",
    "" },
  { "bad-input", "cli solve <in", KNIGHT "1 3\nS?G\n", 1, "3\n", "<stdin>:7:2: *no square*" },
  { "extra-row", "cli solve <in", KNIGHT "....\n", 1, "", "<stdin>:6:1: *more rows*" },
  { "draft", "cli solve in", "\n1 2\nS.\n", 1, "", "in:2:1: *no goal*" },
  { "rules", "cli solve --rules tank in", "1 2\nSR\n", 1, "", "in:1:1: *no target*" },
  { "warning", "cli solve in", TANK "0 0\nmore\n", 0, "8\n", "in:6:1: warning: *" },
  { "no-file", "cli solve missing", "", 1, "", "missing: *No such file*" },
  { "to-file", "cli solve -o out in && echo : && cat out", KNIGHT, 0, ":\n3\n", "" },
  { "to-file-or-not", "echo old >out; cli solve -o out in || cat out", KNIGHT "1 1 S", 0, "old\n",
    "in:6:1: *" },
  { "to-descriptor", "echo old >out; cli solve -o /dev/stdout in >>out && cat out", KNIGHT, 0,
    "old\n3\n", "" },
  { "no-folder", "cli solve -o missing/out in", KNIGHT, 1, "", "*folder does not exist\n" },
  { "to-folder-name",
    "for words in 'solve in' 'check in' 'analyze in' 'export in' generate; do for to in new/ new/. "
    "in/;"
    "do cli $words -o $to 2>&1 | grep -c 'names a folder'; done; done | uniq; ls; cli solve -o "
    "new/ in",
    KNIGHT, 1, "1\nin\n", "*“new/” names a folder*" },
  { "user-namespace",
    NEED ("unshare -U true") "echo old >out; chmod 664 out; unshare -U \"$0\" solve -o out in;"
                             "stat -c %a out; cat out",
    KNIGHT, 0, "664\n3\n", "" },
  { "mounted-file",
    NEED ("unshare -Urm mount --bind in in") "touch out spot;"
                                             "unshare -Urm sh -c 'mount --bind out spot; \"$0\" "
                                             "solve -o spot in' \"$0\"; cat out",
    KNIGHT, 0, "3\n", "" },
  { "full-disk-in-place",
    "mkdir disk;" NEED (
        "unshare -Urm mount -t tmpfs none disk") "yes 1 2 SG | head -n 20000 >in;"
                                                 "unshare -Urm sh -c 'mount -t tmpfs -o size=4k "
                                                 "none disk; echo old >disk/a; ln disk/a disk/b;"
                                                 "\"$0\" export -o disk/a in; cat disk/b' \"$0\"; "
                                                 "cli export in | cmp - " KS_TEST_COPIES "/*",
    "", 0, "old\n", "*No space left*The whole text is kept in*" KS_TEST_COPIES "/*" },
  { "too-long-title",
    "{ printf '# title: a'; head -c 4200000 /dev/zero | tr '\\0' '\\1'; printf '\\n1 2 SG'; } >in;"
    "cli export --to pack -o out in || ls",
    "", 0, "in\n", "*limit of 16 MiB*" },
  { "testset-clears-up",
    "mkdir set; touch set/.knightshift-AB12CD; cli testset -o set/ in >out; LC_ALL=C ls -A set",
    KNIGHT, 0, "001-board.in\n001-board.out\n", "" },
  { "full-disk", "cli solve in >/dev/full", KNIGHT, 1, "", "*No space left*" },
  /* The writer keeps the pipe open until it has the answer. */
  { "open-pipe", "mkfifo back; { cat in; head -n 1 back >out; :; } | cli solve >back && cat out",
    TANK, 0, "8\n", "" },
  { "help", "cli --help && cli solve --help", "", 0, "*solve*Examples:*--route*Examples:*", "" },
  { "version", "cli --version", "", 0, "knightshift-cli ?*.?*\n", "" },
  { "help-of-each", "cli check -h && cli export --help", "", 0,
    "*--kattis*Examples:*cli check*--board*Examples:*cli export*", "" },
  { "full-disk-everywhere",
    "for words in --help --version 'solve --help' 'check --version' 'check in' 'export in' "
    "'export --to png in' 'solve -o /dev/full in'; do cli $words >/dev/full 2>log; "
    "echo $? $(grep -c 'No space left' log); done",
    KNIGHT, 0, "1 1\n1 1\n1 1\n1 1\n1 1\n1 1\n1 1\n1 1\n", "" },
  { "size-limit",
    "echo old >out; (ulimit -f 1; cli export --to png -o out in); echo $?; cat out; ls -A", KNIGHT,
    0, "1\nold\nin\nout\n", "*too large*" },
  { "closed-pipe", "yes '1 2 YT' 2>log | { cli solve; echo $? >status; } | head -n 1; cat status",
    "", 0, "1\n1\n", "" },
  { "locale",
    "all () { cli solve --json in; cli check in; cli export --to svg --solution in; };"
    "all >before;" USE_COMMA_LOCALE "locale decimal_point; all | cmp - before",
    KNIGHT, 0, ",\n", "" },

  { "analyze", "cli analyze in", TANK NO_ROUTE, 0,
    "Tank 3x4: 8 moves\n  Optimal routes: 1\n  Fewest shots: 2\n  Fewest forks: 2\n"
    "  Fewest moves away from the target: 1\n  Estimated difficulty: ?*\n"
    "  Without any brick: 6 moves\n  Reachable squares: 9\n  Wrong solutions caught: "
    "crosses-rivers, *\n"
    "Knight 3x3: no route\n  Nearest to the goal: (1,2), after 1 move\n"
    "  Without any red square: no route\n  Reachable squares: ?\n"
    "  Wrong solutions caught: wraps-rows, zero-for-no-route, backwards-any-form\n",
    "" },
  { "analyze-json", "cli analyze --json in", TANK "1 3\nYRT\n", 0,
    "{\"rules\":\"tank\",\"rows\":3,\"columns\":4,\"moves\":8,\"routes\":1,\"routes_exact\":true,"
    "\"moves_plain\":6,\"reachable\":9,\"catches\":[\"crosses-rivers\",*],"
    "\"specials\":2,\"forks\":2,\"detours\":1,\"difficulty\":\"?*\","
    "\"difficulty_score\":?*,\"matters\":{\"B\":true}}\n"
    "{\"rules\":\"tank\",\"rows\":1,\"columns\":3,\"moves\":-1,\"routes\":0,\"routes_exact\":true,"
    "\"moves_plain\":-1,\"reachable\":1,\"catches\":[\"crosses-rivers\",\"zero-for-no-route\"],"
    "\"specials\":null,\"forks\":null,\"detours\":null,"
    "\"difficulty\":null,\"difficulty_score\":null,\"matters\":{}}\n",
    "" },
  { "analyze-many-routes",
    "printf 'Y%01598dT' 0 | tr 0 E | fold -w 40 >open;"
    "cli analyze open && cli analyze --json open",
    "", 0,
    "*routes: more than 9007199254740992\n*\"routes\":9007199254740992,\"routes_exact\":false,*",
    "" },
  { "analyze-title", "cli analyze in", "# title: Two\n# title: lines\n" KNIGHT, 0,
    "Knight 4x4: 3 moves\n  Title: Two lines\n*", "" },
  { "analyze-catches", "cli analyze in && cli analyze --json in", "3 3\nRGR\nRRR\nRSR\n", 0,
    "*caught: stands-still, *\"catches\":[\"stands-still\",*", "" },
  { "analyze-too-large-to-catch",
    "printf 'Y%090298dT' 0 | tr 0 E | fold -w 300 >open;"
    "cli analyze open && cli analyze --json open",
    "", 0, "*caught: not tried*\"catches\":null*", "" },
  { "analyze-draft", "cli analyze in", DRAFT, 1, "", "in:1:1: *no goal*" },

  { "testset-oj", REMOVE_SET "cli testset -o set in && cat set/001-up-b.in set/*.out",
    "# title: ../Up: é/b\n" TANK "2 2\nYS\nRT\n", 0,
    "2 tests for POJ 2312:\n*\n    caught by 002\n*" TANK "0 0\n8\n-1\n", "" },
  { "testset-kattis",
    REMOVE_SET "cli testset --rules tank --layout kattis -o set >out && cd set/data &&"
               "cat sample/*.in sample/*.ans secret/002-smallest.ans && cd ../..",
    "", 0, TANK "0 0\n8\n1\n", "" },
  { "testset-yukicoder",
    REMOVE_SET "cli testset --layout yukicoder -o set - <in >out &&"
               "cat set/test_in/001-board set/test_out/001-board",
    KNIGHT, 0, KNIGHT "3\n", "" },
  { "testset-keeps-files",
    REMOVE_SET "mkdir set; echo old >set/002-board.out; cli testset -o set in || cat set/*",
    KNIGHT NO_ROUTE, 0, "old\n", "*002-board.out* already exists; use --force*" },
  { "testset-force",
    REMOVE_SET "mkdir set; echo old >set/001-board.out; cli testset --force -o set in >out &&"
               "cat set/*",
    KNIGHT, 0, KNIGHT "3\n", "" },
  { "testset-into-file", "cli testset --force -o in in", KNIGHT, 1, "", "*is not a folder\n" },
  { "testset-hole", "cli testset -o set in || ls", KNIGHT "1 3\nSXG\n", 0, "in\n",
    "*Board 2: *hole*" },
  { "testset-mixed", "cli testset -o set in", KNIGHT TANK, 1, "",
    "*Board 2: *different puzzles\n" },
  { "testset-draft", "cli testset -o set in", DRAFT, 1, "", "in:1:1: *no goal*" },
  { "testset-no-folder", "cli testset", "", 2, "", "*-o DIR*" },
  { "testset-no-layout", "cli testset --layout x -o set", "", 2, "", "*oj, kattis, yukicoder*" },

  { "check", "cli check in - <in", KNIGHT TANK, 0, "in: ok, 2 boards\n<stdin>: ok, 2 boards\n",
    "" },
  { "check-goes-on", "echo 1 2 YT >good; echo 1 2 Y? >bad; cli check in missing bad good",
    DRAFT KNIGHT DRAFT, 1, "good: ok, 1 board\n",
    "in:1:1: *no goal*\nin:8:1: *no goal*\nmissing: *\nbad:1:1: *" },
  { "check-to-file-or-not", "cli check -o out in; ls", DRAFT, 0, "in\n", "in:1:1: *" },
  { "strict", "echo >bad; cli check --strict bad in", TANK, 1, "in: ok for POJ 2312\n",
    "bad:1:1: *" },
  { "strict-rules", "cli check --strict --rules knight in", TANK, 1, "", "in:2:1: *" },
  { "strict-endless", "cli check --strict </dev/zero", "", 1, "", "<stdin>:1:1: *0x00*" },
  { "kattis-valid", "cli check --kattis <in", KNIGHT, 42, "<stdin>: ok*", "" },
  { "kattis-arguments", "cli check --kattis case_sensitive max_n=5 eps 1e-6 0.5 a=b.c <in", KNIGHT,
    42, "<stdin>: ok*", "*case_sensitive*ignored*max_n=5*ignored*" },
  { "kattis-arguments-invalid", "cli check --kattis max_n=5 <in", KNIGHT "\n", 43, "",
    "*<stdin>:6:1: *blank*" },
  { "kattis-arguments-and-file", "cli check --kattis max_n=5 in </dev/null", KNIGHT, 42, "in: ok*",
    "*max_n=5*" },
  { "kattis-missing-file", "cli check --kattis 01.in <in", KNIGHT, 43, "", "*01.in*" },
  { "kattis-invalid", "cli check --kattis <in", KNIGHT "\n", 43, "", "<stdin>:6:1: *blank*" },

  { "export", "cli export -o out.png in && cat out.png", "# title: a\n2x2 ye et", 0,
    "2 2\nYE\nET\n0 0\n", "*warning: out.png*--to png?\n" },
  { "export-named-format", "cli export --to judge -o out.png in && cli export -o out.txt in",
    KNIGHT, 0, "", "" },
  { "export-warning", "cli export in in", KNIGHT, 0, KNIGHT KNIGHT, "*: warning: *" },
  { "export-draft", "cli export in", KNIGHT DRAFT, 1, "", "in:6:1: *no goal*" },
  { "export-board", "cli export --board 3 in in", KNIGHT DRAFT, 0, KNIGHT, "" },
  { "export-no-such-board", "cli export --board 2 in", KNIGHT, 1, "", "*no board 2*board 1\n" },
  { "export-bad-board", "cli export --board 0 in", KNIGHT, 2, "", "*--board*--help*" },
  { "export-bad-format", "cli export --to gif in", KNIGHT, 2, "", "*gif*judge, pack*" },
  { "export-packs", "cli export --to pack in in",
    "# pack: P\n# top\n\n# title: T\n" DRAFT "# end\n", 0,
    "# pack: P\n# top\n\n# title: T\n" DRAFT "\n*# end\n# pack: P\n# top\n*" DRAFT "*# end\n", "" },
  { "export-one-board", "cli export --to svg in", KNIGHT TANK, 1, "", "*--board*" },
  { "export-pictures",
    "for to in png svg pdf; do cli export --to $to -o out in; head -c 4 out | tail -c 3; done",
    KNIGHT, 0, "PNG?xmPDF", "" },
  { "export-solution",
    "cli export --to png in >out; cli export --to png --solution in >solved; cmp solved out",
    KNIGHT, 1, "*differ*", "" },

  { "no-command", "cli", "", 2, "", "*--help*" },
  { "bad-command", "cli dance", "", 2, "", "*dance*--help*" },
  { "bad-option", "cli solve --fast", "", 2, "", "*--fast*solve --help*" },
  { "bad-rules", "cli solve --rules go", "", 2, "", "*“go”*knight, tank*" },
};

/* These have a terminal for standard output. */
static const Case terminal_cases[] = {
  { "sketch", "NO_COLOR=1 cli solve --route in", "2 3\nYBT\nRES\n", 0,
    "3\n*(1,3)\n\n   Y0     B1*,2  T3    \n   R      E      S     \n\n", "" },
  { "sketch-plain-squares", "NO_COLOR=1 cli solve --route in", "3 4 ...G .... S...", 0,
    "*\n\n   .    1  .   G3 \n*", "" },
  { "sketch-in-colour", "unset NO_COLOR; TERM=xterm cli solve --route in", KNIGHT, 0,
    "*\033[97;44m S0 *\033[0m\n\n", "" },
  { "sketch-user-rules", "NO_COLOR=1 cli solve --route in", USER_RULES, 0,
    "*\n\n   S:0   1:1>  1     2:1    2    G:3  \n\n", "" },
  { "sketch-user-rules-in-colour", "unset NO_COLOR; TERM=xterm cli solve --route in", USER_RULES, 0,
    "*\033[30;46m 1:1> *\033[97;41m 2:1 *\033[0m\n\n", "" },
  { "sketch-too-wide", "cli solve --route in", "1 24 YTEEEEEEEEEEEEEEEEEEEEEE", 0,
    "1\n  0. start at (1,1)\n  1. move to (1,2)\n", "" },
  { "no-sketch-in-file", "cli solve --route -o out in; cat out", "1 2 YT", 0,
    "1\n  0. start at (1,1)\n  1. move to (1,2)\n", "" },
  { "no-binary", "cli export --to png in", KNIGHT, 1, "", "*terminal*-o FILE*" },
  { "binary-to-file", "cli export --to pdf -o out in", KNIGHT, 0, "", "" },
};

static void
assert_matches (const char *text, const char *pattern)
{
  if (!g_pattern_match_simple (pattern, text))
    g_test_fail_printf ("“%s” does not match “%s”", text, pattern);
}

/* Runs the script and checks its status and errors. Returns its output if @launcher pipes that. */
static char *
run_case (GSubprocessLauncher *launcher, const Case *expected)
{
  const char *program = g_test_get_filename (G_TEST_BUILT, "../app/cli/knightshift-cli", NULL);
  g_autofree char *script = g_strconcat ("cli () { \"$0\" \"$@\"; }; ", expected->script, NULL);
  g_autoptr (GSubprocess) shell = NULL;
  g_autofree char *errors = NULL;
  char *output = NULL;

  g_assert_true (g_file_set_contents ("in", expected->input, -1, NULL));
  shell = g_subprocess_launcher_spawn (launcher, NULL, "sh", "-c", script, program, NULL);
  g_assert_true (g_subprocess_communicate_utf8 (shell, NULL, NULL, &output, &errors, NULL));

  if (g_subprocess_get_exit_status (shell) == SKIP)
    {
      g_test_skip (g_strchomp (errors));
      g_free (output);
      return NULL;
    }

  assert_matches (errors, expected->errors);
  g_assert_cmpint (g_subprocess_get_exit_status (shell), ==, expected->status);

  return output;
}

static void
test_in_pipe (KsTestFolder *folder, gconstpointer data)
{
  const Case *expected = data;
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE);
  g_autofree char *output = run_case (launcher, expected);

  if (output != NULL)
    assert_matches (output, expected->output);
}

static void
test_on_terminal (KsTestFolder *folder, gconstpointer data)
{
  const Case *expected = data;
  GSubprocessLauncher *launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDERR_PIPE);
  g_autoptr (GString) output = g_string_new (NULL);
  struct termios raw = { 0 };
  int screen;
  int terminal;

  cfmakeraw (&raw);
  g_assert_no_errno (openpty (&screen, &terminal, NULL, &raw, NULL));
  g_subprocess_launcher_take_stdout_fd (launcher, terminal);
  g_free (run_case (launcher, expected));
  g_object_unref (launcher); /* It closes the terminal, so reading comes to an end. */

  for (char byte; read (screen, &byte, 1) == 1;)
    g_string_append_c (output, byte);
  g_assert_no_errno (close (screen));
  assert_matches (output->str, expected->output);
}

int
main (int argc, char **argv)
{
  ks_test_keep_state_in_folder ();
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/cli/", cases[i].name, NULL);

      ks_test_add_in_folder (path, &cases[i], test_in_pipe);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (terminal_cases); i++)
    {
      g_autofree char *path = g_strconcat ("/cli/terminal/", terminal_cases[i].name, NULL);

      ks_test_add_in_folder (path, &terminal_cases[i], test_on_terminal);
    }

  return g_test_run ();
}

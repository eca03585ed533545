#include "tests/support/ks-test-folder.h"

#include <gio/gio.h>

#define KNIGHT "4 4\n...G\n.RR.\n.RR.\nS...\n"
#define TANK "3 4\nYBEB\nEERE\nSSTE\n"
#define NO_ROUTE "3 3\n.R.\nRGR\nSR.\n"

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
  { "full-disk", "cli solve in >/dev/full", KNIGHT, 1, "", "*No space left*" },
  /* The writer keeps the pipe open until it has the answer. */
  { "open-pipe", "mkfifo back; { cat in; head -n 1 back >out; :; } | cli solve >back && cat out",
    TANK, 0, "8\n", "" },
  { "help", "cli --help && cli solve --help", "", 0, "*solve*Examples:*--route*Examples:*", "" },
  { "version", "cli --version", "", 0, "knightshift-cli ?*.?*\n", "" },
  { "no-command", "cli", "", 2, "", "*--help*" },
  { "bad-command", "cli dance", "", 2, "", "*dance*--help*" },
  { "bad-option", "cli solve --fast", "", 2, "", "*--fast*solve --help*" },
  { "bad-rules", "cli solve --rules chess", "", 2, "", "*chess*knight, tank*" },
};

static void
assert_matches (const char *text, const char *pattern)
{
  if (!g_pattern_match_simple (pattern, text))
    g_test_fail_printf ("“%s” does not match “%s”", text, pattern);
}

static void
test_case (KsTestFolder *folder, gconstpointer data)
{
  const Case *expected = data;
  const char *program = g_test_get_filename (G_TEST_BUILT, "../app/cli/knightshift-cli", NULL);
  g_autofree char *script = g_strconcat ("cli () { \"$0\" \"$@\"; }; ", expected->script, NULL);
  g_autoptr (GSubprocess) shell = NULL;
  g_autofree char *output = NULL;
  g_autofree char *errors = NULL;

  g_assert_true (g_file_set_contents ("in", expected->input, -1, NULL));
  shell = g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE, NULL,
                            "sh", "-c", script, program, NULL);
  g_assert_true (g_subprocess_communicate_utf8 (shell, NULL, NULL, &output, &errors, NULL));

  assert_matches (output, expected->output);
  assert_matches (errors, expected->errors);
  g_assert_cmpint (g_subprocess_get_exit_status (shell), ==, expected->status);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/cli/", cases[i].name, NULL);

      ks_test_add_in_folder (path, &cases[i], test_case);
    }

  return g_test_run ();
}

#include "app/cli/ks-command.h"
#include "app/ks-locale.h"

#include <glib/gi18n-lib.h>
#include <signal.h>

static const KsCommand *const commands[] = {
  &ks_solve_command,    &ks_check_command,   &ks_export_command, &ks_analyze_command,
  &ks_generate_command, &ks_testset_command, &ks_judge_command,
};

static KsExit
print_help (void)
{
  g_autoptr (GString) help = g_string_new (NULL);

  g_string_append_printf (help, _ ("Usage:\n  %s COMMAND [OPTION…] [FILE…]\n\nCommands:\n"),
                          KS_CLI_NAME);
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    g_string_append_printf (help, "  %-10s%s\n", commands[i]->name, _ (commands[i]->summary));

  g_string_append_printf (help, "\n%s\n", _ ("Examples:"));
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    g_string_append_printf (help, "%s", commands[i]->examples);

  g_string_append_printf (
      help, "\n%s\n",
      _ ("The FILE - is standard input. So is no FILE, but generate and testset then make new "
         "boards.\n"
         "COMMAND --help lists a command’s options, and --version prints the version."));

  return ks_cli_print (help->str);
}

static KsExit
run (char **argv)
{
  const char *name = argv[0];
  g_auto (GStrv) arguments = g_strdupv (argv);

  if (g_str_equal (name, "--help") || g_str_equal (name, "-h"))
    return print_help ();
  if (g_str_equal (name, "--version"))
    return ks_cli_print_version ();

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (name, commands[i]->name))
      return commands[i]->run (&arguments);

  return ks_cli_fail_usage (_ ("There is no command called “%s”"), name);
}

int
main (int argc, char **argv)
{
  ks_locale_init ();

  /* Arguments are paths, so GIO need not look for its daemons. */
  g_setenv ("GIO_USE_VFS", "local", TRUE);

  /* A closed pipe or a limit on file size is then a failed write like any other. */
  signal (SIGPIPE, SIG_IGN);
  signal (SIGXFSZ, SIG_IGN);

  return (int) (argc > 1 ? run (argv + 1) : ks_cli_fail_usage (_ ("A command is missing")));
}

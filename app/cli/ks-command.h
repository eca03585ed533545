/* What the commands share: their table entry and their options. */

#pragma once

#include "app/cli/ks-messages.h"
#include "solver/rules/ks-rules.h"

typedef struct
{
  const char *name;
  const char *summary; /* marked for gettext */
  const char *examples;

  /* For --help, marked for gettext. Each may be NULL for the usual. */
  const char *rules_help;
  const char *output_help;
  const char *operands;
  const char *warning; /* in place of the list of rule sets */

  gboolean writes_folder;

  /* The first of @arguments is the command's name. It may change them. */
  KsExit (*run) (GStrv *arguments);
} KsCommand;

extern const KsCommand ks_solve_command;
extern const KsCommand ks_check_command;
extern const KsCommand ks_export_command;
extern const KsCommand ks_analyze_command;
extern const KsCommand ks_generate_command;
extern const KsCommand ks_testset_command;
extern const KsCommand ks_judge_command;

/* The options that every command takes. */
typedef struct
{
  const KsRules *rules; /* NULL unless given */
  char *rules_argument; /* their name or file, as it was typed */
  char *output;         /* NULL for standard output */
  GStrv files;          /* NULL if there are none */
  gboolean has_bad_rules_file;
} KsOptions;

void ks_options_clear (KsOptions *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (KsOptions, ks_options_clear)

/* Parses the shared options and the command's own @entries. On FALSE it has said what is wrong.
 * For --help and --version it ends the program. */
gboolean ks_options_parse (KsOptions *self, const KsCommand *command, const GOptionEntry *entries,
                           GStrv *arguments);

/* The exit status once any option has been refused. A wrong file is bad input, not bad usage. */
static inline KsExit
ks_options_get_failure (const KsOptions *self)
{
  return self->has_bad_rules_file ? KS_EXIT_FAILED : KS_EXIT_USAGE;
}

/* Reads @text, the value of @option, as a decimal number; NULL leaves *@number as it is. On FALSE
 * it has said what is wrong. */
gboolean ks_cli_parse_number (const char *option, const char *text, guint64 min, guint64 max,
                              guint64 *number);

/* Prints @text as the whole result, and returns the exit status. */
KsExit ks_cli_print (const char *text);
KsExit ks_cli_print_version (void);

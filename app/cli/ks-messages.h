/* Errors and warnings on standard error, and the exit statuses that go with them. */

#pragma once

#include <glib.h>

#define KS_CLI_NAME "knightshift-cli"

typedef enum
{
  KS_EXIT_DONE,
  KS_EXIT_FAILED,
  KS_EXIT_USAGE,
  KS_EXIT_KATTIS_VALID = 42,
  KS_EXIT_KATTIS_INVALID = 43,
} KsExit;

/* Says why a request could not be met. */
KsExit ks_cli_fail (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Prints each of @warnings, which are strings. */
void ks_cli_warn (const GPtrArray *warnings);

/* Says what is wrong with the command line, and where help is. */
KsExit ks_cli_fail_usage (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Prints @error, with its place if it has one. @source names the input. */
void ks_cli_report (const char *source, const GError *error);

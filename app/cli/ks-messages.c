#include "app/cli/ks-messages.h"

#include "app/cli/ks-progress-line.h"
#include "solver/text/ks-text-error.h"

#include <glib/gi18n-lib.h>

G_GNUC_PRINTF (1, 0)
static void
print_error (const char *format, va_list arguments)
{
  g_autofree char *message = g_strdup_vprintf (format, arguments);

  ks_progress_line_clear ();
  g_printerr ("%s: %s\n", KS_CLI_NAME, message);
}

KsExit
ks_cli_fail (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  print_error (format, arguments);
  va_end (arguments);

  return KS_EXIT_FAILED;
}

void
ks_cli_warn (const GPtrArray *warnings)
{
  ks_progress_line_clear ();
  for (guint i = 0; i < warnings->len; i++)
    g_printerr ("%s: %s%s\n", KS_CLI_NAME, _ ("warning: "),
                (const char *) g_ptr_array_index (warnings, i));
}

KsExit
ks_cli_fail_usage (const char *format, ...)
{
  const char *program = g_get_prgname ();
  va_list arguments;

  va_start (arguments, format);
  print_error (format, arguments);
  va_end (arguments);

  g_printerr (_ ("Try “%s --help”.\n"), program != NULL ? program : KS_CLI_NAME);

  return KS_EXIT_USAGE;
}

void
ks_cli_report (const char *source, const GError *error)
{
  const KsTextPlace *place = ks_text_error_get_place (error);

  ks_progress_line_clear ();
  if (place == NULL)
    g_printerr ("%s: %s\n", source, error->message);
  else
    g_printerr ("%s:%" G_GUINT64_FORMAT ":%" G_GUINT64_FORMAT ": %s%s\n", source, place->line,
                place->column, error->code == KS_TEXT_ERROR_SKIPPED ? _ ("warning: ") : "",
                error->message);
}

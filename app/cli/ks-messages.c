#include "app/cli/ks-messages.h"

#include "app/cli/ks-printable.h"
#include "app/cli/ks-progress-line.h"
#include "solver/text/ks-text-error.h"

#include <glib/gi18n-lib.h>

/* A message may quote users' text, and have several lines of its own. */
G_GNUC_PRINTF (1, 2)
static void
print_lines (const char *format, ...)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *message = NULL;
  g_auto (GStrv) lines = NULL;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  lines = g_strsplit (message, "\n", -1);
  for (GStrv line = lines; *line != NULL; line++)
    {
      ks_printable_append (text, *line);
      g_string_append_c (text, '\n');
    }

  ks_progress_line_clear ();
  g_printerr ("%s", text->str);
}

G_GNUC_PRINTF (1, 0)
static void
print_error (const char *format, va_list arguments)
{
  g_autofree char *message = g_strdup_vprintf (format, arguments);

  print_lines ("%s: %s", KS_CLI_NAME, message);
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
  for (guint i = 0; i < warnings->len; i++)
    print_lines ("%s: %s%s", KS_CLI_NAME, _ ("warning: "),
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

  if (place == NULL)
    print_lines ("%s: %s", source, error->message);
  else
    print_lines ("%s:%" G_GUINT64_FORMAT ":%" G_GUINT64_FORMAT ": %s%s", source, place->line,
                 place->column, error->code == KS_TEXT_ERROR_SKIPPED ? _ ("warning: ") : "",
                 error->message);
}

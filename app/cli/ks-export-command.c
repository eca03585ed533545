#include "app/cli/ks-boards.h"
#include "app/cli/ks-pictures.h"
#include "app/cli/ks-progress-line.h"

#include <glib/gi18n-lib.h>

static gboolean
parse_format (const char *id, KsExportFormat *format)
{
  g_autoptr (GString) known = g_string_new (NULL);

  if (ks_export_format_parse (id, format))
    return TRUE;

  for (KsExportFormat i = 0; i < KS_N_EXPORT_FORMATS; i++)
    g_string_append_printf (known, "%s%s", i > 0 ? ", " : "", ks_export_format_get_info (i)->id);
  ks_cli_fail_usage (_ ("There is no format called “%s”; use one of: %s"), id, known->str);

  return FALSE;
}

/* The name of a file does not choose its format, which surprises whoever names a picture. */
static void
warn_of_other_extension (const char *path)
{
  const char *dot = path != NULL ? strrchr (path, '.') : NULL;
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);

  for (KsExportFormat i = 0; dot != NULL && i < KS_N_EXPORT_FORMATS; i++)
    {
      const KsExportFormatInfo *info = ks_export_format_get_info (i);

      if (!info->is_text && g_ascii_strcasecmp (dot + 1, info->extension) == 0)
        g_ptr_array_add (
            warnings, g_strdup_printf (_ ("%s gets text; did you mean --to %s?"), path, info->id));
    }

  ks_cli_warn (warnings);
}

static KsExit
export_pack (KsOutput *output, const KsPack *pack, KsExportOptions settings)
{
  const KsExportFormatInfo *info = ks_export_format_get_info (settings.format);
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = NULL;
  KsExportFunc *export;

  if (info->takes_one_board && ks_pack_count (pack) > 1)
    return ks_cli_fail (_ ("The format %s holds one board; choose from 1 to %u with --board"),
                        info->id, ks_pack_count (pack));

  export = info->is_text ? ks_export_text : ks_pictures_load (&error);
  if (export != NULL)
    bytes = export(pack, settings, warnings, NULL, &error);
  if (bytes == NULL)
    return ks_cli_fail ("%s", error->message);

  ks_cli_warn (warnings);
  g_string_append_len (output->text, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  return ks_output_finish (output);
}

static KsExit
export_files (const KsOptions *options, KsExportOptions settings, int board)
{
  const KsExportFormatInfo *info = ks_export_format_get_info (settings.format);
  KsSelection selection = { board, .is_for_judge = settings.format == KS_EXPORT_JUDGE };
  g_autoptr (KsOutput) output = ks_output_new (options->output);
  g_autoptr (KsPack) pack = NULL;
  KsExit status;

  if (info->is_binary && ks_output_is_terminal (output))
    return ks_cli_fail (_ ("The format %s would garble a terminal; use -o FILE or a pipe"),
                        info->id);

  ks_progress_line_begin (_ ("Exporting…"));
  pack = ks_gather_boards (options, output, selection);
  status = pack != NULL ? export_pack (output, pack, settings) : KS_EXIT_FAILED;
  ks_progress_line_end ();

  return status;
}

static KsExit
run (GStrv *arguments)
{
  g_auto (KsOptions) options = { 0 };
  KsExportOptions settings = { .format = KS_EXPORT_JUDGE };
  g_autofree char *format = NULL;
  g_autofree char *board_text = NULL;
  guint64 board = 0;
  KsExit status;
  const GOptionEntry entries[] = {
    { "to", 0, 0, G_OPTION_ARG_STRING, &format,
      N_ ("judge (the default), pack, png, svg, pdf or html"), N_ ("FORMAT") },
    { "solution", 0, 0, G_OPTION_ARG_NONE, &settings.with_solution,
      N_ ("Show an optimal route in a picture or a booklet"), NULL },
    { "board", 0, 0, G_OPTION_ARG_STRING, &board_text,
      N_ ("Export only board N, counted from 1 through all files"), "N" },
    G_OPTION_ENTRY_NULL,
  };

  if (!ks_options_parse (&options, &ks_export_command, entries, arguments) ||
      (format != NULL && !parse_format (format, &settings.format)) ||
      !ks_cli_parse_number ("--board", board_text, 1, G_MAXINT, &board))
    return ks_options_get_failure (&options);

  status = export_files (&options, settings, (int) board);
  if (format == NULL)
    warn_of_other_extension (options.output);

  return status;
}

const KsCommand ks_export_command = {
  .name = "export",
  .summary = N_ ("Write boards as a judge’s input, a pack, a picture, a booklet or a web page"),
  .examples = "  " KS_CLI_NAME " export pasted.txt > input.txt\n"
              "  " KS_CLI_NAME " export --to png --board 2 -o board.png pack.kshift\n"
              "  " KS_CLI_NAME " export --to pdf --solution -o booklet.pdf *.kshift\n"
              "  " KS_CLI_NAME " export --to html -o play.html pack.kshift\n",
  .run = run,
};

#include "ui/shared/ks-export-format.h"

#include "solver/text/ks-writer.h"

#include <glib/gi18n-lib.h>

static const KsExportFormatInfo formats[KS_N_EXPORT_FORMATS] = {
  { "judge", N_ ("Judge’s Text"), "txt", .is_text = TRUE },
  { "pack", N_ ("Pack"), "kshift", .is_text = TRUE },
  { "png", N_ ("PNG Picture"), "png", .can_show_solution = TRUE, .is_binary = TRUE,
    .takes_one_board = TRUE },
  { "svg", N_ ("SVG Picture"), "svg", .can_show_solution = TRUE, .takes_one_board = TRUE },
  { "pdf", N_ ("PDF Booklet"), "pdf", .can_show_solution = TRUE, .is_binary = TRUE },
  { "html", N_ ("Web Page"), "html", .can_show_solution = FALSE },
};

const KsExportFormatInfo *
ks_export_format_get_info (KsExportFormat format)
{
  return &formats[format];
}

gboolean
ks_export_format_parse (const char *id, KsExportFormat *format)
{
  for (int i = 0; i < KS_N_EXPORT_FORMATS; i++)
    if (g_str_equal (id, formats[i].id))
      {
        *format = i;
        return TRUE;
      }

  return FALSE;
}

GBytes *
ks_export_text (const KsPack *pack, KsExportOptions options, GPtrArray *warnings,
                GCancellable *cancellable, GError **error)
{
  if (options.with_solution && warnings != NULL)
    g_ptr_array_add (warnings,
                     g_strdup (_ ("Text has no place for the solution, so it is left out")));

  return options.format == KS_EXPORT_JUDGE ? ks_write_judge (pack, warnings, error)
                                           : ks_write_pack_checked (pack, error);
}

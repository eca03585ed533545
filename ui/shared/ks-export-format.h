/* The formats that boards can leave in, and the two that need no drawing. */

#pragma once

#include "solver/board/ks-pack.h"

#include <gio/gio.h>

typedef enum
{
  KS_EXPORT_JUDGE,
  KS_EXPORT_PACK,
  KS_EXPORT_PNG,
  KS_EXPORT_SVG,
  KS_EXPORT_PDF,
  KS_EXPORT_HTML,
  KS_N_EXPORT_FORMATS,
} KsExportFormat;

typedef struct
{
  const char *id;
  const char *name; /* marked for gettext */
  const char *extension;
  gboolean is_text; /* boards as text */
  gboolean can_show_solution;
  gboolean is_binary;
  gboolean takes_one_board;
} KsExportFormatInfo;

typedef struct
{
  KsExportFormat format;
  gboolean with_solution;
} KsExportOptions;

const KsExportFormatInfo *ks_export_format_get_info (KsExportFormat format);
gboolean ks_export_format_parse (const char *id, KsExportFormat *format);

/* A format that takes one board has the first. Adds strings to @warnings, which may be NULL. */
typedef GBytes *KsExportFunc (const KsPack *pack, KsExportOptions options, GPtrArray *warnings,
                              GCancellable *cancellable, GError **error);

/* Only for a format that is text. */
KsExportFunc ks_export_text;

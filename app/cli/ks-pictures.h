/* The code that draws is a module, as loading its libraries takes far longer than solving a board
 * of a judge's size. */

#pragma once

#include "ui/shared/ks-export-format.h"

/* Returns ks_export(). */
KsExportFunc *ks_pictures_load (GError **error);

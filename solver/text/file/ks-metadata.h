/* What a file is besides its text: its owner, group, mode, access list and extended attributes. */

#pragma once

#include "solver/text/file/ks-temporary.h"

#include <glib/gstdio.h>

/* Gives @fresh those of the file at @path, whose status is @old. FALSE if any cannot be given. */
gboolean ks_copy_metadata (const char *path, const GStatBuf *old, const KsTemporary *fresh);

/* Copy, Cut and Paste: of the selection if there is one, and else of whole boards. Emits
 * "text-read" with the reader's warnings (a GPtrArray of GError) after a paste. */

#pragma once

#include "ui/model/ks-shown.h"
#include "ui/widgets/editor/ks-editor.h"

#define KS_TYPE_CLIPBOARD (ks_clipboard_get_type ())
G_DECLARE_FINAL_TYPE (KsClipboard, ks_clipboard, KS, CLIPBOARD, GObject)

/* Adds its commands to @window, which owns it and disposes of it. */
KsClipboard *ks_clipboard_new (GtkApplicationWindow *window, KsShown *shown, KsEditor *editor);

/* Copy, Cut and Paste: of the selection if there is one, and else of whole boards, with or without
 * a game. Emits "text-read" with the reader's warnings (a GPtrArray of GError) after a paste into
 * the document. */

#pragma once

#include "ui/model/ks-shown.h"
#include "ui/widgets/window/ks-game-offer.h"
#include "ui/widgets/window/ks-modes.h"

#define KS_TYPE_CLIPBOARD (ks_clipboard_get_type ())
G_DECLARE_FINAL_TYPE (KsClipboard, ks_clipboard, KS, CLIPBOARD, GObject)

/* Adds its commands to @window, which owns it and disposes of it. Pasted games go to @offer. */
KsClipboard *ks_clipboard_new (GtkApplicationWindow *window, KsShown *shown, KsModes *modes,
                               KsGameOffer *offer);

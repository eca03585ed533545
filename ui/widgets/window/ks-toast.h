#pragma once

#include <adwaita.h>

/* Shows @text, which is not markup, in place of the last toast rather than after it. "" shows none.
 */
void ks_toast_show (AdwToastOverlay *overlay, const char *text);

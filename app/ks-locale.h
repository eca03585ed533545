#pragma once

/* Takes the user's locale, and finds the translations. Both programs call this first. */
void ks_locale_init (void);

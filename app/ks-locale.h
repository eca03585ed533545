#pragma once

/* Takes the user's language and characters, and finds the translations. Numbers and the rest stay
 * as they are: the command line's results are the same in every locale, and loading more is slow.
 */
void ks_locale_init (void);

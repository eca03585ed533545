/* Where the running program is. Its data is looked for from there, so that it runs from a moved
 * prefix, and from the build folder. */

#pragma once

#include <glib.h>

/* @relative starts from the program's folder. */
char *ks_program_build_path (const char *relative);

/* The first of @nearby, such relative paths ended by NULL, that passes @test; else @installed. */
char *ks_program_find (const char *const *nearby, GFileTest test, const char *installed);

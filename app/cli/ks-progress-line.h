/* A line on a terminal's standard error, for work that takes over a second. */

#pragma once

#include <glib.h>

/* Starts the clock. @label must last until ks_progress_line_end(). */
void ks_progress_line_begin (const char *label);

/* Counts one more board. */
void ks_progress_line_step (void);

/* Takes the line off the terminal, and keeps it off for a second. Call it before printing. */
void ks_progress_line_clear (void);
void ks_progress_line_end (void);

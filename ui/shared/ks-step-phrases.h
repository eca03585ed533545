/* What happens in a step of a route, in words. Both return new strings, which are not markup. */

#pragma once

#include "solver/board/ks-route.h"

/* "Skids · Picks up the key · Becomes rook · 3 moves". NULL if the piece only moves. */
char *ks_phrase_step_events (const KsRoute *route, const KsStep *step);

/* The same after the piece's form, if it has several and keeps this one. It too may be NULL. */
char *ks_phrase_step (const KsRoute *route, const KsStep *step);

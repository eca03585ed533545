/* The positions in which a route stands on each square. They differ in form, items or stars, and
 * each has a place of its own on the square. */

#pragma once

#include "ui/draw/route/ks-mark-places.h"
#include "ui/draw/route/ks-step-path.h"

/* Only the latest so many on a square are kept, as no more marks fit. */
#define KS_MAX_SHARING 9

typedef struct KsVisits KsVisits;

KsVisits *ks_visits_new (void);
void ks_visits_free (KsVisits *self);

/* Borrows @step. */
void ks_visits_add (KsVisits *self, const KsStep *step);

/* Notes the visited squares that the ride or the skid of @step passes over. Add all visits first.
 */
void ks_visits_add_crossings (KsVisits *self, const KsStep *step);
KsCrossings ks_visits_get_crossings (const KsVisits *self, KsSquare square);

/* The most positions that any square has. */
int ks_visits_get_most (const KsVisits *self);

/* The last step to arrive at @position, or NULL. */
const KsStep *ks_visits_find (const KsVisits *self, KsPosition position);

/* How many positions share the square of @position, counting that one. Gives its @place among them,
 * in an order that depends only on the positions. */
int ks_visits_count (const KsVisits *self, KsPosition position, int *place);

/* Writes numbers. Pango shapes the ten digits once, so a frame can afford hundreds of them. */

#pragma once

#include "ui/draw/ks-viewport.h"

#include <pango/pangocairo.h>

typedef struct KsDigits KsDigits;

KsDigits *ks_digits_new (PangoWeight weight);
void ks_digits_free (KsDigits *self);

/* The width of @number, which is not negative, in a font of @size. */
double ks_digits_measure (const KsDigits *self, int number, double size);
void ks_digits_draw (const KsDigits *self, cairo_t *cr, int number, double size, KsPoint center);

/* The smallest of 1, 5, 10, 50, 100… that is at least @least: the numbers worth showing when there
 * is no room for all are its multiples. */
int ks_round_interval (double least);

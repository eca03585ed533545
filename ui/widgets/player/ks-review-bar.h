/* The bar above a review: the way from mistake to mistake, and the legend. */

#pragma once

#include "ui/model/play/ks-review.h"

#include <gtk/gtk.h>

#define KS_TYPE_REVIEW_BAR (ks_review_bar_get_type ())
G_DECLARE_FINAL_TYPE (KsReviewBar, ks_review_bar, KS, REVIEW_BAR, GtkBox)

/* Also enables the window's actions for the buttons that lead somewhere. */
void ks_review_bar_show (KsReviewBar *self, KsGame *game, KsReview review);

/* For a game that need not be the user's own, and that cannot be played on. */
void ks_review_bar_show_as_recorded (KsReviewBar *self);

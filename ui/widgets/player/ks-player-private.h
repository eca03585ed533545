/* What ks-player.c shares with ks-player-actions.c. */

#pragma once

#include "ui/widgets/board/ks-swatch.h"
#include "ui/widgets/common/ks-status.h"
#include "ui/widgets/player/ks-game-view.h"
#include "ui/widgets/player/ks-inventory.h"
#include "ui/widgets/player/ks-player-panel.h"
#include "ui/widgets/player/ks-player.h"
#include "ui/widgets/player/ks-review-bar.h"
#include "ui/widgets/steps/ks-step-list.h"
#include "ui/widgets/steps/ks-step-slider.h"

struct _KsPlayer
{
  AdwBin parent_instance;

  GtkStack *pages;
  AdwStatusPage *draft_page;
  KsGameView *view;
  KsSwatch *form_picture;
  GtkLabel *score;
  GtkLabel *form_name;
  KsInventory *inventory;
  GtkWidget *result_bar;
  GtkImage *medal;
  KsStatus *status;
  GtkWidget *par_button;
  GtkWidget *next_button;
  GtkStack *tools;
  KsReviewBar *review_bar;
  GtkStack *controls;
  KsStepSlider *step_slider;
  KsPlayerPanel panel;
  KsStepList *move_list;

  KsShown *shown;
  KsProgress *progress; /* borrowed from it */
  KsGame *game;
  KsEntry *entry;
  gboolean only_reviews; /* See ks_player_review(). There is no shown then, and no progress. */
  gboolean is_reviewing;
  gboolean wants_optimum; /* in a review */
  gboolean is_evaluated;  /* The game is over, and the cost of every move is known. */
  const char *refusal;    /* of the player's last try, until the next move */
  int seen_length;
};

/* Adds them to the window. */
void ks_player_add_actions (KsPlayer *self);

void ks_player_set_reviewing (KsPlayer *self, gboolean is_reviewing);

/* Begins the review on the first mistake, with the list of moves beside it. */
void ks_player_open_review (KsPlayer *self);

static inline void
go_to_step (KsPlayer *self, int step)
{
  gtk_adjustment_set_value (ks_step_slider_get_adjustment (self->step_slider), step);
}

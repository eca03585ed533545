/* The review of a game that came as text. It has a window and a player of its own, so the document,
 * the user's game and their progress stay as they are. */

#pragma once

#include "ui/model/ks-shown.h"
#include "ui/model/play/ks-record.h"

#include <adwaita.h>

#define KS_TYPE_REVIEW_WINDOW (ks_review_window_get_type ())
G_DECLARE_FINAL_TYPE (KsReviewWindow, ks_review_window, KS, REVIEW_WINDOW, AdwApplicationWindow)

/* @title says where the game is from. @record must have its game. If the document of @shown lacks
 * the board, the window offers to add it. */
void ks_review_window_present (GtkWindow *parent, KsShown *shown, const char *title,
                               const KsRecord *record);

/* The answer in words, a quiet mark for a board outside the judge's limits, and a line below. */

#pragma once

#include "ui/model/document/ks-live-solver.h"

#include <gtk/gtk.h>

#define KS_TYPE_RESULT (ks_result_get_type ())
G_DECLARE_FINAL_TYPE (KsResult, ks_result, KS, RESULT, GtkBox)

void ks_result_show (KsResult *self, const KsBoard *board, const KsAnswer *answer);

/* Frees @text. */
void ks_result_take_caption (KsResult *self, char *text);

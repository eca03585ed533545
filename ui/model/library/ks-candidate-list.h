/* The boards that were generated for a designer to choose from: the latest batch first, and the
 * earlier ones after it. Each is listed as soon as it is found.
 *
 * Signals:
 *   changed           a batch has begun, got further or ended
 *   added (guint)     the position of a new board; the oldest may have been dropped for it */

#pragma once

#include "solver/generate/ks-generate.h"

#define KS_CANDIDATE_BATCH 6

/* The bounds of the list. The latest batch is kept whatever its size. */
#define KS_MAX_CANDIDATES 60
#define KS_MAX_CANDIDATE_SQUARES ((gsize) 1 << 27)

#define KS_TYPE_CANDIDATE_LIST (ks_candidate_list_get_type ())
G_DECLARE_FINAL_TYPE (KsCandidateList, ks_candidate_list, KS, CANDIDATE_LIST, GObject)

/* Searches for a batch, with the seed of @request and those that follow it. A board that is listed
 * already is passed over, and the first search that fails ends the batch. */
void ks_candidate_list_generate (KsCandidateList *self, KsGenerateRequest request);

/* Keeps the boards, and forgets the message. */
void ks_candidate_list_stop (KsCandidateList *self);

gboolean ks_candidate_list_is_running (KsCandidateList *self);
double ks_candidate_list_get_fraction (KsCandidateList *self);

/* Why the last batch ended early or added nothing, or NULL. */
const char *ks_candidate_list_get_message (KsCandidateList *self);

guint ks_candidate_list_count (KsCandidateList *self);
const KsEntry *ks_candidate_list_get_entry (KsCandidateList *self, guint position);
KsDifficulty ks_candidate_list_get_grade (KsCandidateList *self, guint position);

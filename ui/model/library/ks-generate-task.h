/* Runs the generator on a worker. Emits "progressed" while it does, and "finished" when it has
 * ended with a board or a message. */

#pragma once

#include "solver/generate/ks-generate.h"
#include "ui/model/play/ks-day.h"

#define KS_TYPE_GENERATE_TASK (ks_generate_task_get_type ())
G_DECLARE_FINAL_TYPE (KsGenerateTask, ks_generate_task, KS, GENERATE_TASK, GObject)

/* One board for a player: unique, of a size that suits @difficulty. */
KsGenerateRequest ks_request_puzzle (const KsRules *rules, KsDifficulty difficulty, guint64 seed);

/* The same for everyone on that day. */
KsGenerateRequest ks_request_daily_puzzle (KsDay day);

/* Cancels any that is under way. @title, if not NULL, replaces the generator's. */
void ks_generate_task_start (KsGenerateTask *self, KsGenerateRequest request, const char *title);
void ks_generate_task_cancel (KsGenerateTask *self);
gboolean ks_generate_task_is_running (KsGenerateTask *self);
double ks_generate_task_get_fraction (KsGenerateTask *self);

/* After "finished", one of these is not NULL. */
const KsEntry *ks_generate_task_get_entry (KsGenerateTask *self);
const char *ks_generate_task_get_message (KsGenerateTask *self);

/* Of that entry. */
KsDifficulty ks_generate_task_get_grade (KsGenerateTask *self);

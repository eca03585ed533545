/* Runs the generator on a worker. Emits "progressed" while it does, and "made" when it has ended
 * with a board or a message. */

#pragma once

#include "solver/generate/ks-generate.h"

#define KS_TYPE_MAKER (ks_maker_get_type ())
G_DECLARE_FINAL_TYPE (KsMaker, ks_maker, KS, MAKER, GObject)

/* One board for a player: unique, of a size that suits @difficulty. */
KsGenerateRequest ks_request_puzzle (const KsRules *rules, KsDifficulty difficulty, guint64 seed);

/* The same for everyone on that day. */
KsGenerateRequest ks_request_daily_puzzle (GDateTime *day);

/* Cancels any that is under way. @title, if not NULL, replaces the generator's. */
void ks_maker_start (KsMaker *self, KsGenerateRequest request, const char *title);
void ks_maker_cancel (KsMaker *self);
gboolean ks_maker_is_running (KsMaker *self);
double ks_maker_get_fraction (KsMaker *self);

/* After "made", one of these is not NULL. */
const KsEntry *ks_maker_get_entry (KsMaker *self);
const char *ks_maker_get_message (KsMaker *self);

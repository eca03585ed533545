/* The order of play in the library: where the current puzzle is from, and which follows it.
 *
 * Read-only property: busy, while a puzzle is being generated.
 * Signals:
 *   chosen (const KsEntry *)           the puzzle to play
 *   completed (const KsLibraryPack *)  a win has left nothing in its pack unsolved
 *   failed (const char *)              why no puzzle could be made */

#pragma once

#include "solver/analysis/ks-difficulty.h"
#include "ui/model/library/ks-pack-list.h"

#define KS_TYPE_PLAYLIST (ks_playlist_get_type ())
G_DECLARE_FINAL_TYPE (KsPlaylist, ks_playlist, KS, PLAYLIST, GObject)

KsPlaylist *ks_playlist_new (KsProgress *progress);
KsProgress *ks_playlist_get_progress (KsPlaylist *self);

/* Empty until it is told to load. */
KsPackList *ks_playlist_get_pack_list (KsPlaylist *self);

/* Each of these leads to "chosen", at once or from a worker. */
void ks_playlist_go_to (KsPlaylist *self, KsPlace place);
void ks_playlist_make_daily (KsPlaylist *self, KsDay day);
void ks_playlist_make_endless (KsPlaylist *self, const KsRules *rules, KsDifficulty difficulty);

/* What is being generated, while it is busy. */
KsOrigin ks_playlist_get_pending (KsPlaylist *self);

/* Goes back to the game that was last left unfinished, if there is one. */
void ks_playlist_resume (KsPlaylist *self);

/* Goes on with the unfinished endless game of this kind, or else makes one. */
void ks_playlist_resume_endless (KsPlaylist *self, KsOrigin origin);

/* The next is in the same pack or the one after, or is a new endless puzzle. */
gboolean ks_playlist_has_next (KsPlaylist *self);
void ks_playlist_go_to_next (KsPlaylist *self);

/* Forgets the current puzzle, and cancels any that is being made or read. */
void ks_playlist_leave (KsPlaylist *self);

/* NULL unless the current puzzle is from a pack. */
const KsPlace *ks_playlist_get_place (KsPlaylist *self);
const KsLibraryPack *ks_playlist_get_library_pack (KsPlaylist *self);

/* ks_phrase_origin() of the puzzle that was chosen last. It changes with the player's results. */
char *ks_playlist_dup_caption (KsPlaylist *self);

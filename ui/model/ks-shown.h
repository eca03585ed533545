/* What a window shows: its mode, and which entry of which pack. Every title, and every command that
 * takes a board away with it, reads this and not the document.
 *
 *   Mode      Pack                                       Entry
 *   edit      the document's                             the one being edited
 *   play      the document's, or else a library pack     the one being played
 *   library   the pack whose page is open, or none       none
 *
 * Read-only properties: mode, entry, position, has-pack, is-document, has-next (whether a puzzle
 * follows this one), title, subtitle, document, playlist, and hides-routes (the document was opened
 * to be played, so the editor shows no route unasked). */

#pragma once

#include "ui/model/file/ks-document-file.h"
#include "ui/model/library/ks-playlist.h"

typedef enum
{
  KS_MODE_EDIT,
  KS_MODE_PLAY,
  KS_MODE_LIBRARY,
} KsMode;

#define KS_TYPE_SHOWN (ks_shown_get_type ())
G_DECLARE_FINAL_TYPE (KsShown, ks_shown, KS, SHOWN, GObject)

KsShown *ks_shown_new (KsDocumentFile *document_file, KsProgress *progress);
KsDocument *ks_shown_get_document (KsShown *self);
KsDocumentFile *ks_shown_get_document_file (KsShown *self);

/* A puzzle that it chooses is played, and the document is left alone. */
KsPlaylist *ks_shown_get_playlist (KsShown *self);

/* Editing forgets the library puzzle; a visit to the library does not. */
KsMode ks_shown_get_mode (KsShown *self);
void ks_shown_set_mode (KsShown *self, KsMode mode);

/* "edit", "play" and "library". */
const char *ks_mode_get_id (KsMode mode);
gboolean ks_mode_parse (const char *id, KsMode *mode);

/* Has the file that is being opened, or else the very next document, start in @mode and on the
 * board at @position, if there is one. Otherwise a document starts where its pack says. */
void ks_shown_start_in (KsShown *self, KsMode mode, guint position);

/* Shows the board @offset places on in the same pack. Returns FALSE if there is none. */
gboolean ks_shown_go_by (KsShown *self, int offset);

/* The pack whose page the library has open, or NULL. */
void ks_shown_browse (KsShown *self, const KsLibraryPack *library_pack);

/* Shows the document, in the editor unless it is being played already. */
void ks_shown_show_document (KsShown *self);
gboolean ks_shown_is_document (KsShown *self);

/* Each may be NULL, as above. */
const KsPack *ks_shown_get_pack (KsShown *self);
const KsEntry *ks_shown_get_entry (KsShown *self);
guint ks_shown_get_position (KsShown *self);

/* A file name that ends in @extension, and is never that of the document's file. */
char *ks_shown_suggest_name (KsShown *self, const char *extension);

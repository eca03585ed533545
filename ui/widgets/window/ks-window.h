/* The window of one document. It starts on the sample board. */

#pragma once

#include "ui/model/ks-shown.h"

#include <adwaita.h>

#define KS_TYPE_WINDOW (ks_window_get_type ())
G_DECLARE_FINAL_TYPE (KsWindow, ks_window, KS, WINDOW, AdwApplicationWindow)

/* Takes @recovery_file, where it keeps unsaved work. */
KsWindow *ks_window_new (GtkApplication *application, KsProgress *progress,
                         KsRecoveryFile *recovery_file);
KsShown *ks_window_get_shown (KsWindow *self);
KsDocumentFile *ks_window_get_document_file (KsWindow *self);
void ks_window_open (KsWindow *self, GFile *file);

/* Brings the document into sight, as it now is on disk unless it has edits. */
void ks_window_show_document (KsWindow *self);

/* Plays the document, which is in sight, or the file that is being opened. */
void ks_window_play_document (KsWindow *self);

/* Starts storing unsaved work and the user's place at once, as before a log-out. */
void ks_window_flush (KsWindow *self);

/* Shows work that outlived a crash, and says so. */
void ks_window_restore (KsWindow *self, const KsWork *work);

/* Asks for a file. The one user of GtkFileChooserNative, which newer versions deprecate. */

#pragma once

#include <gtk/gtk.h>

typedef enum
{
  KS_CHOOSE_TO_OPEN,
  KS_CHOOSE_TO_SAVE,
  KS_CHOOSE_FOLDER,
} KsChoiceKind;

typedef struct
{
  KsChoiceKind kind;
  const char *title;
  const char *name; /* suggested for saving */
  GFile *beside;    /* a file in the folder to start in, or NULL */
} KsChoice;

/* @file is NULL if the user cancelled. */
typedef void (*KsChosenCallback) (GObject *owner, GFile *file);

/* Asks over the window that @parent is in, and does not call back if that window closes first. */
void ks_choose_file (GtkWidget *parent, const KsChoice *choice, KsChosenCallback callback,
                     GObject *owner);

/* Questions and errors. The one user of AdwMessageDialog, which newer versions deprecate. */

#pragma once

#include <gtk/gtk.h>

typedef enum
{
  KS_RESPONSE_CANCEL,
  KS_RESPONSE_DISCARD,
  KS_RESPONSE_ACCEPT,
} KsResponse;

/* The texts are not markup. There is always a Cancel button. */
typedef struct
{
  const char *heading;
  const char *body;
  GtkWidget *form;     /* shown below the body, or NULL */
  const char *discard; /* the label of a destructive button, or NULL */
  const char *accept;  /* the label of the default button, or NULL */
} KsQuestion;

typedef void (*KsResponseCallback) (GObject *owner, KsResponse response);

/* Asks over the window that @parent is in. @callback is not called if @owner is gone by then. */
void ks_dialog_ask (GtkWidget *parent, const KsQuestion *question, KsResponseCallback callback,
                    GObject *owner);

/* Shows @n_errors errors or warnings; each that has a place in a text comes with its line. */
void ks_dialog_show_errors (GtkWidget *parent, const char *heading, const GError *const *errors,
                            guint n_errors);

static inline void
ks_dialog_show_error (GtkWidget *parent, const char *heading, const GError *error)
{
  ks_dialog_show_errors (parent, heading, &error, 1);
}

/* Shows @report, which is plain text in columns. */
void ks_dialog_show_report (GtkWidget *parent, const char *heading, const char *body,
                            const char *report);

/* Presents a window as a modal dialog that is no wider than @parent. */
void ks_dialog_present (GtkWindow *dialog, GtkWindow *parent);
void ks_dialog_present_with_size (GtkWindow *dialog, GtkWindow *parent, int width, int height);

/* Makes Enter in @field, a spin button, press the dialog's default button. */
void ks_dialog_accept_on_enter (GtkEditable *field);

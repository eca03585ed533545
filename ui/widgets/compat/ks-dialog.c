#include "ui/widgets/compat/ks-dialog.h"

#include "solver/text/ks-text-error.h"
#include "ui/shared/ks-phrases.h"
#include "ui/widgets/compat/ks-accessible.h"

#include <adwaita.h>
#include <glib/gi18n-lib.h>

#define SCROLLED_HEIGHT 320
#define WINDOW_WIDTH 480
#define WINDOW_HEIGHT 620

/* Newer libadwaita has a large heading that cannot wrap, and a small one for when that does not
 * fit. It measures each at sizes that only the other can take, and GTK 4.18 warns of that. This
 * leaves one heading that wraps, as in libadwaita 1.2. */
static void
keep_one_heading (GtkWidget *dialog)
{
  GObject *large = gtk_widget_get_template_child (dialog, ADW_TYPE_MESSAGE_DIALOG, "heading_label");
  GObject *small =
      gtk_widget_get_template_child (dialog, ADW_TYPE_MESSAGE_DIALOG, "heading_label_small");

  if (!GTK_IS_LABEL (large) || !GTK_IS_LABEL (small))
    return;

  gtk_widget_set_visible (GTK_WIDGET (small), FALSE);
  g_object_set (large, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
  gtk_widget_set_layout_manager (gtk_widget_get_parent (GTK_WIDGET (large)), gtk_bin_layout_new ());
}

static AdwMessageDialog *
new_dialog (GtkWidget *parent, const char *heading, const char *body)
{
  GtkWidget *dialog =
      adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (parent)), heading, body);

  gtk_window_set_destroy_with_parent (GTK_WINDOW (dialog), TRUE);
  keep_one_heading (dialog);

  return ADW_MESSAGE_DIALOG (dialog);
}

static void
present (AdwMessageDialog *dialog)
{
  ks_widget_name_mnemonic_buttons (GTK_WIDGET (dialog));
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
response_cb (AdwMessageDialog *dialog, const char *id, GObject *owner)
{
  const KsResponseCallback *callback = g_object_get_data (G_OBJECT (dialog), "ks-callback");

  /* The answer may close the parent, which GTK 4.8 would still reach for after it is freed. */
  gtk_window_set_transient_for (GTK_WINDOW (dialog), NULL);
  (*callback) (owner, g_str_equal (id, "accept")    ? KS_RESPONSE_ACCEPT
                      : g_str_equal (id, "discard") ? KS_RESPONSE_DISCARD
                                                    : KS_RESPONSE_CANCEL);
}

void
ks_dialog_ask (GtkWidget *parent, const KsQuestion *question, KsResponseCallback callback,
               GObject *owner)
{
  AdwMessageDialog *dialog = new_dialog (parent, question->heading, question->body);

  adw_message_dialog_set_extra_child (dialog, question->form);
  adw_message_dialog_add_response (dialog, "cancel", _ ("_Cancel"));
  adw_message_dialog_set_close_response (dialog, "cancel");
  adw_message_dialog_set_default_response (dialog, question->accept != NULL ? "accept" : "cancel");

  if (question->discard != NULL)
    {
      adw_message_dialog_add_response (dialog, "discard", question->discard);
      adw_message_dialog_set_response_appearance (dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
    }
  if (question->accept != NULL)
    {
      adw_message_dialog_add_response (dialog, "accept", question->accept);
      adw_message_dialog_set_response_appearance (dialog, "accept", ADW_RESPONSE_SUGGESTED);
    }

  g_object_set_data_full (G_OBJECT (dialog), "ks-callback", g_memdup2 (&callback, sizeof callback),
                          g_free);
  g_signal_connect_object (dialog, "response", G_CALLBACK (response_cb), owner, G_CONNECT_DEFAULT);
  present (dialog);
}

/* The line from the user's text, with the character at the place marked. */
static GtkWidget *
new_excerpt (const KsTextPlace *place)
{
  g_autofree char *text = g_strconcat (place->excerpt, " ", NULL);
  const char *marked =
      g_utf8_offset_to_pointer (text, MIN (place->excerpt_offset, g_utf8_strlen (text, -1) - 1));
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  PangoAttribute *marks[] = {
    pango_attr_background_new (0xc0c0, 0x1c1c, 0x2828),
    pango_attr_foreground_new (0xffff, 0xffff, 0xffff),
    pango_attr_underline_new (PANGO_UNDERLINE_DOUBLE),
  };

  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++)
    {
      marks[i]->start_index = (guint) (marked - text);
      marks[i]->end_index = (guint) (g_utf8_next_char (marked) - text);
      pango_attr_list_insert (attributes, marks[i]);
    }
  pango_attr_list_insert (attributes, pango_attr_insert_hyphens_new (FALSE));

  return g_object_new (GTK_TYPE_LABEL, "label", text, "attributes", attributes, "wrap", TRUE,
                       "wrap-mode", PANGO_WRAP_CHAR, "xalign", 0.0, "css-classes",
                       (const char *[]){ "monospace", "card", "excerpt", NULL }, NULL);
}

static void
tell (GtkWidget *parent, const char *heading, const char *body, GtkWidget *content)
{
  AdwMessageDialog *dialog = new_dialog (parent, heading, body);

  adw_message_dialog_set_extra_child (dialog, content);
  adw_message_dialog_add_response (dialog, "close", _ ("_Close"));
  adw_message_dialog_set_default_response (dialog, "close");
  present (dialog);
}

void
ks_dialog_show_errors (GtkWidget *parent, const char *heading, const GError *const *errors,
                       guint n_errors)
{
  GtkWidget *list = gtk_box_new (GTK_ORIENTATION_VERTICAL, 12);

  for (guint i = 0; i < n_errors; i++)
    {
      const KsTextPlace *place = ks_text_error_get_place (errors[i]);
      g_autofree char *message = ks_phrase_error (errors[i]);

      gtk_box_append (GTK_BOX (list),
                      g_object_new (GTK_TYPE_LABEL, "label", message, "wrap", TRUE, "wrap-mode",
                                    PANGO_WRAP_WORD_CHAR, "max-width-chars", 40, "justify",
                                    GTK_JUSTIFY_CENTER, NULL));
      if (place != NULL && place->excerpt != NULL)
        gtk_box_append (GTK_BOX (list), new_excerpt (place));
    }

  if (n_errors > 2)
    list = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy",
                         GTK_POLICY_NEVER, "min-content-height", SCROLLED_HEIGHT, NULL);

  tell (parent, heading, NULL, list);
}

void
ks_dialog_show_report (GtkWidget *parent, const char *heading, const char *body, const char *report)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", report, "xalign", 0.0, "yalign", 0.0,
                                   "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "css-classes",
                                   (const char *[]){ "monospace", "caption", NULL }, NULL);

  tell (parent, heading, body,
        g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", label, "hscrollbar-policy",
                      GTK_POLICY_NEVER, "propagate-natural-width", TRUE, "min-content-height",
                      SCROLLED_HEIGHT, NULL));
}

void
ks_dialog_present (GtkWindow *dialog, GtkWindow *parent)
{
  ks_dialog_present_with_size (dialog, parent, WINDOW_WIDTH, WINDOW_HEIGHT);
}

void
ks_dialog_present_with_size (GtkWindow *dialog, GtkWindow *parent, int width, int height)
{
  g_object_set (dialog, "transient-for", parent, "modal", TRUE, "destroy-with-parent", TRUE, NULL);
  gtk_window_set_default_size (dialog, MIN (width, gtk_widget_get_width (GTK_WIDGET (parent))),
                               height);
  gtk_window_present (dialog);
}

void
ks_dialog_accept_on_enter (GtkEditable *field)
{
  gtk_text_set_activates_default (GTK_TEXT (gtk_editable_get_delegate (field)), TRUE);
}

#include "ui/widgets/window/ks-toast.h"

#include "ui/model/ks-signal.h"

#define TOAST_KEY "ks-toast"
#define TOAST_SECONDS 3
#define MAX_LINES 4

/* What a toast takes beside its text, and a character with some to spare. */
#define FRAME_WIDTH 100
#define CHAR_WIDTH 10

static void
dismissed_cb (GObject *overlay)
{
  g_object_set_data (overlay, TOAST_KEY, NULL);
}

/* A toast's own title is cut to one line. Its height is that for its natural width, so the label
 * must not ask for more than the window has. */
static GtkWidget *
new_title (AdwToastOverlay *overlay, const char *text)
{
  int room = gtk_widget_get_width (GTK_WIDGET (overlay)) - FRAME_WIDTH;

  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                       PANGO_WRAP_WORD_CHAR, "lines", MAX_LINES, "ellipsize", PANGO_ELLIPSIZE_END,
                       "max-width-chars", room > 0 ? room / CHAR_WIDTH : -1, "css-classes",
                       (const char *[]){ "heading", NULL }, NULL);
}

void
ks_toast_show (AdwToastOverlay *overlay, const char *text)
{
  AdwToast *toast = g_object_get_data (G_OBJECT (overlay), TOAST_KEY);

  if (toast != NULL)
    adw_toast_dismiss (toast);
  if (*text == '\0')
    return;

  toast = g_object_new (ADW_TYPE_TOAST, "custom-title", new_title (overlay, text), NULL);
  adw_toast_set_timeout (toast, TOAST_SECONDS);
  g_object_set_data (G_OBJECT (overlay), TOAST_KEY, toast);
  ks_connect (toast, "dismissed", dismissed_cb, overlay);
  adw_toast_overlay_add_toast (overlay, toast);
}

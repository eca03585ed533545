#include "ui/widgets/window/ks-toast.h"

#include "ui/model/ks-signal.h"

#define TOAST_KEY "ks-toast"
#define TOAST_SECONDS 3

static void
dismissed_cb (GObject *overlay)
{
  g_object_set_data (overlay, TOAST_KEY, NULL);
}

void
ks_toast_show (AdwToastOverlay *overlay, const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);
  AdwToast *toast = g_object_get_data (G_OBJECT (overlay), TOAST_KEY);

  if (toast != NULL)
    adw_toast_dismiss (toast);
  if (*markup == '\0')
    return;

  toast = adw_toast_new (markup);
  adw_toast_set_timeout (toast, TOAST_SECONDS);
  g_object_set_data (G_OBJECT (overlay), TOAST_KEY, toast);
  ks_connect (toast, "dismissed", dismissed_cb, overlay);
  adw_toast_overlay_add_toast (overlay, toast);
}

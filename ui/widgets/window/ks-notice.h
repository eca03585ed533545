/* A message that stays across the top of a window until it is closed, and blocks nothing. */

#pragma once

#include <adwaita.h>

#define KS_TYPE_NOTICE (ks_notice_get_type ())
G_DECLARE_FINAL_TYPE (KsNotice, ks_notice, KS, NOTICE, GtkBox)

/* Adds one to @container, in place of any other about the same @topic. @text is not markup. With a
 * @button label, which may be NULL, it offers @action and closes when that is taken. */
void ks_notice_post (GtkBox *container, const char *topic, const char *text, const char *button,
                     const char *action);

void ks_notice_withdraw (GtkBox *container, const char *topic);

/* What is wrong with a text, and where. Errors and warnings are both GErrors of this domain. */

#pragma once

#include <glib.h>

#define KS_TEXT_ERROR (ks_text_error_quark ())
#define KS_MAX_WARNINGS 20

typedef enum
{
  KS_TEXT_ERROR_REFUSED, /* The text cannot be read. */
  KS_TEXT_ERROR_SKIPPED, /* A warning: this part of it may not have been read as it was meant. */
} KsTextError;

/* A place in the user's own text. Lines and columns count from 1, and columns count characters. */
typedef struct
{
  guint64 line;
  guint64 column;
  char *excerpt;      /* That line as valid UTF-8, cut around the place if long. May be NULL. */
  int excerpt_offset; /* How many of the excerpt's characters come before the place. */
} KsTextPlace;

GQuark ks_text_error_quark (void);

/* The place of @error, whose message is the cause alone. NULL for an error of another domain. */
const KsTextPlace *ks_text_error_get_place (const GError *error);

/* An error at @place, which it copies. */
GError *ks_text_error_new (KsTextError code, const KsTextPlace *place, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* Sets @error to a refusal at @place, and is FALSE. */
#define ks_text_refuse(place, error, ...)                                                          \
  (g_propagate_error (error, ks_text_error_new (KS_TEXT_ERROR_REFUSED, place, __VA_ARGS__)), FALSE)

/* Moves @problem, if it is set, to @warnings, which stay in the order of the text. */
void ks_text_warn (GPtrArray *warnings, GError **problem);

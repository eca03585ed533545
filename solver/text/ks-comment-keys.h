/* Comments of the form "# key: value". Here a comment is the text after its '#'. */

#pragma once

#include "solver/text/ks-lines.h"

#define KS_OPEN_IN_PLAY "play"

typedef enum
{
  KS_KEY_TITLE,
  KS_KEY_AUTHOR,
  KS_KEY_NOTES,
  KS_KEY_RULES,
  KS_KEY_PACK,
  KS_KEY_OPEN, /* only with KS_OPEN_IN_PLAY as its value */
  KS_KEY_NONE, /* an unknown key, or a free comment */
} KsKey;

/* The key of @comment. Sets @value unless that is KS_KEY_NONE. */
KsKey ks_comment_parse_key (const char *comment, char **value);
KsKey ks_comment_find_key (const KsCursor *cursor);

/* Whether only a no-break space, a full-width colon or the like keeps @comment from having a key.
 */
gboolean ks_comment_hides_key (const char *comment);

/* Writes a comment for each line of @value, which may be NULL. */
void ks_comment_write_value (GString *text, KsKey key, const char *value);

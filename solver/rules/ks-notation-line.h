/* The words of one line of a definition, and errors that point at them. */

#pragma once

#include "solver/rules/ks-notation.h"

/* A stretch of a line. */
typedef struct
{
  const char *start;
  int length;
} KsToken;

/* A line in valid UTF-8, and how far it has been read. */
typedef struct
{
  const char *text;
  const char *at;
  int index;
  KsDefinition *definition;
  KsNotationPlace *place;
  GError **error;
} KsNotationLine;

/* For "%.*s" in a message. A very long token is cut. */
#define KS_TOKEN_ARGS(token) ks_token_get_shown_length (token), (token).start

int ks_token_get_shown_length (KsToken self);
gboolean ks_token_is (KsToken self, const char *word);
char *ks_token_dup (KsToken self);

/* Its value, or -1 unless it is all digits. It stops growing far past any limit. */
int ks_token_get_number (KsToken self);

/* The one of the NULL-terminated @words that @self looks like a misspelling of, or NULL. */
const char *ks_token_find_nearest (KsToken self, const char *const *words);

/* The index of the piece or item that has this name, or -1. */
int ks_token_find_piece (KsToken self, const KsDefinition *definition);
int ks_token_find_item (KsToken self, const KsDefinition *definition);

/* Skips blanks, and returns the byte after them. */
char ks_notation_line_peek (KsNotationLine *self);

/* Takes @mark if it comes next. */
gboolean ks_notation_line_take_mark (KsNotationLine *self, char mark);

/* Takes all up to a blank, a comma or a colon, which may be nothing. */
KsToken ks_notation_line_take_word (KsNotationLine *self);

/* The same, but it goes on over a comma between parentheses. */
KsToken ks_notation_line_take_moves (KsNotationLine *self);

/* Takes the name of a declared piece or item, which must follow @keyword. */
gboolean ks_notation_line_take_piece (KsNotationLine *self, KsToken keyword, int *piece);
gboolean ks_notation_line_take_item (KsNotationLine *self, KsToken keyword, int *item);

/* Refuses @token, which is none of the NULL-terminated @words, and says which to write. */
gboolean ks_notation_line_refuse_word (const KsNotationLine *self, KsToken token,
                                       const char *const *words);

/* Sets the error and its place. Returns FALSE. */
gboolean ks_notation_line_refuse (const KsNotationLine *self, KsToken token, const char *format,
                                  ...) G_GNUC_PRINTF (3, 4);

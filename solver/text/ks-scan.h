/* The reader's second stage: what a line holds, however it was typed. Lines are valid UTF-8 here.
 * A "cell" is a character in its plain form (upper case, half width) that may be a square. */

#pragma once

#include "solver/rules/ks-rules.h"
#include "solver/text/ks-lines.h"

typedef enum
{
  KS_ITEM_BLANK,
  KS_ITEM_COMMENT,
  KS_ITEM_FENCE, /* Markdown's */
  KS_ITEM_COUNT, /* a number alone: how many cases follow, or a sample's answer */
  KS_ITEM_SIZE,
  KS_ITEM_WORDS, /* squares or prose, which only their surroundings can tell */
} KsItemKind;

typedef struct
{
  int value; /* Whatever is past KS_MAX_SIDE is just past it. */
  guint64 column;
} KsNumber;

/* What comes next in a line. */
typedef struct
{
  KsItemKind kind;
  KsCursor start; /* past the blanks before it */
  KsCursor rest;  /* after a size, or after a comment's '#' */
  KsNumber rows;
  KsNumber columns;
} KsItem;

KsItem ks_scan_item (const KsCursor *cursor);

/* Whether the size @item is the judge's closing "0 0". */
static inline gboolean
ks_item_ends_input (const KsItem *item)
{
  return item->rows.value == 0 && item->columns.value == 0;
}

/* One row, as it was written. */
typedef struct
{
  KsCursor start;
  guint64 end_column;
  int length; /* Only the first KS_MAX_SIDE + 1 cells are kept. */
  gunichar cells[KS_MAX_SIDE + 1];
  guint64 columns[KS_MAX_SIDE + 1];
} KsRow;

/* Takes a row from @cursor: a word, or single cells with separators between them. @width is the
 * length that it should have, or 0 if unknown. Refuses empty and crowded spreadsheet cells. */
gboolean ks_scan_row (KsCursor *cursor, int width, KsRow *row, GError **error);

/* Whether the words at @cursor read as squares of @rules, but for a slip of the finger. NULL stands
 * for any rule set. Unless @width is 0, they must also make a row of that length. */
gboolean ks_scan_resembles_row (const KsCursor *cursor, const KsRules *rules, int width);

/* Whether the words at @cursor are nothing but squares of @rules, all typed in one case. */
gboolean ks_scan_is_squares (const KsCursor *cursor, const KsRules *rules);

/* The reader's second stage: what a line holds, however it was typed. Lines are valid UTF-8 here.
 * A "cell" is a character in its plain form (half width, and upper case unless the rules are a
 * user's) that may be a square. */

#pragma once

#include "solver/rules/ks-rules.h"
#include "solver/text/ks-lines.h"

/* In a line with a margin these are separators too, as are tags and the escape "\n". */
#define KS_INNER_MARKS "|'`[]{}()"

typedef enum
{
  KS_TEXT_ITEM_BLANK,
  KS_TEXT_ITEM_COMMENT,
  KS_TEXT_ITEM_FENCE,      /* Markdown's */
  KS_TEXT_ITEM_DECORATION, /* a line of nothing else */
  KS_TEXT_ITEM_COUNT,      /* a number alone: how many cases follow, or a sample's answer */
  KS_TEXT_ITEM_SIZE,
  KS_TEXT_ITEM_WORDS, /* squares or prose, which only their surroundings can tell */
} KsTextItemKind;

typedef struct
{
  int value; /* It stops growing far past any limit. */
  guint64 column;
} KsNumber;

/* What comes next in a line. */
typedef struct
{
  KsTextItemKind kind;
  KsCursor start; /* past the blanks before it */
  KsCursor rest;  /* after a size, or after a comment's '#' */
  KsNumber count; /* alone or before a size; its column is 0 if there is none */
  KsNumber rows;
  KsNumber columns;
} KsTextItem;

KsTextItem ks_scan_item (const KsCursor *cursor);

/* Makes @item a size if it begins with two numbers, whatever follows them. */
gboolean ks_scan_size (KsTextItem *item);

/* Whether @item is the judge's closing "0 0". */
static inline gboolean
ks_text_item_ends_input (const KsTextItem *item)
{
  return item->kind == KS_TEXT_ITEM_SIZE && item->rows.value == 0 && item->columns.value == 0;
}

/* One row, as it was written. */
typedef struct
{
  const KsRules *user_rules; /* Set it before scanning. NULL for built-in rules. */
  KsCursor start;
  guint64 end_column;
  gboolean is_list_item; /* A quote, a bracket or markup for a line end closes it. */
  int length;
  gunichar *cells; /* Both have room for the first KS_MAX_SIDE + 1. */
  guint64 *columns;
} KsRow;

/* Takes a row from @cursor: a word, or single cells with separators between them. @width is the
 * length that it should have, or 0 if unknown. Refuses empty and crowded spreadsheet cells. */
gboolean ks_scan_row (KsCursor *cursor, int width, KsRow *row, GError **error);

/* The ways in which words can be like a row. */
typedef enum
{
  KS_LIKE_ROW = 1 << 0, /* squares but for a slip of the finger, and of the width if one is given */
  KS_LIKE_SQUARES = 1 << 1,    /* nothing but squares, all typed in one case */
  KS_LIKE_JUDGES_ROW = 1 << 2, /* several squares and nothing else, in upper case */
  KS_LIKE_FIRST_ROW = 1 << 3,  /* a row of the width, whatever follows it */
  KS_LIKE_LONE_ROW = 1 << 4,   /* as KS_LIKE_ROW, but no phrase such as "try this" */
  KS_LIKE_ONE_WORD = 1 << 5,   /* with no separator in it */
  KS_LIKE_CELLS = 1 << 6,      /* with one between any two characters */
} KsLikeness;

/* Whether the words at @cursor are like a row of @rules, or of any built-in ones for NULL, in one
 * of the @ways. @width may be 0. */
gboolean ks_scan_is_like (const KsCursor *cursor, KsLikeness ways, const KsRules *rules, int width);

typedef struct
{
  guint32 tiles;  /* a bit for each that occurs */
  guint64 column; /* of the first */
} KsSquares;

/* The words of @line that are made of the upper-case letters of @rules, wherever they stand. */
KsSquares ks_scan_find_squares (const KsCursor *line, const KsRules *rules);

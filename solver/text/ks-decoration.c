#include "solver/text/ks-decoration.h"

#include <glib/gi18n-lib.h>

#define REACH 200 /* bytes; how far a search looks into a long line */

/* The patterns' first group is the label. A size is only found here; ks-scan.c reads it. */
#define SIZE "\\d++[\\hx×*,;\"|ｘ＊，；＂、]++\\d++"
#define TAG "</?[a-z][^<>]{0,200}>|\\[/?(?:code|pre|quote)[^]]{0,80}]"
#define COMMENT_SIGN "<!--|//+!?|/\\*+|--+|%+|!"
#define MARK "(?:[\\h;]*+(?:" TAG "|" COMMENT_SIGN "|[>＞]|[-+*]+\\h|\\*+$|\\*\\*|`(?!``)))"
#define BAR "\\h*+[|│║]\\h*+"
#define RULE_OR_FENCE "[-+=|:\\h─-╿]++$|\\h*+(?:```|~~~)(?!(?-i)[A-Z]{2}|\\d)[\\w+\\h]*+$"
#define COLUMN_NAMES "a" BAR "b|[01]" BAR "[12]" BAR "[23]|col|c\\d|row"
#define TABLE_HEADING BAR "(?:" BAR "\\d|(?:" BAR ")?(?:" COLUMN_NAMES ")).*"
#define TABLE_ROW BAR "(?:\\d+" BAR "(?=[\\pL.]))?" /* with its number */
/* As in "new String[] {", "vec![" and "[]string{". */
#define CONSTRUCTOR "\\h*+(?:new [\\w<>]+|(?:\\[])*+[a-z][\\w.]*+!?(?=[[{(]))?"
/* A name holds no comment and no board. For speed, it stops only where it could end. */
#define NAME_STEP "(?>" TAG "|(?!# |//|" SIZE "[^\\w.．…:：]++[\\pL.．…]).)[^#/<:=：[(0-9]{0,80}+"
#define NAME "(?:" NAME_STEP "){1,24}?"
#define NAME_OF_VALUE NAME "[:=：](?=" MARK "{0,4}" CONSTRUCTOR "\\h*+[\\d[{(\"＂'])"
#define NAME_OF_SIZE NAME "(?<!\\w|&#)(?=[[(]?" SIZE "(?!\\h*+(?-i:[\\da-z])))"
#define LABEL "\\h*+(?![#＃]|[^\\w:=：]*+" SIZE ")(" NAME_OF_VALUE "|" NAME_OF_SIZE ")"
#define PREFIX                                                                                     \
  "^" MARK "{0,16}+(?|" RULE_OR_FENCE "|(" TABLE_HEADING ")|" TABLE_ROW "|" LABEL MARK             \
  "{0,4}" CONSTRUCTOR ")?"

#define COMMENT_END "\\*+/|(?<=\\h)\\*+|\\*\\*|-->"
#define STRING_END "(?:\\\\n\"|\\.toCharArray)\\W*+|\\\\"
#define REMARK "(?:[]\"'],?|\\d)\\K\\h++(?:#|//)\\h*+(.*)"
#define FULL_STOP "[]`\"”)]\\K[.!?]\\h*+$"
#define SUFFIX REMARK "|" FULL_STOP "|(?:(?:" TAG "|" COMMENT_END "|" STRING_END ")\\h*+)++$"

/* The first group is a sign that opens or closes a block. */
#define COMMENT_EDGE "(/\\*|<!--|\\*/|-->)|//+!?|--+|%+|;+\\h|(?<!\\w)!"
#define ESCAPE "&#?\\w{1,32};|�"

typedef struct
{
  const char *source;
  GRegex *regex; /* compiled at its first use */
} Pattern;

/* Sets @found to the first match from @from to @to, and @group, unless that is NULL, to its first
 * group. What is not there is left as it was. */
static void
find (Pattern *pattern, const char *from, const char *to, KsCursor *found, KsCursor *group)
{
  g_autoptr (GMatchInfo) match = NULL;
  int start;
  int end;

  if (g_once_init_enter (&pattern->regex))
    g_once_init_leave (&pattern->regex,
                       g_regex_new (pattern->source, G_REGEX_CASELESS | G_REGEX_OPTIMIZE, 0, NULL));
  if (!g_regex_match_full (pattern->regex, from, to - from, 0, 0, &match, NULL))
    return;

  g_match_info_fetch_pos (match, 0, &start, &end);
  *found = (KsCursor){ .at = from + start, .end = from + end };
  if (group != NULL && g_match_info_fetch_pos (match, 1, &start, &end) && start >= 0)
    *group = (KsCursor){ .at = from + start, .end = from + end };
}

static const char *
within_reach (const char *from, const char *to)
{
  return to - from > REACH ? g_utf8_prev_char (from + REACH) : to;
}

static gboolean
has_any (const KsCursor *line, const char *marks_and_line_ends)
{
  return line->at + strcspn (line->at, marks_and_line_ends) < line->end;
}

/* Most rows have only letters and separators, and so need no pattern. */
static gboolean
is_plain_row (const KsCursor *line)
{
  return line->at + strspn (line->at, G_CSET_A_2_Z G_CSET_a_2_z ". ,") >= line->end;
}

static KsCursor
narrow (const KsCursor *line, const char *from, const char *to)
{
  KsCursor part = *line;

  part.column += g_utf8_pointer_to_offset (line->at, from);
  part.at = from;
  part.end = to;

  return part;
}

KsCursor
ks_decoration_strip (const KsCursor *line, KsCursor *label)
{
  static Pattern prefixes = { .source = PREFIX };
  static Pattern suffixes = { .source = SUFFIX };
  KsCursor prefix = { .end = line->at };
  KsCursor suffix = { .at = line->end };
  KsCursor bare = *line;
  KsCursor words = { 0 };

  if (label != NULL)
    *label = words;
  if (line->is_cut || is_plain_row (line) || ks_scan_item (line).kind == KS_TEXT_ITEM_COMMENT)
    return bare;

  find (&prefixes, line->at, line->end, &prefix, &words);
  find (&suffixes,
        line->end - prefix.end > REACH ? g_utf8_prev_char (line->end - REACH + 1) : prefix.end,
        line->end, &suffix, words.at == NULL ? &words : NULL);

  if (label != NULL && words.at != NULL)
    *label = narrow (line, words.at, words.end);
  bare = narrow (line, prefix.end, suffix.at);
  if (bare.at > line->at || bare.end < line->end || has_any (line, KS_INNER_MARKS "<\\\r\n"))
    bare.margin = bare.column;

  return bare;
}

KsTextItem
ks_decoration_scan (const KsCursor *line, KsCursor *label)
{
  KsCursor bare = ks_decoration_strip (line, label);

  return ks_scan_item (&bare);
}

static gboolean
is_better_bare (const KsTextItem *item, const KsTextItem *bare, const KsCursor *label)
{
  if (bare->kind == KS_TEXT_ITEM_SIZE || item->kind == KS_TEXT_ITEM_SIZE)
    return bare->kind == KS_TEXT_ITEM_SIZE;
  if (item->kind == KS_TEXT_ITEM_FENCE) /* In a chat, the first row shares its line. */
    return ks_scan_is_like (&bare->start, KS_LIKE_JUDGES_ROW, NULL, 0);

  /* "Time: 2" and "(2)" are no counts. */
  return bare->kind != KS_TEXT_ITEM_COUNT ||
         (label->at == NULL &&
          strcspn (item->start.at, "([{") >= (gsize) (bare->start.at - item->start.at));
}

KsTextItem
ks_decoration_rescan (const KsCursor *line, const KsTextItem *item)
{
  KsCursor label;
  KsTextItem bare = ks_decoration_scan (line, &label);
  KsTextItem best = *item;

  if (bare.kind == KS_TEXT_ITEM_WORDS && g_ascii_isdigit (*bare.start.at))
    {
      /* Words after a board on one line are decoration too, but "1x4 test" is a title. */
      KsTextItem sized;

      bare.start.margin = bare.start.column;
      sized = ks_scan_item (&bare.start);
      if (sized.kind == KS_TEXT_ITEM_SIZE && !g_ascii_islower (*sized.rest.at))
        bare = sized;
    }
  if (ks_text_item_ends_input (&bare))
    /* It closes a quoted sample, which the text's own boards may follow. "Start: 0 0" is prose. */
    best.kind = label.at == NULL && bare.rest.at == bare.rest.end ? KS_TEXT_ITEM_DECORATION
                                                                  : KS_TEXT_ITEM_WORDS;
  else if (is_better_bare (item, &bare, &label))
    best = bare;

  return best;
}

/* Returns the number of line comments that begin from @from to @to. */
static int
count_comment_signs (const char *from, const char *to, int *n_open)
{
  static Pattern signs = { .source = COMMENT_EDGE };
  int count = 0;

  for (to = within_reach (from, to); from < to;)
    {
      KsCursor sign = { .end = to };
      KsCursor block = { 0 };

      find (&signs, from, to, &sign, &block);
      if (block.at != NULL)
        *n_open += *block.at == '/' || *block.at == '<' ? 1 : -1;
      else if (sign.at != NULL)
        count++;
      from = sign.end;
    }

  return count;
}

int
ks_decoration_count_comments (const KsCursor *line, const KsCursor *bare, int *n_open)
{
  int count = count_comment_signs (line->at, ks_scan_item (bare).start.at, n_open);

  count += *n_open;
  count_comment_signs (bare->end, line->end, n_open);

  return count;
}

/* If @line has an entity or replaced bytes, sets @error to name the first, and returns the start of
 * the line with spaces in their place. */
static char *
blank_escapes (const KsCursor *line, GError **error)
{
  static Pattern escapes = { .source = ESCAPE };
  KsCursor first = { 0 };
  guint64 column;

  if (has_any (line, "&\xef\r\n"))
    find (&escapes, line->at, line->end, &first, NULL);
  if (first.at == NULL)
    return NULL;

  column = line->column + g_utf8_strlen (line->at, first.at - line->at);
  if (*first.at != '&')
    ks_cursor_refuse_bytes (line, column, error);
  else
    ks_cursor_refuse (line, column, error,
                      _ ("“%.*s” is an HTML entity; write the character that it stands for"),
                      (int) (first.end - first.at), first.at);

  return g_regex_replace_literal (escapes.regex, line->at,
                                  within_reach (line->at, line->end) - line->at, 0, " ", 0, NULL);
}

void
ks_decoration_blame_escapes (KsCursor line, GError **error)
{
  const KsTextPlace *place = ks_text_error_get_place (*error);
  GError *cause = NULL;

  if (place == NULL || line.text == NULL || place->line != line.line)
    return;

  line = narrow (&line, line.text, line.end);
  g_free (blank_escapes (&line, &cause));
  if (cause != NULL)
    g_error_free (*error);
  *error = cause ?: *error;
}

void
ks_decoration_check_escapes (const KsCursor *line, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autofree char *text = *error == NULL ? blank_escapes (line, &cause) : NULL;
  KsTextItem item;

  if (text == NULL)
    return;

  item = ks_decoration_scan (
      &(KsCursor){ .text = text, .at = text, .end = text + strlen (text), .column = 1 }, NULL);
  if (item.kind == KS_TEXT_ITEM_SIZE || ks_scan_is_like (&item.start, KS_LIKE_JUDGES_ROW, NULL, 0))
    *error = g_steal_pointer (&cause);
}

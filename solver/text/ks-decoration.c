#include "solver/text/ks-decoration.h"

#include "solver/text/ks-scan.h"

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
/* A name holds no comment and no board. */
#define NAME "(?:(?!# |//|" SIZE "[^\\w.．…:：]++[\\pL.．…]).){1,80}?"
#define NAME_OF_VALUE NAME "[:=：](?=" MARK "{0,4}" CONSTRUCTOR "\\h*+[\\d[{(\"＂'])"
#define NAME_OF_SIZE NAME "(?<!\\w|&#)(?=[[(]?" SIZE "(?!\\h*+(?-i:[\\da-z])))"
#define LABEL "\\h*+(?![#＃]|[^\\w:=：]*+" SIZE ")(" NAME_OF_VALUE "|" NAME_OF_SIZE ")"
#define PREFIX                                                                                     \
  "^" MARK "{0,16}+(?|" RULE_OR_FENCE "|(" TABLE_HEADING ")|" TABLE_ROW "|" LABEL MARK             \
  "{0,4}" CONSTRUCTOR ")?"

#define COMMENT_END "\\*+/|(?<=\\h)\\*+|\\*\\*|-->"
#define STRING_END "(?:\\\\n\"|\\.toCharArray)\\W*+|\\\\"
#define REMARK "(?<=[]\"'\\d]|[]\"'],)\\h++(?:#|//)\\h*+(.*)"
#define SUFFIX REMARK "|(?:\\h*+(?:" TAG "|" COMMENT_END "|" STRING_END "))++\\h*+$"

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
    g_once_init_leave (&pattern->regex, g_regex_new (pattern->source, G_REGEX_CASELESS, 0, NULL));
  if (!g_regex_match_full (pattern->regex, from, to - from, 0, 0, &match, NULL))
    return;

  g_match_info_fetch_pos (match, 0, &start, &end);
  *found = (KsCursor){ .at = from + start, .end = from + end };
  if (group != NULL && g_match_info_fetch_pos (match, 1, &start, &end) && start >= 0)
    *group = (KsCursor){ .at = from + start, .end = from + end };
}

static gboolean
has_any (const KsCursor *line, const char *marks_and_line_ends)
{
  return line->at + strcspn (line->at, marks_and_line_ends) < line->end;
}

/* Most lines are, and so need no pattern. */
static gboolean
is_plain_row (const KsCursor *line)
{
  const char *at = line->at;

  while (at < line->end && (g_ascii_isalpha (*at) || *at == '.' || *at == ' ' || *at == ','))
    at++;

  return at == line->end;
}

KsCursor
ks_decoration_strip (const KsCursor *line, KsCursor *label)
{
  static Pattern prefixes = { .source = PREFIX };
  static Pattern suffixes = { .source = SUFFIX };
  KsCursor prefix = { .end = line->at };
  KsCursor suffix = { .at = line->end };
  KsCursor bare = *line;

  if (label != NULL)
    label->at = NULL;
  if (line->is_cut || is_plain_row (line) || ks_scan_item (line).kind == KS_ITEM_COMMENT)
    return bare;

  find (&prefixes, line->at, line->end, &prefix, label);
  find (&suffixes,
        line->end - prefix.end > REACH ? g_utf8_prev_char (line->end - REACH + 1) : prefix.end,
        line->end, &suffix, label != NULL && label->at == NULL ? label : NULL);

  bare.at = prefix.end;
  bare.end = suffix.at;
  bare.column += g_utf8_strlen (line->at, bare.at - line->at);
  if (bare.at > line->at || bare.end < line->end || has_any (line, KS_INNER_MARKS "\r\n"))
    bare.margin = bare.column;

  return bare;
}

char *
ks_decoration_blank_escapes (const KsCursor *line, GError **error)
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

  return g_regex_replace_literal (
      escapes.regex, line->at,
      (line->end - line->at > REACH ? g_utf8_prev_char (line->at + REACH) : line->end) - line->at,
      0, " ", 0, NULL);
}

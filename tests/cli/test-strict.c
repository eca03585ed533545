#include "solver/judge/ks-strict.h"
#include "solver/text/file/ks-files.h"
#include "solver/text/ks-text-error.h"
#include "solver/text/ks-writer.h"

#define KNIGHT "2 3\nS.R\n..G\n"
#define TANK "2 3\nYBS\nRET\n"

typedef struct
{
  const char *name;
  const char *text;
  const char *verdict; /* the rules, or a pattern for "LINE:COLUMN: message" */
} Case;

static const Case cases[] = {
  { "knight", KNIGHT, "knight" },
  { "strip", "1 2\nSG\n", "knight" },
  { "tanks", TANK TANK, "tank" },
  { "closed", TANK "0 0\n", "tank" },
  { "empty", "", "1:1: *empty" },
  { "no-board", "0 0\n", "1:1: *a side" },
  { "bom", "\xEF\xBB\xBF" KNIGHT, "1:1: *BOM*" },
  { "utf-16", "\xFF\xFE", "1:1: *BOM*" },
  { "comment", "# title\n" KNIGHT, "1:1: *“#”" },
  { "cr", "2 3\r\n", "1:4: *carriage return*" },
  { "two-spaces", "2  3\n", "1:3: *a space" },
  { "tab", "2\t3\n", "1:2: *a tab" },
  { "trailing-space", "1 2\nSG \n", "2:3: *a space" },
  { "blank-line", TANK "\n" TANK, "4:1: *blank line" },
  { "leading-zero", "1 02\nSG\n", "1:3: *leading zero" },
  { "lower-case", "2 2\nyE\nET\n", "2:1: *lower case*" },
  { "hole", "1 3\nSXG\n", "2:2: *hole*" },
  { "both-puzzles", "2 2\nSG\nYT\n", "3:1: *“.RSG”*" },
  { "large-knight", "2 501\n", "1:3: *1 to 500*" },
  { "large-tank", "301 2\nYT\n", "1:1: *2 to 300*" },
  { "thin-tank", "2 1\nY\nT\n", "1:3: *2 to 300*" },
  { "past-any-integer", "99999999999999999999999 1\n", "1:1: *a side" },
  { "half-closed", TANK "0 2\n", "4:1: *a side" },
  { "short-row", "2 3\nSG\n", "2:3: *shorter*" },
  { "long-row", "1 2\nSG.\n", "2:3: *longer*" },
  { "few-rows", "2 2\nSG\n", "3:1: *row 2 of 2" },
  { "extra-row", TANK "EEE\n", "4:1: *more rows*" },
  { "cut-row", "1 3\nSG", "2:3: *middle*" },
  { "no-newline", "1 2\nSG", "2:3: *newline" },
  { "no-newline-after-close", TANK "0 0", "4:4: *newline" },
  { "second-knight", KNIGHT KNIGHT, "4:1: *one board*" },
  { "closed-knight", KNIGHT "0 0\n", "4:1: *one board*" },
  { "after-close", TANK "0 0\n\n", "5:1: *after “0 0”*" },
  { "second-start", "2 2\n.S\nSG\n", "3:1: *second start*line 2, column 2" },
  { "no-target", TANK "2 2\nYE\nEE\n", "4:1: *no target*" },
  { "no-start", "1 2\n.G\n", "1:1: *no start*" },
};

static void
assert_verdict (const char *text, const char *pattern)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autoptr (GError) error = NULL;
  const KsRules *rules = ks_strict_check_bytes (bytes, NULL, &error);
  g_autofree char *verdict =
      rules != NULL
          ? g_strdup (rules->id)
          : g_strdup_printf ("%d:%d: %s", (int) ks_text_error_get_place (error)->line,
                             (int) ks_text_error_get_place (error)->column, error->message);

  if (!g_pattern_match_simple (pattern, verdict))
    g_test_fail_printf ("“%s” does not match “%s”", verdict, pattern);
}

static void
test_case (gconstpointer data)
{
  const Case *expected = data;

  assert_verdict (expected->text, expected->verdict);
}

/* The letters that tell the puzzle come only after several blocks of input. */
static void
test_largest (void)
{
  g_autofree char *row = g_strnfill (500, 'R');
  g_autoptr (GString) text = g_string_new ("500 500\n");

  for (int i = 0; i < 500; i++)
    g_string_append_printf (text, "%s\n", row);
  g_string_overwrite (text, text->len - 3, "SG");
  assert_verdict (text->str, "knight");
}

/* A second opinion: whether the text is just what exporting its boards gives, with no warning. */
static gboolean
is_own_export (GBytes *bytes)
{
  g_autoptr (KsLoaded) loaded = ks_load_bytes (bytes, NULL, NULL, NULL);
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GBytes) written = loaded ? ks_write_judge (loaded->pack, warnings, NULL) : NULL;

  return written != NULL && warnings->len == 0 && g_bytes_equal (written, bytes);
}

static void
test_every_changed_byte (gconstpointer data)
{
  const char *valid = data;
  gsize size = strlen (valid);

  for (gsize at = 0; at < size; at++)
    for (int byte = 0; byte <= G_MAXUINT8; byte++)
      {
        g_autofree char *text = g_strdup (valid);
        g_autoptr (GBytes) bytes = g_bytes_new_static (text, size);

        text[at] = (char) byte;
        g_assert_cmpint (ks_strict_check_bytes (bytes, NULL, NULL) != NULL, ==,
                         is_own_export (bytes));
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/strict/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_case);
    }
  g_test_add_func ("/strict/largest", test_largest);
  g_test_add_data_func ("/strict/changed-knight", KNIGHT, test_every_changed_byte);
  g_test_add_data_func ("/strict/changed-tanks", TANK TANK "0 0\n", test_every_changed_byte);

  return g_test_run ();
}

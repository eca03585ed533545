#include "app/cli/ks-command.h"
#include "app/cli/ks-output.h"
#include "app/cli/ks-printable.h"
#include "app/cli/ks-progress-line.h"
#include "solver/generate/ks-generate.h"
#include "solver/rules/ks-shipped-rules.h"
#include "solver/text/ks-writer.h"

#include <glib/gi18n-lib.h>

#define DEFAULT_SIDE 8
#define DEFAULT_SECONDS 30
#define MAX_SECONDS 1000000
#define MAX_COUNT 100000

/* The options that take a value, as they were typed. */
typedef struct
{
  char *size;
  char *seed;
  char *count;
  char *moves;
  char *difficulty;
  char *time;
} Texts;

static void
texts_clear (Texts *self)
{
  g_free (self->size);
  g_free (self->seed);
  g_free (self->count);
  g_free (self->moves);
  g_free (self->difficulty);
  g_free (self->time);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Texts, texts_clear)

static gboolean
parse_int (const char *option, const char *text, int max, int *value)
{
  guint64 number = *value;
  gboolean is_valid = ks_cli_parse_number (option, text, 1, max, &number);

  *value = (int) number;
  return is_valid;
}

static gboolean
parse_size (const char *text, KsGenerateRequest *request)
{
  g_auto (GStrv) sides = g_regex_split_simple ("x|X|×", text, G_REGEX_RAW, 0);

  if (g_strv_length (sides) == 2)
    return parse_int ("--size", sides[0], KS_MAX_SIDE, &request->rows) &&
           parse_int ("--size", sides[1], KS_MAX_SIDE, &request->columns);

  ks_cli_fail_usage (_ ("--size takes rows and columns, such as 8x12"));
  return FALSE;
}

static gboolean
parse_moves (const char *text, KsGenerateRequest *request)
{
  g_auto (GStrv) bounds = g_strsplit (text, "-", 2);

  request->wants_most_moves = g_str_equal (text, "max");
  if (request->wants_most_moves)
    return TRUE;

  if (!parse_int ("--moves", bounds[0] ?: text, G_MAXINT, &request->min_moves))
    return FALSE;
  request->max_moves = request->min_moves;
  if (!parse_int ("--moves", bounds[1], G_MAXINT, &request->max_moves))
    return FALSE;
  if (request->min_moves <= request->max_moves)
    return TRUE;

  ks_cli_fail_usage (_ ("--moves takes the smaller number first, such as 10-20"));
  return FALSE;
}

static gboolean
parse_difficulty (const char *text, KsGenerateRequest *request)
{
  if (ks_difficulty_parse (text, &request->difficulty))
    return TRUE;

  ks_cli_fail_usage (_ ("There is no difficulty called “%s”; use easy, medium, hard or expert"),
                     text);
  return FALSE;
}

static gboolean
parse_time (const char *text, KsGenerateRequest *request)
{
  char *end = NULL;

  request->seconds = g_ascii_strtod (text, &end);
  if (*end == '\0' && request->seconds > 0 && request->seconds <= MAX_SECONDS)
    return TRUE;

  ks_cli_fail_usage (_ ("--time takes a number of seconds above 0 and up to %d"), MAX_SECONDS);
  return FALSE;
}

static gboolean
parse_texts (const Texts *texts, KsGenerateRequest *request)
{
  return (texts->size == NULL || parse_size (texts->size, request)) &&
         ks_cli_parse_number ("--seed", texts->seed, 0, G_MAXUINT64, &request->seed) &&
         parse_int ("--count", texts->count, MAX_COUNT, &request->count) &&
         (texts->moves == NULL || parse_moves (texts->moves, request)) &&
         (texts->difficulty == NULL || parse_difficulty (texts->difficulty, request)) &&
         (texts->time == NULL || parse_time (texts->time, request));
}

/* A comment with the command that gives the same boards again. */
static char *
spell_command (const KsGenerateRequest *request, const KsOptions *options)
{
  GString *text = g_string_new ("# " KS_CLI_NAME " generate --rules ");
  g_autofree char *rules = ks_shipped_rules_get_index (request->rules) >= 0
                               ? g_strdup (request->rules->id)
                               : g_shell_quote (options->rules_argument);

  ks_printable_append (text, rules);
  g_string_append_printf (text, " --size %dx%d --seed %" G_GUINT64_FORMAT " --count %d",
                          request->rows, request->columns, request->seed, request->count);
  if (request->wants_most_moves)
    g_string_append (text, " --moves max");
  if (request->min_moves > 0)
    g_string_append_printf (text, " --moves %d", request->min_moves);
  if (request->max_moves > request->min_moves)
    g_string_append_printf (text, "-%d", request->max_moves);
  if (request->unique)
    g_string_append (text, " --unique");
  if (request->allows_extensions)
    g_string_append (text, " --holes");
  if (request->difficulty != KS_DIFFICULTY_NONE)
    g_string_append_printf (text, " --difficulty %s", ks_difficulty_get_id (request->difficulty));
  if (request->seconds != DEFAULT_SECONDS)
    g_string_append_printf (text, " --time %g", request->seconds);
  g_string_append_c (text, '\n');

  return g_string_free (text, FALSE);
}

static KsExit
generate (KsGenerateRequest request, const KsOptions *options)
{
  g_autoptr (KsOutput) output = ks_output_new (options->output);
  g_autoptr (GError) error = NULL;
  g_autoptr (KsPack) pack = NULL;
  g_autoptr (GBytes) bytes = NULL;

  request.found_func = ks_progress_line_step;
  ks_progress_line_begin (_ ("Generating…"));
  pack = ks_generate (&request, NULL, &error);
  ks_progress_line_end ();
  if (pack == NULL)
    return ks_cli_fail ("%s", error->message);

  pack->opening_comments = spell_command (&request, options);
  bytes = ks_write_pack_checked (pack, &error);
  if (bytes == NULL)
    return ks_cli_fail ("%s", error->message);

  g_string_append_len (output->text, g_bytes_get_data (bytes, NULL),
                       (gssize) g_bytes_get_size (bytes));

  return ks_output_finish (output);
}

static KsExit
run (GStrv *arguments)
{
  g_auto (KsOptions) options = { 0 };
  g_auto (Texts) texts = { 0 };
  KsGenerateRequest request = {
    .rows = DEFAULT_SIDE,
    .columns = DEFAULT_SIDE,
    .seed = g_random_int (),
    .count = 1,
    .seconds = DEFAULT_SECONDS,
  };
  const GOptionEntry entries[] = {
    { "size", 0, 0, G_OPTION_ARG_STRING, &texts.size, N_ ("Rows and columns (8x8 by default)"),
      "HxW" },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &texts.seed,
      N_ ("The same seed gives the same boards (a random one by default)"), "N" },
    { "count", 0, 0, G_OPTION_ARG_STRING, &texts.count, N_ ("How many boards (1 by default)"),
      "N" },
    { "moves", 0, 0, G_OPTION_ARG_STRING, &texts.moves,
      N_ ("The optimum; max is the longest found in the time allowed"), "N|MIN-MAX|max" },
    { "unique", 0, 0, G_OPTION_ARG_NONE, &request.unique, N_ ("Exactly one optimal route"), NULL },
    { "holes", 0, 0, G_OPTION_ARG_NONE, &request.allows_extensions,
      N_ ("Allow holes, which the judge lacks"), NULL },
    { "difficulty", 0, 0, G_OPTION_ARG_STRING, &texts.difficulty,
      N_ ("easy, medium, hard or expert"), "D" },
    { "time", 0, 0, G_OPTION_ARG_STRING, &texts.time, N_ ("The time allowed (30 by default)"),
      N_ ("SECONDS") },
    G_OPTION_ENTRY_NULL,
  };

  if (!ks_options_parse (&options, &ks_generate_command, entries, arguments) ||
      !parse_texts (&texts, &request))
    return ks_options_get_failure (&options);
  if (options.files != NULL)
    return ks_cli_fail_usage (_ ("generate reads no files; use -o FILE to write one"));

  request.rules = options.rules ?: ks_rules_get (0);
  return generate (request, &options);
}

const KsCommand ks_generate_command = {
  .name = "generate",
  .summary = N_ ("Search for new boards, and print them as a pack"),
  .examples = "  " KS_CLI_NAME " generate --holes --unique --difficulty hard --count 10\n"
              "  " KS_CLI_NAME " generate --rules tank --size 9x12 --moves 25-30 --seed 7\n"
              "  " KS_CLI_NAME " generate --rules keys --size 6x6 --moves 14-18 --unique\n"
              "  " KS_CLI_NAME " generate --holes --moves max --time 5 -o longest.kshift\n",
  .rules_help = N_ ("The puzzle to make boards of: a rule set below, or a file of rules"),
  .run = run,
};

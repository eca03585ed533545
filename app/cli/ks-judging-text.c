#include "app/cli/ks-judging-text.h"

#include "app/cli/ks-printable.h"
#include "app/cli/ks-step-text.h"
#include "solver/analysis/ks-distances.h"
#include "ui/shared/ks-json.h"

#define MAX_JSON_OUTPUT 16384
#define MAX_SHOWN_OUTPUT 400

/* More would push the verdict off a terminal's screen. */
#define MAX_TERMINAL_LINES 30
#define MAX_TERMINAL_COLUMNS 80

static double
to_seconds (GTimeSpan time)
{
  return (double) time / G_TIME_SPAN_SECOND;
}

static gboolean
fits_terminal (const KsPack *boards)
{
  int lines = 0;

  for (guint i = 0; i < ks_pack_count (boards); i++)
    {
      const KsBoard *board = ks_pack_get (boards, i)->board;

      lines += 1 + board->rows * (1 + board->columns / MAX_TERMINAL_COLUMNS);
    }

  return lines <= MAX_TERMINAL_LINES;
}

static char *
write_expected (const KsTrial *trial, char separator)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < ks_pack_count (trial->boards); i++)
    g_string_append_printf (text, "%d%c", trial->expected[i], separator);

  return g_string_free (text, FALSE);
}

/* The start of what a program wrote, which may be any bytes. */
static char *
excerpt (const GString *bytes, gsize most)
{
  g_autofree char *text = g_utf8_make_valid (bytes->str, (gssize) MIN (bytes->len, most));

  return g_strconcat (text, bytes->len > most ? "…" : "", NULL);
}

static char *
dup_input (const KsTrial *trial)
{
  return g_strndup (g_bytes_get_data (trial->input, NULL), g_bytes_get_size (trial->input));
}

void
ks_judging_text_append_json (GString *json, const KsJudging *judging)
{
  const KsTrial *failure = ks_judging_get_failure (judging);

  ks_json_begin_object (json, NULL);
  ks_json_add_string (json, "verdict",
                      ks_verdict_get_id (failure != NULL ? failure->verdict : KS_VERDICT_ACCEPTED));
  if (failure != NULL)
    {
      ks_json_take_string (json, "input", dup_input (failure));
      ks_json_take_string (json, "expected", write_expected (failure, '\n'));
      ks_json_take_string (json, "got", excerpt (failure->run->output, MAX_JSON_OUTPUT));
      ks_json_add_string (json, "mistake", judging->mistake != NULL ? judging->mistake->id : NULL);
    }
  ks_json_end_object (json);
  g_string_append_c (json, '\n');
}

static void
append_size (GString *text, const KsPack *boards)
{
  const KsBoard *board = ks_pack_get (boards, 0)->board;

  if (ks_pack_count (boards) > 1)
    g_string_append_printf (text, "%u boards of %zu squares in all", ks_pack_count (boards),
                            ks_pack_count_squares (boards));
  else
    g_string_append_printf (text, "%dx%d", board->rows, board->columns);
}

static void
append_verdict (GString *text, const KsJudging *judging, GTimeSpan limit)
{
  static const char *const titles[] = { "Accepted", "Wrong answer", "Time limit exceeded",
                                        "Crash" };
  const KsTrial *failure = ks_judging_get_failure (judging);
  const KsRun *run = failure->run;

  g_string_append_printf (text, "%s on test %s (", titles[failure->verdict], judging->test_name);
  append_size (text, judging->first->boards);
  if (judging->shrunk != NULL)
    {
      g_string_append (text, "), shrunk to ");
      append_size (text, failure->boards);
    }
  g_string_append (text, judging->shrunk != NULL ? ".\n" : ").\n");

  if (judging->is_cut_short)
    g_string_append (text, "Shrinking ran out of time, so a smaller input may fail too.\n");
  if (run->end == KS_RUN_TIMED_OUT)
    g_string_append_printf (text, "The program was still running after %g s.\n",
                            to_seconds (limit));
  else if (run->end == KS_RUN_FLOODED)
    g_string_append_printf (text, "The program was stopped after %d MiB of output.\n",
                            KS_RUN_MAX_OUTPUT >> 20);
  else if (run->end == KS_RUN_KILLED)
    g_string_append_printf (text, "The program was ended by signal %d (%s).\n", run->code,
                            g_strsignal (run->code));
  else if (run->code != 0)
    g_string_append_printf (text, "The program exited with status %d.\n", run->code);
}

static void
append_answers (GString *text, const KsTrial *failure)
{
  g_autofree char *expected = g_strchomp (write_expected (failure, ' '));
  g_autofree char *output = excerpt (failure->run->output, MAX_SHOWN_OUTPUT);
  g_auto (GStrv) words = g_regex_split_simple ("\\s+", g_strstrip (output), 0, 0);
  g_autofree char *line = g_strjoinv (" ", words);

  g_string_append_printf (text, "\nExpected: %s\nGot:      ", expected);
  ks_printable_append (text, *line != '\0' ? line : "nothing");
  g_string_append_c (text, '\n');
}

static void
append_errors (GString *text, const GString *errors)
{
  g_autofree char *valid = g_strchomp (excerpt (errors, errors->len));
  g_auto (GStrv) lines = g_strsplit (valid, "\n", -1);

  if (*lines != NULL)
    g_string_append (text, "\nThe end of its standard error:\n");
  for (GStrv line = lines; *line != NULL; line++)
    {
      g_string_append (text, "  ");
      ks_printable_append (text, *line);
      g_string_append_c (text, '\n');
    }
}

static void
append_reachable (GString *text, const KsBoard *board)
{
  g_autoptr (KsDistanceMap) map = ks_distance_map_new (board, KS_DISTANCE_FROM_START, NULL);

  g_string_append (text, "There is no route. A * marks the squares that can be reached:\n");
  for (KsSquare at = { 0, 0 }; at.row < board->rows; at.row++)
    {
      g_string_append (text, "  ");
      for (at.column = 0; at.column < board->columns; at.column++)
        g_string_append_printf (text, "%c%c", board->rules->tiles[ks_board_get (board, at)].letter,
                                ks_distance_map_get_least (map, at) < KS_FAR ? '*' : ' ');
      g_string_append_c (text, '\n');
    }
}

static void
append_solution (KsOutput *output, const KsTrial *failure)
{
  guint count = ks_pack_count (failure->boards);
  guint index = MIN (ks_trial_find_wrong (failure), count - 1);
  const KsBoard *board = ks_pack_get (failure->boards, index)->board;
  g_autoptr (KsRoute) route = NULL;
  int moves = ks_solve_par (board, &route, NULL);

  g_string_append_c (output->text, '\n');
  if (count > 1)
    g_string_append_printf (output->text, "Board %u of %u. ", index + 1, count);

  if (ks_output_is_terminal (output) &&
      (route != NULL ? moves > MAX_TERMINAL_LINES : !fits_terminal (failure->boards)))
    g_string_append (output->text,
                     route != NULL ? "For its long route, save it with -o and run solve --route.\n"
                                   : "There is no route.\n");
  else if (route == NULL)
    append_reachable (output->text, board);
  else
    {
      g_string_append (output->text, "An optimal route:\n");
      ks_step_text_write_lines (output, board, route);
    }
}

void
ks_judging_text_append_lines (KsOutput *output, const KsJudging *judging, GTimeSpan limit)
{
  const KsTrial *failure = ks_judging_get_failure (judging);
  GString *text = output->text;
  g_autofree char *input = NULL;

  if (failure == NULL)
    {
      g_string_append_printf (text,
                              "Accepted: %d tests and %d random inputs. The slowest took %.2f s.\n",
                              judging->n_tests, judging->n_random, to_seconds (judging->slowest));
      return;
    }

  input = dup_input (failure);
  append_verdict (text, judging, limit);
  if (ks_output_is_terminal (output) && !fits_terminal (failure->boards))
    g_string_append (text, "\nThe input is too large for a terminal; -o saves it.\n");
  else
    g_string_append_printf (text, "\nInput:\n%s", input);

  append_answers (text, failure);
  append_errors (text, failure->run->errors);
  append_solution (output, failure);
  if (judging->mistake != NULL)
    g_string_append_printf (text, "\nLikely mistake: %s (%s).\n", judging->mistake->text,
                            judging->mistake->id);
}

#include "app/cli/ks-boards.h"

#include "app/cli/ks-input.h"
#include "app/cli/ks-progress-line.h"
#include "solver/text/ks-comments.h"

#include <glib/gi18n-lib.h>

static gboolean
open_next_file (KsInput *input)
{
  return input->n_failures == 0 && ks_input_has_next_file (input) &&
         ks_input_open_next_file (input);
}

static void
answer_file (KsInput *input, KsOutput *output, KsAnswerFunc answer)
{
  ks_reader_keep_only_titles (input->reader);

  for (KsEntry *next; (next = ks_input_next (input)) != NULL; ks_progress_line_step ())
    {
      g_autoptr (KsEntry) entry = next;

      if (!ks_input_check_complete (input, entry->board))
        return;
      answer (output, entry);
    }
}

KsExit
ks_answer_each_board (const KsOptions *options, const char *label, KsAnswerFunc answer)
{
  g_autoptr (KsOutput) output = ks_output_new (options->output);
  g_autoptr (KsInput) input = ks_input_new (options, output);

  ks_progress_line_begin (label);
  while (open_next_file (input))
    answer_file (input, output, answer);
  ks_progress_line_end ();

  return input->n_failures == 0 ? ks_output_finish (output) : KS_EXIT_FAILED;
}

/* Moves what stands between two files to the board at @position, the first of the later @file. */
static void
join_comments (KsPack *pack, guint position, const KsPack *file)
{
  g_autoptr (GString) comments = g_string_new (pack->closing_comments);
  g_autoptr (KsEntry) old = g_ptr_array_index (pack->entries, position);
  KsEntry fields = *old;

  ks_comments_write_opening (comments, file);
  while (g_str_has_suffix (comments->str, "\n\n"))
    g_string_truncate (comments, comments->len - 1);
  if (old->comments != NULL)
    g_string_append (comments, old->comments);

  fields.comments = comments->str;
  g_ptr_array_index (pack->entries, position) = ks_entry_new (&fields);
}

/* Keeps the title and the comments of @file, whose boards are in @pack from @position on. */
static void
keep_details (KsPack *pack, guint position, const KsPack *file)
{
  if (position > 0)
    join_comments (pack, position, file);
  else
    {
      pack->title = g_strdup (file->title);
      pack->opening_comments = g_strdup (file->opening_comments);
    }

  pack->opens_in_play |= file->opens_in_play;
  g_free (pack->closing_comments);
  pack->closing_comments = g_strdup (file->closing_comments);
}

static void
gather_file (KsInput *input, KsPack *pack, KsSelection selection, int *n_seen)
{
  guint position = ks_pack_count (pack);

  for (KsEntry *next; (next = ks_input_next (input)) != NULL; ks_progress_line_step ())
    {
      g_autoptr (KsEntry) entry = next;

      ++*n_seen;
      if (selection.only_board != 0 && selection.only_board != *n_seen)
        continue;
      if (selection.is_for_judge && entry->board->rules->judge.name != NULL &&
          !ks_input_check_complete (input, entry->board))
        return;
      ks_pack_append (pack, entry);
    }

  if (ks_pack_count (pack) > position)
    keep_details (pack, position, ks_reader_get_pack (input->reader));
}

KsPack *
ks_gather_boards (const KsOptions *options, KsOutput *output, KsSelection selection)
{
  g_autoptr (KsInput) input = ks_input_new (options, output);
  g_autoptr (KsPack) pack = ks_pack_new ();
  int n_seen = 0;

  while (open_next_file (input))
    gather_file (input, pack, selection, &n_seen);
  if (input->n_failures > 0)
    return NULL;
  if (selection.only_board > n_seen)
    {
      ks_cli_fail (_ ("There is no board %d; the last is board %d"), selection.only_board, n_seen);
      return NULL;
    }

  return g_steal_pointer (&pack);
}

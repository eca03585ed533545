#include "app/cli/ks-input.h"

#include "app/cli/ks-progress-line.h"

#include <gio/gunixinputstream.h>
#include <unistd.h>

KsInput *
ks_input_new (const KsOptions *options, KsOutput *output)
{
  static const char *const standard_input[] = { "-", NULL };
  KsInput *self = g_new0 (KsInput, 1);

  self->rules = options->rules;
  self->paths = options->files != NULL ? (const char *const *) options->files : standard_input;
  self->output = output;

  return self;
}

static void
close_file (KsInput *self)
{
  g_clear_pointer (&self->reader, ks_reader_free);
  g_clear_object (&self->stream);
  g_clear_pointer (&self->name, g_free);
}

void
ks_input_free (KsInput *self)
{
  close_file (self);
  g_free (self);
}

static void
report (KsInput *self, const GError *error)
{
  ks_output_flush (self->output);
  ks_cli_report (self->name, error);
}

void
ks_input_fail (KsInput *self, const GError *error)
{
  report (self, error);
  self->n_failures++;
}

static void
before_read_cb (gpointer user_data)
{
  ks_output_flush (user_data);
}

gboolean
ks_input_has_next_file (const KsInput *self)
{
  return *self->paths != NULL && self->output->failure == 0;
}

gboolean
ks_input_open_next_file (KsInput *self)
{
  const char *path = *self->paths++;
  gboolean is_standard = g_str_equal (path, "-");
  g_autoptr (GFile) file = is_standard ? NULL : g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;

  close_file (self);
  self->name = is_standard ? g_strdup ("<stdin>") : g_filename_display_name (path);
  self->stream = is_standard ? g_unix_input_stream_new (STDIN_FILENO, FALSE)
                             : G_INPUT_STREAM (g_file_read (file, NULL, &error));
  if (self->stream == NULL)
    {
      ks_input_fail (self, error);
      return FALSE;
    }
  if (is_standard && isatty (STDIN_FILENO)) /* The line would erase what is being typed. */
    ks_progress_line_end ();

  self->reader = ks_reader_new (self->stream, self->rules, NULL);
  ks_reader_set_read_hook (self->reader, before_read_cb, self->output);

  return TRUE;
}

KsEntry *
ks_input_next (KsInput *self)
{
  g_autoptr (GError) error = NULL;
  const GPtrArray *warnings;
  KsEntry *entry;

  if (self->output->failure != 0)
    return NULL;

  entry = ks_reader_next (self->reader, &error);
  if (entry != NULL)
    return entry;

  warnings = ks_reader_get_warnings (self->reader);
  for (guint i = 0; i < warnings->len; i++)
    report (self, g_ptr_array_index (warnings, i));
  if (error != NULL)
    ks_input_fail (self, error);

  return NULL;
}

gboolean
ks_input_check_complete (KsInput *self, const KsBoard *board)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GError) placed = NULL;

  if (ks_board_check_complete (board, &error))
    return TRUE;

  placed = ks_text_error_new (KS_TEXT_ERROR_REFUSED, ks_reader_get_place (self->reader), "%s",
                              error->message);
  ks_input_fail (self, placed);

  return FALSE;
}

#include "app/cli/ks-input.h"

#include "app/cli/ks-ticker.h"
#include "solver/text/ks-reader.h"

#include <gio/gunixinputstream.h>
#include <unistd.h>

struct KsInput
{
  const KsRules *rules;
  const char *const *paths; /* those not yet opened */
  KsOutput *output;
  KsReader *reader;
  char *name; /* of what is being read */
  gboolean has_failed;
};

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

void
ks_input_free (KsInput *self)
{
  g_clear_pointer (&self->reader, ks_reader_free);
  g_free (self->name);
  g_free (self);
}

static void
report (KsInput *self, const GError *error)
{
  ks_output_flush (self->output);
  ks_cli_report (self->name, error);
}

static void
before_read_cb (gpointer user_data)
{
  ks_output_flush (user_data);
}

static void
open_next (KsInput *self, GError **error)
{
  const char *path = *self->paths++;
  gboolean is_standard = g_str_equal (path, "-");
  g_autoptr (GFile) file = is_standard ? NULL : g_file_new_for_path (path);
  g_autoptr (GInputStream) stream = is_standard ? g_unix_input_stream_new (STDIN_FILENO, FALSE)
                                                : G_INPUT_STREAM (g_file_read (file, NULL, error));

  g_free (self->name);
  self->name = is_standard ? g_strdup ("<stdin>") : g_filename_display_name (path);
  if (stream == NULL)
    return;
  if (is_standard && isatty (STDIN_FILENO)) /* The line would erase what is being typed. */
    ks_ticker_end ();

  self->reader = ks_reader_new (stream, self->rules, NULL);
  ks_reader_set_read_hook (self->reader, before_read_cb, self->output);
}

static void
close_reader (KsInput *self)
{
  g_autoptr (KsReader) reader = g_steal_pointer (&self->reader);
  const GPtrArray *warnings = ks_reader_get_warnings (reader);

  for (guint i = 0; i < warnings->len; i++)
    report (self, g_ptr_array_index (warnings, i));
}

KsEntry *
ks_input_next (KsInput *self)
{
  while (!self->has_failed && self->output->failure == 0 &&
         (self->reader != NULL || *self->paths != NULL))
    {
      g_autoptr (GError) error = NULL;

      if (self->reader == NULL)
        open_next (self, &error);
      else
        {
          KsEntry *entry = ks_reader_next (self->reader, &error);

          if (entry != NULL)
            return entry;
          close_reader (self);
        }

      self->has_failed = error != NULL;
      if (self->has_failed)
        report (self, error);
    }

  return NULL;
}

void
ks_input_refuse (KsInput *self, const GError *error)
{
  g_autoptr (GError) placed = ks_text_error_new (
      KS_TEXT_ERROR_REFUSED, ks_reader_get_place (self->reader), "%s", error->message);

  report (self, placed);
  self->has_failed = TRUE;
}

gboolean
ks_input_has_failed (const KsInput *self)
{
  return self->has_failed;
}

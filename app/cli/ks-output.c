#include "app/cli/ks-output.h"

#include "app/cli/ks-progress-line.h"
#include "solver/text/file/ks-files.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <stdio.h>
#include <unistd.h>

#define SPILL_SIZE 65536

KsOutput *
ks_output_new (const char *path)
{
  KsOutput *self = g_new0 (KsOutput, 1);

  self->text = g_string_new (NULL);
  self->path = g_strcmp0 (path, "-") != 0 ? g_strdup (path) : NULL;

  return self;
}

void
ks_output_free (KsOutput *self)
{
  g_string_free (self->text, TRUE);
  g_free (self->path);
  g_free (self);
}

gboolean
ks_output_is_terminal (const KsOutput *self)
{
  return self->path == NULL && isatty (STDOUT_FILENO);
}

void
ks_output_flush (KsOutput *self)
{
  GString *text = self->text;

  if (self->path != NULL || text->len == 0)
    return;

  if (ks_output_is_terminal (self))
    ks_progress_line_clear ();
  if (self->failure == 0 &&
      (fwrite (text->str, 1, text->len, stdout) != text->len || fflush (stdout) != 0))
    self->failure = errno;
  g_string_truncate (text, 0);
}

void
ks_output_spill (KsOutput *self)
{
  if (self->text->len >= SPILL_SIZE)
    ks_output_flush (self);
}

/* A GFile drops such an ending, and would name a file. */
static gboolean
names_folder (const char *path)
{
  return g_str_has_suffix (path, "/") || g_str_has_suffix (path, "/.") ||
         g_str_has_suffix (path, "/..");
}

KsExit
ks_output_finish (KsOutput *self)
{
  g_autoptr (GError) error = NULL;

  ks_output_flush (self);
  if (self->failure != 0)
    g_set_error (&error, G_IO_ERROR, g_io_error_from_errno (self->failure),
                 _ ("Could not write to standard output: %s"), g_strerror (self->failure));

  if (self->path != NULL && names_folder (self->path))
    {
      g_autofree char *name = g_filename_display_name (self->path);

      return ks_cli_fail (_ ("“%s” names a folder; give -o the name of a file"), name);
    }
  if (self->path != NULL)
    {
      g_autoptr (GFile) file = g_file_new_for_path (self->path);
      g_autoptr (GBytes) contents = g_bytes_new_static (self->text->str, self->text->len);

      ks_replace_file (file, contents, NULL, NULL, NULL, &error);
    }
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_BROKEN_PIPE))
    return KS_EXIT_FAILED;

  return error != NULL ? ks_cli_fail ("%s", error->message) : KS_EXIT_DONE;
}

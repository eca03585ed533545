#include "ui/model/library/ks-library-pack.h"

#include "solver/text/file/ks-files.h"
#include "ui/model/play/ks-progress-name.h"
#include "ui/shared/ks-phrases.h"

#include <glib/gi18n-lib.h>

#define IDEA_PREFIX "# about: "

/* data/po/pack-texts.h lists the texts for translators. */
static char *
translate (const char *text)
{
  return text != NULL ? (char *) g_dpgettext2 (GETTEXT_PACKAGE, "pack", text) : NULL;
}

static KsPack *
translate_pack (const KsPack *original)
{
  KsPack *pack = ks_pack_new ();

  pack->title = g_strdup (translate (original->title));
  for (guint i = 0; i < ks_pack_count (original); i++)
    {
      KsEntry fields = *ks_pack_get (original, i);
      g_autoptr (KsEntry) entry = NULL;

      fields.title = translate (fields.title);
      fields.notes = translate (fields.notes);
      entry = ks_entry_new (&fields);
      ks_pack_append (pack, entry);
    }

  return pack;
}

static char *
dup_idea (const KsPack *pack)
{
  g_auto (GStrv) lines = g_strsplit (pack->opening_comments ?: "", "\n", -1);

  for (char **line = lines; *line != NULL; line++)
    if (g_str_has_prefix (*line, IDEA_PREFIX))
      return g_strdup (translate (*line + strlen (IDEA_PREFIX)));

  return NULL;
}

KsLibraryPack *
ks_library_pack_load (GFile *file, KsLibraryPackOrigin origin, GCancellable *cancellable,
                      GError **error)
{
  g_autoptr (KsLoaded) loaded = ks_load_file (file, NULL, cancellable, error);
  KsLibraryPack *self;

  if (loaded == NULL)
    return NULL;

  self = g_new0 (KsLibraryPack, 1);
  self->pack = origin == KS_LIBRARY_PACK_BUILT_IN ? translate_pack (loaded->pack)
                                                  : ks_pack_copy (loaded->pack);
  self->uri = g_file_get_uri (file);
  self->title = ks_phrase_line (self->pack->title) ?: ks_phrase_file_name (file);
  if (origin == KS_LIBRARY_PACK_BUILT_IN)
    self->idea = dup_idea (loaded->pack);
  else
    self->has_own_rules = ks_pack_has_user_rules (self->pack);
  self->names = g_new0 (char *, ks_pack_count (self->pack) + 1);
  for (guint i = 0; i < ks_pack_count (self->pack); i++)
    self->names[i] = ks_progress_name_board (ks_pack_get (self->pack, i)->board);

  return self;
}

void
ks_library_pack_free (KsLibraryPack *self)
{
  ks_pack_free (self->pack);
  g_free (self->uri);
  g_free (self->title);
  g_free (self->idea);
  g_strfreev (self->names);
  g_free (self);
}

guint
ks_library_pack_count_solved (const KsLibraryPack *self, KsProgress *progress)
{
  guint count = 0;

  for (guint i = 0; self->names[i] != NULL; i++)
    count += ks_progress_get_best (progress, self->names[i]).moves > 0;

  return count;
}

guint
ks_library_pack_find_unsolved (const KsLibraryPack *self, KsProgress *progress)
{
  for (guint i = 0; self->names[i] != NULL; i++)
    if (ks_progress_get_best (progress, self->names[i]).moves == 0)
      return i;

  return 0;
}

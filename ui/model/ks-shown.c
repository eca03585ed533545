#include "ui/model/ks-shown.h"

#include "ui/model/ks-property.h"
#include "ui/model/ks-signal.h"
#include "ui/shared/ks-phrases.h"

#include <glib/gi18n-lib.h>

#define MAX_STEM_CHARS 55

/* A copy, because the library reads its packs again when one is added. */
typedef struct
{
  KsPack *pack;
  char *name; /* NULL for a lone puzzle */
  guint position;
} LibraryPack;

/* See ks_shown_start_in(). */
typedef struct
{
  gboolean is_set;
  GFile *file;
  KsMode mode;
  guint position;
} Start;

struct _KsShown
{
  GObject parent_instance;

  KsDocumentFile *document_file;
  KsDocument *document;
  KsPlaylist *playlist;
  KsMode mode;
  LibraryPack played;
  LibraryPack browsed;
  Start start;
  gboolean hides_routes;

  /* These follow from the above, and are as last notified. */
  KsEntry *entry;
  guint position;
  gboolean has_pack;
  gboolean is_document;
  gboolean has_next;
  char *title;
  char *subtitle;
};

G_DEFINE_FINAL_TYPE (KsShown, ks_shown, G_TYPE_OBJECT)

static const char *const mode_ids[] = { "edit", "play", "library" };

static LibraryPack
copy_library_pack (const KsLibraryPack *library_pack, guint position)
{
  return (LibraryPack){ ks_pack_copy (library_pack->pack), g_strdup (library_pack->title),
                        position };
}

static void
clear_library_pack (LibraryPack *self)
{
  g_clear_pointer (&self->pack, ks_pack_free);
  g_clear_pointer (&self->name, g_free);
}

static char *
phrase_puzzle (KsShown *self)
{
  const KsEntry *entry = ks_shown_get_entry (self);

  return entry->title != NULL || self->played.name != NULL
             ? ks_phrase_title (entry, self->played.position)
             : g_strdup (_ ("Puzzle"));
}

static char *
phrase_title (KsShown *self)
{
  g_autofree char *name = ks_document_file_dup_name (self->document_file);

  if (ks_shown_is_document (self))
    return g_strconcat (ks_document_file_is_modified (self->document_file) ? "• " : "", name, NULL);
  if (self->mode == KS_MODE_LIBRARY)
    return g_strdup (self->browsed.name ?: _ ("Library"));

  return phrase_puzzle (self);
}

/* The titles of the board and of its pack, or NULL for a lone board without either. */
static char *
phrase_place_in_document (KsShown *self)
{
  const KsPack *pack = ks_shown_get_pack (self);
  const KsEntry *entry = ks_shown_get_entry (self);
  g_autofree char *board = ks_phrase_title (entry, ks_shown_get_position (self));
  g_autofree char *pack_title = ks_phrase_line (pack->title);

  if (entry->title == NULL && ks_pack_count (pack) == 1)
    return g_steal_pointer (&pack_title);

  return g_strjoin (" · ", board, pack_title, NULL);
}

static char *
phrase_subtitle (KsShown *self)
{
  if (ks_shown_is_document (self))
    return phrase_place_in_document (self);
  if (self->mode == KS_MODE_LIBRARY)
    return NULL;
  if (self->played.name == NULL)
    return ks_playlist_dup_caption (self->playlist);

  /* Translators: where a puzzle is in its pack, as in "First Steps · 3 of 12". */
  return g_strdup_printf (_ ("%s · %u of %u"), self->played.name, self->played.position + 1,
                          ks_pack_count (self->played.pack));
}

static gboolean
has_next (KsShown *self)
{
  return ks_shown_is_document (self)
             ? ks_shown_get_position (self) + 1 < ks_pack_count (ks_shown_get_pack (self))
             : ks_playlist_has_next (self->playlist);
}

static void
update (KsShown *self)
{
  const KsEntry *entry = ks_shown_get_entry (self);
  KsEntry *previous = self->entry;
  g_autofree char *title = phrase_title (self);
  g_autofree char *subtitle = phrase_subtitle (self);

  ks_object_update (G_OBJECT (self), "entry", entry != NULL ? ks_entry_ref (entry) : NULL,
                    "position", ks_shown_get_position (self), "has-pack",
                    ks_shown_get_pack (self) != NULL, "is-document", ks_shown_is_document (self),
                    "has-next", has_next (self), "title", title, "subtitle", subtitle ?: "", NULL);
  g_clear_pointer (&previous, ks_entry_unref);
}

/* A game that is continued may be on one of the document's own boards. */
static gboolean
play_from_document (KsShown *self, const KsEntry *entry)
{
  const KsPack *pack = ks_document_get_pack (self->document);
  guint position;

  if (!g_ptr_array_find_with_equal_func (pack->entries, entry, (GEqualFunc) ks_entry_equal,
                                         &position))
    return FALSE;

  ks_shown_show_document (self);
  ks_document_set_position (self->document, position);
  ks_shown_set_mode (self, KS_MODE_PLAY);

  return TRUE;
}

static void
puzzle_chosen_cb (KsShown *self, const KsEntry *entry)
{
  const KsPlace *place = ks_playlist_get_place (self->playlist);

  if (place == NULL && !ks_playlist_has_next (self->playlist) && play_from_document (self, entry))
    return;

  clear_library_pack (&self->played);
  if (place != NULL)
    self->played =
        copy_library_pack (ks_playlist_get_library_pack (self->playlist), place->position);
  else
    self->played = (LibraryPack){ .pack = ks_pack_new_for_entry (entry) };
  ks_document_file_defer_open (self->document_file);
  ks_shown_set_mode (self, KS_MODE_PLAY);
}

static GFile *
get_incoming_file (KsShown *self)
{
  return ks_document_file_get_opening (self->document_file)
             ?: ks_document_file_get_waiting (self->document_file);
}

static void
forget_start (KsShown *self)
{
  g_clear_object (&self->start.file);
  self->start = (Start){ 0 };
}

static void
opening_changed_cb (KsShown *self)
{
  if (get_incoming_file (self) != self->start.file)
    forget_start (self);
}

static void
started_cb (KsShown *self)
{
  const KsPack *pack = ks_document_get_pack (self->document);
  gboolean is_asked =
      self->start.is_set && (self->start.mode != KS_MODE_LIBRARY || self->mode == KS_MODE_LIBRARY);
  gboolean plays = is_asked ? self->start.mode == KS_MODE_PLAY : pack->opens_in_play;

  /* Off first, so that what was revealed of the document before is hidden again. */
  ks_object_update (G_OBJECT (self), "hides-routes", FALSE, NULL);
  ks_object_update (G_OBJECT (self), "hides-routes", plays || pack->opens_in_play, NULL);
  if (self->start.position < ks_pack_count (pack))
    ks_document_set_position (self->document, self->start.position);

  if (!is_asked || self->start.mode != KS_MODE_LIBRARY)
    ks_shown_show_document (self);
  if (plays)
    ks_shown_set_mode (self, KS_MODE_PLAY);
  forget_start (self);
}

static void
ks_shown_finalize (GObject *object)
{
  KsShown *self = KS_SHOWN (object);

  clear_library_pack (&self->played);
  clear_library_pack (&self->browsed);
  forget_start (self);
  g_clear_pointer (&self->entry, ks_entry_unref);
  g_free (self->title);
  g_free (self->subtitle);
  g_clear_object (&self->playlist);
  g_clear_object (&self->document_file);

  G_OBJECT_CLASS (ks_shown_parent_class)->finalize (object);
}

static void
ks_shown_class_init (KsShownClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ks_shown_finalize;

  ks_class_add_property (G_OBJECT_CLASS (klass), "document", KS_TYPE_DOCUMENT,
                         offsetof (KsShown, document), G_PARAM_READABLE);
  ks_class_add_property (G_OBJECT_CLASS (klass), "playlist", KS_TYPE_PLAYLIST,
                         offsetof (KsShown, playlist), G_PARAM_READABLE);
  ks_class_add_property (G_OBJECT_CLASS (klass), "mode", G_TYPE_UINT, offsetof (KsShown, mode),
                         G_PARAM_READABLE);
  ks_class_add_property (G_OBJECT_CLASS (klass), "entry", G_TYPE_POINTER, offsetof (KsShown, entry),
                         G_PARAM_READABLE);
  ks_class_add_property (G_OBJECT_CLASS (klass), "position", G_TYPE_UINT,
                         offsetof (KsShown, position), G_PARAM_READABLE);
  ks_class_add_property (G_OBJECT_CLASS (klass), "has-pack", G_TYPE_BOOLEAN,
                         offsetof (KsShown, has_pack), G_PARAM_READABLE);
  ks_class_add_property (G_OBJECT_CLASS (klass), "is-document", G_TYPE_BOOLEAN,
                         offsetof (KsShown, is_document), G_PARAM_READABLE);
  ks_class_add_property (G_OBJECT_CLASS (klass), "has-next", G_TYPE_BOOLEAN,
                         offsetof (KsShown, has_next), G_PARAM_READABLE);
  ks_class_add_property (G_OBJECT_CLASS (klass), "hides-routes", G_TYPE_BOOLEAN,
                         offsetof (KsShown, hides_routes), G_PARAM_READABLE);
  ks_class_add_property (G_OBJECT_CLASS (klass), "title", G_TYPE_STRING, offsetof (KsShown, title),
                         G_PARAM_READABLE);
  ks_class_add_property (G_OBJECT_CLASS (klass), "subtitle", G_TYPE_STRING,
                         offsetof (KsShown, subtitle), G_PARAM_READABLE);
}

static void
ks_shown_init (KsShown *self)
{
}

KsShown *
ks_shown_new (KsDocumentFile *document_file, KsProgress *progress)
{
  KsShown *self = g_object_new (KS_TYPE_SHOWN, NULL);

  self->document_file = g_object_ref (document_file);
  self->document = ks_document_file_get_document (document_file);
  self->playlist = ks_playlist_new (progress);
  ks_connect (document_file, "work-changed", update, self);
  ks_connect (document_file, "notify::modified", update, self);
  ks_connect (document_file, "started", started_cb, self);
  ks_connect (document_file, "notify::opening", opening_changed_cb, self);
  ks_connect (document_file, "notify::waiting", opening_changed_cb, self);
  ks_connect (self->document, "switched", update, self);
  ks_connect (self->playlist, "chosen", puzzle_chosen_cb, self);
  ks_connect (progress, "results-changed", update, self);
  update (self);

  return self;
}

KsDocument *
ks_shown_get_document (KsShown *self)
{
  return self->document;
}

KsPlaylist *
ks_shown_get_playlist (KsShown *self)
{
  return self->playlist;
}

KsDocumentFile *
ks_shown_get_document_file (KsShown *self)
{
  return self->document_file;
}

KsMode
ks_shown_get_mode (KsShown *self)
{
  return self->mode;
}

void
ks_shown_set_mode (KsShown *self, KsMode mode)
{
  if (mode == KS_MODE_EDIT && self->mode != KS_MODE_EDIT)
    {
      clear_library_pack (&self->played);
      ks_playlist_leave (self->playlist);
    }

  g_object_freeze_notify (G_OBJECT (self));
  ks_object_update (G_OBJECT (self), "mode", mode, NULL);
  update (self);
  g_object_thaw_notify (G_OBJECT (self));
}

const char *
ks_mode_get_id (KsMode mode)
{
  return mode_ids[mode];
}

gboolean
ks_mode_parse (const char *id, KsMode *mode)
{
  for (*mode = 0; *mode < G_N_ELEMENTS (mode_ids); ++*mode)
    if (g_str_equal (mode_ids[*mode], id))
      return TRUE;

  return FALSE;
}

void
ks_shown_start_in (KsShown *self, KsMode mode, guint position)
{
  forget_start (self);
  self->start = (Start){ .is_set = TRUE, .mode = mode, .position = position };
  g_set_object (&self->start.file, get_incoming_file (self));
}

gboolean
ks_shown_go_by (KsShown *self, int offset)
{
  guint position = ks_shown_get_position (self) + offset;
  const KsPlace *place = ks_playlist_get_place (self->playlist);

  if (position >= ks_pack_count (ks_shown_get_pack (self)))
    return FALSE;

  if (ks_shown_is_document (self))
    ks_document_set_position (self->document, position);
  else if (place != NULL &&
           position < ks_pack_count (ks_playlist_get_library_pack (self->playlist)->pack))
    ks_playlist_go_to (self->playlist, (KsPlace){ place->pack_index, position });

  return TRUE;
}

void
ks_shown_browse (KsShown *self, const KsLibraryPack *library_pack)
{
  clear_library_pack (&self->browsed);
  if (library_pack != NULL)
    self->browsed = copy_library_pack (library_pack, 0);
  update (self);
}

void
ks_shown_show_document (KsShown *self)
{
  if (!ks_shown_is_document (self))
    ks_shown_set_mode (self, KS_MODE_EDIT);
}

gboolean
ks_shown_is_document (KsShown *self)
{
  return self->mode != KS_MODE_LIBRARY && self->played.pack == NULL;
}

const KsPack *
ks_shown_get_pack (KsShown *self)
{
  if (self->mode == KS_MODE_LIBRARY)
    return self->browsed.pack;

  return self->played.pack ?: ks_document_get_pack (self->document);
}

const KsEntry *
ks_shown_get_entry (KsShown *self)
{
  if (self->mode == KS_MODE_LIBRARY)
    return NULL;

  return ks_pack_get (ks_shown_get_pack (self), ks_shown_get_position (self));
}

guint
ks_shown_get_position (KsShown *self)
{
  if (self->mode == KS_MODE_LIBRARY)
    return 0;

  return self->played.pack != NULL ? self->played.position
                                   : ks_document_get_position (self->document);
}

static char *
make_stem_from_title (const char *title)
{
  char *stem = g_strdelimit (ks_phrase_shorten (title, MAX_STEM_CHARS), "/\r\n\t", '-');

  /* Neither hidden, nor a way to another folder. */
  if (stem[0] == '.' || stem[0] == '~')
    stem[0] = '_';

  return stem;
}

/* Takes @name. */
static char *
drop_extension (char *name)
{
  char *dot = strrchr (name, '.');

  if (dot != NULL && dot != name)
    *dot = '\0';

  return name;
}

static char *
make_stem (KsShown *self)
{
  const KsEntry *entry = ks_shown_get_entry (self);
  const char *pack_title = ks_shown_get_pack (self)->title;

  /* A pack without a title goes by the name of its file. */
  if (entry == NULL)
    return pack_title != NULL ? make_stem_from_title (pack_title)
                              : drop_extension (g_strdup (self->browsed.name));
  if (!ks_shown_is_document (self))
    return make_stem_from_title (self->title);
  if (ks_document_file_get_file (self->document_file) == NULL)
    return make_stem_from_title (pack_title ?: entry->title ?: _ ("Untitled"));

  return drop_extension (ks_document_file_dup_name (self->document_file));
}

char *
ks_shown_suggest_name (KsShown *self, const char *extension)
{
  g_autofree char *stem = make_stem (self);
  g_autofree char *name = g_strconcat (stem, ".", extension, NULL);
  g_autofree char *open_name = ks_document_file_dup_name (self->document_file);

  /* Some file systems ignore case. */
  if (ks_document_file_get_file (self->document_file) == NULL ||
      g_ascii_strcasecmp (name, open_name) != 0)
    return g_steal_pointer (&name);

  /* Translators: a file name and its extension. */
  return g_strdup_printf (_ ("%s (copy).%s"), stem, extension);
}

#include "ui/model/ks-shown.h"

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

/* The values of the properties, as they were last announced. */
typedef struct
{
  KsEntry *entry;
  guint position;
  gboolean has_pack;
  gboolean is_document;
  char *title;
  char *subtitle;
} State;

struct _KsShown
{
  GObject parent_instance;

  KsDocumentFile *document_file;
  KsDocument *document;
  KsMode mode;
  LibraryPack played;
  LibraryPack browsed;
  State state;
};

G_DEFINE_FINAL_TYPE (KsShown, ks_shown, G_TYPE_OBJECT)

enum
{
  PROP_MODE = 1,
  PROP_ENTRY,
  PROP_POSITION,
  PROP_HAS_PACK,
  PROP_IS_DOCUMENT,
  PROP_TITLE,
  PROP_SUBTITLE,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static void
clear_library_pack (LibraryPack *self)
{
  g_clear_pointer (&self->pack, ks_pack_free);
  g_clear_pointer (&self->name, g_free);
}

static void
clear_state (State *self)
{
  g_clear_pointer (&self->entry, ks_entry_unref);
  g_free (self->title);
  g_free (self->subtitle);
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
  if (self->mode == KS_MODE_LIBRARY || self->played.name == NULL)
    return NULL;

  /* Translators: where a puzzle is in its pack, as in "First Steps · 3 of 12". */
  return g_strdup_printf (_ ("%s · %u of %u"), self->played.name, self->played.position + 1,
                          ks_pack_count (self->played.pack));
}

static void
notify_if (KsShown *self, gboolean has_changed, int id)
{
  if (has_changed)
    g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
}

static void
update (KsShown *self)
{
  const KsEntry *entry = ks_shown_get_entry (self);
  State before = self->state;
  const State *now = &self->state;

  self->state = (State){ .entry = entry != NULL ? ks_entry_ref (entry) : NULL,
                         .position = ks_shown_get_position (self),
                         .has_pack = ks_shown_get_pack (self) != NULL,
                         .is_document = ks_shown_is_document (self),
                         .title = phrase_title (self),
                         .subtitle = phrase_subtitle (self) };

  g_object_freeze_notify (G_OBJECT (self));
  notify_if (self, now->entry != before.entry, PROP_ENTRY);
  notify_if (self, now->position != before.position, PROP_POSITION);
  notify_if (self, now->has_pack != before.has_pack, PROP_HAS_PACK);
  notify_if (self, now->is_document != before.is_document, PROP_IS_DOCUMENT);
  notify_if (self, g_strcmp0 (now->title, before.title) != 0, PROP_TITLE);
  notify_if (self, g_strcmp0 (now->subtitle, before.subtitle) != 0, PROP_SUBTITLE);
  clear_state (&before);
  g_object_thaw_notify (G_OBJECT (self));
}

static void
ks_shown_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  KsShown *self = KS_SHOWN (object);

  switch (id)
    {
    case PROP_MODE:
      g_value_set_uint (value, self->mode);
      break;
    case PROP_ENTRY:
      g_value_set_pointer (value, self->state.entry);
      break;
    case PROP_POSITION:
      g_value_set_uint (value, self->state.position);
      break;
    case PROP_HAS_PACK:
      g_value_set_boolean (value, self->state.has_pack);
      break;
    case PROP_IS_DOCUMENT:
      g_value_set_boolean (value, self->state.is_document);
      break;
    case PROP_TITLE:
      g_value_set_string (value, self->state.title);
      break;
    case PROP_SUBTITLE:
      g_value_set_string (value, self->state.subtitle ?: "");
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ks_shown_finalize (GObject *object)
{
  KsShown *self = KS_SHOWN (object);

  clear_library_pack (&self->played);
  clear_library_pack (&self->browsed);
  clear_state (&self->state);
  g_clear_object (&self->document_file);

  G_OBJECT_CLASS (ks_shown_parent_class)->finalize (object);
}

static void
ks_shown_class_init (KsShownClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->finalize = ks_shown_finalize;
  object_class->get_property = ks_shown_get_property;

  properties[PROP_MODE] = g_param_spec_uint ("mode", NULL, NULL, 0, KS_MODE_LIBRARY, 0, flags);
  properties[PROP_ENTRY] = g_param_spec_pointer ("entry", NULL, NULL, flags);
  properties[PROP_POSITION] = g_param_spec_uint ("position", NULL, NULL, 0, G_MAXUINT, 0, flags);
  properties[PROP_HAS_PACK] = g_param_spec_boolean ("has-pack", NULL, NULL, FALSE, flags);
  properties[PROP_IS_DOCUMENT] = g_param_spec_boolean ("is-document", NULL, NULL, FALSE, flags);
  properties[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, flags);
  properties[PROP_SUBTITLE] = g_param_spec_string ("subtitle", NULL, NULL, NULL, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
ks_shown_init (KsShown *self)
{
}

KsShown *
ks_shown_new (KsDocumentFile *document_file)
{
  KsShown *self = g_object_new (KS_TYPE_SHOWN, NULL);

  self->document_file = g_object_ref (document_file);
  self->document = ks_document_file_get_document (document_file);
  g_signal_connect_object (document_file, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->document, "switched", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document_file, "started", G_CALLBACK (ks_shown_show_document), self,
                           G_CONNECT_SWAPPED);
  update (self);

  return self;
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
  g_object_freeze_notify (G_OBJECT (self));
  notify_if (self, mode != self->mode, PROP_MODE);
  self->mode = mode;
  if (mode == KS_MODE_EDIT)
    clear_library_pack (&self->played);
  update (self);
  g_object_thaw_notify (G_OBJECT (self));
}

static LibraryPack
copy_library_pack (const KsLibraryPack *library_pack, guint position)
{
  return (LibraryPack){ ks_pack_copy (library_pack->pack), g_strdup (library_pack->title),
                        position };
}

void
ks_shown_play (KsShown *self, const KsEntry *entry, const KsLibraryPack *library_pack,
               guint position)
{
  LibraryPack previous = self->played;

  self->played = library_pack != NULL ? copy_library_pack (library_pack, position)
                                      : (LibraryPack){ .pack = ks_pack_new_for_entry (entry) };
  clear_library_pack (&previous);
  ks_document_file_defer_open (self->document_file);
  ks_shown_set_mode (self, KS_MODE_PLAY);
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
    return make_stem_from_title (self->state.title);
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

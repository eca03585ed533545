#include "solver/rules/ks-rules.h"

#include "solver/ks-error.h"
#include "solver/rules/ks-compile.h"
#include "solver/rules/ks-notation.h"
#include "solver/rules/ks-shipped-rules.h"

#include <glib/gi18n-lib.h>

#define MAX_INTERNED_BYTES (512 << 20)

static const KsRules *(*const built_in[]) (void) = { ks_rules_knight, ks_rules_tank };

static GMutex interned_lock;
static GHashTable *interned; /* of KsCompiledRules, by name and canonical text */
static gsize interned_bytes;

int
ks_rules_count (void)
{
  return G_N_ELEMENTS (built_in);
}

const KsRules *
ks_rules_get (int index)
{
  g_assert (index >= 0 && index < ks_rules_count ());

  return built_in[index]();
}

const KsRules *
ks_rules_find (const char *id)
{
  for (int i = 0; i < ks_rules_count (); i++)
    if (g_strcmp0 (ks_rules_get (i)->id, id) == 0)
      return ks_rules_get (i);

  return NULL;
}

/* The shipped rules with this @name, and @text as their canonical notation, or NULL. */
static const KsRules *
find_shipped (const char *name, const char *text)
{
  const KsRules *rules = ks_shipped_rules_find (name);
  g_autofree char *shipped_text = NULL;

  if (rules == NULL || rules->is_built_in || !g_str_equal (rules->id, name))
    return NULL;

  shipped_text = ks_notation_write (rules->definition);
  return g_str_equal (shipped_text, text) ? rules : NULL;
}

const KsRules *
ks_rules_intern (const KsDefinition *definition, GError **error)
{
  g_autofree char *text = ks_notation_write (definition);
  g_autofree char *key = g_strconcat (definition->name, "\n", text, NULL);
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&interned_lock);
  const KsRules *shipped = find_shipped (definition->name, text);
  KsCompiledRules *compiled;

  if (shipped != NULL)
    return shipped;

  if (interned == NULL)
    interned = g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                      (GDestroyNotify) ks_compiled_rules_free);

  compiled = g_hash_table_lookup (interned, key);
  if (compiled != NULL)
    return &compiled->rules;

  if (interned_bytes > MAX_INTERNED_BYTES)
    {
      g_set_error (error, KS_ERROR, KS_ERROR_TOO_LARGE,
                   _ ("One run of the program can hold no more than %u different rule sets"),
                   g_hash_table_size (interned));
      return NULL;
    }

  compiled = ks_compile (definition);
  interned_bytes += compiled->size + 2 * strlen (key);
  g_hash_table_insert (interned, g_steal_pointer (&key), compiled);

  return &compiled->rules;
}

void
ks_rules_forget_interned (void)
{
  g_clear_pointer (&interned, g_hash_table_unref);
  interned_bytes = 0;
}

const char *
ks_rules_translate (const KsRules *self, const char *text)
{
  if (self->is_built_in)
    return _ (text);

  /* data/po/pack-texts.h lists the texts of data/rules/ for translators. */
  return ks_shipped_rules_get_index (self) >= 0 ? g_dpgettext2 (GETTEXT_PACKAGE, "rules", text)
                                                : text;
}

gboolean
ks_rules_find_tile (const KsRules *self, char letter, KsTile *tile)
{
  for (int i = 0; i < self->n_tiles; i++)
    if (self->tiles[i].letter == letter)
      {
        *tile = (KsTile) i;
        return TRUE;
      }

  return FALSE;
}

int
ks_rules_find_listed_tile (const KsRules *self, KsTile tile)
{
  int index = 0;

  while (index < self->n_tiles - 1 && self->listed_tiles[index] != tile)
    index++;

  return index;
}

int
ks_rules_find_move (const KsRules *self, int form, KsOffset offset)
{
  for (int i = 0; i < self->forms[form].n_moves; i++)
    if (ks_offset_equal (self->forms[form].moves[i], offset))
      return i;

  return -1;
}

gboolean
ks_rules_moves_straight (const KsRules *self)
{
  for (int form = 0; form < self->n_forms; form++)
    for (int i = 0; i < self->forms[form].n_moves; i++)
      if (ABS (self->forms[form].moves[i].rows) + ABS (self->forms[form].moves[i].columns) != 1)
        return FALSE;

  return TRUE;
}

gboolean
ks_rules_item_is_switch (const KsRules *self, int item)
{
  return self->items[item].most == 1 &&
         ks_definition_has_word (self->definition, (KsWord){ KS_WORD_TOGGLES, item });
}

guint32
ks_rules_get_specials (const KsRules *self)
{
  guint32 tiles = 0;

  for (int tile = 0; tile < self->n_tiles; tile++)
    tiles |= (guint32) ks_tile_is_special (&self->tiles[tile]) << tile;

  return tiles;
}

const KsRules *
ks_rules_without_words (const KsRules *self, guint32 tiles, KsRules *room)
{
  *room = *self;
  for (guint64 left = tiles & ks_rules_get_specials (self); left != 0;)
    {
      KsTileInfo *tile = &room->tiles[ks_take_bit (&left)];

      tile->words &= KS_ORDINARY_WORDS;
      tile->change = (KsChange) KS_NO_CHANGE;
      tile->extra_cost = 0;
      tile->passage = KS_PASSAGE_OPEN;
    }
  ks_compile_summarize (room);

  return room;
}

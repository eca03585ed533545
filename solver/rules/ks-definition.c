#include "solver/rules/ks-definition.h"

typedef void (*StringFunc) (char **string);

static void
for_each_string (KsDefinition *self, StringFunc func)
{
  func (&self->name);
  for (int i = 0; i < self->n_pieces; i++)
    {
      func (&self->pieces[i].name);
      for (int group = 0; group < self->pieces[i].n_groups; group++)
        func (&self->pieces[i].groups[group].moves);
    }
  for (int i = 0; i < self->n_items; i++)
    func (&self->items[i].name);
  for (int i = 0; i < self->n_tiles; i++)
    func (&self->tiles[i].name);
}

KsDefinition *
ks_definition_new (const char *name)
{
  KsDefinition *self = g_new0 (KsDefinition, 1);

  self->name = g_strdup (name);

  return self;
}

static void
copy_string (char **string)
{
  *string = g_strdup (*string);
}

KsDefinition *
ks_definition_copy (const KsDefinition *self)
{
  KsDefinition *copy = g_memdup2 (self, sizeof *self);

  for_each_string (copy, copy_string);

  return copy;
}

static void
free_string (char **string)
{
  g_free (*string);
}

void
ks_definition_free (KsDefinition *self)
{
  for_each_string (self, free_string);
  g_free (self);
}

gboolean
ks_definition_has_word (const KsDefinition *self, KsWord word)
{
  for (const KsTileDefinition *tile = self->tiles; tile < self->tiles + self->n_tiles; tile++)
    for (int i = 0; i < tile->n_words; i++)
      if (tile->words[i].kind == word.kind && tile->words[i].value == word.value)
        return TRUE;

  return FALSE;
}

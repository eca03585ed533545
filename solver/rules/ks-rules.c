#include "solver/rules/ks-rules.h"

#define MAX_RULE_SETS 8

static const KsRules *known_rules[MAX_RULE_SETS] = { &ks_knight_rules, &ks_tank_rules };
static int n_known_rules = 2;

void
ks_rules_register (const KsRules *rules)
{
  g_assert (n_known_rules < MAX_RULE_SETS);

  known_rules[n_known_rules++] = rules;
}

int
ks_rules_count (void)
{
  return n_known_rules;
}

const KsRules *
ks_rules_get (int index)
{
  g_assert (index >= 0 && index < ks_rules_count ());

  return known_rules[index];
}

const KsRules *
ks_rules_find (const char *id)
{
  for (int i = 0; i < ks_rules_count (); i++)
    if (g_strcmp0 (known_rules[i]->id, id) == 0)
      return known_rules[i];

  return NULL;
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
ks_rules_moves_mirror (const KsRules *self)
{
  for (int form = 0; form < self->n_forms; form++)
    for (int i = 0; i < self->forms[form].n_moves; i++)
      {
        KsOffset move = self->forms[form].moves[i];

        if (ks_rules_find_move (self, form, (KsOffset){ -move.rows, move.columns }) < 0 ||
            ks_rules_find_move (self, form, (KsOffset){ move.rows, -move.columns }) < 0)
          return FALSE;
      }

  return TRUE;
}

const KsRules *
ks_rules_without_specials (const KsRules *self, KsDerivedRules *room)
{
  memcpy (room->tiles, self->tiles, self->n_tiles * sizeof (KsTileInfo));
  room->tiles[KS_TILE_SPECIAL].passage = KS_PASSAGE_OPEN;
  room->rules = *self;
  room->rules.tiles = room->tiles;

  return &room->rules;
}

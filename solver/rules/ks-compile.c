#include "solver/rules/ks-compile.h"

#include "solver/rules/ks-betza.h"
#include "solver/rules/ks-names.h"
#include "solver/rules/ks-notation.h"

#include <glib/gi18n-lib.h>

/* Returns a copy that lives as long as the rules. */
static void *
keep (KsCompiledRules *self, const void *data, gsize size)
{
  void *copy = g_memdup2 (data, size);

  g_ptr_array_add (self->blocks, copy);
  self->size += size;

  return copy;
}

/* Conditions are tested before any word acts, wherever they are written. */
static int
find_form_after (const KsWord *words, int n_words, int form, int n_forms)
{
  int after = form;

  for (const KsWord *word = words; word < words + n_words; word++)
    if (word->kind == KS_WORD_WALL || word->kind == KS_WORD_HOLE ||
        (word->kind == KS_WORD_ONLY && !(word->value >> form & 1)))
      return KS_REFUSED;
    else if (word->kind == KS_WORD_BECOMES)
      after = word->value;
    else if (word->kind == KS_WORD_SWAPS)
      after = (after + 1) % n_forms;

  return after;
}

static int
find_count_after (const KsWord *words, int n_words, int item, int count, int most)
{
  int after = count;

  for (const KsWord *word = words; word < words + n_words; word++)
    if (ks_word_get_item (*word) != item)
      continue;
    else if (count == 0 ? word->kind == KS_WORD_NEEDS || word->kind == KS_WORD_SPENDS
                        : word->kind == KS_WORD_NEEDS_NO)
      return KS_REFUSED;
    else if (word->kind == KS_WORD_SPENDS)
      after = MAX (after - 1, 0);
    else if (word->kind == KS_WORD_GIVES)
      after = most;
    else if (word->kind == KS_WORD_TOGGLES)
      after = after == 0 ? most : 0;

  return after;
}

static KsChange
compile_change (KsCompiledRules *self, const KsWord *words, int n_words)
{
  const KsDefinition *definition = self->definition;
  KsChange change = { 0 };

  for (int form = 0; form < definition->n_pieces; form++)
    change.form_after[form] = (gint8) find_form_after (words, n_words, form, definition->n_pieces);

  for (int i = 0; i < n_words; i++)
    if (ks_word_get_item (words[i]) != KS_NO_ITEM)
      change.items |= 1U << words[i].value;

  for (guint64 items = change.items; items != 0;)
    {
      int item = ks_take_bit (&items);
      int most = definition->items[item].most;
      gint8 counts[KS_MAX_ITEM_COUNT + 1];

      for (int count = 0; count <= most; count++)
        counts[count] = (gint8) find_count_after (words, n_words, item, count, most);
      change.count_after[item] = keep (self, counts, most + 1);
    }

  return change;
}

static KsPassage
classify (const KsTileInfo *tile, int n_forms)
{
  const guint32 form_words =
      KS_WORD_BIT (KS_WORD_ONLY) | KS_WORD_BIT (KS_WORD_BECOMES) | KS_WORD_BIT (KS_WORD_SWAPS);
  const gint8 *after = tile->change.form_after;

  if (ks_tile_has (tile, KS_WORD_WALL) || ks_tile_has (tile, KS_WORD_HOLE))
    return KS_PASSAGE_BLOCKED;
  if (tile->words & ~(KS_ORDINARY_WORDS | form_words))
    return KS_PASSAGE_OTHER;
  if (n_forms == 2 && after[0] == 1 && after[1] == 0)
    return KS_PASSAGE_TRANSFORMS;

  for (int form = 0; form < n_forms; form++)
    if (after[form] != form)
      return KS_PASSAGE_OTHER;

  return KS_PASSAGE_OPEN;
}

static KsTileInfo
compile_tile (KsCompiledRules *self, const KsTileDefinition *written)
{
  KsTileInfo tile = { .letter = written->letter,
                      .change = compile_change (self, written->words, written->n_words) };

  for (const KsWord *word = written->words; word < written->words + written->n_words; word++)
    {
      tile.words |= KS_WORD_BIT (word->kind);
      if (word->kind == KS_WORD_COSTS)
        tile.extra_cost += word->value - 1;
    }
  tile.passage = classify (&tile, self->definition->n_pieces);

  return tile;
}

static void
compile_tiles (KsCompiledRules *self)
{
  KsRules *rules = &self->rules;
  KsTile next = KS_TILE_PLAIN;

  for (int i = 0; i < rules->n_tiles; i++)
    {
      KsTileInfo tile = compile_tile (self, &self->definition->tiles[i]);
      KsTile index = ks_tile_has (&tile, KS_WORD_START)  ? KS_TILE_START
                     : ks_tile_has (&tile, KS_WORD_GOAL) ? KS_TILE_GOAL
                                                         : next;

      if (index == next)
        next = MAX (next + 1, KS_N_COMMON_TILES);
      rules->tiles[index] = tile;
      rules->listed_tiles[i] = index;
    }
}

static const KsChange *
compile_group_change (KsCompiledRules *self, const KsMoveGroup *group)
{
  KsWord words[2];
  int n_words = 0;
  KsChange change;

  if (group->spends != KS_NO_ITEM)
    words[n_words++] = (KsWord){ KS_WORD_SPENDS, group->spends };
  if (group->becomes != KS_SAME_FORM)
    words[n_words++] = (KsWord){ KS_WORD_BECOMES, group->becomes };
  if (n_words == 0)
    return NULL;

  change = compile_change (self, words, n_words);
  return keep (self, &change, sizeof change);
}

static KsFormInfo
compile_form (KsCompiledRules *self, const KsPieceDefinition *piece)
{
  KsOffset moves[KS_MAX_MOVES];
  KsMoveDetails details[KS_MAX_MOVES];
  int n_moves = 0;

  for (int group = 0; group < piece->n_groups; group++)
    {
      const KsChange *change = compile_group_change (self, &piece->groups[group]);
      KsLeap leaps[KS_MAX_MOVES];
      int fault;
      int n_leaps = ks_betza_parse (piece->groups[group].moves, leaps, &fault, NULL);

      g_assert (n_leaps > 0 && n_moves + n_leaps <= KS_MAX_MOVES);
      for (int i = 0; i < n_leaps; i++, n_moves++)
        {
          moves[n_moves] = leaps[i].offset;
          details[n_moves] = (KsMoveDetails){ leaps[i].range, group, change };
        }
    }

  return (KsFormInfo){
    .id = piece->name,
    .name = piece->name,
    .moves = keep (self, moves, n_moves * sizeof *moves),
    .details = keep (self, details, n_moves * sizeof *details),
    .n_moves = n_moves,
  };
}

static gboolean
has_mirror_image (const KsFormInfo *form, int move, KsOffset signs)
{
  KsOffset image = { form->moves[move].rows * signs.rows,
                     form->moves[move].columns * signs.columns };

  for (int i = 0; i < form->n_moves; i++)
    if (ks_offset_equal (form->moves[i], image) &&
        form->details[i].range == form->details[move].range &&
        form->details[i].change == form->details[move].change)
      return TRUE;

  return FALSE;
}

void
ks_compile_summarize (KsRules *rules)
{
  rules->words = 0;
  rules->moves_mirror = TRUE;
  rules->is_simple = rules->n_items == 0;

  for (int tile = 0; tile < rules->n_tiles; tile++)
    {
      rules->words |= rules->tiles[tile].words;
      rules->is_simple &= rules->tiles[tile].passage != KS_PASSAGE_OTHER;
    }

  for (const KsFormInfo *form = rules->forms; form < rules->forms + rules->n_forms; form++)
    for (int i = 0; i < form->n_moves; i++)
      {
        rules->moves_mirror &= has_mirror_image (form, i, (KsOffset){ -1, 1 }) &&
                               has_mirror_image (form, i, (KsOffset){ 1, -1 });
        rules->is_simple &= form->details[i].range == 1 && form->details[i].change == NULL;
      }
}

static void
choose_looks (KsRules *rules)
{
  KsLooks looks = ks_looks_choose (rules->definition);

  for (int i = 0; i < rules->n_tiles; i++)
    {
      rules->tiles[rules->listed_tiles[i]].art = looks.tiles[i].art;
      rules->tiles[rules->listed_tiles[i]].variant = looks.tiles[i].variant;
    }

  for (int form = 0; form < rules->n_forms; form++)
    {
      rules->forms[form].art = looks.pieces[form].art;
      rules->forms[form].initials = looks.pieces[form].initials;
    }

  memcpy (rules->item_signs, looks.items, sizeof looks.items);
}

KsCompiledRules *
ks_compile (const KsDefinition *definition)
{
  KsCompiledRules *self = g_new (KsCompiledRules, 1);
  KsDefinition *copy = ks_definition_copy (definition);

  *self = (KsCompiledRules){
    .rules = {
      .id = copy->name,
      .name = copy->name,
      .specials = _ ("special squares"),
      .definition = copy,
      .max_side = KS_MAX_USER_SIDE,
      .n_tiles = copy->n_tiles,
      .n_forms = copy->n_pieces,
      .items = copy->items,
      .n_items = copy->n_items,
    },
    .definition = copy,
    .blocks = g_ptr_array_new_with_free_func (g_free),
    .size = sizeof *self + sizeof *copy,
  };

  compile_tiles (self);
  for (int form = 0; form < copy->n_pieces; form++)
    self->rules.forms[form] = compile_form (self, &copy->pieces[form]);
  choose_looks (&self->rules);
  ks_names_choose_for_tiles (&self->rules);
  ks_compile_summarize (&self->rules);

  return self;
}

void
ks_compiled_rules_free (KsCompiledRules *self)
{
  ks_definition_free (self->definition);
  g_ptr_array_unref (self->blocks);
  g_free (self);
}

KsRules *
ks_compile_built_in (const char *id, const char *notation)
{
  g_auto (GStrv) lines = g_strsplit (notation, "\n", -1);
  KsNotationPlace place;
  g_autoptr (KsDefinition) definition =
      ks_notation_parse (id, (const char *const *) lines, &place, NULL);
  KsRules *rules = &ks_compile (definition)->rules;

  rules->is_built_in = TRUE;
  rules->max_side = KS_MAX_SIDE;

  return rules;
}

void
ks_compile_label_tiles (KsRules *rules, const KsTileLabels *labels)
{
  for (int i = 0; i < rules->n_tiles; i++)
    {
      rules->tiles[i].name = labels[i].name;
      rules->tiles[i].noun = labels[i].noun;
      rules->tiles[i].art = labels[i].art;
      rules->tiles[i].variant = (KsTileVariant){ 0 };
      rules->tiles[i].refusal = labels[i].refusal;
    }
}

/* The sentences for tiles and items. Those for pieces are in ks-piece-phrases.c. */

#include "ui/shared/ks-rule-phrases.h"

#include "ui/shared/ks-phrases.h"
#include "ui/shared/ks-sentences.h"

#include <glib/gi18n-lib.h>

gboolean
ks_move_rides (const KsFormInfo *form, int move)
{
  return form->details[move].range > 1;
}

gboolean
ks_move_jumps (const KsFormInfo *form, int move)
{
  return ks_offset_get_reach (form->moves[move]) > 1;
}

gboolean
ks_rules_any_move (const KsRules *rules, guint32 forms,
                   gboolean (*test) (const KsFormInfo *form, int move))
{
  for (int form = 0; form < rules->n_forms; form++)
    for (int move = 0; forms >> form & 1 && move < rules->forms[form].n_moves; move++)
      if (test (&rules->forms[form], move))
        return TRUE;

  return FALSE;
}

/* Of an item that is switched, one says "on" and "off". */
static void
add_switch_word (GString *text, KsWordKind kind, const char *name, gboolean starts_on)
{
  if (kind == KS_WORD_NEEDS || kind == KS_WORD_SPENDS)
    ks_sentences_add (text, _ ("Closed unless the %s is on."), name);
  if (kind == KS_WORD_NEEDS_NO)
    ks_sentences_add (text, _ ("Closed while the %s is on."), name);
  if (kind == KS_WORD_SPENDS)
    ks_sentences_add (text, _ ("Switches the %s off."), name);
  if (kind == KS_WORD_GIVES)
    ks_sentences_add (text, _ ("Switches the %s on."), name);
  if (kind == KS_WORD_TOGGLES)
    ks_sentences_add (text,
                      starts_on ? _ ("Switches the %s off or on. It starts on.")
                                : _ ("Switches the %s on or off. It starts off."),
                      name);
}

/* Of an item of which one is all that can be held. */
static void
add_single_word (GString *text, const KsRules *rules, KsWord word, const char *name)
{
  if (word.kind == KS_WORD_NEEDS)
    ks_sentences_add (text, _ ("Closed unless you have the %s."), name);
  else if (word.kind == KS_WORD_NEEDS_NO)
    ks_sentences_add (text, _ ("Closed while you have the %s."), name);
  else if (word.kind == KS_WORD_SPENDS)
    ks_sentences_add (text, _ ("Takes the %s each time you enter, and is closed without it."),
                      name);
  else if (ks_definition_has_word (rules->definition, (KsWord){ KS_WORD_SPENDS, word.value }))
    ks_sentences_add (text, _ ("Gives you the %s each time, but you can carry only one."), name);
  else
    ks_sentences_add (text, _ ("Gives you the %s."), name);
}

static void
add_supply_word (GString *text, KsWordKind kind, const char *name, int most)
{
  if (kind == KS_WORD_NEEDS)
    ks_sentences_add (text, _ ("Closed unless you have at least 1 %s."), name);
  else if (kind == KS_WORD_NEEDS_NO)
    ks_sentences_add (text, _ ("Closed while you have any %s left."), name);
  else if (kind == KS_WORD_SPENDS)
    ks_sentences_add (text, _ ("Takes 1 %s each time you enter, and is closed without one."), name);
  else if (kind == KS_WORD_TOGGLES)
    ks_sentences_add (text, _ ("Empties your %s supply, or fills it to %d if it is empty."), name,
                      most);
  else
    ks_sentences_add (text, _ ("Fills your %s supply to %d."), name, most);
}

static void
add_item_word (GString *text, const KsRules *rules, KsWord word)
{
  g_autofree char *name = ks_phrase_item_noun (rules, word.value);
  int most = rules->items[word.value].most;

  if (ks_rules_item_is_switch (rules, word.value))
    add_switch_word (text, word.kind, name, rules->items[word.value].at_start > 0);
  else if (most == 1)
    add_single_word (text, rules, word, name);
  else
    add_supply_word (text, word.kind, name, most);
}

static GPtrArray *
list_forms (const KsRules *rules, guint64 forms)
{
  GPtrArray *names = g_ptr_array_new_null_terminated (0, g_free, TRUE);

  while (forms != 0)
    g_ptr_array_add (names, ks_phrase_name (rules, rules->forms[ks_take_bit (&forms)].name));

  return names;
}

static void
add_only (GString *text, const KsRules *rules, int forms)
{
  g_autoptr (GPtrArray) names = list_forms (rules, forms);
  g_autofree char *choices = ks_sentences_list_choices (names);

  ks_sentences_add (text, _ ("Closed unless you are the %s."), choices);
}

static void
add_swaps (GString *text, const KsRules *rules)
{
  g_autoptr (GPtrArray) names = list_forms (rules, (1U << rules->n_forms) - 1);
  g_autofree char *order = g_strjoinv (" → ", (char **) names->pdata);
  const char *first = names->pdata[0];

  if (rules->n_forms == 1)
    ks_sentences_add (text, _ ("You stay the %s."), first);
  else if (rules->n_forms == 2)
    ks_sentences_add (text, _ ("Changes the %s into the %s, and back."), first,
                      (const char *) names->pdata[1]);
  else
    ks_sentences_add (text, _ ("Changes you into the next piece: %s → %s."), order, first);
}

static void
add_becomes (GString *text, const KsRules *rules, int form)
{
  g_autofree char *name = ks_phrase_name (rules, rules->forms[form].name);

  ks_sentences_add (text, _ ("Changes you into the %s."), name);
}

/* For a word that has no value. */
static const char *
get_sentence (const KsRules *rules, KsWordKind kind)
{
  switch ((int) kind)
    {
    case KS_WORD_START:
      return _ ("You start here.");
    case KS_WORD_GOAL:
      return _ ("End a move here to win.");
    case KS_WORD_WALL:
      return _ ("Cannot be entered.");
    case KS_WORD_HOLE:
      return ks_rules_any_move (rules, G_MAXUINT32, ks_move_rides)
                 ? _ ("Cannot be entered, but a move along a line passes over it.")
                 : _ ("Cannot be entered.");
    case KS_WORD_STAR:
      return _ ("Land here to collect the star. You need them all to win.");
    case KS_WORD_PORTAL:
      return _ ("Takes you to the matching portal.");
    case KS_WORD_ICE:
      return ks_rules_any_move (rules, G_MAXUINT32, ks_move_jumps)
                 ? _ ("You skid: the same step or whole jump is made again, until the ice ends or "
                      "something stops you.")
                 : _ ("You skid on until the ice ends or something stops you.");
    default:
      return _ ("An ordinary square.");
    }
}

static void
add_word (GString *text, const KsRules *rules, KsWord word)
{
  if (word.kind >= KS_WORD_NEEDS && word.kind <= KS_WORD_TOGGLES)
    add_item_word (text, rules, word);
  else if (word.kind == KS_WORD_ONLY)
    add_only (text, rules, word.value);
  else if (word.kind == KS_WORD_BECOMES)
    add_becomes (text, rules, word.value);
  else if (word.kind == KS_WORD_SWAPS)
    add_swaps (text, rules);
  else if (word.kind == KS_WORD_COSTS)
    ks_sentences_add (text,
                      ngettext ("Costs %d move to enter.", "Costs %d moves to enter.", word.value),
                      word.value);
  else
    ks_sentences_add (text, "%s", get_sentence (rules, word.kind));
}

/* The order in which words take effect. Within a stage it is the order written. */
typedef enum
{
  STAGE_MARKER,
  STAGE_CONDITION,
  STAGE_ENTERING,
  STAGE_LEAVING,
  N_STAGES,
} Stage;

static Stage
get_stage (KsWordKind kind)
{
  if (kind == KS_WORD_START || kind == KS_WORD_GOAL)
    return STAGE_MARKER;
  if (kind == KS_WORD_ONLY || kind == KS_WORD_NEEDS || kind == KS_WORD_NEEDS_NO)
    return STAGE_CONDITION;

  return kind == KS_WORD_PORTAL || kind == KS_WORD_ICE ? STAGE_LEAVING : STAGE_ENTERING;
}

static const KsTileDefinition *
find_written (const KsRules *rules, KsTile tile)
{
  const KsTileDefinition *written = rules->definition->tiles;

  while (written->letter != rules->tiles[tile].letter)
    written++;

  return written;
}

char *
ks_phrase_tile_rule (const KsRules *rules, KsTile tile)
{
  const KsTileDefinition *written = find_written (rules, tile);
  GString *text = g_string_new (NULL);

  for (Stage stage = 0; stage < N_STAGES; stage++)
    {
      for (int i = 0; i < written->n_words; i++)
        if (get_stage (written->words[i].kind) == stage)
          add_word (text, rules, written->words[i]);

      if (stage == STAGE_MARKER && tile == KS_TILE_START && written->n_words > 1)
        ks_sentences_add (text, _ ("The rest counts only if you come back."));
    }

  return g_string_free (text, FALSE);
}

char *
ks_phrase_item_rule (const KsRules *rules, int item)
{
  const KsItem *info = &rules->items[item];

  if (ks_rules_item_is_switch (rules, item))
    return g_strdup (info->at_start > 0 ? _ ("A switch. It starts on.")
                                        : _ ("A switch. It starts off."));

  return g_strdup_printf (_ ("You start with %d, and can carry %d."), info->at_start, info->most);
}

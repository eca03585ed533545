/* The sentences for tiles and items. Those for pieces are in ks-piece-phrases.c. */

#include "ui/shared/ks-rule-phrases.h"

#include "ui/shared/ks-phrases.h"
#include "ui/shared/ks-sentences.h"

#include <glib/gi18n-lib.h>

static gboolean
rides (const KsFormInfo *form, int move)
{
  return form->details[move].range > 1;
}

static gboolean
jumps (const KsFormInfo *form, int move)
{
  return ks_offset_get_reach (form->moves[move]) > 1;
}

static gboolean
has_effect (const KsFormInfo *form, int move)
{
  return form->details[move].change != NULL;
}

/* Whether a move of an earlier group, with another effect, goes the same way. */
static gboolean
has_rival (const KsFormInfo *form, int move)
{
  KsOffset own = form->moves[move];

  for (int i = 0; i < move; i++)
    if (form->details[i].change != form->details[move].change &&
        form->moves[i].rows * own.columns == form->moves[i].columns * own.rows &&
        form->moves[i].rows * own.rows + form->moves[i].columns * own.columns > 0)
      return TRUE;

  return FALSE;
}

static gboolean
any_move (const KsRules *rules, gboolean (*test) (const KsFormInfo *, int))
{
  for (const KsFormInfo *form = rules->forms; form < rules->forms + rules->n_forms; form++)
    for (int move = 0; move < form->n_moves; move++)
      if (test (form, move))
        return TRUE;

  return FALSE;
}

char *
ks_phrase_rules (const KsRules *rules)
{
  GString *text = g_string_new (ks_rules_have (rules, KS_WORD_STAR)
                                    ? _ ("Collect every star, then reach the goal.")
                                    : _ ("Reach the goal."));
  g_autofree char *first = ks_phrase_name (rules, rules->forms[0].name);

  if (rules->n_forms > 1)
    /* Translators: here and below, %s is the name of a piece or of an item. */
    ks_sentences_add (text, _ ("You start as the %s."), first);
  if (any_move (rules, jumps))
    ks_sentences_add (text, _ ("A jump ignores what lies between."));
  if (any_move (rules, rides))
    ks_sentences_add (text, _ ("A move along a line cannot pass a wall or a closed square, and "
                               "what it only passes does nothing."));
  if (any_move (rules, has_effect))
    ks_sentences_add (text, _ ("A move uses up an item, or changes you, as it sets off."));
  if (any_move (rules, has_rival))
    ks_sentences_add (text, _ ("If two moves can reach one square, the one named first counts."));

  return g_string_free (text, FALSE);
}

/* Of an item that is switched, one says "on" and "off". */
static void
add_switch_word (GString *text, KsWordKind kind, const char *name)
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
    ks_sentences_add (text, _ ("Switches the %s on or off."), name);
}

static void
add_item_word (GString *text, const KsRules *rules, KsWord word)
{
  g_autofree char *name = ks_phrase_name (rules, rules->items[word.value].name);
  int most = rules->items[word.value].most;

  if (ks_rules_item_is_switch (rules, word.value))
    add_switch_word (text, word.kind, name);
  else if (word.kind == KS_WORD_NEEDS)
    ks_sentences_add (text, _ ("Closed unless you have the %s."), name);
  else if (word.kind == KS_WORD_NEEDS_NO)
    ks_sentences_add (text, _ ("Closed while you have the %s."), name);
  else if (word.kind == KS_WORD_SPENDS)
    ks_sentences_add (text, _ ("Takes one %s, and is closed if you have none."), name);
  else if (word.kind == KS_WORD_TOGGLES)
    ks_sentences_add (text, _ ("Takes every %s, or gives you %d if you have none."), name, most);
  else if (most == 1)
    ks_sentences_add (text, _ ("Gives you the %s."), name);
  else
    ks_sentences_add (text, _ ("Fills your %s up to %d."), name, most);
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
      return ks_rules_have (rules, KS_WORD_STAR) ? _ ("End a move here with every star to win.")
                                                 : _ ("End a move here to win.");
    case KS_WORD_WALL:
      return _ ("Cannot be entered.");
    case KS_WORD_HOLE:
      return any_move (rules, rides)
                 ? _ ("Cannot be entered, but a move along a line passes over it.")
                 : _ ("Cannot be entered.");
    case KS_WORD_STAR:
      return _ ("Has a star to collect.");
    case KS_WORD_PORTAL:
      return _ ("Puts you on the other square like it.");
    case KS_WORD_ICE:
      return _ ("You skid on the same way, if you can.");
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
ks_phrase_tile_title (const KsRules *rules, KsTile tile)
{
  static const char *const sign_names[KS_N_SIGN_ARTS] = {
    [KS_SIGN_PORTAL] = NC_ ("tile", "Portal"), [KS_SIGN_STAR] = NC_ ("tile", "Star"),
    [KS_SIGN_LEVER] = NC_ ("tile", "Lever"),   [KS_SIGN_KEY] = NC_ ("tile", "Key"),
    [KS_SIGN_SUPPLY] = NC_ ("tile", "Supply"), [KS_SIGN_TOLL] = NC_ ("tile", "Toll"),
    [KS_SIGN_DOOR] = NC_ ("tile", "Door"),     [KS_SIGN_GATE] = NC_ ("tile", "Gate"),
    [KS_SIGN_BAN] = NC_ ("tile", "Barrier"),   [KS_SIGN_BECOMES] = NC_ ("tile", "Change"),
    [KS_SIGN_SWAPS] = NC_ ("tile", "Swap"),    [KS_SIGN_ONLY] = NC_ ("tile", "Fence"),
    [KS_SIGN_WEIGHT] = NC_ ("tile", "Weight"), [KS_SIGN_SNOWFLAKE] = NC_ ("tile", "Ice"),
    [KS_SIGN_DEPOT] = NC_ ("tile", "Depot"),   [KS_SIGN_BRIDGE] = NC_ ("tile", "Bridge"),
  };
  const KsTileInfo *info = &rules->tiles[tile];
  KsTilePicture picture = find_written (rules, tile)->picture;
  const char *name = info->name;

  if (rules->is_built_in || find_written (rules, tile)->name != NULL)
    return ks_phrase_name (rules, name);

  if (info->variant.n_signs > 0 && !ks_tile_is_marker (tile))
    name = g_dpgettext2 (GETTEXT_PACKAGE, "tile", sign_names[info->variant.signs[0].art]);
  else if (picture != KS_TILE_PICTURE_AUTOMATIC && !ks_tile_is_marker (tile))
    name = ks_look_list_get_label (KS_LOOK_LIST_TILE_PICTURES, picture);
  else if (info->art == KS_TILE_ART_RED && !ks_tile_is_marker (tile))
    name = g_dpgettext2 (GETTEXT_PACKAGE, "tile", sign_names[KS_SIGN_SWAPS]);

  return info->variant.shows_letter ? g_strdup_printf ("%s (%c)", name, info->letter)
                                    : g_strdup (name);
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
    return g_strdup (info->at_start > 0 ? _ ("On at the start.") : _ ("Off at the start."));

  return g_strdup_printf (_ ("You start with %d, and can hold %d."), info->at_start, info->most);
}

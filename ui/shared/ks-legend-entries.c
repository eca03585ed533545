#include "ui/shared/ks-legend-entries.h"

#include "ui/shared/ks-phrases.h"
#include "ui/shared/ks-rule-phrases.h"
#include "ui/shared/ks-sentences.h"

#include <glib/gi18n-lib.h>

KsRuleParts
ks_rules_get_parts (const KsRules *rules)
{
  return (KsRuleParts){ (1U << rules->n_tiles) - 1, (1U << rules->n_forms) - 1,
                        (1U << rules->n_items) - 1 };
}

static void
add_change (KsRuleParts *parts, const KsChange *change, int form)
{
  parts->items |= change->items;
  if (change->form_after[form] != KS_REFUSED)
    parts->forms |= 1U << change->form_after[form];
}

KsRuleParts
ks_board_get_parts (const KsBoard *board)
{
  const KsRules *rules = board->rules;
  KsRuleParts parts = { .forms = 1 };
  guint32 done = 0;

  /* Their boards can be too large to look through, and their lessons are the same for all. */
  if (rules->is_built_in)
    return ks_rules_get_parts (rules);

  parts.tiles = ks_board_list_tiles (board);
  while (parts.forms != done)
    {
      int form = __builtin_ctz (parts.forms & ~done);
      const KsFormInfo *info = &rules->forms[form];

      done |= 1U << form;
      for (guint64 tiles = parts.tiles; tiles != 0;)
        add_change (&parts, &rules->tiles[ks_take_bit (&tiles)].change, form);
      for (int move = 0; move < info->n_moves; move++)
        if (info->details[move].change != NULL)
          add_change (&parts, info->details[move].change, form);
    }

  return parts;
}

static void
clear_entry (KsLegendEntry *entry)
{
  g_free (entry->title);
  g_free (entry->text);
}

static void
append (GArray *entries, KsLegendEntry entry)
{
  g_array_append_val (entries, entry);
}

/* Plain ground and a bare start speak for themselves. */
static gboolean
is_obvious (const KsTileInfo *tile)
{
  return !ks_tile_is_special (tile) &&
         (ks_tile_has (tile, KS_WORD_START) || ks_tile_has (tile, KS_WORD_PLAIN));
}

static gboolean
is_bare_portal (const KsRules *rules, int tile)
{
  return rules->tiles[tile].words == KS_WORD_BIT (KS_WORD_PORTAL);
}

/* Each pair of portals is a tile of its own, but one entry explains them all. */
static void
append_tile (GArray *entries, const KsRules *rules, KsTile tile)
{
  for (guint i = 0; is_bare_portal (rules, tile) && i < entries->len; i++)
    {
      KsLegendEntry *entry = &g_array_index (entries, KsLegendEntry, i);

      if (entry->kind == KS_LEGEND_TILE && is_bare_portal (rules, entry->index))
        {
          g_free (entry->title);
          g_free (entry->text);
          entry->title = g_strdup (C_ ("legend", "Portals"));
          entry->text = g_strdup (_ ("Each takes you to the one that looks the same."));
          return;
        }
    }

  append (entries, (KsLegendEntry){ KS_LEGEND_TILE, tile, ks_phrase_tile (rules, tile),
                                    ks_phrase_tile_rule (rules, tile) });
}

GArray *
ks_list_legend_entries (const KsRules *rules, KsRuleParts parts)
{
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (KsLegendEntry));

  g_array_set_clear_func (entries, (GDestroyNotify) clear_entry);

  for (int form = 0; form < rules->n_forms; form++)
    if (parts.forms >> form & 1)
      append (entries, (KsLegendEntry){ KS_LEGEND_PIECE, form, ks_phrase_piece (rules, form),
                                        ks_phrase_piece_rule (rules, form) });

  for (const KsTile *tile = rules->listed_tiles; tile < rules->listed_tiles + rules->n_tiles;
       tile++)
    if (parts.tiles >> *tile & 1 && !is_obvious (&rules->tiles[*tile]))
      append_tile (entries, rules, *tile);

  /* Of a switch, or a single key that must first be found, its tiles say all there is. */
  for (int item = 0; item < rules->n_items; item++)
    if (parts.items >> item & 1 && !ks_rules_item_is_switch (rules, item) &&
        (rules->items[item].most > 1 || rules->items[item].at_start > 0))
      append (entries, (KsLegendEntry){ KS_LEGEND_ITEM, item, ks_phrase_item (rules, item),
                                        ks_phrase_item_rule (rules, item) });

  return entries;
}

/* Whether one of @tiles has one of @words, a KS_WORD_BIT for each. */
static gboolean
has_word (const KsRules *rules, guint64 tiles, guint32 words)
{
  while (tiles != 0)
    if (rules->tiles[ks_take_bit (&tiles)].words & words)
      return TRUE;

  return FALSE;
}

char *
ks_phrase_aim (const KsRules *rules, KsRuleParts parts)
{
  GString *text = g_string_new (NULL);
  g_autofree char *goal = ks_phrase_tile_noun (rules, KS_TILE_GOAL);
  g_autofree char *first = ks_phrase_name (rules, rules->forms[0].name);

  /* Translators: %s is "goal", or a user's name for it. */
  ks_sentences_add (text,
                    has_word (rules, parts.tiles, KS_WORD_BIT (KS_WORD_STAR))
                        ? _ ("Collect every star, then reach the %s.")
                        : _ ("Reach the %s."),
                    goal);
  if (parts.forms != 1)
    /* Translators: %s is the name of a piece. */
    ks_sentences_add (text, _ ("You start as the %s."), first);

  return g_string_free (text, FALSE);
}

static gboolean
spends (const KsFormInfo *form, int move)
{
  return form->details[move].change != NULL && form->details[move].change->items != 0;
}

static gboolean
transforms (const KsFormInfo *form, int move)
{
  const KsChange *change = form->details[move].change;

  /* Such a move makes the same of every form, if there are several. */
  return change != NULL && change->form_after[0] == change->form_after[1];
}

/* Whether a move of an earlier group, with another effect, goes the same way. */
static gboolean
has_rival (const KsFormInfo *form, int move)
{
  KsOffset own = form->moves[move];

  for (int i = 0; i < move; i++)
    if (form->details[i].change != form->details[move].change &&
        form->moves[i].rows * own.columns == form->moves[i].columns * own.rows &&
        form->moves[i].rows * own.rows + form->moves[i].columns * own.columns > 0 &&
        (form->details[i].range > 1 || form->details[move].range > 1 ||
         ks_offset_equal (form->moves[i], own)))
      return TRUE;

  return FALSE;
}

char *
ks_phrase_move_notes (const KsRules *rules, KsRuleParts parts)
{
  const guint32 item_tests =
      KS_WORD_BIT (KS_WORD_NEEDS) | KS_WORD_BIT (KS_WORD_NEEDS_NO) | KS_WORD_BIT (KS_WORD_SPENDS);
  GString *text = g_string_new (NULL);

  if (ks_rules_any_move (rules, parts.forms, ks_move_jumps))
    ks_sentences_add (text, _ ("A jump passes over anything."));
  if (ks_rules_any_move (rules, parts.forms, ks_move_rides))
    ks_sentences_add (text, _ ("A move along a line stops short of a wall or a closed square. "
                               "Squares that it only passes do nothing."));
  if (ks_rules_any_move (rules, parts.forms, spends) && has_word (rules, parts.tiles, item_tests))
    ks_sentences_add (text, _ ("A move uses up its item first: what you have left decides whether "
                               "a square is open."));
  if (rules->n_forms > 1 && ks_rules_any_move (rules, parts.forms, transforms) &&
      has_word (rules, parts.tiles, KS_WORD_BIT (KS_WORD_ONLY)))
    ks_sentences_add (text, _ ("A move changes your piece first: the new piece decides whether a "
                               "square is open."));
  if (ks_rules_any_move (rules, parts.forms, has_rival))
    ks_sentences_add (text, _ ("If two moves can reach one square, the one named first counts."));

  return g_string_free (text, text->len == 0);
}

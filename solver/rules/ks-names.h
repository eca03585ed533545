/* What tiles and items are called. */

#pragma once

#include "solver/rules/ks-rules.h"

/* Sets the name and the noun of each tile: its author's, or else that of its picture. The looks
 * must have been chosen. */
void ks_names_choose_for_tiles (KsRules *rules);

/* These are translated, and are for use within a sentence. A tile named "Gold door" is the "gold
 * door", and the item "gold-key" is the "gold key". */
char *ks_rules_dup_tile_noun (const KsRules *rules, KsTile tile);
char *ks_rules_dup_item_noun (const KsRules *rules, int item);

/* Whether English puts "an" before @noun, as far as its first letter tells. */
static inline gboolean
ks_noun_takes_an (const char *noun)
{
  return noun[0] != '\0' && strchr ("aeio", g_ascii_tolower (noun[0])) != NULL;
}

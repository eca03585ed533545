#include "ui/widgets/player/ks-player-panel.h"

#include "solver/rules/ks-notation.h"
#include "ui/widgets/common/ks-actions.h"
#include "ui/widgets/common/ks-settings.h"

#define MAX_RULES_SEEN 500

void
ks_player_panel_update (KsPlayerPanel *self)
{
  /* Folding closes the drawer, perhaps before the rules were ever seen. */
  if (ks_drawer_is_folded (self->drawer) && !self->is_folded)
    return;

  self->shows_rules = ks_drawer_is_open (self->drawer) &&
                      gtk_stack_get_visible_child (self->pages) == GTK_WIDGET (self->card);
  ks_action_set_state (ks_widget_get_actions (GTK_WIDGET (self->drawer)), "show-rules",
                       g_variant_new_boolean (self->shows_rules));
}

void
ks_player_panel_refold (KsPlayerPanel *self)
{
  self->is_folded = ks_drawer_is_folded (self->drawer);
  ks_player_panel_show_rules (self, self->shows_rules);
}

void
ks_player_panel_show_rules (KsPlayerPanel *self, gboolean shows_rules)
{
  if (shows_rules)
    gtk_stack_set_visible_child_name (self->pages, "rules");
  if (shows_rules || self->shows_rules)
    ks_drawer_set_open (self->drawer, shows_rules);

  self->shows_rules = shows_rules;
  ks_player_panel_update (self);
}

void
ks_player_panel_offer_moves (KsPlayerPanel *self)
{
  gtk_stack_set_visible_child_name (self->pages, "moves");
  if (ks_drawer_is_folded (self->drawer) || ks_drawer_is_open (self->drawer))
    return;

  self->offers_moves = TRUE;
  ks_drawer_set_open (self->drawer, TRUE);
}

void
ks_player_panel_withdraw_moves (KsPlayerPanel *self)
{
  if (self->offers_moves && !self->shows_rules)
    ks_drawer_set_open (self->drawer, FALSE);
  if (!ks_drawer_is_open (self->drawer))
    gtk_stack_set_visible_child_name (self->pages, "rules");
  self->offers_moves = FALSE;
}

/* Two authors may give different rules the same name. */
static char *
identify (const KsRules *rules)
{
  g_autofree char *notation = NULL;

  if (rules->is_built_in)
    return g_strdup (rules->id);

  notation = ks_notation_write (rules->definition);
  return g_compute_checksum_for_string (G_CHECKSUM_SHA1, notation, -1);
}

/* Whether @id is new to the user. From now on it is not. */
static gboolean
note_seen (const char *id)
{
  g_auto (GStrv) seen = g_settings_get_strv (ks_get_settings (), "rules-seen");
  gboolean is_new = !g_strv_contains ((const char *const *) seen, id);

  if (is_new)
    ks_settings_put_first ("rules-seen", id, MAX_RULES_SEEN);

  return is_new;
}

/* The card of users' rules explains only the tiles of one board, so each is noted. */
static gboolean
note_first_game (const KsRules *rules, guint32 tiles)
{
  g_autofree char *id = identify (rules);
  gboolean is_first = note_seen (id);

  for (guint64 left = rules->is_built_in ? 0 : tiles & ks_rules_get_specials (rules); left != 0;)
    {
      g_autofree char *tile =
          g_strdup_printf ("%s:%c", id, rules->tiles[ks_take_bit (&left)].letter);

      is_first |= note_seen (tile);
    }

  return is_first;
}

void
ks_player_panel_set_board (KsPlayerPanel *self, const KsBoard *board)
{
  KsRuleParts parts = ks_board_get_parts (board);

  ks_rules_card_show (self->card, board->rules, parts);
  if (note_first_game (board->rules, parts.tiles))
    ks_player_panel_show_rules (self, TRUE);
}

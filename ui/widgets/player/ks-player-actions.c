/* The commands of the player page. */

#include "ui/widgets/player/ks-player-private.h"

#include "ui/widgets/common/ks-actions.h"
#include "ui/widgets/common/ks-settings.h"

/* The player, or NULL unless a game is on screen: its commands do nothing then. */
static KsPlayer *
get_playing (gpointer user_data)
{
  KsPlayer *self = user_data;

  if (self->only_reviews)
    return self;

  return self->game != NULL && ks_shown_get_mode (self->shown) == KS_MODE_PLAY ? self : NULL;
}

static void
hint_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  KsPlayer *self = get_playing (user_data);

  if (self == NULL)
    return;

  self->refusal = NULL;
  ks_game_ask_for_hint (self->game);
}

static void
restart_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  KsPlayer *self = get_playing (user_data);

  if (self != NULL)
    ks_game_restart (self->game);
}

static void
retry_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  KsPlayer *self = get_playing (user_data);

  if (self != NULL)
    ks_game_go_to (self->game, ks_step_slider_get_step (self->step_slider) - 1);
}

static void
move_key_cb (GSimpleAction *action, GVariant *key, gpointer user_data)
{
  KsPlayer *self = get_playing (user_data);

  if (self != NULL)
    ks_game_view_play_key (self->view, g_variant_get_int32 (key));
}

static void
move_cb (GSimpleAction *action, GVariant *number, gpointer user_data)
{
  KsPlayer *self = get_playing (user_data);

  if (self != NULL)
    ks_game_view_play_move (self->view, g_variant_get_int32 (number));
}

static void
review_step_cb (GSimpleAction *action, GVariant *n_steps, gpointer user_data)
{
  KsPlayer *self = get_playing (user_data);

  if (self != NULL && self->is_evaluated)
    ks_step_slider_advance (self->step_slider, g_variant_get_int32 (n_steps));
}

static void
go_to_mistake (KsPlayer *self, int direction)
{
  if (self != NULL)
    go_to_step (self, ks_game_find_mistake (self->game, ks_step_slider_get_step (self->step_slider),
                                            direction));
}

static void
previous_mistake_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  go_to_mistake (get_playing (user_data), -1);
}

static void
next_mistake_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  go_to_mistake (get_playing (user_data), 1);
}

static void
show_rules_cb (GSimpleAction *action, GVariant *state, gpointer user_data)
{
  if (g_variant_get_boolean (state))
    gtk_widget_activate_action (user_data, "win.mode", "s", "play");
  ks_player_panel_show_rules (&KS_PLAYER (user_data)->panel, g_variant_get_boolean (state));
}

static void
review_cb (GSimpleAction *action, GVariant *state, gpointer user_data)
{
  if (g_variant_get_boolean (state))
    ks_player_open_review (user_data);
  else
    ks_player_set_reviewing (user_data, FALSE);
}

void
ks_player_add_actions (KsPlayer *self)
{
  static const GActionEntry entries[] = {
    { .name = "move", .activate = move_cb, .parameter_type = "i" },
    { .name = "move-key", .activate = move_key_cb, .parameter_type = "i" },
    { .name = "hint", .activate = hint_cb },
    { .name = "restart", .activate = restart_cb },
    { .name = "review", .state = "false", .change_state = review_cb },
    { .name = "review-step", .activate = review_step_cb, .parameter_type = "i" },
    { .name = "previous-mistake", .activate = previous_mistake_cb },
    { .name = "next-mistake", .activate = next_mistake_cb },
    { .name = "retry", .activate = retry_cb },
    { .name = "show-rules", .state = "false", .change_state = show_rules_cb },
  };
  g_autoptr (GAction) coach = g_settings_create_action (ks_get_settings (), "coach");
  GActionMap *actions = ks_widget_get_actions (GTK_WIDGET (self));

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), self);
  g_action_map_add_action (actions, coach);
  ks_action_add_property (actions, "review-optimum", G_OBJECT (self), "wants-optimum");
  ks_action_set_enabled (actions, "review", FALSE);
}

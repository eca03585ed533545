#include "ui/widgets/player/ks-player-private.h"

#include "solver/ks-error.h"
#include "ui/model/ks-property.h"
#include "ui/model/ks-signal.h"
#include "ui/shared/ks-phrases.h"
#include "ui/shared/ks-play-phrases.h"
#include "ui/shared/ks-step-phrases.h"
#include "ui/widgets/common/ks-actions.h"
#include "ui/widgets/common/ks-settings.h"
#include "ui/widgets/common/ks-widget-utils.h"
#include "ui/widgets/common/ks-wrap-box.h"
#include "ui/widgets/compat/ks-accessible.h"

#include <glib/gi18n-lib.h>

G_DEFINE_FINAL_TYPE (KsPlayer, ks_player, ADW_TYPE_BIN)

static gboolean
follows_optimum (KsPlayer *self)
{
  return self->is_reviewing && self->wants_optimum;
}

static gboolean
is_over (KsPlayer *self)
{
  return self->only_reviews || ks_game_is_won (self->game);
}

static KsReview
get_review (KsPlayer *self)
{
  return (KsReview){ self->is_reviewing, follows_optimum (self),
                     ks_step_slider_get_step (self->step_slider) };
}

static const KsRoute *
get_route (KsPlayer *self)
{
  return follows_optimum (self) ? ks_game_get_optimum (self->game)->route
                                : ks_game_get_route (self->game);
}

/* The last one, except in a review. */
static KsStep
get_step_in_sight (KsPlayer *self)
{
  const KsRoute *route = self->is_reviewing ? get_route (self) : NULL;

  if (route == NULL)
    return ks_game_get_current (self->game)->step;

  return ks_route_get_step (route, MIN (get_review (self).step, ks_route_get_length (route)));
}

/* With a refusal, the move before it is not told again. */
static void
announce (KsPlayer *self, const KsComment *comment)
{
  KsStep step = get_step_in_sight (self);
  g_autofree char *action = ks_phrase_action (&step);
  g_autofree char *events = ks_phrase_step (ks_game_get_route (self->game), &step);
  g_autofree char *inventory =
      ks_phrase_inventory (ks_game_get_current (self->game)->board, step.position);
  g_autofree char *score = self->is_reviewing ? NULL : ks_phrase_score (self->game);
  const char *sentences[] = {
    action, events, inventory, score, comment->headline, comment->detail
  };
  GtkWidget *canvas = GTK_WIDGET (ks_player_get_canvas (self));

  if (self->refusal != NULL)
    ks_widget_announce (canvas, (const char *[]){ score, self->refusal }, 2);
  else
    ks_widget_announce (canvas, sentences, G_N_ELEMENTS (sentences));
}

static void
update_status (KsPlayer *self)
{
  g_auto (KsComment) comment = { 0 };

  if (self->game == NULL)
    return;

  if (self->refusal != NULL)
    comment.detail = g_strdup (self->refusal);
  else if (self->is_reviewing)
    comment = ks_comment_on_review (self->game, get_review (self));
  else
    comment = ks_comment_on_game (self->game, ks_game_view_uses_keyboard (self->view),
                                  ks_progress_get_best_for_game (self->progress, self->game));

  if (self->entry->notes != NULL && self->seen_length == 0 && comment.headline != NULL &&
      comment.tone == KS_TONE_PLAIN && ks_game_get_hint (self->game) == KS_HINT_NONE)
    {
      g_free (comment.detail);
      comment.detail = ks_phrase_tip (self->entry);
    }

  ks_status_set_headline (self->status, comment.headline,
                          comment.tone == KS_TONE_GOOD  ? "success"
                          : comment.tone == KS_TONE_BAD ? "error"
                                                        : NULL);
  ks_status_set_detail (self->status, comment.detail);
  announce (self, &comment);
}

static void
update_review (KsPlayer *self)
{
  ks_game_view_set_review (self->view, get_review (self));
  if (self->game == NULL)
    return;

  ks_review_bar_show (self->review_bar, self->game, get_review (self));
  ks_inventory_show (self->inventory, ks_game_get_current (self->game)->board,
                     get_step_in_sight (self).position);
  update_status (self);
}

static void
update_result (KsPlayer *self)
{
  int par = ks_game_get_par (self->game);
  gboolean shows_win = ks_game_is_won (self->game) && !self->is_reviewing;
  gboolean is_over_par = par >= 0 && ks_game_get_moves (self->game) > par;

  ks_widget_set_css_class (self->result_bar, "won", shows_win);
  gtk_widget_set_visible (GTK_WIDGET (self->medal), shows_win);
  gtk_image_set_from_icon_name (self->medal, ks_game_is_perfect (self->game) ? "ks-star-symbolic"
                                                                             : "ks-check-symbolic");
  gtk_widget_set_visible (self->par_button, is_over_par);
  ks_widget_set_css_class (self->next_button, "suggested-action", !is_over_par);
}

static void
update_page (KsPlayer *self)
{
  GActionMap *actions = ks_widget_get_actions (GTK_WIDGET (self));
  const KsTurn *current = ks_game_get_current (self->game);
  const KsRules *rules = current->board->rules;
  const KsRoute *route = get_route (self);
  gboolean is_won = ks_game_is_won (self->game);

  ks_swatch_show_form (self->form_picture, rules, current->step.position.form);
  ks_label_take_text (self->form_name, ks_phrase_piece (rules, current->step.position.form));
  ks_label_take_text (self->score, ks_phrase_score (self->game));
  gtk_stack_set_visible_child_name (self->tools, self->is_reviewing ? "review" : "play");
  gtk_stack_set_visible_child_name (self->controls, self->is_reviewing ? "review"
                                                    : is_won           ? "won"
                                                                       : "play");
  gtk_widget_set_sensitive (GTK_WIDGET (self->move_list), is_over (self));
  update_result (self);

  ks_action_set_enabled (actions, "hint",
                         !is_over (self) && current->remaining != KS_NO_ROUTE &&
                             ks_game_get_hint (self->game) != KS_HINT_ROUTE);
  ks_action_set_enabled (actions, "restart",
                         !self->only_reviews &&
                             (current->step.number > 0 || ks_game_is_assisted (self->game)));
  ks_action_set_enabled (actions, "review", is_won && !self->only_reviews);
  ks_action_set_state (actions, "review", g_variant_new_boolean (self->is_reviewing));

  ks_step_list_set_route (self->move_list, route);
  ks_step_slider_set_route (self->step_slider, route);
  update_review (self);
}

static void
update_from_game (KsPlayer *self)
{
  gboolean was_evaluated = self->is_evaluated;
  g_autoptr (GtkWidget) focus = ks_widget_dup_focus (GTK_WIDGET (self));

  if (ks_game_get_length (self->game) != self->seen_length)
    self->refusal = NULL;
  self->seen_length = ks_game_get_length (self->game);
  self->is_reviewing &= is_over (self);
  self->is_evaluated = is_over (self) && !ks_game_is_evaluating (self->game);
  update_page (self);

  if (self->is_evaluated && !was_evaluated)
    {
      ks_player_panel_show_rules (&self->panel, FALSE);
      ks_step_list_refresh (self->move_list);

      /* The review was opened before its mistakes were known. */
      if (self->is_reviewing && !self->wants_optimum && get_review (self).step == 0)
        go_to_step (self, ks_game_find_mistake (self->game, 0, 1));
    }

  ks_widget_pass_on_focus (focus, GTK_WIDGET (ks_player_get_canvas (self)));
}

static void
update_coach (KsPlayer *self)
{
  if (self->game != NULL)
    ks_game_set_coached (self->game, g_settings_get_boolean (ks_get_settings (), "coach"));
}

static void
refolded_cb (KsPlayer *self)
{
  ks_player_panel_refold (&self->panel);
}

static void
panel_changed_cb (KsPlayer *self)
{
  g_autoptr (GtkWidget) focus =
      ks_widget_dup_focus (gtk_widget_get_parent (GTK_WIDGET (self->panel.pages)));

  ks_player_panel_update (&self->panel);
  if (focus != NULL && !ks_drawer_is_open (self->panel.drawer))
    gtk_widget_grab_focus (GTK_WIDGET (ks_player_get_canvas (self)));
}

static void
refused_cb (KsPlayer *self, const char *reason)
{
  self->refusal = g_intern_string (reason);
  ks_widget_repeat_announcement (GTK_WIDGET (ks_player_get_canvas (self)));
  update_status (self);
}

static char *
remark_cb (KsPlayer *self, int number)
{
  g_auto (KsComment) comment = { 0 };

  if (self->is_evaluated && !follows_optimum (self))
    comment = ks_comment_on_move (self->game, number);

  return comment.headline != NULL ? g_strconcat (comment.headline, "\n", comment.detail, NULL)
                                  : NULL;
}

void
ks_player_set_reviewing (KsPlayer *self, gboolean is_reviewing)
{
  self->is_reviewing = is_reviewing;
  g_object_set (self, "wants-optimum", FALSE, NULL);
  update_page (self);
  gtk_widget_grab_focus (GTK_WIDGET (ks_player_get_canvas (self)));
}

void
ks_player_open_review (KsPlayer *self)
{
  ks_player_set_reviewing (self, TRUE);
  go_to_step (self, ks_game_find_mistake (self->game, 0, 1));
  ks_player_panel_offer_moves (&self->panel);
}

/* Picking a move in the list of a game that is over begins its review. */
static void
step_changed_cb (KsPlayer *self)
{
  if (self->is_evaluated && !self->is_reviewing && ks_step_slider_get_step (self->step_slider) > 0)
    ks_player_set_reviewing (self, TRUE);
  update_review (self);
}

static void
route_toggled_cb (KsPlayer *self)
{
  int step = ks_step_slider_get_step (self->step_slider);

  if (!self->is_reviewing)
    return;

  update_page (self);
  go_to_step (self, step);
}

static gboolean
escape_cb (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  if (!KS_PLAYER (widget)->is_reviewing || KS_PLAYER (widget)->only_reviews)
    return GDK_EVENT_PROPAGATE;

  ks_player_set_reviewing (KS_PLAYER (widget), FALSE);
  return GDK_EVENT_STOP;
}

static void
set_up (KsPlayer *self)
{
  GtkAdjustment *step = ks_step_slider_get_adjustment (self->step_slider);

  ks_player_add_actions (self);

  ks_step_slider_connect (self->step_slider, ks_player_get_canvas (self), self->move_list);
  ks_connect (step, "value-changed", step_changed_cb, self);
  ks_connect (self->panel.drawer, "notify::open", panel_changed_cb, self);
  ks_connect (self->panel.pages, "notify::visible-child", panel_changed_cb, self);
}

static void
shown_set_cb (KsPlayer *self)
{
  self->progress = ks_playlist_get_progress (ks_shown_get_playlist (self->shown));
  set_up (self);
  ks_connect (self->progress, "game-loaded", update_status, self);
  ks_connect (ks_get_settings (), "changed::coach", update_coach, self);
  ks_connect (self->view, "notify::uses-keyboard", update_status, self);
}

static void
ks_player_dispose (GObject *object)
{
  KsPlayer *self = KS_PLAYER (object);

  if (self->game != NULL)
    g_signal_handlers_disconnect_by_data (self->game, self);
  self->is_evaluated = FALSE;
  g_clear_object (&self->game);
  g_clear_object (&self->shown);
  g_clear_pointer (&self->entry, ks_entry_unref);

  G_OBJECT_CLASS (ks_player_parent_class)->dispose (object);
}

static void
ks_player_class_init (KsPlayerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ks_player_dispose;

  ks_class_add_property (G_OBJECT_CLASS (klass), "shown", KS_TYPE_SHOWN, offsetof (KsPlayer, shown),
                         G_PARAM_READWRITE);
  ks_class_add_property (G_OBJECT_CLASS (klass), "wants-optimum", G_TYPE_BOOLEAN,
                         offsetof (KsPlayer, wants_optimum), G_PARAM_READWRITE);
  ks_class_add_property (G_OBJECT_CLASS (klass), "game", KS_TYPE_GAME, offsetof (KsPlayer, game),
                         G_PARAM_READABLE);

  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, escape_cb, NULL);

  g_type_ensure (KS_TYPE_DRAWER);
  g_type_ensure (KS_TYPE_GAME_VIEW);
  g_type_ensure (KS_TYPE_INVENTORY);
  g_type_ensure (KS_TYPE_REVIEW_BAR);
  g_type_ensure (KS_TYPE_RULES_CARD);
  g_type_ensure (KS_TYPE_STEP_SLIDER);
  g_type_ensure (KS_TYPE_STATUS);
  g_type_ensure (KS_TYPE_STEP_LIST);
  g_type_ensure (KS_TYPE_SWATCH);
  g_type_ensure (KS_TYPE_WRAP_BOX);

  gtk_widget_class_set_template_from_resource (widget_class, KS_RESOURCE ("player/ks-player.ui"));
  gtk_widget_class_bind_template_child (widget_class, KsPlayer, pages);
  gtk_widget_class_bind_template_child (widget_class, KsPlayer, draft_page);
  gtk_widget_class_bind_template_child_full (widget_class, "drawer", FALSE,
                                             offsetof (KsPlayer, panel.drawer));
  gtk_widget_class_bind_template_child (widget_class, KsPlayer, view);
  gtk_widget_class_bind_template_child (widget_class, KsPlayer, form_picture);
  gtk_widget_class_bind_template_child (widget_class, KsPlayer, score);
  gtk_widget_class_bind_template_child (widget_class, KsPlayer, form_name);
  gtk_widget_class_bind_template_child (widget_class, KsPlayer, inventory);
  gtk_widget_class_bind_template_child (widget_class, KsPlayer, status);
  gtk_widget_class_bind_template_child (widget_class, KsPlayer, result_bar);
  gtk_widget_class_bind_template_child (widget_class, KsPlayer, medal);
  gtk_widget_class_bind_template_child (widget_class, KsPlayer, par_button);
  gtk_widget_class_bind_template_child (widget_class, KsPlayer, next_button);
  gtk_widget_class_bind_template_child (widget_class, KsPlayer, tools);
  gtk_widget_class_bind_template_child (widget_class, KsPlayer, review_bar);
  gtk_widget_class_bind_template_child (widget_class, KsPlayer, controls);
  gtk_widget_class_bind_template_child (widget_class, KsPlayer, step_slider);
  gtk_widget_class_bind_template_child_full (widget_class, "panel", FALSE,
                                             offsetof (KsPlayer, panel.pages));
  gtk_widget_class_bind_template_child (widget_class, KsPlayer, move_list);
  gtk_widget_class_bind_template_child_full (widget_class, "card", FALSE,
                                             offsetof (KsPlayer, panel.card));
  gtk_widget_class_bind_template_callback (widget_class, refused_cb);
  gtk_widget_class_bind_template_callback (widget_class, remark_cb);
  gtk_widget_class_bind_template_callback (widget_class, route_toggled_cb);
  gtk_widget_class_bind_template_callback (widget_class, refolded_cb);
  gtk_widget_class_bind_template_callback (widget_class, shown_set_cb);
}

static void
ks_player_init (KsPlayer *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
explain_no_game (KsPlayer *self, const GError *error)
{
  g_autofree char *markup = g_markup_escape_text (error->message, -1);

  adw_status_page_set_title (self->draft_page, g_error_matches (error, KS_ERROR, KS_ERROR_TOO_LARGE)
                                                   ? _ ("Too Large to Play")
                                                   : _ ("Not Ready to Play"));
  adw_status_page_set_description (self->draft_page, markup);
}

void
ks_player_play (KsPlayer *self, const KsEntry *entry)
{
  const KsBoard *board = entry->board;
  g_autoptr (GtkWidget) focus = ks_widget_dup_focus (GTK_WIDGET (self));
  g_autoptr (GError) error = NULL;

  if (self->game != NULL && ks_entry_equal (entry, self->entry))
    return;

  if (self->game != NULL)
    g_signal_handlers_disconnect_by_data (self->game, self);
  g_clear_object (&self->game);
  ks_player_panel_withdraw_moves (&self->panel);
  self->is_reviewing = self->is_evaluated = FALSE;
  self->refusal = NULL;
  g_clear_pointer (&self->entry, ks_entry_unref);
  self->entry = ks_entry_ref (entry);

  if (ks_board_check_complete (board, &error))
    self->game = ks_game_new (board);
  gtk_stack_set_visible_child_name (self->pages, self->game != NULL ? "game" : "draft");
  ks_game_view_set_game (self->view, self->game);
  g_object_notify (G_OBJECT (self), "game");

  if (self->game == NULL)
    {
      explain_no_game (self, error);
      ks_action_set_enabled (ks_widget_get_actions (GTK_WIDGET (self)), "review", FALSE);
      return;
    }

  update_coach (self);
  ks_progress_follow (self->progress, self->game, entry);
  ks_connect (self->game, "notify::moves", update_from_game, self);
  ks_connect (self->game, "notify::hint", update_from_game, self);
  ks_connect (self->game, "evaluated", update_from_game, self);
  ks_player_panel_set_board (&self->panel, board);
  update_from_game (self);
  ks_widget_pass_on_focus (focus, GTK_WIDGET (ks_player_get_canvas (self)));
}

void
ks_player_review (KsPlayer *self, const KsRecord *record)
{
  const KsBoard *board = record->entry->board;

  self->only_reviews = TRUE;
  self->entry = ks_entry_ref (record->entry);
  self->game = g_object_ref (record->game);
  set_up (self);

  ks_game_evaluate (self->game);
  ks_connect (self->game, "evaluated", update_from_game, self);
  ks_game_view_set_game (self->view, self->game);
  ks_rules_card_show (self->panel.card, board->rules, ks_board_get_parts (board));
  ks_review_bar_show_as_recorded (self->review_bar);
  ks_player_open_review (self);
}

KsGame *
ks_player_get_game (KsPlayer *self)
{
  return self->game;
}

KsCanvas *
ks_player_get_canvas (KsPlayer *self)
{
  return ks_game_view_get_canvas (self->view);
}

KsDrawer *
ks_player_get_drawer (KsPlayer *self)
{
  return self->panel.drawer;
}

#include "ui/widgets/player/ks-game-view-private.h"

#include "ui/draw/route/ks-game-marks.h"
#include "ui/model/ks-property.h"
#include "ui/model/ks-signal.h"
#include "ui/widgets/board/ks-drawing.h"

#define CELEBRATION_MS 1100
#define CONFETTI 16
#define CONFETTI_IF_PERFECT 60

G_DEFINE_FINAL_TYPE (KsGameView, ks_game_view, ADW_TYPE_BIN)

G_STATIC_ASSERT (KS_N_BEST_STEPS <= KS_MAX_BETTER_STEPS);

/* Leaves of the route only the mistake at the scene's step and what followed it. */
static void
add_comparison (KsScene *scene, KsGame *game)
{
  KsComparison comparison = ks_game_compare (game, scene->step);

  scene->focus = (KsStretch){ scene->step - 1, comparison.last_move };
  scene->hides_rest = TRUE;
  scene->better.n_steps = comparison.n_better;
  memcpy (scene->better.steps, comparison.better, comparison.n_better * sizeof (KsStep));
}

static gboolean
is_moving (KsGameView *self)
{
  return adw_animation_get_state (self->animation) == ADW_ANIMATION_PLAYING;
}

static void
update_scene (KsGameView *self)
{
  const KsAnswer *answer = NULL;
  const KsTurn *current = ks_game_get_current (self->game);
  /* Stars go and gates open when the piece arrives. */
  KsPosition shown = is_moving (self) ? current->step.before : current->step.position;
  KsScene scene = { .board = current->board,
                    .playhead.is_followed = TRUE,
                    .hides_piece = TRUE,
                    .is_won = ks_game_is_won (self->game) && !is_moving (self),
                    .collected = shown.collected,
                    .has_items = TRUE };

  memcpy (scene.items, shown.items, sizeof scene.items);
  if (self->review.is_on)
    scene = (KsScene){ .board = ks_game_get_turn (self->game, 0)->board,
                       .route = ks_game_get_route (self->game),
                       .step = self->review.step,
                       .is_reviewed = TRUE };

  if (ks_review_compares (self->review, self->game))
    add_comparison (&scene, self->game);

  if (self->review.is_on && self->review.follows_optimum)
    answer = ks_game_get_optimum (self->game);
  else if (ks_game_get_hint (self->game) == KS_HINT_ROUTE)
    answer = ks_game_get_continuation (self->game);

  if (answer != NULL)
    {
      scene.route = answer->route;
      scene.route_mask = answer->route_mask;
    }
  if (scene.route != NULL)
    scene.step = MIN (scene.step, ks_route_get_length (scene.route));

  ks_canvas_set_scene (self->canvas, &scene);
  if (self->review.is_on && scene.route != NULL)
    ks_camera_reveal (ks_canvas_get_camera (self->canvas),
                      ks_route_get_step (scene.route, scene.step).position.square);
}

static void
draw_keys (KsGameView *self, const KsDrawContext *context)
{
  KsOffset offsets[KS_N_MOVE_KEYS];
  int count = ks_game_list_keyed_moves (self->game, offsets);

  for (int i = 0; i < count; i++)
    ks_draw_key (context, ks_square_add (get_position (self).square, offsets[i]), i + 1,
                 self->digits);
}

static void
draw_plan_mark (const KsDrawContext *context, KsPlanMark mark)
{
  if (ks_board_has_square (context->board, mark.to))
    ks_draw_plan_mark (context, mark.from, mark.to, mark.is_warning ? KS_INK_SHOT : KS_INK_PLAN);
}

static void
draw_hints (KsGameView *self, const KsDrawContext *context)
{
  const KsTurn *current = ks_game_get_current (self->game);
  const KsStep *waypoint = ks_game_get_waypoint (self->game);
  KsHint hint = ks_game_get_hint (self->game);

  if (waypoint != NULL)
    ks_draw_waypoint (context, waypoint->position);
  if ((hint == KS_HINT_MOVE || hint == KS_HINT_WAYPOINT) && current->remaining > 0)
    ks_draw_hint (context, &current->best[0]);
}

/* Of the move under the cursor or the pointer, if that goes on from where it aims. */
static void
draw_prospect (KsGameView *self, const KsDrawContext *context)
{
  KsSquare square = self->uses_keyboard ? self->cursor : ks_canvas_get_hover (self->canvas);
  KsStep step;

  if (ks_square_exists (square) && ks_game_preview (self->game, square, &step) == NULL &&
      ks_step_goes_on (&step))
    ks_draw_prospect (context, &step);
}

static void
draw_position (KsGameView *self, const KsDrawContext *context)
{
  const KsStep *step = &ks_game_get_current (self->game)->step;
  gboolean shows_route = ks_game_get_hint (self->game) == KS_HINT_ROUTE;

  if (!shows_route)
    ks_draw_trail (context, ks_game_get_route (self->game));
  if (takes_moves (self) && !is_moving (self) && !shows_route)
    {
      ks_draw_targets (context, step->position);
      draw_prospect (self, context);
    }
  draw_hints (self, context);

  for (guint i = 0; i < self->plan->len; i++)
    draw_plan_mark (context, g_array_index (self->plan, KsPlanMark, i));
  if (ks_square_exists (self->new_mark.from))
    draw_plan_mark (context, self->new_mark);

  if (takes_keys (self, KS_KEYS_NUMBERS) && self->uses_keyboard && !is_moving (self))
    draw_keys (self, context);
  if (ks_square_exists (self->cursor))
    ks_draw_frame (context, ks_area_spanning (self->cursor, self->cursor), FALSE);

  if (self->is_dragging)
    ks_draw_piece_at (context, step->position.form, step->action.offset, self->dragged_to, 1.1);
  else
    ks_draw_step (context, step, ks_game_get_turn (self->game, MAX (step->number - 1, 0))->board,
                  is_moving (self) ? adw_animation_get_value (self->animation) : 1);

  if (adw_animation_get_state (self->celebration) == ADW_ANIMATION_PLAYING)
    ks_draw_confetti (context, step->position.square,
                      ks_game_is_perfect (self->game) ? CONFETTI_IF_PERFECT : CONFETTI,
                      adw_animation_get_value (self->celebration));
}

static void
decorate_cb (KsGameView *self, cairo_t *cr)
{
  KsDrawContext context = { cr, ks_canvas_get_viewport (self->canvas), ks_get_theme (), NULL };

  if (self->game == NULL || self->review.is_on)
    return;

  context.board = ks_game_get_current (self->game)->board;
  draw_position (self, &context);
}

static void
arrived_cb (KsGameView *self)
{
  if (self->game == NULL)
    return;

  update_scene (self);
  if (ks_game_is_won (self->game))
    adw_animation_play (self->celebration);
}

static void
hover_changed_cb (KsGameView *self)
{
  const KsRules *rules = takes_moves (self) ? ks_game_get_current (self->game)->board->rules : NULL;

  if (rules != NULL &&
      (ks_rules_have (rules, KS_WORD_ICE) || ks_rules_have (rules, KS_WORD_PORTAL)))
    gtk_widget_queue_draw (GTK_WIDGET (self->canvas));
}

/* The move has been made already, so input never waits for this. */
static void
game_moved_cb (KsGameView *self)
{
  const KsStep *step = &ks_game_get_current (self->game)->step;

  self->shown_length = -1;
  ks_plan_remove (self->plan, step->before.square, ks_step_get_impact (step));
  if (ks_step_goes_on (step))
    ks_plan_remove (self->plan, step->before.square, ks_step_get_aim (step));
  if (ks_game_is_won (self->game))
    g_array_set_size (self->plan, 0);

  /* A piece that was dropped where its move ends is there already. */
  if (self->is_dragging && ks_square_equal (self->new_mark.to, step->position.square))
    {
      adw_animation_reset (self->animation);
      arrived_cb (self);
      return;
    }

  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (self->animation),
                                    ks_step_get_duration (step));
  adw_animation_play (self->animation);
}

static void
position_changed_cb (KsGameView *self)
{
  const KsTurn *current = ks_game_get_current (self->game);

  if (current->step.number != self->shown_length && self->shown_length >= 0)
    adw_animation_reset (self->animation);
  update_scene (self);
  if (current->step.number == self->shown_length)
    return;

  if (!ks_game_is_won (self->game))
    adw_animation_reset (self->celebration);
  self->shown_length = current->step.number;
  self->cursor = self->pressed = self->new_mark.from = KS_NO_SQUARE;
  self->is_dragging = FALSE;
  ks_camera_reveal (ks_canvas_get_camera (self->canvas), current->step.position.square);
}

static void
animate_cb (double value, gpointer user_data)
{
  gtk_widget_queue_draw (user_data);
}

static AdwAnimation *
new_animation (GtkWidget *canvas, guint duration)
{
  AdwAnimation *animation = adw_timed_animation_new (
      canvas, 0, 1, duration, adw_callback_animation_target_new (animate_cb, canvas, NULL));

  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (animation), ADW_LINEAR);

  return animation;
}

static void
ks_game_view_dispose (GObject *object)
{
  KsGameView *self = KS_GAME_VIEW (object);

  g_clear_object (&self->game);
  g_clear_object (&self->animation);
  g_clear_object (&self->celebration);
  g_clear_pointer (&self->plan, g_array_unref);
  g_clear_pointer (&self->digits, ks_digits_free);

  G_OBJECT_CLASS (ks_game_view_parent_class)->dispose (object);
}

static void
ks_game_view_class_init (KsGameViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ks_game_view_dispose;

  ks_class_add_property (G_OBJECT_CLASS (klass), "uses-keyboard", G_TYPE_BOOLEAN,
                         offsetof (KsGameView, uses_keyboard), G_PARAM_READABLE);
  ks_signal_new (klass, "refused", 1, G_TYPE_STRING);
}

static void
ks_game_view_init (KsGameView *self)
{
  GtkWidget *canvas = g_object_new (KS_TYPE_CANVAS, NULL);

  self->canvas = KS_CANVAS (canvas);
  self->digits = ks_digits_new (PANGO_WEIGHT_BOLD);
  self->plan = g_array_new (FALSE, FALSE, sizeof (KsPlanMark));
  self->animation = new_animation (canvas, 0);
  self->celebration = new_animation (canvas, CELEBRATION_MS);
  ks_connect (self->animation, "done", arrived_cb, self);
  adw_bin_set_child (ADW_BIN (self), canvas);

  g_signal_connect_swapped (canvas, "decorate", G_CALLBACK (decorate_cb), self);
  ks_connect (canvas, "notify::hover", hover_changed_cb, self);
  ks_game_view_attach_input (self);
}

void
ks_game_view_set_game (KsGameView *self, KsGame *game)
{
  if (self->game != NULL)
    g_signal_handlers_disconnect_by_data (self->game, self);

  g_set_object (&self->game, game);
  self->review = (KsReview){ 0 };
  self->shown_length = G_MAXINT;
  g_array_set_size (self->plan, 0);
  if (game == NULL)
    return;

  ks_connect (game, "moved", game_moved_cb, self);
  ks_connect (game, "notify::moves", position_changed_cb, self);
  ks_connect (game, "notify::hint", update_scene, self);
  ks_connect (game, "evaluated", update_scene, self);
  position_changed_cb (self);
  ks_camera_fit_for_play (ks_canvas_get_camera (self->canvas), get_position (self).square);
}

void
ks_game_view_set_review (KsGameView *self, KsReview review)
{
  self->review = review;
  if (self->game != NULL)
    update_scene (self);
}

KsCanvas *
ks_game_view_get_canvas (KsGameView *self)
{
  return self->canvas;
}

gboolean
ks_game_view_uses_keyboard (KsGameView *self)
{
  return self->uses_keyboard;
}

#include "ui/widgets/player/ks-game-view.h"

#include "solver/rules/ks-move.h"
#include "ui/draw/route/ks-play-marks.h"
#include "ui/model/ks-signal.h"
#include "ui/shared/ks-phrases.h"
#include "ui/widgets/board/ks-drawing.h"
#include "ui/widgets/board/ks-keys.h"
#include "ui/widgets/compat/ks-accessible.h"

#include <glib/gi18n-lib.h>

#define STEP_MS 160
#define LONG_STEP_MS 300 /* for a transformation or a shot */

struct _KsGameView
{
  AdwBin parent_instance;

  KsCanvas *canvas;
  KsDigits *digits;
  AdwAnimation *animation;

  KsGame *game;
  KsReview review;
  int shown_moves;
  KsSquare cursor;  /* KS_NO_SQUARE until the arrow keys call for it */
  KsSquare pressed; /* where a click is under way, or KS_NO_SQUARE */
  gboolean is_dragging;
  KsPoint dragged_to;
};

G_DEFINE_FINAL_TYPE (KsGameView, ks_game_view, ADW_TYPE_BIN)

static guint refused_signal;

static gboolean
takes_moves (KsGameView *self)
{
  return self->game != NULL && !self->review.is_on && !ks_game_is_won (self->game);
}

static KsPosition
get_position (KsGameView *self)
{
  return ks_game_get_current (self->game)->step.position;
}

static void
update_scene (KsGameView *self)
{
  const KsAnswer *answer = NULL;
  KsScene scene = { .board = ks_game_get_current (self->game)->board,
                    .hides_piece = TRUE,
                    .is_won = ks_game_is_won (self->game) };

  if (self->review.is_on)
    scene = (KsScene){ .board = ks_game_get_turn (self->game, 0)->board,
                       .route = ks_game_get_route (self->game),
                       .step = self->review.step };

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
    scene.step = MIN (scene.step, ks_route_get_moves (scene.route));

  ks_canvas_set_scene (self->canvas, &scene);
  if (self->review.is_on && scene.route != NULL)
    ks_camera_reveal (ks_canvas_get_camera (self->canvas),
                      ks_route_get_step (scene.route, scene.step).position.square);
}

static void
draw_review (KsGameView *self, const KsDrawContext *context)
{
  KsReview review = self->review;
  const KsRoute *other = review.follows_optimum ? ks_game_get_route (self->game)
                                                : ks_game_get_optimum (self->game)->route;

  if (other != NULL)
    ks_draw_other_route (context, other, review.step);
  if (!review.follows_optimum && review.step > 0 && review.step <= ks_game_get_moves (self->game) &&
      ks_game_get_cost (self->game, review.step) > 0)
    ks_draw_hint (context, &ks_game_get_turn (self->game, review.step - 1)->best);
}

static void
draw_position (KsGameView *self, const KsDrawContext *context)
{
  const KsTurn *current = ks_game_get_current (self->game);
  const KsStep *step = &current->step;
  gboolean is_moving = adw_animation_get_state (self->animation) == ADW_ANIMATION_PLAYING;
  KsHint hint = ks_game_get_hint (self->game);

  if (takes_moves (self) && !is_moving && hint != KS_HINT_ROUTE)
    ks_draw_targets (context, step->position,
                     ks_rules_moves_straight (context->board->rules) ? NULL : self->digits);
  if (hint == KS_HINT_MOVE && current->remaining > 0)
    ks_draw_hint (context, &current->best);
  if (ks_square_exists (self->cursor))
    ks_draw_frame (context, ks_area_spanning (self->cursor, self->cursor), FALSE);

  if (self->is_dragging)
    ks_draw_piece_at (context, step->position.form, step->action.offset, self->dragged_to, 1.1);
  else
    ks_draw_step (context, step, ks_game_get_turn (self->game, MAX (step->number - 1, 0))->board,
                  is_moving ? adw_animation_get_value (self->animation) : 1);
}

static void
decorate_cb (KsGameView *self, cairo_t *cr)
{
  KsDrawContext context = { cr, ks_canvas_get_viewport (self->canvas), ks_get_theme (), NULL };

  if (self->game == NULL)
    return;

  context.board = ks_game_get_current (self->game)->board;
  if (self->review.is_on)
    draw_review (self, &context);
  else
    draw_position (self, &context);
}

/* The move has been made already, so input never waits for this. */
static void
game_moved_cb (KsGameView *self)
{
  const KsStep *step = &ks_game_get_current (self->game)->step;
  gboolean is_long = ks_step_transforms (step) || step->action.kind == KS_ACTION_FIRE;

  self->shown_moves = -1;
  if (self->is_dragging)
    return;

  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (self->animation),
                                    is_long ? LONG_STEP_MS : STEP_MS);
  adw_animation_play (self->animation);
}

static void
position_changed_cb (KsGameView *self)
{
  const KsTurn *current = ks_game_get_current (self->game);

  update_scene (self);
  if (current->step.number == self->shown_moves)
    return;

  if (self->shown_moves >= 0)
    adw_animation_reset (self->animation);
  self->shown_moves = current->step.number;
  self->cursor = self->pressed = KS_NO_SQUARE;
  self->is_dragging = FALSE;
  ks_camera_reveal (ks_canvas_get_camera (self->canvas), current->step.position.square);
}

static void
play (KsGameView *self, KsAction action, const char *refusal)
{
  if (refusal == NULL)
    refusal = ks_game_play (self->game, action);
  if (refusal != NULL)
    g_signal_emit (self, refused_signal, 0, refusal);
}

static void
play_at (KsGameView *self, KsSquare square, gboolean fires)
{
  KsAction action;
  const char *refusal =
      ks_aim (ks_game_get_current (self->game)->board, get_position (self), square, fires, &action);

  play (self, action, refusal);
}

static void
dragged_cb (KsGameView *self, const KsPointer *pointer)
{
  self->dragged_to = (KsPoint){ pointer->x, pointer->y };
  if (self->is_dragging)
    gtk_widget_queue_draw (GTK_WIDGET (self->canvas));
}

static void
pressed_cb (KsGameView *self, const KsPointer *pointer)
{
  if (!takes_moves (self) ||
      !ks_board_has_square (ks_game_get_current (self->game)->board, pointer->square))
    return;

  self->is_dragging = ks_square_equal (pointer->square, get_position (self).square);
  self->pressed = pointer->square;
  dragged_cb (self, pointer);
}

static void
drop_piece_cb (KsGameView *self)
{
  self->pressed = KS_NO_SQUARE;
  self->is_dragging = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (self->canvas));
}

/* Not on the press, which may be the first finger of a pinch. */
static void
released_cb (KsGameView *self, const KsPointer *pointer)
{
  gboolean has_moved = !ks_square_equal (pointer->square, self->pressed);

  if (ks_square_exists (self->pressed) && takes_moves (self) && has_moved == self->is_dragging)
    play_at (self, pointer->square, pointer->is_secondary && !self->is_dragging);

  drop_piece_cb (self);
}

static void
move_cursor (KsGameView *self, KsOffset direction)
{
  const KsBoard *board = ks_game_get_current (self->game)->board;
  KsSquare from = ks_square_exists (self->cursor) ? self->cursor : get_position (self).square;
  KsSquare to = ks_square_add (from, direction);
  g_autofree char *description = NULL;

  self->cursor = ks_board_has_square (board, to) ? to : from;
  description = ks_phrase_square (board, self->cursor);
  ks_widget_announce (GTK_WIDGET (self->canvas), (const char *[]){ description }, 1);
  ks_camera_reveal (ks_canvas_get_camera (self->canvas), self->cursor);
  gtk_widget_queue_draw (GTK_WIDGET (self->canvas));
}

static gboolean
key_pressed_cb (KsGameView *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  KsOffset direction = ks_key_get_direction (keyval, modifiers);
  gboolean is_arrow = direction.rows != 0 || direction.columns != 0;

  if (self->game == NULL || modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return GDK_EVENT_PROPAGATE;

  if (!takes_moves (self))
    {
      if (is_arrow && self->review.is_on)
        gtk_widget_activate_action (GTK_WIDGET (self), "win.review-step", "i",
                                    direction.rows + direction.columns);
      return is_arrow;
    }

  if (is_arrow && ks_rules_moves_straight (ks_game_get_current (self->game)->board->rules))
    play (self,
          (KsAction){ modifiers & GDK_SHIFT_MASK ? KS_ACTION_FIRE : KS_ACTION_MOVE, direction },
          NULL);
  else if (is_arrow)
    move_cursor (self, direction);
  else if (ks_key_confirms (keyval) && ks_square_exists (self->cursor))
    play_at (self, self->cursor, FALSE);
  else
    return GDK_EVENT_PROPAGATE;

  return GDK_EVENT_STOP;
}

static void
animate_cb (double value, gpointer user_data)
{
  gtk_widget_queue_draw (user_data);
}

static void
ks_game_view_dispose (GObject *object)
{
  KsGameView *self = KS_GAME_VIEW (object);

  g_clear_object (&self->animation);
  g_clear_object (&self->game);
  g_clear_pointer (&self->digits, ks_digits_free);

  G_OBJECT_CLASS (ks_game_view_parent_class)->dispose (object);
}

static void
ks_game_view_class_init (KsGameViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ks_game_view_dispose;

  refused_signal = ks_signal_new (klass, "refused", 1, G_TYPE_STRING);
}

static void
ks_game_view_init (KsGameView *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkWidget *canvas = g_object_new (KS_TYPE_CANVAS, NULL);

  self->canvas = KS_CANVAS (canvas);
  self->digits = ks_digits_new (PANGO_WEIGHT_BOLD);
  self->animation = adw_timed_animation_new (
      canvas, 0, 1, STEP_MS, adw_callback_animation_target_new (animate_cb, canvas, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->animation), ADW_LINEAR);
  adw_bin_set_child (ADW_BIN (self), canvas);

  g_signal_connect_swapped (canvas, "decorate", G_CALLBACK (decorate_cb), self);
  g_signal_connect_swapped (canvas, "pressed", G_CALLBACK (pressed_cb), self);
  g_signal_connect_swapped (canvas, "dragged", G_CALLBACK (dragged_cb), self);
  g_signal_connect_swapped (canvas, "released", G_CALLBACK (released_cb), self);
  g_signal_connect_swapped (canvas, "cancelled", G_CALLBACK (drop_piece_cb), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self);
  gtk_widget_add_controller (canvas, keys);
}

void
ks_game_view_set_game (KsGameView *self, KsGame *game)
{
  if (self->game != NULL)
    g_signal_handlers_disconnect_by_data (self->game, self);

  g_set_object (&self->game, game);
  self->review = (KsReview){ 0 };
  self->shown_moves = G_MAXINT;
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

void
ks_game_view_announce (KsGameView *self, const KsComment *comment)
{
  const KsTurn *current = ks_game_get_current (self->game);
  g_autofree char *action = ks_phrase_action (&current->step);
  g_autofree char *form = ks_phrase_form (current->board->rules, &current->step);
  g_autofree char *score = ks_phrase_score (self->game);
  const char *sentences[] = { action, form, score, comment->headline, comment->detail };

  ks_widget_announce (GTK_WIDGET (self->canvas), sentences, G_N_ELEMENTS (sentences));
}

void
ks_game_view_play_key (KsGameView *self, int key)
{
  const KsFormInfo *form;

  if (!takes_moves (self))
    return;

  form = &ks_game_get_current (self->game)->board->rules->forms[get_position (self).form];
  if (key >= 1 && key <= form->n_moves)
    play (self, (KsAction){ KS_ACTION_MOVE, form->moves[key - 1] }, NULL);
  else
    g_signal_emit (self, refused_signal, 0, _ ("No marked square has that number"));
}

/* What the pointer and the keys do on the board of a game. */

#include "ui/widgets/player/ks-game-view-private.h"

#include "solver/rules/ks-move.h"
#include "ui/model/ks-property.h"
#include "ui/model/ks-signal.h"
#include "ui/model/play/ks-commentary.h"
#include "ui/widgets/board/ks-keys.h"
#include "ui/widgets/compat/ks-accessible.h"

#include <glib/gi18n-lib.h>

/* Returns whether there was anything to clear. */
static gboolean
clear_plan (KsGameView *self)
{
  gboolean had_marks = self->plan->len > 0;

  g_array_set_size (self->plan, 0);
  gtk_widget_queue_draw (GTK_WIDGET (self->canvas));

  return had_marks;
}

static void
play (KsGameView *self, KsAction action, const char *refusal)
{
  g_autofree char *reason = NULL;

  if (refusal == NULL)
    refusal = ks_game_play (self->game, action);
  if (refusal == NULL)
    return;

  reason = ks_phrase_refusal (self->game, action.offset, refusal, self->uses_keyboard);
  g_signal_emit_by_name (self, "refused", reason);
}

static void
play_at (KsGameView *self, KsSquare square, gboolean fires)
{
  KsAction action;
  const char *refusal = ks_game_aim (self->game, square, fires, &action);

  if (refusal != NULL)
    action = (KsAction){ KS_ACTION_MOVE, ks_offset_between (get_position (self).square, square) };

  /* A click that is no move is how a plan is wiped, so it needs no telling off. */
  if (refusal == NULL || self->is_dragging || !clear_plan (self))
    play (self, action, refusal);
}

static void
dragged_cb (KsGameView *self, const KsPointer *pointer)
{
  self->dragged_to = (KsPoint){ pointer->x, pointer->y };
  self->new_mark.to = pointer->square;
  self->new_mark.is_warning = (pointer->modifiers & (GDK_SHIFT_MASK | GDK_CONTROL_MASK)) != 0;
  if (self->is_dragging || ks_square_exists (self->new_mark.from))
    gtk_widget_queue_draw (GTK_WIDGET (self->canvas));
}

static void
pressed_cb (KsGameView *self, const KsPointer *pointer)
{
  if (!takes_moves (self))
    return;

  if (!ks_board_has_square (ks_game_get_current (self->game)->board, pointer->square))
    {
      if (!pointer->is_secondary)
        clear_plan (self);
    }
  else if (pointer->is_secondary)
    {
      self->new_mark.from = pointer->square;
    }
  else
    {
      self->is_dragging = ks_square_equal (pointer->square, get_position (self).square);
      self->pressed = pointer->square;
    }
  dragged_cb (self, pointer);
}

static void
end_press_cb (KsGameView *self)
{
  self->pressed = self->new_mark.from = KS_NO_SQUARE;
  self->is_dragging = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (self->canvas));
}

/* Not on the press, which may be the first finger of a pinch. */
static void
released_cb (KsGameView *self, const KsPointer *pointer)
{
  gboolean has_moved = !ks_square_equal (pointer->square, self->pressed);
  const KsBoard *board = takes_moves (self) ? ks_game_get_current (self->game)->board : NULL;

  dragged_cb (self, pointer);
  if (board != NULL && ks_square_exists (self->new_mark.from) &&
      ks_board_has_square (board, pointer->square))
    ks_plan_toggle (self->plan, self->new_mark);
  else if (board != NULL && ks_square_exists (self->pressed) && has_moved == self->is_dragging)
    play_at (self, pointer->square, pointer->modifiers & GDK_SHIFT_MASK && !self->is_dragging);

  end_press_cb (self);
}

static void
move_cursor (KsGameView *self, KsOffset direction)
{
  const KsBoard *board = ks_game_get_current (self->game)->board;
  KsSquare from = ks_square_exists (self->cursor) ? self->cursor : get_position (self).square;
  KsSquare to = ks_square_add (from, direction);
  g_auto (KsComment) comment = { 0 };

  self->cursor = ks_board_has_square (board, to) ? to : from;
  comment = ks_comment_on_square (self->game, self->cursor);
  ks_widget_announce (GTK_WIDGET (self->canvas),
                      (const char *[]){ comment.headline, comment.detail }, 2);
  ks_camera_reveal (ks_canvas_get_camera (self->canvas), self->cursor);
  gtk_widget_queue_draw (GTK_WIDGET (self->canvas));
}

/* Gives the arrows back to a piece that steps with them. Returns whether it did. */
static gboolean
drop_cursor (KsGameView *self)
{
  if (!takes_keys (self, KS_KEYS_ARROWS) || !ks_square_exists (self->cursor))
    return FALSE;

  self->cursor = KS_NO_SQUARE;
  gtk_widget_queue_draw (GTK_WIDGET (self->canvas));

  return TRUE;
}

/* Otherwise they move the cursor. Shift calls it up, unless that fires. */
static gboolean
arrows_play (KsGameView *self, GdkModifierType modifiers)
{
  return takes_keys (self, KS_KEYS_ARROWS) && !ks_square_exists (self->cursor) &&
         (!(modifiers & GDK_SHIFT_MASK) ||
          ks_game_get_current (self->game)->board->rules->can_fire);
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
      if (self->review.is_on && direction.columns != 0)
        gtk_widget_activate_action (GTK_WIDGET (self), "win.review-step", "i", direction.columns);
      if (self->review.is_on && direction.rows != 0)
        gtk_widget_activate_action (
            GTK_WIDGET (self), direction.rows > 0 ? "win.next-mistake" : "win.previous-mistake",
            NULL);
      return is_arrow;
    }

  if (keyval == GDK_KEY_Escape)
    return drop_cursor (self) || clear_plan (self);

  if (is_arrow && arrows_play (self, modifiers))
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
set_uses_keyboard (KsGameView *self, gboolean uses_keyboard)
{
  ks_object_update (G_OBJECT (self), "uses-keyboard", uses_keyboard, NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self->canvas));
}

static gboolean
window_key_cb (KsGameView *self, guint keyval, guint keycode, GdkModifierType modifiers,
               GtkEventController *controller)
{
  gboolean is_shown = gtk_widget_get_mapped (GTK_WIDGET (self));

  /* Those who play with the pointer also undo and zoom with Ctrl, and wipe a plan with Escape. */
  if (self->uses_keyboard ||
      gdk_key_event_is_modifier (gtk_event_controller_get_current_event (controller)) ||
      (is_shown && (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK) || keyval == GDK_KEY_Escape)))
    return GDK_EVENT_PROPAGATE;

  set_uses_keyboard (self, TRUE);

  if (!is_shown || !takes_keys (self, KS_KEYS_NUMBERS) || ks_key_get_digit (keyval, keycode) <= 0)
    return GDK_EVENT_PROPAGATE;

  /* The first number only shows the keys, as the player cannot know which move it is. */
  g_signal_emit_by_name (self, "refused", _ ("Each move now shows its number: press one"));
  return GDK_EVENT_STOP;
}

static void
window_click_cb (KsGameView *self)
{
  set_uses_keyboard (self, FALSE);
}

/* The whole window is watched, so that a game opened by keys shows its keys from the start. */
static void
watch_window_cb (KsGameView *self)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self)));
  GtkEventController *keys;
  GtkEventController *click;

  if (window == NULL)
    return;

  keys = gtk_event_controller_key_new ();
  ks_connect (keys, "key-pressed", window_key_cb, self);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (window, keys);

  click = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());
  ks_connect (click, "pressed", window_click_cb, self);
  gtk_event_controller_set_propagation_phase (click, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (window, click);
}

void
ks_game_view_attach_input (KsGameView *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  ks_connect (self->canvas, "pressed", pressed_cb, self);
  ks_connect (self->canvas, "dragged", dragged_cb, self);
  ks_connect (self->canvas, "released", released_cb, self);
  ks_connect (self->canvas, "cancelled", end_press_cb, self);
  ks_connect (keys, "key-pressed", key_pressed_cb, self);
  gtk_widget_add_controller (GTK_WIDGET (self->canvas), keys);
  g_signal_connect (self, "notify::root", G_CALLBACK (watch_window_cb), NULL);
}

static void
play_numbered (KsGameView *self, const KsOffset *offsets, int count, int number)
{
  if (number >= 1 && number <= count)
    play (self, (KsAction){ KS_ACTION_MOVE, offsets[number - 1] }, NULL);
  else
    g_signal_emit_by_name (self, "refused", _ ("No marked square has that number"));
}

void
ks_game_view_play_move (KsGameView *self, int number)
{
  const KsFormInfo *form;

  if (!takes_moves (self))
    return;

  form = &ks_game_get_current (self->game)->board->rules->forms[get_position (self).form];
  play_numbered (self, form->moves, form->n_moves, number);
}

void
ks_game_view_play_key (KsGameView *self, int key)
{
  KsOffset offsets[KS_N_MOVE_KEYS];

  if (takes_keys (self, KS_KEYS_NUMBERS))
    play_numbered (self, offsets, ks_game_list_keyed_moves (self->game, offsets), key);
  else if (key != 1 || !takes_moves (self) || ks_game_get_hint (self->game) < KS_HINT_MOVE)
    ks_game_view_play_move (self, key);
  else if (ks_game_get_current (self->game)->remaining > 0)
    play (self, ks_game_get_current (self->game)->best[0].action, NULL);
}

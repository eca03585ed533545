#include "ui/widgets/steps/ks-step-slider.h"

#include "ui/model/ks-playback.h"
#include "ui/model/ks-property.h"
#include "ui/model/ks-signal.h"
#include "ui/shared/ks-phrases.h"
#include "ui/shared/ks-step-phrases.h"
#include "ui/widgets/common/ks-actions.h"
#include "ui/widgets/common/ks-settings.h"
#include "ui/widgets/common/ks-widget-utils.h"
#include "ui/widgets/compat/ks-accessible.h"
#include "ui/widgets/steps/ks-held-items.h"

#include <glib/gi18n-lib.h>

#define MOST_ITEMS_BESIDE_FORM 2

struct _KsStepSlider
{
  GtkBox parent_instance;

  GtkAdjustment *adjustment;
  GtkWidget *play_button;
  GtkLabel *speed_label;
  GtkWidget *previous_button;
  GtkWidget *next_button;
  GtkWidget *scale;
  GtkLabel *step_label;
  GtkWidget *piece_line;
  KsHeldItems *items;
  GtkLabel *form_label;

  KsRoute *route;
  KsCanvas *canvas;
  KsPlayhead playhead;
  KsSquare pointed;

  gboolean is_playing;
  KsPlayback playback;
  guint speed; /* in percent */
  guint tick_id;
  gint64 ticked_at;
};

G_DEFINE_FINAL_TYPE (KsStepSlider, ks_step_slider, GTK_TYPE_BOX)

static void
show_playhead (KsStepSlider *self)
{
  if (self->canvas != NULL)
    ks_canvas_set_playhead (self->canvas, self->route, self->playhead);
}

static void
set_playing (KsStepSlider *self, gboolean is_playing)
{
  const char *name = is_playing ? _ ("Pause") : _ ("Play Route");

  gtk_button_set_icon_name (GTK_BUTTON (self->play_button), is_playing
                                                                ? "media-playback-pause-symbolic"
                                                                : "media-playback-start-symbolic");
  gtk_widget_set_tooltip_text (self->play_button, name);
  ks_widget_set_accessible_name (self->play_button, name);
  ks_object_update (G_OBJECT (self), "playing", is_playing, NULL);
}

static void
stop (KsStepSlider *self)
{
  if (!self->is_playing)
    return;

  gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->tick_id);
  self->playhead.progress = 0;
  show_playhead (self);
  set_playing (self, FALSE);
}

static gboolean
tick_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  KsStepSlider *self = KS_STEP_SLIDER (widget);
  gint64 now = gdk_frame_clock_get_frame_time (clock);
  double seconds = (double) (now - (self->ticked_at ?: now)) / G_USEC_PER_SEC;
  gboolean goes_on = ks_playback_advance (&self->playback, seconds, self->speed,
                                          ks_route_get_length (self->route));
  double progress =
      adw_get_enable_animations (widget) ? ks_playback_get_progress (&self->playback) : 0;

  self->ticked_at = now;
  if (progress != self->playhead.progress)
    {
      self->playhead.progress = progress;
      show_playhead (self);
    }
  gtk_adjustment_set_value (self->adjustment, self->playback.step);
  if (!goes_on)
    stop (self);

  return G_SOURCE_CONTINUE;
}

/* Every slider of a window hears the action, and the one on screen obeys. */
static void
play_cb (KsStepSlider *self)
{
  if (self->is_playing || self->route == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    {
      stop (self);
      return;
    }

  if (ks_step_slider_get_step (self) == ks_route_get_length (self->route))
    gtk_adjustment_set_value (self->adjustment, 0);

  self->playback = (KsPlayback){ .step = ks_step_slider_get_step (self) };
  self->ticked_at = 0;
  self->tick_id = gtk_widget_add_tick_callback (GTK_WIDGET (self), tick_cb, NULL, NULL);
  set_playing (self, TRUE);
}

static void
change_speed_cb (GSimpleAction *action, GVariant *direction, gpointer user_data)
{
  guint speed = g_settings_get_uint (ks_get_settings (), "route-speed");

  g_settings_set_uint (ks_get_settings (), "route-speed",
                       ks_playback_change_speed (speed, g_variant_get_int32 (direction)));
}

static void
settings_changed_cb (KsStepSlider *self)
{
  self->speed = g_settings_get_uint (ks_get_settings (), "route-speed");
  ks_label_take_text (self->speed_label, self->speed == 50
                                             ? g_strdup ("½×")
                                             : g_strdup_printf ("%g×", self->speed / 100.0));
  self->playhead.is_followed = !g_settings_get_boolean (ks_get_settings (), "whole-route");
  show_playhead (self);
}

static void
square_hovered_cb (KsStepSlider *self)
{
  ks_step_slider_point_at (self, ks_canvas_get_hover (self->canvas));
}

static void
row_pointed_cb (KsStepSlider *self, int number)
{
  self->pointed = KS_NO_SQUARE;
  self->playhead.pointed[0] = number;
  self->playhead.n_pointed =
      self->route != NULL && number >= 0 && number <= ks_route_get_length (self->route);
  show_playhead (self);
}

static void
find_pointed_visits (KsStepSlider *self)
{
  self->playhead.n_pointed = self->route != NULL && ks_square_exists (self->pointed)
                                 ? ks_route_find_visits (self->route, self->pointed,
                                                         self->playhead.pointed, KS_MAX_POINTED)
                                 : 0;
}

/* As on the board and in the list, a step has the number of the moves that are made by then. */
static char *
phrase_number (const KsRoute *route, const KsStep *step)
{
  if (step->number == 0)
    return g_strdup (_ ("At the start"));
  if (ks_route_get_moves (route) == ks_route_get_length (route))
    return g_strdup_printf (_ ("Step %d"), step->number);

  /* Translators: how many moves are made so far, where some steps count as several. */
  return g_strdup_printf (_ ("Move %d"), step->moves);
}

/* The shot, or the form. */
static char *
phrase_piece (const KsRules *rules, const KsStep *step)
{
  return step->action.kind == KS_ACTION_FIRE ? ks_phrase_action (step)
                                             : ks_phrase_piece (rules, step->position.form);
}

/* All that the labels have no room for. */
static void
describe_step (KsStepSlider *self, const KsRules *rules, const KsStep *step)
{
  g_autofree char *events = ks_step_slider_describe (self);
  g_autofree char *items = ks_phrase_items (rules, step->position);
  g_autofree char *piece = g_strjoin (" · ", gtk_label_get_text (self->form_label), items, NULL);
  g_autofree char *tooltip = g_strjoin ("\n", piece, events, NULL);
  g_autofree char *spoken =
      g_strjoin (" · ", gtk_label_get_text (self->step_label), piece, events, NULL);

  gtk_widget_set_tooltip_text (self->piece_line, tooltip);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->scale), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  spoken, -1);
}

/* There is little room, so the form, which the board shows too, gives way to several items. */
static void
show_piece (KsStepSlider *self, const KsRules *rules, const KsStep *step)
{
  int n_held = ks_held_items_show (self->items, rules, step->position);

  ks_label_take_text (self->form_label, phrase_piece (rules, step));
  gtk_widget_set_visible (GTK_WIDGET (self->form_label), n_held <= MOST_ITEMS_BESIDE_FORM);
  describe_step (self, rules, step);
}

static void
update_cb (KsStepSlider *self)
{
  KsStep step;

  /* Whoever chooses a step takes over from the playback. */
  if (ks_step_slider_get_step (self) != self->playback.step)
    stop (self);

  gtk_widget_set_sensitive (GTK_WIDGET (self), self->route != NULL);
  if (self->route == NULL)
    {
      ks_label_take_text (self->step_label, NULL);
      ks_label_take_text (self->form_label, NULL);
      ks_held_items_show (self->items, NULL, (KsPosition){ 0 });
      return;
    }

  step = ks_route_get_step (self->route, ks_step_slider_get_step (self));
  gtk_widget_set_sensitive (self->previous_button, step.number > 0);
  gtk_widget_set_sensitive (self->next_button, step.number < ks_route_get_length (self->route));
  ks_label_take_text (self->step_label, phrase_number (self->route, &step));
  show_piece (self, ks_route_get_rules (self->route), &step);
}

static void
previous_cb (KsStepSlider *self)
{
  ks_step_slider_advance (self, -1);
}

static void
next_cb (KsStepSlider *self)
{
  ks_step_slider_advance (self, 1);
}

static void
ks_step_slider_finalize (GObject *object)
{
  ks_route_set (&KS_STEP_SLIDER (object)->route, NULL);
  g_clear_weak_pointer (&KS_STEP_SLIDER (object)->canvas);

  G_OBJECT_CLASS (ks_step_slider_parent_class)->finalize (object);
}

static void
ks_step_slider_class_init (KsStepSliderClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ks_step_slider_finalize;

  ks_class_add_property (G_OBJECT_CLASS (klass), "playing", G_TYPE_BOOLEAN,
                         offsetof (KsStepSlider, is_playing), G_PARAM_READABLE);

  g_type_ensure (KS_TYPE_HELD_ITEMS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               KS_RESOURCE ("steps/ks-step-slider.ui"));
  gtk_widget_class_bind_template_child (widget_class, KsStepSlider, adjustment);
  gtk_widget_class_bind_template_child (widget_class, KsStepSlider, play_button);
  gtk_widget_class_bind_template_child (widget_class, KsStepSlider, speed_label);
  gtk_widget_class_bind_template_child (widget_class, KsStepSlider, previous_button);
  gtk_widget_class_bind_template_child (widget_class, KsStepSlider, next_button);
  gtk_widget_class_bind_template_child (widget_class, KsStepSlider, scale);
  gtk_widget_class_bind_template_child (widget_class, KsStepSlider, step_label);
  gtk_widget_class_bind_template_child (widget_class, KsStepSlider, piece_line);
  gtk_widget_class_bind_template_child (widget_class, KsStepSlider, items);
  gtk_widget_class_bind_template_child (widget_class, KsStepSlider, form_label);
  gtk_widget_class_bind_template_callback (widget_class, update_cb);
  gtk_widget_class_bind_template_callback (widget_class, previous_cb);
  gtk_widget_class_bind_template_callback (widget_class, next_cb);
}

static void
ks_step_slider_init (KsStepSlider *self)
{
  self->pointed = KS_NO_SQUARE;
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect (self, "unmap", G_CALLBACK (stop), NULL);
  set_playing (self, FALSE);
  update_cb (self);
}

static void
add_actions (GActionMap *actions)
{
  static const GActionEntry entries[] = {
    { .name = "play-route" },
    { .name = "change-route-speed", .activate = change_speed_cb, .parameter_type = "i" },
  };
  g_autoptr (GAction) speed = g_settings_create_action (ks_get_settings (), "route-speed");
  g_autoptr (GAction) whole = g_settings_create_action (ks_get_settings (), "whole-route");

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), NULL);
  g_action_map_add_action (actions, speed);
  g_action_map_add_action (actions, whole);
}

void
ks_step_slider_connect (KsStepSlider *self, KsCanvas *canvas, KsStepList *list)
{
  GActionMap *actions = ks_widget_get_actions (GTK_WIDGET (self));

  if (g_action_map_lookup_action (actions, "play-route") == NULL)
    add_actions (actions);

  g_set_weak_pointer (&self->canvas, canvas);
  ks_step_list_follow (list, self->adjustment);
  ks_connect (g_action_map_lookup_action (actions, "play-route"), "activate", play_cb, self);
  ks_connect (canvas, "notify::hover", square_hovered_cb, self);
  ks_connect (list, "pointed", row_pointed_cb, self);
  ks_connect (ks_get_settings (), "changed::route-speed", settings_changed_cb, self);
  ks_connect (ks_get_settings (), "changed::whole-route", settings_changed_cb, self);
  settings_changed_cb (self);
}

void
ks_step_slider_point_at (KsStepSlider *self, KsSquare square)
{
  int n_before = self->playhead.n_pointed;

  if (ks_square_equal (square, self->pointed))
    return;

  self->pointed = square;
  find_pointed_visits (self);
  if (n_before > 0 || self->playhead.n_pointed > 0)
    show_playhead (self);
}

void
ks_step_slider_set_route (KsStepSlider *self, const KsRoute *route)
{
  if (route == self->route)
    return;

  stop (self);
  ks_route_set (&self->route, route);
  find_pointed_visits (self);
  show_playhead (self);
  gtk_adjustment_configure (self->adjustment, 0, 0, route != NULL ? ks_route_get_length (route) : 1,
                            1, 10, 0);
  update_cb (self);
}

GtkAdjustment *
ks_step_slider_get_adjustment (KsStepSlider *self)
{
  return self->adjustment;
}

int
ks_step_slider_get_step (KsStepSlider *self)
{
  return (int) gtk_adjustment_get_value (self->adjustment);
}

char *
ks_step_slider_describe (KsStepSlider *self)
{
  KsStep step;

  if (self->route == NULL)
    return NULL;

  step = ks_route_get_step (self->route, ks_step_slider_get_step (self));
  return ks_phrase_step_events (self->route, &step);
}

void
ks_step_slider_advance (KsStepSlider *self, int n_steps)
{
  if (self->route != NULL)
    gtk_adjustment_set_value (self->adjustment, (double) ks_step_slider_get_step (self) + n_steps);
}

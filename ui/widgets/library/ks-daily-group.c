#include "ui/widgets/library/ks-daily-group.h"

#include "ui/model/ks-signal.h"
#include "ui/model/library/ks-generate-task.h"
#include "ui/model/library/ks-library-phrases.h"
#include "ui/widgets/common/ks-widget-utils.h"
#include "ui/widgets/compat/ks-accessible.h"

#include <glib/gi18n-lib.h>

#define N_DAYS 7

/* Between looks at the date. A timer set for midnight would be late after a suspend. */
#define CLOCK_SECONDS 60

typedef struct
{
  GtkWidget *button;
  GtkLabel *heading;
  GtkLabel *date;
} DayButton;

struct _KsDailyGroup
{
  AdwPreferencesGroup parent_instance;

  AdwActionRow *today_row;
  GtkWidget *tick;
  GtkWidget *spinner;
  GtkBox *days;
  GtkWidget *earlier_button;
  GtkWidget *later_button;
  DayButton day_buttons[N_DAYS];

  KsPlaylist *playlist;
  guint days_back; /* from today to the last of the days shown */
  guint clock_source;
};

G_DEFINE_FINAL_TYPE (KsDailyGroup, ks_daily_group, ADW_TYPE_PREFERENCES_GROUP)

/* The weekday, but in an earlier week the first day and the first of a month name their month. */
static char *
phrase_heading (KsDailyGroup *self, KsDay day, gboolean is_first)
{
  g_autoptr (GDateTime) date = ks_day_to_date_time (day);
  gboolean names_month =
      self->days_back > 0 && (is_first || g_date_time_get_day_of_month (date) == 1);

  return g_date_time_format (date, names_month ? "%b" : "%a");
}

static const char *
get_rules_name (KsDay day)
{
  const KsRules *rules = ks_request_daily_puzzle (day).rules;

  return ks_rules_translate (rules, rules->name);
}

static void
update_day (KsDailyGroup *self, int index, KsDay today)
{
  const DayButton *parts = &self->day_buttons[index];
  KsDay day = today - self->days_back - (N_DAYS - 1 - index);
  KsDayState state = ks_progress_get_day_state (ks_playlist_get_progress (self->playlist), day);
  const char *const results[] = {
    [KS_DAY_UNFINISHED] = _ ("Unfinished"), [KS_DAY_SOLVED] = _ ("Solved")
  };
  g_autofree char *id = ks_day_dup_id (day);
  g_autofree char *date = ks_phrase_day (day, today);
  g_autofree char *name = g_strjoin (" · ", date, get_rules_name (day), results[state], NULL);

  ks_label_take_text (parts->heading, phrase_heading (self, day, index == 0));
  ks_label_take_text (parts->date,
                      state == KS_DAY_SOLVED ? g_strdup ("✓") : ks_day_format (day, "%-d"));
  ks_widget_set_css_class (parts->button, "today", day == today);
  ks_widget_set_css_class (parts->button, "unfinished", state == KS_DAY_UNFINISHED);
  ks_widget_set_css_class (parts->button, "solved", state == KS_DAY_SOLVED);
  gtk_widget_set_tooltip_text (parts->button, name);
  ks_widget_set_accessible_name (parts->button, name);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (parts->button), "s", id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (parts->button), "win.play-day");
}

static void
update (KsDailyGroup *self)
{
  KsProgress *progress = ks_playlist_get_progress (self->playlist);
  KsDay today = ks_day_get_today ();
  g_autofree char *date = ks_phrase_day (today, today);
  g_autofree char *streak = ks_phrase_streak (progress, today);
  g_autofree char *subtitle = g_strjoin (" · ", date, get_rules_name (today), streak, NULL);

  adw_action_row_set_subtitle (self->today_row, subtitle);
  gtk_widget_set_visible (self->tick, ks_progress_get_day_state (progress, today) == KS_DAY_SOLVED);
  gtk_widget_set_visible (self->spinner, ks_playlist_get_pending (self->playlist).day != KS_NO_DAY);
  gtk_widget_set_sensitive (self->later_button, self->days_back > 0);
  for (int i = 0; i < N_DAYS; i++)
    update_day (self, i, today);
}

static void
earlier_cb (KsDailyGroup *self)
{
  self->days_back += N_DAYS;
  update (self);
}

static void
later_cb (KsDailyGroup *self)
{
  self->days_back -= N_DAYS;
  if (self->days_back == 0)
    gtk_widget_grab_focus (self->earlier_button);
  update (self);
}

static gboolean
clock_cb (gpointer user_data)
{
  update (user_data);

  return G_SOURCE_CONTINUE;
}

static void
map_cb (KsDailyGroup *self)
{
  update (self);
  self->clock_source = g_timeout_add_seconds (CLOCK_SECONDS, clock_cb, self);
}

static void
unmap_cb (KsDailyGroup *self)
{
  g_clear_handle_id (&self->clock_source, g_source_remove);
}

static void
changed_cb (KsDailyGroup *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    update (self);
}

static void
ks_daily_group_class_init (KsDailyGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               KS_RESOURCE ("library/ks-daily-group.ui"));
  gtk_widget_class_bind_template_child (widget_class, KsDailyGroup, today_row);
  gtk_widget_class_bind_template_child (widget_class, KsDailyGroup, tick);
  gtk_widget_class_bind_template_child (widget_class, KsDailyGroup, spinner);
  gtk_widget_class_bind_template_child (widget_class, KsDailyGroup, days);
  gtk_widget_class_bind_template_child (widget_class, KsDailyGroup, earlier_button);
  gtk_widget_class_bind_template_child (widget_class, KsDailyGroup, later_button);
  gtk_widget_class_bind_template_callback (widget_class, earlier_cb);
  gtk_widget_class_bind_template_callback (widget_class, later_cb);
  gtk_widget_class_bind_template_callback (widget_class, map_cb);
  gtk_widget_class_bind_template_callback (widget_class, unmap_cb);
}

static DayButton
new_day_button (void)
{
  GtkBox *box =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2, NULL);
  DayButton parts = {
    g_object_new (GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, NULL),
    g_object_new (GTK_TYPE_LABEL, "css-classes", (const char *[]){ "caption", "dim-label", NULL },
                  NULL),
    g_object_new (GTK_TYPE_LABEL, "css-classes", (const char *[]){ "date", NULL }, "halign",
                  GTK_ALIGN_CENTER, NULL),
  };

  gtk_box_append (box, GTK_WIDGET (parts.heading));
  gtk_box_append (box, GTK_WIDGET (parts.date));

  return parts;
}

static void
ks_daily_group_init (KsDailyGroup *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (int i = 0; i < N_DAYS; i++)
    {
      self->day_buttons[i] = new_day_button ();
      gtk_box_append (self->days, self->day_buttons[i].button);
    }
}

void
ks_daily_group_set_playlist (KsDailyGroup *self, KsPlaylist *playlist)
{
  self->playlist = playlist;
  ks_connect (playlist, "notify::busy", changed_cb, self);
  ks_connect (ks_playlist_get_progress (playlist), "results-changed", changed_cb, self);
}

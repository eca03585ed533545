#include "ui/widgets/library/ks-endless-row.h"

#include "ui/model/ks-signal.h"
#include "ui/model/library/ks-library-phrases.h"
#include "ui/widgets/common/ks-settings.h"
#include "ui/widgets/common/ks-widget-utils.h"

#include <glib/gi18n-lib.h>

struct _KsEndlessRow
{
  AdwActionRow parent_instance;

  GtkWidget *spinner;
  GMenu *puzzles;
  GMenu *difficulties;

  KsPlaylist *playlist;
};

G_DEFINE_FINAL_TYPE (KsEndlessRow, ks_endless_row, ADW_TYPE_ACTION_ROW)

KsOrigin
ks_endless_row_get_choice (KsEndlessRow *self)
{
  g_autofree char *rules = g_settings_get_string (ks_get_settings (), "endless-rules");
  g_autofree char *difficulty = g_settings_get_string (ks_get_settings (), "endless-difficulty");
  KsOrigin choice = { .rules = ks_rules_find (rules) ?: ks_rules_get (0) };

  ks_difficulty_parse (difficulty, &choice.endless);

  return choice;
}

static void
update_cb (KsEndlessRow *self)
{
  KsOrigin choice = ks_endless_row_get_choice (self);
  g_autofree char *results = NULL;
  g_autofree char *subtitle = NULL;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  results = ks_phrase_origin (choice, ks_playlist_get_progress (self->playlist), KS_NO_DAY);
  subtitle = g_markup_printf_escaped ("%s · %s", _ (choice.rules->name), results);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self), subtitle);
  gtk_widget_set_visible (self->spinner,
                          ks_playlist_get_pending (self->playlist).endless != KS_DIFFICULTY_NONE);
}

static void
ks_endless_row_class_init (KsEndlessRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               KS_RESOURCE ("library/ks-endless-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, KsEndlessRow, spinner);
  gtk_widget_class_bind_template_child (widget_class, KsEndlessRow, puzzles);
  gtk_widget_class_bind_template_child (widget_class, KsEndlessRow, difficulties);
  gtk_widget_class_bind_template_callback (widget_class, update_cb);
}

static void
append_choice (GMenu *menu, const char *label, const char *action, const char *id)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target (item, action, "s", id);
  g_menu_append_item (menu, item);
}

static void
ks_endless_row_init (KsEndlessRow *self)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GAction) rules = g_settings_create_action (ks_get_settings (), "endless-rules");
  g_autoptr (GAction) grade = g_settings_create_action (ks_get_settings (), "endless-difficulty");

  gtk_widget_init_template (GTK_WIDGET (self));

  g_action_map_add_action (G_ACTION_MAP (actions), rules);
  g_action_map_add_action (G_ACTION_MAP (actions), grade);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "settings", G_ACTION_GROUP (actions));
  ks_connect (actions, "action-state-changed", update_cb, self);

  for (int i = 0; i < ks_rules_count (); i++)
    append_choice (self->puzzles, _ (ks_rules_get (i)->name), "settings.endless-rules",
                   ks_rules_get (i)->id);
  for (KsDifficulty difficulty = KS_DIFFICULTY_EASY; difficulty <= KS_DIFFICULTY_EXPERT;
       difficulty++)
    append_choice (self->difficulties, ks_difficulty_get_name (difficulty),
                   "settings.endless-difficulty", ks_difficulty_get_id (difficulty));
}

void
ks_endless_row_set_playlist (KsEndlessRow *self, KsPlaylist *playlist)
{
  self->playlist = playlist;
  ks_connect (playlist, "notify::busy", update_cb, self);
  ks_connect (ks_playlist_get_progress (playlist), "results-changed", update_cb, self);
}

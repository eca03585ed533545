#include "ui/widgets/library/ks-endless-group.h"

#include "solver/rules/ks-shipped-rules.h"
#include "ui/model/ks-signal.h"
#include "ui/model/library/ks-library-phrases.h"
#include "ui/widgets/common/ks-settings.h"
#include "ui/widgets/common/ks-widget-utils.h"
#include "ui/widgets/dialogs/ks-rules-row.h"

struct _KsEndlessGroup
{
  AdwPreferencesGroup parent_instance;

  AdwActionRow *play_row;
  GtkWidget *spinner;
  KsRulesRow *puzzle;
  AdwComboRow *difficulty;

  KsPlaylist *playlist;
};

G_DEFINE_FINAL_TYPE (KsEndlessGroup, ks_endless_group, ADW_TYPE_PREFERENCES_GROUP)

KsOrigin
ks_endless_group_get_choice (KsEndlessGroup *self)
{
  g_autofree char *rules = g_settings_get_string (ks_get_settings (), "endless-rules");
  g_autofree char *difficulty = g_settings_get_string (ks_get_settings (), "endless-difficulty");
  KsOrigin choice = { .rules = ks_shipped_rules_find (rules) ?: ks_rules_get (0) };

  ks_difficulty_parse (difficulty, &choice.endless);

  return choice;
}

static void
update_cb (KsEndlessGroup *self)
{
  KsOrigin choice = ks_endless_group_get_choice (self);
  g_autofree char *results = NULL;
  g_autofree char *subtitle = NULL;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  results = ks_phrase_origin (choice, ks_playlist_get_progress (self->playlist), KS_NO_DAY);
  subtitle = g_markup_escape_text (results, -1);
  adw_action_row_set_subtitle (self->play_row, subtitle);
  gtk_widget_set_visible (self->spinner,
                          ks_playlist_get_pending (self->playlist).endless != KS_DIFFICULTY_NONE);
  ks_rules_row_choose (self->puzzle, choice.rules);
  adw_combo_row_set_selected (self->difficulty, choice.endless - KS_DIFFICULTY_EASY);
}

static void
puzzle_chosen_cb (KsEndlessGroup *self)
{
  const KsRules *rules = ks_rules_row_get_rules (self->puzzle);

  if (rules != ks_endless_group_get_choice (self).rules)
    g_settings_set_string (ks_get_settings (), "endless-rules", rules->id);
}

static void
difficulty_chosen_cb (KsEndlessGroup *self)
{
  KsDifficulty difficulty = KS_DIFFICULTY_EASY + adw_combo_row_get_selected (self->difficulty);

  if (difficulty != ks_endless_group_get_choice (self).endless)
    g_settings_set_string (ks_get_settings (), "endless-difficulty",
                           ks_difficulty_get_id (difficulty));
}

static void
ks_endless_group_class_init (KsEndlessGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (KS_TYPE_RULES_ROW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               KS_RESOURCE ("library/ks-endless-group.ui"));
  gtk_widget_class_bind_template_child (widget_class, KsEndlessGroup, play_row);
  gtk_widget_class_bind_template_child (widget_class, KsEndlessGroup, spinner);
  gtk_widget_class_bind_template_child (widget_class, KsEndlessGroup, puzzle);
  gtk_widget_class_bind_template_child (widget_class, KsEndlessGroup, difficulty);
  gtk_widget_class_bind_template_callback (widget_class, update_cb);
}

static void
ks_endless_group_init (KsEndlessGroup *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (KsDifficulty difficulty = KS_DIFFICULTY_EASY; difficulty <= KS_DIFFICULTY_EXPERT;
       difficulty++)
    ks_combo_row_append (self->difficulty, ks_difficulty_get_name (difficulty));

  /* Only now, because filling a row selects its first item. */
  ks_connect (self->puzzle, "notify::selected", puzzle_chosen_cb, self);
  ks_connect (self->difficulty, "notify::selected", difficulty_chosen_cb, self);
  ks_connect (ks_get_settings (), "changed::endless-rules", update_cb, self);
  ks_connect (ks_get_settings (), "changed::endless-difficulty", update_cb, self);
}

void
ks_endless_group_set_playlist (KsEndlessGroup *self, KsPlaylist *playlist)
{
  self->playlist = playlist;
  ks_connect (playlist, "notify::busy", update_cb, self);
  ks_connect (ks_playlist_get_progress (playlist), "results-changed", update_cb, self);
}

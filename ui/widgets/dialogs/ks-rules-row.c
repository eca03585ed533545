#include "ui/widgets/dialogs/ks-rules-row.h"

#include "solver/rules/ks-shipped-rules.h"
#include "ui/model/library/ks-library-phrases.h"
#include "ui/shared/ks-phrases.h"
#include "ui/widgets/board/ks-swatch.h"
#include "ui/widgets/common/ks-widget-utils.h"
#include "ui/widgets/compat/ks-accessible.h"

#include <glib/gi18n-lib.h>

#define SWATCH_SIDE 22
#define N_TILES_SHOWN 3
#define SUMMARY_CHARS 25

struct _KsRulesRow
{
  AdwComboRow parent_instance;

  const KsRules *user_rules; /* or NULL */
};

G_DEFINE_FINAL_TYPE (KsRulesRow, ks_rules_row, ADW_TYPE_COMBO_ROW)

static const KsRules *
get_rules_at (KsRulesRow *self, guint position)
{
  int index = (int) position - (self->user_rules != NULL);

  return index >= 0 ? ks_shipped_rules_get (index) : self->user_rules;
}

/* Special tiles tell most about the rules, then obstacles, then the goal. */
static int
rank_tile (const KsRules *rules, KsTile tile)
{
  if (ks_tile_is_marker (tile))
    return tile == KS_TILE_GOAL ? 2 : 3;
  if (ks_tile_is_special (&rules->tiles[tile]))
    return 0;

  return rules->tiles[tile].passage != KS_PASSAGE_OPEN ? 1 : 3;
}

/* The piece and three tiles, in a square. */
static GtkWidget *
new_picture (const KsRules *rules)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 2, "column-spacing", 2, "valign",
                                GTK_ALIGN_CENTER, NULL);
  KsSwatch *swatch = ks_swatch_new (SWATCH_SIDE);
  int n_shown = 0;

  ks_swatch_show_form (swatch, rules, 0);
  gtk_grid_attach (grid, GTK_WIDGET (swatch), 0, 0, 1, 1);
  for (int rank = 0; n_shown < N_TILES_SHOWN; rank++)
    for (int i = 0; i < rules->n_tiles && n_shown < N_TILES_SHOWN; i++)
      if (rank_tile (rules, rules->listed_tiles[i]) == rank)
        {
          n_shown++;
          swatch = ks_swatch_new (SWATCH_SIDE);
          ks_swatch_show_tile (swatch, rules, rules->listed_tiles[i]);
          gtk_grid_attach (grid, GTK_WIDGET (swatch), n_shown % 2, n_shown / 2, 1, 1);
        }

  return GTK_WIDGET (grid);
}

static GtkWidget *
new_words (const KsRules *rules)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                              GTK_ALIGN_CENTER, "hexpand", TRUE, NULL);
  g_autofree char *name = ks_phrase_name (rules, rules->name);
  g_autofree char *summary = ks_phrase_idea (rules) ?: g_strdup (_ ("The rules of this board."));

  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", name, "xalign", 0.0, "ellipsize",
                                     PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL));
  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", summary, "xalign", 0.0, "wrap", TRUE,
                                     "width-chars", SUMMARY_CHARS, "max-width-chars", SUMMARY_CHARS,
                                     "css-classes",
                                     (const char *[]){ "caption", "dim-label", NULL }, NULL));

  return GTK_WIDGET (box);
}

static gboolean
selected_to_opacity (GBinding *binding, const GValue *from, GValue *to, gpointer position)
{
  g_value_set_double (to, g_value_get_uint (from) == GPOINTER_TO_UINT (position));

  return TRUE;
}

/* The list's own selection follows the pointer, so the tick follows the row's. */
static GtkWidget *
new_tick (KsRulesRow *self, guint position)
{
  GtkWidget *tick = g_object_new (GTK_TYPE_IMAGE, "icon-name", "ks-check-symbolic",
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  g_object_bind_property_full (self, "selected", tick, "opacity", G_BINDING_SYNC_CREATE,
                               selected_to_opacity, NULL, GUINT_TO_POINTER (position), NULL);

  return tick;
}

static void
bind_cb (KsRulesRow *self, GtkListItem *item)
{
  guint position = gtk_list_item_get_position (item);
  GtkBox *box =
      g_object_new (GTK_TYPE_BOX, "spacing", 12, "margin-top", 4, "margin-bottom", 4, NULL);

  gtk_box_append (box, new_picture (get_rules_at (self, position)));
  gtk_box_append (box, new_words (get_rules_at (self, position)));
  gtk_box_append (box, new_tick (self, position));
  gtk_list_item_set_child (item, GTK_WIDGET (box));
  ks_widget_name_list_item (GTK_WIDGET (box));
}

static void
list_rules (KsRulesRow *self)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  for (int i = 0; i < ks_shipped_rules_count () + (self->user_rules != NULL); i++)
    gtk_string_list_take (names,
                          ks_phrase_name (get_rules_at (self, i), get_rules_at (self, i)->name));
  adw_combo_row_set_model (ADW_COMBO_ROW (self), G_LIST_MODEL (names));
}

static void
ks_rules_row_class_init (KsRulesRowClass *klass)
{
}

static void
ks_rules_row_init (KsRulesRow *self)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();

  g_signal_connect_swapped (factory, "bind", G_CALLBACK (bind_cb), self);
  adw_combo_row_set_list_factory (ADW_COMBO_ROW (self), factory);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self), _ ("Puzzle"));
  list_rules (self);
}

void
ks_rules_row_choose (KsRulesRow *self, const KsRules *rules)
{
  int index = ks_shipped_rules_get_index (rules);

  if (index < 0)
    {
      self->user_rules = rules;
      list_rules (self);
    }

  adw_combo_row_set_selected (ADW_COMBO_ROW (self), index + (self->user_rules != NULL));
}

const KsRules *
ks_rules_row_get_rules (KsRulesRow *self)
{
  return get_rules_at (self, adw_combo_row_get_selected (ADW_COMBO_ROW (self)));
}

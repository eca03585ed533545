#include "ui/widgets/player/ks-rules-legend.h"

#include "ui/shared/ks-phrases.h"
#include "ui/shared/ks-rule-phrases.h"
#include "ui/widgets/board/ks-swatch.h"
#include "ui/widgets/common/ks-widget-utils.h"

#define PICTURE_SIZE 32
#define SPACING 9

/* Frees @text. */
static GtkWidget *
new_label (char *text, const char *style_class)
{
  GtkLabel *label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                  "xalign", 0.0, "max-width-chars", 20, "css-classes",
                                  (const char *[]){ style_class, NULL }, NULL);

  ks_label_take_text (label, text);

  return GTK_WIDGET (label);
}

/* Frees @name and @rule. */
static void
add_entry (GtkBox *legend, GtkWidget *picture, char *name, char *rule)
{
  GtkBox *entry = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, SPACING));
  GtkBox *words = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                                TRUE, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_box_append (words, new_label (name, "caption-heading"));
  gtk_box_append (words, new_label (rule, "caption"));
  gtk_widget_set_valign (picture, GTK_ALIGN_START);
  gtk_box_append (entry, picture);
  gtk_box_append (entry, GTK_WIDGET (words));
  gtk_box_append (legend, GTK_WIDGET (entry));
}

static void
add_piece (GtkBox *legend, const KsRules *rules, int form)
{
  KsSwatch *picture = ks_swatch_new (PICTURE_SIZE);

  ks_swatch_show_form (picture, rules, form);
  add_entry (legend, GTK_WIDGET (picture), ks_phrase_name (rules, rules->forms[form].name),
             ks_phrase_piece_rule (rules, form));
}

static void
add_item (GtkBox *legend, const KsRules *rules, int item)
{
  KsSwatch *picture = ks_swatch_new (PICTURE_SIZE);

  ks_swatch_show_item (picture, rules, item);
  add_entry (legend, GTK_WIDGET (picture), ks_phrase_name (rules, rules->items[item].name),
             ks_phrase_item_rule (rules, item));
}

static void
add_tile (GtkBox *legend, const KsRules *rules, KsTile tile)
{
  const KsTileInfo *info = &rules->tiles[tile];
  KsSwatch *picture;

  /* Plain ground and a bare start need no explaining. */
  if (!ks_tile_is_special (info) && (tile == KS_TILE_START || ks_tile_has (info, KS_WORD_PLAIN)))
    return;

  picture = ks_swatch_new (PICTURE_SIZE);
  ks_swatch_show_tile (picture, rules, tile);
  add_entry (legend, GTK_WIDGET (picture), ks_phrase_name (rules, info->name),
             ks_phrase_tile_rule (rules, tile));
}

GtkWidget *
ks_rules_legend_new (const KsRules *rules)
{
  GtkBox *legend = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, SPACING));

  gtk_box_append (legend, new_label (ks_phrase_rules (rules), "caption"));
  for (int form = 0; form < rules->n_forms; form++)
    add_piece (legend, rules, form);
  for (int item = 0; item < rules->n_items; item++)
    add_item (legend, rules, item);
  for (int i = 0; i < rules->n_tiles; i++)
    add_tile (legend, rules, rules->listed_tiles[i]);

  return GTK_WIDGET (legend);
}

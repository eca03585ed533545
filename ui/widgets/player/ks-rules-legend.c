#include "ui/widgets/player/ks-rules-legend.h"

#include "ui/widgets/board/ks-swatch.h"
#include "ui/widgets/compat/ks-accessible.h"

#define PICTURE_SIZE 32
#define DIAGRAM_SIZE 55
#define SPACING 9

static GtkWidget *
new_label (const char *text, const char *style_class)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                       PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "max-width-chars", 12, "css-classes",
                       (const char *[]){ style_class, NULL }, NULL);
}

static KsSwatch *
append_swatch (GtkBox *box, int size)
{
  KsSwatch *swatch = ks_swatch_new (size);

  gtk_widget_set_valign (GTK_WIDGET (swatch), GTK_ALIGN_START);
  gtk_box_append (box, GTK_WIDGET (swatch));

  return swatch;
}

static GtkWidget *
new_row (const KsRules *rules, const KsLegendEntry *entry)
{
  GtkBox *row = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, SPACING));
  KsSwatch *picture = append_swatch (row, PICTURE_SIZE);
  GtkBox *words = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                                TRUE, "valign", GTK_ALIGN_START, NULL);

  gtk_box_append (words, new_label (entry->title, "caption-heading"));
  gtk_box_append (words, new_label (entry->text, "caption"));
  gtk_box_append (row, GTK_WIDGET (words));

  if (entry->kind == KS_LEGEND_TILE)
    {
      ks_swatch_show_tile (picture, rules, (KsTile) entry->index);
    }
  else if (entry->kind == KS_LEGEND_ITEM)
    {
      ks_swatch_show_item (picture, rules, entry->index);
    }
  else
    {
      ks_swatch_show_form (picture, rules, entry->index);
      ks_swatch_show_moves (append_swatch (row, DIAGRAM_SIZE), rules, entry->index);
    }

  return GTK_WIDGET (row);
}

GtkWidget *
ks_rules_legend_new (const KsRules *rules, KsRuleParts parts, GtkWidget *described)
{
  GtkBox *legend = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, SPACING));
  g_autoptr (GArray) entries = ks_list_legend_entries (rules, parts);
  g_autoptr (GPtrArray) spoken = g_ptr_array_new ();
  g_autofree char *aim = ks_phrase_aim (rules, parts);
  g_autofree char *notes = ks_phrase_move_notes (rules, parts);

  gtk_box_append (legend, new_label (aim, "caption-heading"));
  g_ptr_array_add (spoken, aim);

  for (guint i = 0; i < entries->len; i++)
    {
      const KsLegendEntry *entry = &g_array_index (entries, KsLegendEntry, i);

      gtk_box_append (legend, new_row (rules, entry));
      g_ptr_array_add (spoken, entry->title);
      g_ptr_array_add (spoken, entry->text);
    }

  if (notes != NULL)
    gtk_box_append (legend, new_label (notes, "caption"));
  g_ptr_array_add (spoken, notes);
  ks_widget_announce (described, (const char *const *) spoken->pdata, spoken->len);

  return GTK_WIDGET (legend);
}

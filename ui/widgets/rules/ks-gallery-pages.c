/* The pages that offer ready-made pieces and tiles, as cards with pictures. */

#include "ui/model/rules/ks-ideas.h"
#include "ui/shared/ks-rule-phrases.h"
#include "ui/widgets/compat/ks-accessible.h"
#include "ui/widgets/rules/ks-rules-pages.h"

#include <glib/gi18n-lib.h>

#define N_COLUMNS 2
#define PICTURE_SIZE 36
#define SPACING 6

static GtkGrid *
add_gallery (KsRulesPage *page)
{
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing",
                                  SPACING, "row-spacing", SPACING, NULL);

  ks_rules_page_add_group (page, NULL, NULL);
  ks_rules_page_add (page, grid);

  return GTK_GRID (grid);
}

/* Returns the box for its pictures. */
static GtkBox *
add_card (KsRulesPage *page, GtkGrid *gallery, const char *title, const char *summary,
          KsRulesFunc func, int index)
{
  GtkBox *content = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, SPACING));
  GtkWidget *pictures =
      g_object_new (GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, "spacing", SPACING / 2, NULL);
  GtkWidget *card = g_object_new (GTK_TYPE_BUTTON, "child", content, "tooltip-text", summary,
                                  "css-classes", (const char *[]){ "card", "idea", NULL }, NULL);

  gtk_box_append (content, pictures);
  gtk_box_append (content,
                  g_object_new (GTK_TYPE_LABEL, "label", title, "wrap", TRUE, "wrap-mode",
                                PANGO_WRAP_WORD_CHAR, "justify", GTK_JUSTIFY_CENTER, NULL));
  ks_widget_set_accessible_name (card, title);
  ks_widget_announce (card, &summary, 1);
  gtk_grid_attach (gallery, card, index % N_COLUMNS, index / N_COLUMNS, 1, 1);
  ks_rules_page_connect (page, card, func, index);

  return GTK_BOX (pictures);
}

static KsSwatch *
add_picture (GtkBox *pictures)
{
  KsSwatch *swatch = ks_swatch_new (PICTURE_SIZE);

  gtk_box_append (pictures, GTK_WIDGET (swatch));

  return swatch;
}

static void
add_catalogue (KsRulesPage *page, KsRulesFunc func)
{
  GtkGrid *gallery = add_gallery (page);

  for (int i = 0; i < ks_catalogue_count (); i++)
    {
      const KsRules *example = ks_catalogue_get_example (i);
      g_autofree char *rule = example != NULL ? ks_phrase_piece_rule (example, 0) : NULL;
      GtkBox *pictures = add_card (page, gallery, ks_catalogue_get_title (i), rule, func, i);

      ks_swatch_show_form (add_picture (pictures), example, 0);
      ks_swatch_show_moves (add_picture (pictures), example, 0);
    }
}

static void
add_piece (KsRulesInput *input)
{
  ks_catalogue_add (input->part, input->edit.definition, &input->edit.error);
  input->next = (KsRulesPlace){ KS_RULES_PAGE_OVERVIEW, 0 };
}

static void
replace_piece (KsRulesInput *input)
{
  ks_catalogue_replace (input->part, input->edit.definition, input->index);
  input->next.kind = KS_RULES_PAGE_PIECE;
}

static void
add_idea (KsRulesInput *input)
{
  KsDefinition *definition = input->edit.definition;
  int first = definition->n_tiles;

  if (ks_tile_idea_add (input->part, definition, &input->edit.error) &&
      definition->tiles[first].words[0].kind == KS_WORD_PLAIN)
    input->next = (KsRulesPlace){ KS_RULES_PAGE_TILE, first };
  else
    input->next = (KsRulesPlace){ KS_RULES_PAGE_OVERVIEW, 0 };
}

void
ks_fill_new_piece_page (KsRulesPage *page)
{
  add_catalogue (page, add_piece);
}

void
ks_fill_other_piece_page (KsRulesPage *page)
{
  add_catalogue (page, replace_piece);
}

void
ks_fill_new_tile_page (KsRulesPage *page)
{
  GtkGrid *gallery = add_gallery (page);

  for (int i = 0; i < ks_tile_idea_count (); i++)
    {
      guint64 tiles;
      const KsRules *example = ks_tile_idea_get_example (i, &tiles);
      GtkBox *pictures = add_card (page, gallery, ks_tile_idea_get_title (i),
                                   ks_tile_idea_get_summary (i), add_idea, i);

      while (tiles != 0)
        ks_swatch_show_tile (add_picture (pictures), example, (KsTile) ks_take_bit (&tiles));
    }
}

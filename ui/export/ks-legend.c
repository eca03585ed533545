#include "ui/export/ks-legend.h"

#include "ui/draw/art/ks-art.h"
#include "ui/draw/route/ks-move-diagram.h"
#include "ui/export/ks-figure-text.h"
#include "ui/shared/ks-legend-entries.h"
#include "ui/shared/ks-sentences.h"

#define N_COLUMNS 2
#define NAME_SIZE 14.0
#define NAME_HEIGHT 22.0
#define TEXT_SIZE 10.0
#define PICTURE_SIZE 30.0
#define DIAGRAM_SIZE 45.0
#define SPACING 7.0
#define GUTTER 26.0
#define MAX_TEXT_HEIGHT 600.0

static GArray *
list_entries (const KsRules *rules)
{
  return ks_list_legend_entries (rules, ks_rules_get_parts (rules));
}

/* The entries of a @row after the first. */
static GArray *
list_row (const KsRules *rules, int row)
{
  GArray *entries = list_entries (rules);

  g_array_remove_range (entries, 0, (row - 1) * N_COLUMNS);
  return g_array_set_size (entries, MIN (entries->len, N_COLUMNS));
}

static PangoLayout *
lay_out_entry (const KsLegendEntry *entry, double row_width)
{
  double width = row_width / N_COLUMNS - PICTURE_SIZE - SPACING - GUTTER;

  if (entry->kind == KS_LEGEND_PIECE)
    width -= DIAGRAM_SIZE + SPACING;

  return ks_figure_text_new_entry (entry->title, entry->text, TEXT_SIZE, width, MAX_TEXT_HEIGHT);
}

static PangoLayout *
lay_out_aim (const KsRules *rules, double width)
{
  g_autofree char *aim = ks_phrase_aim (rules, ks_rules_get_parts (rules));
  g_autofree char *notes = ks_phrase_move_notes (rules, ks_rules_get_parts (rules));
  g_autoptr (GString) text = g_string_new (aim);
  PangoLayout *layout;

  if (notes != NULL)
    ks_sentences_add (text, "%s", notes);
  layout = ks_figure_text_new_entry (NULL, text->str, TEXT_SIZE, width, MAX_TEXT_HEIGHT);
  pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);

  return layout;
}

static double
get_height (PangoLayout *layout)
{
  int height;

  pango_layout_get_pixel_size (layout, NULL, &height);
  return height;
}

int
ks_legend_count_rows (const KsRules *rules)
{
  g_autoptr (GArray) entries = list_entries (rules);

  return 1 + ((int) entries->len + N_COLUMNS - 1) / N_COLUMNS;
}

double
ks_legend_get_row_height (const KsRules *rules, int row, double width)
{
  g_autoptr (GArray) entries = NULL;
  double height = PICTURE_SIZE;

  if (row == 0)
    {
      g_autoptr (PangoLayout) aim = lay_out_aim (rules, width);

      return NAME_HEIGHT + get_height (aim) + SPACING;
    }

  entries = list_row (rules, row);
  for (guint i = 0; i < entries->len; i++)
    {
      const KsLegendEntry *entry = &g_array_index (entries, KsLegendEntry, i);
      g_autoptr (PangoLayout) layout = lay_out_entry (entry, width);

      height = MAX (height, get_height (layout));
      if (entry->kind == KS_LEGEND_PIECE)
        height = MAX (height, DIAGRAM_SIZE);
    }

  return height;
}

static void
draw_pictures (const KsRules *rules, const KsLegendEntry *entry, cairo_t *cr, cairo_rectangle_t box)
{
  const KsTheme *theme = ks_theme_get (FALSE, FALSE);
  KsPoint picture = { box.x + PICTURE_SIZE / 2, box.y + PICTURE_SIZE / 2 };
  KsPoint diagram = { box.x + box.width - GUTTER - DIAGRAM_SIZE / 2, box.y + DIAGRAM_SIZE / 2 };

  ks_cairo_enter_square (cr, picture, PICTURE_SIZE);
  if (entry->kind == KS_LEGEND_PIECE)
    ks_art_draw_piece (cr, theme, rules, entry->index, (KsOffset){ 0, 0 });
  else if (entry->kind == KS_LEGEND_ITEM)
    ks_art_draw_item (cr, theme, rules, entry->index);
  else
    ks_art_draw_swatch (cr, theme, rules, (KsTile) entry->index);
  cairo_restore (cr);

  if (entry->kind != KS_LEGEND_PIECE)
    return;

  ks_cairo_enter_square (cr, diagram, DIAGRAM_SIZE);
  ks_draw_move_diagram (cr, theme, rules, entry->index);
  cairo_restore (cr);
}

void
ks_legend_draw_row (const KsRules *rules, int row, cairo_t *cr, cairo_rectangle_t box)
{
  g_autoptr (GArray) entries = NULL;

  if (row == 0)
    {
      g_autoptr (PangoLayout) aim = lay_out_aim (rules, box.width);

      ks_figure_text_draw (cr, ks_rules_translate (rules, rules->name), NAME_SIZE, TRUE,
                           (cairo_rectangle_t){ box.x, box.y, box.width, NAME_HEIGHT });
      ks_figure_text_show (cr, aim, box.x, box.y + NAME_HEIGHT);
      return;
    }

  entries = list_row (rules, row);
  for (guint i = 0; i < entries->len; i++)
    {
      const KsLegendEntry *entry = &g_array_index (entries, KsLegendEntry, i);
      g_autoptr (PangoLayout) layout = lay_out_entry (entry, box.width);
      cairo_rectangle_t cell = { box.x + i * box.width / N_COLUMNS, box.y, box.width / N_COLUMNS,
                                 box.height };

      draw_pictures (rules, entry, cr, cell);
      ks_figure_text_show (cr, layout, cell.x + PICTURE_SIZE + SPACING, cell.y);
    }
}

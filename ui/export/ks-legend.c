#include "ui/export/ks-legend.h"

#include "ui/draw/art/ks-art.h"
#include "ui/export/ks-figure-text.h"
#include "ui/shared/ks-phrases.h"
#include "ui/shared/ks-rule-phrases.h"

#define N_COLUMNS 2
#define NAME_SIZE 14.0
#define NAME_HEIGHT 22.0
#define TEXT_SIZE 10.0
#define PICTURE_SIZE 30.0
#define SPACING 7.0
#define MAX_TEXT_HEIGHT 600.0

typedef enum
{
  ENTRY_PIECE,
  ENTRY_ITEM,
  ENTRY_TILE,
} EntryKind;

typedef struct
{
  EntryKind kind;
  int index;
} Entry;

static int
count_entries (const KsRules *rules)
{
  return rules->n_forms + rules->n_items + rules->n_tiles;
}

static Entry
get_entry (const KsRules *rules, int number)
{
  if (number < rules->n_forms)
    return (Entry){ ENTRY_PIECE, number };
  if (number < rules->n_forms + rules->n_items)
    return (Entry){ ENTRY_ITEM, number - rules->n_forms };

  return (Entry){ ENTRY_TILE, rules->listed_tiles[number - rules->n_forms - rules->n_items] };
}

static PangoLayout *
lay_out_entry (const KsRules *rules, Entry entry, double row_width)
{
  g_autofree char *name = NULL;
  g_autofree char *text = NULL;

  if (entry.kind == ENTRY_PIECE)
    {
      name = ks_phrase_name (rules, rules->forms[entry.index].name);
      text = ks_phrase_piece_rule (rules, entry.index);
    }
  else if (entry.kind == ENTRY_ITEM)
    {
      name = ks_phrase_name (rules, rules->items[entry.index].name);
      text = ks_phrase_item_rule (rules, entry.index);
    }
  else
    {
      name = ks_phrase_tile_title (rules, (KsTile) entry.index);
      text = ks_phrase_tile_rule (rules, (KsTile) entry.index);
    }

  return ks_figure_text_new_entry (
      name, text, TEXT_SIZE, row_width / N_COLUMNS - PICTURE_SIZE - 2 * SPACING, MAX_TEXT_HEIGHT);
}

static PangoLayout *
lay_out_aim (const KsRules *rules, double width)
{
  g_autofree char *text = ks_phrase_rules (rules);
  PangoLayout *layout = ks_figure_text_new_entry (NULL, text, TEXT_SIZE, width, MAX_TEXT_HEIGHT);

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
  return 1 + (count_entries (rules) + N_COLUMNS - 1) / N_COLUMNS;
}

double
ks_legend_get_row_height (const KsRules *rules, int row, double width)
{
  double height = PICTURE_SIZE;

  if (row == 0)
    {
      g_autoptr (PangoLayout) aim = lay_out_aim (rules, width);

      return NAME_HEIGHT + get_height (aim) + SPACING;
    }

  for (int i = (row - 1) * N_COLUMNS; i < MIN (row * N_COLUMNS, count_entries (rules)); i++)
    {
      g_autoptr (PangoLayout) layout = lay_out_entry (rules, get_entry (rules, i), width);

      height = MAX (height, get_height (layout));
    }

  return height;
}

static void
draw_picture (const KsRules *rules, Entry entry, cairo_t *cr, double x, double y)
{
  const KsTheme *theme = ks_theme_get (FALSE, FALSE);

  ks_cairo_enter_square (cr, (KsPoint){ x + PICTURE_SIZE / 2, y + PICTURE_SIZE / 2 }, PICTURE_SIZE);
  if (entry.kind == ENTRY_PIECE)
    ks_art_draw_piece (cr, theme, rules, entry.index, (KsOffset){ 0, 0 });
  else if (entry.kind == ENTRY_ITEM)
    ks_art_draw_item (cr, theme, rules, entry.index);
  else
    ks_art_draw_swatch (cr, theme, rules, (KsTile) entry.index);
  cairo_restore (cr);
}

void
ks_legend_draw_row (const KsRules *rules, int row, cairo_t *cr, cairo_rectangle_t box)
{
  if (row == 0)
    {
      g_autoptr (PangoLayout) aim = lay_out_aim (rules, box.width);

      ks_figure_text_draw (cr, rules->name, NAME_SIZE, TRUE,
                           (cairo_rectangle_t){ box.x, box.y, box.width, NAME_HEIGHT });
      ks_figure_text_show (cr, aim, box.x, box.y + NAME_HEIGHT);
      return;
    }

  for (int i = (row - 1) * N_COLUMNS; i < MIN (row * N_COLUMNS, count_entries (rules)); i++)
    {
      g_autoptr (PangoLayout) layout = lay_out_entry (rules, get_entry (rules, i), box.width);
      double x = box.x + i % N_COLUMNS * box.width / N_COLUMNS;

      draw_picture (rules, get_entry (rules, i), cr, x, box.y);
      ks_figure_text_show (cr, layout, x + PICTURE_SIZE + SPACING, box.y);
    }
}

#include "ui/export/ks-rules-figure.h"

#include "solver/search/ks-solve.h"
#include "solver/text/file/ks-files.h"
#include "ui/draw/art/ks-art.h"
#include "ui/export/ks-board-figure.h"
#include "ui/export/ks-figure-text.h"

#include <glib/gi18n-lib.h>

#define NAME_SIZE 14.0
#define NAME_HEIGHT 24.0
#define TEXT_SIZE 10.0
#define TEXT_HEIGHT 60.0
#define TEXT_MARGIN 6.0
#define LESSON_BOARD_HEIGHT 88.0
#define LESSONS_A_ROW 3
#define SWATCH_SIZE 26.0
#define LEGEND_HEIGHT 48.0
#define LEGEND_ITEM_WIDTH 70.0
#define LEGEND_ITEMS_A_ROW 7

static int
count_rows (int n_items, int items_a_row)
{
  return (n_items + items_a_row - 1) / items_a_row;
}

/* Where an item goes in centred rows of cells as large as @cell, from the top of @box on. */
static cairo_rectangle_t
place_item (cairo_rectangle_t box, cairo_rectangle_t cell, int index, int n_items, int items_a_row)
{
  int row = index / items_a_row;
  int n_in_row = MIN (n_items - row * items_a_row, items_a_row);

  cell.x = box.x + box.width / 2 + (index % items_a_row - n_in_row / 2.0) * cell.width;
  cell.y = box.y + row * cell.height;

  return cell;
}

static double
get_lessons_height (const KsRules *rules)
{
  return count_rows (rules->n_lessons, LESSONS_A_ROW) * (LESSON_BOARD_HEIGHT + TEXT_HEIGHT);
}

static void
draw_lesson (const KsRules *rules, const KsLesson *lesson, KsPainter *painter, cairo_t *cr,
             cairo_rectangle_t box)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (lesson->board, strlen (lesson->board));
  g_autoptr (KsLoaded) loaded = ks_load_bytes (bytes, rules, NULL, NULL);
  const KsBoard *board = ks_pack_get (loaded->pack, 0)->board;
  g_autoptr (KsRoute) route = ks_solve_route (board, ks_board_get_start_position (board), NULL);

  ks_board_figure_draw (
      &(KsBoardFigure){ .board = board, .route = route, .hides_numbers = TRUE }, painter, cr,
      (cairo_rectangle_t){ box.x, box.y, box.width, LESSON_BOARD_HEIGHT - TEXT_MARGIN });
  ks_figure_text_draw (cr, _ (lesson->text), TEXT_SIZE, FALSE,
                       (cairo_rectangle_t){ box.x + TEXT_MARGIN, box.y + LESSON_BOARD_HEIGHT,
                                            box.width - 2 * TEXT_MARGIN, TEXT_HEIGHT });
}

/* The tiles, and then the forms. The start's swatch shows the piece, so a lone form needs none. */
static int
count_legend_items (const KsRules *rules)
{
  return rules->n_tiles + (rules->n_forms > 1 ? rules->n_forms : 0);
}

static void
draw_legend_item (const KsRules *rules, int index, cairo_t *cr, cairo_rectangle_t box)
{
  const KsTheme *theme = ks_theme_get (FALSE, FALSE);
  int form = index - rules->n_tiles;

  ks_cairo_enter_square (cr, (KsPoint){ box.x + box.width / 2, box.y + SWATCH_SIZE / 2 },
                         SWATCH_SIZE);
  if (form < 0)
    ks_art_draw_swatch (cr, theme, rules, rules->listed_tiles[index]);
  else
    ks_art_draw_piece (cr, theme, rules, form, (KsOffset){ 0, 0 });
  cairo_restore (cr);

  box.y += SWATCH_SIZE + 2;
  box.height -= SWATCH_SIZE + 2;
  ks_figure_text_draw (
      cr, _ (form < 0 ? rules->tiles[rules->listed_tiles[index]].name : rules->forms[form].name),
      TEXT_SIZE, FALSE, box);
}

double
ks_rules_figure_get_height (const KsRules *rules)
{
  return NAME_HEIGHT + get_lessons_height (rules) +
         count_rows (count_legend_items (rules), LEGEND_ITEMS_A_ROW) * LEGEND_HEIGHT;
}

void
ks_rules_figure_draw (const KsRules *rules, KsPainter *painter, cairo_t *cr, cairo_rectangle_t box)
{
  const cairo_rectangle_t lesson = { .width = box.width / LESSONS_A_ROW,
                                     .height = LESSON_BOARD_HEIGHT + TEXT_HEIGHT };
  const cairo_rectangle_t item = { .width = LEGEND_ITEM_WIDTH, .height = LEGEND_HEIGHT };
  int n_items = count_legend_items (rules);

  ks_figure_text_draw (cr, _ (rules->name), NAME_SIZE, TRUE,
                       (cairo_rectangle_t){ box.x, box.y, box.width, NAME_HEIGHT });
  box.y += NAME_HEIGHT;

  for (int i = 0; i < rules->n_lessons; i++)
    draw_lesson (rules, &rules->lessons[i], painter, cr,
                 place_item (box, lesson, i, rules->n_lessons, LESSONS_A_ROW));
  box.y += get_lessons_height (rules);

  for (int i = 0; i < n_items; i++)
    draw_legend_item (rules, i, cr, place_item (box, item, i, n_items, LEGEND_ITEMS_A_ROW));
}

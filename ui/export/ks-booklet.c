#include "ui/export/ks-booklet.h"

#include "solver/ks-error.h"
#include "ui/export/ks-figure-text.h"
#include "ui/export/ks-legend.h"
#include "ui/export/ks-rules-figure.h"
#include "ui/export/ks-solution-figure.h"
#include "ui/shared/ks-phrases.h"

#include <glib/gi18n-lib.h>

#define MARGIN 44.0
#define HEADING_HEIGHT 40.0
#define GAP 16.0
#define LEGEND_GAP 6.0
#define WIDTH (KS_PAGE_WIDTH - 2 * MARGIN)
#define TOP (MARGIN + HEADING_HEIGHT)
#define BOTTOM (KS_PAGE_HEIGHT - MARGIN)
#define HALF_PAGE ((BOTTOM - TOP - GAP) / 2)
#define AIM_HEIGHT 20.0
#define PANEL_COLUMNS 2
#define PANELS_A_PAGE 4

typedef enum
{
  BLOCK_AIM,
  BLOCK_RULES,
  BLOCK_LEGEND_ROW,
  BLOCK_PUZZLE,
  BLOCK_ANSWER,
} BlockKind;

/* Something that is as wide as a page, and is never broken over two. */
typedef struct
{
  BlockKind kind;
  guint position;  /* in the pack */
  int first_panel; /* of an answer that has panels */
  int n_panels;
  int row; /* of a legend */
  double height;
  double followed_by; /* the height of what must stay on its page */
  double y;
  guint page;
} Block;

struct KsBooklet
{
  KsPack *pack;
  GPtrArray *answers; /* of KsSolutionFigure */
  GArray *blocks;
};

static Block *
get_block (const KsBooklet *self, guint index)
{
  return &g_array_index (self->blocks, Block, index);
}

static Block *
get_last_block (const KsBooklet *self)
{
  return get_block (self, self->blocks->len - 1);
}

static void
append (KsBooklet *self, Block block)
{
  const Block *last = get_last_block (self);
  gboolean opens_answers = block.kind == BLOCK_ANSWER && last->kind != BLOCK_ANSWER;

  block.page = last->page;
  block.y = last->y + last->height + (block.row > 0 ? LEGEND_GAP : GAP);
  if (opens_answers || block.y + block.height + block.followed_by > BOTTOM)
    {
      block.page++;
      block.y = TOP;
    }
  g_array_append_val (self->blocks, block);
}

/* A board that is alone in its booklet has all the room there is. */
static void
append_board (KsBooklet *self, BlockKind kind, guint position)
{
  append (self, (Block){ kind, position, .height = HALF_PAGE });
  if (ks_pack_count (self->pack) == 1)
    get_last_block (self)->height = BOTTOM - get_last_block (self)->y;
}

/* It is broken only if it is longer than a page. */
static void
append_legend (KsBooklet *self, guint position)
{
  const KsRules *rules = ks_pack_get (self->pack, position)->board->rules;
  int n_rows = ks_legend_count_rows (rules);
  g_autofree double *heights = g_new0 (double, n_rows);
  double rest = 0;

  for (int row = 0; row < n_rows; row++)
    {
      heights[row] = ks_legend_get_row_height (rules, row, WIDTH);
      rest += row > 0 ? LEGEND_GAP + heights[row] : 0;
    }
  if (heights[0] + rest > BOTTOM - TOP - AIM_HEIGHT - GAP)
    rest = LEGEND_GAP + heights[1];

  for (int row = 0; row < n_rows; row++)
    append (self, (Block){ BLOCK_LEGEND_ROW, position, .row = row, .height = heights[row],
                           .followed_by = row == 0 ? rest : 0 });
}

static void
append_rules (KsBooklet *self, GCancellable *cancellable)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < ks_pack_count (self->pack) && !g_cancellable_is_cancelled (cancellable);
       i++)
    {
      const KsRules *rules = ks_pack_get (self->pack, i)->board->rules;

      if (!g_hash_table_add (seen, (gpointer) rules))
        continue;

      if (rules->is_built_in)
        append (self, (Block){ BLOCK_RULES, i, .height = ks_rules_figure_get_height (rules) });
      else
        append_legend (self, i);
    }
}

static void
append_answer (KsBooklet *self, guint position, GCancellable *cancellable)
{
  KsSolutionFigure *answer =
      ks_solution_figure_new (ks_pack_get (self->pack, position), cancellable);
  int n_panels = ks_solution_figure_count_panels (answer);

  g_ptr_array_add (self->answers, answer);
  if (n_panels == 0)
    append_board (self, BLOCK_ANSWER, position);

  for (int first = 0; first < n_panels; first += PANELS_A_PAGE)
    {
      int count = MIN (n_panels - first, PANELS_A_PAGE);

      append (self, (Block){ BLOCK_ANSWER, position, first, count,
                             .height = count > PANEL_COLUMNS ? BOTTOM - TOP : HALF_PAGE });
    }
}

KsBooklet *
ks_booklet_new (const KsPack *pack, gboolean with_answers, GCancellable *cancellable)
{
  KsBooklet *self = g_atomic_rc_box_new0 (KsBooklet);
  const Block aim = { BLOCK_AIM, .height = AIM_HEIGHT, .y = TOP };

  self->pack = ks_pack_copy (pack);
  self->answers = g_ptr_array_new_with_free_func ((GDestroyNotify) ks_solution_figure_free);
  self->blocks = g_array_new (FALSE, FALSE, sizeof (Block));

  g_array_append_val (self->blocks, aim);
  append_rules (self, cancellable);
  for (guint i = 0; i < ks_pack_count (pack); i++)
    append_board (self, BLOCK_PUZZLE, i);
  for (guint i = 0;
       with_answers && i < ks_pack_count (pack) && !g_cancellable_is_cancelled (cancellable); i++)
    append_answer (self, i, cancellable);

  return self;
}

KsBooklet *
ks_booklet_ref (KsBooklet *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (KsBooklet *self)
{
  g_array_unref (self->blocks);
  g_ptr_array_unref (self->answers);
  ks_pack_free (self->pack);
}

void
ks_booklet_unref (KsBooklet *self)
{
  g_atomic_rc_box_release_full (self, (GDestroyNotify) clear);
}

const char *
ks_booklet_get_title (const KsBooklet *self)
{
  return self->pack->title;
}

guint
ks_booklet_count_pages (const KsBooklet *self)
{
  return get_last_block (self)->page + 1;
}

static char *
make_title (const KsPack *pack, guint position)
{
  const KsEntry *entry = ks_pack_get (pack, position);

  return entry->title != NULL && ks_pack_count (pack) > 1
             ? g_strdup_printf ("%u. %s", position + 1, entry->title)
             : ks_phrase_title (entry, position);
}

static void
draw_puzzle (const KsPack *pack, guint position, KsPainter *painter, cairo_t *cr,
             cairo_rectangle_t box, GCancellable *cancellable)
{
  const KsEntry *entry = ks_pack_get (pack, position);
  g_autofree char *title = make_title (pack, position);
  g_autofree char *caption = ks_board_figure_make_caption (entry, NULL, cancellable);
  g_autofree char *tip = ks_phrase_tip (entry);

  ks_board_figure_draw (
      &(KsBoardFigure){ .board = entry->board, .title = title, .caption = caption, .note = tip },
      painter, cr, box);
}

static void
draw_answer (const KsBooklet *self, const Block *block, KsPainter *painter, cairo_t *cr,
             cairo_rectangle_t box)
{
  const KsSolutionFigure *answer = self->answers->pdata[block->position];
  g_autofree char *title = make_title (self->pack, block->position);
  KsBoardFigure whole = ks_solution_figure_get_whole (answer, title);
  int n_rows = (block->n_panels + PANEL_COLUMNS - 1) / PANEL_COLUMNS;

  if (block->n_panels == 0)
    {
      ks_board_figure_draw (&whole, painter, cr, box);
      return;
    }

  box = ks_board_figure_draw_heading (&whole, cr, box);
  box.y += GAP / 2;
  box.height -= GAP / 2;
  ks_solution_figure_draw_panels (
      answer, block->first_panel, block->n_panels, PANEL_COLUMNS, painter, cr,
      (cairo_rectangle_t){ box.x, box.y, box.width / PANEL_COLUMNS, box.height / n_rows });
}

static void
draw_block (const KsBooklet *self, const Block *block, KsPainter *painter, cairo_t *cr,
            GCancellable *cancellable)
{
  cairo_rectangle_t box = { MARGIN, block->y, WIDTH, block->height };

  switch (block->kind)
    {
    case BLOCK_AIM:
      ks_figure_text_draw (
          cr, _ ("Get from the start to the goal in the fewest moves. Par says how few."), 12,
          FALSE, box);
      break;
    case BLOCK_RULES:
      ks_rules_figure_draw (ks_pack_get (self->pack, block->position)->board->rules, painter, cr,
                            box);
      break;
    case BLOCK_LEGEND_ROW:
      ks_legend_draw_row (ks_pack_get (self->pack, block->position)->board->rules, block->row, cr,
                          box);
      break;
    case BLOCK_PUZZLE:
      draw_puzzle (self->pack, block->position, painter, cr, box, cancellable);
      break;
    case BLOCK_ANSWER:
      draw_answer (self, block, painter, cr, box);
      break;
    default:
      g_assert_not_reached ();
    }
}

static void
draw_heading (const KsBooklet *self, const Block *first, cairo_t *cr)
{
  gboolean is_answers = first->kind == BLOCK_ANSWER;
  gboolean is_large =
      is_answers ? first->position == 0 && first->first_panel == 0 : first->page == 0;
  const char *text = is_answers ? _ ("Answers") : self->pack->title;

  if (text != NULL || is_large)
    ks_figure_text_draw (cr, text ?: _ ("How to Play"), is_large ? 24 : 11, is_large,
                         (cairo_rectangle_t){ MARGIN, MARGIN, WIDTH, HEADING_HEIGHT });
}

void
ks_booklet_draw_page (const KsBooklet *self, guint page, KsPainter *painter, cairo_t *cr,
                      GCancellable *cancellable)
{
  g_autofree char *number = g_strdup_printf ("%u", page + 1);
  guint first = 0;

  g_return_if_fail (page < ks_booklet_count_pages (self));

  while (get_block (self, first)->page < page)
    first++;

  draw_heading (self, get_block (self, first), cr);
  for (guint i = first; i < self->blocks->len && get_block (self, i)->page == page; i++)
    draw_block (self, get_block (self, i), painter, cr, cancellable);
  ks_figure_text_draw (cr, number, 10, FALSE,
                       (cairo_rectangle_t){ MARGIN, BOTTOM + 6, WIDTH, GAP });
}

void
ks_booklet_warn_of_drafts (const KsPack *pack, GPtrArray *warnings)
{
  for (guint i = 0; i < ks_pack_count (pack); i++)
    {
      g_autoptr (GError) error = NULL;

      if (ks_board_check_complete (ks_pack_get (pack, i)->board, &error))
        continue;

      g_ptr_array_add (warnings,
                       g_strdup_printf (g_error_matches (error, KS_ERROR, KS_ERROR_TOO_LARGE)
                                            ? _ ("Board %u is too large to solve, so it has no par")
                                            : _ ("Board %u is a draft, which cannot be played"),
                                        i + 1));
    }
}

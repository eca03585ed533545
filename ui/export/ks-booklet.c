#include "ui/export/ks-booklet.h"

#include "ui/export/ks-board-figure.h"
#include "ui/shared/ks-phrases.h"

#include <glib/gi18n-lib.h>

#define MARGIN 44.0
#define HEADING_HEIGHT 40.0
#define GAP 16.0
#define FIGURES_A_PAGE 2

static void
draw_entry (const KsPack *pack, guint position, gboolean is_answer, KsPainter *painter, cairo_t *cr,
            cairo_rectangle_t box, GCancellable *cancellable)
{
  const KsEntry *entry = ks_pack_get (pack, position);
  g_autoptr (KsRoute) route = NULL;
  g_autofree char *caption =
      ks_board_figure_make_caption (entry, is_answer ? &route : NULL, cancellable);
  g_autofree char *title = entry->title != NULL && ks_pack_count (pack) > 1
                               ? g_strdup_printf ("%u. %s", position + 1, entry->title)
                               : ks_phrase_title (entry, position);
  g_autofree char *tip = is_answer ? NULL : ks_phrase_tip (entry);

  ks_board_figure_draw (&(KsBoardFigure){ entry->board, route, title, caption,
                                          is_answer ? NULL : _ (entry->board->rules->summary),
                                          tip },
                        painter, cr, box);
}

guint
ks_booklet_count_pages (const KsPack *pack, gboolean with_answers)
{
  return (ks_pack_count (pack) + FIGURES_A_PAGE - 1) / FIGURES_A_PAGE * (with_answers ? 2 : 1);
}

void
ks_booklet_draw_page (const KsPack *pack, guint page, KsPainter *painter, cairo_t *cr,
                      GCancellable *cancellable)
{
  guint n_puzzle_pages = ks_booklet_count_pages (pack, FALSE);
  gboolean is_answers = page >= n_puzzle_pages;
  const char *heading = is_answers ? _ ("Answers") : pack->title;
  guint n_slots = MIN (ks_pack_count (pack), FIGURES_A_PAGE);
  guint first = (is_answers ? page - n_puzzle_pages : page) * n_slots;
  g_autofree char *number = g_strdup_printf ("%u", page + 1);
  cairo_rectangle_t box = { MARGIN, MARGIN, KS_PAGE_WIDTH - 2 * MARGIN, HEADING_HEIGHT };

  if (heading != NULL)
    {
      ks_board_figure_draw_text (cr, heading, first == 0 ? 24 : 11, first == 0, box);
      box.y += HEADING_HEIGHT;
    }

  box.height = (KS_PAGE_HEIGHT - MARGIN - box.y + GAP) / n_slots - GAP;
  for (guint position = first; position < MIN (first + n_slots, ks_pack_count (pack)); position++)
    {
      draw_entry (pack, position, is_answers, painter, cr, box, cancellable);
      box.y += box.height + GAP;
    }

  ks_board_figure_draw_text (
      cr, number, 10, FALSE,
      (cairo_rectangle_t){ MARGIN, KS_PAGE_HEIGHT - MARGIN + 6, box.width, GAP });
}

void
ks_booklet_warn_of_drafts (const KsPack *pack, GPtrArray *warnings)
{
  for (guint i = 0; i < ks_pack_count (pack); i++)
    if (!ks_board_check_complete (ks_pack_get (pack, i)->board, NULL))
      g_ptr_array_add (warnings,
                       g_strdup_printf (_ ("Board %u is a draft, which cannot be played"), i + 1));
}

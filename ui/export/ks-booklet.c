#include "ui/export/ks-booklet.h"

#include "ui/export/ks-plate.h"
#include "ui/model/ks-phrases.h"

#include <glib/gi18n-lib.h>

#define MARGIN 44.0
#define HEADING_HEIGHT 40.0
#define GAP 16.0
#define PLATES_A_PAGE 2

typedef struct
{
  const KsPack *pack;
  cairo_t *cr;
  KsPainter *painter;
  GCancellable *cancellable;
  int page;
} Booklet;

static void
draw_entry (Booklet *self, guint position, gboolean is_answer, cairo_rectangle_t box)
{
  const KsEntry *entry = ks_pack_get (self->pack, position);
  g_autoptr (KsRoute) route = NULL;
  g_autofree char *caption =
      ks_plate_make_caption (entry, is_answer ? &route : NULL, self->cancellable);
  g_autofree char *title = entry->title != NULL && ks_pack_count (self->pack) > 1
                               ? g_strdup_printf ("%u. %s", position + 1, entry->title)
                               : ks_phrase_title (entry, position);

  ks_plate_draw (&(KsPlate){ entry->board, route, title, caption,
                             is_answer ? NULL : _ (entry->board->rules->summary) },
                 self->painter, self->cr, box);
}

static void
draw_part (Booklet *self, const char *heading, gboolean is_answers)
{
  guint count = ks_pack_count (self->pack);
  guint n_slots = MIN (count, PLATES_A_PAGE);

  for (guint first = 0; first < count && !g_cancellable_is_cancelled (self->cancellable);
       first += n_slots)
    {
      g_autofree char *number = g_strdup_printf ("%d", ++self->page);
      cairo_rectangle_t box = { MARGIN, MARGIN, KS_PAGE_WIDTH - 2 * MARGIN, HEADING_HEIGHT };

      if (heading != NULL)
        {
          ks_plate_draw_text (self->cr, heading, first == 0 ? 24 : 11, first == 0, box);
          box.y += HEADING_HEIGHT;
        }

      box.height = (KS_PAGE_HEIGHT - MARGIN - box.y + GAP) / n_slots - GAP;
      for (guint position = first; position < MIN (first + n_slots, count); position++)
        {
          draw_entry (self, position, is_answers, box);
          box.y += box.height + GAP;
        }

      ks_plate_draw_text (
          self->cr, number, 10, FALSE,
          (cairo_rectangle_t){ MARGIN, KS_PAGE_HEIGHT - MARGIN + 6, box.width, GAP });
      cairo_show_page (self->cr);
    }
}

void
ks_booklet_draw (const KsPack *pack, gboolean with_answers, cairo_t *cr, GCancellable *cancellable)
{
  g_autoptr (KsPainter) painter = ks_painter_new ();
  Booklet booklet = { pack, cr, painter, cancellable, 0 };

  draw_part (&booklet, pack->title, FALSE);
  if (with_answers)
    draw_part (&booklet, _ ("Answers"), TRUE);
}

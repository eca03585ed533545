/* The search for long routes under users' rules: annealing on the optimum, against the clock. */

#include "solver/generate/design/ks-design-find.h"
#include "solver/generate/design/ks-designer.h"

/* A move is worth 256. Small boards can afford more heat. */
#define HOT(n_squares) MIN (64 + 8192 / (n_squares), 200)
#define COLD 64

#define N_STARS 3
#define CLEARING_SHARE 32 /* One part in so many of the time is left for removing clutter. */
#define WHOLE 1024        /* of progress */

typedef struct
{
  KsDesigner designer;
  gint64 begin;
  gint64 end;
  KsFind *best;
} Finder;

static void
record_if_best (KsDesigner *designer)
{
  Finder *self = (Finder *) designer;
  const KsRating *kept = &designer->kept;

  if (ks_rating_is_valid (kept) && (kept->lacking & ~designer->design->forced) == 0 &&
      kept->traits.moves + designer->stays_valid > self->best->traits.moves)
    {
      g_clear_pointer (&self->best->board, ks_board_unref);
      *self->best = (KsFind){ ks_design_to_board (designer->design, kept->goal), kept->traits };
    }
}

static gint64
cool (KsDesigner *designer, gint64 step)
{
  const Finder *self = (Finder *) designer;
  const KsScratchBoard *scratch = designer->design->scratch;
  gint64 hot = HOT (scratch->rows * scratch->columns);
  gint64 now = g_get_monotonic_time ();

  if (now >= self->end)
    return KS_TEMPERATURE_STOP;

  return hot - (hot - COLD) * ((now - self->begin) * WHOLE / (self->end - self->begin)) / WHOLE;
}

void
ks_design_find_longest (KsDesign *design, const KsBoard *first, const KsGenerateRequest *request,
                        gint64 deadline, KsFind *best)
{
  KsGenerateRequest as_long = *request;
  gint64 now = g_get_monotonic_time ();
  Finder self = {
    { .design = design, .aim = { &as_long, .is_hopeful = TRUE }, .kept_func = record_if_best },
    now,
    deadline - (deadline - now) / CLEARING_SHARE,
    .best = best
  };
  KsDesigner *designer = &self.designer;

  if (!(design->stars & design->forced))
    design->repaint.max_stars =
        MIN (design->repaint.max_stars, MAX (N_STARS, ks_board_count_stars (first)));
  designer->aim.n_stars = design->repaint.max_stars;

  /* No more is asked of the longer boards than that the first one's kinds of tile matter. */
  ks_design_load (design, first);
  design->wanted &= ks_board_list_tiles (first);
  ks_designer_restart (designer);
  ks_designer_anneal (designer, cool);
  if (best->board == NULL)
    return;

  ks_design_load (design, best->board);
  as_long.min_moves = best->traits.moves;
  designer->aim.minds_looks = TRUE;
  designer->stays_valid = TRUE;
  ks_designer_restart (designer);
  ks_designer_remove_clutter (designer, G_MAXINT);
}

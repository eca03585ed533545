/* Tries every change of one square, then of two, and so on, until the board is solvable.
 *
 * While it is not, any solution must repaint a star, a portal or a square that some move looks at:
 * otherwise the same positions are reached. So only those are tried next. Once a square has been
 * tried it stays as it is for the later ones, and so each set of changes comes up once. */

#include "solver/generate/improve/ks-improve-context.h"

/* A round that would take so many budgets is not begun. */
#define HOPELESS_BUDGETS 8

typedef struct
{
  KsImproveContext *context;
  KsScratchBoard *scratch;
  KsSearch *search;
  int percent;
  guint8 *is_fixed;    /* by cell */
  gboolean is_cut_off; /* Some set of changes could have gone on, had more been allowed. */
} Finder;

static void
mark_line (const KsMoveTable *table, int cell, const KsTableMove *move, guint8 *looked_at)
{
  for (int leaps = 1; table->board->tiles[cell + move->step] != KS_TILE_PADDING; leaps++)
    {
      cell += move->step;
      looked_at[cell] = TRUE;
      if (ks_move_table_has_word (table, cell, KS_WORD_WALL) ||
          (leaps >= move->range && !ks_move_table_has_word (table, cell, KS_WORD_ICE)))
        return;
    }
}

/* By cell, after a search that has reached all that it can. It may mark too many. */
static guint8 *
mark_looked_at (const Finder *self)
{
  const KsMoveTable *table = &self->search->table;
  guint8 *looked_at = g_malloc0 (self->scratch->n_cells);
  g_autofree guint8 *forms_done = g_malloc0 (self->scratch->n_cells);

  for (int i = 0; i < self->search->length; i++)
    {
      KsMovingPiece piece = ks_move_table_get_piece (table, self->search->queue[i]);

      if (forms_done[piece.cell] >> piece.form & 1)
        continue;

      forms_done[piece.cell] |= 1U << piece.form;
      for (int move = 0; move < self->scratch->rules->forms[piece.form].n_moves; move++)
        mark_line (table, piece.cell, &table->forms[piece.form][move], looked_at);
    }

  self->scratch->work += self->search->length;
  return looked_at;
}

static gboolean
is_counted (const KsTileInfo *tile)
{
  return ks_tile_has (tile, KS_WORD_STAR) || ks_tile_has (tile, KS_WORD_PORTAL);
}

/* Stars and portals come last, so that a solution that keeps them is found first. A draft reaches
 * nothing, and any square may be the one to complete it. */
static GArray *
list_cells (const Finder *self, gboolean is_draft)
{
  const KsScratchBoard *scratch = self->scratch;
  g_autofree guint8 *looked_at = mark_looked_at (self);
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (int));

  for (gboolean counted = FALSE; counted <= TRUE; counted++)
    for (int cell = 0; cell < scratch->n_cells; cell++)
      if (!self->is_fixed[cell] && ks_repaint_allows (&self->context->repaint, cell) &&
          is_counted (&scratch->rules->tiles[scratch->tiles[cell]]) == counted &&
          (counted || is_draft || looked_at[cell]))
        g_array_append_val (cells, cell);

  self->scratch->work += scratch->n_cells / 4;
  return cells;
}

static gboolean
can_help (const KsRules *rules, KsTile former, KsTile tile, gboolean is_draft)
{
  if (ks_improve_tiles_act_alike (rules, former, tile))
    return FALSE;
  if (is_draft)
    return is_counted (&rules->tiles[former]) || ks_tile_has (&rules->tiles[tile], KS_WORD_PORTAL);

  /* An obstacle can end a skid, or make way for another move that aims at the same square. */
  return !rules->is_simple || rules->tiles[tile].passage != KS_PASSAGE_BLOCKED;
}

/* Whether the board is solvable after at most @left more changes, which it then keeps. */
static gboolean /* NOLINTNEXTLINE(misc-no-recursion): the budget ends after a few levels */
try_changes (Finder *self, int left)
{
  KsImproveContext *context = self->context;
  KsScratchBoard *scratch = self->scratch;
  g_autoptr (GArray) cells = NULL;
  gboolean is_draft;
  guint n_tried = 0;

  scratch->work += KS_WORK_OF_A_TRY;
  if (ks_search_run_to_goal (self->search) != KS_NO_ROUTE)
    return TRUE;
  self->is_cut_off |= left == 0;
  if (left == 0)
    return FALSE;

  is_draft = self->search->length == 0;
  cells = list_cells (self, is_draft);
  while (n_tried < cells->len && ks_improve_may_go_on (context, self->percent))
    {
      int cell = g_array_index (cells, int, n_tried++);
      KsTile former = scratch->tiles[cell];

      self->is_fixed[cell] = TRUE;
      for (int i = 0; i < context->n_palette; i++)
        if (can_help (scratch->rules, former, context->palette[i], is_draft))
          {
            scratch->tiles[cell] = context->palette[i];
            if (try_changes (self, left - 1))
              return TRUE;
          }
      scratch->tiles[cell] = former;

      /* A draft has not tried every tile there. */
      self->is_fixed[cell] = !is_draft || is_counted (&scratch->rules->tiles[former]);
    }

  while (n_tried > 0)
    self->is_fixed[g_array_index (cells, int, --n_tried)] = FALSE;

  return FALSE;
}

gboolean
ks_improve_find_fewest (KsImproveContext *self, int limit, int percent)
{
  KsScratchBoard *scratch = self->scratch;
  KsSearch *search = self->solver->search;
  g_autofree guint8 *is_fixed = NULL;
  gint64 former_work = 1;
  Finder finder = { self, scratch, search, percent, .is_cut_off = TRUE };

  /* Here not even the changes of one square could all be tried. */
  ks_move_table_update (&search->table);
  if (limit <= 1 || (gint64) scratch->n_cells * search->table.n_states > self->budget)
    return FALSE;

  finder.is_fixed = is_fixed = g_malloc0 (scratch->n_cells);
  for (int n = 0; n < limit && finder.is_cut_off && ks_improve_may_go_on (self, percent); n++)
    {
      gint64 before = scratch->work;
      gint64 work;

      finder.is_cut_off = FALSE;
      if (try_changes (&finder, n))
        return TRUE;

      /* Each round takes about as many times more than the one before. */
      work = scratch->work - before;
      if (n > 0 && work / former_work * work > HOPELESS_BUDGETS * self->budget)
        return FALSE;
      former_work = work;
    }

  return FALSE;
}

/* A search in which moves are free, and repainting a square for one move costs one. It forgets
 * what it has painted, so a way may want two tiles on one square. The solver therefore checks each
 * way. If that fails, such a square is settled one way or the other, and the search runs again. */

#include "solver/generate/improve/ks-improve-context.h"

#define NOWHERE (-1)

/* How far along a line of ice or holes a square may be repainted, on a board with few states. */
#define MAX_LINE 32
#define MAX_STATES_FOR_LINES (1 << 16)

/* On the largest boards, one search takes more than the whole budget. */
#define PERCENT_FOR_A_SEARCH 300

typedef struct
{
  int from; /* a state */
  int cell;
  KsTile tile;
} Paint;

typedef struct
{
  KsImproveContext *context;
  KsScratchBoard *scratch;
  KsMoveTable *table;
  KsStateMove *moves;
  KsTile tiles[KS_MAX_TILES]; /* to paint with */
  int n_tiles;
  gboolean drops_stars;
  guint8 *is_settled; /* by cell */

  /* Of the latest search. */
  int *arrivals; /* by state: 0, or 1 + the state before, or -1 - the index of a paint */
  GArray *paints;
  int *queue;
  int length;
  guint32 *marks; /* or NULL; see ks-state-moves.h */
  guint8 *tried;  /* by state: a plain move from that layer has repainted the cell */
  int n_made;     /* moves onto repainted squares that are not yet counted as work */
} Finder;

static void
free_search (Finder *self)
{
  g_clear_pointer (&self->arrivals, g_free);
  g_clear_pointer (&self->queue, g_free);
  g_clear_pointer (&self->marks, g_free);
  g_clear_pointer (&self->tried, g_free);
}

static void
finder_clear (Finder *self)
{
  free_search (self);
  g_array_unref (self->paints);
  g_free (self->is_settled);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Finder, finder_clear)

/* @paint is NULL for a move on the board as it is. */
static void
arrive (Finder *self, int state, int from, const Paint *paint)
{
  if (self->arrivals[state] != 0)
    return;

  if (paint != NULL)
    g_array_append_vals (self->paints, paint, 1);
  self->arrivals[state] = paint != NULL ? -(int) self->paints->len : 1 + from;
  self->queue[self->length++] = state;
}

static void
arrive_by_moves (Finder *self, int n_moves, int from, const Paint *paint)
{
  for (int i = 0; i < n_moves; i++)
    arrive (self, self->moves[i].state, from, paint);
}

static void
move_freely (Finder *self, int state, KsMovingPiece piece)
{
  const KsTableMove *moves = self->table->forms[piece.form];

  if (self->marks == NULL)
    arrive_by_moves (self, ks_state_moves_list (self->table, state, self->moves), state, NULL);
  else
    for (int i = 0; i < self->scratch->rules->forms[piece.form].n_moves; i++)
      arrive_by_moves (
          self, ks_state_moves_make (self->table, piece, &moves[i], self->marks, self->moves),
          state, NULL);
}

static gboolean
may_paint (const Finder *self, int cell)
{
  return !self->is_settled[cell] && ks_repaint_allows (&self->context->repaint, cell);
}

/* A star that is painted over is as good as collected. */
static KsMovingPiece
drop_star (const KsMoveTable *table, KsMovingPiece piece, int cell)
{
  int weight = ks_move_table_weigh_star (table, cell);

  piece.layer += piece.layer / weight % 2 == 0 ? weight : 0;
  return piece;
}

/* Makes @move with each tile on the square that is @leaps away. Where a plain move ends does not
 * depend on where it came from, unless it skids. */
static void
paint_square (Finder *self, KsMovingPiece piece, const KsTableMove *move, int leaps)
{
  KsScratchBoard *scratch = self->scratch;
  int state = ks_move_table_get_state (self->table, piece);
  int cell = piece.cell + leaps * move->step;
  guint8 *tried = &self->tried[state + leaps * move->step];
  gboolean is_plain = move->is_plain && leaps == 1;
  gboolean was_tried = is_plain && *tried;
  KsTile former = scratch->tiles[cell];
  KsTableMove short_move;
  int partner;

  *tried |= is_plain;
  if ((was_tried && !ks_rules_have (scratch->rules, KS_WORD_ICE)) || !may_paint (self, cell))
    return;

  /* A portal goes with its twin. One that led onto ice could make a skid endless. */
  partner = ks_improve_find_partner (self->table, cell);
  if (!may_paint (self, partner))
    return;

  if (ks_move_table_has_word (self->table, cell, KS_WORD_STAR))
    piece = drop_star (self->table, piece, cell);
  short_move = *move;
  short_move.range = MIN (move->range, leaps);
  short_move.ride_mark = 0;

  for (const KsTile *tile = self->tiles; tile < self->tiles + self->n_tiles; tile++)
    if (*tile != former && (!was_tried || ks_tile_has (&scratch->rules->tiles[*tile], KS_WORD_ICE)))
      {
        scratch->tiles[partner] = self->tiles[0];
        scratch->tiles[cell] = *tile;
        arrive_by_moves (self,
                         ks_state_moves_make (self->table, piece, &short_move,
                                              leaps == 1 ? self->marks : NULL, self->moves),
                         state, &(Paint){ state, cell, *tile });
        self->n_made += leaps;
      }
  scratch->tiles[cell] = scratch->tiles[partner] = former;
}

/* The piece cannot stop on ice or a hole, so the squares beyond them are repainted from here. */
static void
paint_line (Finder *self, KsMovingPiece piece, const KsTableMove *move)
{
  int most = self->table->n_states <= MAX_STATES_FOR_LINES ? MAX_LINE : 1;

  for (int leaps = 1, cell = piece.cell + move->step;
       leaps <= most && self->scratch->tiles[cell] != KS_TILE_PADDING; leaps++, cell += move->step)
    {
      paint_square (self, piece, move, leaps);
      if (!ks_move_table_has_word (self->table, cell, KS_WORD_ICE) &&
          !(ks_move_table_has_word (self->table, cell, KS_WORD_HOLE) && leaps < move->range))
        return;
    }
}

static void
move_by_painting (Finder *self, int state)
{
  const KsMoveTable *table = self->table;
  KsMovingPiece piece = ks_move_table_get_piece (table, state);

  for (int i = 0; i < self->scratch->rules->forms[piece.form].n_moves; i++)
    paint_line (self, piece, &table->forms[piece.form][i]);

  if (self->drops_stars && piece.cell == self->scratch->goal)
    for (const int *star = table->stars; star < table->stars + table->n_stars; star++)
      if (may_paint (self, *star))
        arrive (self, ks_move_table_get_state (table, drop_star (table, piece, *star)), state,
                &(Paint){ state, *star, self->tiles[0] });

  self->scratch->work += self->n_made / 4;
  self->n_made %= 4;
}

static void
begin_search (Finder *self)
{
  KsMoveTable *table = self->table;

  ks_move_table_update (table);
  free_search (self);
  self->arrivals = g_new0 (int, table->n_states);
  self->queue = g_new (int, table->n_states);
  self->marks = table->needs_marks ? g_new0 (guint32, table->n_states) : NULL;
  self->tried = g_malloc0 (table->n_states);
  self->length = 0;
  g_array_set_size (self->paints, 0);
  self->scratch->work += KS_WORK_OF_A_TRY + table->n_states / 16;

  arrive (self, ks_move_table_get_start (table), 0, NULL);
}

/* A winning state that the fewest paints reach, or NOWHERE. All that is free comes first, so the
 * queue is in the order of the paints that its states take. */
static int
search (Finder *self)
{
  begin_search (self);

  for (int n_moved = 0, n_painted = 0; n_painted < self->length;)
    {
      int state;
      KsMovingPiece piece;

      if ((n_moved + n_painted) % 1024 == 0 &&
          !ks_improve_may_go_on (self->context, PERCENT_FOR_A_SEARCH))
        return NOWHERE;
      if (n_moved == self->length)
        {
          move_by_painting (self, self->queue[n_painted++]);
          continue;
        }

      state = self->queue[n_moved++];
      piece = ks_move_table_get_piece (self->table, state);
      if (ks_move_table_is_won (self->table, piece))
        return state;
      move_freely (self, state, piece);
      self->scratch->work++;
    }

  return NOWHERE;
}

/* The paints on the way to @state. Marks each cell where a move ends without one. */
static GArray *
retrace (const Finder *self, int state, guint8 *is_relied_on)
{
  GArray *way = g_array_new (FALSE, FALSE, sizeof (Paint));

  while (state != self->queue[0])
    if (self->arrivals[state] > 0)
      {
        is_relied_on[ks_scratch_board_cell_of (self->scratch, state)] = TRUE;
        state = self->arrivals[state] - 1;
      }
    else
      {
        Paint paint = g_array_index (self->paints, Paint, -1 - self->arrivals[state]);

        g_array_append_val (way, paint);
        state = paint.from;
      }

  return way;
}

static void
apply (Finder *self, Paint paint)
{
  ks_repaint_begin (&self->context->repaint);
  ks_repaint_paint (&self->context->repaint, paint.cell, paint.tile);
}

/* Of a @way that has been applied: a paint that is at odds with another move, or else any. */
static Paint
choose_disputed (const Finder *self, const GArray *way, const guint8 *is_relied_on)
{
  KsRandom *rng = &self->context->rng;
  Paint chosen = g_array_index (way, Paint, ks_random_below (rng, (int) way->len));

  for (int i = 0, n_disputed = 0; i < (int) way->len; i++)
    {
      Paint paint = g_array_index (way, Paint, i);

      if ((is_relied_on[paint.cell] || self->scratch->tiles[paint.cell] != paint.tile) &&
          ks_random_below (rng, ++n_disputed) == 0)
        chosen = paint;
    }

  return chosen;
}

/* Paints the way to @state, if that makes the board solvable. Otherwise it settles one square. */
static gboolean
try_way (Finder *self, int state)
{
  KsScratchBoard *scratch = self->scratch;
  g_autofree KsTile *before = g_memdup2 (scratch->tiles, scratch->n_cells);
  g_autofree guint8 *is_relied_on = g_malloc0 (scratch->n_cells);
  g_autoptr (GArray) way = retrace (self, state, is_relied_on);
  Paint disputed;

  free_search (self); /* The solver needs as much memory again. */
  for (guint i = 0; i < way->len; i++)
    apply (self, g_array_index (way, Paint, i));
  if (way->len == 0 || ks_scratch_solver_find_routes (self->context->solver) > 0)
    return TRUE;

  disputed = choose_disputed (self, way, is_relied_on);
  memcpy (scratch->tiles, before, scratch->n_cells);
  if (ks_random_below (&self->context->rng, 3) > 0)
    apply (self, disputed);
  self->is_settled[disputed.cell] = TRUE;

  return FALSE;
}

static void
choose_tiles (Finder *self, KsMeans means)
{
  const KsImproveContext *context = self->context;

  for (int i = 0; i < (means == KS_MEANS_GROUND ? 1 : context->n_palette); i++)
    {
      const KsTileInfo *tile = &self->scratch->rules->tiles[context->palette[i]];
      gboolean ends_skids = ks_rules_have (self->scratch->rules, KS_WORD_ICE);

      if (!ks_tile_has (tile, KS_WORD_STAR) && !ks_tile_has (tile, KS_WORD_PORTAL) &&
          (tile->passage != KS_PASSAGE_BLOCKED || ends_skids))
        self->tiles[self->n_tiles++] = context->palette[i];
    }
}

gboolean
ks_improve_open_way (KsImproveContext *self, KsMeans means, int percent)
{
  KsScratchBoard *scratch = self->scratch;
  g_auto (Finder) finder = {
    .context = self,
    .scratch = scratch,
    .table = &self->solver->search->table,
    .moves = self->solver->search->moves,
    .drops_stars = means == KS_MEANS_DROP_STARS,
    .is_settled = g_malloc0 (scratch->n_cells),
    .paints = g_array_new (FALSE, FALSE, sizeof (Paint)),
  };

  choose_tiles (&finder, means);
  if (finder.n_tiles == 0)
    return FALSE;

  do
    {
      int end = search (&finder);

      if (end != NOWHERE && try_way (&finder, end))
        return TRUE;
      if (end != NOWHERE)
        continue;

      /* With nothing settled, the search has tried all that it can. */
      if (memchr (finder.is_settled, TRUE, scratch->n_cells) == NULL)
        break;
      memset (finder.is_settled, 0, scratch->n_cells);
      ks_improve_restore_original (self);
    }
  while (ks_improve_may_go_on (self, percent));

  ks_improve_restore_original (self);
  return FALSE;
}

#include "solver/search/ks-distance-map.h"

#include "solver/rules/ks-move.h"
#include "solver/search/kernel/ks-flood.h"
#include "solver/search/kernel/ks-kernel.h"
#include "solver/search/ks-memory.h"

struct KsDistanceMap
{
  KsBoard *board;
  KsDistanceKind kind;

  /* Either the general search, */
  KsScratchBoard *scratch;
  KsSearch *search;

  /* or what the kernel's flood left. */
  int strip_blocks;
  KsLevels levels[KS_KERNEL_FORMS]; /* one allocation */
  gboolean is_deep;                 /* Some level has an upper half. */
};

static int
get_level (const KsDistanceMap *self, int form, guint32 place)
{
  return (self->levels[form].low[place] |
          (self->is_deep ? self->levels[form].high[place] << 16 : 0)) -
         1;
}

/* The flood keeps out of the goal, so its distance is that of the nearest position a move away. */
static void
measure_goal (KsDistanceMap *self, int form)
{
  const KsBoard *board = self->board;
  const KsFormInfo *info = &board->rules->forms[form];
  guint nearest = KS_NO_ROUTE;

  for (int i = 0; i < info->n_moves; i++)
    {
      KsPosition before = ks_position_at (ks_square_subtract (board->goal, info->moves[i]), form);
      int distance = ks_board_has_square (board, before.square) ? ks_distance_map_get (self, before)
                                                                : KS_NO_ROUTE;

      nearest = MIN (nearest, (guint) distance);
    }

  if (nearest != (guint) KS_NO_ROUTE)
    ks_levels_set (self->levels[form], ks_flood_place_in (self->strip_blocks, board->goal),
                   nearest + 2);
}

static void
run_kernel (KsDistanceMap *self, GCancellable *cancellable)
{
  const KsBoard *board = self->board;
  const KsDistanceKind kind = self->kind;
  const int n_forms = board->rules->n_forms;
  KsFlood flood;
  gsize n_places;
  guint16 *memory;

  ks_flood_init (&flood, board, KS_FLOOD_EVERYWHERE);
  n_places = flood.n_blocks * KS_BLOCK_SQUARES;

  self->strip_blocks = flood.strip_blocks;
  memory = ks_allocate_large (2 * n_places * n_forms * sizeof (guint16));
  for (gsize form = 0; form < (gsize) n_forms; form++)
    flood.levels[form] = self->levels[form] =
        (KsLevels){ memory + form * n_places, memory + (n_forms + form) * n_places };

  if (kind == KS_DISTANCE_FROM_START)
    ks_flood_add_source (&flood, ks_board_get_start_position (board));
  for (int form = 0; kind == KS_DISTANCE_TO_GOAL && form < n_forms; form++)
    ks_flood_add_source (&flood, ks_position_at (board->goal, form));

  ks_flood_run (&flood, cancellable);
  self->is_deep = flood.level + 3 > G_MAXUINT16;
  ks_flood_clear (&flood);

  for (int form = 0; kind == KS_DISTANCE_FROM_START && form < n_forms; form++)
    measure_goal (self, form);
}

KsDistanceMap *
ks_distance_map_new (const KsBoard *board, KsDistanceKind kind, GCancellable *cancellable)
{
  KsDistanceMap *self = g_new0 (KsDistanceMap, 1);

  self->board = ks_board_ref (board);
  self->kind = kind;
  if (ks_kernel_fits (board->rules))
    {
      run_kernel (self, cancellable);
      return self;
    }

  self->scratch = ks_scratch_board_new (board, cancellable);
  self->search = ks_search_new (self->scratch);
  if (kind == KS_DISTANCE_FROM_START)
    ks_search_run (self->search);
  else
    ks_search_run_backward (self->search);
  ks_search_keep_only_labels (self->search);

  return self;
}

void
ks_distance_map_free (KsDistanceMap *self)
{
  ks_board_unref (self->board);
  g_clear_pointer (&self->search, ks_search_free);
  g_clear_pointer (&self->scratch, ks_scratch_board_free);
  g_free (self->levels[0].low);
  g_free (self);
}

int
ks_distance_map_get (const KsDistanceMap *self, KsPosition position)
{
  KsArrival arrival;
  guint32 place;
  int level;

  if (self->search != NULL)
    return ks_label_get_moves (
        self->search->labels[ks_move_table_pack (&self->search->table, position)]);

  arrival = ks_passage_enter (ks_board_get_passage (self->board, position.square), position.form);
  place = ks_flood_place_in (self->strip_blocks, position.square);

  /* A flood from the goal plays routes backwards. Seen that way, the piece stands on a square in
   * the form that it had before entering, and entering again would restore that form. */
  if (self->kind == KS_DISTANCE_TO_GOAL)
    return get_level (self, arrival.form, place);

  /* A flood notes a brick when it is shot, a turn before it is entered. */
  level = get_level (self, position.form, place);

  return level == KS_NO_ROUTE ? level : level + arrival.cost - 1;
}

int
ks_distance_map_count_layers (const KsDistanceMap *self)
{
  return self->search != NULL ? self->search->table.n_layers : self->board->rules->n_forms;
}

int
ks_distance_map_get_in_layer (const KsDistanceMap *self, KsSquare square, int layer)
{
  if (self->search == NULL)
    return ks_distance_map_get (self, ks_position_at (square, layer));

  return ks_label_get_moves (self->search->labels[layer * self->scratch->n_cells +
                                                  ks_scratch_board_cell (self->scratch, square)]);
}

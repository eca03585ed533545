#include "solver/search/kernel/ks-kernel.h"

#include "solver/search/kernel/ks-flood.h"
#include "solver/search/kernel/ks-word-search.h"
#include "solver/search/ks-memory.h"
#include "solver/search/ks-search.h"

#define STEPS_BETWEEN_CHECKS 65536

/* Retracing takes the opposite of a move to be half the table away. */
static gboolean
form_fits (const KsFormInfo *form)
{
  if (form->n_moves > KS_KERNEL_MOVES)
    return FALSE;

  for (int i = 0; i < form->n_moves; i++)
    if (MAX (ABS (form->moves[i].rows), ABS (form->moves[i].columns)) > KS_KERNEL_REACH ||
        !ks_offset_equal (ks_offset_scale (form->moves[i], -1),
                          form->moves[(i + form->n_moves / 2) % form->n_moves]))
      return FALSE;

  return TRUE;
}

gboolean
ks_kernel_fits (const KsRules *rules)
{
  if (G_BYTE_ORDER != G_LITTLE_ENDIAN || !rules->is_simple || !rules->moves_mirror ||
      rules->n_forms > KS_KERNEL_FORMS || rules->tiles[KS_TILE_START].passage != KS_PASSAGE_OPEN)
    return FALSE;

  /* On a tiny board, looking through the moves would take as long as the search. */
  return rules->is_built_in ||
         (form_fits (&rules->forms[0]) && form_fits (&rules->forms[rules->n_forms - 1]));
}

int
ks_kernel_solve_moves (const KsBoard *board, KsPosition position, GCancellable *cancellable)
{
  KsFlood flood;
  int moves;

  if (ks_word_search_fits (board))
    return ks_word_search (board, position);

  ks_flood_init (&flood, board, KS_FLOOD_TO_GOAL);
  ks_flood_add_source (&flood, position);
  moves = ks_flood_run (&flood, cancellable);
  ks_flood_clear (&flood);

  return moves;
}

/* Follows the recorded moves back from the goal, and fills @steps from the last to the first. */
KS_ALWAYS_INLINE void
retrace (const KsFlood *flood, KsPackedStep *restrict steps, int moves, GCancellable *cancellable,
         KsMotion motion)
{
  const gboolean has_forms = ks_motion_count_forms (motion) > 1;
  guint32 place = flood->goal;
  int form = has_forms && ks_plane_has (flood->open[0], place);

  while (moves > 0 &&
         (moves % STEPS_BETWEEN_CHECKS > 1 || !g_cancellable_is_cancelled (cancellable)))
    {
      int form_before = has_forms ? form ^ ks_plane_has (flood->transforms, place) : 0;
      int half = motion.n_moves[form_before] / 2;
      int move = 0;

      KS_UNROLLED
      for (int bit = 0; bit < KS_MOVE_BITS; bit++)
        if (1 << bit < 2 * half)
          move |= ks_plane_has (flood->moves[form_before][bit], place) << bit;

      steps[moves--] = ks_packed_move (move, form);
      if (motion.has_shots && ks_plane_has (flood->needs_shot, place))
        steps[moves--] = ks_packed_shot (move);

      /* Moves go clockwise, so the opposite one is half the table away. */
      form = form_before;
      place += flood->strides[form][place % KS_BLOCK_SIDE][move < half ? move + half : move - half];
    }
}

KsRoute *
ks_kernel_solve_route (const KsBoard *board, KsPosition position, GCancellable *cancellable)
{
  g_autofree KsPackedStep *steps = NULL;
  KsFlood flood;
  int moves;

  ks_flood_init (&flood, board, KS_FLOOD_TO_GOAL_WITH_MOVES);
  ks_flood_add_source (&flood, position);
  moves = ks_flood_run (&flood, cancellable);
  if (moves != KS_NO_ROUTE)
    {
      steps = ks_allocate_large (moves + 1);
      KS_WITH_MOTION (board->rules, retrace, &flood, steps, moves, cancellable);
    }
  ks_flood_clear (&flood);

  if (moves == KS_NO_ROUTE || g_cancellable_is_cancelled (cancellable))
    return NULL;

  return ks_route_new_take (board->rules, position, g_steal_pointer (&steps), moves);
}

/* The tables of moves, where the compiler can see them. A search that is written once over a
 * KsMotion is then compiled with each of these as a constant, and once more for any other. */

#pragma once

#include "solver/rules/ks-rules.h"

/* The most that the kernel can take. */
#define KS_KERNEL_FORMS 2
#define KS_KERNEL_MOVES 8 /* of one form */
#define KS_KERNEL_REACH 2 /* rows or columns that one move can cross */

static const KsOffset ks_jumps[] = {
  { -2, 1 }, { -1, 2 }, { 1, 2 }, { 2, 1 }, { 2, -1 }, { 1, -2 }, { -1, -2 }, { -2, -1 },
};
static const KsOffset ks_diagonal_steps[] = { { -1, 1 }, { 1, 1 }, { 1, -1 }, { -1, -1 } };
static const KsOffset ks_straight_steps[] = { { -1, 0 }, { 0, 1 }, { 1, 0 }, { 0, -1 } };

/* All that a search needs to know of a rule set, besides which tile has which passage. */
typedef struct
{
  const KsOffset *moves[KS_KERNEL_FORMS];
  int n_moves[KS_KERNEL_FORMS]; /* 0 for a form that it lacks */
  gboolean has_shots;
} KsMotion;

#define KS_JUMPING_MOTION ((KsMotion){ { ks_jumps, ks_diagonal_steps }, { 8, 4 }, FALSE })
#define KS_DRIVING_MOTION ((KsMotion){ { ks_straight_steps }, { 4 }, TRUE })

#define KS_ALWAYS_INLINE static inline __attribute__ ((always_inline))

KS_ALWAYS_INLINE KsMotion
ks_motion_of (const KsRules *rules)
{
  KsMotion motion = { .has_shots = rules->can_fire };

  for (int form = 0; form < rules->n_forms; form++)
    {
      motion.moves[form] = rules->forms[form].moves;
      motion.n_moves[form] = rules->forms[form].n_moves;
    }

  return motion;
}

KS_ALWAYS_INLINE int
ks_motion_count_forms (KsMotion motion)
{
  return motion.n_moves[1] > 0 ? 2 : 1;
}

KS_ALWAYS_INLINE gboolean
ks_rules_have_motion (const KsRules *rules, KsMotion motion)
{
  if (rules->n_forms != ks_motion_count_forms (motion) || rules->can_fire != motion.has_shots)
    return FALSE;

  for (int form = 0; form < ks_motion_count_forms (motion); form++)
    if (rules->forms[form].n_moves != motion.n_moves[form] ||
        memcmp (rules->forms[form].moves, motion.moves[form],
                motion.n_moves[form] * sizeof (KsOffset)) != 0)
      return FALSE;

  return TRUE;
}

/* Calls @function, which is always inlined, with the motion of @rules after its other arguments. */
#define KS_WITH_MOTION(rules, function, ...)                                                       \
  (ks_rules_have_motion (rules, KS_JUMPING_MOTION) ? function (__VA_ARGS__, KS_JUMPING_MOTION)     \
   : ks_rules_have_motion (rules, KS_DRIVING_MOTION)                                               \
       ? function (__VA_ARGS__, KS_DRIVING_MOTION)                                                 \
       : function (__VA_ARGS__, ks_motion_of (rules)))

/* Unrolls the loop below it, so that each move of a constant motion is a constant too. */
#define KS_UNROLLED _Pragma ("GCC unroll 8")

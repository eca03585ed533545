/* The sentences for a piece's moves: one for the leaps that have a length, a range and a group in
 * common. See ks-rule-phrases.h. */

#include "solver/rules/ks-betza.h"
#include "ui/shared/ks-phrases.h"
#include "ui/shared/ks-rule-phrases.h"
#include "ui/shared/ks-sentences.h"

#include <glib/gi18n-lib.h>

/* A leap without its direction. Straight and diagonal steps are taken as one kind. */
static KsOffset
get_shape (KsOffset leap)
{
  int reach = ks_offset_get_reach (leap);

  return (KsOffset){ reach, reach > 1 ? MIN (ABS (leap.rows), ABS (leap.columns)) : 0 };
}

static gboolean
is_oblique (KsOffset leap)
{
  return leap.rows != 0 && leap.columns != 0 && ABS (leap.rows) != ABS (leap.columns);
}

/* A bit for each move that shares its sentence with @move. */
static guint64
find_alike (const KsFormInfo *form, int move)
{
  guint64 moves = 0;

  for (int i = 0; i < form->n_moves; i++)
    if (form->details[i].group == form->details[move].group &&
        form->details[i].range == form->details[move].range &&
        ks_offset_equal (get_shape (form->moves[i]), get_shape (form->moves[move])))
      moves |= G_GUINT64_CONSTANT (1) << i;

  return moves;
}

static char *
describe_leap (KsOffset leap)
{
  static const char *const directions[3][3] = {
    { NC_ ("direction", "up-left"), NC_ ("direction", "up"), NC_ ("direction", "up-right") },
    { NC_ ("direction", "left"), NULL, NC_ ("direction", "right") },
    { NC_ ("direction", "down-left"), NC_ ("direction", "down"), NC_ ("direction", "down-right") },
  };
  int row = CLAMP (leap.rows, -1, 1) + 1;
  int column = CLAMP (leap.columns, -1, 1) + 1;

  if (!is_oblique (leap))
    return g_strdup (g_dpgettext2 (GETTEXT_PACKAGE, "direction", directions[row][column]));

  /* Translators: a leap, as in "2 up and 1 left". */
  return g_strdup_printf (_ ("%d %s and %d %s"), ABS (leap.rows),
                          g_dpgettext2 (GETTEXT_PACKAGE, "direction", directions[row][1]),
                          ABS (leap.columns),
                          g_dpgettext2 (GETTEXT_PACKAGE, "direction", directions[1][column]));
}

/* "diagonally", "up or left", or for oblique leaps, "2 up and 1 left". */
static char *
describe_directions (const KsFormInfo *form, guint64 moves)
{
  KsOffset first = form->moves[__builtin_ctzll (moves)];
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  guint n_straight = 0;

  while (moves != 0)
    {
      KsOffset leap = form->moves[ks_take_bit (&moves)];

      g_ptr_array_add (names, describe_leap (leap));
      n_straight += leap.rows == 0 || leap.columns == 0;
    }

  if (is_oblique (first) && names->len == 8)
    return g_strdup_printf (_ ("%d squares one way and %d sideways"), get_shape (first).rows,
                            get_shape (first).columns);
  if (names->len == 8)
    return g_strdup (_ ("straight or diagonally"));
  if (!is_oblique (first) && names->len == 4 && n_straight % 4 == 0)
    return g_strdup (n_straight > 0 ? _ ("along a row or a column") : _ ("diagonally"));

  return ks_sentences_list_choices (names);
}

static char *
describe_steps (const char *directions, int range)
{
  if (range == 1)
    /* Translators: this and the next are sentences without their full stop. %s says which way. */
    return g_strdup_printf (_ ("Steps one square %s"), directions);
  if (range == KS_NO_LIMIT)
    return g_strdup_printf (_ ("Slides any distance %s"), directions);

  return g_strdup_printf (_ ("Slides up to %d squares %s"), range, directions);
}

static char *
describe_jumps (KsOffset leap, const char *directions, int range)
{
  g_autofree char *jump =
      is_oblique (leap)
          ? g_strdup_printf (_ ("Jumps %s"), directions)
          : g_strdup_printf (_ ("Jumps %d squares %s"), ks_offset_get_reach (leap), directions);

  if (range == 1)
    return g_steal_pointer (&jump);
  if (range == KS_NO_LIMIT)
    /* Translators: here and below, the first %s is a sentence such as "Jumps 2 squares up". */
    return g_strdup_printf (_ ("%s, any number of times in a line"), jump);

  return g_strdup_printf (_ ("%s, up to %d times in a line"), jump, range);
}

static void
add_with_effects (GString *text, const KsRules *rules, const KsMoveGroup *group, const char *move)
{
  g_autofree char *item =
      group->spends != KS_NO_ITEM ? ks_phrase_item_noun (rules, group->spends) : NULL;
  g_autofree char *piece = group->becomes != KS_SAME_FORM
                               ? ks_phrase_name (rules, rules->forms[group->becomes].name)
                               : NULL;

  if (item != NULL && piece != NULL)
    ks_sentences_add (text, _ ("%s, which uses up one %s and changes you into the %s."), move, item,
                      piece);
  else if (item != NULL)
    ks_sentences_add (text, _ ("%s, which uses up one %s."), move, item);
  else if (piece != NULL)
    ks_sentences_add (text, _ ("%s, which changes you into the %s."), move, piece);
  else
    ks_sentences_add (text, C_ ("move", "%s."), move);
}

char *
ks_phrase_piece_rule (const KsRules *rules, int form)
{
  const KsFormInfo *info = &rules->forms[form];
  GString *text = g_string_new (NULL);

  for (int move = 0; move < info->n_moves; move++)
    {
      guint64 alike = find_alike (info, move);
      KsMoveDetails details = info->details[move];
      g_autofree char *directions = NULL;
      g_autofree char *sentence = NULL;

      if (__builtin_ctzll (alike) < move)
        continue;

      directions = describe_directions (info, alike);
      sentence = ks_offset_get_reach (info->moves[move]) == 1
                     ? describe_steps (directions, details.range)
                     : describe_jumps (info->moves[move], directions, details.range);
      add_with_effects (text, rules, &rules->definition->pieces[form].groups[details.group],
                        sentence);
    }

  return g_string_free (text, FALSE);
}

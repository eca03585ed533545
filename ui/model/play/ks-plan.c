#include "ui/model/play/ks-plan.h"

static int
find_mark (const GArray *plan, KsSquare from, KsSquare to)
{
  for (guint i = 0; i < plan->len; i++)
    {
      const KsPlanMark *mark = &g_array_index (plan, KsPlanMark, i);

      if (ks_square_equal (mark->from, from) && ks_square_equal (mark->to, to))
        return (int) i;
    }

  return -1;
}

void
ks_plan_toggle (GArray *plan, KsPlanMark mark)
{
  int index = find_mark (plan, mark.from, mark.to);

  if (index < 0)
    g_array_append_val (plan, mark);
  else if (g_array_index (plan, KsPlanMark, index).is_warning == mark.is_warning)
    g_array_remove_index (plan, index);
  else
    g_array_index (plan, KsPlanMark, index) = mark;
}

void
ks_plan_remove (GArray *plan, KsSquare from, KsSquare to)
{
  int index = find_mark (plan, from, to);

  if (index >= 0)
    g_array_remove_index (plan, index);
}

#include "ui/shared/ks-mask.h"

G_STATIC_ASSERT (1 << (KS_N_LEVELS - 1) >= KS_MAX_SIDE);

KsMask *
ks_mask_new (int rows, int columns)
{
  KsMask *self = g_new (KsMask, 1);

  self->rows = rows;
  self->columns = columns;
  for (int level = 0; level < KS_N_LEVELS; level++)
    self->levels[level] =
        g_malloc0_n (ks_level_length (level, rows), ks_level_length (level, columns));

  return self;
}

void
ks_mask_free (KsMask *self)
{
  for (int level = 0; level < KS_N_LEVELS; level++)
    g_free (self->levels[level]);
  g_free (self);
}

void
ks_mask_raise (KsMask *self, KsSquare square, guint8 value)
{
  if (!ks_area_contains ((KsArea){ 0, 0, self->rows, self->columns }, square))
    return;

  for (int level = 0; level < KS_N_LEVELS; level++)
    {
      guint8 *cell = ks_mask_get_row (self, level, square.row) + (square.column >> level);

      if (*cell >= value)
        break;
      *cell = value;
    }
}

#include "ui/model/document/ks-patch.h"

/* Squares side by side whose tiles have the same XOR. */
typedef struct
{
  guint32 column : 12;
  guint32 length : 13;
  guint32 flips : 5;
  guint32 skips_rows : 1; /* No squares: go down by `length` rows. */
} Run;

G_STATIC_ASSERT (KS_MAX_SIDE <= 1 << 12 && KS_MAX_TILES <= 1 << 5);

struct KsPatch
{
  Run *runs;
  gsize n_runs;
};

static void
append_row (GArray *runs, const KsTile *a, const KsTile *b, int n_columns)
{
  /* Most of a changed row is unchanged, so skip it a block at a time. */
  enum
  {
    BLOCK = 32
  };

  for (int column = 0; column < n_columns;)
    {
      int first = column;
      KsTile flips = a[column] ^ b[column];

      if (column % BLOCK == 0 && column + BLOCK <= n_columns &&
          memcmp (a + column, b + column, BLOCK) == 0)
        {
          column += BLOCK;
          continue;
        }

      column++;
      if (flips == 0)
        continue;

      while (column < n_columns && (a[column] ^ b[column]) == flips)
        column++;
      g_array_append_vals (runs, &(Run){ first, column - first, flips, FALSE }, 1);
    }
}

KsPatch *
ks_patch_new (const KsBoard *a, const KsBoard *b)
{
  g_autoptr (GArray) runs = g_array_new (FALSE, FALSE, sizeof (Run));
  KsPatch *self = g_new (KsPatch, 1);
  int last_row = 0;

  g_assert (ks_board_same_shape (a, b));

  for (int row = 0; row < a->rows; row++)
    {
      const KsTile *in_a = ks_board_row (a, row);
      const KsTile *in_b = ks_board_row (b, row);

      if (in_a == in_b || memcmp (in_a, in_b, a->columns) == 0)
        continue;

      g_array_append_vals (runs, &(Run){ .length = row - last_row, .skips_rows = TRUE }, 1);
      append_row (runs, in_a, in_b, a->columns);
      last_row = row;
    }

  /* A copy, because the array has room to spare. */
  self->runs = g_memdup2 (runs->data, runs->len * sizeof (Run));
  self->n_runs = runs->len;

  return self;
}

void
ks_patch_free (KsPatch *self)
{
  g_free (self->runs);
  g_free (self);
}

gsize
ks_patch_get_size (const KsPatch *self)
{
  return sizeof *self + self->n_runs * sizeof (Run);
}

KsBoard *
ks_patch_apply (const KsPatch *self, const KsBoard *board)
{
  KsBoardBuilder *builder = ks_board_builder_new_from (board);
  int row = 0;

  for (gsize i = 0; i < self->n_runs; i++)
    {
      Run run = self->runs[i];
      KsTile *tiles;

      if (run.skips_rows)
        {
          row += run.length;
          continue;
        }

      tiles = ks_board_builder_edit_row (builder, row) + run.column;
      for (int j = 0; j < run.length; j++)
        tiles[j] ^= run.flips;
    }

  return ks_board_builder_end (builder);
}

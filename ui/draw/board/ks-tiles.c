#include "ui/draw/board/ks-tiles.h"

/* Below this many pixels the art is only noise, and a tile is its average colour. */
#define MIN_SPRITE_PIXELS 5

/* With more, a vector file is too heavy to open, and gets an image. */
#define MAX_VECTOR_SQUARES 2500

static inline gboolean
is_shaded (const KsBoard *board, KsTile tile, KsSquare square)
{
  if (board->rules->tiles[tile].art != KS_TILE_ART_HOLE)
    return ks_square_is_shaded (square);

  return square.row > 0 &&
         board->rules->tiles[ks_board_row (board, square.row - 1)[square.column]].art !=
             KS_TILE_ART_HOLE;
}

static void
fill_with_sprites (KsRaster *raster, const KsBoard *board, KsSprites *sprites, int size)
{
  const guint32 *tiles[KS_MAX_TILES][2] = { 0 }; /* only those in view are rendered */
  const KsRasterAxis columns = raster->x;

  for (int y = 0; y < raster->y.length; y++)
    {
      int row = raster->y.squares[y];
      const KsTile *row_tiles = ks_board_row (board, row);
      gsize line_start = (gsize) MIN (raster->y.offsets[y], size - 1) * size;
      guint32 *line = ks_raster_line (raster, y);

      for (int x = 0; x < columns.length;)
        {
          int column = columns.squares[x];
          KsTile tile = row_tiles[column];
          gboolean shaded = is_shaded (board, tile, (KsSquare){ row, column });
          int offset = MIN (columns.offsets[x], size - 1);
          int width = MIN (size - offset, columns.length - x);

          /* In a viewport that is not snapped, some squares are a pixel narrower. */
          if (columns.squares[x + width - 1] != column)
            width--;

          if (G_UNLIKELY (tiles[tile][shaded] == NULL))
            tiles[tile][shaded] = ks_sprites_get_tile (sprites, tile, shaded, size);
          memcpy (line + x, tiles[tile][shaded] + line_start + offset, width * sizeof (guint32));
          x += width;
        }
    }
}

static void
fill_with_colors (KsRaster *raster, const KsBoard *board, const guint32 *palette)
{
  for (int y = 0; y < raster->y.length; y++)
    if (!ks_raster_repeat_line (raster, y, 0))
      ks_raster_fill_line (raster, y, 0, ks_board_row (board, raster->y.squares[y]), palette);
}

/* A viewer smooths the edges of each tile, and would let the page show between them. So each lies
 * on a patch of its colour that reaches under the tiles drawn after it. */
static void
draw_vector_tile (cairo_t *cr, const KsBoard *board, const KsViewport *viewport, KsSprites *sprites,
                  KsSquare square)
{
  KsTile tile = ks_board_get (board, square);
  double side = viewport->square;

  cairo_rectangle (cr, viewport->x + square.column * side, viewport->y + square.row * side,
                   MIN (1.5, board->columns - square.column) * side,
                   MIN (1.5, board->rows - square.row) * side);
  ks_cairo_fill (cr, ks_color_from_rgb (ks_sprites_get_palette (sprites)[tile]));
  ks_sprites_draw_tile (sprites, cr, viewport, tile, is_shaded (board, tile, square), square);
}

void
ks_tiles_draw (cairo_t *cr, const KsBoard *board, const KsViewport *viewport, KsSprites *sprites,
               KsMipmap *mipmap, KsRaster *raster)
{
  KsArea visible = ks_viewport_get_visible (viewport, board);
  double pixels = viewport->square * viewport->scale;
  int level = ks_level_for_viewport (viewport);

  if (ks_cairo_is_vector (cr) && visible.rows * visible.columns <= MAX_VECTOR_SQUARES)
    {
      for (int row = visible.row; row < visible.row + visible.rows; row++)
        for (int column = visible.column; column < visible.column + visible.columns; column++)
          draw_vector_tile (cr, board, viewport, sprites, (KsSquare){ row, column });
      return;
    }

  if (!ks_raster_begin (raster, viewport, board->rows, board->columns))
    return;

  if (level > 0)
    ks_mipmap_fill (mipmap, raster, board, level);
  else if (round (pixels) < MIN_SPRITE_PIXELS)
    fill_with_colors (raster, board, ks_sprites_get_palette (sprites));
  else
    fill_with_sprites (raster, board, sprites, (int) ceilf ((float) pixels));

  ks_raster_paint (raster, cr, CAIRO_FORMAT_RGB24);
}

void
ks_tiles_draw_collected (cairo_t *cr, const KsBoard *board, const KsViewport *viewport,
                         const KsTheme *theme, KsPosition position)
{
  KsTileState state = { ks_art_get_held (board->rules, position.items), .is_collected = TRUE };

  for (guint64 left = position.collected; left != 0;)
    {
      int star = ks_take_bit (&left);
      KsSquare square;

      if (star >= ks_board_count_stars (board))
        break;

      square = board->index->stars[star];
      ks_cairo_enter_square (cr, ks_viewport_get_center (viewport, square), viewport->square);
      ks_art_draw_tile_in_state (cr, theme, board->rules, ks_board_get (board, square),
                                 is_shaded (board, ks_board_get (board, square), square), state);
      cairo_restore (cr);
    }
}

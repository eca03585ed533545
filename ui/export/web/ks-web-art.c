#include "ui/export/web/ks-web-art.h"

#include "ui/draw/route/ks-move-diagram.h"
#include "ui/export/ks-surface.h"

#include <cairo-svg.h>

#define PICTURE_SIZE 100

static gboolean
is_same (const KsWebPicture *a, const KsWebPicture *b)
{
  return a->kind == b->kind && a->rules == b->rules && a->index == b->index && a->sign == b->sign &&
         a->state.held == b->state.held && a->state.is_collected == b->state.is_collected &&
         a->is_shaded == b->is_shaded && a->is_occupied == b->is_occupied;
}

int
ks_web_art_add (GArray *pictures, KsWebPicture picture)
{
  for (guint i = 0; i < pictures->len; i++)
    if (is_same (&g_array_index (pictures, KsWebPicture, i), &picture))
      return (int) i;

  g_array_append_val (pictures, picture);
  return (int) pictures->len - 1;
}

static void
draw (const KsWebPicture *self, cairo_t *cr, const KsTheme *theme)
{
  switch (self->kind)
    {
    case KS_WEB_PICTURE_TILE:
      ks_art_draw_tile_in_state (cr, theme, self->rules, (KsTile) self->index, self->is_shaded,
                                 self->state);
      if (self->is_occupied)
        ks_art_erase_goal (cr, theme, self->rules, self->state);
      break;
    case KS_WEB_PICTURE_CORNER:
      ks_art_draw_corner (cr, theme, self->rules, (KsTile) self->index, self->sign, self->state);
      break;
    case KS_WEB_PICTURE_PIECE:
      ks_art_draw_piece (cr, theme, self->rules, self->index, (KsOffset){ 0, 0 });
      break;
    case KS_WEB_PICTURE_MOVES:
      ks_draw_move_diagram (cr, theme, self->rules, self->index);
      break;
    case KS_WEB_PICTURE_ITEM:
      ks_art_draw_item (cr, theme, self->rules, self->index);
      break;
    case KS_WEB_PICTURE_STAR:
      ks_art_draw_star (cr, theme);
      break;
    case KS_WEB_PICTURE_SHELL:
      ks_art_draw_shell (cr, theme, (KsOffset){ 0, 0 });
      break;
    case KS_WEB_PICTURE_BURST:
      ks_art_draw_burst (cr, theme);
      break;
    }
}

static cairo_status_t
write_picture (GString *css, guint number, const KsWebPicture *picture, const KsTheme *theme)
{
  g_autoptr (GString) svg = g_string_new (NULL);
  cairo_surface_t *surface =
      cairo_svg_surface_create_for_stream (ks_surface_append_cb, svg, PICTURE_SIZE, PICTURE_SIZE);
  cairo_t *cr = cairo_create (surface);
  cairo_status_t status;

  cairo_scale (cr, PICTURE_SIZE, PICTURE_SIZE);
  draw (picture, cr, theme);
  status = ks_surface_finish (surface, cr);

  if (picture->kind == KS_WEB_PICTURE_CORNER)
    g_string_append_printf (css, ".picture-%u{--corner-%d:", number, picture->sign);
  else
    g_string_append_printf (css, ".picture-%u{--art:", number);
  g_string_append (css, "url('data:image/svg+xml,");
  g_string_append_uri_escaped (css, svg->str, " \"(),/:;<=>", FALSE);
  g_string_append (css, "')}\n");

  return status;
}

static void
write_color (GString *css, const char *name, KsColor color)
{
  g_string_append_printf (css, "--%s:rgb(%.0f %.0f %.0f);", name, 255 * color.red,
                          255 * color.green, 255 * color.blue);
}

static void
write_colors (GString *css, const KsTheme *theme)
{
  g_string_append (css, ":root{");
  write_color (css, "paper", ks_theme_get_color (theme, KS_INK_PAPER));
  write_color (css, "frame", ks_theme_get_color (theme, KS_INK_FRAME));
  write_color (css, "shot", ks_theme_get_color (theme, KS_INK_SHOT));
  write_color (css, "goal", ks_theme_get_color (theme, KS_INK_GOAL));
  for (int form = 0; form < KS_MAX_FORMS; form++)
    {
      g_autofree char *name = g_strdup_printf ("form-%d", form);

      write_color (css, name, ks_theme_get_form_color (theme, form));
    }
  g_string_append (css, "}\n");
}

static char *
compress (const GString *text, GCancellable *cancellable, GError **error)
{
  g_autoptr (GZlibCompressor) gzip = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP, -1);
  g_autoptr (GOutputStream) memory = g_memory_output_stream_new_resizable ();
  g_autoptr (GOutputStream) stream = g_converter_output_stream_new (memory, G_CONVERTER (gzip));

  if (!g_output_stream_write_all (stream, text->str, text->len, NULL, cancellable, error) ||
      !g_output_stream_close (stream, cancellable, error))
    return NULL;

  return g_base64_encode (g_memory_output_stream_get_data (G_MEMORY_OUTPUT_STREAM (memory)),
                          g_memory_output_stream_get_data_size (G_MEMORY_OUTPUT_STREAM (memory)));
}

char *
ks_web_art_write (const GArray *pictures, GCancellable *cancellable, GError **error)
{
  g_autoptr (GString) css = g_string_new (NULL);

  for (int is_dark = FALSE; is_dark <= TRUE; is_dark++)
    {
      const KsTheme *theme = ks_theme_get (is_dark, FALSE);

      g_string_append (css, is_dark ? "@media (prefers-color-scheme:dark){\n" : "@media all{\n");
      write_colors (css, theme);
      for (guint i = 0; i < pictures->len; i++)
        if (g_cancellable_set_error_if_cancelled (cancellable, error) ||
            !ks_surface_check (
                write_picture (css, i, &g_array_index (pictures, KsWebPicture, i), theme), error))
          return NULL;
      g_string_append (css, "}\n");
    }

  return compress (css, cancellable, error);
}

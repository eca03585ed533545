#include "ui/export/ks-export.h"

#include "ui/export/ks-booklet.h"
#include "ui/export/ks-solution-figure.h"
#include "ui/export/ks-surface.h"
#include "ui/export/web/ks-web-page.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n-lib.h>

#define LARGEST_SQUARE 64.0
#define LARGEST_BOARD 1024.0 /* along the longer side */
#define LARGEST_PANEL 384.0
#define PNG_SCALE 2
#define NARROWEST_PICTURE 320.0
#define MARGIN 12.0

/* Cairo writes letters as shapes, so this is what lets a title be searched for and read aloud. */
static void
add_svg_title (GString *svg, const char *title)
{
  const char *root = strstr (svg->str, "<svg");
  g_autoptr (GString) allowed = g_string_new (NULL);
  g_autofree char *element = NULL;

  /* XML has no way to write most control characters, not even escaped. */
  for (const char *p = title; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      g_string_append_unichar (allowed,
                               g_unichar_iscntrl (c) || c == 0xfffe || c == 0xffff ? ' ' : c);
    }

  element = g_markup_printf_escaped ("\n<title>%s</title>", allowed->str);
  if (root != NULL)
    g_string_insert (svg, strchr (root, '>') + 1 - svg->str, element);
}

/* The room for @rows by @columns squares of @figure's board, with its numbers and its text. */
static cairo_rectangle_t
measure (const KsBoardFigure *figure, int rows, int columns, double longer_side)
{
  double fitting = MIN (LARGEST_SQUARE, longer_side / MAX (rows, columns));
  double square = fitting >= 1 ? floor (fitting) : fitting;

  return (cairo_rectangle_t){
    .width = ceil (columns * square + 2 * (MARGIN + ks_ruler_get_width (figure->board))),
    .height = ceil (rows * square + 2 * (MARGIN + KS_RULER_HEIGHT) +
                    ks_board_figure_get_text_height (figure)),
  };
}

typedef struct
{
  KsBoardFigure figure;
  const KsSolutionFigure *solution; /* or NULL */
  int n_panels;
  int n_columns;
  cairo_rectangle_t panel; /* the first */
  cairo_rectangle_t box;   /* all but the margin above the text */
} Picture;

static Picture
lay_out_picture (const KsEntry *entry, const KsSolutionFigure *solution)
{
  const KsBoard *board = entry->board;
  Picture self = { .figure = { .board = board, .title = entry->title }, .solution = solution };
  double text_height;

  if (solution != NULL)
    {
      self.figure = ks_solution_figure_get_whole (solution, entry->title);
      self.n_panels = ks_solution_figure_count_panels (solution);
    }

  text_height = ks_board_figure_get_text_height (&self.figure);
  self.box = measure (&self.figure, board->rows, board->columns, LARGEST_BOARD);
  if (self.n_panels > 0)
    {
      KsOffset size = { 0, 0 };

      for (int i = 0; i < solution->n_parts; i++)
        size = (KsOffset){ MAX (size.rows, solution->parts[i].area.rows),
                           MAX (size.columns, solution->parts[i].area.columns) };
      self.n_columns = (int) ceil (sqrt (self.n_panels));
      self.panel = measure (&(KsBoardFigure){ .board = board, .label = "" }, size.rows,
                            size.columns, LARGEST_PANEL);
      self.panel.width = MAX (self.panel.width, LARGEST_PANEL);
      self.panel.y = text_height + 2 * MARGIN;
      self.box.width = self.n_columns * self.panel.width;
      self.box.height =
          text_height + MARGIN + ceil ((double) self.n_panels / self.n_columns) * self.panel.height;
    }
  if (text_height > 0)
    {
      self.box.y = MARGIN;
      self.box.width = MAX (self.box.width, NARROWEST_PICTURE);
    }

  return self;
}

static void
draw_picture (const Picture *self, cairo_t *cr)
{
  g_autoptr (KsPainter) painter = ks_painter_new ();

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  if (self->n_panels == 0)
    {
      ks_board_figure_draw (&self->figure, painter, cr, self->box);
      return;
    }

  ks_board_figure_draw_heading (&self->figure, cr, self->box);
  ks_solution_figure_draw_panels (self->solution, 0, self->n_panels, self->n_columns, painter, cr,
                                  self->panel);
}

static cairo_status_t
write_picture (const KsEntry *entry, KsExportOptions options, GString *output,
               GCancellable *cancellable)
{
  g_autoptr (KsSolutionFigure) solution =
      options.with_solution ? ks_solution_figure_new (entry, cancellable) : NULL;
  Picture picture = lay_out_picture (entry, solution);
  double width = picture.box.width;
  double height = picture.box.y + picture.box.height;
  gboolean is_svg = options.format == KS_EXPORT_SVG;
  cairo_surface_t *surface =
      is_svg ? cairo_svg_surface_create_for_stream (ks_surface_append_cb, output, width, height)
             : cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) width * PNG_SCALE,
                                           (int) height * PNG_SCALE);
  cairo_t *cr;
  cairo_status_t status = CAIRO_STATUS_SUCCESS;
  cairo_status_t end_status;

  if (!is_svg)
    cairo_surface_set_device_scale (surface, PNG_SCALE, PNG_SCALE);
  cr = cairo_create (surface);
  draw_picture (&picture, cr);
  if (!is_svg)
    status = cairo_surface_write_to_png_stream (surface, ks_surface_append_cb, output);
  end_status = ks_surface_finish (surface, cr);

  if (is_svg && entry->title != NULL)
    add_svg_title (output, entry->title);

  return status != CAIRO_STATUS_SUCCESS ? status : end_status;
}

static cairo_status_t
write_booklet (const KsPack *pack, KsExportOptions options, GString *output,
               GCancellable *cancellable)
{
  cairo_surface_t *surface = cairo_pdf_surface_create_for_stream (ks_surface_append_cb, output,
                                                                  KS_PAGE_WIDTH, KS_PAGE_HEIGHT);
  cairo_t *cr = cairo_create (surface);
  g_autoptr (KsPainter) painter = ks_painter_new ();
  g_autoptr (KsBooklet) booklet = ks_booklet_new (pack, options.with_solution, cancellable);
  guint n_pages = ks_booklet_count_pages (booklet);

  for (guint page = 0; page < n_pages && !g_cancellable_is_cancelled (cancellable); page++)
    {
      ks_booklet_draw_page (booklet, page, painter, cr, cancellable);
      cairo_show_page (cr);
    }

  return ks_surface_finish (surface, cr);
}

GBytes *
ks_export (const KsPack *pack, KsExportOptions options, GPtrArray *warnings,
           GCancellable *cancellable, GError **error)
{
  g_autoptr (GString) output = g_string_new (NULL);
  cairo_status_t status;

  if (ks_export_format_get_info (options.format)->is_text)
    return ks_export_text (pack, options, warnings, cancellable, error);

  if (options.format == KS_EXPORT_HTML && options.with_solution && warnings != NULL)
    g_ptr_array_add (warnings,
                     g_strdup (_ ("A web page shows the solution only when its player asks")));
  if (options.format == KS_EXPORT_HTML)
    return ks_web_page_write (pack, warnings, cancellable, error);

  if ((options.format == KS_EXPORT_PDF || options.with_solution) && warnings != NULL)
    ks_booklet_warn_of_drafts (pack, warnings);

  status = options.format == KS_EXPORT_PDF
               ? write_booklet (pack, options, output, cancellable)
               : write_picture (ks_pack_get (pack, 0), options, output, cancellable);
  if (g_cancellable_set_error_if_cancelled (cancellable, error) ||
      !ks_surface_check (status, error))
    return NULL;

  return g_string_free_to_bytes (g_steal_pointer (&output));
}

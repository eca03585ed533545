#include "ui/widgets/rules/ks-line-numbers.h"

#include "ui/model/ks-signal.h"

#include <pango/pangocairo.h>

#define MARGIN 6

static void
draw_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  GtkTextView *view = user_data;
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (area), NULL);
  GdkRectangle visible;
  GtkTextIter line;
  GdkRGBA color;

  gtk_style_context_get_color (gtk_widget_get_style_context (GTK_WIDGET (area)), &color);
  gdk_cairo_set_source_rgba (cr, &color);
  pango_layout_set_width (layout, width * PANGO_SCALE);
  pango_layout_set_alignment (layout, PANGO_ALIGN_RIGHT);
  gtk_text_view_get_visible_rect (view, &visible);
  gtk_text_view_get_line_at_y (view, &line, visible.y, NULL);

  for (int i = gtk_text_iter_get_line (&line);
       gtk_text_buffer_get_iter_at_line (gtk_text_view_get_buffer (view), &line, i); i++)
    {
      g_autofree char *number = g_strdup_printf ("%d", i + 1);
      int top;

      gtk_text_view_get_line_yrange (view, &line, &top, NULL);
      if (top > visible.y + height)
        break;

      pango_layout_set_text (layout, number, -1);
      cairo_move_to (cr, 0, top - visible.y);
      pango_cairo_show_layout (cr, layout);
    }
}

static void
text_changed_cb (GtkWidget *area, GtkTextBuffer *buffer)
{
  g_autofree char *widest = g_strdup_printf ("%02d", gtk_text_buffer_get_line_count (buffer));
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (area, widest);
  int width;

  pango_layout_get_pixel_size (layout, &width, NULL);
  gtk_drawing_area_set_content_width (GTK_DRAWING_AREA (area), width + MARGIN);
  gtk_widget_queue_draw (area);
}

void
ks_text_view_number_lines (GtkTextView *view)
{
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (view));
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_widget_add_css_class (area, "dim-label");
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_cb, view, NULL);
  gtk_text_view_set_gutter (view, GTK_TEXT_WINDOW_LEFT, area);
  ks_connect (gtk_text_view_get_buffer (view), "changed", text_changed_cb, area);
  ks_connect (scroll, "changed", gtk_widget_queue_draw, area);
  ks_connect (scroll, "value-changed", gtk_widget_queue_draw, area);
}

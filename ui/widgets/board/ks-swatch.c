#include "ui/widgets/board/ks-swatch.h"

#include "ui/draw/art/ks-art.h"
#include "ui/draw/route/ks-move-diagram.h"
#include "ui/widgets/board/ks-drawing.h"

typedef enum
{
  SUBJECT_TILE,
  SUBJECT_FORM,
  SUBJECT_MOVES,
  SUBJECT_ITEM,
} Subject;

struct _KsSwatch
{
  GtkWidget parent_instance;

  const KsRules *rules;
  Subject subject;
  int index;
};

G_DEFINE_FINAL_TYPE (KsSwatch, ks_swatch, GTK_TYPE_WIDGET)

static void
ks_swatch_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  KsSwatch *self = KS_SWATCH (widget);
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);
  int side = MIN (width, height);
  cairo_t *cr;

  if (self->rules == NULL || side == 0)
    return;

  cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));
  cairo_translate (cr, (width - side) >> 1, (height - side) >> 1);
  cairo_scale (cr, side, side);
  if (self->subject == SUBJECT_FORM)
    ks_art_draw_piece (cr, ks_get_theme (), self->rules, self->index, (KsOffset){ 0, 0 });
  else if (self->subject == SUBJECT_MOVES)
    ks_draw_move_diagram (cr, ks_get_theme (), self->rules, self->index);
  else if (self->subject == SUBJECT_ITEM && self->index == KS_NO_ITEM)
    ks_art_draw_star (cr, ks_get_theme ());
  else if (self->subject == SUBJECT_ITEM)
    ks_art_draw_item (cr, ks_get_theme (), self->rules, self->index);
  else
    ks_art_draw_swatch (cr, ks_get_theme (), self->rules, (KsTile) self->index);
  cairo_destroy (cr);
}

static void
ks_swatch_class_init (KsSwatchClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = ks_swatch_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
ks_swatch_init (KsSwatch *self)
{
  ks_watch_theme (GTK_WIDGET (self), G_CALLBACK (gtk_widget_queue_draw));
}

KsSwatch *
ks_swatch_new (int size)
{
  return g_object_new (KS_TYPE_SWATCH, "width-request", size, "height-request", size, NULL);
}

static void
show (KsSwatch *self, const KsRules *rules, Subject subject, int index)
{
  self->rules = rules;
  self->subject = subject;
  self->index = index;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
ks_swatch_show_tile (KsSwatch *self, const KsRules *rules, KsTile tile)
{
  show (self, rules, SUBJECT_TILE, tile);
}

void
ks_swatch_show_form (KsSwatch *self, const KsRules *rules, int form)
{
  show (self, rules, SUBJECT_FORM, form);
}

void
ks_swatch_show_moves (KsSwatch *self, const KsRules *rules, int form)
{
  show (self, rules, SUBJECT_MOVES, form);
}

void
ks_swatch_show_item (KsSwatch *self, const KsRules *rules, int item)
{
  show (self, rules, SUBJECT_ITEM, item);
}

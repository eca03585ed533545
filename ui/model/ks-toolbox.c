#include "ui/model/ks-toolbox.h"

#include "solver/edit/ks-paint.h"

typedef struct
{
  KsBoard *base; /* the board before the stroke, or NULL if there is no stroke */
  KsTile tile;
  KsSquare first;
  KsSquare last;
  gboolean has_moved;
} Stroke;

struct _KsToolbox
{
  GObject parent_instance;

  KsDocument *document;
  KsTile tile;
  Stroke stroke;
};

G_DEFINE_FINAL_TYPE (KsToolbox, ks_toolbox, G_TYPE_OBJECT)

static guint changed_signal;

static gboolean
is_marker (KsTile tile)
{
  return tile == KS_TILE_START || tile == KS_TILE_GOAL;
}

static void
document_replaced_cb (KsToolbox *self)
{
  ks_board_set (&self->stroke.base, NULL);
  if (self->tile >= ks_document_get_board (self->document)->rules->n_tiles)
    ks_toolbox_set_tile (self, KS_TILE_SPECIAL);
}

static void
ks_toolbox_finalize (GObject *object)
{
  KsToolbox *self = KS_TOOLBOX (object);

  g_clear_object (&self->document);
  ks_board_set (&self->stroke.base, NULL);

  G_OBJECT_CLASS (ks_toolbox_parent_class)->finalize (object);
}

static void
ks_toolbox_class_init (KsToolboxClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ks_toolbox_finalize;

  changed_signal = g_signal_new ("changed", KS_TYPE_TOOLBOX, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
ks_toolbox_init (KsToolbox *self)
{
  self->tile = KS_TILE_SPECIAL;
}

KsToolbox *
ks_toolbox_new (KsDocument *document)
{
  KsToolbox *self = g_object_new (KS_TYPE_TOOLBOX, NULL);

  self->document = g_object_ref (document);
  g_signal_connect_object (document, "spliced", G_CALLBACK (document_replaced_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "switched", G_CALLBACK (document_replaced_cb), self,
                           G_CONNECT_SWAPPED);

  return self;
}

KsTile
ks_toolbox_get_tile (KsToolbox *self)
{
  return self->tile;
}

void
ks_toolbox_set_tile (KsToolbox *self, int tile)
{
  if (tile < 0 || tile >= ks_document_get_board (self->document)->rules->n_tiles)
    return;

  self->tile = (KsTile) tile;
  g_signal_emit (self, changed_signal, 0);
}

static void
advance (KsToolbox *self, KsSquare square)
{
  Stroke *stroke = &self->stroke;
  g_autoptr (KsBoard) board = NULL;

  if (!is_marker (stroke->tile))
    board = ks_paint_line (ks_document_get_board (self->document),
                           (KsBrush){ .tile = stroke->tile }, stroke->last, square);
  else if (ks_board_has_square (stroke->base, square))
    board = ks_board_paint (stroke->base, square, stroke->tile);

  stroke->last = square;
  ks_document_preview (self->document, board);
}

void
ks_toolbox_begin (KsToolbox *self, KsSquare square, KsStrokeFlags flags)
{
  ks_toolbox_abandon (self);
  self->stroke = (Stroke){ .base = ks_board_ref (ks_document_get_board (self->document)),
                           .tile = flags & KS_STROKE_ERASES ? KS_TILE_PLAIN : self->tile,
                           .first = square,
                           .last = square };
  advance (self, square);
}

void
ks_toolbox_extend (KsToolbox *self, KsSquare square)
{
  if (self->stroke.base == NULL || ks_square_equal (square, self->stroke.last))
    return;

  self->stroke.has_moved = TRUE;
  advance (self, square);
}

void
ks_toolbox_end (KsToolbox *self)
{
  g_autoptr (KsBoard) base = g_steal_pointer (&self->stroke.base);
  g_autoptr (KsBoard) board = NULL;
  KsSquare first = self->stroke.first;

  if (base == NULL)
    return;

  /* Only a click on that very square paints over the start or the goal. */
  if (!self->stroke.has_moved && ks_board_has_square (base, first) &&
      is_marker (ks_board_get (base, first)))
    board = ks_board_paint (base, first, self->stroke.tile);
  else
    board = ks_board_ref (ks_document_get_board (self->document));

  ks_document_set_board (self->document, board);
}

void
ks_toolbox_abandon (KsToolbox *self)
{
  ks_board_set (&self->stroke.base, NULL);
  ks_document_preview (self->document, NULL);
}

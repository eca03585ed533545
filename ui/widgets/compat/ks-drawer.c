#include "ui/widgets/compat/ks-drawer.h"

#include "ui/widgets/compat/ks-accessible.h"

struct _KsDrawer
{
  AdwBin parent_instance;

  AdwFlap *flap;
  guint refolded_id;
};

G_DEFINE_FINAL_TYPE (KsDrawer, ks_drawer, ADW_TYPE_BIN)

enum
{
  PROP_CONTENT = 1,
  PROP_PANEL,
  PROP_SIDE,
  PROP_OPEN,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static guint refolded_signal;

static const char *const flap_properties[N_PROPS] = {
  [PROP_CONTENT] = "content",
  [PROP_PANEL] = "flap",
  [PROP_SIDE] = "flap-position",
  [PROP_OPEN] = "reveal-flap",
};

static void
ks_drawer_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_object_get_property (G_OBJECT (KS_DRAWER (object)->flap), flap_properties[id], value);
}

static void
ks_drawer_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  g_object_set_property (G_OBJECT (KS_DRAWER (object)->flap), flap_properties[id], value);
}

static void
panel_changed_cb (KsDrawer *self)
{
  if (adw_flap_get_flap (self->flap) != NULL)
    ks_widget_expose_only_in_sight (adw_flap_get_flap (self->flap));
}

static void
reveal_changed_cb (KsDrawer *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_OPEN]);
}

static void
emit_refolded_cb (KsDrawer *self)
{
  self->refolded_id = 0;
  g_signal_emit (self, refolded_signal, 0);
}

static void
folded_changed_cb (KsDrawer *self)
{
  if (ks_drawer_is_folded (self))
    ks_drawer_set_open (self, FALSE);
  if (self->refolded_id == 0)
    self->refolded_id = g_idle_add_once ((GSourceOnceFunc) emit_refolded_cb, self);
}

/* Folding changes sizes during layout. Unless all of the window is being laid out then, which a
 * stack's change of page does not ask for, GTK 4.8 leaves it blank. */
static void
ks_drawer_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (ks_drawer_parent_class)->map (widget);

  gtk_widget_queue_resize (widget);
}

static void
ks_drawer_dispose (GObject *object)
{
  g_clear_handle_id (&KS_DRAWER (object)->refolded_id, g_source_remove);

  G_OBJECT_CLASS (ks_drawer_parent_class)->dispose (object);
}

static void
ks_drawer_class_init (KsDrawerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS | G_PARAM_EXPLICIT_NOTIFY;

  GTK_WIDGET_CLASS (klass)->map = ks_drawer_map;
  object_class->dispose = ks_drawer_dispose;
  object_class->get_property = ks_drawer_get_property;
  object_class->set_property = ks_drawer_set_property;

  properties[PROP_CONTENT] = g_param_spec_object ("content", NULL, NULL, GTK_TYPE_WIDGET, flags);
  properties[PROP_PANEL] = g_param_spec_object ("panel", NULL, NULL, GTK_TYPE_WIDGET, flags);
  properties[PROP_SIDE] =
      g_param_spec_enum ("side", NULL, NULL, GTK_TYPE_PACK_TYPE, GTK_PACK_START, flags);
  properties[PROP_OPEN] = g_param_spec_boolean ("open", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  refolded_signal = g_signal_new ("refolded", KS_TYPE_DRAWER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
ks_drawer_init (KsDrawer *self)
{
  self->flap =
      g_object_new (ADW_TYPE_FLAP, "reveal-flap", FALSE, "locked", TRUE, "swipe-to-open", FALSE,
                    "separator", gtk_separator_new (GTK_ORIENTATION_VERTICAL), NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->flap));

  g_signal_connect_object (self->flap, "notify::flap", G_CALLBACK (panel_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->flap, "notify::reveal-flap", G_CALLBACK (reveal_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->flap, "notify::folded", G_CALLBACK (folded_changed_cb), self,
                           G_CONNECT_SWAPPED);
}

void
ks_drawer_set_open (KsDrawer *self, gboolean open)
{
  adw_flap_set_reveal_flap (self->flap, open);
}

gboolean
ks_drawer_is_folded (KsDrawer *self)
{
  return adw_flap_get_folded (self->flap);
}

gboolean
ks_drawer_is_open (KsDrawer *self)
{
  return adw_flap_get_reveal_flap (self->flap);
}

#include "ui/widgets/common/ks-keys.h"

KsOffset
ks_key_get_direction (guint keyval)
{
  return (KsOffset){ (keyval == GDK_KEY_Down) - (keyval == GDK_KEY_Up),
                     (keyval == GDK_KEY_Right) - (keyval == GDK_KEY_Left) };
}

gboolean
ks_key_confirms (guint keyval)
{
  return keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter || keyval == GDK_KEY_space;
}

#include "ui/widgets/board/ks-keys.h"

/* X11 and Wayland number the keys alike. */
#define KEYCODE_OF_1 10
#define KEYCODE_OF_0 19

KsOffset
ks_key_get_direction (guint keyval, GdkModifierType modifiers)
{
  static const struct
  {
    guint arrow;
    guint keypad_arrow;
    guint shifted_keypad_arrow; /* Some keymaps let Shift stand in for Num Lock. */
    KsOffset direction;
  } keys[] = {
    { GDK_KEY_Up, GDK_KEY_KP_Up, GDK_KEY_KP_8, { -1, 0 } },
    { GDK_KEY_Down, GDK_KEY_KP_Down, GDK_KEY_KP_2, { 1, 0 } },
    { GDK_KEY_Left, GDK_KEY_KP_Left, GDK_KEY_KP_4, { 0, -1 } },
    { GDK_KEY_Right, GDK_KEY_KP_Right, GDK_KEY_KP_6, { 0, 1 } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    if (keyval == keys[i].arrow || keyval == keys[i].keypad_arrow ||
        (keyval == keys[i].shifted_keypad_arrow && modifiers & GDK_SHIFT_MASK))
      return keys[i].direction;

  return (KsOffset){ 0, 0 };
}

int
ks_key_get_digit (guint keyval, guint keycode)
{
  if (keycode >= KEYCODE_OF_1 && keycode <= KEYCODE_OF_0)
    return (int) (keycode - KEYCODE_OF_1 + 1) % 10;

  return g_unichar_digit_value (gdk_keyval_to_unicode (keyval));
}

gboolean
ks_key_confirms (guint keyval)
{
  return keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter || keyval == GDK_KEY_space;
}

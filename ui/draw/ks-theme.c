#include "ui/draw/ks-theme.h"

#include "solver/rules/ks-definition.h"

/* Colours are written 0xRRGGBB. Inks are in the order of KsInk. */
struct KsTheme
{
  gboolean dark;
  gboolean high_contrast;
  guint32 forms[KS_MAX_FORMS];
  guint32 inks[KS_N_INKS];
};

static const KsTheme themes[2][2] = {
  {
      { FALSE,
        FALSE,
        { 0x1c66cf, 0xc85f00, 0x9141ac, 0x087b80, 0xc21f5b, 0x587500, 0x7a4f2b, 0x4a5263 },
        { 0xffffff, 0x5e5c64, 0xa9a59c, 0xc01c28, 0x1b8553, 0x813d9c } },
      { FALSE,
        TRUE,
        { 0x0b3f91, 0x9c4500, 0x66237f, 0x035558, 0x900f3f, 0x3c5100, 0x553215, 0x272c38 },
        { 0xffffff, 0x000000, 0x000000, 0x96101a, 0x0d5c36, 0x51226b } },
  },
  {
      { TRUE,
        FALSE,
        { 0x6fb0f7, 0xffb340, 0xd09af0, 0x4fd6d2, 0xff8fb3, 0xbcd957, 0xd6b08c, 0xd0d5e0 },
        { 0x1c1c21, 0xb5b4ba, 0x62626b, 0xff8a70, 0x57e389, 0xdc8add } },
      { TRUE,
        TRUE,
        { 0x9ccaff, 0xffcc66, 0xe4bfff, 0x86efeb, 0xffb8cf, 0xd8ee8a, 0xebcfb2, 0xf0f2f7 },
        { 0x000000, 0xffffff, 0xffffff, 0xffa896, 0x8ff0a4, 0xf0b8f0 } },
  },
};

KsColor
ks_color_from_rgb (guint32 rgb)
{
  return (KsColor){ (rgb >> 16 & 0xff) / 255.0, (rgb >> 8 & 0xff) / 255.0, (rgb & 0xff) / 255.0,
                    1 };
}

KsColor
ks_color_mix (KsColor color, guint32 rgb, double amount)
{
  KsColor other = ks_color_from_rgb (rgb);

  color.red += (other.red - color.red) * amount;
  color.green += (other.green - color.green) * amount;
  color.blue += (other.blue - color.blue) * amount;
  return color;
}

const KsTheme *
ks_theme_get (gboolean dark, gboolean high_contrast)
{
  return &themes[dark ? 1 : 0][high_contrast ? 1 : 0];
}

gboolean
ks_theme_is_dark (const KsTheme *self)
{
  return self->dark;
}

gboolean
ks_theme_is_high_contrast (const KsTheme *self)
{
  return self->high_contrast;
}

KsColor
ks_theme_get_color (const KsTheme *self, KsInk ink)
{
  return ks_color_from_rgb (self->inks[ink]);
}

KsColor
ks_theme_get_form_color (const KsTheme *self, int form)
{
  return ks_color_from_rgb (self->forms[form]);
}

KsColor
ks_theme_get_hue (const KsTheme *self, KsHue hue)
{
  static const guint32 hues[KS_N_HUES] = {
    [KS_HUE_RED] = 0xdc3b38,    [KS_HUE_ORANGE] = 0xe8702a, [KS_HUE_GOLD] = 0xe8a800,
    [KS_HUE_GREEN] = 0x62a626,  [KS_HUE_JADE] = 0x10a08a,   [KS_HUE_BLUE] = 0x3a7be0,
    [KS_HUE_PURPLE] = 0x9150d0, [KS_HUE_PINK] = 0xdb559b,   [KS_HUE_BROWN] = 0x96653c,
    [KS_HUE_SILVER] = 0x9aa1ad,
  };

  return ks_color_mix (ks_color_from_rgb (hues[hue]), 0xffffff, self->dark ? 0.15 : 0);
}

#include "ui/model/rules/ks-leap-set.h"

#define N_SQUARES (KS_LEAP_SET_SIDE * KS_LEAP_SET_SIDE)

KsOffset
ks_leap_set_get_offset (int square)
{
  return (KsOffset){ square / KS_LEAP_SET_SIDE - KS_MAX_REACH,
                     square % KS_LEAP_SET_SIDE - KS_MAX_REACH };
}

static void
set_range (KsLeapSet *self, KsOffset leap, int range)
{
  self->ranges[leap.rows + KS_MAX_REACH][leap.columns + KS_MAX_REACH] = range;
}

int
ks_leap_set_get (const KsLeapSet *self, KsOffset leap)
{
  return self->ranges[leap.rows + KS_MAX_REACH][leap.columns + KS_MAX_REACH];
}

KsLeapSet
ks_leap_set_parse (const char *moves)
{
  KsLeapSet self = { 0 };
  KsLeap leaps[KS_MAX_MOVES];

  for (int i = ks_betza_parse (moves, leaps, NULL, NULL) - 1; i >= 0; i--)
    set_range (&self, leaps[i].offset, leaps[i].range);

  return self;
}

/* Appends @moves to @text and takes them out of @left, if that has them all. */
static void
take_moves (KsLeapSet *left, const char *moves, GString *text)
{
  KsLeap leaps[KS_MAX_MOVES];
  int n_leaps = ks_betza_parse (moves, leaps, NULL, NULL);

  for (int i = 0; i < n_leaps; i++)
    if (ks_leap_set_get (left, leaps[i].offset) != leaps[i].range)
      return;

  for (int i = 0; i < n_leaps; i++)
    set_range (left, leaps[i].offset, 0);
  if (n_leaps > 0)
    g_string_append (text, moves);
}

char *
ks_leap_set_write (const KsLeapSet *self)
{
  /* The widest first. Those that the notation refuses, such as "fK", take nothing. */
  static const char *const directions[] = { "", "v", "s", "f", "b", "l", "r" };
  static const char *const ranges[] = { "", "0", "2", "3", "4", "5", "6", "7", "8", "9" };
  KsLeapSet left = *self;
  GString *text = g_string_new (NULL);

  for (gsize direction = 0; direction < G_N_ELEMENTS (directions); direction++)
    for (const char *letter = "QRBKWFNDAHCZG"; *letter != '\0'; letter++)
      for (gsize range = 0; range < (strchr ("QRB", *letter) != NULL ? 1 : G_N_ELEMENTS (ranges));
           range++)
        {
          g_autofree char *moves =
              g_strdup_printf ("%s%c%s", directions[direction], *letter, ranges[range]);

          take_moves (&left, moves, text);
        }

  for (int square = 0; square < N_SQUARES; square++)
    {
      KsOffset leap = ks_leap_set_get_offset (square);
      int range = ks_leap_set_get (&left, leap);

      if (range > 0)
        g_string_append_printf (text, "(%d,%d)", leap.rows, leap.columns);
      if (range > 1)
        g_string_append_printf (text, "%d", range > KS_MAX_RANGE ? 0 : range);
    }

  return g_string_free (text, FALSE);
}

int
ks_leap_set_get_common_range (const KsLeapSet *self)
{
  int common = 0;

  for (int square = 0; square < N_SQUARES; square++)
    {
      int range = ks_leap_set_get (self, ks_leap_set_get_offset (square));

      if (range > 0 && common > 0 && range != common)
        return 0;
      common = MAX (common, range);
    }

  return common;
}

void
ks_leap_set_set_range (KsLeapSet *self, int range)
{
  for (int square = 0; square < N_SQUARES; square++)
    if (ks_leap_set_get (self, ks_leap_set_get_offset (square)) > 0)
      set_range (self, ks_leap_set_get_offset (square), range);
}

void
ks_leap_set_toggle (KsLeapSet *self, KsOffset leap, gboolean all_ways)
{
  int after = ks_leap_set_get (self, leap) > 0 ? 0 : ks_leap_set_get_common_range (self) ?: 1;

  for (int turn = 0; turn < (all_ways ? 4 : 1); turn++)
    {
      set_range (self, leap, after);
      if (all_ways)
        set_range (self, (KsOffset){ leap.rows, -leap.columns }, after);
      leap = (KsOffset){ leap.columns, -leap.rows };
    }
}

gboolean
ks_leap_set_rides_to (const KsLeapSet *self, KsOffset square)
{
  for (int count = 2; count <= ks_offset_get_reach (square); count++)
    if (square.rows % count == 0 && square.columns % count == 0 &&
        ks_leap_set_get (self, (KsOffset){ square.rows / count, square.columns / count }) >= count)
      return TRUE;

  return FALSE;
}

int
ks_leap_set_get_reach (const KsLeapSet *self)
{
  int reach = 0;

  for (int square = 0; square < N_SQUARES; square++)
    if (ks_leap_set_get (self, ks_leap_set_get_offset (square)) > 0)
      reach = MAX (reach, ks_offset_get_reach (ks_leap_set_get_offset (square)));

  return reach;
}

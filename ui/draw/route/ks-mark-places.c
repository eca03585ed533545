#include "ui/draw/route/ks-mark-places.h"

#define N_DIRECTIONS 8

/* A mark is clear of a line, or of another mark, from this far on. */
#define LINE_CLEARANCE 0.28
#define MARK_CLEARANCE 0.7

#define LINE_COST 8.0
#define MARK_COST 6.0
#define SIGN_COST 2.5

enum
{
  TOP,
  LEFT,
  BOTTOM,
  RIGHT,
  TOP_RIGHT,
  BOTTOM_LEFT,
  BOTTOM_RIGHT,
  TOP_LEFT,
  N_PLACES,
};

/* Sides come first, since a mark there stays in line with its row or its column. */
static const KsPoint places[N_PLACES] = {
  [TOP] = { 0, -0.3 },           [LEFT] = { -0.3, 0 },        [BOTTOM] = { 0, 0.3 },
  [RIGHT] = { 0.3, 0 },          [TOP_RIGHT] = { 0.3, -0.3 }, [BOTTOM_LEFT] = { -0.3, 0.3 },
  [BOTTOM_RIGHT] = { 0.3, 0.3 }, [TOP_LEFT] = { -0.3, -0.3 },
};

KsCrossings
ks_crossing_of_leap (KsOffset leap)
{
  long direction = lround (atan2 ((double) leap.rows, (double) leap.columns) / G_PI * N_DIRECTIONS);

  return 1U << (direction + N_DIRECTIONS) % N_DIRECTIONS;
}

/* A tile's first sign fills its middle. Its letter and its other signs have a corner each. */
static gboolean
covers_sign (const KsTileInfo *tile, int place)
{
  int n_in_corners = tile->variant.n_signs - !ks_tile_art_is_marker (tile->art);
  gboolean is_flag = tile->art == KS_TILE_ART_FLAG;

  switch (place)
    {
    case TOP_RIGHT:
      return is_flag;
    case BOTTOM_LEFT:
      return is_flag || n_in_corners > 1;
    case BOTTOM_RIGHT:
      return n_in_corners > 0;
    case TOP_LEFT:
      return tile->variant.shows_letter;
    default:
      return tile->variant.n_signs > 0 || ks_tile_has (tile, KS_WORD_GOAL);
    }
}

static double
get_cost (const KsTileInfo *tile, KsCrossings crossings, int place)
{
  double cost = covers_sign (tile, place) ? SIGN_COST : 0;

  for (guint64 lines = crossings; lines != 0;)
    {
      double angle = ks_take_bit (&lines) * G_PI / N_DIRECTIONS;
      double distance = fabs (places[place].x * sin (angle) - places[place].y * cos (angle));

      cost += LINE_COST * MAX (0, 1 - distance / LINE_CLEARANCE);
    }

  return cost;
}

KsPoint
ks_mark_place_aside (const KsTileInfo *tile, KsCrossings crossings, int index)
{
  double costs[N_PLACES];
  int best = 0;

  for (int place = 0; place < N_PLACES; place++)
    costs[place] = get_cost (tile, crossings, place);

  for (int mark = 0; mark <= index; mark++)
    {
      best = 0;
      for (int place = 1; place < N_PLACES; place++)
        if (costs[place] < costs[best])
          best = place;

      for (int place = 0; place < N_PLACES; place++)
        costs[place] += MARK_COST * MAX (0, 1 - ks_point_distance (places[place], places[best]) /
                                                    MARK_CLEARANCE);
      costs[best] = INFINITY;
    }

  return places[best];
}

KsPoint
ks_mark_place_shared (int index, int count)
{
  int row = index / 3;

  /* Staggered, so that a pair is told from the marks of the next square. */
  if (count == 2)
    return index == 0 ? (KsPoint){ -1, -0.6 } : (KsPoint){ 1, 0.6 };
  if (count <= 4)
    return (KsPoint){ index % 2 == 0 ? -1 : 1, index < 2 ? -1 : 1 };

  return (KsPoint){ (index % 3 - 1) * 1.45, (row - (count > 6 ? 1 : 0.5)) * 1.45 };
}

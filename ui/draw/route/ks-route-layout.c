#include "ui/draw/route/ks-route-layout.h"

#include "ui/draw/ks-digits.h"

/* What one frame can afford. */
#define MAX_CHUNKS 160
#define MAX_NUMBERS 130
#define MAX_VISITS 2000

/* The least sizes of a square, in units, for each kind of detail. */
#define SQUARE_FOR_PIECES 34.0
#define SQUARE_FOR_ALL_NUMBERS 24.0
#define SQUARE_FOR_SHARING 12.0

#define RIM_PLACES 8
#define NUMBER_SPACING 56.0
#define SMALLEST_FOLLOWED_PIECE 17.0

static void
add_chunk (KsRouteLayout *self, int chunk, KsStretch stretch, KsArea area)
{
  const KsRoute *route = self->scene->route;
  KsStep step = ks_route_get_step (route, MAX (stretch.first, chunk * KS_ROUTE_CHUNK_STEPS));

  do
    {
      /* The action that leads to a stretch is no part of it. */
      KsStep shown = step.number > stretch.first ? step
                                                 : (KsStep){ .number = step.number,
                                                             .before = step.position,
                                                             .position = step.position };

      if (ks_area_overlaps (ks_area_spanning (shown.before.square, ks_step_get_impact (&shown)),
                            area))
        g_array_append_val (self->steps, shown);
    }
  while (step.number < stretch.last && ks_route_next (route, &step) &&
         step.number % KS_ROUTE_CHUNK_STEPS != 0);
}

static gboolean
find_steps (KsRouteLayout *self, KsStretch stretch)
{
  /* With this margin, both ends of every move that shows are known. */
  const int margin = KS_MAX_REACH + 1;
  KsArea visible = ks_viewport_get_visible (self->viewport, self->scene->board);
  KsArea area = { visible.row - margin, visible.column - margin, visible.rows + 2 * margin,
                  visible.columns + 2 * margin };
  int last = MIN (stretch.last, ks_route_get_moves (self->scene->route));
  int chunks[MAX_CHUNKS];
  int n_found = 0;

  if (stretch.first > last)
    return TRUE;

  for (int chunk = stretch.first / KS_ROUTE_CHUNK_STEPS; chunk <= last / KS_ROUTE_CHUNK_STEPS;
       chunk++)
    if (ks_area_overlaps (ks_route_get_chunk_area (self->scene->route, chunk), area))
      {
        if (n_found == MAX_CHUNKS)
          return FALSE;
        chunks[n_found++] = chunk;
      }

  for (int i = 0; i < n_found; i++)
    add_chunk (self, chunks[i], stretch, area);

  return TRUE;
}

static void
add_pointed_steps (KsRouteLayout *self)
{
  const KsPlayhead *playhead = &self->scene->playhead;
  int moves = ks_route_get_moves (self->scene->route);

  for (int i = 0; i < playhead->n_pointed; i++)
    for (int number = playhead->pointed[i]; number <= MIN (playhead->pointed[i] + 1, moves);
         number++)
      if (!ks_focus_contains (&self->focus, number))
        {
          KsStep step = ks_route_get_step (self->scene->route, number);

          g_array_append_val (self->steps, step);
        }
}

gboolean
ks_route_layout_is_marked (const KsRouteLayout *self, const KsStep *step)
{
  for (int i = 0; i < self->scene->playhead.n_pointed; i++)
    if (self->scene->playhead.pointed[i] == step->number)
      return TRUE;

  return ks_focus_contains (&self->focus, step->number);
}

static guint
hash_position (const KsPosition *position)
{
  return (guint) ((position->square.row * KS_MAX_SIDE + position->square.column) * KS_MAX_FORMS +
                  position->form);
}

static gboolean
equal_positions (const KsPosition *a, const KsPosition *b)
{
  return ks_position_equal (*a, *b);
}

static void
find_visits (KsRouteLayout *self)
{
  self->visits = g_hash_table_new ((GHashFunc) hash_position, (GEqualFunc) equal_positions);

  for (guint i = 0; i < self->steps->len; i++)
    {
      KsStep *step = &g_array_index (self->steps, KsStep, i);

      if (step->action.kind != KS_ACTION_FIRE && ks_route_layout_is_marked (self, step))
        g_hash_table_insert (self->visits, &step->position, step);
    }
}

static void
choose_detail (KsRouteLayout *self)
{
  double square = self->viewport->square;
  double for_room =
      square >= (self->focus.stretch.last > 0 ? KS_SQUARE_FOR_FOCUS : SQUARE_FOR_ALL_NUMBERS)
          ? 1
          : NUMBER_SPACING / square;
  gboolean has_forms = self->scene->board->rules->n_forms > 1;

  self->interval = ks_round_interval (MAX (for_room, (double) self->steps->len / MAX_NUMBERS));
  self->shows_pieces = has_forms && !self->scene->marks_are_plain && self->interval == 1 &&
                       square >= SQUARE_FOR_PIECES;
  self->font_size = round (CLAMP (square * (self->shows_pieces ? 0.14 : 0.18), 10, 24));
  self->radius = self->shows_pieces ? MAX (square * 0.2, 11) : self->font_size * 0.8;
  self->line_width = CLAMP (square * 0.055, 3, 10);
}

void
ks_route_layout_init_focus (KsRouteLayout *self, const KsScene *scene, const KsViewport *viewport,
                            KsFocus focus)
{
  *self = (KsRouteLayout){
    .scene = scene,
    .viewport = viewport,
    .focus = focus,
    .has_large_piece =
        !scene->hides_piece && !scene->route_is_stale && scene->playhead.progress == 0,
    .steps = g_array_new (FALSE, FALSE, sizeof (KsStep)),
    .current =
        ks_route_get_step (scene->route, CLAMP (scene->step, 0, ks_route_get_moves (scene->route))),
  };

  self->is_complete =
      find_steps (self, focus.stretch.last > 0 ? focus.stretch : (KsStretch){ 0, G_MAXINT });
  add_pointed_steps (self);
  if (viewport->square >= SQUARE_FOR_SHARING && self->steps->len <= MAX_VISITS)
    find_visits (self);
  choose_detail (self);
}

void
ks_route_layout_init (KsRouteLayout *self, const KsScene *scene, const KsViewport *viewport)
{
  ks_route_layout_init_focus (self, scene, viewport, (KsFocus){ 0 });
}

void
ks_route_layout_clear (KsRouteLayout *self)
{
  g_clear_pointer (&self->visits, g_hash_table_unref);
  g_clear_pointer (&self->steps, g_array_unref);
}

static const KsStep *
find_last_visit (const KsRouteLayout *self, KsPosition position)
{
  return self->visits != NULL ? g_hash_table_lookup (self->visits, &position) : NULL;
}

gboolean
ks_route_layout_is_visited (const KsRouteLayout *self, KsPosition position)
{
  return find_last_visit (self, position) != NULL;
}

gboolean
ks_route_layout_is_shared (const KsRouteLayout *self, KsPosition position)
{
  return ks_route_layout_is_visited (self, ks_position_at (position.square, 1 - position.form));
}

gboolean
ks_route_layout_is_revisited (const KsRouteLayout *self, const KsStep *step)
{
  const KsStep *last = find_last_visit (self, step->position);

  return last != NULL && last->number > step->number;
}

gboolean
ks_route_layout_is_occupied (const KsRouteLayout *self, KsPosition position)
{
  return self->has_large_piece && ks_position_equal (position, self->current.position);
}

KsPoint
ks_route_layout_locate (const KsRouteLayout *self, KsPosition position)
{
  KsPoint point = ks_viewport_get_center (self->viewport, position.square);
  double square = self->viewport->square;

  if (ks_route_layout_is_shared (self, position))
    {
      /* Staggered, so that a pair is told from the marks of the next square. */
      double shift = (position.form == 0 ? -1 : 1) * MAX (square * 0.215, self->radius);

      point.x += shift;
      point.y += shift * 0.6;
    }
  else if (self->interval == 1 && self->scene->board->rules->n_forms > 1 &&
           ks_square_equal (position.square, self->scene->board->goal) &&
           !ks_route_layout_is_occupied (self, position))
    {
      /* A mark in the middle would hide the goal. */
      double shift = MAX (square * 0.26, self->radius * 1.2);

      point.x += shift;
      point.y += shift;
    }

  return point;
}

double
ks_route_layout_get_piece_size (const KsRouteLayout *self, KsPosition position)
{
  double square = self->viewport->square;

  if (self->focus.follows_piece)
    square = MAX (square * 0.8, SMALLEST_FOLLOWED_PIECE);

  return square * (ks_route_layout_is_shared (self, position) ? 0.64 : 1);
}

double
ks_route_layout_get_radius (const KsRouteLayout *self, KsPosition position)
{
  return ks_route_layout_is_occupied (self, position)
             ? ks_route_layout_get_piece_size (self, position) *
                   (self->focus.follows_piece ? 0.58 : 0.42)
             : self->radius;
}

static KsPoint
locate_on_rim (const KsRouteLayout *self, KsPosition position, KsPoint direction)
{
  KsPoint center = ks_route_layout_locate (self, position);
  double reach = ks_route_layout_get_radius (self, position) + self->font_size * 0.3;

  return (KsPoint){ center.x + reach * direction.x, center.y + reach * direction.y };
}

/* From @point to the nearest mark, or middle of a move, other than the piece's own. */
static double
measure_clearance (const KsRouteLayout *self, KsPoint point)
{
  double nearest = G_MAXDOUBLE;

  for (guint i = 0; i < self->steps->len; i++)
    {
      const KsStep *step = ks_route_layout_get_step (self, i);
      KsPoint from = ks_route_layout_locate (self, step->before);
      KsPoint to = ks_route_layout_locate (self, step->position);

      if (!ks_route_layout_is_occupied (self, step->position))
        nearest = fmin (nearest, ks_point_distance (point, to));
      if (step->action.kind == KS_ACTION_MOVE)
        nearest = fmin (nearest, ks_point_distance (point, ks_point_mix (from, to, 0.5)));
    }

  return nearest;
}

static KsPoint
find_clearest_on_rim (const KsRouteLayout *self, KsPosition position)
{
  KsPoint best = { 0 };
  double most = -1;

  for (int i = 0; i < RIM_PLACES; i++)
    {
      double angle = 2 * G_PI * i / RIM_PLACES;

      /* A number is wider than it is tall. */
      KsPoint point = locate_on_rim (self, position, (KsPoint){ 1.3 * sin (angle), -cos (angle) });
      double clearance = measure_clearance (self, point);

      if (clearance > most)
        {
          most = clearance;
          best = point;
        }
    }

  return best;
}

KsPoint
ks_route_layout_locate_badge (const KsRouteLayout *self, KsPosition position)
{
  if (self->focus.follows_piece && ks_route_layout_is_occupied (self, position))
    return find_clearest_on_rim (self, position);

  return locate_on_rim (self, position, (KsPoint){ 0.6, -0.8 });
}

KsPoint
ks_route_layout_locate_sparkle (const KsRouteLayout *self, KsPosition position)
{
  return locate_on_rim (self, position, (KsPoint){ -0.8, 0.6 });
}

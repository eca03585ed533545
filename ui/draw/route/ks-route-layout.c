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

/* Where more positions share a square, each has room only for its number. */
#define MAX_SHARING_FOR_PIECES 2

#define SMALLEST_MARGIN 3
#define RIM_PLACES 8
#define NUMBER_OUTSET 1.13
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
                                                             .position = step.position,
                                                             .cost = step.cost,
                                                             .moves = step.moves };

      if (ks_area_overlaps (ks_step_get_area (&shown), area))
        g_array_append_val (self->steps, shown);
    }
  while (step.number < stretch.last && ks_route_next (route, &step) &&
         step.number % KS_ROUTE_CHUNK_STEPS != 0);
}

/* With this margin, both ends of every leap that shows are known. */
static int
get_margin (const KsRules *rules)
{
  int margin = SMALLEST_MARGIN;

  for (const KsFormInfo *form = rules->forms; form < rules->forms + rules->n_forms; form++)
    for (int i = 0; i < form->n_moves; i++)
      margin = MAX (margin, ks_offset_get_reach (form->moves[i]) + 1);

  return margin;
}

static gboolean
find_steps (KsRouteLayout *self, KsStretch stretch)
{
  int margin = get_margin (self->scene->board->rules);
  KsArea visible = ks_viewport_get_visible (self->viewport, self->scene->board);
  KsArea area = { visible.row - margin, visible.column - margin, visible.rows + 2 * margin,
                  visible.columns + 2 * margin };
  int last = MIN (stretch.last, ks_route_get_length (self->scene->route));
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
  int length = ks_route_get_length (self->scene->route);

  for (int i = 0; i < playhead->n_pointed; i++)
    for (int number = playhead->pointed[i]; number <= MIN (playhead->pointed[i] + 1, length);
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

static void
find_visits (KsRouteLayout *self)
{
  self->visits = ks_visits_new ();

  for (guint i = 0; i < self->steps->len; i++)
    {
      const KsStep *step = ks_route_layout_get_step (self, i);

      if (step->action.kind != KS_ACTION_FIRE && ks_route_layout_is_marked (self, step))
        ks_visits_add (self->visits, step);
    }
}

/* The geometric mean, which one very long or very short step does not decide. */
static double
get_usual_stride (const KsRouteLayout *self)
{
  double sum = 0;
  int count = 0;

  for (guint i = 0; i < self->steps->len; i++)
    {
      const KsStep *step = ks_route_layout_get_step (self, i);
      int stride = ks_step_get_stride (step);

      sum += stride > 1 ? log2 (stride) : 0;
      count += step->action.kind != KS_ACTION_START;
    }

  return exp2 (sum / MAX (count, 1));
}

static void
choose_detail (KsRouteLayout *self)
{
  double square = self->viewport->square;
  double spacing = square * get_usual_stride (self);
  double for_room =
      spacing >= (self->focus.stretch.last > 0 ? KS_SQUARE_FOR_FOCUS : SQUARE_FOR_ALL_NUMBERS)
          ? 1
          : NUMBER_SPACING / spacing;
  gboolean has_forms = self->scene->board->rules->n_forms > 1;
  int sharing = self->visits != NULL ? ks_visits_get_most (self->visits) : 1;

  self->interval = ks_round_interval (MAX (for_room, (double) self->steps->len / MAX_NUMBERS));
  self->shows_pieces = has_forms && !self->scene->marks_are_plain && self->interval == 1 &&
                       square >= SQUARE_FOR_PIECES && sharing <= MAX_SHARING_FOR_PIECES;
  self->shows_signs = !self->scene->board->rules->is_built_in && !self->scene->route_is_stale &&
                      self->visits != NULL && self->interval == 1 && square >= KS_SQUARE_FOR_SIGNS;
  self->font_size =
      round (CLAMP (square * (self->shows_pieces || sharing > 4 ? 0.14 : 0.18), 10, 24));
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
    .current = ks_route_get_step (scene->route,
                                  CLAMP (scene->step, 0, ks_route_get_length (scene->route))),
  };

  self->is_complete =
      find_steps (self, focus.stretch.last > 0 ? focus.stretch : (KsStretch){ 0, G_MAXINT });
  add_pointed_steps (self);
  if (viewport->square >= SQUARE_FOR_SHARING && self->steps->len <= MAX_VISITS)
    find_visits (self);
  choose_detail (self);
  for (guint i = 0; self->shows_signs && i < self->steps->len; i++)
    ks_visits_add_crossings (self->visits, ks_route_layout_get_step (self, i));
}

void
ks_route_layout_init (KsRouteLayout *self, const KsScene *scene, const KsViewport *viewport)
{
  ks_route_layout_init_focus (self, scene, viewport, (KsFocus){ 0 });
}

void
ks_route_layout_clear (KsRouteLayout *self)
{
  g_clear_pointer (&self->visits, ks_visits_free);
  g_clear_pointer (&self->steps, g_array_unref);
}

gboolean
ks_route_layout_is_last_visit (const KsRouteLayout *self, const KsStep *step)
{
  return self->visits != NULL && ks_visits_find (self->visits, step->position) == step;
}

static int
count_sharing (const KsRouteLayout *self, KsPosition position, int *place)
{
  return self->visits != NULL ? ks_visits_count (self->visits, position, place) : 1;
}

gboolean
ks_route_layout_is_shared (const KsRouteLayout *self, KsPosition position)
{
  int place;

  return count_sharing (self, position, &place) > 1;
}

gboolean
ks_route_layout_is_revisited (const KsRouteLayout *self, const KsStep *step)
{
  const KsStep *last = self->visits != NULL ? ks_visits_find (self->visits, step->position) : step;

  return last == NULL || last->number > step->number;
}

gboolean
ks_route_layout_is_occupied (const KsRouteLayout *self, KsPosition position)
{
  return self->has_large_piece && ks_position_equal (position, self->current.position);
}

static const KsTileInfo *
get_tile (const KsRouteLayout *self, KsSquare square)
{
  return &self->scene->board->rules->tiles[ks_board_get (self->scene->board, square)];
}

static gboolean
has_sign (const KsRouteLayout *self, KsSquare square)
{
  return self->shows_signs && (get_tile (self, square)->variant.n_signs > 0 ||
                               ks_square_equal (square, self->scene->board->goal));
}

static KsCrossings
get_crossings (const KsRouteLayout *self, KsSquare square)
{
  return self->shows_signs ? ks_visits_get_crossings (self->visits, square) : 0;
}

gboolean
ks_route_layout_is_on_sign (const KsRouteLayout *self, KsPosition position)
{
  return has_sign (self, position.square) && get_crossings (self, position.square) == 0 &&
         !ks_route_layout_is_shared (self, position) &&
         !ks_route_layout_is_occupied (self, position);
}

gboolean
ks_route_layout_has_piece (const KsRouteLayout *self, KsPosition position)
{
  return ks_route_layout_is_occupied (self, position) ||
         (self->shows_pieces && !has_sign (self, position.square));
}

/* Whether the @count marks on the square of @position stand near its edge. */
static gboolean
stands_aside (const KsRouteLayout *self, KsPosition position, int count)
{
  gboolean is_crossed = get_crossings (self, position.square) != 0;

  if (count == 1)
    return is_crossed && !ks_route_layout_is_occupied (self, position);

  return count <= KS_MAX_MARKS_ASIDE && (is_crossed || has_sign (self, position.square));
}

static KsPoint
locate_aside (const KsRouteLayout *self, KsSquare square, int place, double scale)
{
  KsPoint center = ks_viewport_get_center (self->viewport, square);
  KsPoint way = ks_mark_place_aside (get_tile (self, square), get_crossings (self, square), place);

  return (KsPoint){ center.x + way.x * scale * self->viewport->square,
                    center.y + way.y * scale * self->viewport->square };
}

/* Whether a mark in the middle would hide the goal, and one in its corner would hide no sign. */
static gboolean
makes_way_for_goal (const KsRouteLayout *self, KsPosition position)
{
  const KsBoard *board = self->scene->board;

  return !self->shows_signs && self->interval == 1 &&
         self->viewport->square >= KS_SQUARE_FOR_FOCUS && board->rules->n_forms > 1 &&
         board->rules->tiles[KS_TILE_GOAL].variant.n_signs == 0 &&
         ks_square_equal (position.square, board->goal) &&
         !ks_route_layout_is_occupied (self, position);
}

KsPoint
ks_route_layout_locate (const KsRouteLayout *self, KsPosition position)
{
  KsPoint point = ks_viewport_get_center (self->viewport, position.square);
  double square = self->viewport->square;
  int place = 0;
  int count = count_sharing (self, position, &place);

  if (stands_aside (self, position, count))
    return locate_aside (self, position.square, place,
                         ks_route_layout_is_occupied (self, position) ? 0.7 : 1);

  if (count > 1)
    {
      double shift = MAX (square * 0.215, self->radius);

      point.x += shift * ks_mark_place_shared (place, count).x;
      point.y += shift * ks_mark_place_shared (place, count).y;
    }
  else if (makes_way_for_goal (self, position))
    {
      double shift = MAX (square * 0.26, self->radius * 1.2);

      point.x += shift;
      point.y += shift;
    }

  return point;
}

KsStepPath
ks_route_layout_get_path (const KsRouteLayout *self, const KsStep *step)
{
  KsStepPath path = { ks_route_layout_locate (self, step->before),
                      .to = ks_route_layout_locate (self, step->position) };

  path.landing = ks_step_jumps (step)
                     ? ks_viewport_get_center (self->viewport, ks_step_get_landing (step))
                     : path.to;
  return path;
}

double
ks_route_layout_get_piece_size (const KsRouteLayout *self, KsPosition position)
{
  double square = self->viewport->square;
  int place;
  int count = count_sharing (self, position, &place);

  if (self->focus.follows_piece)
    square = MAX (square * 0.8, SMALLEST_FOLLOWED_PIECE);

  if (count > 2)
    return square * (count > 4 ? 0.38 : 0.52);

  return square * (count > 1 ? 0.64 : 1);
}

double
ks_route_layout_get_radius (const KsRouteLayout *self, KsPosition position)
{
  if (ks_route_layout_is_occupied (self, position))
    return ks_route_layout_get_piece_size (self, position) *
           (self->focus.follows_piece ? 0.58 : 0.42);
  if (ks_route_layout_is_on_sign (self, position))
    return self->viewport->square * KS_SIGN_RADIUS;

  return has_sign (self, position.square) ? self->font_size * 0.8 : self->radius;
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
      KsStepPath path = ks_route_layout_get_path (self, step);

      if (!ks_route_layout_is_occupied (self, step->position))
        nearest = fmin (nearest, ks_point_distance (point, path.to));
      if (step->action.kind == KS_ACTION_MOVE)
        nearest =
            fmin (nearest, ks_point_distance (point, ks_point_mix (path.from, path.landing, 0.5)));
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
ks_route_layout_locate_number (const KsRouteLayout *self, KsPosition position)
{
  if (ks_route_layout_is_on_sign (self, position))
    return locate_aside (self, position.square, 0, NUMBER_OUTSET);
  if (!ks_route_layout_has_piece (self, position))
    return ks_route_layout_locate (self, position);
  if (self->focus.follows_piece && ks_route_layout_is_occupied (self, position))
    return find_clearest_on_rim (self, position);

  return locate_on_rim (self, position, (KsPoint){ 0.6, -0.8 });
}

KsPoint
ks_route_layout_locate_sparkle (const KsRouteLayout *self, KsPosition position)
{
  return locate_on_rim (self, position, (KsPoint){ -0.8, 0.6 });
}

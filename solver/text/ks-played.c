#include "solver/text/ks-played.h"

#define KEY "played:"

static const struct
{
  const char *word;
  KsOffset direction;
} shots[] = {
  { "fire-up", { -1, 0 } },
  { "fire-down", { 1, 0 } },
  { "fire-left", { 0, -1 } },
  { "fire-right", { 0, 1 } },
};

/* Each of these advances *@text past what it reads. */

static void
skip_blanks (const char **text)
{
  while (**text != '\n' && g_unichar_isspace (g_utf8_get_char (*text)))
    *text = g_utf8_next_char (*text);
}

static gboolean
read_word (const char **text, const char *word)
{
  if (g_ascii_strncasecmp (*text, word, strlen (word)) != 0)
    return FALSE;

  *text += strlen (word);
  return TRUE;
}

static gboolean
read_key (const char **text)
{
  if (!read_word (text, "#"))
    return FALSE;

  skip_blanks (text);
  return read_word (text, KEY);
}

/* A row or a column, which the text counts from 1. */
static gboolean
read_index (const char **text, int *index)
{
  int number = 0;

  skip_blanks (text);
  while (g_ascii_isdigit (**text) && number <= KS_MAX_SIDE)
    number = number * 10 + g_ascii_digit_value (*(*text)++);

  *index = number - 1;
  return number >= 1 && number <= KS_MAX_SIDE;
}

static gboolean
read_action (const char **text, KsSquare from, KsAction *action)
{
  KsSquare aim;

  for (gsize i = 0; i < G_N_ELEMENTS (shots); i++)
    if (read_word (text, shots[i].word))
      {
        *action = (KsAction){ KS_ACTION_FIRE, shots[i].direction };
        return TRUE;
      }

  if (!read_index (text, &aim.row))
    return FALSE;
  skip_blanks (text);
  if (!read_word (text, ",") || !read_index (text, &aim.column))
    return FALSE;

  *action = (KsAction){ KS_ACTION_MOVE, ks_offset_between (from, aim) };
  return TRUE;
}

static gboolean
is_line_end (char character)
{
  return character == '\n' || character == '\0';
}

static gboolean
read_separator (const char **text)
{
  const char *start = *text;

  skip_blanks (text);
  return *text > start || is_line_end (**text);
}

/* Adds to @steps the rest of the line at @text, as far as that is legal. */
static gboolean
play_steps (const KsBoard *board, const char *text, KsRouteBuilder *steps)
{
  /* Bricks are cleared in place, as a board for each shot would copy a band each time. */
  g_autoptr (KsBoardBuilder) shot_at = ks_board_builder_new_from (board);
  KsPosition position = ks_board_get_start_position (board);

  if (board->rules->can_fire)
    board = ks_board_builder_peek (shot_at);

  do
    {
      KsAction action;
      KsEffect effect;

      if (ks_board_is_won (board, position) || !read_action (&text, position.square, &action) ||
          !read_separator (&text) || ks_act (board, position, action, &effect) != NULL)
        return FALSE;

      if (action.kind == KS_ACTION_FIRE)
        ks_route_builder_fire (steps, effect.move, effect.range);
      else
        ks_route_builder_move (steps, effect.move, effect.leaps);
      if (effect.destroys)
        {
          KsSquare brick =
              ks_square_add (position.square, ks_offset_scale (action.offset, effect.range));

          ks_board_builder_edit_row (shot_at, brick.row)[brick.column] = KS_TILE_PLAIN;
        }
      position = effect.position;
    }
  while (!is_line_end (*text));

  return TRUE;
}

/* The game that the line at @text spells, or NULL. */
static KsRoute *
play_line (const KsBoard *board, const char *text)
{
  KsRouteBuilder *steps = ks_route_builder_new (board, ks_board_get_start_position (board));
  g_autoptr (KsRoute) route = NULL;
  gboolean is_legal;

  skip_blanks (&text);
  is_legal = play_steps (board, text, steps);
  route = ks_route_builder_end (steps);

  return is_legal ? g_steal_pointer (&route) : NULL;
}

static const char *
find_next_line (const char *line)
{
  line += strcspn (line, "\n");

  return line + (*line == '\n');
}

static gboolean
has_only_steps (const char *line)
{
  KsAction action;

  if (!read_word (&line, "#"))
    return FALSE;

  skip_blanks (&line);
  while (read_action (&line, (KsSquare){ 0, 0 }, &action) && read_separator (&line))
    if (is_line_end (*line))
      return TRUE;

  return FALSE;
}

/* The game of the comment that begins at *@line, or NULL. A mail program may have wrapped it, so it
 * takes in the lines of steps below, if they go on with it. Advances *@line past all that it took,
 * and at least a line. */
static KsRoute *
read_game (const KsBoard *board, const char **line)
{
  const char *steps = *line;
  const char *end = find_next_line (steps);
  KsRoute *route = NULL;

  *line = end;
  if (!read_key (&steps) || !ks_board_check_complete (board, NULL))
    return NULL;

  while (has_only_steps (end))
    end = find_next_line (end);
  if (end > *line)
    {
      g_autofree char *joined = g_strndup (steps, end - steps);

      g_strdelimit (joined + (*line - 1 - steps), "#\n", ' ');
      route = play_line (board, joined);
    }
  if (route == NULL)
    return play_line (board, steps);

  *line = end;
  return route;
}

static KsRoute *
read_comments (const KsBoard *board, const char *comments)
{
  KsRoute *route = NULL;

  for (const char *line = comments ?: ""; *line != '\0' && route == NULL;)
    route = read_game (board, &line);

  return route;
}

KsRoute *
ks_entry_read_game (const KsEntry *entry)
{
  return read_comments (entry->board, entry->comments);
}

KsRoute *
ks_pack_read_game (const KsPack *pack, guint *position)
{
  for (*position = 0; *position < ks_pack_count (pack); ++*position)
    {
      const KsEntry *entry = ks_pack_get (pack, *position);
      KsRoute *route = read_comments (entry->board, *position == 0 ? pack->opening_comments : NULL)
                           ?: ks_entry_read_game (entry);

      if (route != NULL)
        return route;
    }

  return NULL;
}

gboolean
ks_entry_mentions_game (const KsEntry *entry)
{
  for (const char *line = entry->comments ?: ""; *line != '\0'; line = find_next_line (line))
    if (read_key (&line))
      {
        KsAction action;

        skip_blanks (&line);
        if (read_action (&line, (KsSquare){ 0, 0 }, &action))
          return TRUE;
      }

  return FALSE;
}

static void
write_step (GString *text, const KsStep *step)
{
  KsSquare aim = ks_step_get_aim (step);

  if (step->action.kind == KS_ACTION_MOVE)
    g_string_append_printf (text, " %d,%d", aim.row + 1, aim.column + 1);
  else
    for (gsize i = 0; i < G_N_ELEMENTS (shots); i++)
      if (ks_offset_equal (shots[i].direction, step->action.offset))
        g_string_append_printf (text, " %s", shots[i].word);
}

KsEntry *
ks_entry_with_game (const KsEntry *entry, const KsRoute *route)
{
  g_autoptr (GString) comments = g_string_new (NULL);
  KsEntry fields = *entry;

  if (route != NULL && ks_route_get_length (route) > 0)
    {
      g_string_append (comments, "# " KEY);
      for (KsStep step = ks_route_get_step (route, 0); ks_route_next (route, &step);)
        write_step (comments, &step);
      g_string_append_c (comments, '\n');
    }

  for (const char *line = entry->comments ?: ""; *line != '\0';)
    {
      const char *start = line;
      g_autoptr (KsRoute) game = read_game (entry->board, &line);

      if (game == NULL)
        g_string_append_len (comments, start, line - start);
    }
  fields.comments = comments->str;

  return ks_entry_new (&fields);
}

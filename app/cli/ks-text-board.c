#include "app/cli/ks-text-board.h"

#include <sys/ioctl.h>
#include <unistd.h>

#define MAX_SIDE 32
#define USUAL_WIDTH 80
#define INDENT "  "

/* Each sets the text's colour and the background's, so it reads on light and dark terminals. */
static const char *const colors[KS_N_TILE_ARTS] = {
  [KS_TILE_ART_CHECKER] = "30;47", [KS_TILE_ART_RED] = "97;41",   [KS_TILE_ART_START] = "97;44",
  [KS_TILE_ART_FLAG] = "30;42",    [KS_TILE_ART_HOLE] = "37;40",  [KS_TILE_ART_GROUND] = "30;47",
  [KS_TILE_ART_BRICK] = "97;41",   [KS_TILE_ART_BASE] = "97;44",  [KS_TILE_ART_TARGET] = "30;42",
  [KS_TILE_ART_STEEL] = "97;100",  [KS_TILE_ART_RIVER] = "30;46", [KS_TILE_ART_WALL] = "97;100",
  [KS_TILE_ART_ICE] = "30;106",    [KS_TILE_ART_MUD] = "30;43",   [KS_TILE_ART_TINTED] = "97;45",
};

static int
get_terminal_width (void)
{
  struct winsize size = { 0 };

  return ioctl (STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col
                                                                          : USUAL_WIDTH;
}

static gboolean
wants_color (void)
{
  const char *no_color = g_getenv ("NO_COLOR");

  return (no_color == NULL || *no_color == '\0') && g_strcmp0 (g_getenv ("TERM"), "dumb") != 0;
}

/* A user's tile takes the colour of the first of these words that it has. */
static const struct
{
  KsWordKind word;
  const char *color;
} word_colors[] = {
  { KS_WORD_START, "97;44" }, { KS_WORD_GOAL, "30;42" }, { KS_WORD_PLAIN, "30;47" },
  { KS_WORD_WALL, "97;100" }, { KS_WORD_HOLE, "37;40" }, { KS_WORD_PORTAL, "97;45" },
  { KS_WORD_STAR, "30;43" },  { KS_WORD_ICE, "30;46" },
};

static const char *
choose_color (const KsRules *rules, KsTile tile)
{
  if (rules->is_built_in)
    return colors[rules->tiles[tile].art];

  for (gsize i = 0; i < G_N_ELEMENTS (word_colors); i++)
    if (ks_tile_has (&rules->tiles[tile], word_colors[i].word))
      return word_colors[i].color;

  return colors[KS_TILE_ART_RED];
}

static void
add_number (GStrv labels, const KsBoard *board, KsSquare square, int number, const char *mark)
{
  char **label = &labels[square.row * board->columns + square.column];
  g_autofree char *old = *label;
  KsTile tile = ks_board_get (board, square);
  const char *separator = old[1] != '\0' ? "," : "";

  /* A plain square gives up its letter, since ".2" would read as a fraction. A user's letter may
   * be a digit, but never a colon. */
  if (old[1] == '\0' && tile == KS_TILE_PLAIN && !ks_tile_is_special (&board->rules->tiles[tile]))
    old[0] = ' ';
  else if (old[1] == '\0' && !board->rules->is_built_in)
    separator = ":";
  *label = g_strdup_printf ("%s%s%d%s", old, separator, number, mark);
}

static void
add_step (GStrv labels, const KsBoard *board, const KsStep *step)
{
  KsSquare aim = ks_step_get_aim (step);

  if (step->action.kind == KS_ACTION_MOVE && !ks_square_equal (aim, step->position.square))
    add_number (labels, board, aim, step->moves, ">");
  add_number (labels, board, ks_step_get_impact (step), step->moves,
              step->action.kind == KS_ACTION_FIRE ? "*" : "");
}

/* For each square, its letter and the steps that aim or end there. */
static GStrv
make_labels (const KsBoard *board, const KsRoute *route)
{
  GStrv labels = g_new0 (char *, board->rows * board->columns + 1);
  KsStep step = ks_route_get_step (route, 0);

  for (int i = 0; i < board->rows * board->columns; i++)
    {
      KsTile tile = ks_board_get (board, (KsSquare){ i / board->columns, i % board->columns });

      labels[i] = g_strnfill (1, board->rules->tiles[tile].letter);
    }

  do
    add_step (labels, board, &step);
  while (ks_route_next (route, &step));

  return labels;
}

void
ks_text_board_append (GString *text, const KsBoard *board, const KsRoute *route)
{
  gboolean has_color = wants_color ();
  g_auto (GStrv) labels = NULL;
  int width = 0;

  if (MAX (board->rows, board->columns) > MAX_SIDE)
    return;

  labels = make_labels (board, route);
  for (GStrv label = labels; *label != NULL; label++)
    width = MAX (width, (int) strlen (*label));
  if ((int) strlen (INDENT) + board->columns * (width + 2) > get_terminal_width ())
    return;

  g_string_append_c (text, '\n');
  for (int row = 0; row < board->rows; row++)
    {
      g_string_append (text, INDENT);
      for (int column = 0; column < board->columns; column++)
        {
          KsTile tile = ks_board_row (board, row)[column];

          if (has_color)
            g_string_append_printf (text, "\033[%sm", choose_color (board->rules, tile));
          g_string_append_printf (text, " %-*s ", width, labels[row * board->columns + column]);
        }
      g_string_append (text, has_color ? "\033[0m\n" : "\n");
    }
  g_string_append_c (text, '\n');
}

#include "solver/text/ks-grid.h"

#include <glib/gi18n-lib.h>

#define N_LETTERS 128
#define NOT_CLEAN 0x80 /* in place of a tile */

/* A set of rule sets, with a bit for each index. The index after the built-in ones is a user's. */
typedef guint32 RulesMask;

typedef struct
{
  KsTile of[256];    /* by letter */
  KsTile clean[256]; /* the same without the start and the goal, whose places must be noted */
} Tiles;

typedef struct
{
  guint64 line;
  guint64 column;
} Spot;

struct KsGrid
{
  const KsRules *user_rules; /* the latest */
  Tiles *tiles;              /* for each rule set */
  RulesMask owners[N_LETTERS];
  gboolean is_single[N_LETTERS]; /* Some rule set allows only one. */

  int rows;
  int columns;
  int n_rows;
  RulesMask candidates;
  char telling_letter; /* the last that narrowed the candidates, or 0 */
  Spot telling_spot;
  guint8 n_seen[N_LETTERS];
  Spot seen[N_LETTERS][2];

  KsBoardBuilder *builder; /* NULL until the puzzle and the size are known */
  GString *letters;        /* the rows until then */
};

static const KsRules *
get_rules (const KsGrid *self, int index)
{
  return index < ks_rules_count () ? ks_rules_get (index) : self->user_rules;
}

static void
learn_letters (KsGrid *self, int index)
{
  const KsRules *rules = get_rules (self, index);
  Tiles *tiles = &self->tiles[index];

  memset (tiles, NOT_CLEAN, sizeof *tiles);
  for (int letter = 0; letter < N_LETTERS; letter++)
    self->owners[letter] &= ~(1U << index);
  for (int tile = 0; tile < rules->n_tiles; tile++)
    {
      guchar letter = rules->tiles[tile].letter;

      self->owners[letter] |= 1U << index;
      tiles->of[letter] = (KsTile) tile;
      if (tile == KS_TILE_START || tile == KS_TILE_GOAL)
        self->is_single[letter] = TRUE;
      else
        tiles->clean[letter] = (KsTile) tile;
    }
}

KsGrid *
ks_grid_new (void)
{
  KsGrid *self = g_new0 (KsGrid, 1);

  self->tiles = g_new (Tiles, ks_rules_count () + 1);
  self->letters = g_string_new (NULL);
  for (int i = 0; i < ks_rules_count (); i++)
    learn_letters (self, i);

  return self;
}

void
ks_grid_free (KsGrid *self)
{
  g_clear_pointer (&self->builder, ks_board_builder_free);
  g_string_free (self->letters, TRUE);
  g_free (self->tiles);
  g_free (self);
}

/* The mask of @rules, or of all built-in rule sets for NULL. */
static RulesMask
mask_of (const KsRules *rules)
{
  RulesMask mask = 0;

  if (rules != NULL && !rules->is_built_in)
    return 1U << ks_rules_count ();

  for (int i = 0; i < ks_rules_count (); i++)
    if (rules == NULL || rules == ks_rules_get (i))
      mask |= 1U << i;

  return mask;
}

static int
first_of (RulesMask mask)
{
  return g_bit_nth_lsf (mask, -1);
}

static gboolean
knows_puzzle (const KsGrid *self)
{
  return (self->candidates & (self->candidates - 1)) == 0;
}

static gboolean
has_user_rules (const KsGrid *self)
{
  return self->candidates >> ks_rules_count () != 0;
}

void
ks_grid_begin (KsGrid *self, const KsRules *rules, int rows, int columns)
{
  g_clear_pointer (&self->builder, ks_board_builder_free);
  if (rules != NULL && !rules->is_built_in && rules != self->user_rules)
    {
      self->user_rules = rules;
      learn_letters (self, ks_rules_count ());
    }
  g_string_truncate (self->letters, 0);
  memset (self->n_seen, 0, sizeof self->n_seen);
  self->rows = rows;
  self->columns = columns;
  self->n_rows = 0;
  self->candidates = mask_of (rules);
  self->telling_letter = 0;
}

int
ks_grid_count_rows (const KsGrid *self)
{
  return self->n_rows;
}

/* Returns whether @table has a tile for every letter. */
static gboolean
translate (const KsTile *table, const char *letters, int length, KsTile *tiles)
{
  KsTile all = 0;

#pragma GCC unroll 8
  for (int i = 0; i < length; i++)
    all |= tiles[i] = table[(guchar) letters[i]];

  return (all & NOT_CLEAN) == 0;
}

gboolean
ks_grid_take_clean_line (KsGrid *self, KsCursor *cursor)
{
  if (self->builder == NULL || cursor->end - cursor->text != self->columns ||
      !translate (self->tiles[first_of (self->candidates)].clean, cursor->text, self->columns,
                  ks_board_builder_edit_row (self->builder, self->n_rows)))
    return FALSE;

  self->n_rows++;
  cursor->at = cursor->end;
  cursor->column += self->columns;

  return TRUE;
}

static gboolean
refuse_unknown_letter (const KsGrid *self, const KsRow *row, int index, GError **error)
{
  gunichar cell = row->cells[index];
  g_autoptr (GString) shown = g_string_new (NULL);
  g_autoptr (GString) known = g_string_new (NULL);

  if (g_unichar_isgraph (cell))
    g_string_append_unichar (shown, cell);
  else
    g_string_printf (shown, "U+%04X", cell);
  if (has_user_rules (self))
    for (int i = 0; i < self->user_rules->n_tiles; i++)
      g_string_append_printf (known, " %c",
                              self->user_rules->tiles[self->user_rules->listed_tiles[i]].letter);
  else
    for (int letter = 0; letter < N_LETTERS; letter++)
      if (self->owners[letter] & self->candidates)
        g_string_append_printf (known, " %c", letter);

  return ks_cursor_refuse (&row->start, row->columns[index], error,
                           _ ("“%s” is no square; use one of these letters: %s"), shown->str,
                           known->str + 1);
}

static gboolean
refuse_foreign_letter (const KsGrid *self, const KsRow *row, int index, GError **error)
{
  char letter = (char) row->cells[index];
  const KsRules *theirs = ks_rules_get (first_of (self->owners[(guchar) letter]));
  const KsRules *ours = ks_rules_get (first_of (self->candidates));

  if (self->telling_letter == 0)
    return ks_cursor_refuse (&row->start, row->columns[index], error,
                             _ ("“%c” is a letter of the %s puzzle, but the comment above says "
                                "“rules: %s”; correct one of them"),
                             letter, theirs->id, ours->id);

  return ks_cursor_refuse (
      &row->start, row->columns[index], error,
      _ ("The board mixes letters of two puzzles: “%c” is from %s, and “%c” at "
         "line %u, column %u is from %s; keep to one"),
      letter, theirs->id, self->telling_letter, (guint) self->telling_spot.line,
      (guint) self->telling_spot.column, ours->id);
}

gboolean
ks_grid_check_letters (KsGrid *self, const KsRow *row, GError **error)
{
  RulesMask known = has_user_rules (self) ? self->candidates : mask_of (NULL);

  for (int i = 0; i < MIN (row->length, KS_MAX_SIDE); i++)
    {
      gunichar cell = row->cells[i];
      RulesMask owners = cell < N_LETTERS ? self->owners[cell] & known : 0;
      Spot spot = { row->start.line, row->columns[i] };

      if (owners == 0)
        return refuse_unknown_letter (self, row, i, error);
      if ((owners & self->candidates) == 0)
        return refuse_foreign_letter (self, row, i, error);

      if ((self->candidates & ~owners) != 0)
        {
          self->candidates &= owners;
          self->telling_letter = (char) cell;
          self->telling_spot = spot;
        }
      if (self->is_single[cell] && self->n_seen[cell] < 2)
        self->seen[cell][self->n_seen[cell]++] = spot;
    }

  return TRUE;
}

/* One puzzle's start may be another's wall, so this waits until the puzzle is known. @cursor is
 * the line at hand, if any. */
static gboolean
check_singles (const KsGrid *self, const KsCursor *cursor, GError **error)
{
  const KsRules *rules = get_rules (self, first_of (self->candidates));

  for (int tile = KS_TILE_START; tile <= KS_TILE_GOAL; tile++)
    {
      const KsTileInfo *info = &rules->tiles[tile];
      const Spot *spots = self->seen[(guchar) info->letter];

      if (self->n_seen[(guchar) info->letter] < 2)
        continue;

      return ks_cursor_refuse (
          cursor != NULL && cursor->line == spots[1].line ? cursor
                                                          : &(KsCursor){ .line = spots[1].line },
          spots[1].column, error,
          /* Translators: a tile and its letter, as in "a second goal (G)". */
          _ ("This is a second %s (%c), and the first is at line %u, column %u; remove one"),
          ks_rules_translate (rules, info->noun), info->letter, (guint) spots[0].line,
          (guint) spots[0].column);
    }

  return TRUE;
}

/* Moves the rows that were waiting as letters into the board. */
static void
build_rows (KsGrid *self)
{
  int index = first_of (self->candidates);
  int row = self->n_rows - (int) (self->letters->len / self->columns);

  if (self->builder == NULL)
    self->builder = ks_board_builder_new (get_rules (self, index), self->rows, self->columns);

  for (gsize offset = 0; offset < self->letters->len; offset += self->columns)
    translate (self->tiles[index].of, self->letters->str + offset, self->columns,
               ks_board_builder_edit_row (self->builder, row++));
  g_string_truncate (self->letters, 0);
}

gboolean
ks_grid_add_row (KsGrid *self, const KsRow *row, GError **error)
{
  for (int i = 0; i < self->columns; i++)
    g_string_append_c (self->letters, (char) row->cells[i]);
  self->n_rows++;

  if (!knows_puzzle (self))
    return TRUE;
  if (self->rows > 0)
    build_rows (self);

  return check_singles (self, &row->start, error);
}

KsBoard *
ks_grid_end (KsGrid *self, const KsRules *fallback, const KsTextPlace *place, GError **error)
{
  if (fallback != NULL && (self->candidates & mask_of (fallback)) != 0)
    self->candidates = mask_of (fallback);

  if (!knows_puzzle (self))
    {
      int first = first_of (self->candidates);

      (void) ks_text_refuse (place, error,
                             _ ("The letters do not tell which puzzle this is; add a goal, or "
                                "write “# rules: %s” or “# rules: %s” above the board"),
                             ks_rules_get (first)->id,
                             ks_rules_get (g_bit_nth_lsf (self->candidates, first))->id);
      return NULL;
    }
  if (!check_singles (self, NULL, error))
    return NULL;

  self->rows = self->n_rows;
  build_rows (self);

  return ks_board_builder_end (g_steal_pointer (&self->builder));
}

#include "solver/judge/ks-validator.h"

#include "solver/text/ks-lines.h"

#include <glib/gi18n-lib.h>

#define MAX_BYTES ((guint64) KS_MAX_INPUT_MIB << 20)
#define FIRST_BYTE_OF_BOM(byte) ((guchar) (byte) == 0xEF || (guchar) (byte) >= 0xFE)

#define refuse_at(self, place, ...)                                                                \
  ((self)->error = ks_text_error_new (KS_TEXT_ERROR_REFUSED, place, __VA_ARGS__))
#define refuse(self, ...) refuse_at (self, &(self)->place, __VA_ARGS__)

KsValidator
ks_validator_begin (const KsRules *rules)
{
  return (KsValidator){ .rules = rules, .place = { .line = 1, .column = 1 } };
}

void
ks_validator_clear (KsValidator *self)
{
  g_clear_error (&self->error);
}

static char *
name_byte (const KsValidator *self, char byte)
{
  switch (byte)
    {
    case '\n':
      return g_strdup (self->place.column == 1 ? _ ("a blank line") : _ ("the end of the line"));
    case '\r':
      return g_strdup (_ ("a carriage return (CR)"));
    case ' ':
      return g_strdup (_ ("a space"));
    case '\t':
      return g_strdup (_ ("a tab"));
    default:
      break;
    }

  if (self->n_bytes == 0 && FIRST_BYTE_OF_BOM (byte))
    return g_strdup_printf (_ ("the byte 0x%02X, as in a byte order mark (BOM)"), (guchar) byte);

  return g_ascii_isgraph (byte) ? g_strdup_printf (_ ("“%c”"), byte)
                                : g_strdup_printf (_ ("the byte 0x%02X"), (guchar) byte);
}

static void
refuse_byte (KsValidator *self, char byte, const char *expected)
{
  g_autofree char *found = name_byte (self, byte);

  /* Translators: as in "Expected a digit, but found a tab". */
  refuse (self, _ ("Expected %s, but found %s"), expected, found);
}

static void
refuse_side (KsValidator *self, const KsTextPlace *place)
{
  const KsJudge *judge = &self->rules->judge;

  refuse_at (self, place, _ ("%s allows %d to %d squares a side"), judge->name, judge->min_side,
             judge->max_side);
}

/* Takes a byte of @number. Returns whether it is the @separator that ends it. */
static gboolean
take_number (KsValidator *self, char byte, int *number, char separator)
{
  gboolean is_first = self->place.column == self->number_place.column;

  if (byte == separator && !is_first)
    return TRUE;

  if (!g_ascii_isdigit (byte) && is_first)
    refuse_byte (self, byte,
                 separator == ' ' ? _ ("the number of rows") : _ ("the number of columns"));
  else if (!g_ascii_isdigit (byte))
    refuse_byte (self, byte, separator == ' ' ? _ ("one space") : _ ("a line feed (LF)"));
  else if (*number == 0 && !is_first)
    refuse_at (self, &self->number_place, _ ("A number may not have a leading zero"));
  else
    {
      *number = *number * 10 + g_ascii_digit_value (byte);
      if (*number > self->rules->judge.max_side)
        refuse_side (self, &self->number_place);
    }

  return FALSE;
}

static void
take_rows (KsValidator *self, char byte)
{
  const KsJudge *judge = &self->rules->judge;

  if (!take_number (self, byte, &self->rows, ' '))
    return;

  if (self->rows < judge->min_side && !(self->rows == 0 && self->has_board))
    refuse_side (self, &self->board_place);
  self->number_place.column = self->place.column + 1;
  self->expects = KS_EXPECT_COLUMNS;
}

static void
take_columns (KsValidator *self, char byte)
{
  if (!take_number (self, byte, &self->columns, '\n'))
    return;

  if (self->rows == 0 && self->columns > 0)
    refuse_side (self, &self->board_place);
  else if (self->rows > 0 && self->columns < self->rules->judge.min_side)
    refuse_side (self, &self->number_place);
  self->expects = self->rows > 0 ? KS_EXPECT_SQUARES : KS_EXPECT_END;
}

static void
begin_board (KsValidator *self, char byte)
{
  const KsJudge *judge = &self->rules->judge;

  if (self->has_board && g_ascii_isupper (byte))
    refuse (self, _ ("The board has more rows than its size line says"));
  else if (self->has_board && !judge->takes_many && g_ascii_isdigit (byte))
    refuse (self, _ ("%s takes one board a file, with nothing after it"), judge->name);
  else if (self->has_board && !judge->takes_many)
    refuse_byte (self, byte, _ ("the end of the file"));
  else
    {
      self->board_place = self->number_place = self->place;
      self->rows = self->columns = 0;
      self->marker_places[KS_TILE_START].line = self->marker_places[KS_TILE_GOAL].line = 0;
      self->expects = KS_EXPECT_ROWS;
      take_rows (self, byte);
    }
}

static void
learn_puzzle (KsValidator *self, char letter)
{
  int n_owners = 0;
  KsTile tile;

  for (int i = 0; i < ks_rules_count (); i++)
    n_owners += ks_rules_find_tile (ks_rules_get (i), letter, &tile);

  self->knows_puzzle = n_owners == 1;
  self->is_other_puzzle = self->knows_puzzle && !ks_rules_find_tile (self->rules, letter, &tile);
}

static void
refuse_letter (KsValidator *self, char byte)
{
  g_autoptr (GString) letters = g_string_new (NULL);
  g_autofree char *expected = NULL;

  for (int i = 0; i < self->rules->n_tiles; i++)
    {
      const KsTileInfo *tile = &self->rules->tiles[self->rules->listed_tiles[i]];

      if (!tile->is_extension)
        g_string_append_c (letters, tile->letter);
    }

  expected = g_strdup_printf (_ ("one of the letters “%s”"), letters->str);
  refuse_byte (self, byte, expected);
}

static void
take_tile (KsValidator *self, KsTile tile)
{
  const KsTileInfo *info = &self->rules->tiles[tile];

  if (info->is_extension)
    refuse (self, _ ("%s does not allow a %s (%c)"), self->rules->judge.name, _ (info->noun),
            info->letter);
  else if (ks_tile_is_marker (tile) && self->marker_places[tile].line != 0)
    /* Translators: a tile and its letter, as in "A second goal (G)". */
    refuse (self, _ ("A second %s (%c); the first is at line %d, column %d"), _ (info->noun),
            info->letter, (int) self->marker_places[tile].line,
            (int) self->marker_places[tile].column);
  else if (ks_tile_is_marker (tile))
    self->marker_places[tile] = self->place;
}

static void
take_square (KsValidator *self, char byte)
{
  char letter = g_ascii_toupper (byte);
  KsTile tile;

  if (!self->knows_puzzle)
    learn_puzzle (self, letter);

  if (byte == '\n' && self->place.column > 1)
    refuse (self, _ ("The row is shorter than the %d that the size line says"), self->columns);
  else if (!ks_rules_find_tile (self->rules, letter, &tile))
    refuse_letter (self, byte);
  else if (letter != byte)
    refuse (self, _ ("“%c” is lower case; write “%c”"), byte, letter);
  else
    take_tile (self, tile);
}

static int
count_whole_rows (const KsValidator *self)
{
  return (int) (self->place.line - self->board_place.line - 1);
}

static void
end_board (KsValidator *self)
{
  KsTile tile = self->marker_places[KS_TILE_START].line == 0 ? KS_TILE_START : KS_TILE_GOAL;
  const KsTileInfo *info = &self->rules->tiles[tile];

  if (self->marker_places[tile].line == 0)
    refuse_at (self, &self->board_place, _ ("The board has no %s (%c)"), _ (info->noun),
               info->letter);
  self->has_board = TRUE;
  self->expects = KS_EXPECT_BOARD;
}

static void
take_row_byte (KsValidator *self, char byte)
{
  if (self->place.column <= (guint64) self->columns)
    take_square (self, byte);
  else if (g_ascii_isgraph (byte))
    refuse (self, _ ("The row is longer than the %d that the size line says"), self->columns);
  else if (byte != '\n')
    refuse_byte (self, byte, _ ("a line feed (LF)"));
  else if (count_whole_rows (self) + 1 == self->rows)
    end_board (self);
}

static void
take_byte (KsValidator *self, char byte)
{
  switch (self->expects)
    {
    case KS_EXPECT_BOARD:
      begin_board (self, byte);
      break;
    case KS_EXPECT_ROWS:
      take_rows (self, byte);
      break;
    case KS_EXPECT_COLUMNS:
      take_columns (self, byte);
      break;
    case KS_EXPECT_SQUARES:
      take_row_byte (self, byte);
      break;
    case KS_EXPECT_END:
      refuse_byte (self, byte, _ ("the end of the file after “0 0”"));
      break;
    }
}

gboolean
ks_validator_feed (KsValidator *self, const char *bytes, gsize size)
{
  for (gsize i = 0; i < size && self->error == NULL; i++)
    {
      if (self->n_bytes == MAX_BYTES)
        refuse (self, _ ("The input is past the limit of %d MiB"), KS_MAX_INPUT_MIB);
      else
        take_byte (self, bytes[i]);

      self->n_bytes += self->error == NULL;
      self->place.line += bytes[i] == '\n';
      self->place.column = bytes[i] == '\n' ? 1 : self->place.column + 1;
    }

  return self->error == NULL;
}

void
ks_validator_end (KsValidator *self)
{
  gboolean in_board = self->expects == KS_EXPECT_SQUARES;

  if (self->error != NULL)
    return;

  if (self->n_bytes == 0)
    refuse (self, _ ("The file is empty"));
  else if (in_board && self->place.column == 1)
    refuse (self, _ ("The file ends before row %d of %d"), count_whole_rows (self) + 1, self->rows);
  else if (in_board && self->place.column <= (guint64) self->columns)
    refuse (self, _ ("The file ends in the middle of a row"));
  else if (self->place.column > 1)
    refuse (self, _ ("The last line does not end with a newline"));
}

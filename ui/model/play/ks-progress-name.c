/* A name is the checksum of a description of the board, so any change to that description loses
 * what users have stored. */

#include "ui/model/play/ks-progress-name.h"

#include "solver/rules/ks-betza.h"
#include "solver/rules/ks-move.h"

#define OWN_RULES_PREFIX "rules-"
#define FIRST_LETTER 'a'

/* Users' rules as one board meets them. Tiles and forms are numbered in the order of meeting. */
typedef struct
{
  const KsRules *rules;
  GString *text;
  char letters[KS_MAX_TILES]; /* shared by tiles that act alike; 0 for one that is not met */
  const KsTileInfo *tiles[KS_MAX_TILES];
  int n_tiles;
  int forms[KS_MAX_FORMS];
  int n_forms;
  GPtrArray *changes; /* of KsChange: those of the tiles and then of the moves, as described */
} Meaning;

static int
get_count_after (const KsChange *change, int item, int count)
{
  return change->items >> item & 1 ? change->count_after[item][count] : count;
}

/* A bit for each word whose effect is not in the tile's change or cost. */
static guint
get_traits (const KsTileInfo *tile)
{
  static const KsWordKind words[] = { KS_WORD_START, KS_WORD_GOAL,   KS_WORD_HOLE,
                                      KS_WORD_STAR,  KS_WORD_PORTAL, KS_WORD_ICE };
  guint traits = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    traits |= (guint) ks_tile_has (tile, words[i]) << i;

  return traits;
}

/* No two portals do, as each leads to its own twin. */
static gboolean
act_alike (const KsRules *rules, const KsTileInfo *a, const KsTileInfo *b)
{
  for (int item = 0; item < rules->n_items; item++)
    for (int count = 0; count <= rules->items[item].most; count++)
      if (get_count_after (&a->change, item, count) != get_count_after (&b->change, item, count))
        return FALSE;

  return !ks_tile_has (a, KS_WORD_PORTAL) && get_traits (a) == get_traits (b) &&
         a->extra_cost == b->extra_cost &&
         memcmp (a->change.form_after, b->change.form_after, rules->n_forms) == 0;
}

static void
meet_tile (Meaning *self, KsTile tile)
{
  const KsTileInfo *info = &self->rules->tiles[tile];
  int number = 0;

  while (number < self->n_tiles && !act_alike (self->rules, self->tiles[number], info))
    number++;

  self->letters[tile] = (char) (FIRST_LETTER + number);
  if (number < self->n_tiles)
    return;

  self->tiles[self->n_tiles++] = info;
  g_ptr_array_add (self->changes, (void *) &info->change);
  g_string_append_printf (self->text, "tile %u %d\n", get_traits (info), info->extra_cost);
}

/* Returns its number. */
static int
meet_form (Meaning *self, int form)
{
  if (form == KS_REFUSED)
    return KS_REFUSED;

  for (int number = 0; number < self->n_forms; number++)
    if (self->forms[number] == form)
      return number;

  self->forms[self->n_forms] = form;
  return self->n_forms++;
}

static gboolean
share_an_aim (const KsFormInfo *form, int a, int b)
{
  /* Two leaps in one direction have met by then, if they ever do. */
  for (int leaps = 1; leaps <= MIN (form->details[a].range, KS_MAX_REACH); leaps++)
    {
      int others = ks_offset_count_leaps (ks_offset_scale (form->moves[a], leaps), form->moves[b]);

      if (others > 0 && others <= form->details[b].range)
        return TRUE;
    }

  return FALSE;
}

/* The order of two moves matters only if they share an aim. Then the later has the higher rank. */
typedef struct
{
  int rank;
  KsOffset leap;
  const KsMoveDetails *details;
} RankedMove;

static int
compare_moves (const void *first, const void *second)
{
  const RankedMove *a = first;
  const RankedMove *b = second;

  return (a->rank - b->rank) ?: (a->leap.rows - b->leap.rows) ?: a->leap.columns - b->leap.columns;
}

static void
describe_moves (Meaning *self, int form)
{
  static const KsChange no_change = KS_NO_CHANGE;
  const KsFormInfo *info = &self->rules->forms[form];
  RankedMove moves[KS_MAX_MOVES];

  for (int i = 0; i < info->n_moves; i++)
    {
      moves[i] = (RankedMove){ 0, info->moves[i], &info->details[i] };
      for (int earlier = 0; earlier < i; earlier++)
        if (share_an_aim (info, earlier, i))
          moves[i].rank = MAX (moves[i].rank, moves[earlier].rank + 1);
    }
  qsort (moves, info->n_moves, sizeof *moves, compare_moves);

  for (const RankedMove *move = moves; move < moves + info->n_moves; move++)
    {
      const KsChange *change = move->details->change ?: &no_change;

      g_ptr_array_add (self->changes, (void *) change);
      g_string_append_printf (self->text, "move %d %d %d %d\n", move->leap.rows, move->leap.columns,
                              move->details->range == KS_NO_LIMIT ? 0 : move->details->range,
                              meet_form (self, change->form_after[form]));
    }
}

/* Describing one form may meet further ones. */
static void
describe_forms (Meaning *self)
{
  meet_form (self, 0);
  for (int number = 0; number < self->n_forms; number++)
    {
      int form = self->forms[number];

      g_string_append (self->text, "piece");
      for (int i = 0; i < self->n_tiles; i++)
        g_string_append_printf (self->text, " %d",
                                meet_form (self, self->tiles[i]->change.form_after[form]));
      g_string_append_c (self->text, '\n');
      describe_moves (self, form);
    }
}

/* All that tests or changes @item, or NULL if nothing does. */
static char *
describe_item (const Meaning *self, int item)
{
  const KsItem *info = &self->rules->items[item];
  g_autoptr (GString) uses = g_string_new (NULL);

  for (guint i = 0; i < self->changes->len; i++)
    for (int count = 0; count <= info->most; count++)
      {
        int after = get_count_after (self->changes->pdata[i], item, count);

        if (after != count)
          g_string_append_printf (uses, " %u:%d:%d", i, count, after);
      }

  return uses->len > 0 ? g_strdup_printf ("item %d %d%s\n", info->at_start, info->most, uses->str)
                       : NULL;
}

/* Nothing else refers to an item, so sorting them is all that their order needs. */
static void
describe_items (Meaning *self)
{
  GSList *lines = NULL;

  for (int item = 0; item < self->rules->n_items; item++)
    {
      char *line = describe_item (self, item);

      if (line != NULL)
        lines = g_slist_insert_sorted (lines, line, (GCompareFunc) strcmp);
    }

  for (const GSList *line = lines; line != NULL; line = line->next)
    g_string_append (self->text, line->data);
  g_slist_free_full (lines, g_free);
}

/* The checksum of @rules, which stands for those of @board, its size, and its rows in @letters. */
static char *
hash_board (const KsBoard *board, const char *rules, const char *letters)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  g_autofree char *heading = g_strdup_printf ("%s %d %d\n", rules, board->rows, board->columns);
  guchar spelled[KS_MAX_SIDE];

  g_checksum_update (checksum, (const guchar *) heading, -1);
  for (int row = 0; row < board->rows; row++)
    {
      const KsTile *tiles = ks_board_row (board, row);

      for (int column = 0; column < board->columns; column++)
        spelled[column] = letters[tiles[column]];
      g_checksum_update (checksum, spelled, board->columns);
    }

  return g_strdup (g_checksum_get_string (checksum));
}

static char *
name_by_meaning (const KsBoard *board)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GPtrArray) changes = g_ptr_array_new ();
  Meaning meaning = { .rules = board->rules, .text = text, .changes = changes };
  g_autofree char *hash = NULL;

  for (int row = 0; row < board->rows; row++)
    {
      const KsTile *tiles = ks_board_row (board, row);

      for (int column = 0; column < board->columns; column++)
        if (meaning.letters[tiles[column]] == 0)
          meet_tile (&meaning, tiles[column]);
    }
  describe_forms (&meaning);
  describe_items (&meaning);
  hash = hash_board (board, text->str, meaning.letters);

  return g_strconcat (OWN_RULES_PREFIX, hash, NULL);
}

char *
ks_progress_name_board (const KsBoard *board)
{
  char letters[KS_MAX_TILES] = { 0 };

  if (!board->rules->is_built_in)
    return name_by_meaning (board);

  for (int tile = 0; tile < board->rules->n_tiles; tile++)
    letters[tile] = board->rules->tiles[tile].letter;

  return hash_board (board, board->rules->id, letters);
}

gboolean
ks_progress_name_is_built_in (const char *name)
{
  return !g_str_has_prefix (name, OWN_RULES_PREFIX);
}

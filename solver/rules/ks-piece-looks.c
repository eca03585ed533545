#include "solver/rules/ks-piece-looks.h"

#include "solver/rules/ks-betza.h"

/* A second initial is sought among so many characters of a name. */
#define MAX_SECOND 4

/* Later groups are mostly special moves, which do not make it another piece. */
static gboolean
moves_like (const KsPieceDefinition *piece, const char *moves)
{
  KsLeap own[KS_MAX_MOVES];
  KsLeap other[KS_MAX_MOVES];
  int n_leaps = ks_betza_parse (piece->groups[0].moves, own, NULL, NULL);

  for (int i = 1; i < piece->n_groups; i++)
    if (piece->groups[i].spends == KS_NO_ITEM && piece->groups[i].becomes == KS_SAME_FORM)
      return FALSE;

  return ks_betza_parse (moves, other, NULL, NULL) == n_leaps &&
         memcmp (own, other, n_leaps * sizeof *own) == 0;
}

/* A piece that moves like a well-known one looks like it, unless that picture is @taken. */
static KsPieceArt
choose_by_moves (const KsPieceDefinition *piece, guint taken)
{
  static const struct
  {
    const char *moves;
    KsPieceArt art;
  } arts[] = {
    { "N", KS_PIECE_ART_KNIGHT }, { "F", KS_PIECE_ART_MINI_BISHOP }, { "B", KS_PIECE_ART_BISHOP },
    { "R", KS_PIECE_ART_ROOK },   { "Q", KS_PIECE_ART_QUEEN },       { "K", KS_PIECE_ART_KING },
    { "fW", KS_PIECE_ART_PAWN },  { "W", KS_PIECE_ART_WALKER },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (arts); i++)
    if (!(taken >> arts[i].art & 1) && moves_like (piece, arts[i].moves))
      return arts[i].art;

  return KS_PIECE_ART_TOKEN;
}

/* The first character of @name and the one at @second, as far as they can be shown by themselves.
 */
static KsInitials
abbreviate (const char *name, int second)
{
  KsInitials initials = { "" };
  char *end = initials.text;

  for (int i = 0; i <= second && *name != '\0'; i++, name = g_utf8_next_char (name))
    {
      gunichar c = g_utf8_get_char (name);

      if ((i == 0 || i == second) && g_unichar_isgraph (c) && !g_unichar_iszerowidth (c))
        end += g_unichar_to_utf8 (i == 0 ? g_unichar_toupper (c) : c, end);
    }

  return initials;
}

static gboolean
needs_initials (const KsPieceLook *looks, int piece)
{
  for (int earlier = 0; earlier < piece; earlier++)
    if (looks[earlier].art == looks[piece].art)
      return TRUE;

  return looks[piece].art == KS_PIECE_ART_TOKEN;
}

static gboolean
is_ambiguous (const KsDefinition *definition, const KsPieceLook *looks, int piece, int second)
{
  KsInitials own = abbreviate (definition->pieces[piece].name, second);

  for (int i = 0; i < definition->n_pieces; i++)
    if (i != piece && needs_initials (looks, i) &&
        (g_str_equal (own.text, looks[i].initials.text) ||
         g_str_equal (own.text, abbreviate (definition->pieces[i].name, second).text)))
      return TRUE;

  /* Digits are left to the pieces that need their number. */
  return own.text[0] == '\0' || strpbrk (own.text, "0123456789") != NULL;
}

/* One letter if that is enough, else two, else the first and the piece's number. */
static KsInitials
choose_initials (const KsDefinition *definition, const KsPieceLook *looks, int piece)
{
  const char *name = definition->pieces[piece].name;
  KsInitials numbered = abbreviate (name, 0);

  for (int second = 0; second < MAX_SECOND; second++)
    if (!is_ambiguous (definition, looks, piece, second))
      return abbreviate (name, second);

  numbered.text[strlen (numbered.text)] = (char) ('1' + piece);
  return numbered;
}

void
ks_piece_looks_choose (const KsDefinition *definition, KsPieceLook *looks)
{
  const KsPieceDefinition *pieces = definition->pieces;
  guint taken = 0;

  for (int i = 0; i < definition->n_pieces; i++)
    {
      looks[i].art =
          pieces[i].picture
              ?: (KsPieceArt) ks_look_list_find (KS_LOOK_LIST_PIECE_PICTURES, pieces[i].name);
      taken |= 1U << looks[i].art;
    }

  for (int i = 0; i < definition->n_pieces; i++)
    {
      looks[i].art = looks[i].art ?: choose_by_moves (&pieces[i], taken);
      taken |= 1U << looks[i].art;
    }

  for (int i = 0; i < definition->n_pieces; i++)
    if (needs_initials (looks, i))
      looks[i].initials = choose_initials (definition, looks, i);
}

#include "solver/rules/ks-looks.h"

#include "solver/rules/ks-betza.h"

#include <stdlib.h>

#define NO_SIGN KS_N_SIGN_ARTS

/* More pieces than this are too small on a sign to be told apart. */
#define MAX_CLEAR_PIECES 2

/* An item that is toggled is a lever with gates, and one that opens tiles is a key with doors. */
static KsSignArt
choose_item_sign (const KsDefinition *definition, KsWord word)
{
  gboolean is_lever = ks_definition_has_word (definition, (KsWord){ KS_WORD_TOGGLES, word.value });
  gboolean opens = ks_definition_has_word (definition, (KsWord){ KS_WORD_NEEDS, word.value }) ||
                   ks_definition_has_word (definition, (KsWord){ KS_WORD_SPENDS, word.value });

  if (word.kind == KS_WORD_GIVES)
    return opens && !is_lever ? KS_SIGN_KEY : KS_SIGN_SUPPLY;

  return is_lever ? KS_SIGN_GATE : KS_SIGN_DOOR;
}

static KsSign
choose_sign (const KsDefinition *definition, KsWord word, int n_portals)
{
  switch ((int) word.kind)
    {
    case KS_WORD_ONLY:
      return (KsSign){ KS_SIGN_ONLY, word.value };
    case KS_WORD_NEEDS:
    case KS_WORD_GIVES:
      return (KsSign){ choose_item_sign (definition, word), word.value };
    case KS_WORD_NEEDS_NO:
      return (KsSign){ KS_SIGN_BAN, word.value };
    case KS_WORD_SPENDS:
      return (KsSign){ KS_SIGN_TOLL, word.value };
    case KS_WORD_TOGGLES:
      return (KsSign){ KS_SIGN_LEVER, word.value };
    case KS_WORD_BECOMES:
      return (KsSign){ KS_SIGN_BECOMES, word.value };
    case KS_WORD_SWAPS:
      return (KsSign){ KS_SIGN_SWAPS, 0 };
    case KS_WORD_COSTS:
      return (KsSign){ KS_SIGN_WEIGHT, word.value - 1 };
    case KS_WORD_STAR:
      return (KsSign){ KS_SIGN_STAR, 0 };
    case KS_WORD_PORTAL:
      return (KsSign){ KS_SIGN_PORTAL, n_portals };
    case KS_WORD_ICE:
      return (KsSign){ KS_SIGN_SNOWFLAKE, 0 };
    default:
      return (KsSign){ NO_SIGN, 0 };
    }
}

static int
compare_signs (const void *a, const void *b)
{
  const KsSign *first = a;
  const KsSign *second = b;

  return first->art != second->art ? (int) first->art - (int) second->art
                                   : first->value - second->value;
}

static KsTileArt
choose_tile_art (const KsTileDefinition *tile)
{
  /* The first that applies counts. */
  static const struct
  {
    KsWordKind word;
    KsTileArt art;
  } arts[] = {
    { KS_WORD_START, KS_TILE_ART_START },   { KS_WORD_GOAL, KS_TILE_ART_FLAG },
    { KS_WORD_PLAIN, KS_TILE_ART_CHECKER }, { KS_WORD_WALL, KS_TILE_ART_WALL },
    { KS_WORD_HOLE, KS_TILE_ART_HOLE },     { KS_WORD_ICE, KS_TILE_ART_ICE },
    { KS_WORD_COSTS, KS_TILE_ART_MUD },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (arts); i++)
    for (int word = 0; word < tile->n_words; word++)
      if (tile->words[word].kind == arts[i].word)
        return arts[i].art;

  return tile->n_words == 1 && tile->words[0].kind == KS_WORD_SWAPS ? KS_TILE_ART_RED
                                                                    : KS_TILE_ART_TINTED;
}

/* The look that follows from the tile's own words. */
static KsTileLook
choose_tile_look (const KsDefinition *definition, const KsTileDefinition *tile, int n_portals)
{
  KsTileLook look = { .art = choose_tile_art (tile) };
  KsSign signs[KS_MAX_WORDS];
  int n_signs = 0;
  int room = ks_tile_art_is_marker (look.art) ? KS_MAX_SIGNS - 1 : KS_MAX_SIGNS;

  /* The red square has its sign already. */
  for (int i = 0; i < tile->n_words && look.art != KS_TILE_ART_RED; i++)
    {
      signs[n_signs] = choose_sign (definition, tile->words[i], n_portals);
      n_signs += signs[n_signs].art != NO_SIGN;
    }
  qsort (signs, n_signs, sizeof *signs, compare_signs);

  look.variant.n_signs = MIN (n_signs, room);
  look.variant.shows_letter = n_signs > room;
  memcpy (look.variant.signs, signs, look.variant.n_signs * sizeof *signs);

  return look;
}

/* What a glance takes in of the largest sign, without its colour. */
static KsSign
get_outline (const KsTileLook *look)
{
  KsSign sign = look->variant.signs[0];

  if (look->art == KS_TILE_ART_RED)
    return (KsSign){ KS_SIGN_SWAPS, 0 };
  if (look->variant.n_signs == 0 || ks_tile_art_is_marker (look->art))
    return (KsSign){ NO_SIGN, (int) look->art };

  if (sign.art == KS_SIGN_PORTAL ||
      (sign.art == KS_SIGN_ONLY && __builtin_popcount (sign.value) > MAX_CLEAR_PIECES))
    sign.value = 0;

  return sign;
}

static gboolean
look_alike (const KsTileLook *a, const KsTileLook *b)
{
  KsSign first = get_outline (a);
  KsSign second = get_outline (b);

  return compare_signs (&first, &second) == 0;
}

void
ks_looks_choose_for_tiles (const KsDefinition *definition, KsTileLook *looks)
{
  int n_portals = 0;

  for (int i = 0; i < definition->n_tiles; i++)
    {
      KsTileVariant *variant = &looks[i].variant;
      gboolean is_portal;

      looks[i] = choose_tile_look (definition, &definition->tiles[i], n_portals);
      is_portal = get_outline (&looks[i]).art == KS_SIGN_PORTAL;
      n_portals += is_portal;

      /* The first of its kind needs no letter, but for a portal, which is matched by it. */
      for (int earlier = 0; earlier < i; earlier++)
        if (look_alike (&looks[earlier], &looks[i]))
          {
            variant->shows_letter = TRUE;
            variant->shade += !is_portal;
            looks[earlier].variant.shows_letter |= is_portal;
          }
    }
}

static gboolean
has_moves (const KsPieceDefinition *piece, const char *moves)
{
  KsLeap own[KS_MAX_MOVES];
  KsLeap other[KS_MAX_MOVES];
  int n_leaps = ks_betza_parse (piece->groups[0].moves, own, NULL, NULL);

  return piece->n_groups == 1 && ks_betza_parse (moves, other, NULL, NULL) == n_leaps &&
         memcmp (own, other, n_leaps * sizeof *own) == 0;
}

/* A piece that moves like one of chess looks like it, unless an earlier one does. */
static KsPieceArt
choose_piece_art (const KsPieceDefinition *piece, guint taken)
{
  static const struct
  {
    const char *moves;
    KsPieceArt art;
  } arts[] = {
    { "N", KS_PIECE_ART_KNIGHT }, { "F", KS_PIECE_ART_BISHOP }, { "B", KS_PIECE_ART_BISHOP },
    { "R", KS_PIECE_ART_ROOK },   { "Q", KS_PIECE_ART_QUEEN },  { "K", KS_PIECE_ART_KING },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (arts); i++)
    if (!(taken >> arts[i].art & 1) && has_moves (piece, arts[i].moves))
      return arts[i].art;

  return KS_PIECE_ART_TOKEN;
}

/* The first @length characters of @name, as far as they can be shown by themselves. */
static KsInitials
abbreviate (const char *name, int length)
{
  KsInitials initials = { "" };
  char *end = initials.text;

  for (int i = 0; i < length && *name != '\0'; i++, name = g_utf8_next_char (name))
    {
      gunichar c = g_utf8_get_char (name);

      if (g_unichar_isgraph (c) && !g_unichar_iszerowidth (c))
        end += g_unichar_to_utf8 (i == 0 ? g_unichar_toupper (c) : c, end);
    }

  return initials;
}

static gboolean
is_ambiguous (const KsDefinition *definition, const KsPieceLook *looks, int piece, int length)
{
  KsInitials own = abbreviate (definition->pieces[piece].name, length);

  for (int i = 0; i < definition->n_pieces; i++)
    if (i != piece && looks[i].art == KS_PIECE_ART_TOKEN &&
        g_str_equal (own.text, abbreviate (definition->pieces[i].name, length).text))
      return TRUE;

  /* Digits are left to the pieces that need their number. */
  return own.text[0] == '\0' || strpbrk (own.text, "0123456789") != NULL;
}

/* One letter if that is enough, else two, else the first and the piece's number. */
static KsInitials
choose_initials (const KsDefinition *definition, const KsPieceLook *looks, int piece)
{
  const char *name = definition->pieces[piece].name;
  KsInitials numbered = abbreviate (name, 1);

  for (int length = 1; length <= 2; length++)
    if (!is_ambiguous (definition, looks, piece, length))
      return abbreviate (name, length);

  numbered.text[strlen (numbered.text)] = (char) ('1' + piece);
  return numbered;
}

void
ks_looks_choose_for_pieces (const KsDefinition *definition, KsPieceLook *looks)
{
  guint taken = 0;

  for (int i = 0; i < definition->n_pieces; i++)
    {
      looks[i].art = choose_piece_art (&definition->pieces[i], taken);
      taken |= 1U << looks[i].art;
    }

  for (int i = 0; i < definition->n_pieces; i++)
    looks[i].initials = choose_initials (definition, looks, i);
}

#include "solver/rules/ks-looks.h"

#include "solver/rules/ks-piece-looks.h"

#include <stdlib.h>

#define NO_SIGN KS_N_SIGN_ARTS

/* More pieces than this are too small on a sign to be told apart. */
#define MAX_CLEAR_PIECES 2

/* The orders in which colours are handed out: to items, and to portals and look-alikes. */
static const KsHue item_hues[] = { KS_HUE_GOLD,  KS_HUE_JADE, KS_HUE_PINK,
                                   KS_HUE_GREEN, KS_HUE_RED,  KS_HUE_PURPLE };
static const KsHue tile_hues[] = { KS_HUE_PURPLE, KS_HUE_JADE,  KS_HUE_ORANGE, KS_HUE_PINK,
                                   KS_HUE_BLUE,   KS_HUE_GREEN, KS_HUE_RED,    KS_HUE_GOLD };

/* A picture is a ground, or a sign on whatever ground the words give. */
static const struct
{
  KsTileArt art;
  KsSignArt sign;
} pictures[KS_N_TILE_PICTURES] = {
  [KS_TILE_PICTURE_FLOOR] = { .art = KS_TILE_ART_CHECKER },
  [KS_TILE_PICTURE_GROUND] = { .art = KS_TILE_ART_GROUND },
  [KS_TILE_PICTURE_ICE] = { .art = KS_TILE_ART_ICE },
  [KS_TILE_PICTURE_MUD] = { .art = KS_TILE_ART_MUD },
  [KS_TILE_PICTURE_WALL] = { .art = KS_TILE_ART_WALL },
  [KS_TILE_PICTURE_BRICK] = { .art = KS_TILE_ART_BRICK },
  [KS_TILE_PICTURE_STEEL] = { .art = KS_TILE_ART_STEEL },
  [KS_TILE_PICTURE_HOLE] = { .art = KS_TILE_ART_HOLE },
  [KS_TILE_PICTURE_RIVER] = { .art = KS_TILE_ART_RIVER },
  [KS_TILE_PICTURE_RED] = { .art = KS_TILE_ART_RED },
  [KS_TILE_PICTURE_FLAG] = { .art = KS_TILE_ART_FLAG },
  [KS_TILE_PICTURE_TARGET] = { .art = KS_TILE_ART_TARGET },
  [KS_TILE_PICTURE_KEY] = { .sign = KS_SIGN_KEY },
  [KS_TILE_PICTURE_DOOR] = { .sign = KS_SIGN_DOOR },
  [KS_TILE_PICTURE_LEVER] = { .sign = KS_SIGN_LEVER },
  [KS_TILE_PICTURE_GATE] = { .sign = KS_SIGN_GATE },
  [KS_TILE_PICTURE_BRIDGE] = { .sign = KS_SIGN_BRIDGE },
  [KS_TILE_PICTURE_SUPPLY] = { .sign = KS_SIGN_SUPPLY },
  [KS_TILE_PICTURE_DEPOT] = { .sign = KS_SIGN_DEPOT },
  [KS_TILE_PICTURE_STAR] = { .sign = KS_SIGN_STAR },
  [KS_TILE_PICTURE_PORTAL] = { .sign = KS_SIGN_PORTAL },
};

static gboolean
has_word (const KsTileDefinition *tile, KsWordKind kind)
{
  for (int i = 0; i < tile->n_words; i++)
    if (tile->words[i].kind == kind)
      return TRUE;

  return FALSE;
}

static gboolean
chooses_sign (const KsTileDefinition *tile)
{
  return tile->picture >= KS_TILE_PICTURE_KEY;
}

/* An item that is toggled is a lever with gates, and one that opens tiles is a key, unless it comes
 * in numbers under another name. */
static KsSignArt
choose_item_art (const KsDefinition *definition, int item)
{
  gboolean opens = ks_definition_has_word (definition, (KsWord){ KS_WORD_NEEDS, item }) ||
                   ks_definition_has_word (definition, (KsWord){ KS_WORD_SPENDS, item });

  if (ks_definition_has_word (definition, (KsWord){ KS_WORD_TOGGLES, item }))
    return KS_SIGN_LEVER;

  for (const KsTileDefinition *tile = definition->tiles;
       tile < definition->tiles + definition->n_tiles; tile++)
    for (int i = 0; i < tile->n_words; i++)
      if (chooses_sign (tile) && tile->words[i].kind == KS_WORD_GIVES &&
          tile->words[i].value == item)
        return pictures[tile->picture].sign == KS_SIGN_KEY ? KS_SIGN_KEY : KS_SIGN_SUPPLY;

  return opens && (definition->items[item].most == 1 ||
                   g_str_has_suffix (definition->items[item].name, "key"))
             ? KS_SIGN_KEY
             : KS_SIGN_SUPPLY;
}

static KsSignArt
choose_sign_art (const KsLooks *looks, KsWord word)
{
  switch ((int) word.kind)
    {
    case KS_WORD_ONLY:
      return KS_SIGN_ONLY;
    case KS_WORD_NEEDS:
      return looks->items[word.value].art == KS_SIGN_LEVER ? KS_SIGN_GATE : KS_SIGN_DOOR;
    case KS_WORD_GIVES:
      return looks->items[word.value].art == KS_SIGN_KEY ? KS_SIGN_KEY : KS_SIGN_SUPPLY;
    case KS_WORD_NEEDS_NO:
      return KS_SIGN_BAN;
    case KS_WORD_SPENDS:
      return KS_SIGN_TOLL;
    case KS_WORD_TOGGLES:
      return KS_SIGN_LEVER;
    case KS_WORD_BECOMES:
      return KS_SIGN_BECOMES;
    case KS_WORD_SWAPS:
      return KS_SIGN_SWAPS;
    case KS_WORD_COSTS:
      return KS_SIGN_COST;
    case KS_WORD_STAR:
      return KS_SIGN_STAR;
    case KS_WORD_PORTAL:
      return KS_SIGN_PORTAL;
    case KS_WORD_ICE:
      return KS_SIGN_SNOWFLAKE;
    default:
      return NO_SIGN;
    }
}

static int
compare_signs (const void *a, const void *b)
{
  const KsSign *first = a;
  const KsSign *second = b;

  return ((int) first->art - (int) second->art) ?: first->word.value - second->word.value;
}

/* A tank drives through the landscape of the built-in one. */
static KsTileArt
choose_tile_art (const KsTileDefinition *tile, gboolean is_tanks)
{
  /* The first that applies counts. */
  static const struct
  {
    KsWordKind word;
    KsTileArt art;
    KsTileArt tanks_art;
  } arts[] = {
    { KS_WORD_START, KS_TILE_ART_START, KS_TILE_ART_BASE },
    { KS_WORD_GOAL, KS_TILE_ART_FLAG, KS_TILE_ART_TARGET },
    { KS_WORD_PLAIN, KS_TILE_ART_CHECKER, KS_TILE_ART_GROUND },
    { KS_WORD_WALL, KS_TILE_ART_WALL, KS_TILE_ART_STEEL },
    { KS_WORD_HOLE, KS_TILE_ART_HOLE, KS_TILE_ART_RIVER },
    { KS_WORD_ICE, KS_TILE_ART_ICE, KS_TILE_ART_ICE },
    { KS_WORD_COSTS, KS_TILE_ART_MUD, KS_TILE_ART_MUD },
  };

  if (tile->picture == KS_TILE_PICTURE_BRIDGE)
    return KS_TILE_ART_RIVER;
  if (tile->picture != KS_TILE_PICTURE_AUTOMATIC && !chooses_sign (tile))
    return pictures[tile->picture].art;
  if (chooses_sign (tile) && (has_word (tile, KS_WORD_START) || has_word (tile, KS_WORD_GOAL)))
    return KS_TILE_ART_TINTED;

  for (gsize i = 0; i < G_N_ELEMENTS (arts); i++)
    if (has_word (tile, arts[i].word))
      return is_tanks ? arts[i].tanks_art : arts[i].art;

  return tile->n_words == 1 && tile->words[0].kind == KS_WORD_SWAPS && !chooses_sign (tile)
             ? KS_TILE_ART_RED
             : KS_TILE_ART_TINTED;
}

/* Whether the picture of @tile, on the ground @art, leaves no need or no room for @sign. */
static gboolean
hides_sign (const KsTileDefinition *tile, KsTileArt art, KsSignArt sign)
{
  if (art == KS_TILE_ART_RED ||
      (tile->picture >= KS_TILE_PICTURE_WALL && tile->picture < KS_TILE_PICTURE_RED))
    return sign != KS_SIGN_STAR && sign != KS_SIGN_PORTAL;

  return sign == NO_SIGN || (sign == KS_SIGN_SNOWFLAKE && art == KS_TILE_ART_ICE);
}

/* Puts the sign that @tile chooses first. It takes the place of one like it, or else of the first
 * if that is a thing too. @signs has room for one more. Returns their new number. */
static int
put_chosen_sign (KsSign *signs, int n_signs, const KsTileDefinition *tile)
{
  KsSignArt art = pictures[tile->picture].sign;
  int replaced = n_signs > 0 && signs[0].art < KS_SIGN_BECOMES ? 0 : n_signs;
  KsWord word = { has_word (tile, KS_WORD_WALL) || has_word (tile, KS_WORD_HOLE) ? KS_WORD_WALL
                                                                                 : KS_WORD_PLAIN,
                  0 };

  for (int i = n_signs - 1; i >= 0; i--)
    if (signs[i].art == art)
      replaced = i;

  if (replaced < n_signs)
    word = signs[replaced].word;
  memmove (signs + 1, signs, replaced * sizeof *signs);
  signs[0] = (KsSign){ .art = art, .word = word };

  return MAX (n_signs, replaced + 1);
}

/* The look that follows from the tile's own line. */
static KsTileLook
choose_tile_look (const KsLooks *looks, const KsTileDefinition *tile)
{
  KsTileLook look = { .art = choose_tile_art (tile, looks->pieces[0].art == KS_PIECE_ART_TANK) };
  gboolean is_marker = ks_tile_art_is_marker (look.art);
  int room = is_marker ? KS_MAX_SIGNS - 1 : KS_MAX_SIGNS;
  KsSign signs[KS_MAX_WORDS + 1];
  int n_signs = 0;

  for (int i = 0; i < tile->n_words; i++)
    {
      signs[n_signs] =
          (KsSign){ .art = choose_sign_art (looks, tile->words[i]), .word = tile->words[i] };
      n_signs += !hides_sign (tile, look.art, signs[n_signs].art);
    }
  qsort (signs, n_signs, sizeof *signs, compare_signs);
  if (chooses_sign (tile))
    n_signs = put_chosen_sign (signs, n_signs, tile);

  /* A piece keeps the colour of its route. */
  if (n_signs > 0 && !is_marker && signs[0].art < KS_SIGN_BECOMES)
    signs[0].hue = tile->hue;
  else
    look.variant.hue = tile->hue;

  look.variant.n_signs = MIN (n_signs, room);
  look.variant.shows_letter = n_signs > room;
  memcpy (look.variant.signs, signs, look.variant.n_signs * sizeof *signs);

  return look;
}

/* The colour of the first tile that shows @item and has one, or else one in a name like "red-key".
 */
static KsHue
find_item_hue (const KsDefinition *definition, const KsLooks *looks, int item)
{
  g_auto (GStrv) parts = g_strsplit_set (definition->items[item].name, "-_", -1);
  KsHue hue = KS_HUE_AUTOMATIC;

  for (int i = 0; i < definition->n_tiles; i++)
    if (ks_word_get_item (looks->tiles[i].variant.signs[0].word) == item)
      hue = hue ?: looks->tiles[i].variant.signs[0].hue;

  for (int i = 0; parts[i] != NULL; i++)
    hue = hue ?: (KsHue) ks_look_list_find (KS_LOOK_LIST_HUES, parts[i]);

  return hue;
}

/* The first of @hues that is not @taken, a bit for each, and now is. After the last they repeat. */
static KsHue
take_hue (const KsHue *hues, int n_hues, guint *taken)
{
  for (int i = 0; i < n_hues; i++)
    if (!(*taken >> hues[i] & 1))
      {
        *taken |= 1U << hues[i];
        return hues[i];
      }

  *taken = 1U << hues[0];
  return hues[0];
}

static void
color_signs (const KsDefinition *definition, KsLooks *looks)
{
  guint taken = 0;

  for (int item = 0; item < definition->n_items; item++)
    {
      looks->items[item].hue = find_item_hue (definition, looks, item);
      taken |= 1U << looks->items[item].hue;
    }
  for (KsSign *item = looks->items; item < looks->items + definition->n_items; item++)
    item->hue = item->hue ?: take_hue (item_hues, G_N_ELEMENTS (item_hues), &taken);

  for (int i = 0; i < definition->n_tiles; i++)
    taken |= 1U << definition->tiles[i].hue;

  for (int i = 0; i < definition->n_tiles; i++)
    {
      KsTileVariant *variant = &looks->tiles[i].variant;

      for (KsSign *sign = variant->signs; sign < variant->signs + variant->n_signs; sign++)
        if (ks_word_get_item (sign->word) != KS_NO_ITEM)
          sign->hue = sign->hue ?: looks->items[sign->word.value].hue;
        else if (sign->art == KS_SIGN_PORTAL)
          sign->hue = sign->hue ?: take_hue (tile_hues, G_N_ELEMENTS (tile_hues), &taken);
    }
}

/* What a glance takes in of a tile, without its colour: the largest sign, or else the ground. */
static KsSign
get_outline (const KsTileLook *look)
{
  KsSign sign = look->variant.signs[0];
  KsTileArt art = look->art == KS_TILE_ART_GROUND ? KS_TILE_ART_CHECKER : look->art;

  if (look->variant.n_signs == 0 && art == KS_TILE_ART_RED)
    return (KsSign){ .art = KS_SIGN_SWAPS };
  if (look->variant.n_signs == 0 || ks_tile_art_is_marker (art))
    return (KsSign){ .art = NO_SIGN, .word.value = (int) art };

  if (sign.art == KS_SIGN_PORTAL || sign.art == KS_SIGN_STAR ||
      (sign.art == KS_SIGN_ONLY && __builtin_popcount (sign.word.value) > MAX_CLEAR_PIECES))
    sign.word.value = 0;

  return sign;
}

static gboolean
look_alike (const KsTileLook *a, const KsTileLook *b)
{
  KsSign first = get_outline (a);
  KsSign second = get_outline (b);

  return compare_signs (&first, &second) == 0;
}

/* Such as a second floor, in green, which a letter on every square would spoil. */
static gboolean
is_decoration (const KsTileDefinition *tile, const KsTileDefinition *of)
{
  return (tile->hue != of->hue || tile->picture != of->picture) && tile->n_words == of->n_words &&
         memcmp (tile->words, of->words, tile->n_words * sizeof *tile->words) == 0;
}

/* The first of its kind needs no letter, but for a portal, which is matched by it. */
static void
mark_look_alikes (const KsDefinition *definition, KsTileLook *looks)
{
  for (int i = 0; i < definition->n_tiles; i++)
    {
      KsTileVariant *variant = &looks[i].variant;
      gboolean is_portal = get_outline (&looks[i]).art == KS_SIGN_PORTAL;
      int n_alike = 0; /* on the same ground */

      for (int earlier = 0; earlier < i; earlier++)
        if (look_alike (&looks[earlier], &looks[i]) &&
            (is_portal || !is_decoration (&definition->tiles[i], &definition->tiles[earlier])))
          {
            n_alike += looks[earlier].art == looks[i].art;
            variant->shows_letter = TRUE;
            looks[earlier].variant.shows_letter |= is_portal;
          }

      if (n_alike > 0 && !is_portal && definition->tiles[i].hue == KS_HUE_AUTOMATIC)
        variant->hue = tile_hues[(n_alike - 1) % G_N_ELEMENTS (tile_hues)];
    }
}

KsLooks
ks_looks_choose (const KsDefinition *definition)
{
  KsLooks looks = { 0 };

  ks_piece_looks_choose (definition, looks.pieces);
  for (int item = 0; item < definition->n_items; item++)
    looks.items[item] =
        (KsSign){ .art = choose_item_art (definition, item), .word = { KS_WORD_GIVES, item } };
  for (int i = 0; i < definition->n_tiles; i++)
    looks.tiles[i] = choose_tile_look (&looks, &definition->tiles[i]);

  color_signs (definition, &looks);
  mark_look_alikes (definition, looks.tiles);

  return looks;
}

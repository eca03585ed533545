#include "solver/rules/ks-look-names.h"

#include <glib/gi18n-lib.h>

typedef struct
{
  const char *word;
  const char *label;
} Name;

static const Name tile_pictures[KS_N_TILE_PICTURES] = {
  [KS_TILE_PICTURE_FLOOR] = { "floor", NC_ ("look", "Floor") },
  [KS_TILE_PICTURE_GROUND] = { "ground", NC_ ("look", "Ground") },
  [KS_TILE_PICTURE_ICE] = { "ice", NC_ ("look", "Ice") },
  [KS_TILE_PICTURE_MUD] = { "mud", NC_ ("look", "Mud") },
  [KS_TILE_PICTURE_WALL] = { "wall", NC_ ("look", "Wall") },
  [KS_TILE_PICTURE_BRICK] = { "brick", NC_ ("look", "Brick") },
  [KS_TILE_PICTURE_STEEL] = { "steel", NC_ ("look", "Steel") },
  [KS_TILE_PICTURE_HOLE] = { "hole", NC_ ("look", "Hole") },
  [KS_TILE_PICTURE_RIVER] = { "river", NC_ ("look", "River") },
  [KS_TILE_PICTURE_RED] = { "red", NC_ ("look", "Red Square") },
  [KS_TILE_PICTURE_FLAG] = { "flag", NC_ ("look", "Flag") },
  [KS_TILE_PICTURE_TARGET] = { "target", NC_ ("look", "Target") },
  [KS_TILE_PICTURE_KEY] = { "key", NC_ ("look", "Key") },
  [KS_TILE_PICTURE_DOOR] = { "door", NC_ ("look", "Door") },
  [KS_TILE_PICTURE_LEVER] = { "lever", NC_ ("look", "Lever") },
  [KS_TILE_PICTURE_GATE] = { "gate", NC_ ("look", "Gate") },
  [KS_TILE_PICTURE_BRIDGE] = { "bridge", NC_ ("look", "Bridge") },
  [KS_TILE_PICTURE_SUPPLY] = { "supply", NC_ ("look", "Supply") },
  [KS_TILE_PICTURE_DEPOT] = { "depot", NC_ ("look", "Depot") },
  [KS_TILE_PICTURE_STAR] = { "star", NC_ ("look", "Star") },
  [KS_TILE_PICTURE_PORTAL] = { "portal", NC_ ("look", "Portal") },
};

static const Name piece_pictures[KS_N_PIECE_ARTS] = {
  [KS_PIECE_ART_KNIGHT] = { "knight", NC_ ("look", "Knight") },
  [KS_PIECE_ART_BISHOP] = { "bishop", NC_ ("look", "Bishop") },
  [KS_PIECE_ART_MINI_BISHOP] = { "mini-bishop", NC_ ("look", "Mini-Bishop") },
  [KS_PIECE_ART_ROOK] = { "rook", NC_ ("look", "Rook") },
  [KS_PIECE_ART_QUEEN] = { "queen", NC_ ("look", "Queen") },
  [KS_PIECE_ART_KING] = { "king", NC_ ("look", "King") },
  [KS_PIECE_ART_PAWN] = { "pawn", NC_ ("look", "Pawn") },
  [KS_PIECE_ART_WALKER] = { "walker", NC_ ("look", "Walker") },
  [KS_PIECE_ART_TANK] = { "tank", NC_ ("look", "Tank") },
  [KS_PIECE_ART_TOKEN] = { "token", NC_ ("look", "Token") },
};

static const Name hues[KS_N_HUES] = {
  [KS_HUE_RED] = { "red", NC_ ("look", "Red") },
  [KS_HUE_ORANGE] = { "orange", NC_ ("look", "Orange") },
  [KS_HUE_GOLD] = { "gold", NC_ ("look", "Gold") },
  [KS_HUE_GREEN] = { "green", NC_ ("look", "Green") },
  [KS_HUE_JADE] = { "jade", NC_ ("look", "Jade") },
  [KS_HUE_BLUE] = { "blue", NC_ ("look", "Blue") },
  [KS_HUE_PURPLE] = { "purple", NC_ ("look", "Purple") },
  [KS_HUE_PINK] = { "pink", NC_ ("look", "Pink") },
  [KS_HUE_BROWN] = { "brown", NC_ ("look", "Brown") },
  [KS_HUE_SILVER] = { "silver", NC_ ("look", "Silver") },
};

static const struct
{
  const Name *names;
  int count;
} lists[] = {
  [KS_LOOK_LIST_TILE_PICTURES] = { tile_pictures, KS_N_TILE_PICTURES },
  [KS_LOOK_LIST_PIECE_PICTURES] = { piece_pictures, KS_N_PIECE_ARTS },
  [KS_LOOK_LIST_HUES] = { hues, KS_N_HUES },
};

int
ks_look_list_count (KsLookList list)
{
  return lists[list].count;
}

const char *
ks_look_list_get_word (KsLookList list, int choice)
{
  return lists[list].names[choice].word;
}

const char *
ks_look_list_get_label (KsLookList list, int choice)
{
  return choice == 0 ? C_ ("look", "Automatic")
                     : g_dpgettext2 (GETTEXT_PACKAGE, "look", lists[list].names[choice].label);
}

int
ks_look_list_find (KsLookList list, const char *word)
{
  for (int choice = 1; choice < lists[list].count; choice++)
    if (g_ascii_strcasecmp (word, lists[list].names[choice].word) == 0)
      return choice;

  return 0;
}

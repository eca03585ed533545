/* Kinds of board that try a search in different ways. The start and the goal are at far ends. */

#pragma once

#include "solver/board/ks-board.h"

typedef enum
{
  KS_LAYOUT_RANDOM,
  KS_LAYOUT_SEALED, /* random, with obstacles around the goal */
  KS_LAYOUT_MAZE,
  KS_LAYOUT_SERPENTINE,
} KsLayout;

typedef struct
{
  const char *name;
  const KsRules *(*get_rules) (void);
  KsLayout layout;
  int special_percent;
  int obstacle_percent;
} KsFamily;

#define KS_N_FAMILIES 12

extern const KsFamily ks_families[KS_N_FAMILIES];

/* The same on every run. It needs at least two squares. */
KsBoard *ks_family_make_board (const KsFamily *family, int rows, int columns);

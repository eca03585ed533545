/* The tests' own reading of a definition, written from docs/rules.md. It shares no code with the
 * solver, and takes the text to be valid. */

#pragma once

#include <glib.h>

#define KS_NAIVE_MAX_ITEMS 6
#define KS_NAIVE_NONE (-1)

typedef struct
{
  int rows;
  int columns;
  int range;
} KsNaiveLeap;

typedef struct
{
  int form;
  GArray *leaps; /* of KsNaiveLeap, the longest first */
  int spends;    /* or KS_NAIVE_NONE */
  int becomes;   /* likewise */
} KsNaiveGroup;

typedef enum
{
  KS_NAIVE_GIVES,
  KS_NAIVE_SPENDS,
  KS_NAIVE_TOGGLES,
  KS_NAIVE_BECOMES,
  KS_NAIVE_SWAPS,
} KsNaiveVerb;

typedef struct
{
  KsNaiveVerb verb;
  int object;
} KsNaiveEffect;

/* All zeros is a plain tile. */
typedef struct
{
  gboolean is_special;
  gboolean is_wall;
  gboolean is_hole;
  gboolean is_star;
  gboolean is_portal;
  gboolean is_ice;
  int extra_cost;

  /* A bit for each form or item. */
  guint barred_forms;
  guint needed_items;
  guint barred_items;

  KsNaiveEffect effects[32];
  int n_effects;
} KsNaiveTile;

typedef struct
{
  GArray *groups; /* of KsNaiveGroup, in the order written */
  int n_forms;

  int n_items;
  int at_start[KS_NAIVE_MAX_ITEMS];
  int most[KS_NAIVE_MAX_ITEMS];

  KsNaiveTile tiles[128]; /* by letter */
  char letters[32];       /* in the order written */
  char start;
  char goal;
  char eraser;
} KsNaiveRules;

/* @definition has piece, item and tile lines, with no '#' before them. */
KsNaiveRules *ks_naive_rules_new (const char *definition);
void ks_naive_rules_free (KsNaiveRules *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KsNaiveRules, ks_naive_rules_free)

static inline const KsNaiveTile *
ks_naive_rules_get_tile (const KsNaiveRules *self, char letter)
{
  return &self->tiles[(guchar) letter];
}

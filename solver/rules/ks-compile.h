/* Turns a definition into the table that the step function reads. Only this folder includes it. */

#pragma once

#include "solver/rules/ks-rules.h"

/* A rule set with all that it points to. */
typedef struct
{
  KsRules rules;
  KsDefinition *definition;
  GPtrArray *blocks;
  gsize size; /* roughly, of it all in bytes */
} KsCompiledRules;

/* @definition must be valid. */
KsCompiledRules *ks_compile (const KsDefinition *definition);
void ks_compiled_rules_free (KsCompiledRules *self);

/* Compiles @notation, a line for each piece and tile, for a built-in rule set to add its names and
 * its judge to. */
KsRules *ks_compile_built_in (const char *id, const char *notation);

/* What a built-in rule set says of a tile, beyond its words. */
typedef struct
{
  const char *name;
  const char *noun;
  KsTileArt art;
  const char *refusal;
} KsTileLabels;

/* @labels go by KsTile. */
void ks_compile_label_tiles (KsRules *rules, const KsTileLabels *labels);

/* Fills in what follows from the tiles and the forms, after a change to them. */
void ks_compile_summarize (KsRules *rules);

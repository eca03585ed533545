/* A definition as the text that the rules editor shows: "rules: NAME", and then its lines. */

#pragma once

#include "solver/rules/ks-definition.h"

/* All three count characters or lines from 0. */
typedef struct
{
  int line; /* -1 if the fault is in no one line */
  int column;
  int length;
} KsRulesTextPlace;

char *ks_rules_text_write (const KsDefinition *definition);

/* Also reads a definition as it stands in a file, with a '#' before each line. Blank lines are
 * skipped, and a text without a name has @name. Sets @place if it fails. */
KsDefinition *ks_rules_text_parse (const char *text, const char *name, KsRulesTextPlace *place,
                                   GError **error);

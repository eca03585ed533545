/* What the analysis found, in words. */

#pragma once

#include "ui/model/analysis/ks-insight.h"

typedef struct
{
  char *label;
  char *value;
  const char *meaning;
} KsFigure;

/* The facts as an array of KsFigure, which owns their texts. */
GArray *ks_report_list_figures (const KsReport *report, const KsBoard *board);

/* What an unsolvable board lacks, in a sentence. */
const char *ks_explain_no_route (const KsBoard *board);

/* Which of the usual wrong solutions the board would fail as a test. */
char *ks_report_describe_caught (const KsReport *report, const KsRules *rules);

/* Why a layer of @board shades no square. @moves is its optimum, and @has_drafts is as in
 * ks-what-if-map.h. */
char *ks_explain_empty_layer (const KsBoard *board, KsLayerKind kind, int form);
char *ks_explain_empty_what_if (const KsBoard *board, KsTile tile, int moves, gboolean has_drafts);

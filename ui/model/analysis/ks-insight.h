/* The analysis of a document's board: only what is asked for, on workers, and never before the
 * route is in. Nothing that it gives is of an earlier board. Emits "changed". */

#pragma once

#include "solver/analysis/ks-difficulty.h"
#include "solver/analysis/ks-facts.h"
#include "ui/model/document/ks-document.h"
#include "ui/shared/ks-shading.h"

typedef enum
{
  KS_SHOW_NOTHING,
  KS_SHOW_LAYER,
  KS_SHOW_WHAT_IF,
} KsShow;

typedef struct
{
  gboolean wants_facts;
  KsShow show;
  KsLayerKind layer;
  int form;
  KsTile tile; /* for the what-if map */
} KsInsightRequest;

typedef struct
{
  KsFacts facts;
  KsDifficulty difficulty;
  const char *caught; /* the ids of wrong solutions, interned; NULL if they were not tried */
  int n_caught;
} KsReport;

#define KS_TYPE_INSIGHT (ks_insight_get_type ())
G_DECLARE_FINAL_TYPE (KsInsight, ks_insight, KS, INSIGHT, GObject)

KsInsight *ks_insight_new (KsDocument *document);
void ks_insight_request (KsInsight *self, KsInsightRequest request);
void ks_insight_set_visible (KsInsight *self, KsArea visible);

/* Each is NULL until it is there. */
const KsReport *ks_insight_get_report (KsInsight *self);
KsShading *ks_insight_get_shading (KsInsight *self);

/* Whether the shading is still to come, or to be filled in. */
gboolean ks_insight_is_shading (KsInsight *self);

/* Works out the optimum of @board, an edit that is being considered. NULL forgets it. */
void ks_insight_consider (KsInsight *self, const KsBoard *board);

/* "7 → 9 moves" for that edit, or NULL if it is not known or makes no difference. */
char *ks_insight_dup_consequence (KsInsight *self);

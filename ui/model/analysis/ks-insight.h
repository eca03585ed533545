/* The analysis of a document's board: only what is asked for, on workers, and never before the
 * route is in. Nothing that it gives is of an earlier board.
 *
 * Properties that say what is asked for:
 *   active        whether the board is being edited; if not, the chosen layer is not shown
 *   wants-facts   whether to work out the report
 *   wants-caught  whether the report is to try the wrong solutions too, where there is a judge
 *   layer         the chosen one; see ks_insight_get_layer_name()
 *   form          the form of the piece that a layer of distances is for
 * Read-only:
 *   needs-form    whether the form makes a difference to the chosen layer
 *   report        notified for each new board too, even if it stays NULL
 *   shading       notified as a what-if map fills in too
 *   shows-layer, consequence */

#pragma once

#include "solver/analysis/ks-facts.h"
#include "solver/generate/improve/ks-improve.h"
#include "ui/model/document/ks-toolbox.h"
#include "ui/shared/ks-shading.h"

typedef struct
{
  KsFacts facts;
  gboolean may_have_useless; /* squares; FALSE on an unsolvable board */
  const char *caught;        /* the ids of wrong solutions, interned; NULL if they were not tried */
  int n_caught;
} KsReport;

/* Whether @improvement has anything to do on the board of the report. */
gboolean ks_report_offers (const KsReport *self, KsImprovement improvement);

#define KS_TYPE_INSIGHT (ks_insight_get_type ())
G_DECLARE_FINAL_TYPE (KsInsight, ks_insight, KS, INSIGHT, GObject)

/* The what-if map is for the tile that @toolbox paints. */
KsInsight *ks_insight_new (KsToolbox *toolbox);
KsDocument *ks_insight_get_document (KsInsight *self);

/* The layers are numbered from 0, which is none. NULL past the last. */
const char *ks_insight_get_layer_name (guint layer);

/* Does nothing if no layer has that @id. */
void ks_insight_choose_layer (KsInsight *self, const char *id);

/* Whether a layer is on the board, or is being worked out for it. */
gboolean ks_insight_shows_layer (KsInsight *self);

/* The part of a what-if map to fill in first. */
void ks_insight_set_visible_area (KsInsight *self, KsArea visible);

/* Each is NULL until it is there. */
const KsReport *ks_insight_get_report (KsInsight *self);
KsShading *ks_insight_get_shading (KsInsight *self);

/* Whether the shading is still to come, or to be filled in. */
gboolean ks_insight_is_shading_pending (KsInsight *self);

/* A sentence on why the shading shades nothing. NULL if it shades something, or may yet. */
char *ks_insight_explain_empty_shading (KsInsight *self);

/* Works out the optimum of @board, an edit that is being considered. NULL forgets it. */
void ks_insight_consider (KsInsight *self, const KsBoard *board);

/* "7 → 9 moves" for that edit, or NULL if it is not known or makes no difference. */
const char *ks_insight_get_consequence (KsInsight *self);

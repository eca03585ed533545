/* The annealing of a design. Each search embeds a KsDesigner as its first member. */

#pragma once

#include "solver/generate/design/ks-design-rate.h"
#include "solver/generate/ks-annealer.h"

typedef struct KsDesigner KsDesigner;

struct KsDesigner
{
  KsAnnealer annealer;
  KsDesign *design;
  KsAim aim;
  gboolean
      stays_valid; /* No change may make the board invalid, or one kind of tile fewer matter. */
  void (*kept_func) (KsDesigner *self); /* is called while the searches are those of the board */

  KsRating kept;
  KsRating latest;
  gint64 (*schedule) (KsDesigner *self, gint64 step);
  gint64 temperature;
  gint64 last_effort;
  int next_cell; /* to try clearing */
};

/* Rates the board afresh, as the aim or the board has changed. */
void ks_designer_restart (KsDesigner *self);

/* Makes random changes, at the temperatures that @schedule gives. */
void ks_designer_anneal (KsDesigner *self, gint64 (*schedule) (KsDesigner *self, gint64 step));

/* Clears in turn each square that the board is better without, for at most @effort. */
void ks_designer_remove_clutter (KsDesigner *self, gint64 effort);

#include "solver/generate/design/ks-designer.h"

static gboolean
rate_change (KsDesigner *self, gint64 *cost)
{
  self->latest = ks_design_rate (self->design, &self->aim,
                                 ks_annealer_get_limit (&self->annealer, self->temperature));
  *cost = self->latest.cost;

  if (self->stays_valid &&
      (!ks_rating_is_valid (&self->latest) ||
       __builtin_popcount (self->latest.lacking) > __builtin_popcount (self->kept.lacking)))
    *cost = KS_COST_UNACCEPTABLE;
  return TRUE;
}

static void
keep (KsAnnealer *annealer)
{
  KsDesigner *self = (KsDesigner *) annealer;

  self->kept = self->latest;
  ks_design_take_bearings (self->design, self->kept.goal, self->kept.lacking);
  self->kept_func (self);
}

static void
undo (KsAnnealer *annealer)
{
  ks_design_undo (((KsDesigner *) annealer)->design);
}

void
ks_designer_restart (KsDesigner *self)
{
  self->latest = ks_design_rate (self->design, &self->aim, KS_COST_UNACCEPTABLE);
  self->annealer = (KsAnnealer){ &self->design->rng, self->latest.cost };
  keep (&self->annealer);
}

static gint64
follow_schedule (KsAnnealer *annealer, gint64 step)
{
  KsDesigner *self = (KsDesigner *) annealer;

  self->temperature =
      ks_design_is_cancelled (self->design) ? KS_TEMPERATURE_STOP : self->schedule (self, step);
  return self->temperature;
}

static gboolean
mutate (KsAnnealer *annealer, gint64 *cost)
{
  KsDesigner *self = (KsDesigner *) annealer;

  return ks_design_mutate (self->design, self->aim.request->unique) && rate_change (self, cost);
}

void
ks_designer_anneal (KsDesigner *self, gint64 (*schedule) (KsDesigner *self, gint64 step))
{
  static const KsAnnealerClass klass = { follow_schedule, mutate, keep, undo };

  self->schedule = schedule;
  ks_anneal (&self->annealer, &klass);
}

static gint64
find_clutter (KsDesigner *self, gint64 step)
{
  const KsDesign *design = self->design;

  for (; self->next_cell < design->scratch->n_cells && design->effort < self->last_effort;
       self->next_cell++)
    if (!ks_design_has (design, self->next_cell, design->forced | 1U << KS_TILE_PADDING))
      return KS_TEMPERATURE_GREEDY;

  return KS_TEMPERATURE_STOP;
}

static gboolean
clear_clutter (KsAnnealer *annealer, gint64 *cost)
{
  KsDesigner *self = (KsDesigner *) annealer;

  return ks_design_clear_cell (self->design, self->next_cell++) && rate_change (self, cost);
}

void
ks_designer_remove_clutter (KsDesigner *self, gint64 effort)
{
  static const KsAnnealerClass klass = { follow_schedule, clear_clutter, keep, undo };

  self->schedule = find_clutter;
  self->next_cell = 0;
  self->last_effort = self->design->effort + effort;
  ks_anneal (&self->annealer, &klass);
}

/* Users' rules as a list of pictures, each with its name and what it does. */

#pragma once

#include "ui/shared/ks-legend-entries.h"

#include <gtk/gtk.h>

/* A screen reader hears the whole of it as the description of @described. */
GtkWidget *ks_rules_legend_new (const KsRules *rules, KsRuleParts parts, GtkWidget *described);

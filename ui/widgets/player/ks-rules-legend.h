/* Users' rules in words: each piece, item and tile with its picture and what it does. */

#pragma once

#include "solver/rules/ks-rules.h"

#include <gtk/gtk.h>

GtkWidget *ks_rules_legend_new (const KsRules *rules);

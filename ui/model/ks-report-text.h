#pragma once

#include "ui/model/ks-insight.h"

/* The facts in plain words, a sentence a line. */
char *ks_report_describe (const KsReport *report, const KsRules *rules);

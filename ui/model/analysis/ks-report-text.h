#pragma once

#include "ui/model/analysis/ks-insight.h"

/* The facts in plain words, a sentence a line. */
char *ks_report_describe (const KsReport *report, const KsRules *rules);

/* Which of the usual wrong solutions the board would fail as a test. */
char *ks_report_describe_caught (const KsReport *report, const KsRules *rules);

/* Boards in every format that they can leave in. This solves and draws, so it blocks. */

#pragma once

#include "ui/shared/ks-export-format.h"

KsExportFunc ks_export;

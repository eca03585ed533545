/* The part of ks-looks.h that is about pieces. */

#pragma once

#include "solver/rules/ks-looks.h"

void ks_piece_looks_choose (const KsDefinition *definition, KsPieceLook *looks);

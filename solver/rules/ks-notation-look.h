/* The words "looks" and "colour" of a piece or a tile line. */

#pragma once

#include "solver/rules/ks-notation-line.h"

/* Whether one of them comes next. */
gboolean ks_notation_is_at_look (const KsNotationLine *line);

/* These read it, with the choice that follows. */
gboolean ks_notation_read_tile_look (KsNotationLine *line, KsTileDefinition *tile);
gboolean ks_notation_read_piece_look (KsNotationLine *line, KsPieceDefinition *piece);

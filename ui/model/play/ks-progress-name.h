/* Names a board by its content: the group that it has in the progress file. */

#pragma once

#include "solver/board/ks-board.h"

/* Under users' rules only what they mean on this board counts: not their names and letters, the
 * order of their lines, nor the tiles, pieces and items that the board has no use for. */
char *ks_progress_name_board (const KsBoard *board);

/* Whether @name is that of a knight's or a tank's board. */
gboolean ks_progress_name_is_built_in (const char *name);

/* The two ways in which commands take the boards of their files: one at a time, or as one pack.
 * Both stop at the first error, and report it. */

#pragma once

#include "app/cli/ks-command.h"
#include "app/cli/ks-output.h"
#include "solver/board/ks-pack.h"

/* Appends the result for @entry, whose board is complete. */
typedef void (*KsAnswerFunc) (KsOutput *output, const KsEntry *entry);

/* All that a command does if it has a result for each board. @label is for the progress line. */
KsExit ks_answer_each_board (const KsOptions *options, const char *label, KsAnswerFunc answer);

typedef struct
{
  int only_board;        /* counted from 1 through all files, or 0 for every board */
  gboolean is_for_judge; /* A draft is then an error, if its puzzle has a judge. */
} KsSelection;

/* The selected boards, or NULL. The pack has the first file's title. The titles and comments of
 * later files become comments of their first boards. */
KsPack *ks_gather_boards (const KsOptions *options, KsOutput *output, KsSelection selection);

/* A wrong solution that people write, told as the one fault that it has. ks-wrong-solution.h runs
 * it. */

#pragma once

#include <glib.h>

typedef enum
{
  KS_FAULT_FORGETS_FORM,       /* It marks squares as visited, not positions. */
  KS_FAULT_STANDS_STILL,       /* The second form may transform without moving. */
  KS_FAULT_TRANSFORMS_ONCE,    /* The second form is for good. */
  KS_FAULT_TRANSFORMS_BRIEFLY, /* The second form lasts only on a transforming tile. */
  KS_FAULT_WINS_IN_FIRST_FORM,
  KS_FAULT_AVOIDS_START,
  KS_FAULT_PLAIN_QUEUE, /* A move that needs a shot does not wait its turn. */
  KS_FAULT_OPENS_TILE,
  KS_FAULT_BLOCKS_TILE,
  KS_FAULT_SHOOTS_TILE,
  KS_FAULT_NEVER_RETREATS, /* No move leads away from the goal's row or column. */
  KS_FAULT_WRAPS_ROWS,     /* A move off the side comes back in on another row. */
  KS_FAULT_ZERO_FOR_NO_ROUTE,
  KS_FAULT_OVERFLOWS,
  KS_FAULT_GIVES_UP,        /* It takes a distance of the limit or more for no route. */
  KS_FAULT_TRUNCATES_START, /* The start's row and column overflow. */
  KS_FAULT_SWAPS_ENDS,      /* It has none but going backwards. */
  KS_FAULT_STARTS_IN_ANY_FORM,
  KS_FAULT_KEEPS_MARKS, /* Between boards it clears only the rows and columns below the limit. */
  KS_FAULT_READS_ONE_BOARD,
} KsFault;

typedef struct
{
  const char *id;   /* as in JSON and file names */
  const char *text; /* It is part of results, so it is not translated. */
  KsFault fault;
  int tile; /* of a fault that is about one */
  int bits; /* in a number that overflows */
  int limit;
  gboolean goes_backwards; /* from the goal to the start */
} KsMistake;

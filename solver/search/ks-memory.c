#include "solver/search/ks-memory.h"

#include <sys/mman.h>

void *
ks_allocate_large (gsize size)
{
  guint8 *memory = g_malloc0 (size);

#ifdef MADV_HUGEPAGE
  /* Faulting small pages in would take as long as the search. It is only advice, and may fail. */
  if (size >= 2 * KS_HUGE_PAGE)
    {
      gsize skipped = -(guintptr) memory % KS_HUGE_PAGE;

      madvise (memory + skipped, (size - skipped) / KS_HUGE_PAGE * KS_HUGE_PAGE, MADV_HUGEPAGE);
    }
#endif

  return memory;
}

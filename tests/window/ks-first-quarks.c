/* GLib abandons its first table of 2048 quarks on purpose once it needs more. That table is made
 * before main(), with no frame that a suppression could name, so keep a pointer to it. */

#include <stddef.h>

#ifdef __SANITIZE_ADDRESS__
static const volatile void *volatile first_quarks;

void __sanitizer_malloc_hook (const volatile void *block, size_t size);

void
__sanitizer_malloc_hook (const volatile void *block, size_t size)
{
  if (size == 2048 * sizeof (char *) && first_quarks == NULL)
    first_quarks = block;
}
#endif

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/system/memory.h"

#ifdef __linux__
#include <sys/mman.h>
#endif
#ifdef __GLIBC__
#include <malloc.h>
#endif

enum {
  MOST_PREPARED = 16 << 20, /* a damaged file may claim far more than it fills */
};

void brres_memory_keep_freed (void) {
#ifdef __GLIBC__
  mallopt (M_MMAP_THRESHOLD, MOST_PREPARED);
  mallopt (M_TRIM_THRESHOLD, 2 * MOST_PREPARED);
#endif
}

#if defined(MADV_HUGEPAGE) && defined(MADV_POPULATE_WRITE)

enum {
  PAGE = 4 << 10,
  HUGE_PAGE = 2 << 20,
  LEAST_PREPARED = 64 << 10,
};

/* It is only advice, so a kernel that lacks it, or that has other pages, may refuse. */
static void advise (guint8 *block, gsize size, gsize unit, int advice) {
  gsize skipped = -GPOINTER_TO_SIZE (block) % unit;
  if (size >= skipped + unit)
    madvise (block + skipped, (size - skipped) / unit * unit, advice);
}

gpointer brres_memory_alloc_to_fill (gsize size) {
  gpointer block = NULL;
  if (size < LEAST_PREPARED || size > MOST_PREPARED)
    return g_malloc (size);
  if (size < HUGE_PAGE || posix_memalign (&block, HUGE_PAGE, size) != 0)
    block = g_malloc (size);
  advise (block, size, HUGE_PAGE, MADV_HUGEPAGE);
  advise (block, size, PAGE, MADV_POPULATE_WRITE);
  return block;
}

#else

gpointer brres_memory_alloc_to_fill (gsize size) {
  return g_malloc (size);
}

#endif

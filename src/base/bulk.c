/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/bulk.h"

#include <stdlib.h>
#include <sys/mman.h>

gpointer brres_bulk_alloc (gsize size) {
#ifdef MADV_HUGEPAGE
  const gsize page = 2 << 20;
  gsize in_whole_pages = (size + page / 2) / page * page;
  gpointer memory = NULL;
  if (in_whole_pages > 0 && posix_memalign (&memory, page, MAX (size, in_whole_pages)) == 0) {
    madvise (memory, in_whole_pages, MADV_HUGEPAGE);
    return memory;
  }
#endif
  return g_malloc (size);
}

GByteArray *brres_bulk_array_new (gsize room) {
  return g_byte_array_set_size (g_byte_array_new_take (brres_bulk_alloc (room), room), 0);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Forced into libimagequant, whose palettes depend on the order of ties. The GNU C library keeps
 * that order and Windows' does not, so the same image would give other bytes on each. */

#include <glib.h>
#include <stdlib.h>

#define qsort(items, count, size, compare)                                                         \
  g_qsort_with_data (items, count, size, (GCompareDataFunc) (void (*) (void)) (compare), NULL)

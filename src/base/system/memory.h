/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Large blocks of memory, without a page fault for every 4 KiB. */

#pragma once

#include <glib.h>

/* As g_malloc(), for a block that the caller is about to fill whole. */
gpointer brres_memory_alloc_to_fill (gsize size);

/* From now on, large blocks that are freed stay in the process for the next ones. It suits a short
 * program that goes through many files. */
void brres_memory_keep_freed (void);

/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Memory for whole files. Touching it a small page at a time costs more than unpacking into it, so
 * it asks for large pages where the system has them. */

#pragma once

#include <glib.h>

/* Like g_malloc(). */
gpointer brres_bulk_alloc (gsize size);

/* Like g_byte_array_sized_new(). */
GByteArray *brres_bulk_array_new (gsize room);

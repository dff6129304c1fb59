/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Bytes in rows of 16, with each known field tinted and named, and wrong ones marked.
 * Only the rows in sight cost time.
 * It emits "moved" when the user moves the cursor, and "activated" on Enter or a double click. */

#pragma once

#include "model/inspect/byte-map.h"

#include <gtk/gtk.h>

#define BRRES_TYPE_HEX_VIEW (brres_hex_view_get_type ())
G_DECLARE_FINAL_TYPE (BrresHexView, brres_hex_view, BRRES, HEX_VIEW, GtkDrawingArea)

/* In rows. The view owns it. */
GtkAdjustment *brres_hex_view_get_adjustment (BrresHexView *self);

/* The caller keeps the map alive. NULL shows nothing. */
void brres_hex_view_set_map (BrresHexView *self, const BrresByteMap *map);

/* Whether to also mark what differs from the expected values, and give those. */
void brres_hex_view_set_comparing (BrresHexView *self, gboolean compares);

/* Outlines both ranges, puts the cursor at the start of the first and scrolls to it. */
void brres_hex_view_select (BrresHexView *self, BrresByteRanges ranges);
/* Outlines the field at a byte. */
void brres_hex_view_go_to (BrresHexView *self, gsize at);
gsize brres_hex_view_get_cursor (BrresHexView *self);

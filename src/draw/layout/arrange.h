/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The steps in which a layout is made. Only the files of this folder use them. */

#pragma once

#include "draw/layout/layout.h"

/* A layout with room for that many boxes, and none in it yet. */
BrresLayout *brres_layout_allocate (const BrresFolds *folds, BrresStyle style, guint max_boxes);
/* Appends a box, and returns its index. */
int brres_layout_add_box (BrresLayout *layout, BrresBox box);

/* These set the place and the row of every box but the tray's. */
void brres_layout_arrange_top_down (BrresLayout *layout);
void brres_layout_arrange_by_length (BrresLayout *layout);

/* Fills in `rows`, `by_row` and `blocks`, once every box has its place. */
void brres_layout_index (BrresLayout *layout);

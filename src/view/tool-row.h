/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The row above the work area: the pages, the look-up field, and the panes that can be shown. */

#pragma once

#include "view/work-area.h"

#define BRRES_TYPE_TOOL_ROW (brres_tool_row_get_type ())
G_DECLARE_FINAL_TYPE (BrresToolRow, brres_tool_row, BRRES, TOOL_ROW, GtkBox)

/* Follows `work_area`, and takes the look-up field. */
void brres_tool_row_set_up (BrresToolRow *self, BrresWorkArea *work_area, GtkWidget *field);

/* A presentation keeps only the look-up field, and a button that ends it. */
void brres_tool_row_set_presenting (BrresToolRow *self, gboolean presenting);

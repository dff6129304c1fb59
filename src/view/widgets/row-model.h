/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A GtkTreeModel whose rows are just numbers, so that making one costs next to nothing however many
 * there are. Views get each row's content from cell data functions. */

#pragma once

#include <gtk/gtk.h>

#define BRRES_TYPE_ROW_MODEL (brres_row_model_get_type ())
G_DECLARE_FINAL_TYPE (BrresRowModel, brres_row_model, BRRES, ROW_MODEL, GObject)

/* Gives `view` rows 0 to n - 1. `parents` has each row's parent or -1, or is NULL for a list. */
void brres_row_model_show (GtkTreeView *view, guint n_rows, const int *parents);

guint brres_row_model_get_row (const GtkTreeIter *iter);
guint brres_row_model_get_row_at (GtkTreeView *view, GtkTreePath *path);
/* The caller frees the path. */
GtkTreePath *brres_row_model_get_path (GtkTreeView *view, guint row);
/* The row under the view's cursor, or -1. */
int brres_row_model_get_cursor (GtkTreeView *view);

/* Adds a column so many digits wide, or with 0 as wide as there is room. Rows are of one height,
 * which spares measuring them. The header shows if there is a title. */
GtkTreeViewColumn *brres_row_model_add_column (GtkTreeView *view, const char *title, int n_digits);
/* Adds a text cell to a column, whose properties `func` sets for each row. */
GtkCellRenderer *brres_row_model_add_cell (GtkTreeViewColumn *column, gboolean expands,
                                           GtkTreeCellDataFunc func, gpointer data);
/* Sets a cell to `main` with `detail` in smaller, dimmer type below it. Neither is markup. */
void brres_row_model_set_two_lines (GtkCellRenderer *cell, const char *main, const char *detail);

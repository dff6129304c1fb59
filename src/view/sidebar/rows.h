/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The rows of the outline: the project's folders and files, and the items of those that are open.
 */

#pragma once

#include "model/project/project.h"

/* A row with neither an item nor a file is a folder on disk. */
typedef struct {
  const BrresItem *item;
  const BrresListedFile *file; /* for the top row of one of the project's files */
  const char *label;           /* interned; for a folder or such a file, its path in the project */
  guint n_errors;              /* in it and below it */
  gboolean has_own_error;
} BrresOutlineRow;

/* Finds a row again among new rows. */
typedef struct {
  const char *label;
  BrresUid item;
} BrresOutlineKey;

/* It keeps its items alive. Its files last until the project changes. */
typedef struct {
  GArray *rows;    /* BrresOutlineRow */
  GArray *parents; /* int */
  guint n_items;

  GPtrArray *snapshots;
  GArray *files;
  GHashTable *row_of; /* by item and by label, the row + 1 */
} BrresOutlineRows;

BrresOutlineRows *brres_outline_rows_new (BrresProject *project);
void brres_outline_rows_free (BrresOutlineRows *rows);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresOutlineRows, brres_outline_rows_free)

static inline const BrresOutlineRow *brres_outline_rows_get (const BrresOutlineRows *rows,
                                                             guint i) {
  return &g_array_index (rows->rows, BrresOutlineRow, i);
}

/* Whether they differ in no more than their counts of errors. */
gboolean brres_outline_rows_are_alike (const BrresOutlineRows *a, const BrresOutlineRows *b);

/* The row of an item, or of the nearest that holds it; -1 for none. */
int brres_outline_rows_find (const BrresOutlineRows *rows, const BrresItem *item);
BrresOutlineKey brres_outline_rows_get_key (const BrresOutlineRows *rows, guint i);
int brres_outline_rows_find_key (const BrresOutlineRows *rows, BrresOutlineKey key);

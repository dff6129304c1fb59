/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/sidebar/rows.h"

#include "base/name.h"
#include "view/state/labels.h"

static int look_up (const BrresOutlineRows *rows, gconstpointer key) {
  return GPOINTER_TO_INT (g_hash_table_lookup (rows->row_of, key)) - 1;
}

int brres_outline_rows_find (const BrresOutlineRows *rows, const BrresItem *item) {
  while (item && brres_item_is_hidden (item))
    item = item->parent;
  return look_up (rows, item);
}

static int add_row (BrresOutlineRows *rows, BrresOutlineRow row, int parent) {
  g_array_append_val (rows->parents, parent);
  g_array_append_val (rows->rows, row);
  if (row.item)
    g_hash_table_insert (rows->row_of, (gpointer) row.item, GUINT_TO_POINTER (rows->rows->len));
  if (row.label)
    g_hash_table_insert (rows->row_of, (gpointer) row.label, GUINT_TO_POINTER (rows->rows->len));
  rows->n_items += row.item != NULL;
  return (int) rows->rows->len - 1;
}

static void add_errors (BrresOutlineRows *rows, int row, guint count) {
  g_array_index (rows->rows, BrresOutlineRow, row).has_own_error |= count > 0;
  for (; row >= 0; row = g_array_index (rows->parents, int, row))
    g_array_index (rows->rows, BrresOutlineRow, row).n_errors += count;
}

static void add_contents (BrresOutlineRows *rows, const BrresSnapshot *file) {
  for (const BrresItem *item = file->items + 1; item < file->items + file->n_items; item++)
    if (!brres_item_is_hidden (item))
      add_row (rows, (BrresOutlineRow){ .item = item },
               brres_outline_rows_find (rows, item->parent));
  const GPtrArray *problems = brres_snapshot_get_problems (file);
  for (guint i = 0; i < problems->len; i++) {
    const BrresProblem *problem = problems->pdata[i];
    if (brres_problem_is_error (problem))
      add_errors (rows, brres_outline_rows_find (rows, brres_snapshot_locate (file, problem).item),
                  1);
  }
}

/* The row of the folder that a path lies in, which it adds if need be; -1 at the top. */
static int find_folder (BrresOutlineRows *rows, const char *path) {
  int parent = -1;
  for (const char *end = path; (end = strchr (end, '/')); end++) {
    const char *label = brres_name_intern (path, end - path);
    int row = look_up (rows, label);
    parent = row >= 0 ? row : add_row (rows, (BrresOutlineRow){ .label = label }, parent);
  }
  return parent;
}

static void add_file (BrresOutlineRows *rows, const BrresListedFile *file) {
  BrresOutlineRow top = { .item = file->snapshot ? file->snapshot->items : NULL };
  if (file->path) {
    top.file = file;
    top.label = file->label;
  }
  int row = add_row (rows, top, file->path ? find_folder (rows, file->label) : -1);
  if (file->snapshot)
    add_contents (rows, file->snapshot);
  else if (file->index)
    add_errors (rows, row, file->index->n_errors);
}

BrresOutlineRows *brres_outline_rows_new (BrresProject *project) {
  BrresOutlineRows *rows = g_new0 (BrresOutlineRows, 1);
  rows->rows = g_array_new (FALSE, FALSE, sizeof (BrresOutlineRow));
  rows->parents = g_array_new (FALSE, FALSE, sizeof (int));
  rows->row_of = g_hash_table_new (NULL, NULL);
  rows->snapshots =
      g_ptr_array_ref (brres_workspace_get_snapshots (brres_project_get_workspace (project)));
  rows->files = brres_project_list (project);
  for (guint i = 0; i < rows->files->len; i++)
    add_file (rows, &g_array_index (rows->files, BrresListedFile, i));
  return rows;
}

void brres_outline_rows_free (BrresOutlineRows *rows) {
  g_array_unref (rows->files);
  g_ptr_array_unref (rows->snapshots);
  g_hash_table_unref (rows->row_of);
  g_array_unref (rows->parents);
  g_array_unref (rows->rows);
  g_free (rows);
}

gboolean brres_outline_rows_are_alike (const BrresOutlineRows *a, const BrresOutlineRows *b) {
  if (a->rows->len != b->rows->len)
    return FALSE;
  for (guint i = 0; i < a->rows->len; i++) {
    const BrresOutlineRow *first = brres_outline_rows_get (a, i);
    const BrresOutlineRow *second = brres_outline_rows_get (b, i);
    if (first->item != second->item || first->label != second->label)
      return FALSE;
  }
  return TRUE;
}

BrresOutlineKey brres_outline_rows_get_key (const BrresOutlineRows *rows, guint i) {
  const BrresOutlineRow *row = brres_outline_rows_get (rows, i);
  return (BrresOutlineKey){ row->label, row->item ? row->item->uid : 0 };
}

int brres_outline_rows_find_key (const BrresOutlineRows *rows, BrresOutlineKey key) {
  int row = look_up (rows, key.label);
  if (row >= 0 || !key.item)
    return row;
  return brres_outline_rows_find (
      rows, brres_snapshots_resolve (rows->snapshots, (BrresRef){ key.item, 0 }).item);
}

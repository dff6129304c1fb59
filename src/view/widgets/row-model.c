/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/widgets/row-model.h"

/* Index `n_rows` stands for the invisible parent of the top rows. */
struct _BrresRowModel {
  GObject parent_instance;
  guint n_rows;
  guint *parents, *positions;
  guint *children; /* of row r, from starts[r] up to starts[r + 1] */
  guint *starts;
};

static void implement_tree_model (GtkTreeModelIface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (BrresRowModel, brres_row_model, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_TREE_MODEL, implement_tree_model))

guint brres_row_model_get_row (const GtkTreeIter *iter) {
  return GPOINTER_TO_UINT (iter->user_data);
}

static GtkTreeIter iter_of (guint row) {
  return (GtkTreeIter){ .stamp = 1, .user_data = GUINT_TO_POINTER (row) };
}

static guint row_or_top (const BrresRowModel *self, const GtkTreeIter *iter) {
  return iter ? brres_row_model_get_row (iter) : self->n_rows;
}

static gboolean find_child (const BrresRowModel *self, GtkTreeIter *iter, guint parent, guint n) {
  gboolean exists = n < self->starts[parent + 1] - self->starts[parent];
  *iter = exists ? iter_of (self->children[self->starts[parent] + n]) : (GtkTreeIter){ 0 };
  return exists;
}

static GtkTreeModelFlags get_flags (GtkTreeModel *model) {
  const BrresRowModel *self = BRRES_ROW_MODEL (model);
  return GTK_TREE_MODEL_ITERS_PERSIST | (self->starts[self->n_rows] ? 0 : GTK_TREE_MODEL_LIST_ONLY);
}

static int get_n_columns (GtkTreeModel *model G_GNUC_UNUSED) {
  return 0;
}

static gboolean get_iter (GtkTreeModel *model, GtkTreeIter *iter, GtkTreePath *path) {
  const BrresRowModel *self = BRRES_ROW_MODEL (model);
  int depth;
  const int *indices = gtk_tree_path_get_indices_with_depth (path, &depth);
  for (int i = 0; i < depth; i++)
    if (!find_child (self, iter, row_or_top (self, i ? iter : NULL), indices[i]))
      return FALSE;
  return depth > 0;
}

static GtkTreePath *get_path (GtkTreeModel *model, GtkTreeIter *iter) {
  const BrresRowModel *self = BRRES_ROW_MODEL (model);
  GtkTreePath *path = gtk_tree_path_new ();
  for (guint row = brres_row_model_get_row (iter); row < self->n_rows; row = self->parents[row])
    gtk_tree_path_prepend_index (path, (int) self->positions[row]);
  return path;
}

static gboolean iter_next (GtkTreeModel *model, GtkTreeIter *iter) {
  const BrresRowModel *self = BRRES_ROW_MODEL (model);
  guint row = brres_row_model_get_row (iter);
  return find_child (self, iter, self->parents[row], self->positions[row] + 1);
}

static gboolean iter_nth_child (GtkTreeModel *model, GtkTreeIter *iter, GtkTreeIter *parent,
                                int n) {
  return find_child (BRRES_ROW_MODEL (model), iter, row_or_top (BRRES_ROW_MODEL (model), parent),
                     n);
}

static gboolean iter_children (GtkTreeModel *model, GtkTreeIter *iter, GtkTreeIter *parent) {
  return iter_nth_child (model, iter, parent, 0);
}

static int iter_n_children (GtkTreeModel *model, GtkTreeIter *iter) {
  const BrresRowModel *self = BRRES_ROW_MODEL (model);
  guint row = row_or_top (self, iter);
  return (int) (self->starts[row + 1] - self->starts[row]);
}

static gboolean iter_has_child (GtkTreeModel *model, GtkTreeIter *iter) {
  return iter_n_children (model, iter) > 0;
}

static gboolean iter_parent (GtkTreeModel *model, GtkTreeIter *iter, GtkTreeIter *child) {
  const BrresRowModel *self = BRRES_ROW_MODEL (model);
  guint parent = self->parents[brres_row_model_get_row (child)];
  *iter = iter_of (parent);
  return parent < self->n_rows;
}

static void implement_tree_model (GtkTreeModelIface *iface) {
  iface->get_flags = get_flags;
  iface->get_n_columns = get_n_columns;
  iface->get_iter = get_iter;
  iface->get_path = get_path;
  iface->iter_next = iter_next;
  iface->iter_children = iter_children;
  iface->iter_has_child = iter_has_child;
  iface->iter_n_children = iter_n_children;
  iface->iter_nth_child = iter_nth_child;
  iface->iter_parent = iter_parent;
}

static void brres_row_model_finalize (GObject *object) {
  BrresRowModel *self = BRRES_ROW_MODEL (object);
  g_free (self->parents);
  g_free (self->positions);
  g_free (self->children);
  g_free (self->starts);
  G_OBJECT_CLASS (brres_row_model_parent_class)->finalize (object);
}

static void brres_row_model_class_init (BrresRowModelClass *klass) {
  G_OBJECT_CLASS (klass)->finalize = brres_row_model_finalize;
}

static void brres_row_model_init (BrresRowModel *self G_GNUC_UNUSED) {
}

void brres_row_model_show (GtkTreeView *view, guint n_rows, const int *parents) {
  g_autoptr (BrresRowModel) self = g_object_new (BRRES_TYPE_ROW_MODEL, NULL);
  self->n_rows = n_rows;
  self->parents = g_new (guint, n_rows);
  self->positions = g_new (guint, n_rows);
  self->children = g_new (guint, n_rows);
  self->starts = g_new0 (guint, n_rows + 2);
  for (guint row = 0; row < n_rows; row++) {
    self->parents[row] = parents && parents[row] >= 0 ? (guint) parents[row] : n_rows;
    self->positions[row] = self->starts[self->parents[row] + 1]++;
  }
  for (guint row = 0; row <= n_rows; row++)
    self->starts[row + 1] += self->starts[row];
  for (guint row = 0; row < n_rows; row++)
    self->children[self->starts[self->parents[row]] + self->positions[row]] = row;
  gtk_tree_view_set_model (view, GTK_TREE_MODEL (self));
}

guint brres_row_model_get_row_at (GtkTreeView *view, GtkTreePath *path) {
  GtkTreeIter iter = { 0 };
  get_iter (gtk_tree_view_get_model (view), &iter, path);
  return brres_row_model_get_row (&iter);
}

GtkTreePath *brres_row_model_get_path (GtkTreeView *view, guint row) {
  GtkTreeIter iter = iter_of (row);
  return get_path (gtk_tree_view_get_model (view), &iter);
}

int brres_row_model_get_cursor (GtkTreeView *view) {
  g_autoptr (GtkTreePath) path = NULL;
  gtk_tree_view_get_cursor (view, &path, NULL);
  return path && gtk_tree_view_get_model (view) ? (int) brres_row_model_get_row_at (view, path)
                                                : -1;
}

GtkTreeViewColumn *brres_row_model_add_column (GtkTreeView *view, const char *title, int n_digits) {
  g_autoptr (PangoLayout) digit = gtk_widget_create_pango_layout (GTK_WIDGET (view), "0");
  int digit_width;
  pango_layout_get_pixel_size (digit, &digit_width, NULL);
  GtkTreeViewColumn *column = g_object_new (
      GTK_TYPE_TREE_VIEW_COLUMN, "title", title, "sizing", GTK_TREE_VIEW_COLUMN_FIXED,
      "fixed-width", (n_digits ? n_digits : 8) * digit_width, "expand", n_digits == 0, NULL);
  gtk_tree_view_append_column (view, column);
  g_object_set (view, "headers-visible", title != NULL, "fixed-height-mode", TRUE, "enable-search",
                FALSE, NULL);
  return column;
}

GtkCellRenderer *brres_row_model_add_cell (GtkTreeViewColumn *column, gboolean expands,
                                           GtkTreeCellDataFunc func, gpointer data) {
  GtkCellRenderer *cell = g_object_new (GTK_TYPE_CELL_RENDERER_TEXT, "ellipsize",
                                        expands ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE, NULL);
  gtk_tree_view_column_pack_start (column, cell, expands);
  gtk_tree_view_column_set_cell_data_func (column, cell, func, data, NULL);
  return cell;
}

void brres_row_model_set_two_lines (GtkCellRenderer *cell, const char *main, const char *detail) {
  g_autofree char *markup = g_markup_printf_escaped (
      "%s\n<span size='90%%' weight='normal' alpha='70%%'>%s</span>", main, detail);
  g_object_set (cell, "markup", markup, NULL);
}

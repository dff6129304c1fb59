/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/sidebar/outline.h"

#include "model/inspect/describe.h"
#include "view/state/labels.h"
#include "view/widgets/context-menu.h"
#include "view/widgets/row-model.h"
#include "view/widgets/theme.h"

#include <glib/gi18n.h>

enum {
  /* Rows of two lines make GTK measure every row that is unfolded, which takes too long beyond
   * this. */
  MAX_ROWS_MEASURED = 5000,
};

typedef struct {
  const BrresItem *item;
  guint n_errors; /* in it and below it */
  gboolean has_own_error;
} Row;

struct _BrresOutline {
  GtkTreeView parent_instance;
  BrresView *view;
  GPtrArray *snapshots; /* keeps the rows' items alive */
  GArray *rows;
  GHashTable *row_of; /* by item, its row + 1 */
  gboolean has_tall_rows;
  gboolean syncing;
};

G_DEFINE_FINAL_TYPE (BrresOutline, brres_outline, GTK_TYPE_TREE_VIEW)

static const Row *get_row (const BrresOutline *self, const GtkTreeIter *iter) {
  return &g_array_index (self->rows, Row, brres_row_model_get_row (iter));
}

/* The row of an item, or of the nearest that holds it; -1 for none. */
static int find_row (const BrresOutline *self, const BrresItem *item) {
  while (item && brres_item_is_hidden (item))
    item = item->parent;
  return GPOINTER_TO_INT (g_hash_table_lookup (self->row_of, item)) - 1;
}

static gboolean is_member (const BrresItem *item) {
  return !item->is_section && item->part->member_header;
}

/* With no more digits than a narrow outline has room for. */
static char *format_size (const BrresItem *item) {
  gsize size = brres_item_get_size (item);
  const char *about = item->part->edited && brres_item_measure (item).is_estimate ? "~" : "";
  if (size < 1000)
    return g_strdup_printf (_ ("%s%u B"), about, (guint) size);
  if (size < 999500)
    return g_strdup_printf (_ ("%s%.0f kB"), about, (double) size / 1e3);
  return g_strdup_printf (_ ("%s%.1f MB"), about, (double) size / 1e6);
}

/* Files that hold others have long names, so their sizes go on a second line. */
static gboolean has_two_lines (const BrresOutline *self, const BrresItem *item) {
  BrresPartKind kind = item->part->kind;
  gboolean is_open_file = !item->parent && kind != BRRES_PART_LIST;
  return self->has_tall_rows && (is_open_file || is_member (item) || kind == BRRES_PART_ARCHIVE);
}

static char *make_second_line (const BrresItem *item) {
  g_autofree char *size = format_size (item);
  g_autofree char *contents =
      item->parent ? brres_item_describe_contents (item) : brres_part_describe (item->part);
  return g_strdup_printf ("%s · %s", size, contents);
}

static void show_name (GtkTreeViewColumn *column G_GNUC_UNUSED, GtkCellRenderer *cell,
                       GtkTreeModel *model G_GNUC_UNUSED, GtkTreeIter *iter, gpointer data) {
  BrresOutline *self = data;
  const BrresItem *item = get_row (self, iter)->item;
  const BrresDocument *document =
      item->parent ? NULL : brres_workspace_find (brres_view_get_workspace (self->view), item);
  g_autofree char *label = brres_label_item (item);
  g_autofree char *text =
      g_strconcat (document && brres_document_is_modified (document) ? "• " : "", label, NULL);
  g_autofree char *second_line = has_two_lines (self, item) ? make_second_line (item) : NULL;
  if (second_line)
    brres_row_model_set_two_lines (cell, text, second_line);
  else
    g_object_set (cell, "attributes", NULL, "text", text, NULL);
  g_object_set (cell, "weight", item->parent ? PANGO_WEIGHT_NORMAL : PANGO_WEIGHT_BOLD, "style",
                item->part->kind == BRRES_PART_RAW ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL, NULL);
}

static void show_error_icon (GtkTreeViewColumn *column G_GNUC_UNUSED, GtkCellRenderer *cell,
                             GtkTreeModel *model G_GNUC_UNUSED, GtkTreeIter *iter, gpointer data) {
  const Row *row = get_row (data, iter);
  gboolean is_unfolded; /* then the icon is on the rows below that it is about */
  g_object_get (cell, "is-expanded", &is_unfolded, NULL);
  g_object_set (cell, "visible", row->has_own_error || (row->n_errors > 0 && !is_unfolded), NULL);
}

/* Groups and folders give their number of entries, and files their size. */
static void show_amount (GtkTreeViewColumn *column G_GNUC_UNUSED, GtkCellRenderer *cell,
                         GtkTreeModel *model G_GNUC_UNUSED, GtkTreeIter *iter, gpointer data) {
  const BrresItem *item = get_row (data, iter)->item;
  BrresPartKind kind = item->part->kind;
  gboolean is_counted = item->is_section || kind == BRRES_PART_FOLDER || kind == BRRES_PART_LIST;
  g_autofree char *text =
      is_counted ? g_strdup_printf ("%u", item->group->n_nodes - 1) : format_size (item);
  g_autofree char *markup =
      g_markup_printf_escaped ("<span size='90%%' alpha='70%%'>%s</span>", text);
  g_object_set (cell, "markup", markup, "visible", !has_two_lines (data, item), NULL);
}

static void add_rows (BrresOutline *self, const BrresSnapshot *snapshot, GArray *parents) {
  for (const BrresItem *item = snapshot->items; item < snapshot->items + snapshot->n_items;
       item++) {
    if (brres_item_is_hidden (item))
      continue;
    int parent = find_row (self, item->parent);
    g_array_append_val (parents, parent);
    g_array_append_vals (self->rows, &(Row){ .item = item }, 1);
    g_hash_table_insert (self->row_of, (gpointer) item, GUINT_TO_POINTER (self->rows->len));
  }
  const GPtrArray *problems = brres_snapshot_get_problems (snapshot);
  for (guint i = 0; i < problems->len; i++) {
    const BrresProblem *problem = problems->pdata[i];
    if (!brres_problem_is_error (problem))
      continue;
    int row = find_row (self, brres_snapshot_locate (snapshot, problem).item);
    g_array_index (self->rows, Row, row).has_own_error = TRUE;
    for (; row >= 0; row = g_array_index (parents, int, row))
      g_array_index (self->rows, Row, row).n_errors++;
  }
}

static void remember_expanded (GtkTreeView *view, GtkTreePath *path, gpointer data) {
  const Row *row =
      &g_array_index (BRRES_OUTLINE (view)->rows, Row, brres_row_model_get_row_at (view, path));
  g_array_append_vals (data, &(BrresRef){ row->item->uid, 0 }, 1);
}

static GtkTreePath *find_path (BrresOutline *self, BrresRef ref) {
  int row = find_row (self, brres_snapshots_resolve (self->snapshots, ref).item);
  return row < 0 ? NULL : brres_row_model_get_path (GTK_TREE_VIEW (self), row);
}

/* Returns the row that was at the top, if it is still there. */
static GtkTreePath *rebuild (BrresOutline *self) {
  GtkTreeView *tree = GTK_TREE_VIEW (self);
  g_autoptr (GArray) expanded = g_array_new (FALSE, FALSE, sizeof (BrresRef));
  g_autoptr (GtkTreePath) top = NULL;
  gtk_tree_view_map_expanded_rows (tree, remember_expanded, expanded);
  BrresRef top_ref = { 0 };
  if (gtk_tree_view_get_visible_range (tree, &top, NULL))
    top_ref.item =
        g_array_index (self->rows, Row, brres_row_model_get_row_at (tree, top)).item->uid;

  gtk_tree_view_set_model (tree, NULL);
  g_array_set_size (self->rows, 0);
  g_hash_table_remove_all (self->row_of);
  g_clear_pointer (&self->snapshots, g_ptr_array_unref);
  self->snapshots = g_ptr_array_ref (brres_view_get_snapshots (self->view));
  g_autoptr (GArray) parents = g_array_new (FALSE, FALSE, sizeof (int));
  for (guint i = 0; i < self->snapshots->len; i++)
    add_rows (self, self->snapshots->pdata[i], parents);
  self->has_tall_rows = self->rows->len <= MAX_ROWS_MEASURED;
  gtk_tree_view_set_fixed_height_mode (tree, !self->has_tall_rows);
  brres_row_model_show (tree, parents->len, (const int *) parents->data);

  for (guint i = 0; i < expanded->len; i++) {
    g_autoptr (GtkTreePath) path = find_path (self, g_array_index (expanded, BrresRef, i));
    if (path)
      gtk_tree_view_expand_row (tree, path, FALSE);
  }
  return find_path (self, top_ref);
}

/* A file with no group is shown as its entry, yet its own row is the one to keep selected. */
static const BrresItem *choose_item (BrresOutline *self) {
  BrresTarget target = brres_view_get_target (self->view);
  int row = brres_row_model_get_cursor (GTK_TREE_VIEW (self));
  const BrresItem *file = target.entry ? brres_target_get_part (target) : NULL;
  return row >= 0 && file && !file->group &&
                 g_array_index (self->rows, Row, row).item->parent == target.item
             ? file
             : target.item;
}

static void select_shown (BrresOutline *self) {
  GtkTreeView *tree = GTK_TREE_VIEW (self);
  int row = find_row (self, choose_item (self));
  if (row < 0 || row == brres_row_model_get_cursor (tree))
    return;
  g_autoptr (GtkTreePath) path = brres_row_model_get_path (tree, row);
  g_autoptr (GtkTreePath) parent = gtk_tree_path_copy (path);
  if (gtk_tree_path_up (parent) && gtk_tree_path_get_depth (parent) > 0)
    gtk_tree_view_expand_to_path (tree, parent);
  gtk_tree_view_set_cursor (tree, path, NULL, FALSE);
  gtk_tree_view_scroll_to_cell (tree, path, NULL, FALSE, 0, 0);
}

static void on_view_changed (BrresOutline *self, guint changes) {
  if (self->syncing)
    return;
  self->syncing = TRUE;
  g_autoptr (GtkTreePath) top = changes & BRRES_VIEW_FILES ? rebuild (self) : NULL;
  if (changes & (BRRES_VIEW_FILES | BRRES_VIEW_SELECTION))
    select_shown (self);
  if (top && !(changes & BRRES_VIEW_ITEM))
    gtk_tree_view_scroll_to_cell (GTK_TREE_VIEW (self), top, NULL, TRUE, 0, 0);
  self->syncing = FALSE;
}

static gboolean is_by_mouse (void) {
  GdkDevice *device = gtk_get_current_event_device ();
  return device && gdk_device_get_source (device) != GDK_SOURCE_KEYBOARD;
}

/* Unfolds a row, and the rows below it for as long as each has only one child. */
static void unfold (GtkTreeView *tree, guint row) {
  GtkTreeModel *model = gtk_tree_view_get_model (tree);
  g_autoptr (GtkTreePath) path = brres_row_model_get_path (tree, row);
  GtkTreeIter iter;
  while (gtk_tree_view_expand_row (tree, path, FALSE) &&
         gtk_tree_model_get_iter (model, &iter, path) &&
         gtk_tree_model_iter_n_children (model, &iter) == 1)
    gtk_tree_path_down (path);
}

static void brres_outline_cursor_changed (GtkTreeView *tree) {
  BrresOutline *self = BRRES_OUTLINE (tree);
  int row = self->syncing || gtk_widget_in_destruction (GTK_WIDGET (tree))
                ? -1
                : brres_row_model_get_cursor (tree);
  if (row < 0)
    return;
  self->syncing = TRUE;
  brres_view_go_to (self->view, (BrresTarget){ g_array_index (self->rows, Row, row).item, 0 });
  if (is_by_mouse ())
    unfold (tree, row);
  self->syncing = FALSE;
}

static void brres_outline_row_activated (GtkTreeView *tree, GtkTreePath *path,
                                         GtkTreeViewColumn *column G_GNUC_UNUSED) {
  if (!is_by_mouse () && !gtk_tree_view_collapse_row (tree, path))
    unfold (tree, brres_row_model_get_row_at (tree, path));
}

static gboolean brres_outline_key_press (GtkWidget *widget, GdkEventKey *event) {
  GtkTreeView *tree = GTK_TREE_VIEW (widget);
  g_autoptr (GtkTreePath) path = NULL;
  gtk_tree_view_get_cursor (tree, &path, NULL);
  if (!path || (event->keyval != GDK_KEY_Left && event->keyval != GDK_KEY_Right))
    return GTK_WIDGET_CLASS (brres_outline_parent_class)->key_press_event (widget, event);
  if (event->keyval == GDK_KEY_Right)
    gtk_tree_view_expand_row (tree, path, FALSE);
  else if (!gtk_tree_view_collapse_row (tree, path) && gtk_tree_path_get_depth (path) > 1 &&
           gtk_tree_path_up (path))
    gtk_tree_view_set_cursor (tree, path, NULL, FALSE);
  return GDK_EVENT_STOP;
}

static gboolean brres_outline_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard,
                                             GtkTooltip *tooltip) {
  g_autoptr (GtkTreePath) path = NULL;
  GtkTreeIter iter;
  if (!gtk_tree_view_get_tooltip_context (GTK_TREE_VIEW (widget), &x, &y, by_keyboard, NULL, &path,
                                          &iter))
    return FALSE;
  const Row *row = get_row (BRRES_OUTLINE (widget), &iter);
  if (row->item->is_section && !row->item->owner_entry && row->n_errors == 0)
    return FALSE; /* it would only repeat the row */
  g_autofree char *label = brres_label_item (row->item);
  g_autofree char *what = brres_part_describe (row->item->part);
  g_autoptr (GString) text = g_string_new (label);
  g_autofree char *size = brres_item_describe_size (row->item);
  g_autofree char *contents =
      is_member (row->item) ? brres_item_describe_contents (row->item) : NULL;
  if (contents) {
    g_string_append_printf (text, _ (", at position %u"), row->item->position);
    if (!g_str_equal (contents, what))
      g_string_append_printf (text, "\n%s", contents);
  }
  if (!row->item->is_section)
    g_string_append_printf (text, "\n%s", what);
  if (size)
    g_string_append_printf (text, "\n%s", size);
  if (row->n_errors > 0)
    g_string_append_printf (text, ngettext ("\n%u error", "\n%u errors", row->n_errors),
                            row->n_errors);
  gtk_tooltip_set_text (tooltip, text->str);
  gtk_tree_view_set_tooltip_row (GTK_TREE_VIEW (widget), tooltip, path);
  return TRUE;
}

static void brres_outline_finalize (GObject *object) {
  BrresOutline *self = BRRES_OUTLINE (object);
  g_clear_pointer (&self->snapshots, g_ptr_array_unref);
  g_hash_table_unref (self->row_of);
  g_array_unref (self->rows);
  g_clear_object (&self->view);
  G_OBJECT_CLASS (brres_outline_parent_class)->finalize (object);
}

static void brres_outline_class_init (BrresOutlineClass *klass) {
  G_OBJECT_CLASS (klass)->finalize = brres_outline_finalize;
  GTK_WIDGET_CLASS (klass)->key_press_event = brres_outline_key_press;
  GTK_WIDGET_CLASS (klass)->query_tooltip = brres_outline_query_tooltip;
  GTK_TREE_VIEW_CLASS (klass)->cursor_changed = brres_outline_cursor_changed;
  GTK_TREE_VIEW_CLASS (klass)->row_activated = brres_outline_row_activated;
}

static void brres_outline_init (BrresOutline *self) {
  self->rows = g_array_new (FALSE, FALSE, sizeof (Row));
  self->row_of = g_hash_table_new (NULL, NULL);
  GtkTreeViewColumn *column = brres_row_model_add_column (GTK_TREE_VIEW (self), NULL, 0);
  GtkCellRenderer *name = brres_row_model_add_cell (column, TRUE, show_name, self);
  GtkCellRenderer *icon = g_object_new (GTK_TYPE_CELL_RENDERER_PIXBUF, "icon-name",
                                        "dialog-warning-symbolic", "yalign", 0.0, "ypad", 1, NULL);
  gtk_tree_view_column_pack_start (column, icon, FALSE);
  gtk_tree_view_column_set_cell_data_func (column, icon, show_error_icon, self, NULL);
  GtkCellRenderer *amount = brres_row_model_add_cell (column, FALSE, show_amount, self);
  g_object_set (amount, "xalign", 1.0, "xpad", 4, "yalign", 0.0, "ypad", 3, NULL);
  /* Each row shares out its own width, so that a short count leaves more for the name. */
  GtkCellArea *area = gtk_cell_layout_get_area (GTK_CELL_LAYOUT (column));
  gtk_cell_area_cell_set (area, name, "fixed-size", FALSE, NULL);
  gtk_cell_area_cell_set (area, icon, "fixed-size", FALSE, NULL);
  gtk_cell_area_cell_set (area, amount, "fixed-size", FALSE, NULL);
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
  brres_widget_set_class (GTK_WIDGET (self), "outline", TRUE);
  brres_context_menu_attach (GTK_TREE_VIEW (self));
}

void brres_outline_set_view (BrresOutline *self, BrresView *view) {
  self->view = g_object_ref (view);
  brres_view_watch (view, G_CALLBACK (on_view_changed), self);
}

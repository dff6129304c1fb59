/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/sidebar/outline.h"

#include "model/inspect/describe.h"
#include "view/project/load.h"
#include "view/sidebar/rows.h"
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

typedef BrresOutlineRow Row;

struct _BrresOutline {
  GtkTreeView parent_instance;
  BrresView *view;
  BrresOutlineRows *rows;
  gboolean has_tall_rows;
  gboolean syncing;
};

G_DEFINE_FINAL_TYPE (BrresOutline, brres_outline, GTK_TYPE_TREE_VIEW)

static const Row *get_row (const BrresOutline *self, const GtkTreeIter *iter) {
  return brres_outline_rows_get (self->rows, brres_row_model_get_row (iter));
}

static const Row *get_row_at (BrresOutline *self, GtkTreePath *path) {
  return brres_outline_rows_get (self->rows,
                                 brres_row_model_get_row_at (GTK_TREE_VIEW (self), path));
}

static gboolean is_closed_file (const Row *row) {
  return row->file && !row->item;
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

/* Files that hold others have long names, so their sizes go on a second line. A project has too
 * many files for that, and gives their sizes in tooltips. */
static gboolean has_two_lines (const BrresOutline *self, const Row *row) {
  if (row->label || !row->item || !self->has_tall_rows)
    return FALSE;
  BrresPartKind kind = row->item->part->kind;
  gboolean is_open_file = !row->item->parent && kind != BRRES_PART_LIST;
  return is_open_file || is_member (row->item) || kind == BRRES_PART_ARCHIVE;
}

static char *make_label (const Row *row) {
  if (!row->label)
    return brres_label_item (row->item);
  /* A backslash in a label starts an escape, also on Windows. */
  const char *slash = strrchr (row->label, '/');
  return g_strdup (slash ? slash + 1 : row->label);
}

static char *make_second_line (const BrresItem *item) {
  g_autofree char *size = format_size (item);
  g_autofree char *contents =
      item->parent ? brres_item_describe_contents (item) : brres_part_describe (item->part);
  gboolean is_unpacked = item->part->packing.n_codecs > 0 && !brres_item_measure (item).packed;
  return g_strdup_printf (is_unpacked ? _ ("%s unpacked · %s") : "%s · %s", size, contents);
}

static void show_name (GtkTreeViewColumn *column G_GNUC_UNUSED, GtkCellRenderer *cell,
                       GtkTreeModel *model G_GNUC_UNUSED, GtkTreeIter *iter, gpointer data) {
  BrresOutline *self = data;
  const Row *row = get_row (self, iter);
  const BrresItem *item = row->item;
  gboolean is_open_file = item && !item->parent;
  const BrresDocument *document =
      is_open_file ? brres_workspace_find (brres_view_get_workspace (self->view), item) : NULL;
  g_autofree char *label = make_label (row);
  g_autofree char *text =
      g_strconcat (document && brres_document_is_modified (document) ? "• " : "", label, NULL);
  g_autofree char *second_line = has_two_lines (self, row) ? make_second_line (item) : NULL;
  gboolean is_raw = item && item->part->kind == BRRES_PART_RAW;
  if (second_line)
    brres_row_model_set_two_lines (cell, text, second_line);
  else
    g_object_set (cell, "attributes", NULL, "text", text, NULL);
  /* The files of a folder, and the members of an archive, differ in the ends of their names. */
  gboolean keeps_end = row->file || (item && is_member (item) && !second_line);
  g_object_set (cell, "weight", is_open_file ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL, "style",
                is_raw ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL, "ellipsize",
                keeps_end ? PANGO_ELLIPSIZE_MIDDLE : PANGO_ELLIPSIZE_END, NULL);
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
  const Row *row = get_row (data, iter);
  const BrresItem *item = row->item;
  if (row->label) {
    g_object_set (cell, "visible", FALSE, NULL);
    return;
  }
  BrresPartKind kind = item->part->kind;
  gboolean is_counted = item->is_section || kind == BRRES_PART_FOLDER || kind == BRRES_PART_LIST;
  g_autofree char *text =
      is_counted ? g_strdup_printf ("%u", item->group->n_nodes - 1) : format_size (item);
  g_autofree char *markup =
      g_markup_printf_escaped ("<span size='90%%' alpha='70%%'>%s</span>", text);
  g_object_set (cell, "markup", markup, "visible", !has_two_lines (data, row), NULL);
}

static BrresOutlineKey get_key_at (BrresOutline *self, GtkTreePath *path) {
  return brres_outline_rows_get_key (self->rows,
                                     brres_row_model_get_row_at (GTK_TREE_VIEW (self), path));
}

static void remember_expanded (GtkTreeView *view, GtkTreePath *path, gpointer keys) {
  BrresOutlineKey key = get_key_at (BRRES_OUTLINE (view), path);
  g_array_append_val (keys, key);
}

static GtkTreePath *find_path (BrresOutline *self, BrresOutlineKey key) {
  int row = brres_outline_rows_find_key (self->rows, key);
  return row < 0 ? NULL : brres_row_model_get_path (GTK_TREE_VIEW (self), row);
}

/* Takes over `rows`. Returns the row that was at the top, if it is still there. */
static GtkTreePath *show_rows (BrresOutline *self, BrresOutlineRows *rows) {
  GtkTreeView *tree = GTK_TREE_VIEW (self);
  g_autoptr (GArray) expanded = g_array_new (FALSE, FALSE, sizeof (BrresOutlineKey));
  g_autoptr (GtkTreePath) top = NULL;
  g_autoptr (GtkTreePath) old_cursor = NULL;
  gtk_tree_view_map_expanded_rows (tree, remember_expanded, expanded);
  gtk_tree_view_get_visible_range (tree, &top, NULL);
  gtk_tree_view_get_cursor (tree, &old_cursor, NULL);
  BrresOutlineKey top_key = top ? get_key_at (self, top) : (BrresOutlineKey){ 0 };
  BrresOutlineKey cursor_key = old_cursor ? get_key_at (self, old_cursor) : (BrresOutlineKey){ 0 };

  gtk_tree_view_set_model (tree, NULL);
  brres_outline_rows_free (self->rows);
  self->rows = rows;
  self->has_tall_rows = rows->n_items > 0 && rows->rows->len <= MAX_ROWS_MEASURED;
  gtk_tree_view_set_fixed_height_mode (tree, !self->has_tall_rows);
  brres_row_model_show (tree, rows->parents->len, (const int *) rows->parents->data);

  for (guint i = 0; i < expanded->len; i++) {
    g_autoptr (GtkTreePath) path = find_path (self, g_array_index (expanded, BrresOutlineKey, i));
    if (path)
      gtk_tree_view_expand_row (tree, path, FALSE);
  }
  g_autoptr (GtkTreePath) cursor = find_path (self, cursor_key);
  if (cursor)
    gtk_tree_view_set_cursor (tree, cursor, NULL, FALSE);
  return find_path (self, top_key);
}

/* The same. While files are being indexed, only the counts of errors change. */
static GtkTreePath *rebuild (BrresOutline *self) {
  BrresOutlineRows *rows = brres_outline_rows_new (brres_view_get_project (self->view));
  if (!brres_outline_rows_are_alike (rows, self->rows))
    return show_rows (self, rows);
  brres_outline_rows_free (self->rows);
  self->rows = rows;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  return NULL;
}

/* A file with no group is shown as its entry, yet its own row is the one to keep selected. */
static const BrresItem *choose_item (BrresOutline *self) {
  BrresTarget target = brres_view_get_target (self->view);
  int row = brres_row_model_get_cursor (GTK_TREE_VIEW (self));
  const BrresItem *selected = row >= 0 ? brres_outline_rows_get (self->rows, row)->item : NULL;
  const BrresItem *file = target.entry ? brres_target_get_part (target) : NULL;
  return selected && file && !file->group && selected->parent == target.item ? file : target.item;
}

static gboolean is_in_sight (GtkTreeView *tree, const GtkTreePath *path) {
  g_autoptr (GtkTreePath) first = NULL;
  g_autoptr (GtkTreePath) last = NULL;
  return gtk_tree_view_get_visible_range (tree, &first, &last) &&
         gtk_tree_path_compare (first, path) <= 0 && gtk_tree_path_compare (path, last) <= 0;
}

static void select_shown (BrresOutline *self) {
  GtkTreeView *tree = GTK_TREE_VIEW (self);
  int row = brres_outline_rows_find (self->rows, choose_item (self));
  if (row < 0 || row == brres_row_model_get_cursor (tree))
    return;
  g_autoptr (GtkTreePath) path = brres_row_model_get_path (tree, row);
  g_autoptr (GtkTreePath) parent = gtk_tree_path_copy (path);
  if (gtk_tree_path_up (parent) && gtk_tree_path_get_depth (parent) > 0)
    gtk_tree_view_expand_to_path (tree, parent);
  gboolean is_far = !is_in_sight (tree, path); /* then the rows that lead to it should show too */
  gtk_tree_view_set_cursor (tree, path, NULL, FALSE);
  gtk_tree_view_scroll_to_cell (tree, path, NULL, is_far, 0.5F, 0);
}

static void on_view_changed (BrresOutline *self, guint changes) {
  if (self->syncing)
    return;
  self->syncing = TRUE;
  g_autoptr (GtkTreePath) top =
      changes & (BRRES_VIEW_FILES | BRRES_VIEW_PROJECT) ? rebuild (self) : NULL;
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
  const Row *chosen = brres_outline_rows_get (self->rows, row);
  brres_view_go_to (self->view, (BrresTarget){ chosen->item, 0 });
  /* The arrow keys pass over files without opening each. */
  if (is_by_mouse () && is_closed_file (chosen))
    brres_enter_file (GTK_WIDGET (self), chosen->file->path);
  else if (is_by_mouse ())
    unfold (tree, row);
  self->syncing = FALSE;
}

static void brres_outline_row_activated (GtkTreeView *tree, GtkTreePath *path,
                                         GtkTreeViewColumn *column G_GNUC_UNUSED) {
  const Row *row = get_row_at (BRRES_OUTLINE (tree), path);
  if (is_closed_file (row))
    brres_enter_file (GTK_WIDGET (tree), row->file->path);
  else if (!is_by_mouse () && !gtk_tree_view_collapse_row (tree, path))
    unfold (tree, brres_row_model_get_row_at (tree, path));
}

/* The context menu is of the entry that is shown, which a folder or a closed file is not. */
static gboolean refuse_click (BrresOutline *self, GdkEventButton *event) {
  g_autoptr (GtkTreePath) path = NULL;
  return gdk_event_triggers_context_menu ((GdkEvent *) event) &&
         gtk_tree_view_get_path_at_pos (GTK_TREE_VIEW (self), (int) event->x, (int) event->y, &path,
                                        NULL, NULL, NULL) &&
         !get_row_at (self, path)->item;
}

static gboolean refuse_menu_key (BrresOutline *self) {
  int row = brres_row_model_get_cursor (GTK_TREE_VIEW (self));
  return row < 0 || !brres_outline_rows_get (self->rows, row)->item;
}

static gboolean brres_outline_key_press (GtkWidget *widget, GdkEventKey *event) {
  GtkTreeView *tree = GTK_TREE_VIEW (widget);
  g_autoptr (GtkTreePath) path = NULL;
  gtk_tree_view_get_cursor (tree, &path, NULL);
  if (!path || (event->keyval != GDK_KEY_Left && event->keyval != GDK_KEY_Right))
    return GTK_WIDGET_CLASS (brres_outline_parent_class)->key_press_event (widget, event);
  if (event->keyval == GDK_KEY_Right && is_closed_file (get_row_at (BRRES_OUTLINE (tree), path)))
    gtk_tree_view_row_activated (tree, path, gtk_tree_view_get_column (tree, 0));
  else if (event->keyval == GDK_KEY_Right)
    gtk_tree_view_expand_row (tree, path, FALSE);
  else if (!gtk_tree_view_collapse_row (tree, path) && gtk_tree_path_get_depth (path) > 1 &&
           gtk_tree_path_up (path))
    gtk_tree_view_set_cursor (tree, path, NULL, FALSE);
  return GDK_EVENT_STOP;
}

static void describe_item (GString *text, const BrresItem *item) {
  g_autofree char *what = brres_part_describe (item->part);
  g_autofree char *size = brres_item_describe_size (item);
  g_autofree char *contents = is_member (item) ? brres_item_describe_contents (item) : NULL;
  if (contents) {
    g_string_append_printf (text, _ (", at position %u"), item->position);
    if (!g_str_equal (contents, what))
      g_string_append_printf (text, "\n%s", contents);
  }
  if (!item->is_section)
    g_string_append_printf (text, "\n%s", what);
  if (size)
    g_string_append_printf (text, "\n%s", size);
}

static void describe_file (GString *text, const BrresListedFile *file) {
  g_autofree char *other = file->other_half ? brres_label_file (file->other_half) : NULL;
  g_autofree char *size = g_format_size (file->size);
  if (other)
    g_string_append_printf (text, " + %s", other);
  if (!file->snapshot)
    g_string_append_printf (text, "\n%s", size);
}

static gboolean brres_outline_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard,
                                             GtkTooltip *tooltip) {
  g_autoptr (GtkTreePath) path = NULL;
  GtkTreeIter iter;
  if (!gtk_tree_view_get_tooltip_context (GTK_TREE_VIEW (widget), &x, &y, by_keyboard, NULL, &path,
                                          &iter))
    return FALSE;
  const Row *row = get_row (BRRES_OUTLINE (widget), &iter);
  if (row->item && row->item->is_section && !row->item->owner_entry && row->n_errors == 0)
    return FALSE; /* it would only repeat the row */
  g_autofree char *label = row->label ? g_strdup (row->label) : brres_label_item (row->item);
  g_autoptr (GString) text = g_string_new (label);
  if (row->file)
    describe_file (text, row->file);
  if (row->item)
    describe_item (text, row->item);
  if (row->n_errors > 0)
    g_string_append_printf (text, ngettext ("\n%u error", "\n%u errors", row->n_errors),
                            row->n_errors);
  gtk_tooltip_set_text (tooltip, text->str);
  gtk_tree_view_set_tooltip_row (GTK_TREE_VIEW (widget), tooltip, path);
  return TRUE;
}

static void brres_outline_finalize (GObject *object) {
  BrresOutline *self = BRRES_OUTLINE (object);
  g_clear_pointer (&self->rows, brres_outline_rows_free);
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
  GtkTreeViewColumn *column = brres_row_model_add_column (GTK_TREE_VIEW (self), NULL, 0);
  GtkCellRenderer *name = brres_row_model_add_cell (column, TRUE, show_name, self);
  GtkCellRenderer *icon = g_object_new (GTK_TYPE_CELL_RENDERER_PIXBUF, "icon-name",
                                        "dialog-warning-symbolic", "yalign", 0.0, "ypad", 1, NULL);
  gtk_tree_view_column_pack_start (column, icon, FALSE);
  gtk_tree_view_column_set_cell_data_func (column, icon, show_error_icon, self, NULL);
  GtkCellRenderer *amount = brres_row_model_add_cell (column, FALSE, show_amount, self);
  g_object_set (amount, "xalign", 1.0, "xpad", 4, "yalign", 0.0, "ypad", 3, NULL);
  /* The name sets a row's height and takes the width that is left. Measuring more only costs time.
   */
  gtk_cell_renderer_set_fixed_size (name, 1, -1);
  gtk_cell_renderer_set_fixed_size (amount, -1, 1);
  /* Each row shares out its own width, so that a short count leaves more for the name. */
  GtkCellArea *area = gtk_cell_layout_get_area (GTK_CELL_LAYOUT (column));
  gtk_cell_area_cell_set (area, name, "fixed-size", FALSE, NULL);
  gtk_cell_area_cell_set (area, icon, "fixed-size", FALSE, NULL);
  gtk_cell_area_cell_set (area, amount, "fixed-size", FALSE, NULL);
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
  brres_widget_set_class (GTK_WIDGET (self), "outline", TRUE);
  g_signal_connect (self, "button-press-event", G_CALLBACK (refuse_click), NULL);
  g_signal_connect (self, "popup-menu", G_CALLBACK (refuse_menu_key), NULL);
  brres_context_menu_attach (GTK_TREE_VIEW (self));
}

void brres_outline_set_view (BrresOutline *self, BrresView *view) {
  self->view = g_object_ref (view);
  self->rows = brres_outline_rows_new (brres_view_get_project (view));
  brres_view_watch (view, G_CALLBACK (on_view_changed), self);
}

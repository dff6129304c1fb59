/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/panel/result-list.h"

#include "view/widgets/row-model.h"

enum {
  MAX_WRAPPED = 2000, /* wrapped rows are measured one by one; with more, tooltips give the rest */
  TEXT_INSET = 56,    /* pixels of the text column that the indent and the icon take */
};

#define LONG_TEXT_SHARE 0.66 /* of the width */
#define SHORT_TEXT_SHARE 0.38

/* Rows below `count` are results, and those after them are the headings of `files`. */
struct _BrresResultList {
  GtkTreeView parent_instance;
  const BrresResultSource *source;
  gpointer data;
  guint count;
  GPtrArray *files; /* their labels */
  GArray *parents;  /* of each row */
  GtkTreeViewColumn *text_column;
  GtkCellRenderer *text_cell;
  gboolean wraps, is_syncing;
};

G_DEFINE_FINAL_TYPE (BrresResultList, brres_result_list, GTK_TYPE_TREE_VIEW)

static guint chosen_signal;

static char *describe_row (const BrresResultList *self, guint row) {
  if (row < self->count)
    return self->source->describe (row, self->data);
  return g_strdup (self->files->pdata[row - self->count]);
}

static void fill_icon (GtkTreeViewColumn *column G_GNUC_UNUSED, GtkCellRenderer *cell,
                       GtkTreeModel *model G_GNUC_UNUSED, GtkTreeIter *iter, gpointer data) {
  const BrresResultList *self = data;
  guint row = brres_row_model_get_row (iter);
  const char *icon =
      row < self->count && self->source->get_icon ? self->source->get_icon (row, self->data) : NULL;
  g_object_set (cell, "icon-name", icon, "visible", icon != NULL, NULL);
}

static void fill_text (GtkTreeViewColumn *column G_GNUC_UNUSED, GtkCellRenderer *cell,
                       GtkTreeModel *model G_GNUC_UNUSED, GtkTreeIter *iter, gpointer data) {
  const BrresResultList *self = data;
  guint row = brres_row_model_get_row (iter);
  g_autofree char *text = describe_row (self, row);
  gboolean is_heading = row >= self->count;
  /* A heading is a path, whose end names the file. */
  PangoEllipsizeMode cut = is_heading ? PANGO_ELLIPSIZE_START : PANGO_ELLIPSIZE_END;
  g_object_set (cell, "text", text, "weight", is_heading ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL,
                "ellipsize", self->wraps ? PANGO_ELLIPSIZE_NONE : cut, NULL);
}

static void fill_place (GtkTreeViewColumn *column G_GNUC_UNUSED, GtkCellRenderer *cell,
                        GtkTreeModel *model G_GNUC_UNUSED, GtkTreeIter *iter, gpointer data) {
  const BrresResultList *self = data;
  guint row = brres_row_model_get_row (iter);
  g_autofree char *place =
      row < self->count ? self->source->describe_place (row, self->data) : g_strdup ("");
  g_autofree char *markup = g_markup_printf_escaped ("<span alpha='70%%'>%s</span>", place);
  g_object_set (cell, "markup", markup, NULL);
}

static void announce_cursor (GtkTreeView *tree) {
  BrresResultList *self = BRRES_RESULT_LIST (tree);
  if (self->is_syncing || gtk_widget_in_destruction (GTK_WIDGET (tree)))
    return;
  int row = brres_row_model_get_cursor (tree);
  if (row >= 0 && (guint) row < self->count)
    g_signal_emit (self, chosen_signal, 0, (guint) row);
}

static void brres_result_list_row_activated (GtkTreeView *tree, GtkTreePath *path G_GNUC_UNUSED,
                                             GtkTreeViewColumn *column G_GNUC_UNUSED) {
  announce_cursor (tree);
}

static gboolean brres_result_list_query_tooltip (GtkWidget *widget, int x, int y,
                                                 gboolean by_keyboard, GtkTooltip *tooltip) {
  const BrresResultList *self = BRRES_RESULT_LIST (widget);
  g_autoptr (GtkTreePath) path = NULL;
  GtkTreeIter iter;
  if (self->wraps || !self->source->has_long_texts ||
      !gtk_tree_view_get_tooltip_context (GTK_TREE_VIEW (widget), &x, &y, by_keyboard, NULL, &path,
                                          &iter))
    return FALSE;
  g_autofree char *text = describe_row (self, brres_row_model_get_row (&iter));
  gtk_tooltip_set_text (tooltip, text);
  gtk_tree_view_set_tooltip_row (GTK_TREE_VIEW (widget), tooltip, path);
  return TRUE;
}

static void set_wrap_width (BrresResultList *self) {
  int width = gtk_tree_view_column_get_fixed_width (self->text_column) - TEXT_INSET;
  g_object_set (self->text_cell, "wrap-width", self->wraps ? MAX (width, TEXT_INSET) : -1, NULL);
  gtk_tree_view_column_queue_resize (self->text_column);
}

/* The width follows the list's own, so the columns must not hold the window open. */
static void brres_result_list_get_preferred_width (GtkWidget *widget, int *minimum, int *natural) {
  GTK_WIDGET_CLASS (brres_result_list_parent_class)->get_preferred_width (widget, minimum, natural);
  *minimum = *natural = TEXT_INSET;
}

static void brres_result_list_size_allocate (GtkWidget *widget, GtkAllocation *allocation) {
  BrresResultList *self = BRRES_RESULT_LIST (widget);
  int width = (int) (allocation->width *
                     (self->source->has_long_texts ? LONG_TEXT_SHARE : SHORT_TEXT_SHARE));
  if (width > 0 && width != gtk_tree_view_column_get_fixed_width (self->text_column)) {
    gtk_tree_view_column_set_fixed_width (self->text_column, width);
    set_wrap_width (self);
  }
  GTK_WIDGET_CLASS (brres_result_list_parent_class)->size_allocate (widget, allocation);
}

static void brres_result_list_finalize (GObject *object) {
  g_ptr_array_unref (BRRES_RESULT_LIST (object)->files);
  g_array_unref (BRRES_RESULT_LIST (object)->parents);
  G_OBJECT_CLASS (brres_result_list_parent_class)->finalize (object);
}

static void brres_result_list_class_init (BrresResultListClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  G_OBJECT_CLASS (klass)->finalize = brres_result_list_finalize;
  widget_class->get_preferred_width = brres_result_list_get_preferred_width;
  widget_class->size_allocate = brres_result_list_size_allocate;
  widget_class->query_tooltip = brres_result_list_query_tooltip;
  GTK_TREE_VIEW_CLASS (klass)->cursor_changed = announce_cursor;
  GTK_TREE_VIEW_CLASS (klass)->row_activated = brres_result_list_row_activated;
  chosen_signal = g_signal_new ("chosen", BRRES_TYPE_RESULT_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void brres_result_list_init (BrresResultList *self) {
  GtkTreeView *tree = GTK_TREE_VIEW (self);
  self->files = g_ptr_array_new ();
  self->parents = g_array_new (FALSE, FALSE, sizeof (int));
  self->text_column = brres_row_model_add_column (tree, NULL, 80);
  GtkCellRenderer *icon =
      g_object_new (GTK_TYPE_CELL_RENDERER_PIXBUF, "xpad", 4, "ypad", 2, "yalign", 0.0, NULL);
  gtk_tree_view_column_pack_start (self->text_column, icon, FALSE);
  gtk_tree_view_column_set_cell_data_func (self->text_column, icon, fill_icon, self, NULL);
  self->text_cell = brres_row_model_add_cell (self->text_column, TRUE, fill_text, self);
  g_object_set (self->text_cell, "wrap-mode", PANGO_WRAP_WORD_CHAR, "xpad", 4, "yalign", 0.0, NULL);
  g_object_set (
      brres_row_model_add_cell (brres_row_model_add_column (tree, NULL, 0), TRUE, fill_place, self),
      "ellipsize", PANGO_ELLIPSIZE_START, "yalign", 0.0, NULL);
  g_object_set (self, "activate-on-single-click", TRUE, "has-tooltip", TRUE, NULL);
}

void brres_result_list_set_source (BrresResultList *self, const BrresResultSource *source,
                                   gpointer data) {
  self->source = source;
  self->data = data;
}

/* The parent of each row. Files are listed in the order of their first results. */
static GArray *group_by_file (BrresResultList *self, guint count, gboolean with_headings) {
  GArray *parents = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (GHashTable) headings = g_hash_table_new (NULL, NULL); /* by label, the row */
  g_ptr_array_set_size (self->files, 0);
  for (guint i = 0; with_headings && i < count; i++) {
    gpointer file = (gpointer) self->source->get_file (i, self->data);
    if (!g_hash_table_contains (headings, file)) {
      g_hash_table_insert (headings, file, GUINT_TO_POINTER (count + self->files->len));
      g_ptr_array_add (self->files, file);
    }
    g_array_append_vals (parents, &(int){ GPOINTER_TO_INT (g_hash_table_lookup (headings, file)) },
                         1);
  }
  while (parents->len < count + self->files->len)
    g_array_append_vals (parents, &(int){ -1 }, 1);
  return parents;
}

static gboolean are_equal (const GArray *a, const GArray *b) {
  return a->len == b->len && (a->len == 0 || memcmp (a->data, b->data, a->len * sizeof (int)) == 0);
}

void brres_result_list_show (BrresResultList *self, guint count, gboolean with_headings) {
  GtkTreeView *tree = GTK_TREE_VIEW (self);
  g_autoptr (GArray) old_parents = self->parents;
  self->parents = group_by_file (self, count, with_headings);
  if (count == self->count && are_equal (self->parents, old_parents)) {
    gtk_tree_view_column_queue_resize (self->text_column);
    return;
  }
  self->is_syncing = TRUE;
  gtk_tree_view_set_model (tree, NULL);
  self->count = count;
  self->wraps = self->source->has_long_texts && count <= MAX_WRAPPED;
  gtk_tree_view_set_fixed_height_mode (tree, !self->wraps);
  set_wrap_width (self);
  brres_row_model_show (tree, self->parents->len, (const int *) self->parents->data);
  if (with_headings)
    gtk_tree_view_expand_all (tree);
  self->is_syncing = FALSE;
}

void brres_result_list_select (BrresResultList *self, guint index) {
  GtkTreeView *tree = GTK_TREE_VIEW (self);
  if (brres_row_model_get_cursor (tree) == (int) index)
    return;
  g_autoptr (GtkTreePath) path = brres_row_model_get_path (tree, index);
  self->is_syncing = TRUE;
  gtk_tree_view_expand_to_path (tree, path);
  gtk_tree_view_set_cursor (tree, path, NULL, FALSE);
  self->is_syncing = FALSE;
}

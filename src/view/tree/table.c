/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/tree/table.h"

#include "base/name.h"
#include "base/system/fonts.h"
#include "model/inspect/comparison.h"
#include "model/inspect/describe.h"
#include "view/widgets/actions.h"
#include "view/widgets/context-menu.h"
#include "view/widgets/row-model.h"

#include <glib/gi18n.h>

enum {
  MIN_WIDTH = 240,
  MIN_NAME_WIDTH = 150,
};

#define MISSED G_MAXUINT /* the number of tests of an entry that its look-up does not reach */

typedef enum {
  COLUMN_ENTRY,
  COLUMN_NAME,
  COLUMN_SIZE, /* only for entries that are files */
  COLUMN_ID,
  COLUMN_CHARACTER,
  COLUMN_BIT,
  COLUMN_LEFT,
  COLUMN_RIGHT,
  COLUMN_TESTS,
  N_COLUMNS,
} Column;

static const struct {
  const char *title;
  int n_digits;
} columns[N_COLUMNS] = {
  { N_ ("Entry"), 8 }, { N_ ("Name"), 0 },  { N_ ("Size"), 12 },
  { N_ ("ID"), 7 },    { N_ ("Char"), 8 },  { N_ ("Bit"), 6 },
  { N_ ("Left"), 8 },  { N_ ("Right"), 8 }, { N_ ("Tests"), 11 },
};

struct _BrresTable {
  GtkTreeView parent_instance;
  BrresView *view;
  BrresGroup *group;     /* NULL while the table is out of sight */
  GActionGroup *actions; /* the window's, which outlasts the table */
  BrresGroup *expected;  /* NULL unless Compare is on and can tell */
  gboolean shows_root;   /* as the first row, while Compare is on */
  guint n_rows;
  guint16 *entries; /* by row */
  guint *keys;      /* by entry, while sorting */
  int usual_widths[N_COLUMNS];
  Column sort_column;
  gboolean descending;
  gboolean syncing;
};

G_DEFINE_FINAL_TYPE (BrresTable, brres_table, GTK_TYPE_TREE_VIEW)

static gboolean lists_files (const BrresTable *self) {
  const BrresItem *item = brres_view_get_item (self->view);
  return item && self->group == item->group && brres_part_is_folder (item->part);
}

static guint get_size (const BrresTable *self, guint entry) {
  if (!lists_files (self))
    return 0;
  BrresTarget target = { brres_view_get_item (self->view), entry };
  return (guint) brres_item_get_size (brres_target_get_part (target));
}

static guint count_tests (const BrresGroup *group, guint entry) {
  const BrresNode *node = &group->nodes[entry];
  BrresLookup lookup =
      brres_tree_lookup (group->nodes, group->n_nodes, node->name, node->length, NULL);
  return lookup.reached == entry ? lookup.n_steps : MISSED;
}

static guint get_number (const BrresTable *self, guint entry, Column column) {
  const BrresNode *node = &self->group->nodes[entry];
  if (column == COLUMN_TESTS)
    return count_tests (self->group, entry);
  if (column == COLUMN_SIZE)
    return get_size (self, entry);
  const guint numbers[N_COLUMNS] = {
    [COLUMN_ENTRY] = entry,
    [COLUMN_ID] = node->id,
    [COLUMN_CHARACTER] = brres_id_char (node->id),
    [COLUMN_BIT] = brres_id_bit (node->id),
    [COLUMN_LEFT] = node->left,
    [COLUMN_RIGHT] = node->right,
  };
  return numbers[column];
}

static BrresNodeField get_field (Column column) {
  if (column == COLUMN_ID)
    return BRRES_NODE_ID;
  if (column == COLUMN_LEFT)
    return BRRES_NODE_LEFT;
  return column == COLUMN_RIGHT ? BRRES_NODE_RIGHT : BRRES_NODE_NONE;
}

static guint get_expected (const BrresTable *self, guint entry, Column column) {
  if (!self->expected || get_field (column) == BRRES_NODE_NONE)
    return get_number (self, entry, column);
  return brres_node_get_field (&self->expected->nodes[entry], get_field (column));
}

static gboolean differs (const BrresTable *self, guint entry, Column column) {
  return get_field (column) != BRRES_NODE_NONE &&
         get_expected (self, entry, column) != get_number (self, entry, column);
}

static char *get_text (const BrresTable *self, guint entry, Column column) {
  if (get_field (column) != BRRES_NODE_NONE)
    return brres_describe_comparison (get_number (self, entry, column),
                                      get_expected (self, entry, column));
  if (entry == 0 && column != COLUMN_ENTRY)
    return g_strdup (column == COLUMN_NAME ? _ ("(root)") : "");
  if (column == COLUMN_NAME)
    return brres_name_to_text (self->group->nodes[entry].name);
  guint number = get_number (self, entry, column);
  if (column == COLUMN_SIZE)
    return g_format_size (number);
  return number == MISSED ? g_strdup (_ ("not found")) : g_strdup_printf ("%u", number);
}

static Column identify (GtkTreeViewColumn *column) {
  return GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (column), "column"));
}

static void show_cell (GtkTreeViewColumn *tree_column, GtkCellRenderer *cell,
                       GtkTreeModel *model G_GNUC_UNUSED, GtkTreeIter *iter, gpointer data) {
  const BrresTable *self = data;
  guint entry = self->entries[brres_row_model_get_row (iter)];
  g_autofree char *text = get_text (self, entry, identify (tree_column));
  PangoWeight weight =
      differs (self, entry, identify (tree_column)) ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL;
  g_object_set (cell, "text", text, "weight", weight, NULL);
}

static int compare_entries (gconstpointer a, gconstpointer b, gpointer data) {
  const BrresTable *self = data;
  guint first = *(const guint16 *) (self->descending ? b : a);
  guint second = *(const guint16 *) (self->descending ? a : b);
  if (self->sort_column == COLUMN_NAME)
    return g_ascii_strcasecmp (self->group->nodes[first].name, self->group->nodes[second].name);
  return (self->keys[first] > self->keys[second]) - (self->keys[first] < self->keys[second]);
}

static void sort (BrresTable *self) {
  guint n_nodes = self->group->n_nodes;
  self->n_rows = self->shows_root ? n_nodes : n_nodes - 1;
  self->entries = g_new0 (guint16, n_nodes);
  self->keys = g_new (guint, n_nodes);
  guint16 *sorted = self->shows_root ? self->entries + 1 : self->entries; /* the root stays first */
  for (guint entry = 1; entry < n_nodes; entry++) {
    sorted[entry - 1] = (guint16) entry;
    self->keys[entry] = get_number (self, entry, self->sort_column);
  }
  g_qsort_with_data (sorted, (int) n_nodes - 1, sizeof (guint16), compare_entries, self);
  g_clear_pointer (&self->keys, g_free);
}

static void show_selection (BrresTable *self) {
  GtkTreeView *tree = GTK_TREE_VIEW (self);
  GtkTreeSelection *selection = gtk_tree_view_get_selection (tree);
  guint n_rows = self->n_rows;
  gtk_tree_selection_unselect_all (selection);
  for (guint row = 0; row < n_rows; row++) {
    if (self->entries[row] == brres_view_get_cursor (self->view)) {
      g_autoptr (GtkTreePath) path = brres_row_model_get_path (tree, row);
      gtk_tree_view_set_cursor (tree, path, NULL, FALSE);
      gtk_tree_view_scroll_to_cell (tree, path, NULL, FALSE, 0, 0);
    }
  }
  for (guint start = 0, end = 0; start < n_rows; start = ++end) {
    while (end < n_rows && brres_view_is_selected (self->view, self->entries[end]))
      end++;
    if (end > start) {
      g_autoptr (GtkTreePath) first = brres_row_model_get_path (tree, start);
      g_autoptr (GtkTreePath) last = brres_row_model_get_path (tree, end - 1);
      gtk_tree_selection_select_range (selection, first, last);
    }
  }
}

/* Makes room in a column for its longest comparison. */
static void widen (BrresTable *self, Column column) {
  glong longest = 0;
  for (guint node = 0; self->expected && node < self->group->n_nodes; node++) {
    g_autofree char *text = differs (self, node, column) ? get_text (self, node, column) : NULL;
    longest = MAX (longest, text ? g_utf8_strlen (text, -1) : 0);
  }
  int n_digits = MAX (columns[column].n_digits, (int) longest + 2);
  gtk_tree_view_column_set_fixed_width (gtk_tree_view_get_column (GTK_TREE_VIEW (self), column),
                                        self->usual_widths[column] * n_digits /
                                            columns[column].n_digits);
}

static void show_group (BrresTable *self, const BrresGroup *group) {
  GtkTreeView *tree = GTK_TREE_VIEW (self);
  g_autoptr (GVariant) compares = g_action_group_get_action_state (self->actions, "compare");
  self->group = brres_group_ref (group);
  self->shows_root = g_variant_get_boolean (compares);
  self->expected = self->shows_root ? brres_group_new_expected (group) : NULL;
  sort (self);
  for (Column column = 0; column < N_COLUMNS; column++)
    if (get_field (column) != BRRES_NODE_NONE)
      widen (self, column);
  gtk_tree_view_column_set_visible (gtk_tree_view_get_column (tree, COLUMN_SIZE),
                                    lists_files (self) && !self->shows_root);
  brres_row_model_show (tree, self->n_rows, NULL);
}

static void on_view_changed (BrresTable *self, guint changes) {
  if (self->syncing)
    return;
  self->syncing = TRUE;
  if (changes & BRRES_VIEW_TREE) {
    const BrresGroup *group = brres_view_get_group (self->view);
    gtk_tree_view_set_model (GTK_TREE_VIEW (self), NULL);
    g_clear_pointer (&self->group, brres_group_unref);
    g_clear_pointer (&self->expected, brres_group_unref);
    g_clear_pointer (&self->entries, g_free);
    if (group && gtk_widget_get_mapped (GTK_WIDGET (self)))
      show_group (self, group);
  }
  if (self->group && changes & (BRRES_VIEW_TREE | BRRES_VIEW_SELECTION))
    show_selection (self);
  self->syncing = FALSE;
}

static void reload (BrresTable *self) {
  on_view_changed (self, BRRES_VIEW_TREE);
}

static void on_selection_changed (BrresTable *self, GtkTreeSelection *selection) {
  GtkTreeView *tree = GTK_TREE_VIEW (self);
  if (self->syncing || !self->group || gtk_widget_in_destruction (GTK_WIDGET (self)))
    return;
  g_autofree gboolean *selected = g_new0 (gboolean, self->group->n_nodes);
  GList *paths = gtk_tree_selection_get_selected_rows (selection, NULL);
  for (const GList *link = paths; link; link = link->next)
    selected[self->entries[brres_row_model_get_row_at (tree, link->data)]] = TRUE;
  selected[0] = FALSE; /* the root is no entry to act on */
  g_list_free_full (paths, (GDestroyNotify) gtk_tree_path_free);
  int row = brres_row_model_get_cursor (tree);
  self->syncing = TRUE;
  brres_view_select_many (self->view, selected, row < 0 ? 0 : self->entries[row]);
  self->syncing = FALSE;
}

static void on_header_clicked (BrresTable *self, GtkTreeViewColumn *clicked) {
  self->descending = identify (clicked) == self->sort_column && !self->descending;
  self->sort_column = identify (clicked);
  for (int i = 0; i < N_COLUMNS; i++)
    gtk_tree_view_column_set_sort_indicator (gtk_tree_view_get_column (GTK_TREE_VIEW (self), i),
                                             i == (int) self->sort_column);
  gtk_tree_view_column_set_sort_order (clicked,
                                       self->descending ? GTK_SORT_DESCENDING : GTK_SORT_ASCENDING);
  reload (self);
}

static void brres_table_map (GtkWidget *widget) {
  BrresTable *self = BRRES_TABLE (widget);
  if (!self->actions) {
    self->actions = gtk_widget_get_action_group (widget, "win");
    g_signal_connect_object (self->actions, "action-state-changed::compare", G_CALLBACK (reload),
                             self, G_CONNECT_SWAPPED);
  }
  GTK_WIDGET_CLASS (brres_table_parent_class)->map (widget);
  if (!self->group)
    reload (self);
}

static void brres_table_row_activated (GtkTreeView *tree, GtkTreePath *path G_GNUC_UNUSED,
                                       GtkTreeViewColumn *column G_GNUC_UNUSED) {
  brres_activate_action (GTK_WIDGET (tree), "open-entry");
}

static void brres_table_finalize (GObject *object) {
  BrresTable *self = BRRES_TABLE (object);
  g_clear_pointer (&self->group, brres_group_unref);
  g_clear_pointer (&self->expected, brres_group_unref);
  g_free (self->entries);
  g_clear_object (&self->view);
  G_OBJECT_CLASS (brres_table_parent_class)->finalize (object);
}

static void brres_table_class_init (BrresTableClass *klass) {
  G_OBJECT_CLASS (klass)->finalize = brres_table_finalize;
  GTK_WIDGET_CLASS (klass)->map = brres_table_map;
  GTK_TREE_VIEW_CLASS (klass)->row_activated = brres_table_row_activated;
}

static void brres_table_init (BrresTable *self) {
  GtkTreeView *tree = GTK_TREE_VIEW (self);
  for (Column i = 0; i < N_COLUMNS; i++) {
    GtkTreeViewColumn *column =
        brres_row_model_add_column (tree, _ (columns[i].title), columns[i].n_digits);
    GtkCellRenderer *cell = brres_row_model_add_cell (column, TRUE, show_cell, self);
    self->usual_widths[i] = gtk_tree_view_column_get_fixed_width (column);
    double alignment = i == COLUMN_NAME ? 0 : 1;
    g_object_set (cell, "family", BRRES_FONT_MONO, "xalign", alignment, "xpad", 6, NULL);
    g_object_set (column, "clickable", TRUE, "alignment", alignment, NULL);
    g_object_set_data (G_OBJECT (column), "column", GUINT_TO_POINTER (i));
    g_signal_connect_swapped (column, "clicked", G_CALLBACK (on_header_clicked), self);
  }
  gtk_tree_view_column_set_min_width (gtk_tree_view_get_column (tree, COLUMN_NAME), MIN_NAME_WIDTH);
  GtkTreeSelection *selection = gtk_tree_view_get_selection (tree);
  gtk_tree_selection_set_mode (selection, GTK_SELECTION_MULTIPLE);
  g_signal_connect_swapped (selection, "changed", G_CALLBACK (on_selection_changed), self);
  brres_context_menu_attach (tree);
}

GtkWidget *brres_table_page_new (BrresView *view) {
  BrresTable *self = g_object_new (BRRES_TYPE_TABLE, "visible", TRUE, NULL);
  self->view = g_object_ref (view);
  atk_object_set_name (gtk_widget_get_accessible (GTK_WIDGET (self)), _ ("Entries"));
  brres_view_watch (view, G_CALLBACK (on_view_changed), self);
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self, "width-request", MIN_WIDTH, NULL);
}

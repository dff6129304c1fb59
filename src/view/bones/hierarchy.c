/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/bones/hierarchy.h"

#include "base/name.h"
#include "view/widgets/context-menu.h"
#include "view/widgets/row-model.h"

enum {
  MAX_DEPTH = 100, /* GtkTreeView recurses, so deeper bones are listed at this depth */
  INDEX_DIGITS = 4,
  CELL_PADDING = 6, /* pixels */
  SCROLL_ZONE = 20,
  SCROLL_STEP = 8,
};

struct _BrresHierarchy {
  GtkTreeView parent_instance;
  BrresRig *rig;
  GArray *parents; /* int, of the rows on show */
  guint cursor;    /* as last shown */
  gboolean is_syncing;
  guint drop_target;
  int scroll_speed;
  guint scroller;
};

G_DEFINE_FINAL_TYPE (BrresHierarchy, brres_hierarchy, GTK_TYPE_TREE_VIEW)

static guint dropped_signal;

static GArray *list_parents (const BrresSkeleton *skeleton) {
  GArray *parents = g_array_new (FALSE, TRUE, sizeof (int));
  if (!skeleton)
    return parents;
  g_autofree guint *order = brres_skeleton_get_order (skeleton, FALSE);
  g_autofree guint *depths = g_new0 (guint, skeleton->n_bones);
  int *rows = (int *) g_array_set_size (parents, skeleton->n_bones)->data;
  for (guint i = 0; i < skeleton->n_bones; i++) {
    guint bone = order[i];
    int parent = (int) skeleton->bones[bone].parent;
    gboolean is_too_deep = parent >= 0 && depths[parent] == MAX_DEPTH;
    rows[bone] = is_too_deep ? rows[parent] : parent;
    depths[bone] = parent < 0 ? 0 : depths[rows[bone]] + 1;
  }
  return parents;
}

/* Rows stay while the shape does, and with them what is collapsed and the scroll position. Returns
 * whether they are new. */
static gboolean show_rows (BrresHierarchy *self) {
  g_autoptr (GArray) parents = list_parents (brres_rig_get_skeleton (self->rig));
  if (parents->len == self->parents->len &&
      (parents->len == 0 ||
       memcmp (parents->data, self->parents->data, parents->len * sizeof (int)) == 0))
    return FALSE;
  g_array_unref (self->parents);
  self->parents = g_array_ref (parents);
  self->cursor = BRRES_NO_BONE;
  brres_row_model_show (GTK_TREE_VIEW (self), parents->len, (const int *) parents->data);
  gtk_tree_view_expand_all (GTK_TREE_VIEW (self));
  return TRUE;
}

static void show_selection (BrresHierarchy *self, gboolean centres) {
  GtkTreeView *list = GTK_TREE_VIEW (self);
  BrresFigure figure = brres_rig_get_figure (self->rig);
  if (figure.cursor != BRRES_NO_BONE && figure.cursor != self->cursor) {
    g_autoptr (GtkTreePath) path = brres_row_model_get_path (list, figure.cursor);
    g_autoptr (GtkTreePath) parent = gtk_tree_path_copy (path);
    if (gtk_tree_path_up (parent) && gtk_tree_path_get_depth (parent) > 0)
      gtk_tree_view_expand_to_path (list, parent);
    if (brres_row_model_get_cursor (list) != (int) figure.cursor)
      gtk_tree_view_set_cursor (list, path, NULL, FALSE);
    gtk_tree_view_scroll_to_cell (list, path, NULL, centres, 0.5F, 0);
  }
  self->cursor = figure.cursor;
  gtk_tree_selection_unselect_all (gtk_tree_view_get_selection (list));
  for (guint i = 0; i < self->parents->len; i++) {
    g_autoptr (GtkTreePath) path = figure.selected[i] ? brres_row_model_get_path (list, i) : NULL;
    if (path)
      gtk_tree_selection_select_path (gtk_tree_view_get_selection (list), path);
  }
}

static void on_rig_changed (BrresHierarchy *self) {
  if (self->is_syncing)
    return;
  self->is_syncing = TRUE;
  show_selection (self, show_rows (self));
  self->is_syncing = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void mark_entry (GtkTreeModel *model G_GNUC_UNUSED, GtkTreePath *path G_GNUC_UNUSED,
                        GtkTreeIter *iter, gpointer selected) {
  ((gboolean *) selected)[brres_row_model_get_row (iter) + 1] = TRUE;
}

static void on_selection_changed (BrresHierarchy *self, GtkTreeSelection *selection) {
  if (self->is_syncing || !self->rig || self->parents->len == 0)
    return;
  BrresView *view = brres_rig_get_view (self->rig);
  g_autofree gboolean *selected = g_new0 (gboolean, self->parents->len + 1);
  gtk_tree_selection_selected_foreach (selection, mark_entry, selected);
  self->cursor = (guint) brres_row_model_get_cursor (GTK_TREE_VIEW (self));
  self->is_syncing = TRUE;
  if (brres_view_shows_draft (view))
    brres_rig_select (self->rig, self->cursor, FALSE);
  brres_view_select_many (view, selected, self->cursor + 1);
  self->is_syncing = FALSE;
}

static const BrresBone *get_bone (BrresHierarchy *self, guint row) {
  const BrresSkeleton *skeleton = self->rig ? brres_rig_get_skeleton (self->rig) : NULL;
  return skeleton && row < skeleton->n_bones ? &skeleton->bones[row] : NULL;
}

static void fill_index (GtkTreeViewColumn *column G_GNUC_UNUSED, GtkCellRenderer *cell,
                        GtkTreeModel *model G_GNUC_UNUSED, GtkTreeIter *iter,
                        gpointer data G_GNUC_UNUSED) {
  g_autofree char *markup =
      g_strdup_printf ("<span alpha='70%%'>%u</span>", brres_row_model_get_row (iter));
  g_object_set (cell, "markup", markup, NULL);
}

static void fill_name (GtkTreeViewColumn *column G_GNUC_UNUSED, GtkCellRenderer *cell,
                       GtkTreeModel *model G_GNUC_UNUSED, GtkTreeIter *iter, gpointer data) {
  const BrresBone *bone = get_bone (data, brres_row_model_get_row (iter));
  g_autofree char *text = brres_name_to_text (bone ? bone->name : "");
  gboolean is_hidden = bone && !(bone->flags & BRRES_BONE_VISIBLE);
  g_object_set (cell, "text", text, "style", is_hidden ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL,
                NULL);
}

/* Only for a name that is cut off, as a tooltip covers the rows below. */
static gboolean query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard,
                               GtkTooltip *tooltip) {
  GtkTreeView *list = GTK_TREE_VIEW (widget);
  g_autoptr (GtkTreePath) path = NULL;
  if (!gtk_tree_view_get_tooltip_context (list, &x, &y, by_keyboard, NULL, &path, NULL))
    return FALSE;
  const BrresBone *bone =
      get_bone (BRRES_HIERARCHY (widget), brres_row_model_get_row_at (list, path));
  g_autofree char *name = brres_name_to_text (bone->name);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, name);
  GdkRectangle cell;
  int width;
  pango_layout_get_pixel_size (layout, &width, NULL);
  gtk_tree_view_get_cell_area (list, path, gtk_tree_view_get_expander_column (list), &cell);
  gtk_tooltip_set_text (tooltip, name);
  return width + CELL_PADDING > cell.width;
}

/* The row at a place in the widget if the selected bones could go under it, or else NULL. */
static GtkTreePath *find_new_parent (BrresHierarchy *self, int x, int y) {
  g_autoptr (GtkTreePath) path = NULL;
  if (!gtk_tree_view_get_dest_row_at_pos (GTK_TREE_VIEW (self), x, y, &path, NULL))
    return NULL;
  BrresFigure figure = brres_rig_get_figure (self->rig);
  for (guint bone = brres_row_model_get_row_at (GTK_TREE_VIEW (self), path); bone != BRRES_NO_BONE;
       bone = figure.skeleton->bones[bone].parent)
    if (figure.selected[bone])
      return NULL;
  return figure.cursor == BRRES_NO_BONE ? NULL : g_steal_pointer (&path);
}

static gboolean scroll_on (GtkWidget *widget, GdkFrameClock *clock G_GNUC_UNUSED,
                           gpointer data G_GNUC_UNUSED) {
  GtkAdjustment *rows = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (widget));
  gtk_adjustment_set_value (rows, gtk_adjustment_get_value (rows) +
                                      BRRES_HIERARCHY (widget)->scroll_speed);
  return G_SOURCE_CONTINUE;
}

static void drag_begin (GtkWidget *widget, GdkDragContext *context) {
  BrresHierarchy *self = BRRES_HIERARCHY (widget);
  self->drop_target = BRRES_NO_BONE;
  self->scroll_speed = 0;
  self->scroller = gtk_widget_add_tick_callback (widget, scroll_on, NULL, NULL);
  gtk_drag_set_icon_name (context, "go-jump-symbolic", -8, -8);
}

static gboolean drag_motion (GtkWidget *widget, GdkDragContext *context, int x, int y, guint time) {
  BrresHierarchy *self = BRRES_HIERARCHY (widget);
  if (gtk_drag_get_source_widget (context) != widget)
    return FALSE;
  g_autoptr (GtkTreePath) path = find_new_parent (self, x, y);
  int height = gtk_widget_get_allocated_height (widget);
  self->scroll_speed = SCROLL_STEP * ((y > height - SCROLL_ZONE) - (y < SCROLL_ZONE));
  gtk_tree_view_set_drag_dest_row (GTK_TREE_VIEW (self), path, GTK_TREE_VIEW_DROP_INTO_OR_AFTER);
  gdk_drag_status (context, path ? GDK_ACTION_MOVE : 0, time);
  return TRUE;
}

static void drag_leave (GtkWidget *widget, GdkDragContext *context G_GNUC_UNUSED,
                        guint time G_GNUC_UNUSED) {
  BRRES_HIERARCHY (widget)->scroll_speed = 0;
  gtk_tree_view_set_drag_dest_row (GTK_TREE_VIEW (widget), NULL, GTK_TREE_VIEW_DROP_INTO_OR_AFTER);
}

static gboolean drag_drop (GtkWidget *widget, GdkDragContext *context, int x, int y, guint time) {
  BrresHierarchy *self = BRRES_HIERARCHY (widget);
  if (gtk_drag_get_source_widget (context) != widget)
    return FALSE;
  g_autoptr (GtkTreePath) path = find_new_parent (self, x, y);
  if (path)
    self->drop_target = brres_row_model_get_row_at (GTK_TREE_VIEW (self), path);
  gtk_drag_finish (context, path != NULL, FALSE, time);
  return TRUE;
}

static void announce_drop (gpointer data) {
  g_autoptr (BrresHierarchy) self = data;
  if (get_bone (self, self->drop_target))
    g_signal_emit (self, dropped_signal, 0, self->drop_target);
}

/* The edit may ask a question, which has to wait until the drag has let go of the pointer. */
static void drag_end (GtkWidget *widget, GdkDragContext *context G_GNUC_UNUSED) {
  gtk_widget_remove_tick_callback (widget, BRRES_HIERARCHY (widget)->scroller);
  g_idle_add_once (announce_drop, g_object_ref (widget));
}

static void brres_hierarchy_dispose (GObject *object) {
  BrresHierarchy *self = BRRES_HIERARCHY (object);
  if (self->rig)
    g_signal_handlers_disconnect_by_data (self->rig, self);
  g_clear_object (&self->rig);
  G_OBJECT_CLASS (brres_hierarchy_parent_class)->dispose (object);
}

static void brres_hierarchy_finalize (GObject *object) {
  g_array_unref (BRRES_HIERARCHY (object)->parents);
  G_OBJECT_CLASS (brres_hierarchy_parent_class)->finalize (object);
}

static void brres_hierarchy_class_init (BrresHierarchyClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  G_OBJECT_CLASS (klass)->dispose = brres_hierarchy_dispose;
  G_OBJECT_CLASS (klass)->finalize = brres_hierarchy_finalize;
  widget_class->query_tooltip = query_tooltip;
  widget_class->drag_begin = drag_begin;
  widget_class->drag_motion = drag_motion;
  widget_class->drag_leave = drag_leave;
  widget_class->drag_drop = drag_drop;
  widget_class->drag_end = drag_end;
  dropped_signal = g_signal_new ("dropped", BRRES_TYPE_HIERARCHY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void brres_hierarchy_init (BrresHierarchy *self) {
  static char target_name[] = "application/x-brres-bone";
  const GtkTargetEntry target = { target_name, GTK_TARGET_SAME_WIDGET, 0 };
  GtkTreeView *list = GTK_TREE_VIEW (self);
  self->parents = g_array_new (FALSE, FALSE, sizeof (int));
  GtkTreeViewColumn *indices = brres_row_model_add_column (list, NULL, INDEX_DIGITS);
  GtkTreeViewColumn *names = brres_row_model_add_column (list, NULL, 0);
  g_object_set (brres_row_model_add_cell (indices, TRUE, fill_index, NULL), "xalign", 1.0, "ypad",
                0, NULL);
  g_object_set (brres_row_model_add_cell (names, TRUE, fill_name, self), "ypad", 0, NULL);
  g_object_set (self, "expander-column", names, "has-tooltip", TRUE, NULL);
  gtk_tree_selection_set_mode (gtk_tree_view_get_selection (list), GTK_SELECTION_MULTIPLE);
  g_signal_connect_swapped (gtk_tree_view_get_selection (list), "changed",
                            G_CALLBACK (on_selection_changed), self);
  gtk_drag_source_set (GTK_WIDGET (self), GDK_BUTTON1_MASK, &target, 1, GDK_ACTION_MOVE);
  gtk_drag_dest_set (GTK_WIDGET (self), 0, &target, 1, GDK_ACTION_MOVE);
  brres_context_menu_attach (list);
}

void brres_hierarchy_set_rig (BrresHierarchy *self, BrresRig *rig) {
  self->rig = g_object_ref (rig);
  brres_rig_watch (rig, G_CALLBACK (on_rig_changed), self);
  on_rig_changed (self);
}

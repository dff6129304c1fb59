/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/tree/canvas-private.h"

#include "view/state/marks.h"
#include "view/tree/canvas-veil.h"
#include "view/widgets/theme.h"

#include <glib/gi18n.h>

enum {
  MAX_NODES_OF_A_SMALL_REPLAY = 101,
};

enum {
  PROP_ZOOM = 1,
};

G_DEFINE_FINAL_TYPE (BrresCanvas, brres_canvas, GTK_TYPE_DRAWING_AREA)

static void rebuild_for_comparing (BrresCanvas *self) {
  g_clear_pointer (&self->rebuilt, brres_group_unref);
  if (self->is_comparing && self->group)
    self->rebuilt = brres_rebuild_for_comparison (self->group);
}

void brres_canvas_suggest_whole_tree (BrresCanvas *self, gboolean whole_tree) {
  self->whole_tree = whole_tree;
  self->is_whole_tree_chosen = FALSE;
}

/* A step brings the column up. Another group starts with its tree, although the key stays. So does
 * the replay of a small group, which is there to watch the tree grow. */
static void choose_whole_tree (BrresCanvas *self, guint changes) {
  gboolean has_moment = brres_view_get_moment (self->view) != NULL;
  if (changes & BRRES_VIEW_ITEM || (self->had_moment && !has_moment))
    brres_canvas_suggest_whole_tree (self, TRUE);
  self->had_moment = has_moment;
  if (!(changes & BRRES_VIEW_STEP) || !has_moment || self->is_whole_tree_chosen)
    return;
  const BrresItem *item = brres_view_get_item (self->view);
  self->whole_tree = brres_view_get_story_kind (self->view) == BRRES_STORY_REPLAY &&
                     item->group->n_nodes <= MAX_NODES_OF_A_SMALL_REPLAY;
}

/* The first entry that the last edit changed, or 0. */
static guint find_change (BrresCanvas *self) {
  const guint8 *marks = brres_view_get_marks (self->view);
  for (guint entry = 1; entry < self->group->n_nodes; entry++)
    if (marks[entry] & BRRES_MARKS_OF_CHANGE)
      return entry;
  return 0;
}

static guint choose_followed (BrresCanvas *self, guint changes) {
  const BrresMoment *moment = brres_view_get_moment (self->view);
  if (moment && changes & BRRES_VIEW_STEP)
    return moment->node;
  guint cursor = brres_view_get_cursor (self->view);
  return cursor || !self->group || !(changes & BRRES_VIEW_TREE) ? cursor : find_change (self);
}

/* The followed entry keeps its pixels if the tree before had it too, and else the root does. */
static BrresAnchor choose_anchor (BrresCanvas *self, const int *former) {
  if (self->is_pinned && brres_view_get_cursor (self->view))
    return (BrresAnchor){ self->followed, self->pin };
  BrresAnchor anchor = brres_canvas_get_anchor (self, MAX (former[self->followed], 0));
  anchor.entry = anchor.entry ? self->followed : 0;
  return anchor;
}

static void show_group (BrresCanvas *self, guint changes) {
  const BrresGroup *group = brres_view_get_group (self->view);
  const int *former = group && self->folds ? brres_view_get_former (self->view) : NULL;
  g_autoptr (BrresGroup) previous_group G_GNUC_UNUSED = self->group;
  g_autoptr (BrresFolds) previous_folds = self->folds;
  self->group = group ? brres_group_ref (group) : NULL;
  self->folds =
      group ? brres_folds_new (group->nodes, group->n_nodes, brres_view_get_marks (self->view))
            : NULL;
  self->followed = choose_followed (self, changes);
  rebuild_for_comparing (self);
  if (!former) {
    self->is_fitted = TRUE;
    self->is_pinned = FALSE;
    self->still_until = 0;
    brres_canvas_drop_layout (self);
    brres_canvas_lay_out (self, (BrresAnchor){ 0 }, NULL);
    return;
  }
  brres_folds_carry (self->folds, previous_folds, former);
  brres_folds_reveal (self->folds, self->followed);
  brres_canvas_lay_out (self, choose_anchor (self, former), former);
}

static gboolean shows_column (BrresCanvas *self) {
  return self->layout && self->layout->column;
}

/* A column shows the latest step by itself. In a tree, it is brought into view. */
static void show_step (BrresCanvas *self) {
  const BrresMoment *moment = brres_view_get_moment (self->view);
  if (!moment || !self->layout || shows_column (self))
    return;
  if (moment->trace)
    brres_canvas_follow (self, brres_trace_get_last_tested (moment->trace));
  brres_canvas_follow (self, moment->node);
}

static void on_view_changed (BrresCanvas *self, guint changes) {
  const BrresMoment *moment = brres_view_get_moment (self->view);
  choose_whole_tree (self, changes);
  if (changes & (BRRES_VIEW_STEP | BRRES_VIEW_SELECTION) && !(changes & BRRES_VIEW_TREE))
    self->followed = choose_followed (self, changes);

  gboolean needs_column = moment && moment->trace && !self->whole_tree;
  if (changes & BRRES_VIEW_TREE)
    show_group (self, changes);
  else if (changes & BRRES_VIEW_TRACE && (needs_column || shows_column (self)))
    brres_canvas_lay_out_again (self);

  if (changes & BRRES_VIEW_STEP)
    show_step (self);
  else if (changes & BRRES_VIEW_SELECTION && self->followed && !self->is_selecting)
    brres_canvas_follow (self, self->followed);
  brres_canvas_update_actions (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static gboolean brres_canvas_draw (GtkWidget *widget, cairo_t *cr) {
  BrresCanvas *self = BRRES_CANVAS (widget);
  if (!self->layout)
    return GDK_EVENT_PROPAGATE;
  BrresScene scene = {
    .layout = self->layout,
    .marks = brres_view_get_marks (self->view),
    .tracing = brres_moment_get_tracing (brres_view_get_moment (self->view),
                                         brres_view_get_story_kind (self->view)),
    .cursor = brres_view_get_cursor (self->view),
    .ringed = self->ringed,
    .hover = &self->hover,
    .is_interactive = true,
  };
  if (self->is_comparing && !self->rebuilt)
    scene.notice = _ ("A name here is unreadable, so nothing can tell what the IDs should be.");
  brres_paint_tree (self->painter, cr, &scene, &self->viewport);
  if (gtk_widget_has_visible_focus (widget))
    gtk_render_focus (gtk_widget_get_style_context (widget), cr, 0, 0, self->viewport.width,
                      self->viewport.height);
  return GDK_EVENT_PROPAGATE;
}

static void brres_canvas_style_updated (GtkWidget *widget) {
  GTK_WIDGET_CLASS (brres_canvas_parent_class)->style_updated (widget);
  BrresPalette palette = brres_theme_get_palette (widget);
  brres_painter_set_palette (BRRES_CANVAS (widget)->painter, &palette);
  gtk_widget_queue_draw (widget);
}

static void brres_canvas_size_allocate (GtkWidget *widget, GtkAllocation *allocation) {
  GTK_WIDGET_CLASS (brres_canvas_parent_class)->size_allocate (widget, allocation);
  brres_canvas_resize (BRRES_CANVAS (widget), allocation->width, allocation->height);
}

static void brres_canvas_get_property (GObject *object, guint id G_GNUC_UNUSED, GValue *value,
                                       GParamSpec *spec G_GNUC_UNUSED) {
  g_value_set_double (value, brres_canvas_get_zoom (BRRES_CANVAS (object)));
}

/* The actions belong to the window, which is going away too. */
static void brres_canvas_destroy (GtkWidget *widget) {
  BRRES_CANVAS (widget)->actions = NULL;
  GTK_WIDGET_CLASS (brres_canvas_parent_class)->destroy (widget);
}

static void brres_canvas_finalize (GObject *object) {
  BrresCanvas *self = BRRES_CANVAS (object);
  g_clear_handle_id (&self->zoom_notice, g_source_remove);
  g_clear_pointer (&self->layout, brres_layout_free);
  g_clear_pointer (&self->folds, brres_folds_free);
  g_clear_pointer (&self->group, brres_group_unref);
  g_clear_pointer (&self->rebuilt, brres_group_unref);
  brres_painter_free (self->painter);
  g_clear_object (&self->pinch);
  g_clear_object (&self->view);
  G_OBJECT_CLASS (brres_canvas_parent_class)->finalize (object);
}

static void brres_canvas_class_init (BrresCanvasClass *klass) {
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  object_class->finalize = brres_canvas_finalize;
  object_class->get_property = brres_canvas_get_property;
  widget_class->destroy = brres_canvas_destroy;
  widget_class->draw = brres_canvas_draw;
  widget_class->style_updated = brres_canvas_style_updated;
  widget_class->size_allocate = brres_canvas_size_allocate;
  brres_canvas_class_take_input (widget_class);
  g_signal_new ("laid-out", BRRES_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  g_object_class_install_property (object_class, PROP_ZOOM,
                                   g_param_spec_double ("zoom", NULL, NULL, 0, G_MAXDOUBLE, 1,
                                                        G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
}

static void brres_canvas_init (BrresCanvas *self) {
  self->painter = brres_painter_new ();
  self->zoom = self->viewport.scale = 1;
  self->hover = BRRES_NO_HIT;
  brres_canvas_take_input (self);
}

void brres_canvas_set_view (BrresCanvas *self, BrresView *view) {
  self->view = g_object_ref (view);
  brres_view_watch (view, G_CALLBACK (on_view_changed), self);
}

void brres_canvas_set_layout (BrresCanvas *self, BrresLayoutKind kind) {
  if (kind == self->kind)
    return;
  self->kind = kind;
  if (shows_column (self)) /* which would not show the change */
    brres_canvas_suggest_whole_tree (self, TRUE);
  brres_canvas_fit (self);
}

BrresLayoutKind brres_canvas_get_layout (BrresCanvas *self) {
  return self->kind;
}

void brres_canvas_set_whole_tree (BrresCanvas *self, gboolean whole_tree) {
  self->is_whole_tree_chosen = TRUE;
  if (whole_tree == self->whole_tree)
    return;
  self->whole_tree = whole_tree;
  brres_canvas_lay_out_again (self);
  show_step (self);
}

gboolean brres_canvas_get_whole_tree (BrresCanvas *self) {
  return self->whole_tree;
}

void brres_canvas_set_comparing (BrresCanvas *self, gboolean comparing) {
  self->is_comparing = comparing;
  rebuild_for_comparing (self);
  if (comparing && shows_column (self)) /* which has no room for the differences */
    brres_canvas_suggest_whole_tree (self, TRUE);
  brres_canvas_lay_out_again (self);
}

gboolean brres_canvas_get_comparing (BrresCanvas *self) {
  return self->is_comparing;
}

void brres_canvas_set_ringed (BrresCanvas *self, guint entry) {
  self->ringed = entry;
}

void brres_canvas_set_veil (BrresCanvas *self, BrresVeil veil) {
  brres_painter_set_veil (self->painter, veil);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

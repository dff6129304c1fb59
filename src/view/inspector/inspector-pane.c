/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/inspector/inspector-pane.h"

#include "view/inspector/inspector.h"
#include "view/widgets/actions.h"

typedef enum {
  SHOW_FOR_SELECTION,
  SHOW_ALWAYS,
  SHOW_NEVER,
} Policy;

struct _BrresInspectorPane {
  GtkScrolledWindow parent_instance;
  BrresView *view;
  GActionMap *actions;
  GtkWidget *details;        /* owned here, since it is made before the inspector */
  BrresInspector *inspector; /* NULL until it is first needed */
  Policy policy;
  guint delay;
};

G_DEFINE_FINAL_TYPE (BrresInspectorPane, brres_inspector_pane, GTK_TYPE_SCROLLED_WINDOW)

static void build (BrresInspectorPane *self) {
  if (self->inspector)
    return;
  self->inspector = brres_inspector_new (self->view, self->details);
  gtk_container_add (GTK_CONTAINER (self), GTK_WIDGET (self->inspector));
  gtk_widget_show (gtk_bin_get_child (GTK_BIN (self)));
}

static void set_shown (BrresInspectorPane *self, gboolean shown) {
  g_clear_handle_id (&self->delay, g_source_remove);
  gboolean had_keyboard = gtk_container_get_focus_child (GTK_CONTAINER (self)) != NULL;
  if (shown)
    build (self);
  gtk_widget_set_visible (GTK_WIDGET (self), shown);
  brres_action_show_flag (self->actions, "details", shown);
  if (had_keyboard && !shown)
    brres_activate_action (GTK_WIDGET (self), "focus-page");
}

static gboolean has_selection (BrresInspectorPane *self) {
  return brres_view_get_cursor (self->view) > 0;
}

static gboolean is_wanted (BrresInspectorPane *self) {
  return self->policy == SHOW_ALWAYS ||
         (self->policy == SHOW_FOR_SELECTION && has_selection (self));
}

static gboolean end_delay (gpointer data) {
  BrresInspectorPane *self = data;
  self->delay = 0;
  if (!brres_view_shows_draft (self->view))
    set_shown (self, is_wanted (self));
  return G_SOURCE_REMOVE;
}

static gboolean is_in_click (void) {
  g_autoptr (GdkEvent) event = gtk_get_current_event ();
  return event && (event->type == GDK_BUTTON_PRESS || event->type == GDK_BUTTON_RELEASE);
}

/* Opening the pane moves what is under the pointer, so it waits out a possible double click. */
static void show_after_click (BrresInspectorPane *self) {
  int double_click_ms;
  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-double-click-time",
                &double_click_ms, NULL);
  build (self);
  if (!self->delay)
    self->delay = g_timeout_add (double_click_ms, end_delay, self);
}

static void on_view_changed (BrresInspectorPane *self, guint changes) {
  /* The tree is to hold still while a name is typed over it, and while a story rebuilds it. */
  gboolean is_own_tree = !brres_view_shows_draft (self->view);
  brres_action_set_enabled (self->actions, "try-it",
                            brres_view_get_group (self->view) && is_own_tree);
  if (!(changes & BRRES_VIEW_SELECTION) || !is_own_tree)
    return;
  if (has_selection (self))
    build (self); /* the commands of its details need it, even while it is hidden */
  if (is_wanted (self) && !gtk_widget_get_visible (GTK_WIDGET (self)) && is_in_click ())
    show_after_click (self);
  else
    set_shown (self, is_wanted (self));
}

static void request (BrresInspectorPane *self, gboolean shown) {
  if (shown == has_selection (self))
    self->policy = SHOW_FOR_SELECTION;
  else
    self->policy = shown ? SHOW_ALWAYS : SHOW_NEVER;
  set_shown (self, shown);
}

static void change_details (BrresInspectorPane *self, GVariant *shown) {
  request (self, g_variant_get_boolean (shown));
}

/* A command that gives one of its fields the keyboard needs it in sight. */
static void on_focus_set (BrresInspectorPane *self, GtkWidget *focus) {
  if (focus && gtk_widget_is_ancestor (focus, GTK_WIDGET (self)) &&
      !gtk_widget_get_visible (GTK_WIDGET (self)))
    request (self, TRUE);
}

static void edit_node (BrresInspectorPane *self) {
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    request (self, TRUE);
  brres_inspector_edit_node (self->inspector);
}

static void brres_inspector_pane_dispose (GObject *object) {
  BrresInspectorPane *self = BRRES_INSPECTOR_PANE (object);
  g_clear_handle_id (&self->delay, g_source_remove);
  if (self->view) {
    g_signal_handlers_disconnect_by_data (self->view, self);
    g_signal_handlers_disconnect_by_data (self->actions, self);
  }
  if (self->details)
    gtk_widget_destroy (self->details);
  g_clear_object (&self->details);
  G_OBJECT_CLASS (brres_inspector_pane_parent_class)->dispose (object);
  g_clear_object (&self->view);
}

static void brres_inspector_pane_class_init (BrresInspectorPaneClass *klass) {
  G_OBJECT_CLASS (klass)->dispose = brres_inspector_pane_dispose;
}

static void brres_inspector_pane_init (BrresInspectorPane *self) {
  self->details = g_object_ref_sink (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  gtk_widget_show (self->details);
  gtk_scrolled_window_set_policy (GTK_SCROLLED_WINDOW (self), GTK_POLICY_NEVER,
                                  GTK_POLICY_AUTOMATIC);
}

void brres_inspector_pane_set_view (BrresInspectorPane *self, BrresView *view) {
  static const BrresAction action = BRRES_ACTION ("try-it", edit_node, "F4");
  GtkWidget *window = gtk_widget_get_toplevel (GTK_WIDGET (self));
  self->view = g_object_ref (view);
  self->actions = G_ACTION_MAP (window);
  brres_actions_add (self->actions, &action, 1, self);
  brres_action_add_with_state (self->actions, "details", g_variant_new_boolean (FALSE),
                               G_CALLBACK (change_details), self);
  brres_action_set_keys ("win.details", "<Shift>F3");
  brres_view_watch (view, G_CALLBACK (on_view_changed), self);
  g_signal_connect_swapped (window, "set-focus", G_CALLBACK (on_focus_set), self);
  on_view_changed (self, 0);
}

void brres_inspector_pane_add_details (BrresInspectorPane *self, GtkWidget *panel) {
  gtk_container_add (GTK_CONTAINER (self->details), panel);
}

gboolean brres_inspector_pane_commit (BrresInspectorPane *self) {
  return !self->inspector || brres_inspector_commit (self->inspector);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/panel/panel.h"

#include "view/panel/problem-list.h"
#include "view/panel/search-results.h"
#include "view/widgets/actions.h"

struct _BrresPanel {
  GtkBox parent_instance;
  BrresView *view;
  BrresProblemIndex *problems;
  GtkEntry *search;
  GActionMap *actions;
  GtkWidget *problem_list; /* these two are NULL until they first show */
  BrresSearchResults *results;
  GtkWidget *editor_slot, *editor; /* or NULL */
  gboolean wants_problems;
  gboolean had_problems;
};

G_DEFINE_FINAL_TYPE (BrresPanel, brres_panel, GTK_TYPE_BOX)

static gboolean is_searching (const BrresPanel *self) {
  return gtk_entry_get_text_length (self->search) > 0;
}

static void update (BrresPanel *self) {
  gboolean shows_results = is_searching (self);
  gboolean shows_problems = self->wants_problems && !shows_results;
  gboolean had_keyboard = gtk_container_get_focus_child (GTK_CONTAINER (self)) != NULL;
  if (shows_problems && !self->problem_list) {
    self->problem_list = brres_problem_list_new (self->problems, self->view);
    gtk_box_pack_start (GTK_BOX (self), self->problem_list, TRUE, TRUE, 0);
  }
  if (self->problem_list)
    gtk_widget_set_visible (self->problem_list, shows_problems);
  if (self->results)
    gtk_widget_set_visible (GTK_WIDGET (self->results), shows_results);
  gboolean shows_editor =
      !shows_problems && !shows_results && self->editor && gtk_widget_get_visible (self->editor);
  if (self->editor)
    gtk_widget_set_visible (self->editor_slot, shows_editor);
  gtk_widget_set_visible (GTK_WIDGET (self), shows_problems || shows_results || shows_editor);
  brres_action_show_flag (self->actions, "problems", shows_problems);
  brres_action_set_enabled (self->actions, "close-panel", shows_problems || shows_results);
  if (had_keyboard && !gtk_container_get_focus_child (GTK_CONTAINER (self)))
    brres_activate_action (GTK_WIDGET (self), "focus-page");
}

static void search (BrresPanel *self) {
  if (is_searching (self) && !self->results) {
    self->results = brres_search_results_new (self->view);
    gtk_box_pack_start (GTK_BOX (self), GTK_WIDGET (self->results), TRUE, TRUE, 0);
  }
  if (self->results)
    brres_search_results_find (self->results, gtk_entry_get_text (self->search));
  update (self);
}

static void enter_results (BrresPanel *self) {
  if (self->results)
    brres_search_results_enter (self->results);
}

/* Left to GTK, Down would go to the outline, which lies between the field and its results. */
static gboolean on_search_key (BrresPanel *self, const GdkEventKey *event) {
  gboolean enters = event->keyval == GDK_KEY_Down && is_searching (self);
  if (enters)
    enter_results (self);
  return enters;
}

static void stop_search (BrresPanel *self) {
  gtk_entry_set_text (self->search, "");
  brres_activate_action (GTK_WIDGET (self), "focus-page");
}

static void set_wants_problems (BrresPanel *self, gboolean wanted) {
  self->wants_problems = wanted;
  if (wanted)
    gtk_entry_set_text (self->search, "");
  update (self);
}

static void change_problems (BrresPanel *self, GVariant *state) {
  set_wants_problems (self, g_variant_get_boolean (state));
}

static void on_problem_chosen (BrresPanel *self) {
  set_wants_problems (self, TRUE);
}

/* The list closes with its last problem. Notes are missing until the analysis is there. */
static void on_problems_changed (BrresPanel *self) {
  gboolean has_problems = brres_problem_index_get_listed (self->problems)->len > 0;
  if (!has_problems && !brres_view_get_analysis (self->view))
    return;
  if (self->had_problems && !has_problems)
    set_wants_problems (self, FALSE);
  self->had_problems = has_problems;
}

static void close_panel (BrresPanel *self) {
  if (is_searching (self))
    stop_search (self);
  else if (self->wants_problems)
    set_wants_problems (self, FALSE);
  else
    brres_activate_action (GTK_WIDGET (self), "focus-page");
}

static void on_view_changed (BrresPanel *self, guint changes) {
  if (changes & (BRRES_VIEW_FILES | BRRES_VIEW_PROJECT) && is_searching (self))
    search (self);
}

static gboolean brres_panel_key_press (GtkWidget *widget, GdkEventKey *event) {
  if (event->keyval == GDK_KEY_Escape)
    close_panel (BRRES_PANEL (widget));
  return event->keyval == GDK_KEY_Escape;
}

static void brres_panel_dispose (GObject *object) {
  BrresPanel *self = BRRES_PANEL (object);
  if (self->view) {
    g_signal_handlers_disconnect_by_data (self->view, self);
    g_signal_handlers_disconnect_by_data (self->problems, self);
    g_signal_handlers_disconnect_by_data (self->search, self);
  }
  if (self->editor)
    g_signal_handlers_disconnect_by_data (self->editor, self);
  self->editor = NULL;
  G_OBJECT_CLASS (brres_panel_parent_class)->dispose (object);
  g_clear_object (&self->search);
  g_clear_object (&self->problems);
  g_clear_object (&self->view);
}

static void brres_panel_class_init (BrresPanelClass *klass) {
  G_OBJECT_CLASS (klass)->dispose = brres_panel_dispose;
  GTK_WIDGET_CLASS (klass)->key_press_event = brres_panel_key_press;
}

static void brres_panel_init (BrresPanel *self G_GNUC_UNUSED) {
}

void brres_panel_set_view (BrresPanel *self, BrresView *view, BrresProblemIndex *problems,
                           GtkEntry *search_field, GActionMap *actions) {
  static const BrresAction action = BRRES_ACTION ("close-panel", close_panel, NULL);
  self->view = g_object_ref (view);
  self->problems = g_object_ref (problems);
  self->search = g_object_ref (search_field);
  self->actions = actions;
  brres_actions_add (actions, &action, 1, self);
  brres_action_add_with_state (actions, "problems", g_variant_new_boolean (FALSE),
                               G_CALLBACK (change_problems), self);
  brres_action_set_keys ("win.problems", "<Primary>F8");
  brres_view_watch (view, G_CALLBACK (on_view_changed), self);
  g_signal_connect_swapped (problems, "chosen", G_CALLBACK (on_problem_chosen), self);
  g_signal_connect_swapped (problems, "changed", G_CALLBACK (on_problems_changed), self);
  g_signal_connect_swapped (search_field, "changed", G_CALLBACK (search), self);
  g_signal_connect_swapped (search_field, "activate", G_CALLBACK (enter_results), self);
  g_signal_connect_swapped (search_field, "key-press-event", G_CALLBACK (on_search_key), self);
  g_signal_connect_swapped (search_field, "stop-search", G_CALLBACK (stop_search), self);
  update (self);
}

void brres_panel_set_editor (BrresPanel *self, GtkWidget *editor) {
  self->editor = editor;
  self->editor_slot = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  gtk_box_pack_start (GTK_BOX (self->editor_slot), editor, TRUE, TRUE, 0);
  gtk_box_pack_start (GTK_BOX (self), self->editor_slot, TRUE, TRUE, 0);
  g_signal_connect_swapped (editor, "notify::visible", G_CALLBACK (update), self);
  update (self);
}

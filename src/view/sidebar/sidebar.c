/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/sidebar/sidebar.h"

#include "model/document/search.h"
#include "view/sidebar/outline.h"
#include "view/widgets/target-list.h"
#include "view/widgets/theme.h"

#include <glib/gi18n.h>

struct _BrresSidebar {
  GtkBox parent_instance;
  BrresView *view;
  GtkEntry *filter;
  GtkStack *pages;
  BrresOutline *outline;
  GtkLabel *summary;
  BrresTargetList *results;
  guint n_results;
};

G_DEFINE_FINAL_TYPE (BrresSidebar, brres_sidebar, GTK_TYPE_BOX)

static void search (BrresSidebar *self) {
  const char *text = gtk_entry_get_text (self->filter);
  const GPtrArray *snapshots = brres_view_get_snapshots (self->view);
  GArray *found = *text ? brres_search (snapshots, text) : NULL;
  self->n_results = found ? found->len : 0;
  g_autofree char *summary = g_strdup_printf (
      ngettext ("%u name in the open files", "%u names in the open files", self->n_results),
      self->n_results);
  gtk_label_set_text (self->summary,
                      self->n_results ? summary : _ ("No open file has such a name"));
  brres_target_list_set_targets (self->results, found);
  brres_stack_show_only (self->pages, *text ? "results" : "outline");
}

static void enter_results (BrresSidebar *self) {
  if (self->n_results == 0)
    return;
  g_autoptr (GtkTreePath) first = gtk_tree_path_new_first ();
  gtk_widget_grab_focus (GTK_WIDGET (self->results));
  gtk_tree_view_set_cursor (GTK_TREE_VIEW (self->results), first, NULL, FALSE);
}

static void stop_search (BrresSidebar *self) {
  gtk_entry_set_text (self->filter, "");
  gtk_widget_grab_focus (GTK_WIDGET (self->outline));
}

static gboolean brres_sidebar_key_press (GtkWidget *widget, GdkEventKey *event) {
  if (event->keyval == GDK_KEY_Escape)
    stop_search (BRRES_SIDEBAR (widget));
  return event->keyval == GDK_KEY_Escape;
}

static void on_view_changed (BrresSidebar *self, guint changes) {
  if (changes & BRRES_VIEW_FILES)
    search (self);
}

static void brres_sidebar_finalize (GObject *object) {
  g_clear_object (&BRRES_SIDEBAR (object)->view);
  G_OBJECT_CLASS (brres_sidebar_parent_class)->finalize (object);
}

static void brres_sidebar_class_init (BrresSidebarClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  G_OBJECT_CLASS (klass)->finalize = brres_sidebar_finalize;
  widget_class->key_press_event = brres_sidebar_key_press;
  g_type_ensure (BRRES_TYPE_OUTLINE);
  g_type_ensure (BRRES_TYPE_TARGET_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, "/brres/sidebar/sidebar.ui");
  gtk_widget_class_bind_template_child (widget_class, BrresSidebar, filter);
  gtk_widget_class_bind_template_child (widget_class, BrresSidebar, pages);
  gtk_widget_class_bind_template_child (widget_class, BrresSidebar, outline);
  gtk_widget_class_bind_template_child (widget_class, BrresSidebar, summary);
  gtk_widget_class_bind_template_child (widget_class, BrresSidebar, results);
  gtk_widget_class_bind_template_callback (widget_class, search);
  gtk_widget_class_bind_template_callback (widget_class, enter_results);
  gtk_widget_class_bind_template_callback (widget_class, stop_search);
}

static void brres_sidebar_init (BrresSidebar *self) {
  gtk_widget_init_template (GTK_WIDGET (self));
}

void brres_sidebar_set_view (BrresSidebar *self, BrresView *view) {
  self->view = g_object_ref (view);
  brres_outline_set_view (self->outline, view);
  brres_target_list_set_view (self->results, view, TRUE);
  brres_view_watch (view, G_CALLBACK (on_view_changed), self);
}

void brres_sidebar_start_filter (BrresSidebar *self) {
  gtk_widget_grab_focus (GTK_WIDGET (self->filter));
}

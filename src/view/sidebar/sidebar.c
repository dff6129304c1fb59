/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/sidebar/sidebar.h"

#include "model/project/project.h"
#include "view/sidebar/outline.h"

#include <glib/gi18n.h>

struct _BrresSidebar {
  GtkBox parent_instance;
  GtkEntry *search;
  BrresOutline *outline;
  GtkWidget *indexing;
  GtkProgressBar *progress;
};

G_DEFINE_FINAL_TYPE (BrresSidebar, brres_sidebar, GTK_TYPE_BOX)

static void show_progress (BrresSidebar *self, BrresProject *project) {
  const BrresWalk *walk = brres_project_get_walk (project);
  guint n_left = brres_project_count (project).n_unindexed;
  gtk_widget_set_visible (self->indexing, n_left > 0);
  if (n_left == 0)
    return;
  g_autofree char *text =
      g_strdup_printf (ngettext ("%u file to check", "%u files to check", n_left), n_left);
  gtk_progress_bar_set_text (self->progress, text);
  gtk_progress_bar_set_fraction (self->progress, 1 - (double) n_left / walk->files->len);
}

static void brres_sidebar_class_init (BrresSidebarClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  g_type_ensure (BRRES_TYPE_OUTLINE);
  gtk_widget_class_set_template_from_resource (widget_class, "/brres/sidebar/sidebar.ui");
  gtk_widget_class_bind_template_child (widget_class, BrresSidebar, search);
  gtk_widget_class_bind_template_child (widget_class, BrresSidebar, outline);
  gtk_widget_class_bind_template_child (widget_class, BrresSidebar, indexing);
  gtk_widget_class_bind_template_child (widget_class, BrresSidebar, progress);
}

static void brres_sidebar_init (BrresSidebar *self) {
  gtk_widget_init_template (GTK_WIDGET (self));
}

void brres_sidebar_set_view (BrresSidebar *self, BrresView *view) {
  brres_outline_set_view (self->outline, view);
  g_signal_connect_object (brres_view_get_project (view), "changed", G_CALLBACK (show_progress),
                           self, G_CONNECT_SWAPPED);
}

void brres_sidebar_focus_outline (BrresSidebar *self) {
  gtk_widget_grab_focus (GTK_WIDGET (self->outline));
}

GtkEntry *brres_sidebar_get_search_field (BrresSidebar *self) {
  return self->search;
}

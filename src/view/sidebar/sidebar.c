/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/sidebar/sidebar.h"

#include "view/sidebar/outline.h"

struct _BrresSidebar {
  GtkBox parent_instance;
  GtkEntry *search;
  BrresOutline *outline;
};

G_DEFINE_FINAL_TYPE (BrresSidebar, brres_sidebar, GTK_TYPE_BOX)

static void brres_sidebar_class_init (BrresSidebarClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  g_type_ensure (BRRES_TYPE_OUTLINE);
  gtk_widget_class_set_template_from_resource (widget_class, "/brres/sidebar/sidebar.ui");
  gtk_widget_class_bind_template_child (widget_class, BrresSidebar, search);
  gtk_widget_class_bind_template_child (widget_class, BrresSidebar, outline);
}

static void brres_sidebar_init (BrresSidebar *self) {
  gtk_widget_init_template (GTK_WIDGET (self));
}

void brres_sidebar_set_view (BrresSidebar *self, BrresView *view) {
  brres_outline_set_view (self->outline, view);
}

GtkEntry *brres_sidebar_get_search_field (BrresSidebar *self) {
  return self->search;
}
